-- Builds the API of docs/scripting.md over the natives, shuts the sandbox, and runs the script.
local script, native, first_login = ...
local families = { select(4, ...) }

local coroutine, getinfo, xpcall, setmetatable = coroutine, debug.getinfo, xpcall, setmetatable
local format, gsub, sub = string.format, string.gsub, string.sub
local error, huge, rawget, type = error, math.huge, rawget, type

-- Time limits, in seconds.
local TRAVEL_LIMIT = 30 -- a teleport, a use with its walk, or logging out
local REPLY_LIMIT = 5
local STUCK_LIMIT = 3 -- walking without coming closer

local ley = {
  now = native.now,
  offset = native.offset,
  picture = native.picture,
  motion = {
    ready = 0x41000003,
    walk = 0x45000005,
    run = 0x44000007,
    falling = 0x40000015,
    dead = 0x40000011,
    on = 0x4000000B,
    off = 0x4000000C,
  },
}

-- Errors ------------------------------------------------------------------------------------------

local function fail(message, ...)
  error(format(message, ...), 0)
end

local function expect(value, kind, what)
  if type(value) ~= kind or value ~= value then
    fail("%s must be a %s, not %s", what, kind, tostring(value))
  end
  return value
end

-- Begins a message with the line of the script that was running, rather than one of a library.
-- Lua runs this with the time limit off, so it calls nothing that a script could replace.
local function locate(message)
  if type(message) ~= "string" then
    return message
  end
  message = gsub(message, "^%[.-%]:%d+: ", "")
  for level = 2, huge do
    local frame = getinfo(level, "Sl")
    if not frame then
      return message
    elseif sub(frame.source, 1, 1) == "@" then
      local file = frame.short_src .. ":"
      return sub(message, 1, #file) == file and message or file .. frame.currentline .. ": " .. message
    end
  end
end

local function try(action, ...)
  return xpcall(action, locate, ...)
end

-- Time --------------------------------------------------------------------------------------------

local playing = {} -- the characters whose failure would be news

-- Keeps a character's `guid` and `name` those of whoever is entered.
local function follow(character, guid)
  if guid ~= character.guid then
    local object = guid ~= 0 and character:object(guid) or {}
    character.guid, character.name = object.guid, object.name
  end
end

local function next_frame()
  coroutine.yield()
  for index, character in ipairs(playing) do
    local status = character:status()
    if status.failure then
      table.remove(playing, index)
      fail("%s", status.failure)
    end
    follow(character, status.guid)
  end
end

function ley.wait(seconds, condition)
  local deadline = ley.now() + expect(seconds, "number", "the time to wait")
  local result = condition and condition()
  while not result do
    next_frame()
    result = condition and condition()
    if ley.now() >= deadline then
      break
    end
  end
  return result or nil
end

-- The same, but false rather than nil once the time is up.
local function await(seconds, condition)
  return ley.wait(seconds, condition) or false
end

function ley.together(...)
  local tasks = {}
  for index, action in ipairs({ ... }) do
    tasks[index] = coroutine.wrap(function()
      local ok, failure = try(action)
      return true, ok, failure
    end)
  end
  while true do
    local waiting = {}
    for _, task in ipairs(tasks) do
      local ended, ok, failure = task()
      if not ended then
        table.insert(waiting, task)
      elseif not ok then
        error(failure, 0)
      end
    end
    if #waiting == 0 then
      return
    end
    tasks = waiting
    coroutine.yield()
  end
end

-- Positions ---------------------------------------------------------------------------------------

function ley.distance(from, to)
  local east, north, up = ley.offset(from, to)
  return math.sqrt(east ^ 2 + north ^ 2 + up ^ 2)
end

function ley.bearing(from, to)
  local east, north = ley.offset(from, to)
  return math.deg(math.atan(east, north)) % 360
end

function ley.ahead(from, metres, heading)
  from = native.settle(from)
  heading = heading or from.heading
  return native.settle({
    cell = from.cell,
    x = from.x + metres * math.sin(math.rad(heading)),
    y = from.y + metres * math.cos(math.rad(heading)),
    z = from.z,
    heading = heading,
  })
end

-- Characters: reading -----------------------------------------------------------------------------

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

-- Characters: keys --------------------------------------------------------------------------------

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

function Character:press(...)
  for _, key in ipairs({ ... }) do
    command(self, "press", key)
  end
end

function Character:release(...)
  local keys = { ... }
  for index = #keys, 1, -1 do
    command(self, "release", keys[index])
  end
end

function Character:hold(seconds, ...)
  expect(seconds, "number", "the time to hold")
  self:press(...)
  ley.wait(seconds)
  self:release(...)
end

function Character:stop()
  command(self, "stop")
  self:release("walk")
end

function Character:jump(charge)
  self:hold(charge or 1, "jump")
end

-- Characters: steering ----------------------------------------------------------------------------

-- Degrees. A running character turns about 4.5 in a tick, so keys can aim no better than half that.
local AIMED = 2.5
local OFF_COURSE = 8
local TOO_WIDE_TO_RUN = 30

-- Degrees clockwise that would face a heading or a position, from -180 to 180.
local function turn_toward(character, target)
  local here = character:position()
  local heading = type(target) == "number" and target or ley.bearing(here, target)
  return (heading - here.heading + 180) % 360 - 180
end

local function turn_key(turn)
  return turn > 0 and "turn_right" or "turn_left"
end

function Character:face(target)
  local turn = turn_toward(self, target)
  if math.abs(turn) <= AIMED then
    return true
  end
  self:press(turn_key(turn))
  local faced = ley.wait(REPLY_LIMIT, function()
    local left = turn_toward(self, target)
    return math.abs(left) <= AIMED or left * turn < 0 and math.abs(left) < 90
  end)
  self:release(turn_key(turn))
  return faced or false
end

-- Sends only changes, as a keyboard does: each one is a message to the server.
local function key_holder(character)
  local held
  return function(key)
    if key ~= held then
      character:release(held)
      character:press(key)
      held = key
    end
  end
end

function Character:walk_to(target, within)
  local steer, drive = key_holder(self), key_holder(self)
  local closest, closest_at, turning, arrived = math.huge, ley.now(), false, false
  ley.wait(math.huge, function()
    local east, north = ley.offset(self:position(), target)
    local left = math.sqrt(east ^ 2 + north ^ 2)
    local turn = turn_toward(self, target)
    arrived = left <= (within or 0.5)
    if left < closest - 0.1 then
      closest, closest_at = left, ley.now()
    end
    if arrived or ley.now() > closest_at + STUCK_LIMIT then
      return true
    end
    turning = math.abs(turn) > (turning and AIMED or OFF_COURSE)
    steer(turning and turn_key(turn) or nil)
    drive(math.abs(turn) < TOO_WIDE_TO_RUN and "forward" or nil)
  end)
  steer(nil)
  drive(nil)
  return arrived
end

-- Characters: asking the server -------------------------------------------------------------------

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
  local place = format("0x%08X %.3f %.3f %.3f", to.cell, to.x, to.y, to.z)
  self:admin(format("teleloc %s %.6f 0 0 %.6f", place, math.cos(half), math.sin(half)))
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

-- The families ------------------------------------------------------------------------------------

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

local shared = {
  ley = ley,
  Character = Character,
  native = native,
  numbers = numbers,
  command = command,
  obey = obey,
  readers = readers,
  journeys = journeys,
  join = join,
  guid_of = guid_of,
  matches = matches,
  fail = fail,
  expect = expect,
  await = await,
  await_next = await_next,
  await_phase = await_phase,
  TRAVEL_LIMIT = TRAVEL_LIMIT,
  REPLY_LIMIT = REPLY_LIMIT,
}
for _, add_methods in ipairs(families) do
  add_methods(shared)
end

-- The sandbox -------------------------------------------------------------------------------------

for name in ("collectgarbage coroutine debug dofile load loadfile warn xpcall"):gmatch("%S+") do
  _G[name] = nil
end
_G.ley = ley
_G.pcall = try

function _G.print(...)
  local values = table.pack(...)
  for index = 1, values.n do
    values[index] = tostring(values[index])
  end
  native.write(table.concat(values, "\t"))
end

-- Lua runs finalizers with the time limit off.
function _G.setmetatable(value, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    fail("scripts cannot use __gc")
  end
  return setmetatable(value, metatable)
end

local function report(failure)
  native.fail(locate(type(failure) == "string" and failure or "raised a " .. type(failure) .. " as an error"))
end

assert(xpcall(function()
  ley.me = first_login.account and ley.login(first_login)
  script()
end, report))
