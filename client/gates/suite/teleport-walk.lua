local gate, actor, observer = ...

gate.about("A character teleports from far and from near, and runs on at once, with no stepping.")

local FAR = 250 -- metres: out of sight, and in another landblock
local ARRIVAL_LIMIT = 3 -- seconds

local away = gate.flat(0, FAR)
local lane = gate.flat(20)
gate.place(observer, gate.beside(lane, 4))

local function teleport_and_run(name, eyes)
  local track = gate.watch(actor, "pop", "vanish")
  assert(actor:teleport(lane.from), "the actor never left portal space")
  local function miss()
    local drawn = track[#track].drawn
    return drawn and ley.distance(drawn, lane.from) or math.huge
  end
  local shown = ley.wait(ARRIVAL_LIMIT, function()
    return miss() < 1
  end)
  assert(shown, "the actor was not drawn where it teleported to")
  gate.measure(name .. "_arrival_error", miss(), { at_most = 0.1 })
  gate.shot("arrived")

  gate.watch(actor)
  eyes:camera({ subject = actor.guid, yaw = eyes == actor and 0 or -60 })
  gate.run(name, track, lane.to)
  gate.rest(name, track)
end

for _, view in ipairs({ { "self", actor }, { "observed", observer } }) do
  local name, eyes = table.unpack(view)
  gate.place(actor, away.from)
  gate.film(eyes == actor and "Its own teleports" or "Someone else's teleports", eyes, function()
    teleport_and_run(name .. "_far", eyes)
    teleport_and_run(name .. "_near", eyes)
  end)
end
