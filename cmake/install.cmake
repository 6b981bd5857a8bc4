# What `cmake --install` puts where.
include(GNUInstallDirs)
set(data_folder ${CMAKE_INSTALL_DATADIR}/pecking-order)

# The game knows only the way from itself to its data, so the prefix can be chosen or moved later.
file(RELATIVE_PATH way_to_data ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/pecking-order)
set_source_files_properties(src/app/shipped_data.c PROPERTIES COMPILE_DEFINITIONS
                            PECKING_INSTALLED_DATA="${way_to_data}/")
