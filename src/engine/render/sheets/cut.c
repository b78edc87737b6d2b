/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/cut.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

#define HEAD "Levelwright Sheets"
#define VERSION 1
#define TAKE_PREFIX "take."
#define MAX_BYTES ((gsize)1 << 20)
#define MAX_CUTS 500

static LwCut *new_cut(char *path) {
  LwCut *cut = g_new0(LwCut, 1);
  cut->path = path;
  cut->takes = g_array_new(FALSE, FALSE, sizeof(LwTake));
  return cut;
}

LwCut *lw_cut_new(const LwSpriteSheet *sheet, LwSlicing slicing) {
  LwCut *cut = new_cut(g_strdup(sheet->path));
  cut->sheet_width = sheet->width;
  cut->sheet_height = sheet->height;
  cut->slicing = slicing;
  cut->is_linked = TRUE;
  return cut;
}

void lw_cut_free(LwCut *cut) {
  g_free(cut->path);
  g_array_unref(cut->takes);
  g_free(cut);
}

LwTake *lw_cut_find(const LwCut *cut, const char *picture) {
  for (guint i = 0; i < cut->takes->len; i++)
    if (g_str_equal(lw_cut_get(cut, i)->picture, picture))
      return lw_cut_get(cut, i);
  return NULL;
}

void lw_cut_drop(LwCut *cut, const char *picture) {
  const LwTake *take = lw_cut_find(cut, picture);
  if (take)
    g_array_remove_index(cut->takes, take - lw_cut_get(cut, 0));
}

void lw_cut_take(LwCut *cut, const char *picture, int cell) {
  LwTake take = {g_intern_string(picture), .cell = cell};
  lw_cut_drop(cut, picture);
  g_array_append_val(cut->takes, take);
}

void lw_cut_drop_strip(LwCut *cut, const LwStrip *strip) {
  for (int i = 0; lw_strip_get_frame(strip, i); i++)
    lw_cut_drop(cut, lw_strip_get_frame(strip, i));
}

void lw_cut_take_run(LwCut *cut, const LwStrip *strip, int first, int last) {
  int n_cells = abs(last - first) + 1;
  int n_frames = (int)strip->pictures->len;
  while (n_frames < n_cells && lw_strip_get_frame(strip, n_frames))
    n_frames++;

  lw_cut_drop_strip(cut, strip);
  for (int i = 0; i < n_frames; i++) {
    int steps = i * n_cells / n_frames;
    lw_cut_take(cut, lw_strip_get_frame(strip, i), last < first ? first - steps : first + steps);
  }
}

void lw_cuts_add(GPtrArray *cuts, LwCut *cut) {
  for (guint i = cuts->len; i-- > 0;) {
    LwCut *other = cuts->pdata[i];
    for (guint j = 0; j < cut->takes->len; j++)
      lw_cut_drop(other, lw_cut_get(cut, j)->picture);
    if (other->takes->len == 0)
      g_ptr_array_remove_index(cuts, i);
  }
  g_ptr_array_add(cuts, cut);
}

static void write_cut(GKeyFile *file, const char *group, const LwCut *cut) {
  const LwSlicing *slicing = &cut->slicing;
  int size[] = {cut->sheet_width, cut->sheet_height};
  int grid[] = {slicing->width, slicing->height, slicing->margin, slicing->spacing};
  g_key_file_set_integer_list(file, group, "size", size, G_N_ELEMENTS(size));
  g_key_file_set_integer_list(file, group, "grid", grid, G_N_ELEMENTS(grid));
  g_key_file_set_boolean(file, group, "frames", slicing->by_frames);
  if (slicing->key) {
    g_autofree char *key = g_strdup_printf("%06x", slicing->key & ~LW_PIXEL_OPAQUE);
    g_key_file_set_string(file, group, "key", key);
    g_key_file_set_boolean(file, group, "key-guessed", slicing->key_is_guessed);
  }

  for (guint i = 0; i < cut->takes->len; i++) {
    const LwTake *take = lw_cut_get(cut, i);
    g_autofree char *name = g_strconcat(TAKE_PREFIX, take->picture, NULL);
    g_autofree char *value = g_strdup_printf("%d %" G_GINT64_MODIFIER "x %" G_GINT64_MODIFIER "x",
                                             take->cell, take->cell_sum, take->bitmap_sum);
    g_key_file_set_string(file, group, name, value);
  }
}

