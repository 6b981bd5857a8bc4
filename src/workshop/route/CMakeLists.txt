add_executable(find-route main.c journey.c route_file.c)
target_include_directories(find-route PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(find-route PRIVATE formats tools)
set_target_properties(find-route PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
