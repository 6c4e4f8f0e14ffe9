-- The API for targets, fighting and magic.
local shared = ...
local Character, native, numbers = shared.Character, shared.native, shared.numbers
local command, obey, await, fail = shared.command, shared.obey, shared.await, shared.fail

local QUARRIES = { monster = 0, item = 1, player = 2, fellow = 3, blip = 4, corpse = 5 }
local HEIGHTS = { high = 1, medium = 2, low = 3 }
local FIGHT_LIMIT = 120 -- seconds

local function number_of(words, word, what)
  return words[word] or fail("there is no %s called '%s'", what, tostring(word))
end

local function await_fight(character, seconds, condition)
  return await(seconds, function()
    return condition(character:fight())
  end)
end

shared.readers("fight coordinates spells")
shared.journeys("recall_lifestone recall_marketplace")

-- Targets -----------------------------------------------------------------------------------------

function Character:target()
  local fight = self:fight()
  local object = fight.target and self:object(fight.target)
  if object then
    object.health = fight.target_health
  end
  return object
end

function Character:select(object)
  obey(self, "select", object or 0)
  return self:target()
end

for _, name in ipairs({ "select_nearest", "select_next", "select_previous" }) do
  Character[name] = function(self, quarry)
    obey(self, name, number_of(QUARRIES, quarry or "monster", "kind of target"))
    return self:target()
  end
end

for _, name in ipairs({ "select_attacker", "select_former" }) do
  Character[name] = function(self)
    obey(self, name)
    return self:target()
  end
end

-- Fighting ----------------------------------------------------------------------------------------

function Character:set_combat(on)
  obey(self, "set_combat", on or false)
  return await_fight(self, shared.REPLY_LIMIT, function(fight)
    return (fight.stance ~= "peace") == (on or false) and fight.stance
  end)
end

function Character:charge_attack(height)
  command(self, "charge_attack", height and number_of(HEIGHTS, height, "height") or 0)
end

function Character:attack(object, height, power)
  if object then
    command(self, "select", object)
  end
  if power then
    command(self, "set_power", power)
  end
  self:charge_attack(height)
  obey(self, "release_attack")
  return self:fight().attacking and await_fight(self, FIGHT_LIMIT, function(fight)
    return not fight.attacking
  end)
end

function Character:die()
  command(self, "die", true)
  return shared.await_next(self, "arrivals")
end

-- Magic -------------------------------------------------------------------------------------------

function Character:spell(which)
  which = type(which) == "table" and which.id or which
  for _, spell in ipairs(self:spells()) do
    if spell.id == which or spell.name == which then
      return spell
    end
  end
end

local function id_of(character, which)
  return math.type(which) == "integer" and which
    or (character:spell(which) or fail("%s knows no spell '%s'", character.name, tostring(which))).id
end

function Character:formula(spell)
  return native.formula(numbers[self], id_of(self, spell))
end

-- True once the server has finished with it; otherwise false, and its error code if it gave one.
local function cast(character, name, what, target)
  local before = character:fight().casts
  obey(character, name, what, target)
  local fight = await_fight(character, shared.TRAVEL_LIMIT, function(fight)
    return not fight.casting and fight
  end)
  if not fight or fight.casts == before then
    return false
  end
  return fight.refusal == 0, fight.refusal ~= 0 and fight.refusal or nil
end

function Character:cast(spell, target)
  return cast(self, "cast", id_of(self, spell), target)
end

function Character:cast_from(item, target)
  return cast(self, "cast_from", item, target)
end

function Character:forget_spell(spell)
  local id = id_of(self, spell)
  command(self, "forget_spell", id)
  return await(shared.REPLY_LIMIT, function()
    return not self:spell(id)
  end)
end
