local gate, actor, observer = ...

gate.about("A creature shoots at a player. The missile is drawn along its arc, and ends at the player.")

local RANGE = 24 -- metres
local SHOT_LIMIT = 15 -- seconds for a shooter to wake, turn and aim
local FLIGHT_LIMIT = 5 -- seconds
local GRAVITY = 9.8

local lane = gate.flat(RANGE)
gate.place(observer, gate.beside(lane, 4))
local shooter = gate.spawn_at("shooter", lane.from)
gate.provoke(ley.ahead(lane.to, 0, lane.heading + 180))
gate.meet(observer, actor, shooter)

local function is_the_shot(object)
  return object.missile and object.body and ley.distance(object.body, lane.from) < RANGE / 2
end

-- How far it strays from the one falling arc that joins its two ends.
local function arc_error(flight)
  local first, last = flight[1], flight[#flight]
  local east, north, up = ley.offset(first.drawn, last.drawn)
  return flight:max(function(sample)
    local since, left = sample.time - first.time, last.time - sample.time
    local share, lift = since / (since + left), GRAVITY / 2 * since * left
    local x, y, z = ley.offset(first.drawn, sample.drawn)
    return math.sqrt((x - share * east) ^ 2 + (y - share * north) ^ 2 + (z - share * up - lift) ^ 2)
  end)
end

gate.film("One shot", observer, function()
  local archer = gate.watch(shooter)
  gate.watch(actor)
  observer:camera({ subject = shooter.guid, yaw = -40, distance = 4 })
  local missile = ley.wait(SHOT_LIMIT, function()
    return observer:find(is_the_shot)
  end) or gate.skip("the shooter did not shoot")

  local late = archer[#archer].elapsed
  local track, flying_at = gate.watch(missile, "fly", "vanish"), ley.now()
  observer:camera({ subject = missile.guid, yaw = -25, pitch = -15, distance = 3.5 })
  gate.each_frame(function()
    if (observer:object(missile) or {}).missile then
      flying_at = ley.now()
      if #track % 6 == 1 then
        gate.shot("in flight")
      end
    end
  end)
  local ended = ley.wait(FLIGHT_LIMIT, function()
    return not observer:object(missile)
  end)
  assert(ended, "the missile never ended")
  gate.shot("ended")

  -- Display runs a tick behind, so a missile is first shown standing still.
  local flight = track:between(track[1].time + 1 / 30, flying_at)
  if #flight < 3 then
    gate.skip("the missile flew for under three frames")
  end
  local last, speed = flight[#flight], flight:mean("speed")
  gate.measure("speed", speed, { at_least = 10 })
  gate.measure("fewest_pixels", flight:min("pixels"), { at_least = 1 })
  gate.measure("arc_error", arc_error(flight), { at_most = 0.1 })
  -- News of it came up to a frame late, and it flew on for up to a frame and a tick once last seen.
  local unseen = speed * (late + track:between(flying_at)[2].elapsed + 1 / 30)
  gate.measure("ending_miss", ley.distance(last.drawn, actor:position()), { at_most = 2 + unseen })
  gate.measure("lingering", track:between(flying_at):longest(function(sample)
    return sample.drawn and sample.time > flying_at
  end), { at_most = 1 })
end)
