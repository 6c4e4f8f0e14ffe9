ley_test(voices USES ley_sound INSIDE client/sound)
ley_test(speaker USES ley_assets_fixtures ley_sound dep::sdl dep::sdl_mixer INSIDE tests/assets)
