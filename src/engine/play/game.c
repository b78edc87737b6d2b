/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/game.h"

#include "engine/games/anemone/anemone.h"
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/dungen/dungen.h"
#include "engine/games/hworld/hworld.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "formats/text/error.h"

const LwGame *const *lw_games(void) {
  static const LwGame *const games[] = {&lw_pyrunner_game, &lw_anemone_game, &lw_boulderdash_game,
                                        &lw_dungen_game,   &lw_hworld_game,  NULL};
  return games;
}

const LwFileKind *lw_kind_for_format(const LwFormat *format) {
  for (const LwGame *const *game = lw_games(); *game; game++)
    for (const LwFileKind *const *kind = (*game)->kinds; *kind; kind++)
      if ((*kind)->format == (format->lists ? format->lists : format))
        return *kind;
  g_assert_not_reached();
}

LwLevel *lw_kind_link(const LwFileKind *kind, const LwLevel *level, const char *path,
                      LwSnapshot *snapshot) {
  return kind->link ? kind->link(level, path, snapshot) : lw_level_ref(level);
}

GPtrArray *lw_kind_check(const LwFileKind *kind, const LwLevel *level) {
  GPtrArray *problems = lw_problems_new();
  if (level->refusal)
    lw_problems_add(problems, LW_SEVERITY_WARNING, "unsupported", lw_error_place(level->refusal),
                    "%s", level->refusal->message);
  else
    kind->check(level, problems);
  lw_problems_drop_silenced(problems, level);
  lw_problems_sort(problems);
  return problems;
}
