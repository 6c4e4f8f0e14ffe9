-- A character: what it can read and ask for, and the means by which each family adds to that.
local shared = ...
local ley, native, playing = shared.ley, shared.native, shared.playing
local await, expect, fail = shared.await, shared.expect, shared.fail
local TRAVEL_LIMIT, REPLY_LIMIT = shared.TRAVEL_LIMIT, shared.REPLY_LIMIT

-- Reading -----------------------------------------------------------------------------------------

local Character = {}
Character.__index = Character

local numbers = {} -- each character's number in the party

local function guid_of(object)
  return math.tointeger(type(object) == "table" and object.guid or object)
    or fail("expected an object or its guid, not %s", tostring(object))
end

function Character:status()
  return native.status(numbers[self])
end

function Character:object(which)
  return native.object(numbers[self], guid_of(which or self))
end

function Character:position()
  local object = self:object()
  return object and object.body or fail("%s is not in the world", self.name)
end

local function matches(object, filter)
  if type(filter) == "function" then
    return filter(object)
  end
  for key, value in pairs(type(filter) == "string" and { name = filter } or filter) do
    if object[key] ~= value then
      return false
    end
  end
  return true
end

function Character:objects(filter)
  local here, found = self:position(), {}
  for _, object in ipairs(native.objects(numbers[self])) do
    object.distance = object.body and ley.distance(here, object.body) or math.huge
    if object.guid ~= self.guid and matches(object, filter or {}) then
      table.insert(found, object)
    end
  end
  table.sort(found, function(a, b)
    return a.distance < b.distance or a.distance == b.distance and a.guid < b.guid
  end)
  return found
end

function Character:find(filter)
  return self:objects(filter)[1]
end

function Character:chat(after)
  local lines = {}
  for number = (after or 0) + 1, self:status().heard do
    lines[#lines + 1] = native.chat_line(numbers[self], number)
  end
  return lines
end

function Character:hear(pattern, seconds)
  local after = self:status().heard
  return ley.wait(seconds or REPLY_LIMIT, function()
    for _, line in ipairs(self:chat(after)) do
      if line.text:find(pattern) then
        return line
      end
      after = line.number
    end
  end)
end

-- Asking the server -------------------------------------------------------------------------------

local function command(character, name, ...)
  native.command(numbers[character], name, ...)
end

-- The same, and waits for the frame in which the game obeys it.
local function obey(character, name, ...)
  command(character, name, ...)
  ley.wait(0)
end

-- Every command is a method that returns at once, unless a better one is written in its place.
for _, name in ipairs(native.commands()) do
  Character[name] = function(self, ...)
    command(self, name, ...)
  end
end

-- Waits for one of the status's counters to rise.
local function await_next(character, counter)
  local before = character:status()[counter]
  return await(TRAVEL_LIMIT, function()
    return character:status()[counter] > before
  end)
end

function Character:say(text)
  command(self, "say", expect(text, "string", "what to say"))
end

function Character:admin(text, reply)
  self:say("@" .. expect(text, "string", "the command"))
  return reply and self:hear(reply)
end

function Character:teleport(position)
  local to = native.settle(position)
  local half = math.rad(-to.heading) / 2
  local place = string.format("0x%08X %.3f %.3f %.3f", to.cell, to.x, to.y, to.z)
  self:admin(string.format("teleloc %s %.6f 0 0 %.6f", place, math.cos(half), math.sin(half)))
  return await_next(self, "arrivals")
end

function Character:use(object)
  command(self, "use", guid_of(object))
  return await_next(self, "uses")
end

-- A frame passes first, or the answer to an earlier examining of the same object would count.
function Character:examine(object)
  obey(self, "examine", guid_of(object))
  return await(REPLY_LIMIT, function()
    return self:status().examined == guid_of(object)
  end)
end

function Character:camera(options)
  native.camera(numbers[self], options or {})
end

local function await_phase(character, phase, seconds)
  return await(seconds, function()
    return character:status().phase == phase
  end)
end

function Character:log_out()
  command(self, "log_out")
  return await_phase(self, "over", TRAVEL_LIMIT)
end

function Character:lose_link()
  native.lose_link(numbers[self])
end

-- Starts logging in. lobby.lua's ley.login waits for it.
local function join(login)
  local character = setmetatable({}, Character)
  numbers[character] = native.join(login)
  table.insert(playing, character)
  return character
end

-- For the families --------------------------------------------------------------------------------

-- Makes a method of each native that these words name.
local function readers(names)
  for name in names:gmatch("%S+") do
    Character[name] = function(self, ...)
      return (native[name](numbers[self], ...))
    end
  end
end

-- Makes the method of each command that these words name wait for the character to arrive.
local function journeys(names)
  for name in names:gmatch("%S+") do
    Character[name] = function(self)
      command(self, name)
      return await_next(self, "arrivals")
    end
  end
end

shared.Character, shared.numbers, shared.join = Character, numbers, join
shared.guid_of, shared.matches = guid_of, matches
shared.command, shared.obey = command, obey
shared.await_next, shared.await_phase = await_next, await_phase
shared.readers, shared.journeys = readers, journeys
