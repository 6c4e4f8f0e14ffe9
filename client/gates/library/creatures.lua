-- The part of `gate` that handles creatures: setting them on the actor, moving and measuring them.
local host, gate, actor = ...

-- Metres and seconds.
local NEWS_LIMIT = 5 -- for a character to be told of something
local SETTLING = 5 -- for a creature to wake, and to stop
local STILL = 0.4 -- two of the server's thoughts
local ARMS_LENGTH = 1.5 -- between bodies: a creature this near its prey has arrived
local BLOW = 0.75 -- the reach of one: server and client each stop a creature somewhere within it
local THOUGHT = 1.2 -- what a creature runs between two of the server's positions
local SLOWEST_CHASE, SLOWEST_WALK = 1, 2 -- m/s

-- A creature is made 5 m ahead of its maker, and facing it.
function gate.spawn_at(kind, position)
  gate.place(actor, ley.ahead(ley.ahead(position, 5), 0, position.heading + 180))
  return gate.spawn(kind)
end

function gate.summon(creature)
  assert(actor:examine(creature), "the server would not let the actor examine the creature")
  if not actor:admin("movetome", "^Moving ") then
    gate.skip("the server found no room for the creature beside the actor")
  end
end

-- A sleeping creature notices only a player who moves, and a teleport is the surest move.
function gate.provoke(position)
  actor:admin("attackable on")
  gate.place(actor, position)
end

function gate.meet(character, ...)
  for _, object in ipairs({ ... }) do
    local met = ley.wait(NEWS_LIMIT, function()
      local seen, own = character:object(object), actor:object(object)
      return seen and seen.drawn and ley.distance(seen.drawn, own.body) < ARMS_LENGTH
    end)
    assert(met, ("%s never saw %s"):format(character.name, object.name))
  end
end

function gate.gap(one, other)
  local east, north, up = ley.offset(one[#one].drawn, other[#other].drawn)
  local gap = math.huge
  for _, mine in ipairs(host.spheres(one.guid)) do
    for _, theirs in ipairs(host.spheres(other.guid)) do
      local apart = math.sqrt(east ^ 2 + north ^ 2 + (up + theirs.z - mine.z) ^ 2)
      gap = math.min(gap, apart - mine.radius - theirs.radius)
    end
  end
  return gap
end

function gate.catch(name, track, prey)
  local function has_arrived()
    local last = track[#track]
    local strayed = track:between(last.time - last.elapsed - STILL):max(function(sample)
      return ley.distance(sample.drawn, last.drawn)
    end)
    return gate.gap(track, prey) <= ARMS_LENGTH and strayed <= 0.05 and last.motion ~= ley.motion.run
  end
  ley.wait(0)
  local distance = ley.distance(track[#track].drawn, actor:position())
  if not ley.wait(distance / SLOWEST_CHASE + SETTLING, has_arrived) then
    error(track.name .. " never came to stand beside the actor", 0)
  end
  local last = track[#track]
  gate.measure(name .. "_resting_error", ley.distance(last.drawn, last.server), { at_most = BLOW })
end

function gate.corrections(name, ...)
  local largest = 0
  for _, track in ipairs({ ... }) do
    largest = math.max(largest, track:max("snap") or 0)
  end
  gate.measure(name .. "_largest_correction", largest, { at_most = THOUGHT })
end

function gate.bump(character, creature, heading)
  local run_up = creature.radius + 2
  local start = ley.ahead(actor:object(creature).body, -run_up, heading)
  gate.place(character, host.land(start) or gate.skip("there is no dry land beside the creature"))
  gate.film("Walking into it", character, function()
    local own, track = gate.watch(character, "strain"), gate.watch(creature, "correction")
    local least = math.huge
    gate.each_frame(function()
      least = math.min(least, gate.gap(own, track))
    end)
    character:camera({ yaw = -60 })
    character:hold(run_up / SLOWEST_WALK, "walk", "forward")
    gate.shot("stopped")
    gate.touch("solid", least)
  end)
end

-- Under 5 cm into one another, or 10 cm apart, two bodies look as if they touch.
function gate.touch(name, gap)
  gate.measure(name .. "_least_gap", gap, { at_least = -0.05, at_most = 0.1 })
end
