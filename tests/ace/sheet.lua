-- Compares our attributes, vitals and skills with a real ACE's own, and spends experience there.
-- Needs an admin account whose character is new, on the demo world.
local me = ley.me

local MIGHT_1, MIGHT_2, LENT_MIGHT, LEADEN_LIMBS, OAKS_HEART = 2, 1328, 1, 4, 1349
local EELS_GRACE, HARES_HASTE, DEEP_WELL, HERONS_EYE, KNACK = 18, 982, 2004, 1421, 5753
-- The recording in the tests was made with these four changed, in the database, to kinds that the demo
-- world lacks: multiplying all skills, multiplying health, and lowering attack and defence skills.
local ODD_ONES = { 653, 24, 165, 1445 }

local function agree(stage)
  ley.wait(0.3)
  local theirs = {}
  local report = assert(me:admin("showstats", "^Strength"))
  for _, line in ipairs(me:chat(report.number - 1)) do
    for name, value in line.text:gmatch("(%a+): [%d]-/?(%d+)%f[%z\n]") do
      theirs[name] = tonumber(value)
    end
  end
  local count = 0
  for _, stats in ipairs({ me:attributes(), me:vitals(), me:skills() }) do
    for _, stat in ipairs(stats) do
      local value = theirs[stat.name:gsub(" ", "")]
      assert(value == stat.current, ("%s: %s is %d, not %s"):format(stage, stat.name, stat.current, value))
      count = count + 1
    end
  end
  print(stage, count .. " agree", "health " .. theirs.Health, "run " .. theirs.Run)
end

local function cast(...)
  for _, spell in ipairs({ ... }) do
    me:admin("castspell " .. spell)
  end
end

assert(me:examine(me))
agree("new")

me:admin("grantxp 500000")
assert(ley.wait(5, function()
  return me:experience().unspent >= 500000
end))
for _, raise in ipairs({
  { "attribute", "strength", 1 },
  { "attribute", "endurance", 10 },
  { "attribute", "quickness", 23 },
  { "vital", "health", 7 },
  { "vital", "mana", 1 },
  { "skill", "run", 10 },
}) do
  local kind, name, ranks = table.unpack(raise)
  local before = me[kind](me, name)
  assert(me["raise_" .. kind](me, name, ranks))
  assert(me[kind](me, name).base == before.base + ranks, name)
end
assert(not me:raise_skill("alchemy"))
local credits = me:experience().credits - me:skill("alchemy").credits
assert(me:train_skill("alchemy") and me:raise_skill("alchemy", 3))
assert(me:experience().credits == credits)
agree("raised")

cast(MIGHT_1, EELS_GRACE, HARES_HASTE, DEEP_WELL, HERONS_EYE, KNACK)
agree("buffed")
cast(MIGHT_2, LENT_MIGHT, MIGHT_1)
agree("stacked")
cast(OAKS_HEART, LEADEN_LIMBS, table.unpack(ODD_ONES))
agree("multiplied and cursed")

for _, property in ipairs({
  "AugmentationJackOfAllTrades 1",
  "AugmentationSkilledMelee 1",
  "AugmentationSkilledMagic 1",
  "LumAugAllSkills 7",
  "LumAugSkilledSpec 3",
  "Enlightenment 2",
}) do
  me:admin("setproperty PropertyInt." .. property)
end
agree("augmented")

assert(me:die())
assert(me:vitae() == 5 and #me:enchantments() == 0)
assert(me:examine(me))
agree("vitae")
cast(MIGHT_2, MIGHT_1, OAKS_HEART, HARES_HASTE, DEEP_WELL, LEADEN_LIMBS, table.unpack(ODD_ONES))
agree("vitae and spells")
me:admin("dispel")
agree("dispelled")
