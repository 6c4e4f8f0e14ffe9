-- The `gate` table of docs/gates.md, made afresh for each gate. It writes into `result`.
local host, stage, spawns, result = ...
local actor, sites, Track = stage.actor, stage.sites, stage.Track

local gate = { world = stage.world }

local SHOT_INTERVAL = 1 -- seconds
local ARRIVAL_LIMIT = 5 -- seconds to come to rest after a teleport
local WAKING_LIMIT = 10 -- seconds: two of ACE's heartbeats
local NEWS_DELAY = 0.5 -- seconds for the server to tell of what is nearby
local ELBOW_ROOM = 2 -- metres kept between a lane and anything that would get in the way

function gate.about(text)
  result.about = text
end

function gate.skip(reason)
  error({ skipped = reason })
end

function gate.measure(name, value, limits)
  if type(name) ~= "string" or type(value) ~= "number" or value ~= value then
    error(("there is nothing to measure for %s"):format(name), 0)
  end
  local least, most = (limits or {}).at_least, (limits or {}).at_most
  local fault = least and value < least and ("%s is %.3g, under %.3g"):format(name, value, least)
    or most and value > most and ("%s is %.3g, over %.3g"):format(name, value, most)
  table.insert(result.measures, { name = name, value = value, least = least, most = most, fault = fault })
end

-- Staging -----------------------------------------------------------------------------------------

-- ACE stops the physics of a landblock that has been empty for a minute, and starts it again only at
-- a newcomer's next heartbeat. Until then it neither echoes a player's reports nor moves anything.
local function is_followed(character)
  local before, deadline = character:object().updates, ley.now() + WAKING_LIMIT
  local function echoed()
    return character:object().updates > before
  end
  repeat
    character:stop() -- which is reported
  until ley.wait(NEWS_DELAY, echoed) or ley.now() > deadline
  return echoed()
end

function gate.place(character, position)
  local arrived = character:teleport(position)
    and ley.wait(ARRIVAL_LIMIT, function()
      return character:object().grounded
    end)
  if not arrived then
    error(("%s did not come to stand in cell %08X"):format(character.name, position.cell), 0)
  elseif not is_followed(character) then
    error(("the server does not answer %s's moves in cell %08X"):format(character.name, position.cell), 0)
  end
end

local function is_unobstructed(site)
  return not actor:find(function(object)
    return (object.portal or object.solid and not object.player)
      and object.body
      and sites.gap(site, object.body) < object.radius + ELBOW_ROOM
  end)
end

-- The DATs do not say what the server keeps on a site, so the actor goes to look.
local function visit(site)
  if not is_unobstructed(site) then
    return false
  end
  gate.place(actor, site.from)
  ley.wait(NEWS_DELAY)
  return is_unobstructed(site)
end

function gate.flat(length, beyond)
  return sites.flat(gate.world.start, beyond or 0, length, visit)
    or gate.skip(("there is no %g m of open, flat ground near the start"):format(length))
end

function gate.slope(length)
  return sites.slope(gate.world.start, length, visit)
    or gate.skip(("there is no %g m of open slope near the start"):format(length))
end

function gate.border(length)
  return sites.border(gate.world.start, length, visit)
    or gate.skip(("there is no %g m of open, flat ground across a landblock's edge"):format(length))
end

function gate.ledge()
  return sites.ledge(gate.world.start, visit) or gate.skip("there is no ledge near the start")
end

function gate.beside(site, metres)
  local spot = ley.ahead(ley.ahead(site.from, site.length / 2), metres, site.heading + 90)
  spot.heading = ley.bearing(spot, site.from)
  return host.land(spot) or gate.skip("there is no dry land beside the site")
end

function gate.afar(site, metres)
  local middle = ley.ahead(site.from, site.length / 2)
  return sites.clearing(middle, metres) or gate.skip(("there is no open ground %g m away"):format(metres))
end

function gate.spawn(kind)
  local class = gate.world.classes[kind] or gate.skip(("the world names no '%s' class"):format(kind))
  return spawns.create(class) or gate.skip(("the server created nothing of class %d"):format(class))
end

function gate.delete(spawn)
  assert(spawns.delete(spawn), "the server would not delete " .. spawn.name)
end

-- Filming -----------------------------------------------------------------------------------------

local film -- the one that is rolling

local function rolling()
  return film or error("this only works within gate.film", 0)
end

