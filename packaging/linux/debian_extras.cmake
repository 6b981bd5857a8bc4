# CPack runs this on the staged files. It adds those that belong in a .deb alone.
if(CPACK_GENERATOR STREQUAL DEB)
  set(share ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share)
  file(INSTALL ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides DESTINATION ${share}/lintian/overrides
       RENAME pecking-order MESSAGE_NEVER)
endif()
