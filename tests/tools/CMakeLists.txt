add_unit_tests(tools)
add_test(NAME tools.routes COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_routes.sh
                                   $<TARGET_FILE:pecking-order> $<TARGET_FILE:find-route>)
add_test(NAME tools.solve COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_solve.sh
                                  $<TARGET_FILE:pecking-order>)
add_test(NAME tools.solve_terminal COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_solve_terminal.sh
                                           $<TARGET_FILE:pecking-order>)
set_tests_properties(tools.solve_terminal PROPERTIES SKIP_RETURN_CODE 77)
