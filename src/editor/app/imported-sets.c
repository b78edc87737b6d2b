/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/app/imported-sets.h"

#include <glib/gi18n.h>

#include "editor/app/library.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/text/paths.h"

#define DIGEST_LENGTH 8
#define LONGEST_NAME 40 /* characters */

static LwConversion *convert(const LwLevelFile *file, const char *output, GError **error) {
  g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(LwFiledLevel));
  for (guint i = 0; i < lw_level_file_count(file); i++) {
    LwFiledLevel filed = lw_level_file_get(file, i);
    g_array_append_val(levels, filed);
  }
  LwExchangeRequest request = {.kind = file->kind,
                               .levels = (const LwFiledLevel *)levels->data,
                               .n_levels = levels->len,
                               .output = output};
  return lw_conversion_new(&lw_adventure_target, &request, error);
}

static char *describe_losses(const LwConversion *conversion) {
  g_autofree char *losses = lw_tally_describe(conversion->losses, "; ");
  return *losses ? g_strdup_printf(_("Not carried over: %s."), losses) : NULL;
}

char *lw_describe_import(const LwLevelFile *file) {
  g_autoptr(LwConversion) conversion = convert(file, file->path, NULL);
  return conversion ? describe_losses(conversion) : NULL;
}

static char *choose_path(const LwLevelFile *set) {
  g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
  for (guint i = 0; i < lw_level_file_count(set); i++) {
    const GString *text = lw_level_file_get(set, i).source->text;
    g_checksum_update(digest, (const guchar *)text->str, (gssize)text->len);
  }

  const LwForeignGame *game =
      lw_kind_find_target(set->kind, lw_filed_level(lw_level_file_get(set, 0)));
  const char *title =
      *set->adventure->listing->title ? set->adventure->listing->title : game->title;
  g_autofree char *stem = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_NAME));
  g_autofree char *name =
      g_strconcat(g_strdelimit(stem, "/", '-'), lw_adventure_target.extension, NULL);
  g_autofree char *folder =
      g_strdup_printf("%s-%.*s", game->name, DIGEST_LENGTH, g_checksum_get_string(digest));
  return g_build_filename(g_get_user_data_dir(), "levelwright", "imported", folder, name, NULL);
}

char *lw_unpack_imported_set(const LwLevelFile *set, char **news, GError **error) {
  g_autofree char *path = choose_path(set);
  g_autoptr(LwConversion) conversion = convert(set, path, error);
  if (!conversion)
    return NULL;

  gboolean is_new = !g_file_test(path, G_FILE_TEST_EXISTS);
  if (is_new && !lw_outputs_write(conversion->outputs, LW_CONSENT_NONE, error))
    return NULL;

  g_autofree char *folder = lw_describe_folder(path);
  g_autofree char *place =
      g_strdup_printf(is_new ? _("The levels were copied to %s.")
                             : _("This is the copy that you had before, in %s."),
                      folder);
  g_autofree char *losses = describe_losses(conversion);
  *news = g_strjoin(" ", place, losses, NULL);
  return g_steal_pointer(&path);
}
