-- Three players together on an ACE with fresh databases and admin accounts. It serves the world of
-- `leyline demo-world DIR --patched` with DAT patching on, and they bring the plain one:
--
--   export XDG_DATA_HOME=EMPTY_FOLDER
--   leyline --headless -h 127.0.0.1:9000 --dat PLAIN --script tests/ace/together.lua
--
-- Run it again with the same folder, and it only checks that the patch is still there. With
-- --offscreen it saves pictures of that. --record makes tests/client/patches/ace-patches.ley.
local SOON = 5 -- seconds
local SILENCE = 60 -- after which either end gives a link up
local GREEN = { cell = 0xA9B4001A, x = 84, y = 36, z = 94, heading = 0 }
local CRYPT_DOOR = { cell = 0xA9B40013, x = 52, y = 58, z = 94, heading = 0 }
local SQUARE = { cell = 0xA9B30024, x = 102, y = 89, z = 92, heading = 60 }
local BY_THE_LIFESTONE = { cell = 0xA9B30024, x = 104.5, y = 94.5, z = 92, heading = 270 }
local BINDSTONE = { cell = 0xA9B3002F, x = 132, y = 164, z = 94, heading = 0 }
local GATE = { cell = 0xA9B3002C, x = 121.5, y = 75, z = 92, heading = 180 }
local FENCE_Y = 72 -- the cottage's land cell ends here
local PARLOUR = { cell = 0xA9B30123, x = 126.5, y = 65, z = 92.1, heading = 135 }
local BOARD = { cell = 0xA9B3002F, x = 126.5, y = 155, z = 94, heading = 90 }
local MARKET = { cell = 0xA9B30024, x = 106.5, y = 73, z = 92, heading = 180 }
local CRYPT = 0x0121 -- the landblock that the patch adds
local ITS_EXPERIENCE = 400 -- a thistlecap's

-- Classes
local SWORD, CHARM, BREAD, HEALING_KIT, COINS, PACK = 45538, 5084, 259, 628, 273, 166
local COTTAGE, CRYSTAL, WALL_HOOK, STORAGE, CHESSBOARD = 90062, 90063, 90064, 90066, 90068
local LIFESTONE, THISTLECAP, COLLECTOR, CONTRACT, SPORES = 90049, 90056, 90060, 90045, 90032

local ann, bea, col

local function log_in(name)
  return ley.login({ account = "together" .. name:lower(), password = "secret", character = name })
end

local function log_in_again(name)
  ley.wait(SOON) -- ACE is saving the character, and holds its account
  return log_in(name)
end

local function soon(what, condition)
  return assert(ley.wait(SOON, condition), what)
end

local function find(player, class)
  return soon(player.name .. " sees a " .. class, function()
    return player:find({ class = class })
  end)
end

local function everyone(action)
  local tasks = {}
  for place, player in ipairs({ ann, bea, col }) do
    tasks[place] = function()
      action(player, place)
    end
  end
  ley.together(table.unpack(tasks))
end

-- ACE allows no recall before this.
local function use_lifestone(player)
  assert(player:teleport(BY_THE_LIFESTONE) and player:use(find(player, LIFESTONE)))
  ley.wait(3)
end

-- The server's patch ------------------------------------------------------------------------------

local function picture(name, camera)
  ann:camera(camera)
  ley.wait(1)
  pcall(ley.picture, name) -- there is none under --headless
end

-- Ann looks at the roofs, and walks in the crypt. Returns how many of its records she had to fetch.
local function see_the_patch(occasion)
  assert(ann:teleport(SQUARE))
  picture(occasion .. "-roofs.png", { pitch = 5, distance = 8, hour = 12 })
  assert(ann:teleport(CRYPT_DOOR))
  local fetched, arrivals = 0, ann:status().arrivals
  local portal = soon("the patched world's portal", function()
    return ann:find(function(object)
      return object.portal and object.distance < 5
    end)
  end)
  ley.together(function()
    ann:use(portal)
  end, function()
    assert(ley.wait(30, function()
      fetched = math.max(fetched, ann:status().patches_due)
      return ann:status().arrivals > arrivals
    end))
  end)
  local landed = ann:position()
  ann:hold(2, "forward")
  assert(landed.cell >> 16 == CRYPT and ann:object().grounded and ley.distance(landed, ann:position()) > 2)
  picture(occasion .. "-crypt.png", {})
  assert(ann:teleport(GREEN))
  print(("%s: Ann walked in the crypt, and fetched %d records of it"):format(occasion, fetched))
  return fetched
