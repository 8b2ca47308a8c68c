file(GLOB_RECURSE views CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)

# The module is flat, because Qt 6.4 does not find a singleton from a subfolder.
foreach(view IN LISTS views)
    get_filename_component(name ${view} NAME)
    set_source_files_properties(${view} PROPERTIES QT_RESOURCE_ALIAS ${name})
    # A page carries its own Qt, so the bytecode always fits and the text need not be downloaded.
    if(EMSCRIPTEN)
        set_source_files_properties(${view} PROPERTIES QT_DISCARD_FILE_CONTENTS TRUE)
    endif()
endforeach()
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 OLD)
endif()

add_library(tercet_views STATIC)
# Views hold no rules, so compiling their bindings to C++ would gain little and triple the build.
set_target_properties(tercet_views PROPERTIES
    QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
    UNITY_BUILD ON
    UNITY_BUILD_BATCH_SIZE 32
)
qt_add_qml_module(tercet_views
    URI Tercet
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    QML_FILES ${views}
)

# All that a program needs to show the app.
add_library(tercet_ui INTERFACE)
target_link_libraries(tercet_ui INTERFACE
    tercet_games tercet_views tercet_viewsplugin $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:Qt6::QuickControls2>
)

# The app is declared here because Qt's deployment tools look for imports only in its own folder.
if(EMSCRIPTEN)
    qt_add_executable(tercet ../src/app/web/main.cpp)
else()
    qt_add_executable(tercet ../src/app/main.cpp)
endif()
target_compile_options(tercet PRIVATE ${TERCET_SOURCE_OPTIONS})
target_compile_definitions(tercet PRIVATE TERCET_APP_ID="${TERCET_APP_ID}")
target_link_libraries(tercet PRIVATE tercet_ui)
tercet_use_precompiled(qt_headers
    tercet tercet_views tercet_views_qmlcache tercet_viewsplugin tercet_viewsplugin_init)
include(${PROJECT_SOURCE_DIR}/resources/packaging.cmake)
