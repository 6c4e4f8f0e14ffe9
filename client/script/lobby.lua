-- The API for the character list, making a character, and the way into the world and out.
local shared = ...
local ley, Character, native, numbers = shared.ley, shared.Character, shared.native, shared.numbers
local command, obey, expect, fail = shared.command, shared.obey, shared.expect, shared.fail

local LOGIN_LIMIT = 60 -- seconds
local NOT_WORN = 0xFFFFFFFF

-- In the game's order.
local FEATURES = { "skin", "hair", "eyes", "nose", "mouth", "trousers", "shirt", "headgear", "footwear" }
local ATTRIBUTES = { "strength", "endurance", "quickness", "coordination", "focus", "self" }
local TRAINING = { "untrained", "trained", "specialised" }

local function numbers_of(names)
  local numbered = {}
  for number, name in ipairs(names) do
    numbered[name] = number
  end
  return numbered
end

-- Takes a number, or a name in any letter case.
local function look_up(offers, wanted, what)
  local names = {}
  for name, number in pairs(offers) do
    if wanted == number or tostring(wanted):lower() == name:lower() then
      return number
    end
    table.insert(names, name)
  end
  table.sort(names)
  fail("there is no %s called %s; choose one of: %s", what, tostring(wanted), table.concat(names, ", "))
end

-- The list ----------------------------------------------------------------------------------------

shared.readers("roster")

function Character:characters()
  return self:roster().characters
end

-- Takes a guid, a name, or an entry of the list. Of two with one name, `deleted` says which.
local function listed(character, which, deleted)
  local found
  for _, entry in ipairs(character:characters()) do
    local matches = type(which) == "string" and entry.name:lower() == which:lower():gsub("^%+", "")
      or type(which) ~= "string" and entry.guid == shared.guid_of(which)
    if matches and not (found and found.deleted == deleted) then
      found = entry
    end
  end
  return found or { guid = 0, name = "" }
end

-- Gives a command, and waits until it is met or refused.
local function request(character, ...)
  local before = character:roster().outcomes
  command(character, ...)
  local roster = ley.wait(LOGIN_LIMIT, function()
    local roster = character:roster()
    return roster.outcomes > before and roster
  end) or { refusal = "The server did not answer." }
  return not roster.refusal, roster.refusal
end

-- Waits until the character is playing, or is left at the list.
local function await_rest(character)
  return ley.wait(LOGIN_LIMIT, function()
    local roster = character:roster()
    return character:status().phase == "playing" and "playing" or roster.open and not roster.busy and "list"
  end)
end

function ley.login(login)
  local character = shared.join(login)
  if not await_rest(character) then
    local goal = login.choose and "character list" or "world"
    fail("the account %s did not reach the %s within %d s", login.account, goal, LOGIN_LIMIT)
  end
  return character
end

function Character:enter_world(which)
  local entered, refusal = request(self, "enter_world", listed(self, which, false))
  return entered and await_rest(self) == "playing", refusal
end

function Character:leave_world()
  command(self, "leave_world")
  return shared.await_phase(self, "choosing", shared.TRAVEL_LIMIT) and await_rest(self) == "list"
end

function Character:delete_character(which, name)
  local entry = listed(self, which, false)
  return request(self, "delete_character", entry, name or entry.name)
end

function Character:restore_character(which)
  return request(self, "restore_character", listed(self, which, true))
end

-- The draft ---------------------------------------------------------------------------------------

function Character:appearance(object)
  return native.appearance(numbers[self], shared.guid_of(object or self))
end

function Character:draft()
  local draft = native.draft(numbers[self])
  if not draft then
    return nil
  end
  local looks, attributes, skills = {}, {}, {}
  for number, look in ipairs(draft.looks) do
    look.style = look.style ~= NOT_WORN and look.style
    looks[FEATURES[number]] = look
  end
  for number, value in ipairs(draft.attributes) do
    attributes[ATTRIBUTES[number]] = value
  end
  for name, id in pairs(draft.offers.skill) do
    skills[name] = TRAINING[draft.skills[id]]
  end
  draft.looks, draft.attributes, draft.skills = looks, attributes, skills
  return draft
end

-- Makes one change, and raises an error if the rules refuse it.
local function change(character, ...)
  local before = character:roster().outcomes
  obey(character, ...)
  local roster = character:roster()
  if roster.outcomes > before then
    fail("%s", roster.refusal)
  end
end

local function change_looks(character, looks)
  local wanted = {}
  for name, look in pairs(looks) do
    wanted[look_up(numbers_of(FEATURES), name, "feature")] = expect(look, "table", "a look")
  end
  for number, old in ipairs(native.draft(numbers[character]).looks) do
    local new = wanted[number]
    if new then
      local style = new.style == false and NOT_WORN or new.style or old.style
      change(character, "draft_look", number - 1, style, new.colour or old.colour, new.shade or old.shade)
    end
  end
end

-- Lowers first, so that the credits are there for what rises.
local function change_numbers(character, name, list, wanted)
  for _, rising in ipairs({ false, true }) do
    for id, old in ipairs(native.draft(numbers[character])[list]) do
      if wanted[id] and (wanted[id] > old) == rising then
        change(character, name, id, wanted[id])
      end
    end
  end
end

local function change_attributes(character, attributes)
  local wanted = {}
  for name, value in pairs(attributes) do
    wanted[look_up(numbers_of(ATTRIBUTES), name, "attribute")] = expect(value, "number", "an attribute")
  end
  change_numbers(character, "draft_attribute", "attributes", wanted)
  for id, value in ipairs(native.draft(numbers[character]).attributes) do
    if value ~= (wanted[id] or value) then
      fail("%s cannot be %s; the bounds and the credits allow %d", ATTRIBUTES[id], wanted[id], value)
    end
  end
end

local function change_skills(character, skills)
  local wanted, offers = {}, character:draft().offers.skill
  for name, training in pairs(skills) do
    wanted[look_up(offers, name, "skill")] = look_up(numbers_of(TRAINING), training, "training")
  end
  change_numbers(character, "draft_skill", "skills", wanted)
end

function Character:change_draft(choices)
  expect(choices, "table", "the choices")
  if not self:draft() then
    fail("no character is being made")
  end
  for _, what in ipairs({ "heritage", "gender", "profession", "town" }) do
    if choices[what] then
      change(self, "draft_" .. what, look_up(self:draft().offers[what], choices[what], what))
    end
  end
  change_attributes(self, choices.attributes or {})
  change_skills(self, choices.skills or {})
  change_looks(self, choices.looks or {})
  if choices.name then
    change(self, "draft_name", choices.name)
  end
end

function Character:finish_draft()
  return request(self, "finish_draft")
end

function Character:create_character(choices)
  expect(choices, "table", "the choices")
  local seed = 0 -- from the name, so that two characters differ
  for letter in expect(choices.name, "string", "the name"):gmatch(".") do
    seed = (seed * 31 + letter:byte()) & 0xFFFFFFFF
  end
  command(self, "drop_draft")
  obey(self, "begin_draft", choices.random or seed)
  if not self:draft() then
    return nil, self:roster().refusal
  elseif choices.random then
    change(self, "shuffle_draft")
  end
  self:change_draft(choices)
  local draft = self:draft()
  local made, refusal = self:finish_draft()
  if not made then
    return nil, refusal
  end
  local entry = listed(self, self:roster().latest)
  entry.draft = draft
  return entry
end
