ley_test(link SOURCES wire.c USES ley_net INSIDE net)
target_link_libraries(link_test PRIVATE ley_test_allocations)
ley_test(message USES ley_net)
ley_add_test(message_table ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/message_table.cmake)
ley_test(socket USES ley_net)
ley_test(capture SOURCES wire.c ${PROJECT_SOURCE_DIR}/client/app/dump.c
  USES ley_net dep::cjson dep::pcap INSIDE client/app)
target_compile_definitions(capture_test PRIVATE
  LEY_ACE_MESSAGES="${CMAKE_CURRENT_SOURCE_DIR}/ace_messages.txt")

ley_test(real_tables SOURCES real.c tsv.c USES ley_net)
ley_test(real_traffic SOURCES real.c USES ley_net dep::cjson dep::pcap dep::zlib)
ley_test(real_dump SOURCES real.c ${PROJECT_SOURCE_DIR}/client/app/dump.c
  USES ley_net dep::cjson INSIDE client/app)
