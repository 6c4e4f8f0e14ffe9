-- Positions, and moving a character by its keys.
local shared = ...
local ley, Character, native = shared.ley, shared.Character, shared.native
local command, expect = shared.command, shared.expect

local STUCK_LIMIT = 3 -- seconds of walking without coming closer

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

-- Keys --------------------------------------------------------------------------------------------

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

-- Steering ----------------------------------------------------------------------------------------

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
  local faced = ley.wait(shared.REPLY_LIMIT, function()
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
