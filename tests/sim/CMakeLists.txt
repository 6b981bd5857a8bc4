add_unit_tests()

# Sends the simulation's calls to the allocator through the test's counters.
target_link_options(test_sim_allocation PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
