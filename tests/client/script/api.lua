-- Exercises docs/scripting.md on the practice server.
local me = ley.me
local start = me:position()

local function near(actual, expected, tolerance)
  if math.abs(actual - expected) > tolerance then
    error(("%g is not within %g of %g"):format(actual, tolerance, expected), 2)
  end
end

-- Positions, across a landblock's edge.
local edge = { cell = 0xA9B40039, x = 190, y = 10, z = 5 }
local beyond = ley.ahead(edge, 5, 90)
assert(beyond.cell == 0xAAB40001)
near(beyond.x, 3, 0.001)
near(ley.distance(edge, beyond), 5, 0.001)
near(ley.bearing(beyond, edge), 270, 0.01)

-- Waiting.
local began = ley.now()
assert(ley.wait(1, function() end) == nil)
near(ley.now() - began, 1, 0.04)
assert(ley.wait(0, function()
  return 7
end) == 7)

-- Keys, and two characters at once.
local friend = ley.login({ account = "friend", password = "secret", character = "Bright Ash" })
assert(friend.name:find("Bright Ash"))
began = ley.now()
ley.together(function()
  me:hold(1, "forward")
end, function()
  friend:hold(1, "forward", "walk")
end)
near(ley.now() - began, 1, 0.04)
ley.wait(1.5)
assert(ley.distance(start, me:position()) > 1.5 * ley.distance(start, friend:position()))

-- Every pose of someone else.
local seen = assert(friend:find(me.name))
assert(seen.guid == me.guid and seen.player and seen.grounded and seen.motion == ley.motion.ready)
for _, pose in ipairs({ "server", "body", "shadow", "drawn" }) do
  near(ley.distance(seen[pose], me:position()), 0, 0.1)
end

-- Steering.
for _, heading in ipairs({ 200, 90, 355 }) do
  assert(me:face(heading))
  near((me:position().heading - heading + 180) % 360, 180, 5)
end
assert(me:walk_to(start, 0.3))
near(ley.distance(start, me:position()), 0, 0.3)

-- Admin commands, and objects.
local spot = ley.ahead(start, 3, 90)
assert(me:teleport(spot))
near(ley.distance(spot, me:position()), 0, 0.05)
near(me:position().heading, 90, 0.1)
assert(me:admin("myloc", "^Location:").speaker == nil)
local objects = me:objects()
for index = 2, #objects do
  assert(objects[index - 1].distance <= objects[index].distance)
end
assert(me:object(0x7FFFFFFF) == nil)

-- A door, and the wall that it is in.
local door = assert(me:find({ door = true }))
assert(me:examine(door))
assert(me:teleport(ley.ahead(door.body, 2.5)))
assert(not me:walk_to(ley.ahead(door.body, -2)), "walked through a shut door")
assert(me:use(door))
assert(ley.wait(3, function()
  return me:object(door).motion == ley.motion.on
end))

-- The camera.
me:camera({ hour = 24 })
local _, refusal = pcall(me.camera, me, { hour = 25 })
assert(refusal:find("the hour must be from 0 to 24"))

-- Chat.
local heard = me:status().heard
me:say("Grüße")
assert(me:hear("Grüße").speaker == me.name)
assert(me:chat(heard)[1].number == heard + 1)
assert(me:hear("never said", 0.2) == nil)

assert(friend:log_out() and friend:status().phase == "over")
