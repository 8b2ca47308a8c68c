# The archive that carries its own Qt, with all that this Qt finds outside the system's folders.

set(deploy_options
    # Qt 6.11.0 ignores EXCLUDE_PLUGINS on Linux, so the one SQL driver is named instead.
    EXCLUDE_PLUGIN_TYPES sqldrivers
    INCLUDE_PLUGINS qsqlite qwayland
    INCLUDE_PLUGIN_TYPES wayland-decoration-client wayland-graphics-integration-client
                         wayland-shell-integration
)
# A player's system may have no font set-up, keyboard maps or dead-key tables where this Qt looks.
install(FILES ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/tercet)
foreach(data xkb locale)
    find_file(${data}_folder X11/${data} PATH_SUFFIXES share
        PATHS ${QT6_INSTALL_PREFIX} /usr NO_DEFAULT_PATH NO_CACHE REQUIRED)
    file(REAL_PATH ${${data}_folder} source)
    install(DIRECTORY ${source}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/tercet/${data})
endforeach()
install(PROGRAMS ${CMAKE_CURRENT_LIST_DIR}/launcher DESTINATION . RENAME tercet)
install(PROGRAMS ${CMAKE_CURRENT_LIST_DIR}/launcher DESTINATION . RENAME tercet-cli)

set(CPACK_GENERATOR TGZ)
set(CPACK_TERCET_QT_PREFIX ${QT6_INSTALL_PREFIX})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish-portable.cmake)
set(CPACK_PACKAGE_FILE_NAME tercet-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
