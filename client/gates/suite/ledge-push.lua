local gate, actor, observer = ...

gate.about("A creature leaves a ledge to reach a player below, and ends where the server has it.")

local ledge = gate.ledge()
local below = ley.ahead(ledge.to, 0, ledge.heading + 180)
gate.place(observer, gate.beside(ledge, 8))
gate.place(actor, below)
local creature = gate.spawn("medium")
gate.place(actor, ledge.from)
gate.summon(creature)
gate.provoke(below)
gate.meet(observer, actor, creature)

gate.film("Over the edge", observer, function()
  -- ACE sends no velocity with a fall, so its first position on the ground may find the body in the air.
  local prey, track = gate.watch(actor), gate.watch(creature, "fly", "pop")
  observer:camera({ subject = creature.guid, yaw = -110, distance = 8 })
  local pictured = false
  gate.each_frame(function()
    if not pictured and track:gain("z") < -0.5 then
      pictured = true
      gate.shot("falling")
    end
  end)
  gate.catch("below", track, prey)
  gate.watch(creature, "correction")
  ley.wait(0.3)

  gate.measure("drop", -track:gain("z"), { at_least = 1.5 })
  gate.measure("rebound", track:rebound(), { at_most = 0.1 })
  gate.measure("landings", track:gain("landings"), { at_most = 1 })
  gate.measure("largest_snap", track:max("snap"))
end)
