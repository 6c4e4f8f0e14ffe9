-- A house, chess and a contract on an ACE of the demo world, with fresh databases and admin accounts:
--
--   leyline --headless -h 127.0.0.1:9000 --dat DIR --script tests/ace/pastimes.lua
--
-- With --record it makes tests/client/pastimes/ace-pastimes.ley, which is what Ann saw.
local SOON = 5 -- seconds
local GATE = { cell = 0xA9B3002C, x = 121.5, y = 75, z = 92, heading = 180 }
local FENCE_Y = 72 -- the cottage's land cell ends here
local PARLOUR = { cell = 0xA9B30123, x = 126.5, y = 65, z = 92.1, heading = 135 }
local BOARD = { cell = 0xA9B3002F, x = 126.5, y = 155, z = 94, heading = 90 }
local MARKET = { cell = 0xA9B30024, x = 106.5, y = 73, z = 92, heading = 180 }
local COTTAGE, CRYSTAL, WALL_HOOK, STORAGE, CHESSBOARD = 90062, 90063, 90064, 90066, 90068
local COLLECTOR, CONTRACT, SPORES, SWORD, CHARM = 90060, 90045, 90032, 45538, 5084

local function log_in(name)
  return ley.login({ account = "pastimes" .. name:lower(), password = "secret", character = name })
end

local function soon(what, condition)
  return assert(ley.wait(SOON, condition), what)
end

local ann, bea
ley.together(function()
  ann = log_in("Ann")
end, function()
  bea = log_in("Bea")
end)

local function find(player, class)
  return soon(player.name .. " sees a " .. class, function()
    return player:find({ class = class })
  end)
end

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
assert(ann:pay_upkeep({ ann:item({ class = 273 }) }) and ann:money() == purse - 2300)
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
local col = log_in("Col")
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
col:swear(ann)
repeat -- the server's welcome comes first
until assert(ann:answer(true)).title == "Allegiance"
soon("the oath", function()
  return ann:allegiance()
end)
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

assert(ann:use(find(ann, 90049))) -- ACE allows no recall before a lifestone has been used
assert(ann:recall_house() and ley.distance(ann:position(), GATE) < 8)
order("mansion_recall", "mansion")
assert(ann:abandon_house())
soon("the barrier's end", function()
  return bea:admitted(cottage)
end)

-- Odds and ends -----------------------------------------------------------------------------------

for _, line in ipairs({ "/saveoptions", "/redraw", "/ping" }) do
  ann:type(line)
end
assert(ann:hear("^The server answered in %d+ ms"))
ann:admin("portalstorm 0")
assert(ann:hear("portal storm is brewing"))
ann:admin("setlbenviron RedFog")
ann:type("/mapteleport 41.7N, 33.8E")
assert(ann:hear("^Teleporting to"))
soon("the place on the map", function()
  return ann:position().cell == 0xA9B3002D
end)
assert(ann:log_out())
assert(gets_in(bea), "an abandoned house")
print("passed")
