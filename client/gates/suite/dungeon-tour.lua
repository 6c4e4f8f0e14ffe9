local gate = ...

gate.about("A player runs through a dungeon by torchlight. No sky or land shows, and the torches burn.")

local route = gate.world.torchlit or gate.skip("the world names no torchlit dungeon")

local fire = { pixels = 0 }
local track = gate.tour("Through the dungeon", route, function()
  local particles = gate.without("particles")
  if particles.red > particles.blue and particles.pixels > fire.pixels then
    fire = particles
  end
end)

gate.sealed("dungeon", track)
gate.measure("flame_pixels", fire.pixels, { at_least = 4 })
gate.measure("flame_light", fire.light or 0, { at_least = 0.4 })
