-- Three players together on an ACE of the demo world, with fresh databases and admin accounts:
--
--   leyline --headless -h 127.0.0.1:9000 --dat DIR --script tests/ace/society.lua
--
-- With --record it makes tests/client/society/ace-society.ley, which is what Ann saw.
local SOON = 5 -- seconds
local GREEN = { cell = 0xA9B4001A, x = 84, y = 36, z = 94, heading = 0 }
local BINDSTONE = { cell = 0xA9B3002F, x = 132, y = 164, z = 94, heading = 0 }
local LIFESTONE = { cell = 0xA9B30024, x = 104.5, y = 94.5, z = 92, heading = 270 }
local ITS_EXPERIENCE = 400 -- a thistlecap's
local ISLAND_BLADE, CHARM, BREAD, HEALING_KIT = 45538, 5084, 259, 628 -- what a new character carries

local function log_in(name)
  return ley.login({ account = "society" .. name:lower(), password = "secret", character = name })
end

local function soon(what, condition)
  return assert(ley.wait(SOON, condition), what)
end

local ann, bea, col
ley.together(function()
  ann = log_in("Ann")
end, function()
  bea = log_in("Bea")
end, function()
  col = log_in("Col")
end)

local function everyone(action)
  local tasks = {}
  for place, player in ipairs({ ann, bea, col }) do
    tasks[place] = function()
      action(player, place)
    end
  end
  ley.together(table.unpack(tasks))
end

everyone(function(player, place)
  for option in ("hear_general hear_trade hear_lfg hear_roleplay allegiance_logons"):gmatch("%S+") do
    player:set_option(option, true)
  end
  player:set_option("ignore_fellowship", player == col)
  assert(player:teleport(ley.ahead(GREEN, 1.2 * (place - 1), 90)))
  while player:question() do -- the server's welcome
    player:answer(true)
  end
end)

-- Exactly these hear it, and on that channel unless `heard_on` gives them another.
local function speak(speaker, channel, hearers, heard_on)
  local text, before = ("%s on %s"):format(speaker.name, channel), {}
  everyone(function(player)
    before[player] = player:status().heard
  end)
  local function line_for(player)
    for _, line in ipairs(player:chat(before[player])) do
      if line.text == text then
        return line
      end
    end
  end
  speaker:say_on(channel, text)
  for _, hearer in ipairs(hearers) do
    local line = soon(hearer.name .. " hears " .. text, function()
      return line_for(hearer)
    end)
    local expected = heard_on and heard_on[hearer] or channel
    assert(line.channel == expected and line.speaker == speaker.name, line.phrase)
    before[hearer] = math.huge
  end
  ley.wait(0.2)
  everyone(function(player)
    assert(before[player] == math.huge or not line_for(player), player.name .. " overheard " .. text)
  end)
end

-- A fellowship ------------------------------------------------------------------------------------

local function fellows(player, count)
  return soon(("%s has %d fellows"):format(player.name, count), function()
    local fellowship = player:fellowship()
    return #(fellowship and fellowship.members or {}) == count and (fellowship or true)
  end)
end

local function as_fellow(watcher, watched)
  for _, member in ipairs(watcher:fellowship().members) do
    if member.guid == watched.guid then
      return member
    end
  end
end

assert(ann:create_fellowship("The Thistle Club"))
ann:recruit(col)
assert(ann:hear("not accepting fellowship"))
ann:recruit(bea)
assert(bea:answer(true).title == "Fellowship")
assert(fellows(bea, 2).leader == ann.guid)
speak(bea, "Fellowship", { ann, bea })

assert(ann:open_fellowship(true))
col:set_option("ignore_fellowship", false)
col:set_option("accept_fellowship", true)
ley.wait(0.2)
bea:recruit(col)
everyone(function(player)
  local fellowship = fellows(player, 3)
  assert(fellowship.name == "The Thistle Club" and fellowship.sharing and fellowship.even and fellowship.open)
end)

bea:admin("setvital stamina 7")
soon("a fellow's stamina", function()
  return as_fellow(ann, bea).stamina < 15 and as_fellow(ann, bea).max_stamina == bea:vital("stamina").current
end)

local function hunt(hunter)
  local before, home = hunter:experience().total, hunter:position()
  local sword = hunter:item({ class = ISLAND_BLADE })
  hunter:set_option("auto_target", false)
  hunter:admin("create thistlecap")
  local quarry = soon("a thistlecap", function()
    return hunter:find(function(object)
      return object.name == "Thistlecap" and object.distance < 10
    end)
  end)
  assert((sword.wielder or hunter:wield(sword)) and hunter:set_combat(true))
  assert(ley.wait(20, function()
    hunter:attack(quarry, "medium", 0.8)
    return hunter:experience().total > before + ITS_EXPERIENCE / 2 -- a blow teaches a little too
  end), "the kill")
  assert(hunter:set_combat(false) and hunter:teleport(home))
