-- An evening's play, from making a character to logging in again, on a fresh ACE of the demo world
-- whose accounts are admins. Give it only -h and --dat. Admin commands do no more than carry the
-- character about, and grant the experience of many evenings.
local KILLER = false -- ACE moves player killers by other code, so play it both ways

local LOGIN = { account = KILLER and "killer" or "evening", password = "secret", choose = true }
local NAME = KILLER and "Brannoch" or "Maëlle"
local OUTFITTER = { cell = 0xA9B30024, x = 103.5, y = 85, z = 92, heading = 270 }
local LIFESTONE = { cell = 0xA9B30024, x = 104.5, y = 94.5, z = 92, heading = 270 }
local FAIRY_RING = { cell = 0xA9B3002C, x = 134, y = 76, z = 92, heading = 60 }
local BOLT, BLESSING = "Ember Dart I", "Heron's Eye I"
local LACKS_COMPONENTS = 0x400
local LEVEL_THAT_DROPS = 21 -- from here on, a death is sure to leave things on the corpse

local me = ley.login(LOGIN)

local function check(passed, what)
  local last = me:chat(math.max(me:status().heard - 1, 0))[1]
  if not passed then
    error(("%s; last heard: %s"):format(what, last and last.text or "nothing"), 2)
  end
  print(("%5.0f s  %s"):format(ley.now(), what))
end

local function await(condition)
  return ley.wait(60, condition) or error("waited in vain", 2)
end

local function near(filter)
  return await(function()
    return me:find(filter)
  end)
end

local function count(name)
  local total = 0
  for _, item in ipairs(me:inventory(name)) do
    total = total + item.stack
  end
  return total
end

local function create()
  local entry = assert(me:create_character({
    name = NAME,
    heritage = "Islander",
    gender = KILLER and "male" or "female",
    profession = "Adventurer",
    attributes = { strength = 70, endurance = 90, quickness = 10, coordination = 100, focus = 80, self = 50 },
    skills = {
      ["Light Weapons"] = "trained",
      ["Missile Weapons"] = "trained",
      ["War Magic"] = "trained",
      ["Creature Enchantment"] = "trained",
    },
  }))
  check(me:enter_world(entry) and me:attribute("strength").base == 70, "made " .. NAME)
  me:answer(true) -- the welcome
  me:set_option("repeat_attacks", true)
  me:set_option("auto_target", false)
  if KILLER then
    check(me:admin("pk pk", "PK"), "a player killer")
  end
  check(me:teleport(LIFESTONE) and me:use(near({ lifestone = true })), "attuned")
end

local function visit_outfitter()
  assert(me:use(near("Outfitter")))
  await(function()
    return me:vendor()
  end)
end

local function buy(name, amount)
  local ware, money, held = me:ware(name), me:money(), count(name)
  local price = me:price(ware, amount)
  assert(me:buy({ { ware, amount } }))
  local what = ("%d %s for %d"):format(amount, name, price)
  check(count(name) == held + amount and me:money() == money - price, what)
end

local function equip()
  assert(me:walk_to(OUTFITTER))
  visit_outfitter()
  buy("Sword", 1)
  buy("Bow", 1)
  buy("Shield", 1)
  buy("Helm", 1)
  buy("Armour", 1)
  buy("Arrow", 30)
  buy("Bread", 3)
  me:close_vendor()
  for _, name in ipairs({ "Helm", "Armour", "Shield" }) do
    check(me:wield(me:item(name)), "wearing the " .. name)
  end
  local bread = me:item({ name = "Bread", stack = 3 })
  check(me:put(bread, me:item("Pack"), 0, 2), "part of a stack in a side pack")
end

local function arm(stance, name)
  assert(me:wield(me:item(name)))
  ley.wait(1) -- ACE drops a change of stance that comes during another
  check(me:set_combat(true) == stance, "the " .. stance .. " stance")
  ley.wait(1)
end

-- Does something fatal, and empties the corpse that it leaves.
local function loot_after(killing)
  local old = {}
  for _, corpse in ipairs(me:objects({ corpse = true })) do
    old[corpse.guid] = true
  end
  killing()
  local corpse = near(function(object)
    return object.corpse and not old[object.guid]
  end)
  assert(me:use(corpse) and await(function()
    return me:container()
  end))
  local function left()
    local contents = me:contents(corpse)
    return #contents.items + #contents.packs
  end
  local found = left()
  check(found > 0 and me:take_all() and left() == 0, ("took %d from the %s"):format(found, corpse.name))
  me:close_container()
end

local function hunt(how, strike)
  loot_after(function()
    local prey = await(function()
      return me:select_nearest("monster")
    end)
    local kills, experience = me:fight().kills, me:experience().total
    for _ = 1, 30 do
      if me:fight().kills == kills then
        strike()
      end
    end
    check(me:fight().kills == kills + 1, "killed " .. prey.name .. " by " .. how)
    await(function()
      return me:experience().total > experience
    end)
    assert(me:set_combat(false))
  end)
