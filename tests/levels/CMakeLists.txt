add_library(shipped_levels STATIC shipped.c)
target_link_libraries(shipped_levels PUBLIC formats tools test_support)
add_unit_tests(shipped_levels)

# A program that only plays a replay, so that each compiler has little to build.
add_library(print_hashes OBJECT print_hashes.c)
target_link_libraries(print_hashes PRIVATE formats)
add_test(NAME levels.same_hash_from_every_compiler
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/same-hash ${PROJECT_SOURCE_DIR}
                 $<TARGET_FILE:formats>)
# The longest test starts first.
set_tests_properties(levels.same_hash_from_every_compiler PROPERTIES COST 50)
