# CPack runs this on the staged files. It adds those that belong in a .deb alone.
if(CPACK_GENERATOR STREQUAL DEB)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides
                 ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share/lintian/overrides/pecking-order
                 COPYONLY NO_SOURCE_PERMISSIONS)
endif()
