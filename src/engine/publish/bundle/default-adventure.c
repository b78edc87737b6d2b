/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/default-adventure.h"

#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/campaign.h"
#include "engine/publish/move/move.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

/* The default adventure, or its high scores. */
typedef struct {
  char *name;    /* in the folder, with the letters that it has there */
  GBytes *old;   /* NULL if the folder has no such file */
  GBytes *fresh; /* NULL if the archive has none */
} Slot;

static void clear_slot(Slot *slot) {
  g_free(slot->name);
  g_bytes_unref(slot->old);
  g_bytes_unref(slot->fresh);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slot, clear_slot)

static const char *find_in_package(const LwPackage *package, const char *name) {
  for (guint i = 0; i < package->names->len; i++)
    if (g_ascii_strcasecmp(package->names->pdata[i], name) == 0)
      return package->names->pdata[i];
  return NULL;
}

static gboolean read_old(Slot *slot, const char *folder, const char *name, GError **error) {
  char *found = lw_path_find_any_case(NULL, folder, name);
  slot->name = found ? found : g_strdup(name);
  if (!found)
    return TRUE;

  g_autofree char *path = g_build_filename(folder, found, NULL);
  GString *bytes = lw_file_read(path, LW_MAX_FILE_BYTES, error);
  slot->old = bytes ? g_string_free_to_bytes(bytes) : NULL;
  return bytes || lw_blame_path(path, error);
}

/* An adventure from a folder of the archive needs other paths at the top. */
static GBytes *read_fresh_adventure(LwStaging *staging, const char *folder, const char *name,
                                    const Slot *slot, GError **error) {
  g_autoptr(GBytes) bytes = lw_staging_read(staging, name);
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autoptr(LwSource) source =
      lw_source_new(lw_format_for_name(name), data ? data : "", (gssize)size, error);
  g_autofree char *from = g_build_filename(folder, name, NULL);
  g_autofree char *to = g_build_filename(folder, slot->name, NULL);
  g_autoptr(LwCommand) rebase = source ? lw_rebase_paths(source, from, to) : NULL;
  if (!source || (rebase && !lw_change_level(source, rebase, error))) {
    lw_blame_path(name, error);
    return NULL;
  }

  g_autoptr(GBytes) view = lw_source_encode(source, error);
  return view ? g_bytes_new(g_bytes_get_data(view, NULL), g_bytes_get_size(view)) : NULL;
}

static gboolean is_taken(const LwPackage *package, const char *folder, const char *name) {
  g_autofree char *found = lw_path_find_any_case(NULL, folder, name);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return found || g_file_test(path, G_FILE_TEST_IS_SYMLINK) || find_in_package(package, name);
}

static char *name_backup(const LwPackage *package, const LwCampaign *campaign, const char *folder) {
  g_autofree char *stem = lw_path_stem(campaign->default_file);
  for (guint number = 1;; number++) {
    g_autofree char *name =
        g_strdup_printf("%s-backup-%u%s", stem, number, campaign->listing->extension);
    g_autofree char *scores = lw_campaign_name_scores(campaign, name);
    if (!is_taken(package, folder, name) && !is_taken(package, folder, scores))
      return g_steal_pointer(&name);
  }
}

static gboolean replace(LwStaging *staging, const Slot *slot, const char *backup,
                        LwInstallation *installation, GError **error) {
  if (slot->old) {
    if (!lw_staging_put(staging, backup, slot->old, error))
      return FALSE;
    g_ptr_array_add(installation->backups, g_strdup(backup));
  }

  guint index = 0;
  if (g_ptr_array_find_with_equal_func(installation->conflicts, slot->name, g_str_equal, &index))
    g_ptr_array_remove_index(installation->conflicts, index);
  return lw_staging_put(staging, slot->name, slot->fresh, error);
}

const LwCampaign *lw_package_get_campaign(const LwPackage *package) {
  const LwFormat *format = lw_format_for_name(package->opens);
  return format && format->lists ? lw_kind_for_format(format)->game->campaign : NULL;
}

gboolean lw_stage_default_adventure(LwStaging *staging, const LwPackage *package,
                                    LwInstallation *installation, GError **error) {
  const LwCampaign *campaign = lw_package_get_campaign(package);
  if (!campaign)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The archive has no adventure that could be made the default"));

  const char *folder = installation->folder;
  const char *own_default = find_in_package(package, campaign->default_file);
  const char *name = own_default ? own_default : package->opens;
  g_autofree char *scores_name = lw_campaign_name_scores(campaign, campaign->default_file);
  g_auto(Slot) adventure = {0};
  g_auto(Slot) scores = {0};
  if (!read_old(&adventure, folder, campaign->default_file, error) ||
      !read_old(&scores, folder, scores_name, error))
    return FALSE;

  adventure.fresh = read_fresh_adventure(staging, folder, name, &adventure, error);
  if (!adventure.fresh)
    return FALSE;
  /* The scores of an adventure that is the default already are its own. */
  if (adventure.old && g_bytes_equal(adventure.old, adventure.fresh))
    return TRUE;

  g_autofree char *wanted_scores = lw_campaign_name_scores(campaign, name);
  const char *fresh_scores = find_in_package(package, wanted_scores);
  scores.fresh = fresh_scores ? lw_staging_read(staging, fresh_scores) : NULL;

  g_autofree char *backup = name_backup(package, campaign, folder);
  g_autofree char *scores_backup = lw_campaign_name_scores(campaign, backup);
  return replace(staging, &adventure, backup, installation, error) &&
         replace(staging, &scores, scores_backup, installation, error);
}
