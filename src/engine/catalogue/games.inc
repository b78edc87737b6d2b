/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The games, in the order of the menus. A new game needs a line here and nowhere else. */
LW_GAME(lw_pyrunner_game)
LW_GAME(lw_anemone_game)
LW_GAME(lw_boulderdash_game)
LW_GAME(lw_dungen_game)
LW_GAME(lw_hworld_game)
