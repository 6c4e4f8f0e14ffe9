local gate, actor = ...

gate.about("A player takes a portal, fights, loots, wields what it found, and takes the portal home.")

local MELEE = 0x100000
local route = gate.world.dungeon or gate.skip("the world names no dungeon")
local prize = gate.world.classes.loot or gate.skip("the world names no 'loot' class")
local weapon = actor:item(function(item)
  return item.locations == MELEE and item.class ~= prize
end) or gate.skip("the actor has no melee weapon")

local function take_portal()
  local arrivals = actor:status().arrivals
  actor:use(assert(ley.wait(5, function()
    return actor:find({ portal = true })
  end), "there is no portal"))
  assert(ley.wait(10, function()
    return actor:status().arrivals > arrivals
  end), "the portal led nowhere")
end

local function brandish(name, item)
  assert(item.location or actor:wield(item), "the actor could not wield its " .. item.name)
  gate.film("The " .. item.name, actor, function()
    actor:camera({ yaw = -120, distance = 2.5 })
    ley.wait(0.5)
    gate.measure(name .. "_pixels", gate.patch(item.guid).pixels, { at_least = 10 })
    gate.shot(name)
  end)
end

gate.place(actor, route[1])
take_portal()
gate.place(actor, route[#route])
brandish("weapon", weapon)

local foe, purse = gate.spawn("medium"), actor:money()
actor:admin("attackable on")
assert(actor:set_combat(true) == "melee", "the actor took no stance")
local kills = actor:fight().kills
gate.film("The fight", actor, function()
  actor:camera({ yaw = -70, distance = 4 })
  for _ = 1, 30 do
    if actor:fight().kills == kills then
      actor:attack(foe, "medium", 1)
    end
  end
end)
gate.measure("kills", actor:fight().kills - kills, { at_least = 1 })
actor:admin("attackable off")
actor:set_combat(false)

local corpse = assert(ley.wait(10, function()
  return actor:find({ corpse = true })
end), "the creature left no corpse")
actor:use(corpse)
assert(ley.wait(5, function()
  return actor:container()
end) and actor:take_all(), "the corpse could not be looted")
gate.measure("coins", actor:money() - purse, { at_least = 1 })
brandish("loot", assert(actor:item({ class = prize }), "the corpse lacked its loot"))
assert(actor:unwield(actor:item({ location = MELEE })))

gate.place(actor, route[2])
take_portal()
gate.measure("from_home", ley.distance(actor:position(), route[1]), { at_most = 10 })
