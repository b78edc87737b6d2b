/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/stamps.h"

#include <glib/gi18n.h>

#include "editor/document/store.h"
#include "editor/workspace/selection.h"
#include "editor/workspace/shapes.h"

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

gboolean lw_stamp_store(LwWorkspace *workspace, int slot) {
  g_autoptr(LwPiece) piece = piece_in_hand(workspace);
  g_autofree char *text = lw_piece_to_text(piece, lw_workspace_level(workspace));
  g_autofree char *key = g_strdup_printf("%d", slot);
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STAMPS);
  g_key_file_set_string(keys, workspace->kind->format->name, key, text);
  g_autoptr(GError) error = NULL;
  if (!lw_store_save(LW_STORE_STAMPS, keys, &error))
    lw_workspace_notify(workspace, _("The stamp was not stored. %s"), error->message);
  return !error;
}

void lw_stamp_recall(LwWorkspace *workspace, int slot) {
  g_autofree char *key = g_strdup_printf("%d", slot);
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STAMPS);
  g_autofree char *text = g_key_file_get_string(keys, workspace->kind->format->name, key, NULL);
  g_autoptr(LwPiece) piece =
      text ? lw_piece_from_text(text, workspace->kind, lw_workspace_level(workspace),
                                workspace->objects, 0, NULL)
           : NULL;
  lw_workspace_clear_notice(workspace);
  if (!piece) {
    lw_workspace_notify(workspace, _("Stamp %d is empty; Ctrl+%d stores the selection in it"), slot,
                        slot);
    return;
  }
  /* A stamp's blank cells let the level show through. */
  for (guint i = piece->parts->len; i-- > 0;)
    if (!g_array_index(piece->parts, LwPiecePart, i).object)
      g_array_remove_index(piece->parts, i);
  lw_workspace_select(workspace, NULL);
  if (piece->shape->len == 1 && piece->parts->len == 1)
    lw_workspace_set_brush(workspace, g_array_index(piece->parts, LwPiecePart, 0).object);
  else
    lw_workspace_set_stamp(workspace, piece);
}
