local gate, actor, observer = ...

gate.about("One player watches another jump, and then leap off a ledge at a run.")

local CHARGE = 0.7 -- seconds
local FLIGHT_LIMIT = 4 -- seconds
local GRAVITY = 9.8
local TAKE_OFF = 1.2 -- metres short of the edge

local ledge = gate.ledge()
gate.place(observer, gate.beside(ledge, 8))
gate.meet(observer, actor)

-- The most that it was ever pulled back, once it was over the edge.
local function setback(leap)
  local furthest = 0
  return leap:max(function(sample)
    local east, north = ley.offset(ledge.edge, sample.drawn)
    local beyond = east * math.sin(math.rad(ledge.heading)) + north * math.cos(math.rad(ledge.heading))
    furthest = math.max(furthest, beyond)
    return beyond > 0 and furthest - beyond or 0
  end)
end

local function fly(name, track, leap)
  local began, landings, own_peak = track[#track].time, actor:object().landings, -math.huge
  gate.watch(actor, "fly", "slide") -- a running jump ends in a skid
  leap()
  local function await(condition)
    return ley.wait(FLIGHT_LIMIT, function()
      own_peak = math.max(own_peak, actor:position().z)
      return condition(actor:object())
    end)
  end
  await(function(own)
    return own.velocity.z < 0 or own.landings > landings
  end)
  gate.shot("at the top")
  actor:stop()
  assert(await(function(own)
    return own.landings > landings
  end), "the actor never landed")
  gate.shot("landing")
  await(function(own)
    return own.velocity.x == 0 and own.velocity.y == 0
  end)
  gate.rest(name, track)
  gate.watch(actor)
  ley.wait(0.3)

  local flight = track:between(began)
  gate.measure(name .. "_landings", flight:gain("landings"), { at_least = 1, at_most = 1 })
  -- The top of an arc can fall between two frames.
  local unseen = GRAVITY / 8 * flight:max("elapsed") ^ 2
  gate.measure(name .. "_peak_error", math.abs(flight:max("z") - own_peak), { at_most = 0.1 + unseen })
  gate.measure(name .. "_rebound", flight:rebound(), { at_most = 0.05 })
  gate.measure(name .. "_longest_fall_on_foot", flight:longest(function(sample)
    return not sample.grounded and sample.motion ~= ley.motion.falling
  end), { at_most = 0.1 })
  return flight
end

gate.film("A jump and a leap", observer, function()
  local track = gate.watch(actor)
  observer:camera({ subject = actor.guid, yaw = -110, distance = 7 })
  ley.wait(0.2)

  local jump = fly("jump", track, function()
    actor:jump(CHARGE)
  end)
  gate.measure("jump_height", jump:max("height"), { at_least = 0.3 }) -- the least is 0.35 m

  -- An edge holds a player who only runs at it.
  local pace = 4 -- m/s: the slowest run
  local leap = fly("leap", track, function()
    actor:press("forward", "jump")
    ley.wait(FLIGHT_LIMIT, function()
      return ley.distance(ledge.from, actor:position()) >= ley.distance(ledge.from, ledge.edge) - TAKE_OFF
    end)
    local velocity = actor:object().velocity
    pace = math.max(pace, math.sqrt(velocity.x ^ 2 + velocity.y ^ 2))
    actor:release("jump")
  end)
  gate.measure("leap_drop", -leap:gain("z"), { at_least = 1.5 })
  -- News of the jump can be a frame and a tick late, and the observer has it run on meanwhile.
  local late = leap:max("elapsed") + 1 / 30
  gate.measure("leap_setback", setback(leap), { at_most = late * pace })
end)
