local gate, actor, observer = ...

gate.about("One player watches another run, turn, sidestep and walk backwards.")

local lane = gate.flat(20)
gate.place(observer, gate.beside(lane, 4))
local met = ley.wait(5, function()
  local seen = observer:object(actor)
  return seen and seen.drawn and ley.distance(seen.drawn, lane.from) < 1
end)
assert(met, "the observer never saw the actor")

gate.film("Another player", observer, function()
  local track = gate.watch(actor)
  gate.watch(observer)
  ley.wait(0.3)
  observer:camera({ subject = actor.guid, yaw = -60 })

  gate.run("run", track, lane.to)
  gate.rest("run", track)

  assert(actor:face(lane.from), "the actor could not turn about")
  actor:hold(0.8, "strafe_left")
  gate.shot("sidestepping")
  actor:hold(1, "backward")
  gate.shot("backing")
  gate.rest("footwork", track)

  -- Two figures that differ by 10 degrees can just be told apart.
  local turn = (track[#track].drawn.heading - actor:position().heading + 180) % 360 - 180
  gate.measure("heading_error", math.abs(turn), { at_most = 10 })
  gate.measure("mean_pixels", track:mean("pixels"), { at_least = 1 })
end)
