/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/replace-question.h"

#include <glib/gi18n.h>

void lw_ask_to_replace(GtkWidget *parent, const LwOutputs *outputs, LwConsent consent,
                       LwAnswered answered, gpointer object) {
  g_autoptr(GArray) clashes = lw_outputs_list_clashes(outputs, consent);
  if (clashes->len == 0) {
    answered(object, "replace");
    return;
  }

  g_autoptr(GString) body = g_string_new(NULL);
  for (guint i = 0; i < clashes->len; i++) {
    LwClash clash = g_array_index(clashes, LwClash, i);
    g_autofree char *name = g_filename_display_basename(clash.path);
    g_string_append_printf(body, "%s%s: %s.", i > 0 ? "\n" : "", name, clash.reason);
  }

  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                              {NULL}};
  lw_ask(parent, ngettext("Replace the File?", "Replace the Files?", clashes->len), body->str, NULL,
         answers, answered, object);
}
