cmake_minimum_required(VERSION 3.20)
project(pecking-order VERSION 0.1.0 LANGUAGES C)

option(PECKING_WERROR "Treat compiler warnings as errors" OFF)
set(PECKING_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla -Wformat=2 -Wundef)
if(PECKING_WERROR)
  add_compile_options(-Werror)
endif()
if(PECKING_SANITIZE)
  add_compile_options(-fsanitize=${PECKING_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PECKING_SANITIZE})
endif()

# SDL.h pulls in the compiler's vector intrinsics, which would be most of each file's build time.
foreach(header IMMINTRIN MMINTRIN XMMINTRIN EMMINTRIN PMMINTRIN)
  add_compile_definitions(SDL_DISABLE_${header}_H)
endforeach()
if(MINGW)
  add_compile_definitions(__INTRIN_H_) # SDL has no switch for that one, so this is its guard
endif()

include(cmake/libraries.cmake)

# One library for each folder of src/. A layer links only what it may call.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC include PRIVATE src)
  target_link_libraries(${name} ${ARGN})
endfunction()

add_layer(sim)
# Below -O3, gcc leaves most of a convoy's loops scalar. A sanitized build only gets slower to make.
if(NOT PECKING_SANITIZE)
  target_compile_options(sim PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
endif()
add_layer(formats PUBLIC sim PRIVATE cjson EXPAT::EXPAT ZLIB::ZLIB zstd::libzstd_shared m)
add_layer(tools PUBLIC sim)
add_layer(view PUBLIC sim SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer m)
add_layer(app PUBLIC formats tools view)
target_compile_definitions(app PRIVATE PECKING_VERSION="${PROJECT_VERSION}")

# Windows has its own programs, and neither the workshop nor the unit tests.
if(WIN32)
  include(cmake/install.cmake)
  add_subdirectory(packaging/windows)
  return()
endif()

add_executable(pecking-order src/app/main.c)
target_include_directories(pecking-order PRIVATE src)
target_link_libraries(pecking-order PRIVATE app)

include(cmake/install.cmake)
include(cmake/web.cmake)

# In the build folder, the game finds its data beside its executable.
foreach(folder assets levels)
  if(NOT CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR)
    file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${CMAKE_BINARY_DIR}/${folder} SYMBOLIC)
  endif()
endforeach()

# Programs that make the shipped assets and replays; the game does not need them.
file(GLOB workshop CONFIGURE_DEPENDS src/workshop/*/CMakeLists.txt)
foreach(list_file ${workshop})
  get_filename_component(folder ${list_file} DIRECTORY)
  add_subdirectory(${folder})
endforeach()

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
