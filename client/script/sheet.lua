-- The API for the character's own numbers, and the settings that the server keeps.
local shared = ...
local Character, native, numbers = shared.Character, shared.native, shared.numbers
local command, obey, await, fail = shared.command, shared.obey, shared.await, shared.fail

shared.readers("property experience burden enchantments cooldown titles")
shared.readers("shortcuts spell_bar spell_filters wanted_components")

function Character:vitae()
  return native.vitae(numbers[self])
end

-- The entry with that id or name, in any letter case and with "_" for a space.
local function pick(list, which, what)
  local function plain(name)
    return (tostring(name):lower():gsub("_", " "))
  end
  which = type(which) == "table" and which.id or which
  for _, entry in ipairs(list) do
    if entry.id == which or plain(entry.name) == plain(which) then
      return entry
    end
  end
  return fail("the character has no %s called '%s'", what, tostring(which))
end

for _, kind in ipairs({ "attribute", "vital", "skill" }) do
  local function list(self)
    return native.stats(numbers[self], kind)
  end
  local function one(self, which)
    return pick(list(self), which, kind)
  end
  Character[kind .. "s"], Character[kind] = list, one

  Character["raise_" .. kind] = function(self, which, ranks)
    local before = one(self, which)
    local possible = before.cost and before.cost <= self:experience().unspent
    command(self, "raise_" .. kind, before.id, ranks)
    return possible and await(shared.REPLY_LIMIT, function()
      return one(self, which).ranks > before.ranks
    end) or false
  end
end

function Character:train_skill(which)
  local skill = self:skill(which)
  local possible = skill.credits and skill.credits <= self:experience().credits
  command(self, "train_skill", skill.id)
  return possible and await(shared.REPLY_LIMIT, function()
    return self:skill(which).training == "trained"
  end) or false
end

function Character:set_title(which)
  command(self, "set_title", pick(self:titles(), which, "title").id)
  return await(shared.REPLY_LIMIT, function()
    return pick(self:titles(), which, "title").shown
  end)
end

function Character:options()
  local options = {}
  for _, option in ipairs(native.options(numbers[self])) do
    options[option.name] = option.on
  end
  return options
end

function Character:set_option(which, on)
  obey(self, "set_option", pick(native.options(numbers[self]), which, "option").id, on)
end

-- The server confirms none of these, and the game has done each by the next frame.
local SETTERS = "set_shortcut add_to_spell_bar remove_from_spell_bar set_spell_filters want_component"
for name in SETTERS:gmatch("%S+") do
  Character[name] = function(self, ...)
    obey(self, name, ...)
  end
end
