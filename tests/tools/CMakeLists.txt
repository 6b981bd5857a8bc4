add_unit_tests(tools)
