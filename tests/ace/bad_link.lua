-- Ten minutes of running, jumping and talking. Every line must come back once and in order, however
-- bad the link: run it with --bad-link, on ACE or with --demo.
local me = ley.me
local SECONDS, EVERY = 600, 0.5
local said_at, heard, read, slowest = {}, 0, me:status().heard, 0

local function listen()
  for _, line in ipairs(me:chat(read)) do
    read = line.number
    local number = tonumber(line.text:match("^line (%d+)"))
    if number and line.speaker == me.name then
      assert(number == heard + 1, ("heard line %d after line %d"):format(number, heard))
      heard, slowest = number, math.max(slowest, line.time - said_at[number])
    end
  end
  return heard == SECONDS / EVERY
end

me:press("forward", "turn_left")
for number = 1, SECONDS / EVERY do
  said_at[number] = ley.now()
  -- Every tenth is too long for one packet.
  me:say(("line %d "):format(number) .. ("."):rep(number % 10 == 0 and 600 or 0))
  if number % 20 == 0 then
    me:press("jump")
  else
    me:release("jump")
  end
  ley.wait(EVERY, listen)
end
me:stop()
assert(ley.wait(60, listen), ("only %d lines came back"):format(heard))
print(("%d lines came back in order, the slowest after %.1f s"):format(heard, slowest))
