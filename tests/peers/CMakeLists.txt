if(TARGET peers)
  add_test(NAME peers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_peers.sh $<TARGET_FILE:peers>)
endif()
