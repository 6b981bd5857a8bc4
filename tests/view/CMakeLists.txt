add_library(test_easel STATIC easel.c romp.c)
target_link_libraries(test_easel PUBLIC view test_support)

add_unit_tests(test_easel view)
