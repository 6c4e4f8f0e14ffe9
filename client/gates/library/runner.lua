-- Logs the actor and the observer in, runs each gate in turn, and reports.
local host = ...

local page = host.library("page.lua")()
local stage = { sites = host.library("sites.lua")(host), Track = host.library("track.lua")() }

local function fail(message, ...)
  error(message:format(...), 0)
end

-- Before logging in -------------------------------------------------------------------------------

local function load_gate(name)
  local stem = name:match("([^/\\]*)%.lua$")
  if stem then
    return { name = stem:gsub("[^%w_-]", "_"), script = host.compile(name) }
  end
  local script = host.built_in(name .. ".lua")
  if not script then
    local known = table.concat(host.suite, ", "):gsub("%.lua", "")
    fail("there is no gate called '%s'; there are %s", name, known)
  end
  return { name = name, script = script }
end

local function load_gates()
  local gates = {}
  for index, name in ipairs(host.names[1] and host.names or host.suite) do
    gates[index] = load_gate(host.names[1] and name or name:match("(.*)%.lua"))
  end
  return gates
end

local function load_world()
  local file = host.world_file
  local world = (file and host.compile(file) or host.library("demo_world.lua"))()
  if type(world) ~= "table" or not pcall(host.land, world.start) or type(world.classes) ~= "table" then
    fail("%s must return {start = {cell, x, y, z}, classes = {...}}", file)
  end
  for kind, class in pairs(world.classes) do
    if math.type(class) ~= "integer" then
      fail("%s: the class '%s' must be a weenie's number", file, kind)
    end
  end
  if world.killers ~= nil and type(world.killers) ~= "boolean" then
    fail("%s: 'killers' must be true or false", file)
  end
  if not host.land(world.start) then
    fail("the DATs have no dry land in the start cell %08X; name another with --world", world.start.cell)
  end
  return world
end

-- The characters ----------------------------------------------------------------------------------

-- Names are unique on a server and hold only letters, so each account's is spelled from its own.
local function character_name(role, account)
  local digest, letters = 0, ""
  for _, code in ipairs({ account:lower():byte(1, -1) }) do
    digest = (digest * 131 + code) % 0x7FFFFFFF
  end
  for _ = 1, 3 do
    local consonant, vowel = digest % 12 + 1, digest // 12 % 5 + 1
    letters = letters .. ("bdhlmnprstvz"):sub(consonant, consonant) .. ("aeiou"):sub(vowel, vowel)
    digest = digest // 60
  end
  return role .. " " .. letters:gsub("^.", string.upper)
end

-- Keeps a character out of the world's fights.
local function protect(character)
  character:admin("neversaydie on")
  character:admin("attackable off")
end

local function log_in(role, login)
  login.character, login.create = character_name(role, login.account), true
  local character = ley.login(login)
  host.cut()
  return character
end

-- @myloc needs the same rights as @teleloc and @create, and changes nothing.
local function check_rights()
  local remedies = {}
  for _, role in ipairs({ "actor", "observer" }) do
    if not stage[role]:admin("myloc", "^Location:") then
      table.insert(remedies, ("'set-accountaccess %s 5'"):format(host[role].account))
    end
  end
  if #remedies > 0 then
    fail("the gates need admin rights; in ACE's console, run %s", table.concat(remedies, " and "))
  end
end

local STATUS_LIMIT = 5 -- seconds

-- ACE moves player killers by other code, and remembers who is one.
local function settle_status(character)
  local status = stage.world.killers and "pk" or "npk"
  local function has_it()
    return character:killer_status() == status
  end
  if not has_it() then
    character:admin("pk " .. status)
    if not ley.wait(STATUS_LIMIT, has_it) then
      fail("the server did not obey '@pk %s' from %s", status, character.name)
    end
  end
end

-- One gate ----------------------------------------------------------------------------------------

local function perform(script, gate)
  local over = false
  ley.together(function()
    ley.wait(math.huge, function()
      return over or host.interrupted() and fail("interrupted")
    end)
  end, function()
    script(gate, stage.actor, stage.observer)
    over = true
  end)
end

local function measure_frames(gate, result)
  local every = stage.Track.new({})
  for _, film in ipairs(result.films) do
    for _, track in ipairs(film.tracks) do
      table.move(track, 1, #track, #every + 1, every)
    end
  end
  gate.measure("frames", result.frames)
  gate.measure("longest_frame", every:max("elapsed") or 0)
  gate.measure("largest_step", every:max("step") or 0)
  gate.measure("lowest_height", every:min("height") or 0)
  gate.measure("highest_height", every:max("height") or 0)
end

local function judge(result, ok, failure, left_behind)
  local skipped = type(failure) == "table" and failure.skipped
  local faults = { not ok and not skipped and tostring(failure) or nil }
  for _, measure in ipairs(result.measures) do
    faults[#faults + 1] = measure.fault or nil
  end
  if #left_behind > 0 then
    table.insert(faults, "could not remove " .. table.concat(left_behind, ", ") .. ": examine and @delete")
  end
  result.verdict = #faults > 0 and "failed" or skipped and "skipped" or "passed"
  result.reason = #faults > 0 and table.concat(faults, "; ") or skipped and tostring(skipped) or nil
end

local function run_gate(entry)
  local result = { name = entry.name, frames = 0, measures = {}, shots = {}, films = {} }
  local spawns = host.library("spawns.lua")(stage.actor)
  local gate = host.library("gate.lua")(host, stage, spawns, result)
  local ok, failure = pcall(perform, entry.script, gate)
  host.cut()
  for _, character in ipairs({ stage.actor, stage.observer }) do
    character:stop()
    character:release("jump")
    protect(character)
  end
  measure_frames(gate, result)
  judge(result, ok, failure, spawns.remove())
  return result
end

-- All of them -------------------------------------------------------------------------------------

local function can_go_on()
  return not (host.interrupted() or stage.actor:status().failure or stage.observer:status().failure)
end

local gates = load_gates()
stage.world = load_world()
stage.actor = log_in("Actor", host.actor)
stage.observer = log_in("Observer", host.observer)
check_rights()
for _, character in ipairs({ stage.actor, stage.observer }) do
  protect(character)
  settle_status(character)
end

local results, first_failed = {}, nil
for _, entry in ipairs(gates) do
  if not can_go_on() then
    break
  end
  local result = run_gate(entry)
  table.insert(results, result)
  host.report(result)
  host.save_page(page(host.server, results))
  print(("%-8s %s%s"):format(result.verdict, result.name, result.reason and ": " .. result.reason or ""))
  first_failed = first_failed or result.verdict == "failed" and result
end

if first_failed then
  fail("%s failed: %s; see %s/index.html", first_failed.name, first_failed.reason, host.folder)
elseif #results < #gates then
  fail("stopped after %d of %d gates", #results, #gates)
end
print(("See %s/index.html"):format(host.folder))
