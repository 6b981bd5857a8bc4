# Other ways to move a crowd, for docs/performance.md to compare the game with.
option(PECKING_PEERS "Build the benchmark's peers, which need Chipmunk2D" OFF)
if(NOT PECKING_PEERS)
  return()
endif()

find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

add_executable(peers main.c chase.c bare_loop.c chipmunk.c)
target_include_directories(peers SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(peers PRIVATE ${CHIPMUNK_LIBRARY} m)
set_target_properties(peers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
