# The fuzzers exist in any clang build with ASan.
if(NOT (CMAKE_C_COMPILER_ID STREQUAL Clang AND PECKING_SANITIZE MATCHES address))
  return()
endif()

# The readers tell libFuzzer what they compare. The rules only count their branches, which costs
# the other tests of this build next to nothing.
target_compile_options(formats PRIVATE -fsanitize=fuzzer-no-link)
target_compile_options(sim PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)

add_library(fuzz_support OBJECT bundle.c mutator.c target.c tree_edits.c)
target_link_libraries(fuzz_support PUBLIC test_support formats cjson ZLIB::ZLIB)

# The game looks for its assets beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

function(add_fuzzer name source runs)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer -Wl,--wrap=fsync)
  add_test(NAME fuzz.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run --afresh $<TARGET_FILE:fuzz_${name}>
                   ${CMAKE_CURRENT_BINARY_DIR}/${name} -seed=1 -runs=${runs} -verbosity=0)
endfunction()

add_fuzzer(level fuzz_level.c 1500)
add_fuzzer(replay fuzz_replay.c 1500)
add_fuzzer(save fuzz_save.c 800 test_rig)
add_fuzzer(tiled fuzz_map.c 1500 -Wl,--wrap=linked_file_open)
add_fuzzer(ldtk fuzz_map.c 1500 -Wl,--wrap=linked_file_open)
