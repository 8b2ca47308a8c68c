add_compile_options(${TERCET_SOURCE_OPTIONS})

# A layer sees only its own headers and those of the layers it USES, so a wrong include fails.
function(tercet_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "QT" "" "SOURCES;USES")
    add_library(tercet_${name} STATIC ${arg_SOURCES})
    target_include_directories(tercet_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tercet_${name} PUBLIC ${arg_USES})
    set_target_properties(tercet_${name} PROPERTIES AUTOMOC ${arg_QT} AUTOUIC OFF)
    # Unoptimised, the solvers and simulations would take the sanitizers many minutes.
    if(TERCET_SANITIZE AND NOT arg_QT)
        target_compile_options(tercet_${name} PRIVATE -O1)
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(proximity)
add_subdirectory(words)
add_subdirectory(lasso)
if(TERCET_RULES_ONLY)
    return()
endif()

add_subdirectory(files)
add_subdirectory(models)
if(NOT ANDROID)
    add_subdirectory(cli)
endif()
