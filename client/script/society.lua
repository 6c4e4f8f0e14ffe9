-- The API for fellowships, allegiances, trade and player killing.
local shared = ...
local ley, Character, native, numbers = shared.ley, shared.Character, shared.native, shared.numbers
local command, guid_of = shared.command, shared.guid_of

shared.readers("fellowship allegiance trade")

function Character:killer_status(player)
  return native.killer_status(numbers[self], guid_of(player or self))
end

-- Makes a command's method wait until `came`, given the same arguments, is true.
local function awaited(name, came, seconds)
  Character[name] = function(self, ...)
    local arguments = table.pack(...)
    shared.obey(self, name, ...)
    return ley.wait(seconds or shared.REPLY_LIMIT, function()
      return came(self, table.unpack(arguments, 1, arguments.n))
    end) ~= nil
  end
end

local function among(list, wanted)
  for _, each in ipairs(list) do
    if guid_of(each) == guid_of(wanted) then
      return true
    end
  end
  return false
end

-- Fellowships. `recruit` returns at once, since the other player may have to be asked. ------------

awaited("create_fellowship", function(self, name)
  return self:fellowship() and name
end)

awaited("dismiss", function(self, fellow)
  local fellowship = self:fellowship()
  return fellowship and not among(fellowship.members, fellow)
end)

awaited("make_leader", function(self, fellow)
  return (self:fellowship() or {}).leader == guid_of(fellow)
end)

awaited("open_fellowship", function(self, on)
  return (self:fellowship() or {}).open == (on and true or false)
end)

for _, name in ipairs({ "quit_fellowship", "disband_fellowship" }) do
  awaited(name, function(self)
    return not self:fellowship()
  end)
end

-- Allegiances. So does `swear`. -------------------------------------------------------------------

awaited("break_allegiance", function(self, other)
  local tree = self:allegiance()
  return not (tree and (among({ tree.patron }, other) or among(tree.vassals, other)))
end)

function Character:refresh_allegiance()
  local before = native.allegiance_updates(numbers[self])
  command(self, "refresh_allegiance")
  ley.wait(shared.REPLY_LIMIT, function()
    return native.allegiance_updates(numbers[self]) > before
  end)
  return self:allegiance()
end

function Character:manage_allegiance(order, reply)
  command(self, "manage_allegiance", order)
  return reply and self:hear(reply)
end

-- Trade -------------------------------------------------------------------------------------------

awaited("open_trade", function(self, partner)
  local trade = self:trade()
  return trade and (not partner or trade.partner == guid_of(partner))
end, shared.TRAVEL_LIMIT)

awaited("add_to_trade", function(self, item)
  local trade = self:trade()
  return trade and among(trade.own, item)
end)

-- `seen` is the table from `trade` that the script decided on.
function Character:accept_trade(seen)
  local before = self:trade()
  seen = shared.expect(seen, "table", "the trade to accept")
  command(self, "accept_trade", seen.revision)
  local after = before and ley.wait(shared.REPLY_LIMIT, function()
    local now = self:trade()
    return not now and {} or (now.own.accepted or now.revision ~= seen.revision) and now
  end)
  return after and after.own and (after.own.accepted or after.swaps > before.swaps) or false
end

awaited("decline_trade", function(self)
  local trade = self:trade()
  return trade and not trade.own.accepted
end)

awaited("reset_trade", function(self)
  local trade = self:trade()
  return trade and #trade.own + #trade.theirs == 0
end)

awaited("close_trade", function(self)
  return not self:trade()
end)

-- Player killing, and the ways home ---------------------------------------------------------------

awaited("enter_pk_lite", function(self)
  return self:killer_status() == "pk_lite"
end, shared.TRAVEL_LIMIT)

shared.journeys("recall_hometown recall_pk_arena recall_pk_lite_arena")
