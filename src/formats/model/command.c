/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/command.h"

#include "formats/text/array.h"

static void clear_edit(gpointer data) {
  LwEdit *edit = data;
  g_clear_pointer(&edit->cells, g_array_unref);
  g_free(edit->path);
  g_free(edit->text);
}

LwCommand *lw_command_new(const char *name) {
  LwCommand *command = g_new(LwCommand, 1);
  command->name = g_strdup(name);
  command->edits = lw_array_new(sizeof(LwEdit), clear_edit);
  return command;
}

void lw_command_free(LwCommand *command) {
  g_free(command->name);
  g_array_unref(command->edits);
  g_free(command);
}

void lw_command_add(LwCommand *command, LwEdit edit) {
  g_array_append_val(command->edits, edit);
}

void lw_command_set_cell(LwCommand *command, int grid, int x, int y, LwSymbol symbol) {
  GArray *edits = command->edits;
  if (edits->len == 0 || g_array_index(edits, LwEdit, edits->len - 1).kind != LW_EDIT_CELLS)
    lw_command_add(command,
                   (LwEdit){LW_EDIT_CELLS, .cells = g_array_new(FALSE, FALSE, sizeof(LwCellEdit))});
  LwCellEdit cell = {x, y, grid, symbol};
  g_array_append_val(g_array_index(edits, LwEdit, edits->len - 1).cells, cell);
}

gboolean lw_command_sets_cell(const LwCommand *command, int grid, int x, int y) {
  for (guint i = 0; i < command->edits->len; i++) {
    const GArray *cells = g_array_index(command->edits, LwEdit, i).cells;
    for (guint j = 0; cells && j < cells->len; j++) {
      const LwCellEdit *cell = &g_array_index(cells, LwCellEdit, j);
      if (cell->grid == grid && cell->x == x && cell->y == y)
        return TRUE;
    }
  }
  return FALSE;
}

void lw_command_set(LwCommand *command, const char *path, const char *text) {
  /* It goes before the cells that end the command, which it cannot depend on, so that cells added
   * later join them and the text changes only where they do in the end. */
  GArray *edits = command->edits;
  gboolean cells_last =
      edits->len > 0 && g_array_index(edits, LwEdit, edits->len - 1).kind == LW_EDIT_CELLS;
  g_array_insert_vals(edits, edits->len - cells_last,
                      &(LwEdit){LW_EDIT_SET, .path = g_strdup(path), .text = g_strdup(text)}, 1);
}

void lw_command_set_number(LwCommand *command, const char *path, int number) {
  g_autofree char *text = g_strdup_printf("%d", number);
  lw_command_set(command, path, text);
}

LwEdit lw_resize_edit(const LwLevel *level, int width, int height, int anchor) {
  return (LwEdit){LW_EDIT_RESIZE, .width = width, .height = height,
                  .shift_x = (width - level->width) * (anchor % 3) / 2,
                  .shift_y = (height - level->height) * (anchor / 3) / 2};
}

void lw_command_resize(LwCommand *command, const LwLevel *level, int width, int height,
                       int anchor) {
  lw_command_add(command, lw_resize_edit(level, width, height, anchor));
}

static gboolean is_within(double place, int side) {
  return place >= 0 && place < side;
}

gboolean lw_resize_cuts_place(const LwEdit *resize, const LwLevel *level, double x, double y) {
  return (is_within(x, level->width) && !is_within(x + resize->shift_x, resize->width)) ||
         (is_within(y, level->height) && !is_within(y + resize->shift_y, resize->height));
}

void lw_command_remove(LwCommand *command, const char *path) {
  lw_command_add(command, (LwEdit){LW_EDIT_REMOVE, .path = g_strdup(path)});
}
