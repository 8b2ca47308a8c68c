# Run after macdeployqt, which cannot be told which SQL drivers to leave out.

set(bundle "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Tercet.app")
file(GLOB unwanted "${bundle}/Contents/PlugIns/sqldrivers/*")
list(FILTER unwanted EXCLUDE REGEX "qsqlite[^/]*$")
if(unwanted)
    file(REMOVE_RECURSE ${unwanted})
    # The bundle's signature lists its files.
    execute_process(COMMAND codesign --force --sign - "${bundle}" COMMAND_ERROR_IS_FATAL ANY)
endif()
