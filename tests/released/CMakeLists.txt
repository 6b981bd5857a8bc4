add_library(released_files STATIC released.c)
target_link_libraries(released_files PUBLIC shipped_levels)
add_unit_tests(released_files app)
