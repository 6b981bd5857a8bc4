add_library(test_level_text STATIC level_text.c)
target_link_libraries(test_level_text PUBLIC formats)
add_unit_tests(tools test_level_text)
