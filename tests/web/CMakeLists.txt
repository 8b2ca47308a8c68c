# What the browser tests and the benchmark run beside the app.

add_subdirectory(../portable portable)
target_link_options(tercet-fingerprint PRIVATE -fwasm-exceptions -sSTACK_SIZE=1MB
    "SHELL:--embed-file ${PROJECT_SOURCE_DIR}/resources/words@resources/words")

qt_add_executable(tercet-empty empty.cpp)
target_link_libraries(tercet-empty PRIVATE Qt6::Quick)
tercet_link_for_page(tercet-empty)
set_target_properties(tercet-empty PROPERTIES
    OUTPUT_NAME tercet RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/empty)
