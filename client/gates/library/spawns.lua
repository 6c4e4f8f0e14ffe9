-- What one gate creates on the server, and its removal. Nothing else is ever deleted.
local actor = ...

local spawns = {}

local FIRST_DYNAMIC_GUID = 0x80000000
local SPAWN_DISTANCE = 5 -- metres ahead of the actor, where @create puts a creature
local SPAWN_SPREAD = 6 -- metres from there that the server may slide it
local REPLY_LIMIT = 2 -- seconds
local DELETE_RANGE = 50 -- metres
local DELETE_TRIES = 3
local EXAMINE_RETRY = 5.5 -- seconds that ACE remembers a failed examination for

local made = {} -- {guid, name, body}
local order -- the @create that is not answered yet

-- The server does not say what it made, so ours is the newcomer of that class on that spot.
local function claim()
  local spawn = ley.wait(REPLY_LIMIT, function()
    return actor:find(function(object)
      return object.class == order.class
        and object.guid >= FIRST_DYNAMIC_GUID
        and not order.known[object.guid]
        and object.body
        and ley.distance(object.body, order.spot) <= SPAWN_SPREAD
    end)
  end)
  order = nil
  made[#made + 1] = spawn
  return spawn
end

-- The new object, or nil if the server made none.
function spawns.create(class)
  order = { class = class, spot = ley.ahead(actor:position(), SPAWN_DISTANCE), known = {} }
  for _, object in ipairs(actor:objects()) do
    order.known[object.guid] = true
  end
  actor:admin("create " .. class)
  return claim()
end

function spawns.delete(spawn)
  local function is_gone()
    return not actor:object(spawn)
  end
  -- Out of sight is not gone: the server only finds, and only tells of, what is near.
  local place = (actor:object(spawn) or spawn).body or spawn.body
  if ley.distance(actor:position(), place) > DELETE_RANGE then
    actor:teleport(place)
    ley.wait(REPLY_LIMIT, function()
      return not is_gone()
    end)
  end
  for _ = 1, DELETE_TRIES do
    if not is_gone() and actor:examine(spawn) then
      actor:admin("delete")
    end
    if ley.wait(EXAMINE_RETRY, is_gone) then
      return true
    end
  end
  return false
end

-- Returns a description of each spawn that is still there.
function spawns.remove()
  if order then
    pcall(claim)
  end
  local left = {}
  for _, spawn in ipairs(made) do
    local ok, deleted = pcall(spawns.delete, spawn)
    if not (ok and deleted) then
      table.insert(left, ("%s (0x%08X)"):format(spawn.name, spawn.guid))
    end
  end
  return left
end

return spawns
