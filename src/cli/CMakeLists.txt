add_executable(tercet-cli
    main.cpp
    Command.cpp Command.h
    DailyCommand.cpp
    LassoCommands.cpp
    ProximityCommands.cpp
    WordSources.cpp WordSources.h
    WordsCommands.cpp
    WordsPlay.cpp
)
target_compile_definitions(tercet-cli PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet-cli PRIVATE tercet_files)
set_target_properties(tercet-cli PROPERTIES AUTOMOC OFF AUTOUIC OFF)
