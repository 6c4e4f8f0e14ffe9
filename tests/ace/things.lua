-- Run by hand, as the administrator `things` (password `things`), against a fresh ACE of the demo world.
local me = ley.me
local COINS, PACK, TAPER = 273, 166, 20631
local MELEE, OFF_HAND, MISSILE, AMMO, HELD = 0x100000, 0x200000, 0x400000, 0x800000, 0x1000000

local function check(passed, what)
  local lines = me:chat(math.max(me:status().heard - 1, 0))
  assert(passed, what .. "; last heard: " .. (lines[1] and lines[1].text or "nothing"))
  print("ok", what)
  return passed
end

local function go(cell, x, y, z)
  assert(me:teleport({ cell = cell, x = x, y = y, z = z, heading = 0 }))
  ley.wait(1)
end

local function near(filter)
  return assert(ley.wait(15, function()
    return me:find(filter)
  end))
end

local function count(class)
  local total = 0
  for _, item in ipairs(me:inventory({ class = class })) do
    total = total + item.stack
  end
  return total
end

local function conjure(class_name, amount)
  local had = {}
  for _, item in ipairs(me:inventory()) do
    had[item.guid] = true
  end
  me:admin(("ci %s %d"):format(class_name, amount or 1))
  return assert(ley.wait(5, function()
    return me:item(function(item)
      return not had[item.guid]
    end)
  end))
end

local function now(item)
  return me:object(item) or {}
end

local function line(label)
  for _, found in ipairs(me:appraisal().lines) do
    if found.label == label then
      return found.value
    end
  end
end

local function wielding()
  local sword, shield, bow, wand = conjure("sword"), conjure("shield"), conjure("bow"), conjure("emberwand")
  local arrows, dagger = conjure("arrow", 40), conjure("irondagger")
  check(me:wield(sword) and me:wield(shield) and now(sword).location == MELEE, "sword and shield")
  check(me:wield(bow) and now(bow).location == MISSILE, "a bow")
  check(not now(sword).wielder and not now(shield).wielder, "for which both came off")
  check(me:wield(arrows, 0, 15) and me:item({ location = AMMO }).stack == 15, "part of a stack")
  check(me:wield(arrows) and me:item({ location = AMMO }).stack == 40, "and the rest joins it")
  check(me:wield(dagger, OFF_HAND) and not now(bow).wielder, "a dagger in the left hand")
  check(me:wield(wand) and now(wand).location == HELD and not now(dagger).wielder, "a wand")
  check(me:unwield(wand) and now(wand).container == me.guid, "put away")
  local left, right = conjure("ring"), conjure("ring")
  check(me:wield(left) and me:wield(right) and now(left).location ~= now(right).location, "two rings")
  check(me:wield(conjure("tunic")) and me:wield(conjure("robe")), "clothes over clothes")
  check(not me:wield(conjure("apple")), "but no apple")
end

