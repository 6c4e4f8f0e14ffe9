-- The API for houses, chess and contracts.
local shared = ...
local ley, Character, native, numbers = shared.ley, shared.Character, shared.native, shared.numbers
local command, guid_of = shared.command, shared.guid_of

shared.readers("dwelling house guests chess contracts")

-- Houses ------------------------------------------------------------------------------------------

function Character:admitted(house, player)
  return native.admitted(numbers[self], guid_of(house), guid_of(player or self))
end

-- Gives a command, and says whether the server then told of the house.
local function told(self, seconds, ...)
  local before = native.house_updates(numbers[self])
  command(self, ...)
  return shared.await(seconds, function()
    return native.house_updates(numbers[self]) > before
  end)
end

function Character:refresh_house()
  told(self, shared.REPLY_LIMIT, "refresh_house")
  ley.wait(shared.REPLY_LIMIT, function()
    return not self:house() or self:guests()
  end)
  return self:house()
end

for _, name in ipairs({ "buy_house", "pay_upkeep" }) do
  Character[name] = function(self, ...)
    return told(self, 2 * shared.REPLY_LIMIT, name, ...) -- ACE waits 3 s after a sale
  end
end

function Character:abandon_house()
  return told(self, shared.REPLY_LIMIT, "abandon_house") and not self:house()
end

function Character:manage_house(order, reply)
  command(self, "manage_house", order)
  return reply and self:hear(reply)
end

shared.journeys("recall_house recall_mansion")

-- Chess -------------------------------------------------------------------------------------------

local function await_chess(self, condition)
  ley.wait(0)
  return shared.await(shared.TRAVEL_LIMIT, function()
    return condition(self:chess() or { phase = "over", moves = 0 })
  end)
end

function Character:join_chess(...)
  command(self, "join_chess", ...)
  return await_chess(self, function(chess)
    return chess.phase ~= "over" and chess.side
  end)
end

function Character:move_piece(move)
  local before = (self:chess() or {}).moves
  command(self, "move_piece", move)
  local after = await_chess(self, function(chess)
    return not chess.moving and chess.moves
  end)
  return before and after and after > before or false
end

function Character:quit_chess()
  command(self, "quit_chess")
  return await_chess(self, function(chess)
    return chess.phase == "over"
  end)
end

-- Contracts ---------------------------------------------------------------------------------------

function Character:contract(id)
  for _, contract in ipairs(self:contracts()) do
    if contract.id == id then
      return contract
    end
  end
end

function Character:abandon_contract(id)
  local had = self:contract(id)
  command(self, "abandon_contract", id)
  return had and ley.wait(shared.REPLY_LIMIT, function()
    return not self:contract(id)
  end) or false
end
