local gate, actor = ...

gate.about("A shut door stops a player and an open one does not. Then stairs, a portal and a dungeon.")

local SIGHT = 8 -- metres from the first stop of a route to its door or portal
local SWING = 5 -- seconds for a door to open or shut
local STEP_UP = 0.6 -- metres. On stairs a body stands on the highest tread that it touches
local EYES = 1.7 -- metres above the feet
local LENS = 0.2 -- metres from the camera to the corners of its near plane
local PORTAL_LIMIT = 30 -- seconds

local house = gate.world.house or gate.skip("the world names no house")
local dungeon = gate.world.dungeon or gate.skip("the world names no dungeon")

local function shifted(position, east, north, up)
  return { cell = position.cell, x = position.x + east, y = position.y + north, z = position.z + up }
end

-- Stands the actor at the start of a route, facing the nearest thing of a kind.
local function approach(route, kind)
  gate.place(actor, route[1])
  local thing = ley.wait(3, function()
    return actor:find(function(object)
      return object[kind] and object.distance <= SIGHT
    end)
  end) or gate.skip(("there is no %s within %d m of where the world says"):format(kind, SIGHT))
  assert(actor:face(thing.body), "the actor could not turn")
  return thing
end

local function set_door(door, open)
  local function is_set()
    return actor:object(door).solid ~= open
  end
  return is_set() or actor:use(door) and ley.wait(SWING, is_set)
end

local function check_camera(track)
  gate.each_frame(function()
    local camera, drawn = gate.camera(), track[#track].drawn
    if not drawn or actor:status().phase == "arriving" then
      return nil
    elseif gate.is_walled_off(shifted(drawn, 0, 0, EYES), camera) then
      return "there is a wall between the camera and the actor"
    end
    for _, way in ipairs({ { LENS, 0, 0 }, { 0, LENS, 0 }, { 0, 0, LENS } }) do
      local x, y, z = table.unpack(way)
      if gate.is_walled_off(shifted(camera, -x, -y, -z), shifted(camera, x, y, z)) then
        return "the camera is in a wall"
      end
    end
  end)
end

-- Swings the camera at every wall, and at the ceiling and the floor.
local function look_around()
  for yaw = 0, 345, 15 do
    actor:camera({ yaw = yaw, pitch = -35 * math.cos(math.rad(2 * yaw)) })
    ley.wait(0)
  end
end

local function follow(name, route, first, track)
  local began = ley.now()
  for index = first, #route do
    local reached = actor:walk_to(route[index], 0.4)
    assert(reached, ("the actor could not reach stop %d of the %s"):format(index, name))
  end
  gate.rest(name, track)
  local walk, rooms, count = track:between(began), {}, 0
  for _, sample in ipairs(walk) do
    count = count + (gate.is_indoors(sample.drawn) and not rooms[sample.drawn.cell] and 1 or 0)
    rooms[sample.drawn.cell] = true
  end
  gate.measure(name .. "_rooms", count, { at_least = 2 })
  gate.measure(name .. "_climb", walk:gain("z"))
  gate.measure(name .. "_height_error", math.abs(walk[#walk].z - route[#route].z), { at_most = 0.2 })
  gate.measure(name .. "_highest", walk:max("height"), { at_most = STEP_UP })
  gate.measure(name .. "_landings", walk:gain("landings"), { at_most = 0 })
end

local door = approach(house, "door")
if not set_door(door, false) then
  gate.skip("the door would not shut")
end
approach(house, "door")

gate.film("The house", actor, function()
  local track = gate.watch(actor, "strain")
  check_camera(track)
  actor:hold(ley.distance(house[1], door.body) / 4 + 0.3, "forward") -- the slowest run is 4 m/s
  gate.shot("against the shut door")
  local short = ley.distance(house[1], door.body) - ley.distance(house[1], actor:position())
  gate.measure("short_of_the_door", short, { at_least = 0.2, at_most = 1 })

  assert(set_door(door, true), "the door would not open")
  assert(actor:object(door).motion == ley.motion.on, "the door is not shown opening")
  ley.wait(0.5)
  gate.shot("open")
  gate.watch(actor, "fly")
  actor:press("walk")
  follow("house", house, 2, track)
  actor:stop()
  look_around()
end)

local portal = approach(dungeon, "portal")
gate.film("The dungeon", actor, function()
  local track = gate.watch(actor, "pop", "vanish")
  check_camera(track)
  local arrivals = actor:status().arrivals
  actor:use(portal)
  assert(ley.wait(PORTAL_LIMIT, function()
    return actor:status().arrivals > arrivals and track[#track].drawn
  end), "the portal took the actor nowhere")
  gate.measure("arrival_error", ley.distance(actor:position(), dungeon[2]), { at_most = 1 })
  gate.watch(actor)
  ley.wait(0.5) -- for the picture to fade in
  gate.shot("arrived")
  follow("dungeon", dungeon, 3, track)
  look_around()
end)
