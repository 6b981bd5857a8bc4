add_executable(find-route main.c)
target_include_directories(find-route PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(find-route PRIVATE app)
set_target_properties(find-route PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
