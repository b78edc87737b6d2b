/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/pack.h"

#include <glib/gi18n.h>

#include "formats/model/export.h"

#define SELECTION_KEY "lw-pack-selection"

typedef struct {
  GArray *positions;
  guint steps_done; /* in the document's history, when they were selected */
} Selection;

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

static guint count_steps_done(LwWorkspace *workspace) {
  return lw_document_get_history(workspace->document)->done;
}

GArray *lw_pack_list_selected(LwWorkspace *workspace) {
  const Selection *selection = g_object_get_data(G_OBJECT(workspace), SELECTION_KEY);
  guint count = lw_document_get_source(workspace->document)->levels->len;
  guint shown = lw_pack_get_position(workspace);
  if (selection && selection->steps_done == count_steps_done(workspace) &&
      lw_places_have(selection->positions, shown) &&
      lw_places_get_last(selection->positions) < count)
    return g_array_copy(selection->positions);

  g_object_set_data(G_OBJECT(workspace), SELECTION_KEY, NULL);
  return lw_places_new(shown, 1);
}

static void free_selection(gpointer selection) {
  g_array_unref(((Selection *)selection)->positions);
  g_free(selection);
}

void lw_pack_select(LwWorkspace *workspace, GArray *positions, guint shown) {
  lw_pack_show_position(workspace, shown);

  Selection selection = {positions, count_steps_done(workspace)};
  g_object_set_data_full(G_OBJECT(workspace), SELECTION_KEY,
                         g_memdup2(&selection, sizeof selection), free_selection);
  g_signal_emit_by_name(workspace, "changed", LW_CHANGE_MARKS);
}

void lw_pack_extend_selection(LwWorkspace *workspace, guint position) {
  GArray *positions = lw_pack_list_selected(workspace);
  guint shown = lw_pack_get_position(workspace);
  for (guint each = MIN(shown, position); each <= MAX(shown, position); each++)
    lw_places_add(positions, each);
  lw_pack_select(workspace, positions, position);
}

void lw_pack_toggle_selected(LwWorkspace *workspace, guint position) {
  GArray *positions = lw_pack_list_selected(workspace);
  guint shown = lw_pack_get_position(workspace);
  if (!lw_places_have(positions, position)) {
    lw_places_add(positions, position);
    shown = position;
  } else if (positions->len > 1) {
    lw_places_remove(positions, position);
    shown = shown == position ? lw_places_get(positions, 0) : shown;
  }
  lw_pack_select(workspace, positions, shown);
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

/* They go from the end of the file, so that the indices of the others hold. */
void lw_pack_remove_level(LwWorkspace *workspace) {
  g_autoptr(GArray) order = lw_pack_list_order(workspace);
  g_autoptr(GArray) selected = lw_pack_list_selected(workspace);
  g_autoptr(GArray) indices = lw_places_new(0, 0);
  for (guint i = 0; i < selected->len; i++)
    lw_places_add(indices, lw_places_get(order, lw_places_get(selected, i)));

  const char *name = ngettext("Delete a Level", "Delete Levels", indices->len);
  for (guint i = indices->len; i-- > 0;) {
    lw_workspace_show_level(workspace, lw_places_get(indices, i));
    if (!run(workspace, name, (LwEdit){.kind = LW_EDIT_REMOVE_LEVEL}, indices)) {
      lw_document_cancel_gesture(workspace->document, indices);
      break;
    }
  }
  lw_document_end_gesture(workspace->document);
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
  g_autoptr(GArray) selected = lw_pack_list_selected(workspace);
  guint last = lw_places_get(order, lw_places_get_last(selected));
  return is_played(slots, level_at(workspace, last)) &&
         is_played(slots, level_at(workspace, g_array_index(order, guint, to)));
}

/* Renames level @index, and returns its old id. Takes @id. */
static char *trade_id(LwWorkspace *workspace, guint index, char *id, gconstpointer gesture) {
  char *old = g_strdup(level_at(workspace, index)->id);
  lw_workspace_show_level(workspace, index);
  run(workspace, ngettext("Move a Level", "Move Levels", 1),
      (LwEdit){LW_EDIT_RENAME_LEVEL, .path = id}, gesture);
  return old;
}

/* The level steps out of its slot, each one on its way moves up, and it takes the last one's. */
static void move_among_slots(LwWorkspace *workspace, guint to, gconstpointer gesture) {
  g_autoptr(GArray) order = lw_pack_list_order(workspace);
  guint at = lw_pack_get_position(workspace);
  guint moved = workspace->level_index;
  if (at == to)
    return;

  const LwValue *pack = lw_workspace_level(workspace)->pack;
  char *free_id = trade_id(workspace, moved, make_unique_id(pack, "moving"), gesture);
  while (at != to) {
    at += at < to ? 1 : -1;
    free_id = trade_id(workspace, g_array_index(order, guint, at), free_id, gesture);
  }
  g_free(trade_id(workspace, moved, free_id, gesture));
}

static void move_in_file(LwWorkspace *workspace, guint to, gconstpointer gesture) {
  for (guint at = workspace->level_index; at != to; at += at < to ? 1 : -1) {
    lw_workspace_show_level(workspace, at < to ? at : at - 1);
    run(workspace, ngettext("Move a Level", "Move Levels", 1),
        (LwEdit){.kind = LW_EDIT_SWAP_LEVELS}, gesture);
  }
}

void lw_pack_move_level(LwWorkspace *workspace, guint to) {
  g_return_if_fail(lw_pack_can_move_level(workspace, to));
  g_autoptr(GArray) selected = lw_pack_list_selected(workspace);
  guint start = lw_places_find_start(selected, to);
  g_autoptr(GArray) moves = lw_places_plan_moves(selected, start);

  for (guint i = 0; i < moves->len; i++) {
    LwPlaceMove move = g_array_index(moves, LwPlaceMove, i);
    lw_pack_show_position(workspace, move.from);
    if (lw_pack_get_slots(workspace))
      move_among_slots(workspace, move.to, moves);
    else
      move_in_file(workspace, move.to, moves);
  }

  lw_document_end_gesture(workspace->document);
  lw_pack_select(workspace, lw_places_new(start, selected->len), start);
}