end

hunt(col)
everyone(function(player)
  local gain = player:experience().total
  print(("%s gained %d of %d experience"):format(player.name, gain, ITS_EXPERIENCE))
  assert(gain > 0 and gain < ITS_EXPERIENCE)
end)

assert(ann:make_leader(bea))
assert(bea:dismiss(col))
fellows(col, 0)
assert(ann:quit_fellowship())
fellows(bea, 1)
assert(bea:disband_fellowship())

-- An allegiance -----------------------------------------------------------------------------------

local function swear(vassal, patron)
  vassal:swear(patron)
  assert(patron:answer(true).title == "Allegiance")
  soon("the oath", function()
    local below, above = vassal:allegiance(), patron:allegiance()
    return below and below.patron.guid == patron.guid and above and #above.vassals > 0
  end)
end

for _, channel in ipairs({ "General", "Trade", "LFG", "Roleplay" }) do
  speak(bea, channel, { ann, bea, col })
end

swear(bea, ann)
speak(ann, "Allegiance", { ann, bea })
swear(col, ann)
soon("two vassals", function()
  return #ann:allegiance().vassals == 2 and ann:allegiance().members == 3
end)
speak(ann, "Vassals", { ann, bea, col })
speak(col, "Covassals", { ann, bea, col }, { [ann] = "Patron" })
speak(col, "Patron", { ann, col })

assert(col:break_allegiance(ann))
swear(col, bea)
local tree = col:refresh_allegiance()
assert(tree.monarch.guid == ann.guid and tree.patron.guid == bea.guid and tree.members == 3)
speak(col, "Patron", { bea, col })
speak(col, "Monarch", { ann, col })
speak(ann, "Vassals", { ann, bea })
speak(ann, "Broadcast", { ann, bea, col })
speak(col, "Allegiance", { ann, bea, col })

for _, order in ipairs({
  { "name set The Café Guard", "name has been set" },
  { "name", "^The Café Guard$" },
  { "motd set Mind the thistles", "has been set" },
  { "motd", '^"Mind the thistles"' },
  { "motd clear", "has been cleared" },
  { "title set 2 Steward", "Seneschal title has been set" },
  { "title", "2%. Steward" },
  { "officer set 2 Bea", "Bea is now Steward" },
  { "officer", "Bea %(Steward%)" },
  { "title clear", "titles have been cleared" },
  { "officer remove Bea", "removed from allegiance officers" },
  { "officer clear", "officers has been cleared" },
  { "info Bea", "Vassal: %+?Col, level %d" },
  { "chat gag Col", "Col has been gagged" },
  { "chat ungag Col", "Col has been ungagged" },
  { "chat kick Col, too loud", "Col has been booted from allegiance chat" },
  { "lock on", "now locked" },
  { "lock", "currently locked" },
  { "lock toggle", "now unlocked" },
  { "lock off", "already unlocked" },
  { "house", "[Mm]ansion" },
  { "house guest open", "[Mm]ansion" },
  { "boot Col", "Col has been removed" },
  { "lock bypass Col", "Col is now an approved vassal" },
  { "lock bypass", "Approved vassals:.*Col" },
  { "lock bypass clear", "list has been cleared" },
  { "ban add Col", "Col has been banned" },
  { "ban", "ban list:.*Col" },
  { "ban remove Col", "Col is no longer banned" },
}) do
  assert(ann:manage_allegiance(order[1], order[2]), order[1])
end
assert(ann:allegiance().name == "The Café Guard" and ann:allegiance().members == 2 and not col:allegiance())
assert(ann:manage_allegiance("name clear", "name has been cleared"))

-- Trade -------------------------------------------------------------------------------------------

local function trade_where(player, what, condition)
  return soon(player.name .. ": " .. what, function()
    local trade = player:trade()
    return trade and condition(trade) and trade
  end)
end

local function listing(player, own, theirs)
  ley.wait(0.1) -- a description can come after its listing
  return trade_where(player, "the contents", function(trade)
    local described = #trade.theirs == 0 or player:object(trade.theirs[#trade.theirs])
    return #trade.own == own and #trade.theirs == theirs and described
  end)
end

local function belongings(player)
  local guids = {}
  for place, item in ipairs(player:inventory()) do
    guids[place] = item.guid
  end
  table.sort(guids)
  return table.concat(guids, " ")
end

local function owns(player, item)
  return player:item({ guid = item.guid }) ~= nil
end

local charm = ann:item({ class = CHARM })
local bread, kit = bea:item({ class = BREAD }), bea:item({ class = HEALING_KIT })
assert(ann:open_trade(bea, charm))
assert(listing(bea, 0, 1).partner == ann.guid)
assert(bea:add_to_trade(bread))
local first = listing(ann, 1, 1)
assert(ann:accept_trade(first))
trade_where(bea, "Ann's acceptance", function(trade)
  return trade.theirs.accepted
end)

