/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exporting one level out of a pack, or several levels as a pack. */
#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "formats/error.h"
#include "formats/export.h"
#include "formats/file.h"

/* Each check button has its level's index and document; the builder has the window and the text. */
static LwWindow *window_of(gpointer builder) {
  return g_object_get_data(builder, "lw-window");
}

static void on_file_chosen(gpointer builder, const char *path) {
  LwWindow *window = window_of(builder);
  g_autoptr(GError) error = NULL;
  if (!path)
    return;
  if (lw_window_find_tab(window, path))
    lw_fail(&error, LW_ERROR_UNWRITABLE, _("That file is open in a tab; close it there first"));
  if (error || !lw_file_write(path, g_object_get_data(builder, "lw-text"), &error)) {
    lw_window_complain(window, _("Could not export"), path, error);
    return;
  }
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *message = g_strdup_printf(_("Exported to “%s”"), name);
  lw_window_toast(window, message);
}

static void on_answered(gpointer builder, const char *answer) {
  g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(LwPickedLevel));
  for (GtkWidget *check =
           gtk_widget_get_first_child(GTK_WIDGET(gtk_builder_get_object(builder, "levels")));
       check; check = gtk_widget_get_next_sibling(check)) {
    LwDocument *document = g_object_get_data(G_OBJECT(check), "lw-document");
    LwPickedLevel level = {lw_document_get_source(document), lw_widget_get_index(check),
                           lw_document_get_name(document)};
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)) &&
        level.index < level.source->levels->len && !level.source->fault)
      g_array_append_val(picked, level);
  }
  if (g_str_equal(answer, "cancel"))
    return;
  if (picked->len == 0) {
    lw_window_toast(window_of(builder), _("No level was ticked, so nothing was exported"));
    return;
  }

  const LwPickedLevel *first = (const LwPickedLevel *)picked->data;
  gboolean as_pack =
      picked->len > 1 ||
      gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_builder_get_object(builder, "as_pack")));
  char *text = lw_export_levels(first, picked->len, as_pack, NULL);
  g_object_set_data_full(builder, "lw-text", g_bytes_new_take(text, strlen(text)),
                         (GDestroyNotify)g_bytes_unref);
  const LwLevel *level = lw_source_level(first->source, first->index);
  g_autofree char *name = g_strconcat(as_pack       ? "levels"
                                      : level->pack ? level->id
                                                    : "level",
                                      first->source->format->extension, NULL);
  LwWindow *window = window_of(builder);
  lw_choose_file_to_save(GTK_WIDGET(window), _("Export"),
                         lw_document_get_path(lw_window_get_workspace(window)->document),
                         g_strdelimit(name, "/", '-'), on_file_chosen, builder);
}

static void add_levels(GtkBox *box, LwDocument *document, int ticked) {
  const LwSource *source = lw_document_get_source(document);
  for (guint i = 0; i < source->levels->len; i++) {
    const LwLevel *level = lw_source_level(source, i);
    g_autofree char *label =
        g_strconcat(lw_document_get_name(document), level->pack ? " › " : NULL, level->id, NULL);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", lw_label_new(label, NULL),
                                    "active", (int)i == ticked, NULL);
    lw_widget_set_name(check, label);
    lw_widget_set_index(check, (int)i);
    g_object_set_data_full(G_OBJECT(check), "lw-document", g_object_ref(document), g_object_unref);
    gtk_box_append(box, check);
  }
}

void lw_ask_what_to_export(LwWindow *window) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(LW_RESOURCES "/ui/export.ui");
  g_object_set_data(G_OBJECT(builder), "lw-window", window);
  LwWorkspace *front = lw_window_get_workspace(window);
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_window_get_nth_tab(window, i)); i++) {
    LwWorkspace *workspace = LW_IS_PAGE(tab) ? lw_page_get_workspace(LW_PAGE(tab)) : NULL;
    if (workspace && workspace->game == front->game && !lw_document_get_source(workspace->document)->fault)
      add_levels(GTK_BOX(gtk_builder_get_object(builder, "levels")), workspace->document,
                 workspace == front ? (int)front->level_index : -1);
  }
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"export", _("_Export…"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  lw_ask(GTK_WIDGET(window), _("Export Levels"),
         _("One level becomes a file of its own, and several become a pack."),
         GTK_WIDGET(gtk_builder_get_object(builder, "form")), answers, on_answered, builder);
}
