# Without libFuzzer the targets are still compiled, so that they cannot go stale.
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    if(TERCET_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE
        tercet_proximity_formats tercet_words_formats tercet_lasso_formats)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF AUTOUIC OFF)
endforeach()
