/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/project/design-follow.h"

#include <glib/gi18n.h>

static gboolean changes_only_cells(const LwCommand *command) {
  for (guint i = 0; i < command->edits->len; i++)
    if (g_array_index(command->edits, LwEdit, i).kind != LW_EDIT_CELLS)
      return FALSE;
  return TRUE;
}

static void resize(GPtrArray *list, guint index, LwPoint shift, int width, int height) {
  g_autoptr(LwDesign) old = list->pdata[index];
  list->pdata[index] = lw_design_copy(old);
  lw_design_shift(list->pdata[index], shift, width, height);
}

/* @list has a design for each level. */
static void follow_edit(GPtrArray *list, guint index, const LwEdit *edit) {
  if (edit->kind == LW_EDIT_RESIZE)
    resize(list, index, (LwPoint){edit->shift_x, edit->shift_y}, edit->width, edit->height);
  else if (edit->kind == LW_EDIT_ADD_LEVEL)
    g_ptr_array_insert(list, (int)index + 1, lw_design_new());
  else if (edit->kind == LW_EDIT_COPY_LEVEL)
    g_ptr_array_insert(list, (int)index + 1, lw_design_ref(list->pdata[index]));
  else if (edit->kind == LW_EDIT_REMOVE_LEVEL)
    g_ptr_array_remove_index(list, index);
  else if (edit->kind == LW_EDIT_SWAP_LEVELS && index + 1 < list->len)
    g_ptr_array_insert(list, (int)index, g_ptr_array_steal_index(list, index + 1));
}

gboolean lw_designs_follow_command(LwSource *source, guint index, const LwCommand *command,
                                   const LwLevel *before) {
  const LwDesigns *old = lw_source_get_designs(source);
  if (old->levels->len == 0 || changes_only_cells(command))
    return TRUE;

  g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func((GDestroyNotify)lw_design_unref);
  for (guint i = 0; i < old->levels->len; i++)
    g_ptr_array_add(list, lw_design_ref(lw_designs_get(old, i)));
  for (guint i = 0; i < command->edits->len && index < list->len; i++)
    follow_edit(list, index, &g_array_index(command->edits, LwEdit, i));
  if (list->len != source->levels->len)
    return FALSE;

  /* An option, such as a cave's width, can shrink a level too. */
  const LwLevel *after = list->len == old->levels->len ? lw_source_level(source, index) : NULL;
  gboolean has_shrunk =
      after && !after->refusal && (after->width < before->width || after->height < before->height);
  if (has_shrunk && g_array_index(command->edits, LwEdit, 0).kind != LW_EDIT_SWAP_LEVELS)
    resize(list, index, (LwPoint){0, 0}, after->width, after->height);

  g_autoptr(LwDesigns) designs = lw_designs_rearrange(old, source, list);
  lw_source_set_designs(source, designs);
  return TRUE;
}

char *lw_design_describe_loss(const LwDesign *before, const LwDesign *after) {
  g_autoptr(GString) text = g_string_new(NULL);
  int notes = (int)before->notes->len - (int)after->notes->len;
  int marks = (int)before->cells->len - (int)after->cells->len;
  if (notes > 0)
    g_string_append_printf(text, ngettext("%d note", "%d notes", notes), notes);
  if (notes > 0 && marks > 0)
    g_string_append(text, "; ");
  if (marks > 0)
    g_string_append_printf(
        text, ngettext("%d mark of the solution", "%d marks of the solution", marks), marks);
  return text->len > 0 ? g_strdup(text->str) : NULL;
}
