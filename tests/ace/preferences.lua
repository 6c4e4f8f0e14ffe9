-- Changes each kind of setting that ACE keeps, and finds it so on logging in again.
-- Needs a server on the demo world that makes accounts, as admins, at their first login.
local login = { account = "veteran", password = "veteran" }
local me = ley.login(login)
local MIGHT, MEND, DART, LEAD_SCARAB, WAYFARER = 2, 6, 27, 691, 14

for _, spell in ipairs({ MIGHT, MEND, DART }) do
  me:admin("addspell " .. spell)
end
me:admin("addtitle 2")
ley.wait(1)
local item = me:find({ container = me.guid })
local options = me:options()
for name, on in pairs(options) do
  me:set_option(name, not on)
end
me:set_shortcut(0, item)
me:set_shortcut(17, item)
me:add_to_spell_bar(MIGHT, 7, 0)
me:add_to_spell_bar(MEND, 7, 9)
me:add_to_spell_bar(DART, 7, 0)
me:add_to_spell_bar(DART, 7, 1)
me:remove_from_spell_bar(MIGHT, 7)
me:set_spell_filters(0x2019)
me:want_component(LEAD_SCARAB, 25)
assert(me:set_title(2) and me:set_title(WAYFARER) and me:set_title(2))
for command, answer in pairs({ age = "played for", birth = "born on", loc = "location is: 0x" }) do
  me:type("/" .. command)
  print(assert(me:hear(answer), command).text)
end

local function check()
  for name, on in pairs(me:options()) do
    assert(on ~= options[name], name)
  end
  assert(me:shortcuts()[17] == item.guid and not me:shortcuts()[0])
  assert(table.concat(me:spell_bar(7), " ") == DART .. " " .. MEND)
  assert(me:spell_filters() == 0x2019 and me:wanted_components()[LEAD_SCARAB] == 25)
  for _, title in ipairs(me:titles()) do
    assert(title.shown == (title.id == 2), title.name)
  end
end

check()
assert(me:log_out())
ley.wait(3)
me = ley.login(login)
check()
for name, on in pairs(options) do
  me:set_option(name, on)
end
assert(me:log_out())
print("all kept")
