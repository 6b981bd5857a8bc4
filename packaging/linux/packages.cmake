# What `cpack` makes of the installed files: a .deb and a .tar.gz.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME pecking-order-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Pecking Order developers"
    CACHE STRING "Who maintains the packages, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "crowd platformer about leading a flock of hens home")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"You are a firefly: wake one hen, and she gathers the rest. They trail after
her, stack into a tower, bridge gaps, roll, glide and become a giant chicken.

It has a campaign in four worlds, a brawl for up to four players and a level
editor, and imports Tiled and LDtk maps.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the umask of whoever packs it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads OpenGL by name, which the linker cannot see. Without it the game draws in software.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_extras.cmake)

include(CPack)
