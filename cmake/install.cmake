# What `cmake --install` puts where.
include(GNUInstallDirs)
set(data_folder ${CMAKE_INSTALL_DATADIR}/pecking-order)

# The game knows only the way from itself to its data, so the prefix can be chosen or moved later.
file(RELATIVE_PATH way_to_data ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/pecking-order)
set_source_files_properties(src/app/files/shipped_data.c PROPERTIES COMPILE_DEFINITIONS
                            PECKING_INSTALLED_DATA="${way_to_data}/")

# The other platforms are packed by their own scripts.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()
set(packaging ${PROJECT_SOURCE_DIR}/packaging/linux)

install(TARGETS pecking-order)
# What only the workshop reads stays behind.
install(DIRECTORY assets levels tiled DESTINATION ${data_folder}
        PATTERN sound/source EXCLUDE PATTERN *.route EXCLUDE PATTERN *.trials EXCLUDE)
install(FILES schema/level.schema.json DESTINATION ${data_folder}/schema)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

install(FILES ${packaging}/pecking-order.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/local.pecking_order.PeckingOrder.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

set(icon_theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES assets/icon.svg DESTINATION ${icon_theme}/scalable/apps RENAME pecking-order.svg)
file(GLOB icons packaging/icons/*.png)
foreach(icon ${icons})
  get_filename_component(size ${icon} NAME_WE)
  install(FILES ${icon} DESTINATION ${icon_theme}/${size}x${size}/apps RENAME pecking-order.png)
endforeach()

# The manual is made from the game's own help, so it takes a game that can run here.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT pecking-order.6.gz
                     COMMAND ${packaging}/make-manual $<TARGET_FILE:pecking-order> pecking-order.6.gz
                     DEPENDS pecking-order ${packaging}/make-manual ${packaging}/pecking-order.6.in
                     VERBATIM)
  add_custom_target(manual ALL DEPENDS pecking-order.6.gz)
  install(FILES ${PROJECT_BINARY_DIR}/pecking-order.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

include(${packaging}/packages.cmake)
