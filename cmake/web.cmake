# The game as WebAssembly, for the page in web/. scripts/build-web drives this.
# src/web is plain C, and other builds compile it too, so that their tests and linters see it.
add_layer(web PUBLIC app)
if(NOT EMSCRIPTEN)
  return()
endif()

# All that src/web/page.h declares, and main, whose other commands the tests call.
file(STRINGS src/web/page.h declarations REGEX "^[A-Za-z].*[ *]page_[a-z_]+\\(")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/web/page.h)
set(exports _main,_malloc,_free)
foreach(declaration IN LISTS declarations)
  string(REGEX MATCH "page_[a-z_]+" name "${declaration}")
  string(APPEND exports ,_${name})
endforeach()

# SDL's sound calls this, but does not ask for it. A file keeps the dollar sign from the shell.
file(CONFIGURE OUTPUT helpers.json CONTENT [=[["$dynCall"]]=] @ONLY)

file(GLOB_RECURSE data CONFIGURE_DEPENDS assets/* levels/*)
set_target_properties(pecking-order PROPERTIES SUFFIX .js LINK_DEPENDS "${data}")
target_link_libraries(pecking-order PRIVATE web)
target_link_options(pecking-order PRIVATE
  -O2 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall
  -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@helpers.json
  "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/assets@/assets\""
  "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/levels@/levels\"")
foreach(unwanted */sound/source *.route *.trials)
  target_link_options(pecking-order PRIVATE "SHELL:--exclude-file ${unwanted}")
endforeach()
