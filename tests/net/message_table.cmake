# Makes docs/messages.md from the rows in net's headers, and from which kinds the game's and the
# link's sources name. Fails if the file differs, or with -DWRITE=ON rewrites it.
cmake_minimum_required(VERSION 3.21)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
set(headers ${root}/net/include/leyline)
set(page ${root}/docs/messages.md)
set(command "cmake -DWRITE=ON -P tests/net/message_table.cmake")

file(GLOB_RECURSE sources ${root}/client/game/*.c ${root}/net/link*.c)
set(named)
foreach(source IN LISTS sources)
  file(READ ${source} code)
  string(REGEX MATCHALL "(case |[=!]= )?LEY_MSG_[A-Z0-9_]+|ley_message_is_property" found "${code}")
  list(APPEND named ${found})
endforeach()
list(REMOVE_DUPLICATES named)
# A kind that is only tested for is heard, and not sent.
list(TRANSFORM named REPLACE "^(case|.=) " "" OUTPUT_VARIABLE heard)

function(row_line row)
  string(REGEX MATCH "X\\(([A-Z0-9_]+), +([A-Z]+), +([^,]+),.*\"(.*)\", +([a-z_]+)" _ "${row}")
  set(kind ${CMAKE_MATCH_1})
  set(to ${CMAKE_MATCH_2})
  set(opcode ${CMAKE_MATCH_3})
  set(name ${CMAKE_MATCH_4})
  set(member ${CMAKE_MATCH_5})
  string(REPLACE "LEY_EVENT(" "F7B0:" opcode ${opcode})
  string(REPLACE "LEY_ACTION(" "F7B1:" opcode ${opcode})
  string(REGEX REPLACE "0x|\\)" "" opcode ${opcode})
  string(TOLOWER ${to} to)
  if(member STREQUAL "bytes")
    set(use "names it")
  elseif(to STREQUAL "server" AND "LEY_MSG_${kind}" IN_LIST named)
    set(use "sends it")
  elseif(to STREQUAL "server")
    set(use "can encode it")
  elseif("LEY_MSG_${kind}" IN_LIST heard OR
         (member STREQUAL "property" AND "ley_message_is_property" IN_LIST heard))
    set(use "acts on it")
  else()
    set(use "decodes it")
  endif()
  set(line "| `${opcode}` | ${name} | ${to} | `${kind}` | ${use} |\n" PARENT_SCOPE)
endfunction()

set(tables "")
file(STRINGS ${headers}/message.h table_lines REGEX "_MESSAGES\\(X\\)")
string(REGEX MATCHALL "LEY_[A-Z]+_MESSAGES" families "${table_lines}")
foreach(family IN LISTS families)
  string(REGEX REPLACE "LEY_(.*)_MESSAGES" "message_\\1.h" header ${family})
  string(TOLOWER ${header} header)
  string(APPEND tables "\n## `${header}`\n\n| Opcode | Name | To | Kind | Leyline |\n|---|---|---|---|---|\n")
  file(READ ${headers}/${header} code)
  string(REGEX MATCHALL " X\\([^\n\\]+" rows "${code}")
  foreach(row IN LISTS rows)
    row_line("${row}")
    string(APPEND tables "${line}")
  endforeach()
endforeach()

set(text "# The messages

Every message that Leyline knows, by the header in `net/include/leyline/` that describes it. `F7B0:xxxx` is a game event and
`F7B1:xxxx` a game action. In code a kind begins with `LEY_MSG_`. [The protocol](protocol.md) says how they travel.

This page is generated from the code, and a test fails when it is stale. Rewrite it with:

    ${command}

| Leyline | Meaning | Messages |
|---|---|---|
")
foreach(use "acts on it | The game or the link handles it"
            "decodes it | It is checked and dumped, and changes nothing"
            "sends it | The game or the link sends it"
            "can encode it | It has a layout, and nothing sends it"
            "names it | It has no public description, so its body is kept as bytes")
  string(REGEX MATCH "^[a-z ]+\\|" ending "${use}")
  string(REPLACE "|" "[|]" ending "${ending}")
  string(REGEX MATCHALL "${ending}" rows "${tables}")
  list(LENGTH rows count)
  string(APPEND text "| ${use} | ${count} |\n")
endforeach()
string(APPEND text "${tables}")

if(WRITE)
  file(WRITE ${page} "${text}")
endif()
file(READ ${page} current)
if(NOT current STREQUAL text)
  message(FATAL_ERROR "docs/messages.md is stale. Run: ${command}")
endif()
