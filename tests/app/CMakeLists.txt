add_library(test_rig STATIC rig.c desk.c pads.c)
target_link_libraries(test_rig PUBLIC app test_support)
# The game looks for its assets beside the program, so these tests are built beside the game.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_unit_tests(test_rig test_easel)