end

local function fight()
  assert(me:teleport(FAIRY_RING))
  arm("melee", "Sword")
  hunt("sword", function()
    me:attack(nil, "medium", 0.5)
  end)

  assert(me:wield(me:item("Arrow")))
  arm("missile", "Bow")
  local arrows = me:fight().ammunition
  hunt("bow", function()
    me:attack(nil, "low", 0.5)
  end)
  check(me:item(function(item)
    return item.name == "Arrow" and item.wielder
  end).stack < arrows, "arrows are spent")
end

local function cast()
  arm("magic", "Wand")
  local scarabs = me:item("Lead Scarab")
  assert(me:drop(scarabs))
  local _, refusal = me:cast(BLESSING)
  check(refusal == LACKS_COMPONENTS and not me:formula(BLESSING).castable, "no spell without its scarab")
  assert(me:take(scarabs))
  await(function()
    return me:fight().stance == "magic" and me:formula(BLESSING).castable
  end)
  for _ = 1, 10 do -- it may fizzle
    if #me:enchantments() == 0 then
      me:cast(BLESSING)
    end
  end
  check(me:attribute("focus").current == 90, "sharper by a spell")
  hunt("spell", function()
    me:cast(BOLT)
    ley.wait(1)
  end)
end

local function sell()
  assert(me:teleport(OUTFITTER))
  visit_outfitter()
  local goods, money = me:inventory("Spore Pod"), me:money()
  table.insert(goods, me:item("Shield"))
  local price = 0
  for _, item in ipairs(goods) do
    price = price + me:price(item)
  end
  check(me:sell(goods) and me:money() == money + price, ("sold %d things for %d"):format(#goods, price))
  me:close_vendor()
end

local function grow()
  local before = me:skill("light_weapons").base
  check(me:raise_skill("light_weapons", 3) and me:skill("light_weapons").base == before + 3, "a skill raised")
  me:admin("grantxp 500000")
  await(function()
    return me:experience().level >= LEVEL_THAT_DROPS
  end)
  check(me:raise_attribute("coordination", 10) and me:train_skill("healing"), "a skill trained")
end

local function worth_of_goods()
  local total = 0
  for _, item in ipairs(me:inventory()) do
    total = total + (item.value or 0)
  end
  return total - me:money()
end

local function die()
  local money, worth, skill = me:money(), worth_of_goods(), me:skill("war_magic").current
  loot_after(function()
    check(me:die() and ley.distance(me:position(), LIFESTONE) < 3, "died, and woke at the lifestone")
    check(me:vitae() == 5 and me:skill("war_magic").current < skill, "weakened")
    check(worth_of_goods() < worth, "robbed")
  end)
  check(worth_of_goods() == worth, "has it all back")
  check(me:money() == money - money // 2, "but for half the coins, which ACE destroys")
  local weakened = me:skill("war_magic").current
  me:admin("grantxp 100000")
  await(function()
    return me:vitae() == 0
  end)
  check(me:skill("war_magic").current > weakened, "worked off the vitae")
end

-- One line for each thing and each figure. What is worn has no order.
local function snapshot()
  local lines = { ("%d pyreals, %d experience"):format(me:money(), me:experience().unspent) }
  local function add(...)
    table.insert(lines, table.concat({ ... }, " "))
  end
  local function add_contents(container)
    for kind, things in pairs(me:contents(container)) do
      for place, thing in ipairs(things) do
        local where = kind == "worn" and thing.location or place
        add(thing.guid, thing.name, thing.stack, container.guid, kind, where)
        if kind == "packs" then
          add_contents(thing)
        end
      end
    end
  end
  add_contents(me)
  for _, stats in ipairs({ me:attributes(), me:vitals(), me:skills() }) do
    for _, stat in ipairs(stats) do
      add(stat.name, stat.base, stat.current, stat.ranks, stat.experience, stat.training or "")
    end
  end
  table.sort(lines)
  return table.concat(lines, "\n")
end

local function compare(held, what)
  ley.wait(1)
  local sent = snapshot()
  assert(sent == held, ("%s differs.\nHeld:\n%s\nSent:\n%s"):format(what, held, sent))
  local things = #me:inventory()
  check(things > 10, ("%s gives the same %d things and %d pyreals"):format(what, things, me:money()))
end

create()
equip()
fight()
cast()
sell()
grow()
die()

local held = snapshot()
assert(me:leave_world() and me:enter_world(NAME))
compare(held, "entering again")
assert(me:log_out())
ley.wait(3) -- ACE holds the account for a moment
me = ley.login(LOGIN)
assert(me:enter_world(NAME))
compare(held, "a fresh login")
