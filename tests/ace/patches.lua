-- Against an ACE that serves the patched demo world with patching on, from the unpatched DATs. Run
-- it twice: the second time nothing is left to fetch.
local me = ley.me
local CRYPT = 0x0121

assert(me:teleport({ cell = 0xA9B30024, x = 102, y = 89, z = 92, heading = 60 }))
me:camera({ pitch = 5, distance = 8, hour = 12 })
ley.wait(2)
pcall(ley.picture, "roofs.png") -- there is none under --headless

assert(me:teleport({ cell = 0xA9B40013, x = 52, y = 58, z = 94 }))
local arrivals = me:status().arrivals
me:use(assert(ley.wait(5, function()
  return me:find(function(object)
    return object.portal and object.distance < 5
  end)
end), "the patched world's portal is missing"))
assert(ley.wait(30, function()
  return me:status().arrivals > arrivals
end))
local landed = me:position()
assert(landed.cell >> 16 == CRYPT)
me:camera({})
me:hold(2, "forward")
assert(me:object().grounded and ley.distance(landed, me:position()) > 2, "the crypt has no floor")
pcall(ley.picture, "crypt.png")
print("walked in the crypt")
