add_library(maps_test_support STATIC importing.c)
target_link_libraries(maps_test_support PUBLIC formats_test_support cjson ZLIB::ZLIB
                                               zstd::libzstd_shared)
add_unit_tests(maps_test_support)
