/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping the paths from an artwork set to its sheets right, whichever of the two moves, and
 * keeping a sheet together with the files that say how it is cut. */
#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/move/planner.h"
#include "engine/render/sheets/aseprite.h"
#include "engine/render/sheets/cut.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

/* Gives @cut the new path of its sheet. Returns whether the way there from @folder changes. */
static gboolean follow_sheet(const LwRelocation *relocation, LwCut *cut, const char *folder,
                             const char *new_folder) {
  g_autofree char *sheet = lw_path_identify(cut->path);
  g_free(cut->path);
  cut->path = lw_relocation_carry(relocation, sheet);

  g_autofree char *old_way = lw_path_relative(folder, sheet);
  g_autofree char *new_way = lw_path_relative(new_folder, cut->path);
  return !g_str_equal(old_way, new_way);
}

static void follow_set(LwPlanner *planner, const char *folder) {
  g_autoptr(GPtrArray) cuts = lw_cuts_read(folder, NULL);
  g_autofree char *new_folder = lw_relocation_carry(planner->relocation, folder);
  gboolean has_changed = FALSE;
  for (guint i = 0; cuts && i < cuts->len; i++)
    has_changed |= follow_sheet(planner->relocation, cuts->pdata[i], folder, new_folder);

  if (has_changed)
    g_hash_table_insert(planner->companions, g_build_filename(folder, LW_CUTS_FILE, NULL),
                        lw_cuts_encode(cuts, new_folder));
}

void lw_follow_sheets(LwPlanner *planner) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, planner->sets);
  for (gpointer folder; g_hash_table_iter_next(&each, &folder, NULL);)
    follow_set(planner, folder);
}

static gboolean is_sheet(const char *path) {
  return lw_is_sheet_name(path) && !lw_is_guide_name(path) &&
         g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Whether a sheet that does not move, such as hero.gif beside hero.png, has the same stem. */
static gboolean does_namesake_stay(const LwPlanner *planner, const char *sheet) {
  g_autofree char *folder = g_path_get_dirname(sheet);
  g_autofree char *guide = lw_sheet_guide_path(sheet);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *its_guide = lw_sheet_guide_path(path);
    if (g_str_equal(guide, its_guide) && is_sheet(path) &&
        !lw_relocation_moves(planner->relocation, path))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_listed(GPtrArray *paths, const char *path) {
  return g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL);
}

/* Moves the file at @from, which belongs to @sheet, or copies it if another sheet needs it too. */
static gboolean take_along(LwPlanner *planner, const char *sheet, const char *from, const char *to,
                           GError **error) {
  LwMovePlan *plan = planner->plan;
  gboolean is_planned = lw_relocation_moves(planner->relocation, from) || is_listed(plan->to, to) ||
                        g_str_equal(from, to);
  if (is_planned)
    return TRUE;
  if (g_file_test(to, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
    lw_fail(error, LW_ERROR_EXISTS,
            _("A file that goes with the sheet needs this name; choose another name for the sheet, "
              "or take this file away"));
    return lw_blame_path(to, error);
  }

  if (!is_listed(plan->from, from) && !does_namesake_stay(planner, sheet)) {
    g_ptr_array_add(plan->from, g_strdup(from));
    g_ptr_array_add(plan->to, g_strdup(to));
    return TRUE;
  }

  GString *copy = lw_file_read(from, LW_SHEET_MAX_BYTES, error);
  if (!copy)
    return lw_blame_path(from, error);
  g_hash_table_insert(planner->companions, g_strdup(to), g_string_free_to_bytes(copy));
  return TRUE;
}

/* A picture of a level often has the stem of the level's own JSON file. */
static gboolean holds_frames(const char *path) {
  if (!lw_aseprite_has_frames(path))
    return FALSE;
  g_autoptr(LwSource) level = lw_catalogue_load(path, NULL);
  return level == NULL;
}

gboolean lw_move_sheet_companions(LwPlanner *planner, const char *from, const char *to,
                                  GError **error) {
  if (!is_sheet(from))
    return TRUE;

  g_autofree char *guide = lw_sheet_guide_path(from);
  g_autofree char *new_guide = lw_sheet_guide_path(to);
  if (g_file_test(guide, G_FILE_TEST_IS_REGULAR) &&
      !take_along(planner, from, guide, new_guide, error))
    return FALSE;

  g_autofree char *frames = lw_sheet_frames_path(from);
  g_autofree char *new_frames = lw_sheet_frames_path(to);
  return !holds_frames(frames) || take_along(planner, from, frames, new_frames, error);
}
