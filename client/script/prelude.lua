-- Gives scripts errors and time, has the other files build the rest of docs/scripting.md over the
-- natives, shuts the sandbox, and runs the script.
local script, native, first_login = ...
local files = { select(4, ...) }

local coroutine, getinfo, xpcall, setmetatable = coroutine, debug.getinfo, xpcall, setmetatable
local format, gsub, sub = string.format, string.gsub, string.sub
local error, huge, rawget, type = error, math.huge, rawget, type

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

-- The other files ---------------------------------------------------------------------------------

-- Each may add to this, for those after it.
local shared = {
  ley = ley,
  native = native,
  playing = playing,
  fail = fail,
  expect = expect,
  await = await,
  TRAVEL_LIMIT = 30, -- seconds for a teleport, a use with its walk, or logging out
  REPLY_LIMIT = 5,
}
for _, add_to_api in ipairs(files) do
  add_to_api(shared)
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
