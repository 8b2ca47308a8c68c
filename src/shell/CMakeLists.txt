tercet_add_layer(shell . tercet_storage tercet_drawing Qt6::Concurrent)
tercet_add_models(shell Shell IMPORTS Tercet.Drawing SOURCES ../storage/Trouble.h)
