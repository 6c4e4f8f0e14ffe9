-- Tells, poses, friends, squelch, away, consent and questions, between two characters.
local ann = ley.me
local bob = ley.login({ account = "talkbob", password = "secret" })
assert(bob:teleport(ley.ahead(ann:position(), 2)))

local function after(speaker, typed, listener, pattern)
  speaker:type(typed)
  return assert(listener:hear(pattern), typed .. " brought no " .. pattern)
end

local odd = 'Zoë’s 100%s <b>café</b>'
assert(after(ann, odd, bob, "Zo").text == odd)
assert(after(ann, "/tell " .. bob.name .. ", " .. odd, bob, "Zo").text == odd)
assert(after(bob, "/r yes", ann, "yes").speaker == bob.name)
assert(after(ann, "/cg " .. odd, bob, "Zo").phrase == ("[General] %s: %s"):format(ann.name, odd))
after(ann, "/e looks about", bob, "looks about")
after(ann, "*wave*", bob, "waves")
after(ann, "/tell Nobody, hello", ann, "Nobody of that name")

ann:befriend(bob.name, true)
assert(ley.wait(5, function()
  return ann:friends()[1]
end).online)
ann:befriend(bob.name, false)
assert(ley.wait(5, function()
  return #ann:friends() == 0
end))

after(bob, "/afk msg fishing", bob, "now away")
after(ann, "/t " .. bob.name .. ", there?", ann, "is away: fishing")
after(bob, "/squelch " .. ann.name, bob, "squelched")
assert(ley.wait(5, function()
  return bob:squelched()[1]
end).guid == ann.guid)
after(ann, "/t " .. bob.name .. ", there?", ann, "was blocked")
after(bob, "/unsquelch " .. ann.name, bob, "unsquelched")

bob:type("/consent on")
ley.wait(1)
after(ann, "/permit add " .. bob.name, bob, "permission")
after(bob, "/consent who", bob, ann.name:gsub("%p", "%%%0"))

assert(ann:answer().notice, "ACE greets a new character with a pop-up")
ann:admin("create crier")
ann:use(assert(ley.wait(5, function()
  return ann:find("Crier")
end)))
assert(not assert(ann:answer(true), "the crier asked nothing").notice)
assert(assert(ann:answer(), "no pop-up followed").notice)
print("talk: done")
