/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-check.h"

#include <glib/gi18n.h>

#include "engine/render/artwork-assignments.h"
#include "formats/text/error.h"

int lw_artwork_set_tile_size(const LwArtworkSet *set) {
  int counts[LW_BITMAP_MAX_SIDE + 1] = {0};
  int commonest = 0;
  for (guint i = 0; i < set->n_pictures; i++) {
    LwBitmapInfo info = set->pictures[i].info;
    if (info.width > 0 && info.width == info.height &&
        lw_artwork_set_is_first_use(set, &set->pictures[i]) &&
        ++counts[info.width] > counts[commonest])
      commonest = info.width;
  }
  return commonest;
}

LwProblem *lw_artwork_blame(GPtrArray *problems, LwSeverity severity, const char *rule,
                            const LwArtworkSet *set, const char *file, const char *cause) {
  g_autofree char *shown = g_filename_display_name(file);
  LwProblem *problem =
      lw_problems_add(problems, severity, rule, (LwSpan){0}, "%s: %s", shown, cause);
  problem->elsewhere = g_build_filename(set->folder, file, NULL);
  return problem;
}

static LwProblem *check_bitmap(const LwArtworkSet *set, const LwSetPicture *picture, int tile,
                               GPtrArray *problems) {
  LwBitmapInfo info = picture->info;
  if (picture->error)
    return lw_artwork_blame(problems, LW_SEVERITY_ERROR, "artwork-unreadable", set, picture->file,
                            picture->error->message);
  gboolean square = info.width == info.height;
  if (square && info.width == tile)
    return NULL;

  g_autofree char *cause =
      square ? g_strdup_printf(_("Its size is %d × %d pixels, and the set’s tiles are %d × %d"),
                               info.width, info.height, tile, tile)
             : g_strdup_printf(_("Its size is %d × %d pixels, and a tile must be square"),
                               info.width, info.height);
  return lw_artwork_blame(problems, square ? LW_SEVERITY_WARNING : LW_SEVERITY_ERROR,
                          "artwork-size", set, picture->file, cause);
}

GPtrArray *lw_artwork_set_check_files(const LwArtworkSet *set) {
  GPtrArray *problems = lw_problems_new();
  int tile = lw_artwork_set_tile_size(set);
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++) {
    const LwSetPicture *picture = &set->pictures[i];
    LwProblem *problem = lw_artwork_set_is_first_use(set, picture)
                             ? check_bitmap(set, picture, tile, problems)
                             : NULL;
    if (problem)
      problem->property = g_strdup(picture->name);
  }

  for (guint i = 0; i < set->assignment_errors->len; i++) {
    const GError *error = set->assignment_errors->pdata[i];
    LwProblem *problem = lw_artwork_blame(problems, LW_SEVERITY_WARNING, "artwork-assignment", set,
                                          LW_ASSIGNMENTS_FILE, error->message);
    if (lw_error_place(error).line > 0)
      lw_problem_move_to(problem, lw_error_place(error));
  }
  return problems;
}

/* Among names that are not ours, the picture may well be there and only want assigning. */
static void check_gaps(const LwArtworkSet *set, GPtrArray *problems) {
  gboolean ours = lw_artwork_set_has_our_names(set);
  for (guint i = 0; i < set->n_pictures; i++) {
    const LwSetPicture *picture = &set->pictures[i];
    if (picture->file || !lw_artwork_set_lacks(set, picture))
      continue;
    LwProblem *problem =
        lw_problems_add(problems, LW_SEVERITY_WARNING, "artwork-incomplete", (LwSpan){0},
                        ours ? _("%s.bmp is missing, so the built-in picture stands in")
                             : _("No bitmap is matched to “%s”, so the built-in picture stands in"),
                        picture->name);
    problem->property = g_strdup(picture->name);
  }
}

static void check_spare(const LwArtworkSet *set, const char *file, GPtrArray *problems) {
  g_autoptr(GError) error = NULL;
  cairo_surface_destroy(lw_artwork_set_decode(set, file, NULL, &error));
  if (error)
    lw_artwork_blame(problems, LW_SEVERITY_ERROR, "artwork-unreadable", set, file, error->message);
  else
    lw_artwork_blame(problems, LW_SEVERITY_NOTE, "artwork-unused", set, file,
                     _("No picture uses it"));
}

GPtrArray *lw_artwork_set_check(const LwArtworkSet *set) {
  GPtrArray *problems = lw_artwork_set_check_files(set);
  check_gaps(set, problems);
  for (char **file = set->bitmaps; *file; file++)
    if (!lw_artwork_set_uses(set, *file))
      check_spare(set, *file, problems);
  lw_problems_sort(problems);
  return problems;
}
