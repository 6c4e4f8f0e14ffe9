ley_test(sheet SOURCES novice.c windows.c USES ley_test_table ley_test_ui)
target_compile_definitions(sheet_test PRIVATE HERE="${CMAKE_CURRENT_SOURCE_DIR}")
ley_test(sheet_captures SOURCES novice.c USES ley_test_table dep::cjson)
