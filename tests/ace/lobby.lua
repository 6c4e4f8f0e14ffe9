-- The character list and creation. It runs on a fresh ACE of the demo world, and on the practice
-- server, where it is a test.
local DRAFTS = 4

-- What is drawn for an appearance: the palette that each run of colours ends up with, the textures in
-- order, and those `parts`. ACE also lists the parts that nothing covers, which is no change.
local function drawn(appearance, parts)
  local lines, palettes, seen = { appearance.palette }, {}, {}
  for _, dye in ipairs(appearance.dyes) do
    for colour = dye[1], dye[1] + dye[2] - 1 do
      palettes[colour] = dye[3]
    end
  end
  for colour = 0, 2047 do
    if palettes[colour] ~= palettes[colour - 1] then
      table.insert(lines, colour .. " " .. (palettes[colour] or "undyed"))
    end
  end
  for _, texture in ipairs(appearance.textures) do
    local line = table.concat(texture, " ")
    lines[#lines + 1] = not seen[line] and line or nil
    seen[line] = true
  end
  for part = 0, 255 do
    lines[#lines + 1] = parts[part] and part .. " " .. tostring(appearance.parts[part])
  end
  return table.concat(lines, "; ")
end

local function assert_looks_like(character, draft)
  local foreseen, sent = draft.appearance, character:appearance()
  foreseen, sent = drawn(foreseen, foreseen.parts), drawn(sent, foreseen.parts)
  assert(foreseen == sent, "the preview was " .. foreseen .. ", and the server sent " .. sent)
end

local function refused(words, done, why)
  assert(not done and why:find(words, 1, true), why)
end

local me = ley.login({ account = "lobbyist", password = "secret", choose = true })
local roster = me:roster()
assert(roster.open and #roster.characters == 0 and roster.slots == 11 and #roster.world > 0)
assert(me:status().phase == "choosing" and not me.guid)

-- Each random draft is the character that the server then describes.
local names = { "Zoë d'Été", "100%s <b>Bold", "Third", "Fourth" }
for number = 1, DRAFTS do
  local made = assert(me:create_character({ name = names[number], random = number }))
  assert(made.name == names[number], made.name)
  assert(me:enter_world(made))
  assert(me.guid == made.guid and me.name:gsub("^%+", "") == made.name, me.name)
  assert_looks_like(me, made.draft)
  for name, value in pairs(made.draft.attributes) do
    assert(me:attribute(name).base == value, name)
  end
  for name, training in pairs(made.draft.skills) do
    assert(me:skill(name).training == training, name)
  end
  assert(me:experience().credits == made.draft.skill_credits)
  assert(me:leave_world())
  assert(not me.guid and not me:object(made.guid) and me:roster().latest == made.guid)
  assert(me:characters()[number].name == names[number])
end

-- Refusals leave the player at the list, and the next request is not taken for them.
refused("The name third is taken", me:create_character({ name = "third" }))
refused("comma", me:create_character({ name = "A, B" }))
local plain = assert(me:create_character({ name = "  Plain   Jane ", gender = "female" }))
assert(plain.name == "Plain Jane")
refused("no such character", me:enter_world("Nobody"))

-- Deleting goes by the place in the list, which a creation lengthens unannounced.
refused("give that name", me:delete_character(plain, "Third"))
assert(me:delete_character(plain))
for _, entry in ipairs(me:characters()) do
  assert(entry.deleted == (entry.guid == plain.guid), entry.name)
end
refused("restore Plain Jane first", me:enter_world(plain))
assert(me:restore_character("plain jane"))
assert(me:delete_character("Third") and me:create_character({ name = "Third" }))
refused("its name has been taken", me:restore_character("Third"))

-- The same character twice on one link.
for _ = 1, 2 do
  assert(me:enter_world(plain))
  assert_looks_like(me, plain.draft)
  assert(me:walk_to(ley.ahead(me:position(), 2)))
  assert(me:leave_world())
end

-- What a barber can change: the head, and the first of the dyes and textures.
local function face_of(appearance)
  local parts = { [16] = appearance.parts[16] }
  local dyes, textures = { table.unpack(appearance.dyes, 1, 3) }, { table.unpack(appearance.textures, 1, 4) }
  return drawn({ palette = appearance.palette, dyes = dyes, textures = textures, parts = parts }, parts)
end

-- The barber begins from the character's own looks, and gives it those of the preview.
if roster.world ~= "Leyline Practice" then
  assert(me:enter_world(plain) and me:teleport({ cell = 0xA9B3001C, x = 94, y = 78.5, z = 92 }))
  for _ = 1, DRAFTS do
    me:use(assert(ley.wait(5, function()
      return me:find("Barber")
    end)))
    local draft = assert(ley.wait(5, function()
      return me:draft()
    end))
    assert(draft.barber and face_of(draft.appearance) == face_of(me:appearance()))
    me:shuffle_looks()
    ley.wait(0)
    local wanted = face_of(me:draft().appearance)
    assert(wanted ~= face_of(me:appearance()) and me:finish_draft())
    assert(ley.wait(5, function()
      return face_of(me:appearance()) == wanted
    end))
    ley.wait(3)
  end
end
assert(me:log_out() and not me:status().failure)

-- With a name, `choose` goes straight in if it can.
me = ley.login({ account = "newcomer", password = "secret", choose = true, character = "Nobody" })
assert(me:roster().open and me:roster().refusal:find("no character called Nobody"))
print("the lobby works")
