add_library(test_easel STATIC bout.c diorama.c display.c easel.c film.c rehearsal.c ringside.c romp.c)
target_link_libraries(test_easel PUBLIC view test_support)

add_unit_tests(test_easel view)

file(GLOB_RECURSE drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.svg)
list(JOIN drawings "\",\n\"" drawings)
file(CONFIGURE OUTPUT drawings.inc CONTENT "\"@drawings@\",\n" @ONLY)
target_include_directories(test_view_art PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(test_view_themes PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
