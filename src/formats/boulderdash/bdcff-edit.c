/* SPDX-License-Identifier: GPL-3.0-or-later */
/* New BDCFF files, and the edits to the caves and the replays of an existing one. */
#include "formats/boulderdash/bdcff-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/maps.h"
#include "formats/text/error.h"

/* It is the cave that a new `maps` file has, but it needs every diamond that is put in it. It
 * starts with one, without which GDash would never open the exit. */
char *lw_bdcff_create(void) {
  g_autoptr(LwSource) maps = lw_source_create(&lw_maps_format);
  const LwLevel *level = lw_source_level(maps, 0);
  g_autoptr(LwCave) cave = lw_maps_build(level, 1);
  cave->rules.zero_needs_none = FALSE;
  cave->cells[cave->height / 2 * cave->width + cave->width / 2] = LW_BD_DIAMOND;

  g_autoptr(GString) text = g_string_new(NULL);
  lw_bdcff_write_cave(text, level->title, cave);
  return lw_bdcff_write_game(_("Untitled caves"), text->str);
}

/* Some files say how many caves they have. */
static void count_caves(LwBdcffChanges *changes, int added) {
  const LwBdcffFile *file = changes->model->file;
  const LwBdcffLine *line = lw_bdcff_find(file->game, "Caves");
  int count = (int)file->caves->len;
  g_autofree char *value = g_strdup_printf("%d", count + added);
  if (line && lw_bdcff_read_integer(line->value, count, count, &count))
    lw_bdcff_write_value(changes, line, value);
}

/* The text of @cave, fit to stand anywhere among the others. */
static GString *copy_cave(const GString *text, const LwBdcffCave *cave) {
  GString *lines = g_string_new_len(text->str + cave->span.offset, (gssize)cave->span.length);
  if (!cave->closing_tag.line)
    g_string_append(g_string_append(lines, lw_text_line_end(text)), "[/cave]");
  return lines;
}

/* Takes @lines, which have the line ends of @text. */
static void add_cave(LwBdcffChanges *changes, const GString *text, GString *lines) {
  g_string_replace(lines, lw_text_line_end(text), "\n", 0);
  lw_bdcff_insert_after(changes, changes->cave->span, g_string_prepend_c(lines, '\n')->str);
  g_string_free(lines, TRUE);
}

/* Adds the caves of the whole file @text, which has no mapcodes, in the letters of this file. */
static gboolean add_caves(LwBdcffChanges *changes, const char *text, GError **error) {
  g_autoptr(GString) other = g_string_new(text);
  g_autoptr(LwBdcffFile) file = lw_bdcff_file_read(other, error);
  for (guint i = 0; file && i < file->caves->len; i++) {
    const LwBdcffCave *cave = file->caves->pdata[i];
    g_autoptr(GString) lines = copy_cave(other, cave);
    for (guint y = cave->rows->len; y-- > 0;) {
      const LwBdcffLine *row = cave->rows->pdata[y];
      g_autoptr(GString) letters = g_string_new(NULL);
      for (const char *symbol = row->value; *symbol; symbol++)
        if (!lw_bdcff_append_letter(letters, changes->model->file, (guchar)*symbol, error))
          return FALSE;

      gssize offset = (gssize)(row->span.offset - cave->span.offset);
      g_string_insert(g_string_erase(lines, offset, (gssize)row->span.length), offset,
                      letters->str);
    }
    add_cave(changes, other, g_steal_pointer(&lines));
  }

  if (file)
    count_caves(changes, (int)file->caves->len);
  return file != NULL;
}

static gboolean remove_cave(LwBdcffChanges *changes, GError **error) {
  if (changes->model->file->caves->len == 1)
    return lw_fail(error, LW_ERROR_INVALID, _("A BDCFF file must keep at least one cave"));
  lw_bdcff_remove_section(changes, changes->cave->span);
  count_caves(changes, -1);
  return TRUE;
}

static void swap_with_next(LwBdcffChanges *changes) {
  GPtrArray *caves = changes->model->file->caves;
  guint index = 0;
  if (!g_ptr_array_find(caves, changes->cave, &index) || index + 1 == caves->len)
    return;

  const LwBdcffCave *next = caves->pdata[index + 1];
  g_autoptr(GString) first = copy_cave(changes->text, changes->cave);
  g_autoptr(GString) second = copy_cave(changes->text, next);
  lw_bdcff_replace(changes, changes->cave->span, second->str);
  lw_bdcff_replace(changes, next->span, first->str);
}

static gboolean remove_replay(LwBdcffChanges *changes, const char *path, GError **error) {
  g_autoptr(GArray) steps = lw_path_parse(path, error);
  if (!steps)
    return FALSE;

  const GArray *replays = changes->cave->replays;
  const LwPathStep *last = &g_array_index(steps, LwPathStep, steps->len - 1);
  if (steps->len != 2 || last->key || last->index >= replays->len)
    return lw_fail(
        error, LW_ERROR_INVALID,
        ngettext("There is no “%s”: the cave has %u recorded game, and they count from 0",
                 "There is no “%s”: the cave has %u recorded games, and they count from 0",
                 replays->len),
        path, replays->len);
  lw_bdcff_remove_section(changes, g_array_index(replays, LwCaveReplay, last->index).span);
  return TRUE;
}

static void silence(LwBdcffChanges *changes, const char *rule) {
  g_autofree char *comment = g_strconcat("; " LW_SILENCE " ", rule, NULL);
  lw_bdcff_insert_after(changes, (LwSpan){.offset = changes->cave->span.offset}, comment);
}

static gboolean gather(LwBdcffChanges *changes, const LwEdit *edit, GError **error) {
  switch (edit->kind) {
  case LW_EDIT_CELLS:
    return lw_bdcff_paint(changes, edit->cells, error);
  case LW_EDIT_SET:
    return lw_bdcff_set_option(changes, edit->path, edit->text, error);
  case LW_EDIT_REMOVE:
    if (g_str_has_prefix(edit->path, LW_BDCFF_REPLAY_PATH "["))
      return remove_replay(changes, edit->path, error);
    return lw_bdcff_set_option(changes, edit->path, NULL, error);
  case LW_EDIT_INSERT:
    lw_bdcff_add_section(changes, edit->text);
    return TRUE;
  case LW_EDIT_SILENCE:
    silence(changes, edit->text);
    return TRUE;
  case LW_EDIT_MAKE_MAP:
    return lw_bdcff_make_map(changes, error);
  case LW_EDIT_RESIZE:
    return lw_bdcff_resize(changes, edit, error);
  case LW_EDIT_ADD_LEVEL:
    return add_caves(changes, edit->text, error);
  case LW_EDIT_COPY_LEVEL:
    add_cave(changes, changes->text, copy_cave(changes->text, changes->cave));
    count_caves(changes, 1);
    return TRUE;
  case LW_EDIT_REMOVE_LEVEL:
    return remove_cave(changes, error);
  case LW_EDIT_SWAP_LEVELS:
    swap_with_next(changes);
    return TRUE;
  default:
    return lw_fail(error, LW_ERROR_INVALID, _("A cave’s id is its position in the file"));
  }
}

gboolean lw_bdcff_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                          LwPatch *patch, GError **error) {
  g_auto(LwBdcffChanges) changes = lw_bdcff_changes_new(source, level);
  if (!gather(&changes, edit, error))
    return FALSE;
  lw_bdcff_changes_to_patch(&changes, patch);
  return TRUE;
}
