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

static char *unused_id(LwWorkspace *workspace, const char *wanted) {
  const LwValue *pack = lw_workspace_level(workspace)->pack;
  g_autofree const char **taken = g_new0(const char *, lw_value_count(pack) + 1);
  for (guint i = 0; i < lw_value_count(pack); i++)
    taken[i] = lw_value_at(pack, i)->key;
  return lw_make_unique_id(wanted, taken);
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

void lw_pack_move_level(LwWorkspace *workspace, guint to) {
  g_return_if_fail(to < lw_document_get_source(workspace->document)->levels->len);
  for (guint at = workspace->level_index; at != to; at += at < to ? 1 : -1) {
    lw_workspace_show_level(workspace, at < to ? at : at - 1);
    run(workspace, _("Move a Level"), (LwEdit){.kind = LW_EDIT_SWAP_LEVELS}, &to);
  }
  lw_document_end_gesture(workspace->document);
  lw_workspace_show_level(workspace, to);
}
