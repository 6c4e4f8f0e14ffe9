-- Finds flat ground, slopes and ledges in the loaded DATs. A site is a straight lane,
-- {from, to, heading, length}, with both ends on the surface and facing along it.
local host = ...

local sites = {}

-- Metres and degrees.
local SEARCH_RADIUS = 480
local SEARCH_SPACING = 12
local SAMPLE_SPACING = 2
local HALF_A_LANDBLOCK = 96
local CAMERA_ROOM = 5 -- kept free of trees and walls on every side of a lane
local FIXTURE_REACH = 30 -- how far into a landblock something in the next one may stick
local FLATTEST, GENTLEST, STEEPEST = 3, 12, 35
local RUN_UP, LANDING_ROOM = 5, 8
local LOWEST_LEDGE, HIGHEST_LEDGE = 1.6, 6 -- over a person's step down, and under a fall that hurts
local LEVEL = 0.15 -- the most that a level surface varies

local function lane(from, to)
  local east, north = ley.offset(from, to)
  return { from = from, to = to, heading = from.heading, length = math.sqrt(east ^ 2 + north ^ 2) }
end

-- Metres over the ground from a lane to a position.
function sites.gap(site, position)
  local east, north = ley.offset(site.from, position)
  local sin, cos = math.sin(math.rad(site.heading)), math.cos(math.rad(site.heading))
  local along = math.max(0, math.min(site.length, east * sin + north * cos))
  return math.sqrt((east - along * sin) ^ 2 + (north - along * cos) ^ 2)
end

local fixtures_by_block = {}

local function fixtures_at(position)
  local block = position.cell >> 16
  fixtures_by_block[block] = fixtures_by_block[block] or host.fixtures(position)
  return fixtures_by_block[block]
end

local function is_open(site)
  local middle, seen = ley.ahead(site.from, site.length / 2), {}
  for corner = 45, 315, 90 do
    local fixtures = fixtures_at(ley.ahead(middle, site.length + FIXTURE_REACH, corner))
    for _, fixture in ipairs(seen[fixtures] and {} or fixtures) do
      if sites.gap(site, fixture) < fixture.radius + CAMERA_ROOM then
        return false
      end
    end
    seen[fixtures] = true
  end
  return true
end

-- A lane over open, dry land. `suits(slope, rise)` judges each sample by how steep the land is
-- there, and how steeply the lane has just climbed.
local function land_lane(start, heading, length, suits)
  local last = host.land(ley.ahead(start, -SAMPLE_SPACING, heading))
  for along = 0, length + SAMPLE_SPACING, SAMPLE_SPACING do
    local here, slope = host.land(ley.ahead(start, along, heading))
    if not (last and here and suits(slope, math.deg(math.atan(here.z - last.z, SAMPLE_SPACING)))) then
      return nil
    end
    last = here
  end
  local to = host.land(ley.ahead(start, length, heading))
  local site = to and lane(host.land(ley.ahead(start, 0, heading)), to)
  return site and is_open(site) and site or nil
end

-- Tries points in widening rings until `try` gives a result.
local function spiral(centre, nearest, spacing, try)
  for radius = nearest, nearest + SEARCH_RADIUS, spacing do
    local points = math.max(1, math.ceil(2 * math.pi * radius / spacing))
    for point = 1, points do
      local result = try(ley.ahead(centre, radius, 360 * point / points))
      if result then
        return result
      end
    end
    ley.wait(0)
  end
end

-- Tries headings all the way round until `make` gives a lane that `accept` agrees to.
local function first_lane(accept, first, turn, make)
  for heading = first, first + 359, turn do
    local site = make(heading)
    if site and accept(site) then
      return site
    end
  end
end

local function find_on_land(centre, nearest, length, suits, accept)
  return spiral(centre, nearest, SEARCH_SPACING, function(start)
    return first_lane(accept, 0, 45, function(heading)
      return land_lane(start, heading, length, suits)
    end)
  end)
end

-- Each search returns the nearest site that `accept` agrees to, or nil.

function sites.flat(centre, nearest, length, accept)
  return find_on_land(centre, nearest, length, function(slope)
    return slope <= FLATTEST
  end, accept)
end

-- Flat, with its middle third holding the edge between two landblocks.
function sites.border(centre, length, accept)
  return sites.flat(centre, 0, length, function(site)
    local early, late = ley.ahead(site.from, length / 3), ley.ahead(site.from, length * 2 / 3)
    return early.cell >> 16 ~= late.cell >> 16 and accept(site)
  end)
end

-- Somewhere to stand, exactly that far off.
function sites.clearing(centre, metres)
  for heading = 0, 350, 10 do
    local site = land_lane(ley.ahead(centre, metres, heading), heading + 180, 0, function(slope)
      return slope <= GENTLEST
    end)
    if site then
      return site.from
    end
  end
end

function sites.slope(centre, length, accept)
  return find_on_land(centre, 0, length, function(slope, rise)
    return slope <= STEEPEST and rise >= GENTLEST
  end, accept)
end

-- The surface at a position, and how far that is above the land.
local function surface_at(position)
  local top = host.surface(position)
  return top, top and top.z - host.land(position).z
end

-- A level run-up from `start`, then a sheer drop to bare land. `edge` is its last point on top.
local function ledge_lane(start, heading)
  local from = surface_at(ley.ahead(start, 0, heading))
  local edge, to = from, nil
  for along = 0.5, RUN_UP + LANDING_ROOM, 0.5 do
    local top, height = surface_at(ley.ahead(from, along))
    if not top or math.abs(along <= RUN_UP and top.z - from.z or height) > LEVEL then
      return nil
    end
    edge, to = along <= RUN_UP and top or edge, top
  end
  local site = lane(from, to)
  site.edge = edge
  return site
end

local function ledge_on(fixture, accept)
  local reach = math.ceil(math.min(fixture.radius, FIXTURE_REACH))
  for forward = -reach, reach do
    for sideways = -reach, reach do
      local start = ley.ahead(ley.ahead(fixture, forward), sideways, fixture.heading + 90)
      local _, height = surface_at(start)
      local site = height and height >= LOWEST_LEDGE and height <= HIGHEST_LEDGE
        and first_lane(accept, fixture.heading, 90, function(heading)
          return ledge_lane(start, heading)
        end)
      if site then
        return site
      end
    end
    ley.wait(0)
  end
end

-- The land is too coarse to hold a low ledge, so this looks on what was built.
function sites.ledge(centre, accept)
  local seen = {}
  return spiral(centre, 0, HALF_A_LANDBLOCK, function(point)
    for _, fixture in ipairs(fixtures_at(point)) do
      if not seen[fixture] and not fixture.natural and fixture.radius > RUN_UP / 2 then
        seen[fixture] = true
        local site = ledge_on(fixture, accept)
        if site then
          return site
        end
      end
    end
  end)
end

return sites
