ley_test(demo_world USES ley_demo_world ley_assets)
ley_test(demo_walks USES ley_demo_world ley_physics)
ley_test(demo_kit USES ley_demo_world ley_assets INSIDE demo/world)
