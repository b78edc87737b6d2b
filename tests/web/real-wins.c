/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Usage: real-wins FILE SEED
 * Prints a line of moves for each level, which win it with enemies and ambient flow on. The command
 * line only counts such wins. */
#include <stdio.h>

#include "engine/analysis/solving.h"
#include "engine/play/moves.h"
#include "engine/project/level-file.h"

#define NODES 20000000

int main(int argc, char **argv) {
  g_assert(argc == 3);
  g_autoptr(LwLevelFile) file = lw_level_file_open(argv[1], NULL);
  guint32 seed = g_ascii_strtoull(argv[2], NULL, 10);

  for (guint i = 0; i < lw_level_file_count(file); i++) {
    const LwLevel *level = lw_filed_level(lw_level_file_get(file, i));
    LwBudget budget = {.nodes = NODES};
    g_autoptr(LwSolution) plain = lw_solve(file->kind, level, seed, budget);
    g_autoptr(LwSolution) real =
        lw_level_has_chance(file->kind, level)
            ? lw_try_seed(file->kind, level, (LwSeededWin){plain->inputs, seed}, seed, &budget)
            : NULL;

    const GByteArray *inputs = real ? real->inputs : plain->inputs;
    g_autofree char *moves = lw_moves_to_text(file->kind, inputs->data, inputs->len);
    puts(moves);
  }
  return 0;
}
