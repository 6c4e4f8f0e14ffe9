ley_room(gates
  SOURCES accounts.c gates.c picture.c report.c solids.c survey.c watch.c watch_natives.c
  USES ley_script
  HIDES dep::cjson ley_settings)
ley_embed(ley_gates ley_gates_library
  demo_world.lua library/creatures.lua library/gate.lua library/page.lua library/runner.lua
  library/sights.lua library/sites.lua library/spawns.lua library/track.lua)
# Gates run in this order.
ley_embed(ley_gates ley_gates_suite
  suite/first-walk.lua suite/teleport-walk.lua suite/observe-player.lua suite/landing.lua
  suite/creature-teleport.lua suite/far-snap.lua suite/crowd.lua suite/hill-run.lua
  suite/ledge-push.lua suite/chase-across-landblocks.lua suite/doorway.lua suite/missile.lua
  suite/town-tour.lua suite/cellar.lua suite/dungeon-tour.lua suite/day-and-night.lua
  suite/wardrobe.lua suite/switch-character.lua suite/adventure.lua)
