add_library(synthesis STATIC book.c mixdown.c notation.c reader.c voice.c)
target_include_directories(synthesis PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(synthesis PUBLIC m)
# Fused arithmetic would round differently from one processor to the next.
target_compile_options(synthesis PRIVATE -ffp-contract=off)

add_executable(synth main.c)
target_link_libraries(synth PRIVATE synthesis)
set_target_properties(synth PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
