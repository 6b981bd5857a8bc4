add_executable(make-tileset main.c description.c picture.c)
target_include_directories(make-tileset PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(make-tileset PRIVATE app)
set_target_properties(make-tileset PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
