-- Asks window.sh for key presses by printing them, and checks what they do.
local me = ley.me

local function expect(what, condition)
  assert(ley.wait(20, condition), what)
end

local function standing()
  local now = me:object()
  return now.motion == ley.motion.ready and now.grounded and now.velocity.x == 0 and now.velocity.y == 0
end

print("ready")
ley.wait(1)

local start = me:position()
print("keydown w")
expect("W did not run", function()
  return me:object().motion == ley.motion.run and ley.distance(start, me:position()) > 3
end)
print("keyup w")
expect("letting go of W did not stop", standing)

print("keydown d")
expect("D did not turn right", function()
  local turned = (me:position().heading - start.heading) % 360
  return turned > 20 and turned < 180
end)
print("keyup d")

local ground = me:position().z
print("keydown space sleep 0.8 keyup space")
expect("Space did not jump", function()
  return me:position().z > ground + 0.3
end)
expect("the jump did not end", standing)

local before = me:position()
print("key Return w a x z c space d e f BackSpace w Return")
assert(me:hear("^waxzc dew$", 20), "the chat line was not sent")
assert(ley.distance(before, me:position()) < 0.01, "typing moved the character")

-- Looks level at something from 5 m, clicks its middle, and examines whatever that selected. With
-- nothing selected E takes what is within 6 m, so this chooses something further off.
local function pick(kind)
  local object = assert(me:find(function(other)
    return other[kind] and other.body and ley.distance(other.body, me:position()) > 10
  end))
  local focal_length = 180 / math.tan(math.rad(25)) -- pixels
  local below_eyes = 0.45 * object.height
  me:camera({ subject = object.guid, yaw = 180, pitch = 0, distance = 5 })
  ley.wait(2)
  print(("mousemove --window WINDOW 320 %.0f click 1 key e"):format(180 + focal_length * below_eyes / 5))
  expect("a click did not pick " .. object.name, function()
    return me:status().examined == object.guid
  end)
end

pick("creature")
pick("portal") -- translucent, and behind its own sparkle
