/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/stamps.h"

#include <glib/gi18n.h>

#include "editor/document/store.h"
#include "editor/workspace/selection.h"
#include "editor/workspace/shapes.h"

#define NAME_FIELD "-name"
#define LAST_NUMBER 1000000000

/* One game's group of the file. */
typedef struct {
  GKeyFile *keys;
  const char *group;
} Shelf;

static void close_shelf(Shelf *shelf) {
  g_key_file_unref(shelf->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shelf, close_shelf)

static Shelf open_shelf(LwWorkspace *workspace) {
  return (Shelf){lw_store_load(LW_STORE_STAMPS), workspace->kind->format->name};
}

static gboolean save_shelf(LwWorkspace *workspace, const Shelf *shelf) {
  g_autoptr(GError) error = NULL;
  if (!lw_store_save(LW_STORE_STAMPS, shelf->keys, &error)) {
    lw_workspace_notify(workspace, _("The stamps were not changed. %s"), error->message);
    return FALSE;
  }
  lw_workspace_announce_stamps(workspace);
  return TRUE;
}

/* @field is "" for the stamp's text. */
static char *get_field(const Shelf *shelf, int number, const char *field) {
  g_autofree char *key = g_strdup_printf("%d%s", number, field);
  return g_key_file_get_string(shelf->keys, shelf->group, key, NULL);
}

static void set_field(const Shelf *shelf, int number, const char *field, const char *value) {
  g_autofree char *key = g_strdup_printf("%d%s", number, field);
  if (*value)
    g_key_file_set_string(shelf->keys, shelf->group, key, value);
  else
    g_key_file_remove_key(shelf->keys, shelf->group, key, NULL);
}

/* The number of the stamp that @key is about, or 0. *@field becomes the rest of the key. */
static int split_key(const char *key, char **field) {
  guint64 number = g_ascii_strtoull(key, field, 10);
  return number <= LAST_NUMBER && (**field == '\0' || **field == '-') ? (int)number : 0;
}

static int find_number_without_key(const Shelf *shelf) {
  int last = LW_LAST_STAMP_KEY;
  g_auto(GStrv) keys = g_key_file_get_keys(shelf->keys, shelf->group, NULL, NULL);
  for (char **key = keys; key && *key; key++) {
    char *field = NULL;
    int number = split_key(*key, &field);
    last = MAX(last, number);
  }
  return last + 1;
}

/* Gives a stamp and all its fields the number @to, which is free; or with 0 removes them. */
static void renumber(const Shelf *shelf, int from, int to) {
  g_auto(GStrv) keys = g_key_file_get_keys(shelf->keys, shelf->group, NULL, NULL);
  for (char **key = keys; key && *key; key++) {
    char *field = NULL;
    if (split_key(*key, &field) != from)
      continue;

    g_autofree char *value = g_key_file_get_value(shelf->keys, shelf->group, *key, NULL);
    g_autofree char *new_key = g_strdup_printf("%d%s", to, field);
    g_key_file_remove_key(shelf->keys, shelf->group, *key, NULL);
    if (to > 0 && value)
      g_key_file_set_value(shelf->keys, shelf->group, new_key, value);
  }
}

static void free_stamp(gpointer data) {
  LwStamp *stamp = data;
  g_free(stamp->name);
  g_free(stamp->text);
  g_free(stamp);
}

/* NULL if the shelf has no such stamp. */
static LwStamp *read_stamp(const Shelf *shelf, int number) {
  LwStamp stamp = {number, .text = get_field(shelf, number, "")};
  if (!stamp.text)
    return NULL;
  stamp.name = get_field(shelf, number, NAME_FIELD);
  if (!stamp.name)
    stamp.name = g_strdup_printf(_("Stamp %d"), number);
  return g_memdup2(&stamp, sizeof stamp);
}

static int compare_stamps(gconstpointer a, gconstpointer b) {
  return (*(LwStamp *const *)a)->number - (*(LwStamp *const *)b)->number;
}

GPtrArray *lw_stamps_list(LwWorkspace *workspace) {
  return lw_stamps_list_for(workspace->kind);
}

GPtrArray *lw_stamps_list_for(const LwFileKind *kind) {
  g_auto(Shelf) shelf = {lw_store_load(LW_STORE_STAMPS), kind->format->name};
  GPtrArray *stamps = g_ptr_array_new_with_free_func(free_stamp);
  g_auto(GStrv) keys = g_key_file_get_keys(shelf.keys, shelf.group, NULL, NULL);
  for (char **key = keys; key && *key; key++) {
    char *field = NULL;
    int number = split_key(*key, &field);
    LwStamp *stamp = number > 0 && !*field ? read_stamp(&shelf, number) : NULL;
    if (stamp)
      g_ptr_array_add(stamps, stamp);
  }
  g_ptr_array_sort(stamps, compare_stamps);
  return stamps;
}

LwPiece *lw_stamp_to_piece(const LwStamp *stamp, LwWorkspace *workspace, GError **error) {
  LwPiece *piece = lw_piece_from_text(stamp->text, workspace->kind, lw_workspace_level(workspace),
                                      workspace->objects, 0, error);
  /* A stamp's blank cells let the level show through. */
  for (guint i = piece ? piece->parts->len : 0; i-- > 0;)
    if (!g_array_index(piece->parts, LwPiecePart, i).object)
      g_array_remove_index(piece->parts, i);
  return piece;
}

static LwPiece *piece_in_hand(LwWorkspace *workspace) {
  if (workspace->selection)
    return lw_selection_copy(workspace);
  if (workspace->stamp)
    return lw_piece_ref(workspace->stamp);
  LwPiece *piece = lw_piece_new(1, 1);
  lw_cells_add(piece->shape, 0, 0);
  lw_piece_add(piece, workspace->brush->grid, workspace->brush, (LwPoint){0, 0});
  return piece;
}

static void put_piece_in_hand(LwWorkspace *workspace, const Shelf *shelf, int number) {
  g_autoptr(LwPiece) piece = piece_in_hand(workspace);
  g_autofree char *text = lw_piece_to_text(piece, lw_workspace_level(workspace));
  set_field(shelf, number, "", text);
}

gboolean lw_stamp_store(LwWorkspace *workspace, int number) {
  g_auto(Shelf) shelf = open_shelf(workspace);
  g_autofree char *old_name = get_field(&shelf, number, NAME_FIELD);
  renumber(&shelf, number, old_name ? find_number_without_key(&shelf) : 0);
  put_piece_in_hand(workspace, &shelf, number);
  return save_shelf(workspace, &shelf);
}

static void label_stamp(const Shelf *shelf, int number, const char *name, int key) {
  g_autofree char *trimmed = g_strstrip(g_strdup(name));
  set_field(shelf, number, NAME_FIELD, trimmed);

  if (key > 0 && key != number) {
    renumber(shelf, key, find_number_without_key(shelf));
    renumber(shelf, number, key);
  } else if (key == 0 && number <= LW_LAST_STAMP_KEY) {
    renumber(shelf, number, find_number_without_key(shelf));
  }
}

gboolean lw_stamp_add(LwWorkspace *workspace, const char *name, int key) {
  g_auto(Shelf) shelf = open_shelf(workspace);
  int number = find_number_without_key(&shelf);
  put_piece_in_hand(workspace, &shelf, number);
  label_stamp(&shelf, number, name, key);
  return save_shelf(workspace, &shelf);
}

gboolean lw_stamp_rename(LwWorkspace *workspace, int number, const char *name, int key) {
  g_auto(Shelf) shelf = open_shelf(workspace);
  label_stamp(&shelf, number, name, key);
  return save_shelf(workspace, &shelf);
}

gboolean lw_stamp_delete(LwWorkspace *workspace, int number) {
  g_auto(Shelf) shelf = open_shelf(workspace);
  renumber(&shelf, number, 0);
  return save_shelf(workspace, &shelf);
}

static void take_in_hand(LwWorkspace *workspace, const LwStamp *stamp) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwPiece) piece = lw_stamp_to_piece(stamp, workspace, &error);
  if (!piece) {
    lw_workspace_notify(workspace, _("“%s” cannot be painted here: %s"), stamp->name,
                        error->message);
    return;
  }

  lw_workspace_select(workspace, NULL);
  if (piece->shape->len == 1 && piece->parts->len == 1)
    lw_workspace_set_brush(workspace, g_array_index(piece->parts, LwPiecePart, 0).object);
  else
    lw_workspace_set_stamp(workspace, piece);
}

void lw_stamp_recall(LwWorkspace *workspace, int number) {
  g_auto(Shelf) shelf = open_shelf(workspace);
  LwStamp *stamp = read_stamp(&shelf, number);
  lw_workspace_clear_notice(workspace);
  if (!stamp) {
    lw_workspace_notify(workspace, _("Stamp %d is empty; Ctrl+%d stores the selection in it"),
                        number, number);
    return;
  }
  take_in_hand(workspace, stamp);
  free_stamp(stamp);
}
