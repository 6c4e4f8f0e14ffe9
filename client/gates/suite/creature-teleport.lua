local gate, actor, observer = ...

gate.about("A creature is teleported far and near. It is there at once, stands still, and is solid.")

local WATCHING = 0.7 -- seconds: longer than a pace taken from the jump would last

local lane = gate.flat(22)
gate.place(observer, gate.beside(lane, 4))
local creature = gate.spawn("medium")
gate.meet(observer, creature)

local function teleport(name, track, metres)
  gate.place(actor, ley.ahead(lane.from, metres))
  local before = track[#track]
  gate.watch(creature, "correction")
  gate.summon(creature)
  assert(ley.wait(2, function()
    return track[#track].snaps > before.snaps
  end), "the creature was not put anywhere new")
  gate.watch(creature)
  gate.shot(name)
  local arrival = track[#track]
  ley.wait(WATCHING)

  local since = track:between(arrival.time)
  gate.measure(name .. "_distance", ley.distance(before.drawn, arrival.drawn), { at_least = 1 })
  gate.measure(name .. "_frames_on_the_way", track:between(before.time):count(function(sample)
    return ley.distance(sample.drawn, before.drawn) > 0.1 and ley.distance(sample.drawn, arrival.drawn) > 0.1
  end), { at_most = 0 })
  gate.measure(name .. "_arrival_error", since:max(function(sample)
    return ley.distance(sample.drawn, sample.server)
  end), { at_most = 0.1 })
  gate.measure(name .. "_frames_not_standing", since:count(function(sample)
    return sample.motion ~= ley.motion.ready
  end), { at_most = 0 })
end

gate.film("Two teleports", observer, function()
  local track = gate.watch(creature)
  observer:camera({ subject = creature.guid, yaw = 60, distance = 7 })
  ley.wait(0.3)
  teleport("far", track, 22)
  -- Under 4 m, an ordinary position would be walked to.
  teleport("near", track, 19.5)
end)
gate.bump(actor, creature, lane.heading)
