# Run once Qt has been deployed. Without SQLite's driver the app does not start, and any other driver
# would bring a database's client library with it.

file(GLOB_RECURSE drivers "${QT_DEPLOY_PREFIX}/*qsql*")
list(FILTER drivers INCLUDE REGEX "/sqldrivers/[^/]+$")
if(NOT drivers MATCHES "^[^;]*qsqlite[^/;]*$")
    message(FATAL_ERROR "SQLite's must be the package's one SQL driver. It has: ${drivers}")
endif()
