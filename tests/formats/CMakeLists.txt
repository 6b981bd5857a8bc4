add_library(formats_test_support STATIC reading.c editing.c)
target_link_libraries(formats_test_support PUBLIC test_support formats)
add_unit_tests(formats_test_support)

# Few machines have a decimal-comma locale installed, so the test brings its own. It defines only
# numbers, which makes localedef complain and carry on.
find_program(LOCALEDEF localedef)
if(LOCALEDEF)
  execute_process(COMMAND ${LOCALEDEF} -c -f ./charmap -i ./definition
                          ${CMAKE_CURRENT_BINARY_DIR}/comma
                  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/comma_locale
                  OUTPUT_QUIET ERROR_QUIET)
endif()
set_tests_properties(formats.locale PROPERTIES SKIP_RETURN_CODE 77
                     ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
