local gate, actor = ...

gate.about(
  "Three people show their clothes, dyes and weapons. Each is drawn again without one, to see what it adds."
)

local APART = 25 -- degrees between them, as the actor sees it
local FRONT, BACK = 180, 0

local lane = gate.flat(10, 60)
local people = {}
for index, kind in ipairs({ "robed", "armed", "enchanted" }) do
  gate.place(actor, ley.ahead(lane.from, 0, lane.heading + (index - 2) * APART)) -- ACE hears of a turn late
  people[kind] = gate.spawn(kind)
end

local function look_at(person, yaw, label)
  actor:camera({ subject = person.guid, yaw = yaw, pitch = -14, distance = 1.9 * person.height, hour = 12 })
  ley.wait(0.1)
  gate.shot(label)
end

local function held_by(person, kind)
  local class = gate.world.classes[kind] or gate.skip(("the world names no '%s' class"):format(kind))
  return actor:find({ holder = person.guid, class = class })
    or gate.skip(("%s holds no %s"):format(person.name, kind))
end

-- How much of a person's picture is owed to one ingredient of its looks.
local function owed(name, person, ingredient, least)
  local own = gate.patch(person.guid).pixels
  local changed = gate.without(ingredient, person.guid).pixels
  gate.measure(name .. "_" .. ingredient, changed / own, { at_least = least })
end

-- `side` is 1 if the item belongs on the right of the picture, and -1 on the left.
local function in_hand(name, person, item, side)
  local body, held = gate.patch(person.guid), gate.patch(item.guid)
  gate.measure(name .. "_pixels", held.pixels, { at_least = 1 })
  gate.measure(name .. "_aside", side * (held.x - body.x), { at_least = 0.01, at_most = 0.15 })
  gate.measure(name .. "_above", body.y - held.y, { at_least = -0.2, at_most = 0.2 })
end

gate.film("On parade", actor, function()
  local robed, armed, enchanted = people.robed, people.armed, people.enchanted
  for _, person in ipairs({ robed, armed, enchanted }) do
    gate.watch(person, "correction")
  end

  look_at(robed, FRONT, "a robe")
  owed("robe", robed, "dyes", 0.3)
  owed("robe", robed, "part_swaps", 0.1)
  owed("robe", robed, "texture_swaps", 0.1)

  local sword, shield = held_by(armed, "sword"), held_by(armed, "shield")
  look_at(armed, FRONT, "armour")
  owed("armour", armed, "dyes", 0.1)
  owed("armour", armed, "part_swaps", 0.1)
  in_hand("sword_from_the_front", armed, sword, -1)
  in_hand("shield_from_the_front", armed, shield, 1)
  look_at(armed, BACK, "from behind")
  in_hand("sword_from_behind", armed, sword, 1)
  in_hand("shield_from_behind", armed, shield, -1)

  -- A translucent thing differs from nothing at all, and also from a solid one.
  local blade = held_by(enchanted, "blade")
  look_at(enchanted, FRONT - 50, "a translucent blade")
  local shown, withheld = gate.without("itself", blade.guid), gate.without("translucency", blade.guid)
  gate.measure("blade_pixels", shown.pixels, { at_least = 1 })
  local opacity = shown.change / (shown.change + withheld.change)
  gate.measure("blade_opacity", opacity, { at_least = 0.1, at_most = 0.9 })
end)
