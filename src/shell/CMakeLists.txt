tercet_add_layer(shell . tercet_storage tercet_drawing)
tercet_add_models(shell Shell IMPORTS Tercet.Drawing SOURCES ../storage/Recap.h ../storage/Trouble.h)
