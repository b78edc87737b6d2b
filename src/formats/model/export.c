/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/export.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"
#include "formats/text/paths.h"

char *lw_make_unique_id(const char *wanted, const char *const *taken) {
  char *id = g_strdup(wanted);
  for (int number = 2; g_strv_contains(taken, id); number++) {
    g_free(id);
    id = g_strdup_printf("%s-%d", wanted, number);
  }
  return id;
}

/* @numbers has each id that is taken, with the last number that was tried after it. */
static char *take_id(const LwPickedLevel *picked, GHashTable *numbers) {
  const LwLevel *level = lw_source_level(picked->source, picked->index);
  g_autofree char *name = g_filename_display_basename(picked->file_name);
  g_autofree char *stem = lw_path_stem(name);
  const char *wanted = level->pack ? level->id : stem;

  char *id = g_strdup(wanted);
  int number = MAX(GPOINTER_TO_INT(g_hash_table_lookup(numbers, wanted)), 1);
  while (g_hash_table_contains(numbers, id)) {
    g_free(id);
    id = g_strdup_printf("%s-%d", wanted, ++number);
  }
  g_hash_table_insert(numbers, g_strdup(id), GINT_TO_POINTER(1));
  g_hash_table_insert(numbers, g_strdup(wanted), GINT_TO_POINTER(number));
  return id;
}

char *lw_export_levels(const LwPickedLevel *levels, guint count, gboolean as_pack, GError **error) {
  g_return_val_if_fail(count == 1 || (count > 1 && as_pack), NULL);
  const LwFormat *format = levels[0].source->format;
  for (guint i = 0; i < count; i++) {
    if (levels[i].source->format != format || !format->extract) {
      lw_fail(error, LW_ERROR_INVALID,
              _("Only levels of a format that has packs can be exported, and all must be of that "
                "format"));
      return NULL;
    }
  }
  if (!as_pack)
    return format->extract(levels[0].source, lw_source_level(levels[0].source, levels[0].index));

  g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_auto(GStrv) ids = g_new0(char *, count + 1);
  g_auto(GStrv) texts = g_new0(char *, count + 1);
  for (guint i = 0; i < count; i++) {
    ids[i] = take_id(&levels[i], numbers);
    texts[i] =
        format->extract(levels[i].source, lw_source_level(levels[i].source, levels[i].index));
  }
  return format->bundle((const char *const *)ids, (const char *const *)texts);
}
