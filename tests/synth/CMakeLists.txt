add_unit_tests(synthesis view)
