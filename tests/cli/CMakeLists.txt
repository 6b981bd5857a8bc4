# Each test_NAME.sh drives the real executable, as a designer's script would. They need jq.
file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  string(REGEX REPLACE ".*/test_(.*)\\.sh$" "\\1" name ${script})
  add_test(NAME cli.${name} COMMAND bash ${script} $<TARGET_FILE:pecking-order>)
endforeach()
