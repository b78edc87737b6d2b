/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/catalogue/own-file.h"

#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define JSON_EXTENSION ".json"
#define JSON_SPACE " \t\r\n"

/* Returns the keys, with their quotes, under which a JSON level of @format has its grids. */
static const char *const *list_grid_keys(const LwFormat *format) {
  static GStrv keys;
  if (g_once_init_enter(&keys)) {
    g_autofree char *text = format->create();
    g_autoptr(LwSource) source = lw_catalogue_read(text, -1, JSON_EXTENSION, NULL);
    const LwLevel *level = lw_source_level(source, 0);

    GStrv quoted = g_new0(char *, level->n_grids + 1);
    for (int i = 0; i < level->n_grids; i++)
      quoted[i] = g_strdup_printf("\"%s\"", level->grids[i].name);
    g_once_init_leave(&keys, quoted);
  }
  return (const char *const *)keys;
}

/* Whether @key leads to a list of strings somewhere in @text. */
static gboolean has_rows(const GString *text, const char *key) {
  for (const char *at = text->str; (at = strstr(at, key));) {
    at += strlen(key);
    const char *expected = ":[\"";
    while (*expected && *(at += strspn(at, JSON_SPACE)) == *expected) {
      at++;
      expected++;
    }
    if (!*expected)
      return TRUE;
  }
  return FALSE;
}

static gboolean has_json_grid(const GString *text, const LwFormat *format) {
  for (const char *const *key = list_grid_keys(format); *key; key++)
    if (has_rows(text, *key))
      return TRUE;
  return FALSE;
}

gboolean lw_file_is_our_own(const char *path, const LwFormat *format, GError **error) {
  gboolean is_json = g_str_equal(format->extension, JSON_EXTENSION);
  if (!is_json && !format->shares_extension)
    return TRUE;

  g_autoptr(GError) refusal = NULL;
  GString *bytes = lw_file_read(path, format->max_bytes, &refusal);
  if (!bytes) {
    if (!g_error_matches(refusal, LW_ERROR, LW_ERROR_TOO_BIG))
      g_propagate_error(error, g_steal_pointer(&refusal));
    return FALSE;
  }

  LwEncoding encoding = {0};
  g_autoptr(GString) text = lw_decode(bytes, &encoding, NULL);
  return text && (is_json ? has_json_grid(text, format) : format->recognise(text));
}
