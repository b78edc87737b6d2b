/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/differences.h"

#include <glib/gi18n.h>

static void free_difference(gpointer data) {
  LwDifference *difference = data;
  g_free(difference->what);
  g_free(difference->before);
  g_free(difference->after);
  g_free(difference);
}

/* Takes the strings of @difference. */
static void add(LwDifferences *self, LwDifference difference) {
  g_ptr_array_add(self->listed, g_memdup2(&difference, sizeof difference));
}

static char *describe_value(const LwValue *value) {
  if (value && value->type == LW_VALUE_STRING)
    return g_strdup_printf(_("“%s”"), value->string);
  if (value && value->type == LW_VALUE_BOOLEAN)
    return g_strdup(value->number != 0 ? _("On") : _("Off"));
  if (value && value->type == LW_VALUE_NUMBER)
    return g_strdup_printf("%.15g", value->number);
  return g_strdup(_("Not set"));
}

static void compare_values(LwDifferences *self, const char *path, const LwValue *before,
                           const LwValue *after);

/* Compares the part of @whole at @index with its like in the two versions. */
static void compare_part(LwDifferences *self, const char *path, const LwValue *whole, guint index,
                         const LwValue *before, const LwValue *after) {
  const char *key = lw_value_at(whole, index)->key;
  const LwValue *old = key ? lw_value_get(before, key) : lw_value_at(before, index);
  const LwValue *new = key ? lw_value_get(after, key) : lw_value_at(after, index);
  g_autofree char *part =
      key ? g_strconcat(path, *path ? "." : "", key, NULL) : g_strdup_printf("%s[%u]", path, index);
  if (whole == after || !new)
    compare_values(self, part, old, new);
}

static void compare_values(LwDifferences *self, const char *path, const LwValue *before,
                           const LwValue *after) {
  for (guint i = 0; i < lw_value_count(after); i++)
    compare_part(self, path, after, i, before, after);
  for (guint i = 0; before != after && i < lw_value_count(before); i++)
    compare_part(self, path, before, i, before, after);

  g_autofree char *old = describe_value(before);
  g_autofree char *new = describe_value(after);
  if (!g_str_equal(old, new))
    add(self, (LwDifference){g_strdup(path), .before = g_steal_pointer(&old),
                             .after = g_steal_pointer(&new)});
}

/* One version of the level. */
typedef struct {
  const LwLevel *level;
  const LwObjects *objects;
} Version;

/* Returns 0 for a cell that is blank, or outside the level. */
static LwSymbol symbol_at(Version version, int grid, LwPoint cell) {
  if (grid >= version.level->n_grids || !lw_level_contains(version.level, cell.x, cell.y))
    return 0;
  LwSymbol symbol = lw_grid_get(&version.level->grids[grid], cell.x, cell.y);
  return symbol == version.level->grids[grid].blank ? 0 : symbol;
}

static char *describe_cell(Version version, int grid, LwPoint cell) {
  LwSymbol symbol = symbol_at(version, grid, cell);
  const LwObject *object = lw_objects_find(version.objects, grid, symbol);
  if (!lw_level_contains(version.level, cell.x, cell.y))
    return g_strdup(_("Outside"));
  if (object)
    return g_strdup(object->name);
  return symbol ? lw_describe_symbol(symbol) : g_strdup(_("Empty"));
}

static gboolean cell_differs(Version before, Version after, int grid, LwPoint cell) {
  LwSymbol old = symbol_at(before, grid, cell);
  LwSymbol new = symbol_at(after, grid, cell);
  const LwObject *old_object = old ? lw_objects_find(before.objects, grid, old) : NULL;
  const LwObject *new_object = new ? lw_objects_find(after.objects, grid, new) : NULL;
  if (old_object && new_object && old_object->definition && new_object->definition)
    return !g_str_equal(old_object->definition, new_object->definition);
  return old != new;
}

static void compare_cell(LwDifferences *self, Version before, Version after, LwPoint cell) {
  gboolean differs = FALSE;
  for (int grid = 0; grid < MAX(before.level->n_grids, after.level->n_grids); grid++) {
    if (!cell_differs(before, after, grid, cell))
      continue;
    differs = TRUE;
    if (self->listed->len < LW_MOST_DIFFERENCES)
      add(self, (LwDifference){NULL, cell, describe_cell(before, grid, cell),
                               describe_cell(after, grid, cell)});
  }
  if (differs)
    g_array_append_val(self->cells, cell);
}

LwDifferences *lw_differences_new(const LwFileKind *kind, const LwLevel *before,
                                  const LwLevel *after) {
  LwDifferences *self = g_new(LwDifferences, 1);
  *self = (LwDifferences){g_ptr_array_new_with_free_func(free_difference),
                          .cells = g_array_new(FALSE, FALSE, sizeof(LwPoint))};
  if (before->width != after->width || before->height != after->height)
    add(self, (LwDifference){g_strdup(_("Size")),
                             .before = g_strdup_printf("%d × %d", before->width, before->height),
                             .after = g_strdup_printf("%d × %d", after->width, after->height)});
  compare_values(self, "", before->properties, after->properties);
  self->n_options = self->listed->len;

  g_autoptr(LwObjects) old = lw_kind_objects(kind, before);
  g_autoptr(LwObjects) new = lw_kind_objects(kind, after);
  for (int y = 0; y < MAX(before->height, after->height); y++)
    for (int x = 0; x < MAX(before->width, after->width); x++)
      compare_cell(self, (Version){before, old}, (Version){after, new}, (LwPoint){x, y});
  return self;
}

void lw_differences_free(LwDifferences *differences) {
  g_ptr_array_unref(differences->listed);
  g_array_unref(differences->cells);
  g_free(differences);
}
