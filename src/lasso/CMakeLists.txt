tercet_add_game(Lasso)