end

ann = log_in("Ann")
if ann:experience().total > 0 then -- she has been through all that follows
  assert(see_the_patch("restart") == 0)
  print("passed")
  return
end
assert(see_the_patch("first") > 0, "XDG_DATA_HOME holds the patch already")
assert(ann:log_out())
ann = log_in_again("Ann")
assert(see_the_patch("relogin") == 0)

-- Company -----------------------------------------------------------------------------------------

ley.together(function()
  bea = log_in("Bea")
end, function()
  col = log_in("Col")
end)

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
  local sword = hunter:item({ class = SWORD })
  hunter:set_option("auto_target", false)
  hunter:admin("create thistlecap")
  local quarry = soon("a thistlecap", function()
    return hunter:find(function(object)
      return object.class == THISTLECAP and object.distance < 10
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

-- ACE would let bread that is put into a listed pack go with it.
local pack = ann:item({ class = PACK })
assert(ann:open_trade(bea, pack) and ann:accept_trade(listing(ann, 1, 0)) and ann:put(bread, pack))
trade_where(bea, "Ann's withdrawal", function(trade)
  return not trade.theirs.accepted
end)
assert(not ann:accept_trade(ann:trade()) and ann:close_trade())

-- Bea's link goes dead with her acceptance standing, and Ann completes the trade without her.
assert(bea:open_trade(ann, charm))
listing(ann, 0, 1)
assert(ann:add_to_trade(kit) and bea:accept_trade(listing(bea, 1, 1)))
local count = #bea:inventory()
bea:lose_link()
assert(ann:accept_trade(listing(ann, 1, 1)))
soon("the exchange", function()
  return owns(ann, charm) and not owns(ann, kit)
end)
assert(belongings(bea) == kept[bea], "she has not heard of it")
assert(not pcall(ley.wait, SILENCE + SOON) and bea:status().failure, "she gives the link up")
assert(ley.wait(SILENCE, function()
  return not ann:trade() and not ann:allegiance().vassals[1].online and not ann:object(bea)
end))
bea = log_in_again("Bea")
soon("the server's inventory", function()
  return owns(bea, kit) and not owns(bea, charm) and #bea:inventory() == count and not bea:trade()
end)
soon("the allegiance, unasked", function()
  return bea:allegiance() and ann:allegiance().vassals[1].online
end)

-- A new allegiance, with a hometown and experience ------------------------------------------------

assert(bea:break_allegiance(ann))
assert(bea:teleport(BINDSTONE) and col:teleport(ley.ahead(BINDSTONE, 1.2, 90)))
swear(col, bea)
assert(bea:use(bea:find("Moot Stone")))
soon("a hometown", function()
  return col:refresh_allegiance().hometown
end)
use_lifestone(col)
assert(col:recall_hometown())
assert(ley.distance(col:position(), BINDSTONE) < 3)

assert(col:teleport(GREEN))
hunt(col)
soon("experience passed up", function()
  return bea:refresh_allegiance().vassals[1].passed_up > 0
end)
assert(col:break_allegiance(bea))

-- A house -----------------------------------------------------------------------------------------

-- Runs at the cottage from its gate, and says whether that crossed the fence.
local function gets_in(player)
  assert(player:teleport(GATE))
  find(player, COTTAGE) -- ACE holds a player still until the place has loaded
  ley.wait(0.5)
  player:hold(1.5, "forward")
  local y = player:position().y
  print(("%s stops %.2f m from the fence"):format(player.name, y - FENCE_Y))
  assert(y < FENCE_Y - 1 or y > FENCE_Y and y < FENCE_Y + 1, "neither in nor at the fence")
  return y < FENCE_Y
end

local function order(words, reply, condition)
  assert(ann:manage_house(words, reply), words)
  return condition and soon(words, function()
    return condition(ann:guests())
  end)
end

assert(col:log_out())
assert(ann:admin("modifybool house_15day_account false", "updated"))
assert(not ann:refresh_house())
order("available cottage", "^Cottages for sale: %d")
assert(gets_in(bea), "a house with no owner has no barrier")
assert(bea:teleport(ley.ahead(GATE, 2, 0)) and ann:teleport(GATE))

local purse = ann:money()
assert(ann:use(find(ann, CRYSTAL)))
local offer = soon("the crystal's terms", function()
  return ann:dwelling()
end)
assert(offer.kind == "Cottage" and offer.for_sale and offer.price[1].needed == 2000 and #offer.price == 2)
assert(ann:buy_house() and ann:house().kind == "Cottage" and ann:money() == purse - 2000)
assert(ann:house().period_ends - ann:house().bought_at == 30 * 24 * 3600)
soon("the crystal's new terms", function()
  return ann:dwelling().owner == ann.name
end)
assert(ann:house().upkeep[1].paid == 0)
assert(ann:pay_upkeep({ ann:item({ class = COINS }) }) and ann:money() == purse - 2300)
soon("the upkeep", function()
  return ann:house().upkeep[1].paid == 300 and ann:dwelling().upkeep[1].paid == 300
end)

local cottage = find(bea, COTTAGE)
assert(gets_in(ann), "the owner")
assert(not gets_in(bea), "a stranger")
assert(ann:object(bea).body.y > FENCE_Y, "the owner sees her stopped too")
order("guest add Bea", "has been added", function(guests)
  return #guests == 1 and guests[1].guid == bea.guid and not guests[1].storage
end)
assert(gets_in(bea), "a guest")
order("boot Bea", "^Booted")
col = log_in_again("Col")
assert(not gets_in(col), "one who came later, and learned of the house from its create")
order("storage add Bea", "granted", function(guests)
  return guests[1].storage
end)
order("guest list", "Bea %*$")
order("storage remove_all", "You remove item storage")
order("storage add -all", "You grant item storage")
order("storage remove Bea", "no longer has access", function(guests)
  return not guests[1].storage
end)
order("guest remove Bea", "removed from", function(guests)
  return #guests == 0
end)
assert(not gets_in(bea), "a guest no longer")
order("open", "now open", function(guests)
  return guests.open and bea:admitted(cottage)
end)
assert(gets_in(bea), "an open house")
order("boot -all", "^Booted")
order("close", "now closed", function(guests)
  return not guests.open and not bea:admitted(cottage)
end)

assert(col:teleport(GATE) and ann:teleport(ley.ahead(GATE, 1.2, 0)))
swear(col, ann)
order("guest add_allegiance", "granted", function(guests)
  return guests.allegiance and not guests.allegiance_storage
end)
assert(gets_in(col) and not bea:admitted(cottage), "a vassal")
order("storage add_allegiance", "granted", function(guests)
  return guests.allegiance_storage
end)
order("storage remove_allegiance", "revoked", function(guests)
  return guests.allegiance and not guests.allegiance_storage
end)
order("guest remove_allegiance", "revoked", function(guests)
  return not guests.allegiance and not col:admitted(cottage)
end)
order("guest add Col", "has been added")
order("guest remove_all", "removed all", function(guests)
  return #guests == 0
end)

assert(ann:teleport(PARLOUR))
local function stow(class, holder)
  local item = ann:item({ class = class })
  assert(ann:use(holder))
  soon("an open " .. holder.name, function()
    return ann:container() and ann:container().guid == holder.guid
  end)
  assert(ann:put(item, holder) and ann:object(item).container == holder.guid)
  return item
end
assert(ann:take(stow(CHARM, find(ann, STORAGE))))
local hook = find(ann, WALL_HOOK)
local sword = stow(SWORD, hook)
soon("the hook takes the sword's look", function()
  return bea:object(hook).name == sword.name
end)
assert(ann:take(sword))
order("hooks off", "invisible")
order("hooks on", "to visible")

-- Chess -------------------------------------------------------------------------------------------

local function sit_down(white, black)
  local board = find(white, CHESSBOARD)
  assert(white:join_chess(board) == "white" and black:join_chess(board) == "black")
  soon("the start", function()
    return white:chess().phase == "playing" and black:chess().phase == "playing"
  end)
end

local function play(moves)
  for move in moves:gmatch("%S+") do
    local mover = ann:chess().turn == ann:chess().side and ann or bea
    assert(mover:move_piece(move), move)
    soon("both boards after " .. move, function()
      return ann:chess().squares == bea:chess().squares
    end)
  end
end

-- The server's pieces stand on the squares that our board has them on.
local function check_pieces()
  local kinds = { "p", "r", "n", "b", "q", "k", "p", "r", "n", "b", "q", "k" }
  local centre = find(ann, CHESSBOARD).body
  assert(ley.wait(20, function()
    local squares = {}
    for _, piece in ipairs(ann:objects()) do
      local kind = kinds[piece.class - 90199]
      if kind then
        local east, north = ley.offset(centre, piece.body)
        local square = math.floor(east + 4) + 8 * math.floor(north + 4) + 1
        squares[square] = piece.class < 90206 and kind:upper() or kind
      end
    end
    for square = 1, 64 do
      squares[square] = squares[square] or "."
    end
    return table.concat(squares) == ann:chess().squares
  end), "the pieces in the world")
end

local function both_see_the_end(winner)
  soon("the end", function()
    return ann:chess().phase == "over" and bea:chess().phase == "over"
  end)
  assert(ann:chess().winner == winner and bea:chess().winner == winner)
end

assert(ann:teleport(BOARD) and bea:teleport(ley.ahead(BOARD, 2, 0)))
sit_down(ann, bea)
assert(not bea:move_piece("e7e5") and not ann:move_piece("e2e5"))
play("e2e4 g8f6 e4e5 d7d5 e5d6") -- taking in passing
play("e7e6 d6c7 f8e7 c7b8 e8g8") -- promoting, and castling
check_pieces()
assert(ann:chess().taken == "ppn")
ann:pass_turn() -- ACE ignores it
ann:offer_draw(true)
soon("the offer", function()
  return bea:chess().offered_draw
end)
bea:offer_draw(true)
both_see_the_end(nil)

sit_down(ann, bea)
play("e2e4 f7f6 d2d4 g7g5 d1h5")
both_see_the_end("white")
assert(bea:chess().mate and bea:chess().news == "Checkmate. You have lost.")

-- A contract --------------------------------------------------------------------------------------

local function at_stage(stage)
  return soon(stage, function()
    local contract = ann:contract(1)
    return contract and contract.stage == stage and contract
  end)
end

local function conjure(class)
  ann:admin("ci " .. class)
  return soon("a " .. class, function()
    return ann:item({ class = class })
  end)
end

assert(ann:teleport(MARKET) and ann:use(conjure(CONTRACT)))
assert(at_stage("Available").name == "Spores for the Collector")
local collector = find(ann, COLLECTOR)
assert(ann:use(collector))
at_stage("In progress")
assert(ann:give(conjure(SPORES), collector))
at_stage("Done")
assert(ann:abandon_contract(1) and #ann:contracts() == 0)

-- Home again, and away ----------------------------------------------------------------------------

use_lifestone(ann)
assert(ann:recall_house() and ley.distance(ann:position(), GATE) < 8)
order("mansion_recall", "mansion")
assert(ann:abandon_house())
soon("the barrier's end", function()
  return bea:admitted(cottage)
end)
assert(gets_in(bea), "an abandoned house")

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

assert(ann:teleport(BOARD))
ley.together(function()
  assert(ann:hear("can stop the server"))
end, function()
  ann:use(find(ann, CHESSBOARD))
end)
assert(ann:join_chess(find(ann, CHESSBOARD)) == "white" and ann:quit_chess())

ann:admin("pk npk", "now set")
bea:admin("pk npk", "now set")
ley.together(function()
  assert(ann:enter_pk_lite())
end, function()
  assert(bea:enter_pk_lite())
end)
assert(charge("pk_lite") < -0.5)

-- Odds and ends -----------------------------------------------------------------------------------

for _, line in ipairs({ "/saveoptions", "/redraw", "/ping" }) do
  ann:type(line)
end
assert(ann:hear("^The server answered in %d+ ms"))
ann:admin("portalstorm 0")
assert(ann:hear("portal storm is brewing"))
ann:admin("setlbenviron RedFog")
ley.wait(1)
ann:admin("setlbenviron Clear")
ann:type("/mapteleport 41.7N, 33.8E")
assert(ann:hear("^Teleporting to"))
soon("the place on the map", function()
  return ann:position().cell == 0xA9B3002D
end)
print("passed")