assert(bea:add_to_trade(kit))
local second = listing(ann, 1, 2)
assert(not second.own.accepted and not listing(bea, 2, 1).theirs.accepted, "a change clears both")
assert(bea:accept_trade(bea:trade()))
assert(not ann:accept_trade(first), "the old contents cannot be accepted")
ley.wait(1)
assert(owns(ann, charm) and ann:trade().theirs.accepted)
assert(ann:accept_trade(second))
soon("the exchange", function()
  return owns(ann, bread) and owns(ann, kit) and owns(bea, charm) and ann:trade().swaps == 1
end)
assert(not owns(ann, charm) and not owns(bea, bread) and not owns(bea, kit))
listing(ann, 0, 0)

-- An acceptance that crosses a change on the wire is withdrawn.
assert(ann:add_to_trade(kit))
local crossed = listing(bea, 0, 1)
ley.together(function()
  ann:add_to_trade(bread)
end, function()
  bea:accept_trade(crossed)
end)
ley.wait(0.5)
assert(ann:accept_trade(listing(ann, 2, 0)))
ley.wait(1)
assert(owns(ann, kit) and not bea:trade().own.accepted and not ann:trade().theirs.accepted)

local kept = { [ann] = belongings(ann), [bea] = belongings(bea) }
assert(ann:decline_trade() and bea:reset_trade())
listing(ann, 0, 0)
assert(ann:add_to_trade(bread) and bea:close_trade())
soon("the end of the trade", function()
  return not ann:trade()
end)
assert(belongings(ann) == kept[ann] and belongings(bea) == kept[bea], "a cancelled trade moves nothing")

-- Bea loses her connection with her acceptance standing.
assert(bea:open_trade(ann, charm))
listing(ann, 0, 1)
assert(ann:add_to_trade(kit) and bea:accept_trade(listing(bea, 1, 1)))
col:admin("boot char " .. bea.name)
assert(not pcall(ley.wait, SOON), "Bea is cut off")
soon("the end of the trade", function()
  return not ann:trade()
end)
assert(ley.wait(30, function()
  return not ann:allegiance().vassals[1].online and not ann:object(bea)
end))
local her_things = kept[bea]
ley.wait(2) -- ACE is saving her
bea = log_in("Bea")
soon("the server's inventory", function()
  return belongings(bea) == her_things and belongings(ann) == kept[ann] and not bea:trade()
end)
soon("the allegiance, unasked", function()
  return bea:allegiance() and ann:allegiance().vassals[1].online
end)

-- Player killers ----------------------------------------------------------------------------------

-- Ann runs straight at Bea. Returns how far beyond her she got.
local function charge(status)
  ley.together(function()
    assert(ann:teleport(GREEN))
  end, function()
    assert(bea:teleport(ley.ahead(GREEN, 3)))
  end)
  soon("their status", function()
    return ann:killer_status(bea) == status and bea:killer_status() == status and ann:object(bea).solid
  end)
  ley.wait(0.5)
  ann:hold(1.2, "forward")
  local _, north = ley.offset(bea:position(), ann:position())
  print(("%s against %s: %.2f m beyond"):format(ann:killer_status(), status, north))
  return north
end

assert(charge("npk") > 1)
for _, arena in ipairs({ "/pkarena", "/pklarena" }) do
  ann:type(arena)
  assert(ann:hear("is only for"), arena)
end
ann:admin("pk pk", "now set")
assert(charge("npk") > 1)
bea:admin("pk pk", "now set")
assert(charge("pk") < -0.5)
ann:admin("pk npk", "now set")
bea:admin("pk npk", "now set")
ley.together(function()
  assert(ann:enter_pk_lite())
end, function()
  assert(bea:enter_pk_lite())
end)
assert(charge("pk_lite") < -0.5)
assert(ann:log_out())
print("Ann has left")

-- A new allegiance, with a hometown and experience ------------------------------------------------

assert(bea:break_allegiance(ann))
assert(bea:teleport(BINDSTONE) and col:teleport(ley.ahead(BINDSTONE, 1.2, 90)))
swear(col, bea)
assert(bea:use(bea:find("Moot Stone")))
soon("a hometown", function()
  return col:refresh_allegiance().hometown
end)
assert(col:teleport(LIFESTONE) and col:use(col:find("Lifestone"))) -- ACE allows no recall before
ley.wait(3)
assert(col:recall_hometown())
assert(ley.distance(col:position(), BINDSTONE) < 3)

assert(col:teleport(GREEN))
hunt(col)
soon("experience passed up", function()
  return bea:refresh_allegiance().vassals[1].passed_up > 0
end)
print("passed")
