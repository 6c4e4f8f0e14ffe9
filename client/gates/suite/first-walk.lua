local gate, actor = ...

gate.about("A character stands, runs, stops, turns about and walks back.")

local lane = gate.flat(18)

gate.film("Through its own eyes", actor, function()
  local track = gate.watch(actor)
  ley.wait(0.5)
  gate.measure("standing_drift", ley.distance(lane.from, actor:position()), { at_most = 0.05 })

  gate.run("run", track, lane.to)
  gate.rest("run", track)

  assert(actor:face(lane.from), "the actor could not turn about")
  actor:camera({ yaw = 120 })
  local began = ley.now()
  actor:hold(1.5, "walk", "forward")
  local walk = track:between(began + 0.6)
  gate.shot("walking")
  -- Retail's walk covers 2.6 to 3.1 m/s.
  gate.measure("walk_speed", walk:mean("speed"), { at_least = 2, at_most = 3.5 })
  assert(walk[#walk].motion == ley.motion.walk, "the actor is not shown walking")
  gate.rest("walk", track)

  -- ACE echoes each report, so this is the server's word that it followed.
  ley.wait(1.5, function()
    return ley.distance(actor:object().server, actor:position()) <= 0.1
  end)
  gate.measure("server_error", ley.distance(actor:object().server, actor:position()), { at_most = 0.1 })
  gate.measure("fewest_pixels", track:min("pixels"), { at_least = 1 })
end)
