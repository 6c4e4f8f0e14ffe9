-- The part of `gate` that measures pictures, and walks the actor past what there is to see.
local host, gate, actor = ...

local NOON = 12
local VEIL = 0.5 -- seconds for which the picture is dark after a teleport
local IN_THE_WAY = 1.5 -- metres
local SLOWEST_STEERING = 0.1 -- seconds a frame: with longer ones, the actor overshoots every turn

gate.picture, gate.patch, gate.without = host.picture, host.patch, host.without

function gate.is_indoors(position)
  return position.cell & 0xFFFF >= 0x100
end

-- A slow machine, or something that the server keeps in the way, is no fault of the client's.
local function walk(route, stop, track)
  local began = ley.now()
  if actor:walk_to(route[stop], 0.4) then
    return
  end
  local frame_time = track:between(began):mean("elapsed")
  if frame_time > SLOWEST_STEERING then
    gate.skip(("%.0f frames a second are too few to steer by; try a smaller --size"):format(1 / frame_time))
  end
  local obstacle = actor:find(function(object)
    return object.solid and object.body and object.distance < object.radius + IN_THE_WAY
  end)
  if obstacle then
    gate.skip(("%s is in the way to stop %d"):format(obstacle.name, stop))
  end
  error(("the actor could not reach stop %d"):format(stop), 0)
end

function gate.tour(title, route, at_each_stop)
  gate.place(actor, route[1])
  ley.wait(VEIL)
  local track
  gate.film(title, actor, function()
    track = gate.watch(actor, "fly") -- on stairs a body stands on the highest tread that it touches
    actor:camera({ hour = NOON })
    gate.each_frame(function()
      local sample = track[#track]
      sample.picture, sample.indoors = gate.picture(), gate.is_indoors(gate.camera())
    end)
    for stop = 2, #route do
      walk(route, stop, track)
      if at_each_stop then
        at_each_stop()
      end
    end
    gate.shot("the end")
  end)
  return track
end

function gate.seen(matter, quantity)
  return function(sample)
    return sample.picture[matter][quantity]
  end
end

-- Where one polygon's corner lies on another's edge, a lone pixel can fall between them.
local PINHOLES = 0.001
local DIMMEST_ROOM = 0.2 -- by the viewer's own light alone, grey stone is about 0.14

function gate.sealed(name, track)
  gate.measure(name .. "_sky_pixels", track:max(gate.seen("sky", "pixels")), { at_most = 0 })
  gate.measure(name .. "_land_pixels", track:max(gate.seen("land", "pixels")), { at_most = 0 })
  gate.measure(name .. "_gaps", track:max(gate.seen("gaps", "share")), { at_most = PINHOLES })
  gate.measure(name .. "_least_light", track:min(gate.seen("fixtures", "light")), { at_least = DIMMEST_ROOM })
end
