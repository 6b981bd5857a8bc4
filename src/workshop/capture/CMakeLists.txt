add_executable(capture main.c)
target_include_directories(capture PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(capture PRIVATE app)
set_target_properties(capture PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
