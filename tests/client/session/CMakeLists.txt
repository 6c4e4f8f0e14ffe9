ley_test(replay USES ley_test_table ley_test_program dep::zlib)
ley_test(watch USES ley_test_pictures ley_test_table ley_test_program)

ley_add_test(ten_minutes_on_a_bad_link leyline --demo --headless --fast
  --bad-link loss=20,duplicates=5,corruption=5,delay=30,jitter=300,blackout=30,at=200,seed=1
  --script ${PROJECT_SOURCE_DIR}/tests/ace/bad_link.lua)
ley_test(evening USES ley_test_table)
target_compile_definitions(evening_test PRIVATE HERE="${CMAKE_CURRENT_SOURCE_DIR}")
