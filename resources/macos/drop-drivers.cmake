# Run after macdeployqt, which cannot be told which SQL drivers to leave out.

set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Tercet.app")
file(GLOB unwanted "${bundle}/Contents/PlugIns/sqldrivers/*")
list(FILTER unwanted EXCLUDE REGEX "qsqlite[^/]*$")
# Nor does macdeployqt heed the plugin types that are excluded, and sound needs no FFmpeg.
file(GLOB media "${bundle}/Contents/PlugIns/multimedia"
    "${bundle}/Contents/Frameworks/libav*.dylib" "${bundle}/Contents/Frameworks/libsw*.dylib")
list(APPEND unwanted ${media})
if(unwanted)
    file(REMOVE_RECURSE ${unwanted})
    # The bundle's signature lists its files.
    execute_process(COMMAND codesign --force --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
endif()
