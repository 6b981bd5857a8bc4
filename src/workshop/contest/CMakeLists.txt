add_executable(contest main.c)
target_link_libraries(contest PRIVATE formats tools)
set_target_properties(contest PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
