local gate, actor, observer = ...

gate.about("The key that switches characters is pressed while one of them is running by key, and then again.")

local lane = gate.flat(20)
local aside = gate.beside(lane, 4)
gate.place(observer, aside)
gate.meet(observer, actor:object())

local function switch_to(character)
  gate.key("next_character", true)
  gate.key("next_character", false)
  local began = ley.now()
  local switched = ley.wait(1, function()
    return gate.shown() == character
  end)
  assert(switched, "the key did not switch to " .. character.name)
  return ley.now() - began
end

local function is_running(character)
  return character:object().motion == ley.motion.run
end

gate.film("Before", actor, function()
  gate.watch(actor)
  gate.key("forward", true)
  ley.wait(1)
  assert(is_running(actor), "the key did not move the character being shown")
  assert(not is_running(observer), "the key moved the character not being shown")
end)

gate.measure("switch_time", switch_to(observer), { at_most = 0.25 })
gate.film("After the switch", gate.shown(), function()
  local track = gate.watch(actor)
  local own = gate.watch(observer)
  ley.wait(0.5)
  assert(not is_running(actor), "the key stayed held for the character that was left")
  gate.rest("left_behind", track)
  gate.measure("drift", ley.distance(observer:position(), aside), { at_most = 0.1 })
  gate.measure("camera_distance", ley.distance(gate.camera(), observer:position()), { at_most = 7 })
  gate.key("forward", false)

  -- Undrawn, the actor still plays.
  gate.run("undrawn", track, lane.to)
  gate.measure("own_pixels", own:min("pixels"), { at_least = 1 })
end)

switch_to(actor)
gate.film("And back", gate.shown(), function()
  local track = gate.watch(actor)
  ley.wait(0.3)
  gate.measure("return_distance", ley.distance(gate.camera(), actor:position()), { at_most = 7 })
  gate.measure("return_pixels", track:min("pixels"), { at_least = 1 })
end)
