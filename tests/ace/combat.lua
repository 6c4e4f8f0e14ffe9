-- Kills by sword, bow and spell on a real ACE of the demo world, then dies and recalls. Needs an
-- admin account whose character is new.
local me = ley.me

local BOLT, MIGHT = "Ember Dart I", "Ox's Might I"

local function await(condition)
  return assert(ley.wait(10, condition))
end

local function conjure(class_name, name, count)
  me:admin(("ci %s %d"):format(class_name, count or 1))
  return await(function()
    return me:find({ name = name, distance = math.huge })
  end)
end

local function arm(stance, class_name, name)
  assert(me:set_combat(false) == "peace")
  ley.wait(1)
  assert(me:wield(conjure(class_name, name)))
  ley.wait(1)
  assert(me:set_combat(true) == stance)
  ley.wait(1)
end

-- Makes a scarecrow, which does not fight back, some way ahead, and selects it.
local function quarry(metres)
  me:admin("create scarecrow")
  local target = await(function()
    local nearest = me:select_nearest("monster")
    return nearest and ley.distance(me:position(), nearest.body) < 10 and nearest
  end)
  me:press("backward")
  await(function()
    return ley.distance(me:position(), target.body) > metres
  end)
  me:release("backward")
  assert(await(function()
    return me:target().health
  end) == 1)
  return target
end

local function kill(target, strike)
  local kills, heard = me:fight().kills, me:status().heard
  for _ = 1, 40 do
    if me:fight().kills == kills then
      strike()
    end
  end
  assert(me:fight().kills == kills + 1)
  await(function()
    return not me:object(target) and not me:target()
  end)
  for _, line in ipairs(me:chat(heard)) do
    print(line.type, line.text)
  end
end

-- Whether anything is seen to fly during an action.
local function flies(action)
  local first, flown, done
  ley.together(function()
    action()
    ley.wait(1)
    done = true
  end, function()
    ley.wait(120, function()
      local missile = me:find({ missile = true })
      first = first or missile and missile.drawn
      flown = flown or missile and missile.drawn and first and ley.distance(first, missile.drawn) > 2
      return done
    end)
  end)
  return flown
end

me:admin("god")
me:admin("smite all") -- whatever an earlier run left in the way
ley.wait(4)
me:set_option("repeat_attacks", true)
me:set_option("auto_target", false)

arm("melee", "sword", "Sword")
kill(quarry(6), function()
  assert(me:attack(nil, "high", 0.8))
end)

assert(me:set_combat(false))
assert(me:wield(conjure("arrow", "Arrow", 50)))
arm("missile", "bow", "Bow")
local arrows = me:fight().ammunition
kill(quarry(8), function()
  assert(flies(function()
    assert(me:attack(nil, "low", 0.2))
  end))
end)
assert(me:fight().ammunition < arrows)

arm("magic", "wand", "Wand")
me:admin("requirecomps off")
me:admin("addspell 27")
me:admin("addspell 2")
await(function()
  return me:spell(BOLT) and me:spell(MIGHT)
end)
kill(quarry(8), function()
  assert(flies(function()
    assert(me:cast(BOLT))
  end))
end)
assert(me:cast(MIGHT) and me:enchantments()[1].spell == me:spell(MIGHT).id)
local wand = conjure("emberwand", "Ember Wand")
assert(me:wield(wand))
await(function()
  return me:fight().stance == "magic"
end)
ley.wait(2)
kill(quarry(8), function()
  assert(me:cast_from(wand))
end)
assert(me:forget_spell(MIGHT))

assert(me:die() and me:fight().deaths == 1)
await(function()
  return not me:fight().dead and me:fight().stance == "peace"
end)
local home = me:position()
ley.wait(3)
me:hold(1, "forward")
assert(ley.distance(home, me:position()) > 2)
assert(me:teleport({ cell = 0xA9B30024, x = 104.5, y = 94.5, z = 92, heading = 270 }))
assert(me:use(await(function()
  return me:find("Lifestone")
end)))
ley.wait(3)
local stone = me:position()
assert(me:teleport(home) and me:recall_lifestone() and ley.distance(stone, me:position()) < 1)
print("home at " .. me:coordinates())
assert(me:recall_marketplace())
