ley_test(accounts USES ley_test_program ley_gates)

ley_test(gates USES ley_test_program ley_session ley_server dep::cjson)
ley_wrap(gates ley_party_is_local ley_server_create ley_session_command ley_game_object)

ley_test(faults USES ley_test_program ley_session ley_render INSIDE physics)
ley_wrap(faults
  ley_body_inspect ley_entity_list ley_party_join ley_physics_step ley_renderer_draw
  ley_renderer_ids ley_shadow_set)

ley_test(scenes USES ley_test_program ley_session INSIDE physics)
ley_wrap(scenes ley_physics_probe ley_space_sweep)

ley_add_test(gate_suite leyline gate --out ${PROJECT_BINARY_DIR}/gates)
ley_add_test(gate_suite_on_other_land leyline gate --seed 2 --out ${PROJECT_BINARY_DIR}/gates-seed-2
  landing creature-teleport far-snap crowd hill-run ledge-push chase-across-landblocks doorway
  missile)
set_tests_properties(gate_suite gate_suite_on_other_land PROPERTIES
  FAIL_REGULAR_EXPRESSION "skipped")
