ley_test(limits SOURCES files.c floods.c lists.c secrets.c
  USES ley_test_booth ley_test_program ley_settings dep::zlib
  INSIDE client/app client/session net)
ley_wrap(limits ley_workers_submit)

# The rooms' own tests of cyclic chains, trees and portals, of false sizes, of endless fragments and
# of scripts that multiply run under the same caps.
add_library(ley_test_caps OBJECT caps.c)
target_link_libraries(ley_test_caps PRIVATE ley_test_support)
ley_strict(ley_test_caps)
foreach(name limits dat records encodings block link patches hooks indoors)
  target_link_libraries(${name}_test PRIVATE ley_test_caps)
endforeach()
