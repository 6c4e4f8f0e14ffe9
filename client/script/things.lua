-- The API for items, containers, vendors and books.
local shared = ...
local ley, Character, native, numbers = shared.ley, shared.Character, shared.native, shared.numbers
local command, obey, guid_of, matches = shared.command, shared.obey, shared.guid_of, shared.matches

shared.readers("vendor book appraisal salvaged")

local function things(character)
  return native.things(numbers[character])
end

function Character:money()
  return things(self).money
end

-- The server lists what a container holds a moment before it describes each thing.
function Character:contents(container)
  local contents
  container = container or self.guid or shared.fail("no character is in the world")
  ley.wait(shared.REPLY_LIMIT, function()
    contents = native.contents(numbers[self], guid_of(container))
    return contents.whole
  end)
  contents.whole = nil
  return contents
end

function Character:container()
  local guid = things(self).container
  return guid and self:contents(guid) and self:object(guid)
end

function Character:inventory(filter)
  local found, own = {}, self:contents()
  local function add(objects)
    for _, object in ipairs(objects) do
      if matches(object, filter or {}) then
        table.insert(found, object)
      end
    end
  end
  add(own.worn)
  add(own.items)
  for _, pack in ipairs(own.packs) do
    add({ pack })
    add(self:contents(pack).items)
  end
  return found
end

function Character:item(filter)
  return self:inventory(filter)[1]
end

function Character:ware(filter)
  for _, ware in ipairs((self:vendor() or { wares = {} }).wares) do
    if matches(ware, filter) then
      return ware
    end
  end
  return nil
end

function Character:price(object, amount)
  return (native.vendor_price(numbers[self], guid_of(object), amount))
end

-- Each of these waits until the game has nothing left to do, which it sees to within a time limit.
local errands = [[take put wield unwield split merge drop give take_all close_container list_to_buy
  fill_components buy sell close_vendor salvage inscribe read_page add_page write_page delete_page
  close_book]]
for name in errands:gmatch("%S+") do
  Character[name] = function(self, ...)
    local failures = things(self).failures
    obey(self, name, ...)
    ley.wait(math.huge, function()
      return not things(self).busy or self:status().phase == "over"
    end)
    self:inventory() -- which waits for what has come to be described
    return things(self).failures == failures and not things(self).busy
  end
end

function Character:use_on(object, target)
  command(self, "use_on", object, target)
  return shared.await_next(self, "uses")
end

function Character:check_mana(object)
  obey(self, "check_mana", object)
  return ley.wait(shared.REPLY_LIMIT, function()
    return native.item_mana(numbers[self], guid_of(object))
  end)
end
