/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping the paths from an artwork set to its sheets right, whichever of the two moves. */
#include "engine/publish/move/planner.h"
#include "engine/render/sheets/cut.h"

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
