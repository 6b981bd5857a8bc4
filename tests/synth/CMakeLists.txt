add_unit_tests(synthesis SDL2::SDL2)
