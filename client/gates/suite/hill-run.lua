local gate, actor, observer = ...

gate.about("A player runs up a hill and down it, with a creature behind. Both keep to the slope.")

-- Metres. The server hears of the actor once a second, and must not think it within reach.
local HEAD_START = 7
local SETTLING = 2 -- seconds

local hill = gate.slope(20)
local top = ley.ahead(hill.to, 0, hill.heading + 180)
gate.place(observer, gate.beside(hill, 4))

local function judge(name, track)
  gate.measure(name .. "_climb", math.abs(track:gain("z")), { at_least = 2 })
  -- Stairs would show as a height above the ground that comes and goes. Between the gentlest slope
  -- and the steepest, a sphere's own varies by 0.1 m.
  gate.measure(name .. "_unevenness", track:max("height") - track:min("height"), { at_most = 0.1 })
  gate.measure(name .. "_landings", track:gain("landings"), { at_most = 0 })
end

local function chase(name, from, to)
  -- A creature is made at its maker's height, so it is made downhill, and then fetched.
  gate.place(actor, top)
  local creature = gate.spawn("medium")
  gate.place(actor, from)
  gate.summon(creature)
  gate.provoke(gate.land(ley.ahead(from, HEAD_START)))
  gate.meet(observer, actor, creature)
  local standing = ley.wait(SETTLING, function()
    return observer:object(creature).grounded
  end)
  assert(standing, "the creature never came down")
  gate.film("Running " .. name, observer, function()
    local prey, track = gate.watch(actor), gate.watch(creature, "correction")
    observer:camera({ subject = creature.guid, yaw = -70, distance = 8 })
    gate.run(name, prey, to)
    gate.catch(name, track, prey)
    gate.corrections(name, track)
    judge(name .. "_player", prey)
    judge(name .. "_creature", track)
  end)
  actor:admin("attackable off")
  gate.delete(creature)
end

chase("uphill", hill.from, hill.to)
chase("downhill", top, hill.from)
