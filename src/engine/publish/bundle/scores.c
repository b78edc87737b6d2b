/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/scores.h"

#include <glib/gi18n.h>

#include "engine/play/campaign.h"
#include "engine/publish/bundle/packer.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

char *lw_bundle_find_scores(const LwLevelFile *file) {
  return file->adventure ? lw_campaign_find_scores(file->kind->game->campaign, file->path) : NULL;
}

gboolean lw_bundle_add_scores(LwBundle *bundle, const LwLevelFile *file, GError **error) {
  g_autofree char *path = lw_bundle_find_scores(file);
  if (!path)
    return lw_fail(error, LW_ERROR_INVALID, _("There are no high scores beside the adventure"));
  GString *bytes = lw_file_read(path, LW_MAX_FILE_BYTES, error);
  if (!bytes)
    return lw_blame_path(path, error);

  g_autofree char *stem = lw_path_stem(file->path);
  g_autofree char *portable = lw_portable_name(stem);
  char *name = g_strconcat(portable, file->kind->game->campaign->scores_extension, NULL);
  g_tree_insert(bundle->files, name, g_string_free_to_bytes(bytes));
  g_ptr_array_add(bundle->inputs, g_steal_pointer(&path));
  return TRUE;
}
