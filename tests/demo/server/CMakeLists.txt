add_library(ley_test_bots STATIC bot.c venue.c)
target_link_libraries(ley_test_bots
  PUBLIC ley_test_support ley_demo_world ley_net ley_physics ley_server)
ley_strict(ley_test_bots)

ley_test(server_lobby USES ley_test_bots)
ley_test(server_players USES ley_test_bots)
ley_test(server_objects USES ley_test_bots)
