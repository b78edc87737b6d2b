/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/generate/generator.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

gboolean lw_kind_is_generated(const LwFileKind *kind) {
  return kind->generator || !kind->editing;
}

gboolean lw_kind_check_generates(const LwFileKind *kind, GError **error) {
  if (kind->generator)
    return TRUE;
  if (kind->no_level_message)
    return lw_fail(error, LW_ERROR_INVALID, "%s", _(kind->no_level_message));
  return lw_fail(error, LW_ERROR_INVALID, _("%s levels are drawn, not generated"),
                 _(kind->game->title));
}

LwMap *lw_kind_generate(const LwFileKind *kind, const LwLevel *level, guint32 seed,
                        GError **error) {
  return lw_kind_check_generates(kind, error) ? kind->generator->generate(level, seed, error)
                                              : NULL;
}
