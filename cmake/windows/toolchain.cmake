# 64-bit Windows, from Debian's MinGW.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wine.sh)

# Every thread gets the program's stack size. Linux's 8 MB is what our deepest trees are tested in.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,0x800000")