static GKeyFile *start_file(void) {
  GKeyFile *file = g_key_file_new();
  g_key_file_set_integer(file, HEAD, "version", VERSION);
  return file;
}

char *lw_cut_to_text(const LwCut *cut) {
  g_autoptr(GKeyFile) file = start_file();
  write_cut(file, "Sheet", cut);
  return g_key_file_to_data(file, NULL, NULL);
}

/* Paths are relative, so that a set and its sheets can be moved together. */
GBytes *lw_cuts_encode(const GPtrArray *cuts, const char *folder) {
  g_autoptr(GKeyFile) file = start_file();
  for (guint i = 0; i < cuts->len; i++) {
    const LwCut *cut = cuts->pdata[i];
    g_autofree char *group = g_strdup_printf("Sheet %u", i + 1);
    g_autofree char *way = lw_path_relative(folder, cut->path);
    g_autofree char *escaped =
        g_uri_escape_string(way, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH " ", TRUE);
    g_key_file_set_string(file, group, "file", escaped);
    g_key_file_set_boolean(file, group, "linked", cut->is_linked);
    write_cut(file, group, cut);
  }

  gsize length = 0;
  char *text = g_key_file_to_data(file, &length, NULL);
  return g_bytes_new_take(text, length);
}

void lw_cuts_store(const GPtrArray *cuts, const char *folder, LwSetChange *change) {
  lw_set_change_put_file(change, LW_CUTS_FILE, lw_cuts_encode(cuts, folder));
}

static gboolean read_sizes(GKeyFile *file, const char *group, LwCut *cut) {
  gsize n_size = 0;
  gsize n_grid = 0;
  g_autofree int *size = g_key_file_get_integer_list(file, group, "size", &n_size, NULL);
  g_autofree int *grid = g_key_file_get_integer_list(file, group, "grid", &n_grid, NULL);
  if (n_size != 2 || n_grid != 4 || !lw_sheet_check_size(size[0], size[1], NULL))
    return FALSE;
  for (gsize i = 0; i < n_grid; i++)
    if (grid[i] < 0 || grid[i] > LW_SHEET_MAX_SIDE)
      return FALSE;

  cut->sheet_width = size[0];
  cut->sheet_height = size[1];
  cut->slicing =
      (LwSlicing){.width = grid[0], .height = grid[1], .margin = grid[2], .spacing = grid[3]};
  return grid[0] > 0 && grid[1] > 0;
}

static gboolean read_take(LwCut *cut, const char *picture, const char *value) {
  g_auto(GStrv) words = g_strsplit(value, " ", -1);
  guint64 cell = 0;
  LwTake take = {.picture = g_intern_string(picture)};
  if (g_strv_length(words) != 3 ||
      !g_ascii_string_to_unsigned(words[0], 10, 0, G_MAXINT, &cell, NULL) ||
      !g_ascii_string_to_unsigned(words[1], 16, 0, G_MAXUINT64, &take.cell_sum, NULL) ||
      !g_ascii_string_to_unsigned(words[2], 16, 0, G_MAXUINT64, &take.bitmap_sum, NULL))
    return FALSE;

  take.cell = (int)cell;
  lw_cut_drop(cut, picture);
  g_array_append_val(cut->takes, take);
  return cut->takes->len <= LW_SHEET_MAX_FRAMES;
}

