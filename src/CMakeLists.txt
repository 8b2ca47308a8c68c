add_compile_options(${TERCET_SOURCE_OPTIONS})

# Makes a library of a folder, with a subfolder for each rule set if it holds several. It sees only
# its own headers and those of the layers that it names, so a wrong include fails the build.
function(tercet_add_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(tercet_${name} STATIC ${sources})
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    target_include_directories(tercet_${name} PUBLIC ${folders})
    target_link_libraries(tercet_${name} PUBLIC ${ARGN})
    # Most of a file's cost is in reading Qt's headers, which a layer then does once.
    set_target_properties(tercet_${name} PROPERTIES
        AUTOMOC OFF AUTOUIC OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    # Unoptimised, the solvers and simulations would take the sanitizers many minutes.
    if(TERCET_SANITIZE AND folder MATCHES "core|rules|formats|text")
        target_compile_options(tercet_${name} PRIVATE -O1)
    elseif(EMSCRIPTEN AND folder MATCHES "core|rules")
        # The rest of the web build is made small, but a player waits for the solvers.
        target_compile_options(tercet_${name} PRIVATE -O2)
    elseif(NOT folder MATCHES "core|rules")
        tercet_use_precompiled(qt_headers tercet_${name})
    endif()
endfunction()

# Offers a layer's types to QML as Tercet.NAME. The rest is passed to qt_add_qml_module().
function(tercet_add_models layer name)
    set_target_properties(tercet_${layer} PROPERTIES AUTOMOC ON)
    qt_add_qml_module(tercet_${layer} URI Tercet.${name} VERSION 1.0 RESOURCE_PREFIX /qt/qml
        DEPENDENCIES QtQuick ${ARGN})
    target_link_libraries(tercet_games PUBLIC tercet_${layer} tercet_${layer}plugin)
    tercet_use_precompiled(qt_headers tercet_${layer}plugin tercet_${layer}plugin_init)
endfunction()

# The four layers of a game's folder.
function(tercet_add_game name)
    string(TOLOWER ${name} id)
    tercet_add_layer(${id}_rules rules tercet_core)
    if(TERCET_RULES_ONLY)
        return()
    endif()
    tercet_add_layer(${id}_formats formats tercet_${id}_rules tercet_storage)
    tercet_add_layer(${id} models tercet_${id}_formats tercet_shell)
    tercet_add_models(${id} ${name} IMPORTS Tercet.Shell Tercet.Drawing SOURCES formats/${name}Format.h)
    if(NOT ANDROID AND NOT EMSCRIPTEN)
        tercet_add_layer(${id}_commands commands tercet_${id}_formats tercet_commands)
        target_link_libraries(tercet-cli PRIVATE tercet_${id}_commands)
    endif()
endfunction()

tercet_add_layer(core core)
if(NOT TERCET_RULES_ONLY)
    tercet_add_layer(text text tercet_core Qt6::Core)
    tercet_add_layer(storage storage tercet_text Qt6::Sql Qt6::QmlIntegration)
    if(EMSCRIPTEN)
        # A page has no second copy, no choice of backend and no command line.
        set_source_files_properties(app/FirstCopy.cpp app/FirstCopy.h app/Graphics.cpp
            app/LaunchOptions.cpp PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
    endif()
    tercet_add_layer(games app $<TARGET_NAME_IF_EXISTS:Qt6::Network>)
    set_target_properties(tercet_storage tercet_games PROPERTIES AUTOMOC ON)
    # These are registered with QML, so the shell's module holds their meta-objects.
    set_source_files_properties(storage/Recap.h storage/Trouble.h PROPERTIES SKIP_AUTOMOC ON)
    target_compile_definitions(tercet_games PUBLIC TERCET_VERSION="${PROJECT_VERSION}")
    add_subdirectory(drawing)
    add_subdirectory(shell)
    if(NOT ANDROID AND NOT EMSCRIPTEN)
        tercet_add_layer(commands commands tercet_storage)
        add_executable(tercet-cli cli/main.cpp)
        target_compile_definitions(tercet-cli PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
        tercet_use_precompiled(qt_headers tercet-cli)
    endif()
endif()

add_subdirectory(proximity)
add_subdirectory(words)
add_subdirectory(lasso)
