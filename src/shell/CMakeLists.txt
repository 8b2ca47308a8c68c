tercet_add_layer(shell . tercet_storage tercet_drawing)
target_compile_definitions(tercet_shell PRIVATE TERCET_SITE="${TERCET_SITE}")
tercet_add_models(shell Shell IMPORTS Tercet.Drawing SOURCES ../storage/Recap.h ../storage/Trouble.h)

set(CMAKE_AUTOMOC OFF)
tercet_add_data(tercet_shell sounds FILES sounds/*.wav)
