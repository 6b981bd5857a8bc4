# Each test_NAME.sh runs the real program, most of them under Xvfb with real key presses.
file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  string(REGEX REPLACE ".*/test_(.*)\\.sh$" "\\1" name ${script})
  add_test(NAME window.${name} COMMAND bash ${script} $<TARGET_FILE:pecking-order>)
  set_tests_properties(window.${name} PROPERTIES TIMEOUT 600 COST 10)
endforeach()
