ley_test(bench USES ley_test_program ley_demo_world ley_assets dep::cjson)
