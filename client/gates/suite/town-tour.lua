local gate = ...

gate.about("A player runs through a town at noon, into a house and out again.")

local route = gate.world.town or gate.skip("the world names no town")
local track = gate.tour("Through the town", route)

local street = track:where(function(sample)
  return not sample.indoors
end)
local house = track:where(function(sample)
  return sample.indoors
end)
assert(#house > 0, "the camera never followed the actor indoors")
assert(not gate.is_indoors(track[#track].drawn), "the actor did not come out again")

local function outdoors(sample)
  return sample.picture.sky.share + sample.picture.land.share
end

gate.measure("street_sky", street:mean(gate.seen("sky", "share")), { at_least = 0.03 })
gate.measure("street_land", street:mean(gate.seen("land", "share")), { at_least = 0.1 })
gate.measure("street_buildings", street:mean(gate.seen("fixtures", "share")), { at_least = 0.15 })
gate.measure("house_least_outdoors", house:min(outdoors), { at_most = 0 })
gate.measure("house_view_of_the_street", house:max(outdoors), { at_least = 0.02 })
gate.measure("least_light", track:min(gate.seen("fixtures", "light")), { at_least = 0.15 })
gate.measure("gaps", track:max(gate.seen("gaps", "share")), { at_most = 0.001 })
