add_executable(tercet-bench
    main.cpp
    Bench.cpp Bench.h
    HistoryBench.cpp
    LassoBench.cpp
    ProximityBench.cpp
    WordsBench.cpp
)
target_include_directories(tercet-bench PRIVATE ../support)
target_compile_definitions(tercet-bench PRIVATE TERCET_CLI="$<TARGET_FILE:tercet-cli>")
target_link_libraries(tercet-bench PRIVATE tercet_ui)
add_dependencies(tercet-bench tercet-cli)
