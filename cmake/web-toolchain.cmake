# Compiles for Debian's Emscripten with its clang and its headers, and links with emcc.
# Emscripten's own toolchain file starts Python several times for each of the libraries' 300
# configure checks, and once for each source file, which is most of the time of a first build.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN TRUE)

set(CMAKE_C_COMPILER clang-14)
set(CMAKE_C_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_CXX_COMPILER clang++-14)
set(CMAKE_CXX_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_ASM_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_SYSROOT_COMPILE /usr/share/emscripten/cache/sysroot)
# What `emcc --cflags` adds for C, without its stand-in for SDL 1.
set(CMAKE_C_FLAGS_INIT "-D__unix__ -mllvm -combiner-global-alias-analysis=false \
-mllvm -enable-emscripten-sjlj -mllvm -disable-lsr -Werror=implicit-function-declaration \
-isystem ${CMAKE_SYSROOT_COMPILE}/include/compat")

set(CMAKE_C_LINK_EXECUTABLE "emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_PREFIX_PATH /)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
