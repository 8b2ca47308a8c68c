# Reading Qt's core headers is most of what a small file costs, so GCC on Linux reads them once.
# Other compilers and clang-tidy do without, and so still notice a missing include.

# The options must be those of the targets that will use it.
function(tercet_precompile_qt name)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        return()
    endif()
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    target_compile_options(${name} PRIVATE ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF AUTOUIC OFF)
    target_precompile_headers(${name} PRIVATE
        <QAbstractListModel> <QCoreApplication> <QDateTime> <QDir> <QJsonArray>
        <QJsonDocument> <QJsonObject> <QRegularExpression> <QTimer> <QUrl> <QVariant>
        <algorithm> <ranges>)
endfunction()

# tercet_use_precompiled(NAME TARGET...). Qt's helper targets differ by version, so some may be absent.
function(tercet_use_precompiled name)
    foreach(target IN LISTS ARGN)
        if(TARGET ${name} AND TARGET ${target})
            target_precompile_headers(${target} REUSE_FROM ${name})
            # A program would get -fPIE, which the headers were not read with.
            target_compile_options(${target} PRIVATE -fPIC)
        endif()
    endforeach()
endfunction()
