local gate, actor, observer = ...

gate.about("A creature chases a player into the next landblock, and is drawn on every frame.")

local lane = gate.border(30)
gate.place(observer, gate.beside(lane, 4))
local creature = gate.spawn_at("medium", lane.from)
gate.provoke(ley.ahead(lane.from, 6))
gate.meet(observer, actor, creature)

local function block(sample)
  return sample.drawn.cell >> 16
end

gate.film("Across the edge", observer, function()
  local prey, track = gate.watch(actor), gate.watch(creature, "correction")
  observer:camera({ subject = creature.guid, yaw = -30, distance = 6 })
  gate.each_frame(function()
    if #track > 1 and block(track[#track]) ~= block(track[#track - 1]) then
      gate.shot("crossing")
    end
  end)
  gate.run("flight", prey, lane.to)
  gate.catch("chase", track, prey)

  for name, each in pairs({ player = prey, creature = track }) do
    local crossed = block(each[1]) == lane.from.cell >> 16 and block(each[#each]) == lane.to.cell >> 16
    assert(crossed, "the " .. name .. " was not shown crossing from one landblock to the other")
  end
  -- It is past starting and short of stopping in the middle third, where the edge is.
  local at_the_edge = track:longest(function(sample)
    local along = ley.distance(lane.from, sample.drawn) / lane.length
    return along > 1 / 3 and along < 2 / 3 and (sample.speed or 0) < 1
  end)
  gate.measure("longest_pause_at_the_edge", at_the_edge, { at_most = 0.1 })
  gate.measure("fewest_pixels", track:min("pixels"), { at_least = 1 })
  gate.corrections("chase", track)
end)
