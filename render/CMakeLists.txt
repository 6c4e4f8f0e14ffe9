ley_room(render
  SOURCES atlas.c batches.c canvas.c cast.c daylight.c depot.c doorways.c draws.c gl.c glyphs.c
          lamps.c land.c landscape.c layers.c lettering.c loader.c look.c overlay.c particles.c placement.c
          portrait.c props.c renderer.c rooms.c shadows.c shape.c sight.c sky.c stock.c target.c
          texture.c view.c
  USES ley_base ley_assets
  HIDES dep::glad dep::stb)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
ley_embed(ley_render ley_shaders ${shaders})
ley_embed(ley_render ley_fonts ${LEY_FONT} ${LEY_TITLE_FONT})
