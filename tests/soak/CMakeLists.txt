# The game looks for its assets beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(soak census.c hands.c main.c soak.c tour.c)
target_link_libraries(soak PRIVATE test_rig)
add_test(NAME soak COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:soak> 4000 1)
