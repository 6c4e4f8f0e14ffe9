local gate, actor = ...

gate.about("A player goes down into a cellar. The land is overhead, and none of it shows.")

local HEADROOM, KNEE_DEEP = 2, 0.5 -- metres
local route = gate.world.cellar or gate.skip("the world names no cellar")
local floor = route[#route]
local land = gate.land(floor)
if not land or land.z < floor.z + HEADROOM then
  gate.skip("the world's cellar is not under the land")
end

local descent = gate.tour("Down the stairs", route)
local below = descent:where(function(sample)
  return sample.drawn.z < land.z - KNEE_DEEP
end)
gate.measure("depth", land.z - descent[#descent].drawn.z, { at_least = HEADROOM })
gate.measure("descent_land_pixels", below:max(gate.seen("land", "pixels")), { at_most = 0 })

gate.film("Looking round", actor, function()
  local track = gate.watch(actor)
  for yaw = 0, 330, 30 do
    actor:camera({ yaw = yaw, hour = 12 })
    ley.wait(0)
    track[#track].picture = gate.picture()
    if yaw % 90 == 0 then
      gate.shot(("%d degrees"):format(yaw))
    end
  end
  gate.sealed("cellar", track)
  gate.measure("room", track:mean(gate.seen("fixtures", "share")), { at_least = 0.5 })
  gate.measure("fewest_actor_pixels", track:min("pixels"), { at_least = 1 })
end)
