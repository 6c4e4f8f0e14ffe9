-- Run by hand as an administrator, with a new character, against an ACE of the demo world.
local me = ley.me
local COINS, PACK, BREAD, APPLE, FLOUR, TOKEN = 273, 166, 259, 90032, 90045, 33613
local SWORD, DAGGER, SHIELD, BOW, ARROW, WAND, RING = 90018, 90041, 90020, 90004, 90005, 90040, 90038
local TUNIC, ROBE, KEY, BOOK, JOURNAL, TAPER = 90001, 90014, 90034, 90035, 90036, 20631
local BRIGAND = 90011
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

local function conjure(class, amount)
  local before = count(class)
  me:admin(("ci %d %d"):format(class, amount or 1))
  assert(ley.wait(5, function()
    return count(class) > before
  end))
  return me:item({ class = class, container = me.guid })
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
  local sword, shield, bow, wand = conjure(SWORD), conjure(SHIELD), conjure(BOW), conjure(WAND)
  local arrows, dagger = conjure(ARROW, 40), conjure(DAGGER)
  check(me:wield(sword) and me:wield(shield) and now(sword).location == MELEE, "sword and shield")
  check(me:wield(bow) and now(bow).location == MISSILE, "a bow")
  check(not now(sword).wielder and not now(shield).wielder, "for which both came off")
  check(me:wield(arrows, 0, 15) and me:item({ location = AMMO }).stack == 15, "part of a stack")
  check(me:wield(arrows) and me:item({ location = AMMO }).stack == 40, "and the rest joins it")
  check(me:wield(dagger, OFF_HAND) and not now(bow).wielder, "a dagger in the left hand")
  check(me:wield(wand) and now(wand).location == HELD and not now(dagger).wielder, "a wand")
  check(me:unwield(wand) and now(wand).container == me.guid, "put away")
  local left, right = conjure(RING), conjure(RING)
  check(me:wield(left) and me:wield(right) and now(left).location ~= now(right).location, "two rings")
  check(me:wield(conjure(TUNIC)) and me:wield(conjure(ROBE)), "clothes over clothes")
  check(not me:wield(conjure(APPLE)), "but no apple")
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
  for _, order in ipairs({ { BREAD, 3 }, { ARROW, 1 }, { ARROW, 1007 }, { SWORD, 2 }, { TAPER, 33 } }) do
    local ware, money, held = me:ware({ class = order[1] }), me:money(), count(order[1])
    local price = me:price(ware, order[2])
    check(me:buy({ { ware, order[2] } }) and count(order[1]) == held + order[2], "buy " .. ware.name)
    check(money - me:money() == price, "for " .. price)
  end
  local sword, bread, money = me:item({ class = SWORD }), me:item({ class = BREAD }), me:money()
  local price = me:price(sword) + me:price(bread)
  check(me:sell({ sword, bread }) and me:money() == money + price, "sell for " .. price)
  check(not me:object(sword) and me:buy({ sword }) and now(sword).owned, "buy it back")
  check(not me:buy({ { me:ware({ class = SWORD }), 9999 } }), "not without the money")
  me:want_component(TAPER, count(TAPER) + 12)
  me:type("/fillcomps")
  ley.wait(0.5)
  check(me:ware({ class = TAPER }).listed == 12 and me:buy({}), "/fillcomps")
  check(me:examine(me:ware({ class = SWORD })) and line("Damage"), "examine a ware")
  me:walk_to(ley.ahead(me:position(), 6, 90))
  check(not me:vendor(), "it closes on walking off")
end

local function looting()
  go(0xA9B30101, 109, 101, 92.1)
  local chest = near("Chest")
  check(me:use(chest) and ley.wait(5, function()
    return me:container()
  end), "a chest opens")
  local apple = conjure(APPLE)
  check(#me:contents(chest).items > 0 and me:put(apple, chest) and not now(apple).owned, "put in")
  check(me:take_all() and #me:contents(chest).items == 0, "take all")
  local dagger = conjure(DAGGER)
  assert(me:put(dagger, chest))
  me:walk_to(ley.ahead(me:position(), 4, 90))
  check(not me:container() and not me:object(dagger), "closed, and forgotten, on walking off")
  go(0xA9B3001C, 89, 95, 92)
  local door = near("Stout Door")
  check(me:examine(door) and line("Lock") == "Locked", "a locked door")
  check(me:use_on(conjure(KEY), door) and me:examine(door) and line("Lock") == "Unlocked", "a key")
  go(0xA9B30024, 102, 89, 92)
  me:admin("create " .. BRIGAND)
  local brigand = near({ class = BRIGAND })
  check(me:examine(brigand) and line("Health"), "examine a creature")
  me:admin("smite")
  local corpse = near({ corpse = true })
  check(me:use(corpse) and me:container() and me:take_all() and me:close_container(), "a corpse")
end

local function reading()
  check(me:use(conjure(BOOK)) and #me:book().pages == 3 and me:book().pages[3].text, "a book")
  check(me:use(conjure(JOURNAL)) and me:add_page() and me:add_page(), "two pages")
  local last = #me:book().pages
  check(me:write_page(last - 1, "100% <b>%s</b>\nagain"), "written")
  check(me:delete_page(last - 2) and me:book().pages[last - 1].text == "100% <b>%s</b>\nagain", "torn out")
  local sword = me:item({ class = SWORD })
  check(me:inscribe(sword, "Mine") and me:appraisal().inscription == "Mine", "an inscription")
  check(me:examine(me) and line("Strength"), "examine a player")
end

local function crafting()
  local dagger = conjure(DAGGER)
  check(me:salvage({ dagger }) and not me:object(dagger) and me:salvaged()[1].material == "Iron", "salvage")
  check(me:use_on(conjure(FLOUR), conjure(APPLE)), "a recipe")
  local wand = me:item({ class = WAND })
  check(me:check_mana(wand), "an item's mana")
  go(0xA9B30023, 106.5, 69, 92)
  local token = conjure(TOKEN)
  check(me:give(token, near("Collector")) and not me:object(token), "give")
  ley.wait(3)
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
local before, things = snapshot()
assert(me:log_out())
ley.wait(3)
me = ley.login({ account = "things", password = "things" })
local after = snapshot()
assert(after == before, "a fresh login differs:\n" .. before .. "\n--\n" .. after)
print("ok", things .. " things and " .. me:money() .. " pyreals are as a fresh login gives them")
