local gate, actor = ...

gate.about("A day goes by over open country. The light, the fog and the sky change together, with no jump.")

local STEP = 0.25 -- hours
local HEIGHT = 25 -- metres: from here the farthest land is a band, and all fog
local JUMP = 0.4 -- the most of the change from midnight to noon that one step may make

local vista = gate.world.vista or gate.skip("the world names no vista")
local hours = { dawn = vista.dawn or 6, noon = 12, dusk = vista.dusk or 18, midnight = 0 }
gate.place(actor, vista)
local eye = { cell = vista.cell, x = vista.x, y = vista.y, z = vista.z + HEIGHT }

local function picture_at(hour)
  actor:camera({ position = eye, yaw = vista.heading, pitch = -12, hour = hour })
  ley.wait(0)
  return gate.picture()
end

local at, day = {}, {}
gate.film("Four times of day", actor, function()
  for _, time in ipairs({ "dawn", "noon", "dusk", "midnight" }) do
    at[time] = picture_at(hours[time])
    gate.shot(time)
  end
end)
gate.film("From midnight to midnight", actor, function()
  for hour = 0, 24 - STEP, STEP do
    day[#day + 1] = picture_at(hour)
  end
end)

local function apart(a, b)
  return math.max(math.abs(a.red - b.red), math.abs(a.green - b.green), math.abs(a.blue - b.blue))
end

local function warmth(patch)
  return (patch.red - patch.blue) / patch.light
end

-- Dawn and dusk lie between noon and midnight in brightness.
for _, part in ipairs({ { "light", "land" }, { "fog", "far_land" }, { "sky", "sky" } }) do
  local name, matter = table.unpack(part)
  local noon, midnight = at.noon[matter], at.midnight[matter]
  assert(noon.pixels > 0, "the picture has no " .. matter)
  gate.measure(name .. "_at_noon", noon.light, { at_least = 0.2 })
  gate.measure(name .. "_at_midnight", midnight.light, { at_least = 0.03, at_most = 0.7 * noon.light })
  for _, twilight in ipairs({ "dawn", "dusk" }) do
    local patch = at[twilight][matter]
    gate.measure(name .. "_at_" .. twilight, patch.light, { at_least = midnight.light, at_most = noon.light })
  end
  local jump = 0
  for step = 2, #day do
    jump = math.max(jump, apart(day[step][matter], day[step - 1][matter]))
  end
  gate.measure(name .. "_largest_jump", jump / math.max(apart(noon, midnight), 1 / 255), { at_most = JUMP })
end

-- Rain turns the sky and the fog grey, but a low sun still reddens what it falls on.
for _, twilight in ipairs({ "dawn", "dusk" }) do
  local reddening = warmth(at[twilight].land) - warmth(at.noon.land)
  gate.measure("reddening_at_" .. twilight, reddening, { at_least = 0.02 })
end

local seam = 0
for _, picture in ipairs(day) do
  seam = math.max(seam, apart(picture.far_land, picture.low_sky))
end
gate.measure("horizon_seam", seam, { at_most = 0.05 })
