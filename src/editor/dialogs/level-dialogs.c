/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"
#include "editor/document/pack.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"

#define N_ANCHORS 9

static LwWorkspace *workspace_of(gpointer form) {
  return g_object_get_data(form, "lw-workspace");
}

/* @answered is given @keeper, which keeps @form's widgets and the workspace alive until then. */
static void ask(GtkWidget *parent, LwWorkspace *workspace, const char *heading, const char *verb,
                GtkWidget *form, gpointer keeper, LwAnswered answered) {
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"apply", verb, ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  g_object_set_data_full(keeper, "lw-workspace", g_object_ref(workspace), g_object_unref);
  lw_ask(parent, heading, NULL, form, answers, answered, keeper);
}

static int read_number(GtkBuilder *builder, const char *name) {
  GtkSpinButton *button = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, name));
  gtk_spin_button_update(button);
  return gtk_spin_button_get_value_as_int(button);
}

static void on_size_answered(gpointer builder, const char *answer) {
  if (!g_str_equal(answer, "apply"))
    return;
  int anchor = 0;
  for (GtkWidget *button =
           gtk_widget_get_first_child(GTK_WIDGET(gtk_builder_get_object(builder, "anchors")));
       !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
       button = gtk_widget_get_next_sibling(button))
    anchor++;
  g_autoptr(LwCommand) command = lw_command_new(_("Resize"));
  lw_command_resize(command, lw_workspace_level(workspace_of(builder)),
                    read_number(builder, "width"), read_number(builder, "height"), anchor);
  lw_workspace_run(workspace_of(builder), command, NULL);
}

static void add_anchors(GtkGrid *grid) {
  static const char *const marks[N_ANCHORS] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
  const char *const names[N_ANCHORS] = {_("Top left"),    _("Top"),    _("Top right"),
                                        _("Left"),        _("Centre"), _("Right"),
                                        _("Bottom left"), _("Bottom"), _("Bottom right")};
  for (int i = 0; i < N_ANCHORS; i++) {
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", marks[i], "group",
                                     gtk_grid_get_child_at(grid, 0, 0), "active", i == 0,
                                     "focus-on-click", FALSE, NULL);
    lw_widget_set_name(button, names[i]);
    gtk_grid_attach(grid, button, i % 3, i / 3, 1, 1);
  }
}

static gboolean confirm_on_return(GtkWidget *form, GVariant *arguments, gpointer unused) {
  return gtk_widget_activate_action(form, "default.activate", NULL);
}

void lw_ask_for_size(GtkWidget *parent, LwWorkspace *workspace) {
  const LwLevel *level = lw_workspace_level(workspace);
  const LwFormat *format = workspace->game->format;
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(LW_RESOURCES "/ui/resize.ui");
  for (int axis = 0; axis < 2; axis++) {
    GtkSpinButton *button =
        GTK_SPIN_BUTTON(gtk_builder_get_object(builder, axis ? "height" : "width"));
    gtk_adjustment_configure(gtk_spin_button_get_adjustment(button),
                             axis ? level->height : level->width, MAX(format->min_side, 1),
                             axis && format->max_height ? format->max_height : format->max_side, 1,
                             10, 0);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                         gtk_callback_action_new(confirm_on_return, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(button), keys);
  }
  add_anchors(GTK_GRID(gtk_builder_get_object(builder, "anchors")));
  ask(parent, workspace, _("Resize the Level"), _("_Resize"),
      GTK_WIDGET(gtk_builder_get_object(builder, "form")), builder, on_size_answered);
  gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, "width")));
}

static void on_id_answered(gpointer entry, const char *answer) {
  if (g_str_equal(answer, "apply"))
    lw_pack_rename_level(workspace_of(entry), gtk_editable_get_text(entry));
}

void lw_ask_for_level_id(GtkWidget *parent, LwWorkspace *workspace) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", lw_workspace_level(workspace)->id,
                                  "activates-default", TRUE, NULL);
  lw_widget_set_name(entry, _("The id by which the game knows this level"));
  ask(parent, workspace, _("Rename the Level"), _("_Rename"), entry, entry, on_id_answered);
  gtk_widget_grab_focus(entry);
}
