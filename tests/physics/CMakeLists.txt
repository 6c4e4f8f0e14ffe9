add_library(ley_test_stage STATIC proving_ground.c stage.c surface.c)
target_link_libraries(ley_test_stage PUBLIC ley_test_support ley_game PRIVATE ley_assets_fixtures)
target_include_directories(ley_test_stage PUBLIC ${PROJECT_SOURCE_DIR}/client/game)
ley_strict(ley_test_stage)

foreach(name motion orders objects routing journeys wandering)
  ley_test(${name} USES ley_test_stage)
endforeach()
target_link_libraries(wandering_test PRIVATE ley_test_allocations)
ley_test(real_motion SOURCES ../net/real.c USES ley_test_stage INSIDE tests/net)

# Proof that the routing scenarios have teeth: links them to a copy of the path in which `original`
# has become `broken`, and passes only if `scenario` then fails for a player and for a creature.
function(ley_break_routing name scenario original broken)
  set(path ${PROJECT_SOURCE_DIR}/physics/remote/route.c)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} source)
  string(REPLACE "${original}" "${broken}" source "${source}")
  set(test routing_without_${name})
  file(CONFIGURE OUTPUT ${test}.c CONTENT "${source}" @ONLY)
  add_executable(${test} ${CMAKE_CURRENT_BINARY_DIR}/${test}.c $<TARGET_OBJECTS:routing_test>)
  target_include_directories(${test} PRIVATE ${PROJECT_SOURCE_DIR}/physics)
  target_link_libraries(${test} PRIVATE ley_test_stage)
  add_test(NAME ${test} COMMAND ${test} ${scenario}/*)
  set_tests_properties(${test} PROPERTIES PASS_REGULAR_EXPRESSION
    "FAILED  . ${scenario}/player.*FAILED  . ${scenario}/creature")
endfunction()

ley_break_routing(leash near_is_queued_and_walked_to "ley_leash_arm(body, body->position)" "")
ley_break_routing(publish landing_snaps_and_then_plays "ley_publish(physics, body)" "")
ley_break_routing(hook teleport_runs_the_hook_in_order
  "ley_body_cut_ties(physics, body, LEY_MOVE_TELEPORTED)" "")
ley_break_routing(pace_guard teleport_takes_no_pace "way != ROUTE_TELEPORT" "true")

add_subdirectory(collision)
