# The two Windows programs, and the zip's contents. scripts/build-windows is the way in.
enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)

set(icon ${CMAKE_CURRENT_BINARY_DIR}/pecking-order.ico)
set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/pecking-order.manifest)
set(largest_icon ${PROJECT_SOURCE_DIR}/packaging/icons/256.png)
foreach(size 16 24 32 48 64)
  list(APPEND small_icons ${PROJECT_SOURCE_DIR}/packaging/icons/${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon}
                   COMMAND ${ICOTOOL} --create -o ${icon} ${small_icons} --raw ${largest_icon}
                   DEPENDS ${small_icons} ${largest_icon} VERBATIM)
configure_file(resources.rc.in resources.rc @ONLY)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")

add_library(entry OBJECT ${PROJECT_SOURCE_DIR}/src/app/windows/main.c ${resources})
target_include_directories(entry PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(entry PUBLIC app)
# No DLL to ship, and the 8 MiB of stack that the game has on Linux.
target_link_options(entry INTERFACE -static LINKER:--stack,8388608)
target_link_options(entry INTERFACE LINKER:--wrap,__mingw_vfprintf) # main.c says why

add_executable(pecking-order $<TARGET_OBJECTS:entry>)
target_link_libraries(pecking-order PRIVATE entry)
add_executable(windowed WIN32 $<TARGET_OBJECTS:entry>)
target_link_libraries(windowed PRIVATE entry)
set_target_properties(windowed PROPERTIES OUTPUT_NAME "Pecking Order")

install(TARGETS pecking-order windowed DESTINATION .)
foreach(folder assets levels schema tiled docs)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION .
          PATTERN sound/source EXCLUDE PATTERN *.route EXCLUDE PATTERN *.trials EXCLUDE)
endforeach()
install(FILES read-me.txt DESTINATION . RENAME "Read me.txt")
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME "Pecking Order.txt")
