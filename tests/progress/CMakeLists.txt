add_library(test_nest STATIC nest.c trophies.c)
target_link_libraries(test_nest PUBLIC app test_support)

add_unit_tests(test_nest)
