/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/export-actions.h"

#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"

gboolean lw_open_foreign(LwWindow *window, const char *path) {
  return FALSE;
}

static gboolean can_export(LwWindow *window) {
  const LwSource *source = lw_document_get_source(lw_window_get_document(window));
  return source->format->extract && !source->fault;
}

static void export(LwWindow *window, GVariant *unused) {
  lw_ask_what_to_export(window);
}

const LwAction lw_export_actions[] = {
    {"export", N_("Export…"), "<Control>e", LW_WHEN_EDITING, export, .enabled = can_export},
    {NULL},
};