function gate.shot(label)
  local shots = rolling().shots
  local shot = { file = ("%s-%04d.png"):format(result.name, result.frames), frame = result.frames }
  if #shots > 0 and shots[#shots].file == shot.file then
    shot = shots[#shots]
  else
    ley.picture(shot.file)
    table.insert(shots, shot)
    table.insert(result.shots, shot)
  end
  shot.label, shot.time, film.shot_at = label or shot.label, ley.now(), ley.now()
end

function gate.watch(subject, ...)
  host.watch(subject.guid, ...)
  for _, track in ipairs(rolling().tracks) do
    if track.guid == subject.guid then
      return track
    end
  end
  table.insert(film.tracks, Track.new({ guid = subject.guid, name = subject.name }))
  return film.tracks[#film.tracks]
end

local function record(track, sample)
  local object, last = film.eyes:object(track.guid) or {}, track[#track]
  sample.frame, sample.time = result.frames, ley.now()
  sample.z = sample.drawn and sample.drawn.z
  sample.elapsed = last and sample.time - last.time or 0
  sample.body, sample.server, sample.grounded = object.body, object.server, object.grounded
  sample.motion, sample.updates = object.motion, object.updates
  sample.updated = last ~= nil and sample.updates ~= last.updates
  sample.snaps, sample.landings, sample.snapped = object.snaps, object.landings, object.snapped
  sample.snap = last and last.snapped and sample.snapped and sample.snapped - last.snapped
  table.insert(track, sample)
end

function gate.each_frame(check)
  table.insert(rolling().checks, check)
end

gate.camera, gate.is_walled_off, gate.land = host.camera, host.is_walled_off, host.land

gate.key = host.key

function gate.shown()
  return host.shown() == actor.guid and actor or stage.observer
end

local function check_frame()
  result.frames = result.frames + 1
  local sightings, fault = host.check()
  for _, track in ipairs(film.tracks) do
    record(track, sightings[track.guid])
  end
  for _, check in ipairs(film.checks) do
    fault = fault or check()
  end
  if fault then
    error(("frame %d: %s"):format(result.frames, fault), 0)
  elseif ley.now() >= film.shot_at + SHOT_INTERVAL then
    gate.shot()
  end
end

function gate.film(title, eyes, action)
  if film then
    error("one film cannot hold another", 0)
  end
  film = { title = title, eyes = eyes, began = ley.now(), shot_at = -math.huge, shots = {}, tracks = {} }
  film.checks = {}
  table.insert(result.films, film)
  eyes:camera()
  local over = false
  -- The checks come first in each frame, so they see it as it was drawn.
  local ok, failure = pcall(ley.together, function()
    repeat
      ley.wait(0)
      check_frame()
    until over
  end, function()
    action()
    over = true
  end)
  if not ok then
    gate.shot("failed here")
  end
  film = nil
  host.cut()
  if not ok then
    error(failure, 0)
  end
end

-- What most gates measure -------------------------------------------------------------------------

local START_UP = 0.6 -- seconds for a run to reach its pace, on the observer's screen too
local HITCH = 0.1 -- seconds: the shortest pause in a run that the eye catches
local STOPPING = 1.5 -- seconds: the server may hold a position back for one
local AT_REST = 0.1 -- metres: two screens that agree this well look the same

-- The actor runs to a position, and `track` must show one steady run.
function gate.run(name, track, target)
  local began = ley.now()
  assert(actor:walk_to(target), "the actor could not reach the end of its run")
  local run = track:between(began + START_UP)
  local pace, frame_time = run:mean("speed"), run:mean("elapsed") or math.huge
  if frame_time > HITCH then
    gate.skip(("%.0f frames a second cannot show a pause; try a smaller --size"):format(1 / frame_time))
  end
  gate.measure(name .. "_speed", pace, { at_least = 3 }) -- the slowest run is 4 m/s
  gate.measure(name .. "_longest_pause", run:longest(function(sample)
    return (sample.speed or 0) < pace / 3
  end), { at_most = HITCH })
  gate.measure(name .. "_longest_without_stride", run:longest(function(sample)
    return sample.motion ~= ley.motion.run
  end), { at_most = HITCH })
  gate.measure(name .. "_server_updates", run:count(function(sample)
    return sample.updated
  end), { at_least = 1 })
end

-- The actor has stopped, and `track` must come to rest where the actor itself stands.
function gate.rest(name, track)
  local function miss()
    local drawn = track[#track].drawn
    return drawn and ley.distance(drawn, actor:position())
  end
  ley.wait(STOPPING, function()
    local last = track[#track]
    return last.motion == ley.motion.ready and last.speed == 0 and miss() <= AT_REST
  end)
  gate.measure(name .. "_resting_error", miss(), { at_most = AT_REST })
  assert(track[#track].motion == ley.motion.ready, "the actor is not shown standing after it stopped")
end

host.library("creatures.lua")(host, gate, actor)
host.library("sights.lua")(host, gate, actor)

return gate
