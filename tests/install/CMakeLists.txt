# The script expects the usual folders under the prefix.
if(TARGET manual AND CMAKE_INSTALL_BINDIR STREQUAL bin AND CMAKE_INSTALL_DATADIR STREQUAL share)
  add_test(NAME install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_install.sh
                                $<TARGET_FILE:pecking-order> ${CMAKE_COMMAND})
endif()
