tercet_add_game(Proximity)
