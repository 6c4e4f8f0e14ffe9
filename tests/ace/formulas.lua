-- Proves our formulas on a real ACE of the demo world that requires components, as it does unless
-- told otherwise. Holding no tapers but those that we name, the cast must be accepted; lacking any
-- one of them, refused. Run it as new admin accounts of different names.
local me = ley.me

local LACKS_COMPONENTS = 0x400
local WAR_FOCUS = 15271
-- Version 1 with one, two and three tapers; version 2; version 3.
local SPELLS = { 28, 92, 1328, 81, 82 }

local function conjure(class)
  local known = {}
  for _, object in ipairs(me:objects({ class = class })) do
    known[object.guid] = true
  end
  me:admin("ci " .. class)
  return assert(ley.wait(5, function()
    return me:find(function(object)
      return object.class == class and not known[object.guid]
    end)
  end))
end

local function destroy(item)
  assert(me:examine(item))
  me:admin("delete")
  assert(ley.wait(5, function()
    return not me:object(item)
  end))
end

local function destroy_all(pattern)
  for _, item in ipairs(me:objects()) do
    if item.name:find(pattern) and not item.body then
      destroy(item)
    end
  end
end

-- Components are checked before the target is, so a bolt at the wand costs no time.
local function is_refused(spell)
  local _, refusal = me:cast(spell, me:find("Wand"))
  return refusal == LACKS_COMPONENTS
end

local function prove(spell)
  me:admin("addspell " .. spell)
  assert(ley.wait(5, function()
    return me:spell(spell)
  end))
  destroy_all("Taper")
  local names = {}
  for place, ingredient in ipairs(me:formula(spell)) do
    if me:formula(spell)[place].missing then
      assert(is_refused(spell), "accepted without " .. ingredient.name)
      conjure(ingredient.class)
    end
    names[place] = ingredient.name
  end
  assert(me:formula(spell).castable and not is_refused(spell), "refused with all that we name")
  print(spell, table.concat(names, ", "))
end

destroy_all("^Orb")
me:admin("ci wand")
me:wield(assert(ley.wait(5, function()
  return me:find("Wand")
end)))
ley.wait(1)
assert(me:set_combat(true) == "magic")
for _, spell in ipairs(SPELLS) do
  prove(spell)
end
conjure(WAR_FOCUS)
for _, spell in ipairs({ 28, 81, 82 }) do
  assert(me:formula(spell).focused)
  prove(spell)
end