local function packing()
  local pack, coins, money = me:item({ class = PACK }), me:item({ class = COINS }), me:money()
  check(me:split(coins, 300) and #me:inventory({ class = COINS }) == 2, "split")
  local part = me:item({ class = COINS, stack = 300 })
  check(me:put(part, pack) and now(part).container == pack.guid, "into a side pack")
  check(me:merge(part, coins, 100) and now(part).stack == 200 and me:money() == money, "merge")
  local first = me:contents().items[1]
  check(me:put(first, me, 3) and me:contents().items[4].guid == first.guid, "reorder")
  check(me:put(me:contents().items[2], me, 99), "to the end")
  check(me:drop(part, 50) and me:money() == money - 50, "drop some")
  check(me:take(me:find({ class = COINS, owned = false })) and me:money() == money, "pick them up")
  check(me:drop(pack) and me:money() == money - 150, "drop the pack")
  check(me:take(pack) and me:money() == money, "and have it back, with what it held")
  check(not me:take(me:find({ door = true })), "no door can be taken")
end

local function shopping()
  go(0xA9B30024, 104.5, 85, 92)
  check(me:use(near("Outfitter")) and ley.wait(5, function()
    return me:vendor()
  end), "a vendor opens")
  for _, order in ipairs({ { "Bread", 3 }, { "Arrow", 1 }, { "Arrow", 1007 }, { "Sword", 2 } }) do
    local ware, money = me:ware(order[1]), me:money()
    local price, held = me:price(ware, order[2]), count(ware.class)
    check(me:buy({ { ware, order[2] } }) and count(ware.class) == held + order[2], "buy " .. ware.name)
    check(money - me:money() == price, "for " .. price)
  end
  local sword, bread, money = me:item("Sword"), me:item("Bread"), me:money()
  local price = me:price(sword) + me:price(bread)
  check(me:sell({ sword, bread }) and me:money() == money + price, "sell for " .. price)
  check(not me:object(sword) and me:buy({ sword }) and now(sword).owned, "buy it back")
  check(not me:buy({ { me:ware("Sword"), 9999 } }), "not without the money")
  me:want_component(TAPER, count(TAPER) + 12)
  me:type("/fillcomps")
  ley.wait(0.5)
  check(me:ware({ class = TAPER }).listed == 12 and me:buy({}), "/fillcomps")
  check(me:examine(me:ware("Sword")) and line("Damage"), "examine a ware")
  me:walk_to(ley.ahead(me:position(), 6, 90))
  check(not me:vendor(), "it closes on walking off")
end

local function looting()
  go(0xA9B30101, 109, 101, 92.1)
  local chest = near("Chest")
  check(me:use(chest) and ley.wait(5, function()
    return me:container()
  end), "a chest opens")
  local apple = conjure("apple")
  check(#me:contents(chest).items > 0 and me:put(apple, chest) and not now(apple).owned, "put in")
  check(me:take_all() and #me:contents(chest).items == 0, "take all")
  local dagger = conjure("irondagger")
  assert(me:put(dagger, chest))
  me:walk_to(ley.ahead(me:position(), 4, 90))
  check(not me:container() and not me:object(dagger), "closed, and forgotten, on walking off")
  go(0xA9B3001C, 89, 95, 92)
  local door = near("Stout Door")
  check(me:examine(door) and line("Lock") == "Locked", "a locked door")
  check(me:use_on(conjure("key"), door) and me:examine(door) and line("Lock") ~= "Locked", "a key")
  go(0xA9B30024, 102, 89, 92)
  me:admin("create brigand")
  local brigand = near("Brigand")
  check(me:examine(brigand) and line("Health"), "examine a creature")
  me:select(brigand)
  ley.wait(0.5)
  me:admin("smite")
  local corpse = near({ corpse = true })
  check(me:use(corpse) and me:container() and me:take_all() and me:close_container(), "a corpse")
end

local function reading()
  check(me:use(conjure("book")) and #me:book().pages == 3 and me:book().pages[3].text, "a book")
  check(me:use(conjure("journal")) and me:add_page() and me:add_page(), "two pages")
  local last = #me:book().pages
  check(me:write_page(last - 1, "100% <b>%s</b>\nagain"), "written")
  check(me:delete_page(last - 2) and me:book().pages[last - 1].text == "100% <b>%s</b>\nagain", "torn out")
  local sword = me:item("Sword")
  check(me:inscribe(sword, "Mine") and me:appraisal().inscription == "Mine", "an inscription")
  check(me:examine(me) and line("Strength"), "examine a player")
end

local function crafting()
  local dagger = conjure("irondagger")
  check(me:salvage({ dagger }) and not me:object(dagger) and me:salvaged()[1].material == "Iron", "salvage")
  check(me:use_on(conjure("flour"), conjure("apple")), "a recipe")
  local wand = conjure("emberwand")
  check(me:check_mana(wand), "an item's mana")
  go(0xA9B30023, 106.5, 69, 92)
  local token = conjure("token")
  check(me:give(token, near("Collector")) and not me:object(token), "give")
  ley.wait(3)
end

local function travelling()
  go(0xA9B30024, 104.5, 90, 92)
  local from = me:position()
  check(me:use(near({ lifestone = true })) and ley.distance(from, me:position()) > 1, "walk to a lifestone")
  go(0xA9B40013, 58, 62, 94)
  check(me:use(near({ portal = true })) and ley.wait(15, function()
    return me:position().cell >> 16 == 0x0120 and me:status().phase == "playing"
  end), "a portal")
end

-- What is worn has no order.
local function snapshot()
  local lines, worn = { me:money() }, {}
  for _, item in ipairs(me:inventory()) do
    local text = ("%08X %s %d %s %s"):format(item.guid, item.name, item.stack, item.container, item.location)
    table.insert(item.wielder and worn or lines, text)
  end
  table.sort(worn)
  return table.concat(lines, "\n") .. "\n" .. table.concat(worn, "\n"), #lines - 1 + #worn
end

wielding()
packing()
shopping()
looting()
reading()
crafting()
travelling()
local before, things = snapshot()
assert(me:log_out())
ley.wait(3)
me = ley.login({ account = "things", password = "things" })
local after = snapshot()
assert(after == before, "a fresh login differs:\n" .. before .. "\n--\n" .. after)
print("ok", things .. " things and " .. me:money() .. " pyreals are as a fresh login gives them")
