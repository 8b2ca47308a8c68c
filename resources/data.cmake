# Adds files of this folder to a target's resources, under the same names.
# For a browser, the sounds and the accepted words are made smaller first.
function(tercet_add_data target name)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${base} ${ARGN})
    foreach(source IN LISTS sources)
        set(file ${base}/${source})
        if(EMSCRIPTEN AND source MATCHES "^sounds/|/accepted-")
            set(file ${CMAKE_CURRENT_BINARY_DIR}/shrunk/${source})
            set(script ${PROJECT_SOURCE_DIR}/scripts/lib/shrink.py)
            add_custom_command(OUTPUT ${file} DEPENDS ${base}/${source} ${script}
                COMMAND python3 ${script} ${base}/${source} ${file} VERBATIM)
        endif()
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${source})
        list(APPEND files ${file})
    endforeach()
    qt_add_resources(${target} ${name} PREFIX / FILES ${files})
endfunction()
