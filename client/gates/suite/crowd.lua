local gate, actor, observer = ...

gate.about("Twelve creatures of three sizes close on a player. None overlaps another, or pops.")

local KINDS = { "small", "medium", "large" }
local RANKS = { 12, 8.5 } -- metres from the actor, on either side of it
local FILE = 3.5 -- metres between neighbours in a rank
local CLOSING = 6 -- seconds
local IN_THE_CROWD = 5 -- metres from the actor's body: room for two large creatures in between
local ASTRAY = 1.5 -- metres from the server's last position: a body's width, and the reach of a blow

local lane = gate.flat(2 * RANKS[1])
gate.place(observer, gate.afar(lane, 30))
local middle, creatures = ley.ahead(lane.from, RANKS[1]), {}
for side = 0, 1 do
  for rank, distance in ipairs(RANKS) do
    for file = -1, 1 do
      local spot = ley.ahead(middle, distance, lane.heading + 180 * side)
      spot = ley.ahead(spot, FILE * file, lane.heading + 90)
      spot.heading = ley.bearing(spot, middle)
      table.insert(creatures, gate.spawn_at(KINDS[(side + rank + file) % #KINDS + 1], spot))
    end
  end
end
gate.provoke(middle)

gate.film("They close in", actor, function()
  local prey = gate.watch(actor)
  local tracks, least = {}, math.huge
  for index, creature in ipairs(creatures) do
    -- Those at the back run on the spot, as they do on retail.
    tracks[index] = gate.watch(creature, "strain", "correction")
  end
  gate.each_frame(function()
    for index, track in ipairs(tracks) do
      for other = index + 1, #tracks + 1 do
        least = math.min(least, gate.gap(track, tracks[other] or prey))
      end
    end
  end)
  actor:camera({ yaw = 90, pitch = -22, distance = 10 })
  ley.wait(CLOSING)

  local arrived, miss = 0, 0
  for _, track in ipairs(tracks) do
    local last = track[#track]
    arrived = arrived + (gate.gap(track, prey) <= IN_THE_CROWD and 1 or 0)
    miss = math.max(miss, ley.distance(last.drawn, last.server or last.drawn))
  end
  gate.touch("bodies", least)
  -- ACE's creatures give up for a while when they are blocked.
  gate.measure("arrived", arrived, { at_least = 9 })
  gate.corrections("crowd", table.unpack(tracks))
  gate.measure("largest_error", miss, { at_most = ASTRAY })
end)
