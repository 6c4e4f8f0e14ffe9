local gate, actor, observer = ...

gate.about("Over 96 m away, a player and the creature that chases it are put at each position at once.")

local FAR = 104 -- metres: beyond where bodies are stepped, and within where the server tells of them
local UNSTEPPED = { "pop", "slide", "strain", "freeze" }

local lane = gate.flat(20)
local creature = gate.spawn_at("medium", lane.from)
gate.place(observer, gate.afar(lane, FAR))
gate.meet(observer, actor, creature)
gate.provoke(ley.ahead(lane.from, 6))
gate.meet(observer, actor)

local function judge(name, track)
  local nearest = track:min(function(sample)
    return ley.distance(sample.drawn, observer:position())
  end)
  gate.measure(name .. "_distance", nearest, { at_least = 96 })
  gate.measure(name .. "_placements", track:gain("snaps"), { at_least = 2 })
  gate.measure(name .. "_placed_travel", track:gain("snapped"), { at_least = 10 })
  -- A position that was queued would leave the body behind it.
  local behind = track:max(function(sample)
    return sample.server and ley.distance(sample.drawn, sample.server)
  end)
  gate.measure(name .. "_largest_error", behind, { at_most = 0.1 })
end

gate.film("Far from the observer, with the camera sent to look", observer, function()
  local prey = gate.watch(actor, table.unpack(UNSTEPPED))
  local track = gate.watch(creature, table.unpack(UNSTEPPED))
  observer:camera({ subject = creature.guid, yaw = -60, distance = 9 })
  assert(actor:walk_to(lane.to), "the actor could not reach the end of its run")
  gate.catch("chase", track, prey)
  judge("player", prey)
  judge("creature", track)
  gate.measure("fewest_pixels", track:min("pixels"), { at_least = 1 })
end)
gate.bump(observer, creature, lane.heading + 90)
