LW_GAME(lw_toy_game)
