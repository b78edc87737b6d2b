/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/design-edits.h"
#include "editor/workspace/pack.h"
#include "engine/play/resize.h"
#include "engine/project/design-follow.h"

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

/* What is typed counts at once, though the button takes it only when the focus leaves. */
static int read_number(GtkBuilder *builder, const char *name) {
  GtkSpinButton *button = GTK_SPIN_BUTTON(gtk_builder_get_object(builder, name));
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(button));
  double least = 0;
  double most = 0;
  gtk_spin_button_get_range(button, &least, &most);
  double number = *typed ? g_ascii_strtod(typed, NULL) : gtk_spin_button_get_value(button);
  return (int)CLAMP(number, least, most);
}

static LwEdit read_resize(GtkBuilder *builder) {
  int anchor = 0;
  GtkGrid *anchors = GTK_GRID(gtk_builder_get_object(builder, "anchors"));
  for (int i = 0; i < N_ANCHORS; i++)
    if (gtk_toggle_button_get_active(
            GTK_TOGGLE_BUTTON(gtk_grid_get_child_at(anchors, i % 3, i / 3))))
      anchor = i;
  return lw_resize_edit(lw_workspace_level(workspace_of(builder)), read_number(builder, "width"),
                        read_number(builder, "height"), anchor);
}

static void on_size_answered(gpointer builder, const char *answer) {
  if (!g_str_equal(answer, "apply"))
    return;
  g_autoptr(LwCommand) command = lw_command_new(_("Resize"));
  lw_command_add(command, read_resize(builder));
  lw_workspace_run(workspace_of(builder), command, NULL);
}

/* Words for the objects in @cuts, and for the notes and marks that @resize cuts off too. */
static char *describe_losses(LwWorkspace *workspace, const LwEdit *resize, const GArray *cuts) {
  g_autoptr(LwDesign) resized = lw_design_copy(lw_workspace_design(workspace));
  lw_design_shift(resized, (LwPoint){resize->shift_x, resize->shift_y}, resize->width,
                  resize->height);
  g_autofree char *pins = lw_design_describe_loss(lw_workspace_design(workspace), resized);
  g_autofree char *objects = lw_cut_off_describe(cuts);
  return g_strconcat(objects, pins && *objects ? "; " : "", pins, NULL);
}

/* Says what the size would cut off. Return does not confirm the loss of a start or a goal. */
static void show_cut_off(GtkBuilder *builder) {
  GtkWidget *form = GTK_WIDGET(gtk_builder_get_object(builder, "form"));
  if (!gtk_widget_get_root(form))
    return;
  LwWorkspace *workspace = workspace_of(builder);
  LwEdit resize = read_resize(builder);
  g_autoptr(GArray) cuts =
      lw_resize_list_cut_off(workspace->kind, lw_workspace_level(workspace), &resize);
  g_autofree char *lost = describe_losses(workspace, &resize, cuts);
  g_autofree char *text = g_strdup_printf(_("This cuts off: %s"), lost);
  gboolean is_grave = lw_cut_off_has_essential(cuts);

  const char *const classes[] = {"caption", is_grave ? "error" : "dim-label", NULL};
  g_object_set(gtk_builder_get_object(builder, "cut-off"), "label", *lost ? text : "",
               "css-classes", classes, NULL);

  const LwAnswer plain = {"apply", _("_Resize"), ADW_RESPONSE_SUGGESTED};
  const LwAnswer grave = {"apply", _("_Resize Anyway"), ADW_RESPONSE_DESTRUCTIVE};
  lw_question_change_answer(form, is_grave ? &grave : &plain);
  g_object_set_data(G_OBJECT(builder), "lw-is-grave", GINT_TO_POINTER(is_grave));
}

static void watch(GtkBuilder *builder, gpointer control, const char *signal) {
  g_signal_connect_object(control, signal, G_CALLBACK(show_cut_off), builder, G_CONNECT_SWAPPED);
}

static void add_anchors(GtkBuilder *builder) {
  GtkGrid *grid = GTK_GRID(gtk_builder_get_object(builder, "anchors"));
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
    watch(builder, button, "toggled");
  }
}

static gboolean confirm_on_return(GtkWidget *form, GVariant *arguments, gpointer builder) {
  return g_object_get_data(builder, "lw-is-grave") ||
         gtk_widget_activate_action(form, "default.activate", NULL);
}

void lw_ask_for_size(GtkWidget *parent, LwWorkspace *workspace) {
  const LwLevel *level = lw_workspace_level(workspace);
  const LwFormat *format = workspace->kind->format;
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(LW_RESOURCES "/ui/resize.ui");
  for (int axis = 0; axis < 2; axis++) {
    GtkSpinButton *button =
        GTK_SPIN_BUTTON(gtk_builder_get_object(builder, axis ? "height" : "width"));
    gtk_adjustment_configure(gtk_spin_button_get_adjustment(button),
                             axis ? level->height : level->width, MAX(format->min_side, 1),
                             axis && format->max_height ? format->max_height : format->max_side, 1,
                             10, 0);
    lw_widget_capture_keys(GTK_WIDGET(button), "Return|KP_Enter", confirm_on_return, builder);
    watch(builder, button, "changed");
  }
  add_anchors(builder);
  ask(parent, workspace, _("Resize the Level"), _("_Resize"),
      GTK_WIDGET(gtk_builder_get_object(builder, "form")), builder, on_size_answered);
  show_cut_off(builder);
  gtk_widget_grab_focus(GTK_WIDGET(gtk_builder_get_object(builder, "width")));
}

static void on_id_answered(gpointer entry, const char *answer) {
  if (g_str_equal(answer, "apply"))
    lw_pack_rename_level(workspace_of(entry), gtk_editable_get_text(entry));
}

void lw_ask_for_level_id(GtkWidget *parent, LwWorkspace *workspace) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", lw_workspace_level(workspace)->id,
                                  "activates-default", TRUE, NULL);
  lw_widget_set_name(entry, _("The name that the game looks for, which is not the level’s title"));
  ask(parent, workspace, _("Rename the Level"), _("_Rename"), entry, entry, on_id_answered);
  gtk_widget_grab_focus(entry);
}
