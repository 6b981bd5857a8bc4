# The libraries that the game links: the system's, or those of scripts/build-libraries.
if(CMAKE_CROSSCOMPILING)
  # SDL2_image 2.6 asks for libpng even when it was built with its own PNG coder.
  add_library(PNG::PNG INTERFACE IMPORTED)
endif()
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(cJSON REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

# Where a library was only built static, that build answers to the name of the shared one.
function(fall_back_on_static shared static)
  if(NOT TARGET ${shared})
    add_library(${shared} ALIAS ${static})
  endif()
endfunction()

fall_back_on_static(SDL2_image::SDL2_image SDL2_image::SDL2_image-static)
fall_back_on_static(SDL2_mixer::SDL2_mixer SDL2_mixer::SDL2_mixer-static)
fall_back_on_static(zstd::libzstd_shared zstd::libzstd_static)
