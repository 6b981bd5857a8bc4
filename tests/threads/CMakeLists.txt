# It takes the app's crew by itself, so that a build under ThreadSanitizer stays small.
add_executable(test_threads test_threads.c ${PROJECT_SOURCE_DIR}/src/app/shell/thread_crew.c)
target_link_libraries(test_threads PRIVATE test_support tools SDL2::SDL2)
add_test(NAME threads COMMAND test_threads)
