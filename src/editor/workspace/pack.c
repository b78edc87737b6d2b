/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/pack.h"

#include <glib/gi18n.h>

#include "formats/model/export.h"

static gboolean run(LwWorkspace *workspace, const char *name, LwEdit edit, gconstpointer gesture) {
  g_autoptr(LwCommand) command = lw_command_new(name);
  lw_command_add(command, edit);
  lw_workspace_clear_notice(workspace);
  return lw_workspace_run(workspace, command, gesture);
}

static const LwLevel *level_at(LwWorkspace *workspace, guint index) {
  return lw_source_level(lw_document_get_source(workspace->document), index);
}

const LwSlots *lw_pack_get_slots(LwWorkspace *workspace) {
  return lw_slots_of_pack(workspace->kind->format, lw_workspace_level(workspace),
                          lw_document_get_path(workspace->document));
}

GArray *lw_pack_list_order(LwWorkspace *workspace) {
  const LwSlots *slots = lw_pack_get_slots(workspace);
  guint count = lw_document_get_source(workspace->document)->levels->len;
  GArray *order = g_array_sized_new(FALSE, FALSE, sizeof(guint), count);
  for (int slot = 0; slots && slot < slots->count; slot++)
    for (guint i = 0; i < count; i++)
      if (g_str_equal(level_at(workspace, i)->id, slots->slots[slot].id))
        g_array_append_val(order, i);

  for (guint i = 0; i < count; i++)
    if (!slots || lw_slots_find(slots, level_at(workspace, i)->id) < 0)
      g_array_append_val(order, i);
  return order;
}

guint lw_pack_get_position(LwWorkspace *workspace) {
  if (!lw_pack_get_slots(workspace))
    return workspace->level_index;

  g_autoptr(GArray) order = lw_pack_list_order(workspace);
  guint position = 0;
  while (g_array_index(order, guint, position) != workspace->level_index)
    position++;
  return position;
}

void lw_pack_show_position(LwWorkspace *workspace, guint position) {
  g_autoptr(GArray) order = lw_pack_list_order(workspace);
  g_return_if_fail(position < order->len);
  lw_workspace_show_level(workspace, g_array_index(order, guint, position));
}

static char *make_unique_id(const LwValue *pack, const char *wanted) {
  g_autofree const char **taken = g_new0(const char *, lw_value_count(pack) + 1);
  for (guint i = 0; i < lw_value_count(pack); i++)
    taken[i] = lw_value_at(pack, i)->key;
  return lw_make_unique_id(wanted, taken);
}

/* In the game's pack, a new level takes an empty slot if there is one. */
static char *unused_id(LwWorkspace *workspace, const char *wanted) {
  const LwValue *pack = lw_workspace_level(workspace)->pack;
  const LwSlots *slots = lw_pack_get_slots(workspace);
  int empty = slots ? lw_slots_find_empty(slots, pack) : -1;
  return empty >= 0 ? g_strdup(slots->slots[empty].id) : make_unique_id(pack, wanted);
}

void lw_pack_add_level(LwWorkspace *workspace) {
  if (run(workspace, _("Add a Level"),
          (LwEdit){LW_EDIT_ADD_LEVEL, .path = unused_id(workspace, "level"),
                   .text = workspace->kind->format->create()},
          NULL))
    lw_workspace_show_level(workspace, workspace->level_index + 1);
}

void lw_pack_duplicate_level(LwWorkspace *workspace) {
  if (run(workspace, _("Duplicate a Level"),
          (LwEdit){LW_EDIT_COPY_LEVEL,
                   .path = unused_id(workspace, lw_workspace_level(workspace)->id)},
          NULL))
    lw_workspace_show_level(workspace, workspace->level_index + 1);
}

void lw_pack_rename_level(LwWorkspace *workspace, const char *id) {
  run(workspace, _("Rename a Level"), (LwEdit){LW_EDIT_RENAME_LEVEL, .path = g_strdup(id)}, NULL);
}

void lw_pack_remove_level(LwWorkspace *workspace) {
  run(workspace, _("Delete a Level"), (LwEdit){.kind = LW_EDIT_REMOVE_LEVEL}, NULL);
}

static gboolean is_played(const LwSlots *slots, const LwLevel *level) {
  int slot = lw_slots_find(slots, level->id);
  return slot >= 0 && slot < slots->n_played;
}

gboolean lw_pack_can_move_level(LwWorkspace *workspace, guint to) {
  if (to >= lw_document_get_source(workspace->document)->levels->len)
    return FALSE;
  const LwSlots *slots = lw_pack_get_slots(workspace);
  if (!slots)
    return TRUE;

  g_autoptr(GArray) order = lw_pack_list_order(workspace);
  return is_played(slots, lw_workspace_level(workspace)) &&
         is_played(slots, level_at(workspace, g_array_index(order, guint, to)));
}

/* Renames level @index, and returns its old id. Takes @id. */
static char *trade_id(LwWorkspace *workspace, guint index, char *id, gconstpointer gesture) {
  char *old = g_strdup(level_at(workspace, index)->id);
  lw_workspace_show_level(workspace, index);
  run(workspace, _("Move a Level"), (LwEdit){LW_EDIT_RENAME_LEVEL, .path = id}, gesture);
  return old;
}

/* The level steps out of its slot, each one on its way moves up, and it takes the last one's. */
static void move_among_slots(LwWorkspace *workspace, guint to) {
  g_autoptr(GArray) order = lw_pack_list_order(workspace);
  guint at = lw_pack_get_position(workspace);
  guint moved = workspace->level_index;
  if (at == to)
    return;

  const LwValue *pack = lw_workspace_level(workspace)->pack;
  char *free_id = trade_id(workspace, moved, make_unique_id(pack, "moving"), order);
  while (at != to) {
    at += at < to ? 1 : -1;
    free_id = trade_id(workspace, g_array_index(order, guint, at), free_id, order);
  }
  g_free(trade_id(workspace, moved, free_id, order));
  lw_document_end_gesture(workspace->document);
}

void lw_pack_move_level(LwWorkspace *workspace, guint to) {
  g_return_if_fail(lw_pack_can_move_level(workspace, to));
  if (lw_pack_get_slots(workspace)) {
    move_among_slots(workspace, to);
    return;
  }

  for (guint at = workspace->level_index; at != to; at += at < to ? 1 : -1) {
    lw_workspace_show_level(workspace, at < to ? at : at - 1);
    run(workspace, _("Move a Level"), (LwEdit){.kind = LW_EDIT_SWAP_LEVELS}, &to);
  }
  lw_document_end_gesture(workspace->document);
  lw_workspace_show_level(workspace, to);
}