static gboolean read_cut(GKeyFile *file, const char *group, LwCut *cut) {
  if (!read_sizes(file, group, cut))
    return FALSE;
  cut->is_linked = g_key_file_get_boolean(file, group, "linked", NULL);
  cut->slicing.by_frames = g_key_file_get_boolean(file, group, "frames", NULL);
  cut->slicing.key_is_guessed = g_key_file_get_boolean(file, group, "key-guessed", NULL);

  g_autofree char *key = g_key_file_get_string(file, group, "key", NULL);
  guint64 rgb = 0;
  if (key && !g_ascii_string_to_unsigned(key, 16, 0, ~LW_PIXEL_OPAQUE, &rgb, NULL))
    return FALSE;
  cut->slicing.key = key ? (guint32)rgb | LW_PIXEL_OPAQUE : 0;

  g_auto(GStrv) names = g_key_file_get_keys(file, group, NULL, NULL);
  for (char **name = names; *name; name++) {
    g_autofree char *value = g_key_file_get_value(file, group, *name, NULL);
    if (g_str_has_prefix(*name, TAKE_PREFIX) && !read_take(cut, *name + strlen(TAKE_PREFIX), value))
      return FALSE;
  }
  return TRUE;
}

/* GKeyFile keeps the spaces after a value, and does not end a line at a bare CR. */
static char *tidy_lines(const char *text) {
  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
  for (char **line = lines; *line; line++)
    g_strchomp(*line);
  return g_strjoinv("\n", lines);
}

static GKeyFile *parse(const char *text, GError **error) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autofree char *tidy = tidy_lines(text);
  gboolean is_read = g_key_file_load_from_data(file, tidy, strlen(tidy), G_KEY_FILE_NONE, NULL);
  int version = is_read ? g_key_file_get_integer(file, HEAD, "version", NULL) : 0;
  if (version == VERSION)
    return g_steal_pointer(&file);

  if (version > VERSION)
    lw_fail(error, LW_ERROR_UNSUPPORTED, _("A newer Levelwright wrote this file"));
  else
    lw_fail(error, LW_ERROR_SYNTAX, _("The file is damaged; delete it, and cut the sheets again"));
  return NULL;
}

LwCut *lw_cut_from_text(const char *text, const LwSpriteSheet *sheet, GError **error) {
  g_autoptr(GKeyFile) file = parse(text, NULL);
  g_autoptr(LwCut) cut = new_cut(g_strdup(sheet->path));
  if (file && read_cut(file, "Sheet", cut))
    return g_steal_pointer(&cut);
  lw_fail(error, LW_ERROR_UNSUPPORTED,
          _("This Levelwright cannot read the layout that the sheet was exported with"));
  return NULL;
}

static GPtrArray *read_cuts(const char *path, const char *folder, GError **error) {
  g_autoptr(GPtrArray) cuts = g_ptr_array_new_with_free_func((GDestroyNotify)lw_cut_free);
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&cuts);
  g_autoptr(GString) text = lw_file_read_text(path, MAX_BYTES, error);
  g_autoptr(GKeyFile) file = text ? parse(text->str, error) : NULL;
  if (!file)
    return NULL;

  g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
  for (char **group = groups; *group; group++) {
    if (g_str_equal(*group, HEAD))
      continue;
    g_autofree char *escaped = g_key_file_get_string(file, *group, "file", NULL);
    g_autofree char *way = escaped ? g_uri_unescape_string(escaped, NULL) : NULL;
    g_autoptr(LwCut) cut = new_cut(way ? g_canonicalize_filename(way, folder) : NULL);
    if (!way || cuts->len == MAX_CUTS || !read_cut(file, *group, cut)) {
      lw_fail(error, LW_ERROR_SYNTAX,
              _("The part “%s” is damaged; delete it, and cut that sheet again"), *group);
      return NULL;
    }
    lw_cuts_add(cuts, g_steal_pointer(&cut));
  }
  return g_steal_pointer(&cuts);
}

GPtrArray *lw_cuts_read(const char *folder, GError **error) {
  g_autofree char *path = g_build_filename(folder, LW_CUTS_FILE, NULL);
  GPtrArray *cuts = read_cuts(path, folder, error);
  if (!cuts)
    g_prefix_error(error, "%s: ", LW_CUTS_FILE);
  return cuts;
}
