-- Two minutes of two characters running, turning, jumping and talking.
local function wander(character, turn)
  local finish = ley.now() + 120
  while ley.now() < finish do
    character:hold(2, "forward")
    character:hold(1, "forward", turn)
    character:press("forward")
    character:jump(0.4)
    ley.wait(1.5)
    character:stop()
    character:hold(0.5, "strafe_left", "walk")
    character:say("Round again.")
  end
end

local friend = ley.login({ account = "friend", password = "secret" })
ley.together(function()
  wander(ley.me, "turn_left")
end, function()
  wander(friend, "turn_right")
end)
