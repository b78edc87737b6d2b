/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/game.h"

#include "formats/text/error.h"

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
