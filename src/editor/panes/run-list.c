/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/run-list.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/pointing.h"
#include "engine/analysis/level-runs.h"
#include "engine/search/solver.h"

#define LIST_WIDTH 260
#define ICON_MARGIN 9
#define TALLEST_LIST 440
#define LONGEST_NAME 60
#define WIDEST_WARNING 34

struct _LwRunList {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  GtkMenuButton *button;
  GtkLabel *warning;
  LwItemList *list;
  GtkWidget *entry;
  /* The run whose name is in the entry, and the array that keeps it alive. */
  const LwNamedRun *naming;
  GPtrArray *naming_from;
  LwProof *doomed; /* The run that the last question was about. */
};

G_DEFINE_FINAL_TYPE(LwRunList, lw_run_list, ADW_TYPE_BIN)

static guint chosen_signal;
static guint named_signal;
static guint deleted_signal;

static void show_route_of(LwRunList *self, GtkWidget *in_row) {
  const LwNamedRun *run = in_row ? lw_item_of(in_row) : NULL;
  if (run && !self->workspace->findings.searching)
    lw_workspace_show_route(self->workspace, run->route);
}

static void on_pointed_at(LwRunList *self, double x, double y, GtkEventController *motion) {
  if (lw_pointer_has_moved(motion))
    show_route_of(self, gtk_widget_pick(GTK_WIDGET(self->list), x, y, GTK_PICK_DEFAULT));
}

static void on_focus_moved(LwRunList *self) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->list)))
    show_route_of(self, lw_item_of(focus) ? focus : gtk_widget_get_first_child(focus));
}

static void stop_naming(LwRunList *self) {
  self->naming = NULL;
  g_clear_pointer(&self->naming_from, g_ptr_array_unref);
  gtk_widget_set_visible(self->entry, FALSE);
}

static void start_naming(LwRunList *self, GtkWidget *button) {
  stop_naming(self);
  self->naming = lw_item_of(button);
  self->naming_from = g_ptr_array_ref(lw_item_list_get_items(self->list));
  gtk_editable_set_text(GTK_EDITABLE(self->entry), self->naming->name);
  gtk_widget_set_visible(self->entry, TRUE);
  gtk_widget_grab_focus(self->entry);
}

static void finish_naming(LwRunList *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
  lw_item_list_focus(self->list, 0);
  if (!g_str_equal(name, self->naming->name))
    g_signal_emit(self, named_signal, 0, self->naming, name);
  stop_naming(self);
}

static void on_deletion_answered(gpointer list, const char *answer) {
  LwRunList *self = list;
  if (g_str_equal(answer, "delete") && gtk_widget_get_root(list))
    g_signal_emit(self, deleted_signal, 0, self->doomed);
}

/* Runs are no part of the undo history, hence the question. */
static void ask_to_delete(LwRunList *self, GtkWidget *button) {
  const LwNamedRun *run = lw_item_of(button);
  g_clear_pointer(&self->doomed, lw_proof_free);
  self->doomed = lw_proof_copy(run->proof);
  /* Translators: %s is the name of a run. */
  g_autofree char *body = g_strdup_printf(_("Undo cannot bring “%s” back."), run->name);

  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"delete", _("_Delete"), ADW_RESPONSE_DESTRUCTIVE},
                              {NULL}};
  gtk_menu_button_popdown(self->button);
  lw_ask(GTK_WIDGET(self), _("Delete the Run?"), body, NULL, answers, on_deletion_answered, self);
}

static void add_button(LwRunList *self, GtkBox *row, GtkWidget *button, GCallback on_clicked) {
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped(button, "clicked", on_clicked, self);
  gtk_box_append(row, button);
}

static char *describe(const LwNamedRun *run) {
  g_autofree char *outcome = lw_named_run_describe(run);
  if (!run->earlier_break)
    return g_steal_pointer(&outcome);
  /* Translators: %s is such as “Wins in 0:08 (85 ticks)”. */
  return g_strdup_printf(_("%s; the old run broke at tick %d"), outcome, run->earlier_break);
}

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  const LwNamedRun *run = item;
  gboolean wins = lw_named_run_wins(run);
  GtkWidget *icon =
      g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  lw_image_show_icon(GTK_IMAGE(icon),
                     wins ? "media-playback-start-symbolic" : lw_severity_icon(LW_SEVERITY_WARNING),
                     wins ? "success" : lw_severity_style(LW_SEVERITY_WARNING));
  gtk_widget_set_margin_end(icon, ICON_MARGIN);
  gtk_box_append(row, icon);

  g_autofree char *outcome = describe(run);
  g_autofree char *spoken = g_strdup_printf("%s: %s", run->name, outcome);
  GtkLabel *subtitle = lw_item_row_add_titles(row, run->name, outcome);
  gtk_label_set_ellipsize(subtitle, PANGO_ELLIPSIZE_NONE);
  gtk_label_set_wrap(subtitle, TRUE);
  lw_item_row_set_spoken_name(row, spoken);

  /* Naming a run keeps it, and only a win can be kept. */
  if (wins || lw_named_run_is_own(run))
    add_button(
        owner, row,
        lw_icon_button_new(GTK_TYPE_BUTTON, "document-edit-symbolic", _("Name and Keep This Run")),
        G_CALLBACK(start_naming));
  if (lw_named_run_is_own(run))
    add_button(owner, row,
               lw_icon_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic", _("Delete This Run")),
               G_CALLBACK(ask_to_delete));
}

static const char *heading_of(gpointer owner, gpointer item) {
  const LwNamedRun *run = item;
  const LwSolver *solver = LW_RUN_LIST(owner)->workspace->kind->solver;
  gboolean is_of_seed = !lw_named_run_is_own(run) && !run->proof->plain;
  return is_of_seed && solver && solver->chance_title ? _(solver->chance_title) : _("Runs");
}

static const LwListKind list_kind = {.behaviour = LW_ROWS_BUTTONS,
                                     .styles = "sidebar",
                                     .build = build_row,
                                     .heading_of = heading_of,
                                     .tallest = TALLEST_LIST};

static void on_activated(LwRunList *self, const LwNamedRun *run) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) runs = g_ptr_array_ref(lw_item_list_get_items(self->list));
  gtk_menu_button_popdown(self->button);
  g_signal_emit(self, chosen_signal, 0, run);
}

/* Returns NULL if all the designer's own runs win. */
static char *warn_of_broken_runs(const GPtrArray *runs) {
  const LwNamedRun *broken = NULL;
  int count = 0;
  for (guint i = 0; i < runs->len; i++) {
    if (lw_named_run_is_own(runs->pdata[i]) && lw_named_run_find_break(runs->pdata[i])) {
      broken = runs->pdata[i];
      count++;
    }
  }

  if (count == 1)
    /* Translators: %s is the name of a run. */
    return g_strdup_printf(_("“%s” breaks at tick %d"), broken->name,
                           lw_named_run_find_break(broken)->tick);
  return count ? g_strdup_printf(ngettext("%d run no longer wins", "%d runs no longer win", count),
                                 count)
               : NULL;
}

static void on_workspace_changed(LwRunList *self, LwChange changes) {
  GPtrArray *runs = self->workspace->findings.runs;
  if (!(changes & LW_CHANGE_FINDINGS))
    return;
  gtk_widget_set_visible(GTK_WIDGET(self), runs && runs->len > 0);
  if (!runs)
    return;

  g_autofree char *warning = warn_of_broken_runs(runs);
  gtk_label_set_label(self->warning, warning);
  gtk_widget_set_visible(GTK_WIDGET(self->warning), warning != NULL);
  lw_set_spoken_name(self->button, warning ? warning : _("Runs"));

  /* The rows are left alone while they cannot be seen, since every stroke brings new runs. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self->list)) && runs != lw_item_list_get_items(self->list))
    lw_item_list_set_items(self->list, runs);
}

static void on_shown(LwRunList *self) {
  lw_item_list_set_items(self->list, self->workspace->findings.runs);
  lw_item_list_focus(self->list, 0);
}

static void on_closed(LwRunList *self) {
  stop_naming(self);
  lw_workspace_show_route(self->workspace, (LwRoute){0});
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
}

static void lw_run_list_root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(lw_run_list_parent_class)->root(widget);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::focus-widget",
                           G_CALLBACK(on_focus_moved), widget);
}

static void lw_run_list_unroot(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
  GTK_WIDGET_CLASS(lw_run_list_parent_class)->unroot(widget);
}

static void lw_run_list_finalize(GObject *object) {
  g_clear_pointer(&LW_RUN_LIST(object)->naming_from, g_ptr_array_unref);
  g_clear_pointer(&LW_RUN_LIST(object)->doomed, lw_proof_free);
  g_object_unref(LW_RUN_LIST(object)->workspace);
  G_OBJECT_CLASS(lw_run_list_parent_class)->finalize(object);
}

static void lw_run_list_class_init(LwRunListClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_run_list_finalize;
  GTK_WIDGET_CLASS(class)->root = lw_run_list_root;
  GTK_WIDGET_CLASS(class)->unroot = lw_run_list_unroot;
  chosen_signal = g_signal_new("chosen", LW_TYPE_RUN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  named_signal = g_signal_new("named", LW_TYPE_RUN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  deleted_signal = g_signal_new("deleted", LW_TYPE_RUN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static GtkWidget *build_popover(LwRunList *self) {
  self->list = lw_item_list_new(&list_kind, self, _("Runs"));
  gtk_widget_set_size_request(GTK_WIDGET(self->list), LIST_WIDTH, -1);
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_activated), self);
  GtkEventController *pointer = gtk_event_controller_motion_new();
  g_signal_connect_swapped(pointer, "motion", G_CALLBACK(on_pointed_at), self);
  gtk_widget_add_controller(GTK_WIDGET(self->list), pointer);

  self->entry = g_object_new(GTK_TYPE_ENTRY, "visible", FALSE, "max-length", LONGEST_NAME, NULL);
  lw_set_spoken_name(self->entry, _("Name of the run"));
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(finish_naming), self);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->list));
  gtk_box_append(GTK_BOX(box), self->entry);
  /* It opens over the side pane, so that the routes can be seen. */
  GtkWidget *popover =
      g_object_new(GTK_TYPE_POPOVER, "child", box, "halign", GTK_ALIGN_START, NULL);
  g_signal_connect_data(popover, "show", G_CALLBACK(on_shown), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(popover, "closed", G_CALLBACK(on_closed), self);
  return popover;
}

static void lw_run_list_init(LwRunList *self) {
  self->warning = GTK_LABEL(lw_label_new(NULL, "warning"));
  gtk_label_set_max_width_chars(self->warning, WIDEST_WARNING);
  gtk_label_set_ellipsize(self->warning, PANGO_ELLIPSIZE_MIDDLE);
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(face), GTK_WIDGET(self->warning));
  gtk_box_append(GTK_BOX(face),
                 g_object_new(GTK_TYPE_IMAGE, "icon-name", "view-list-symbolic", "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  self->button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "child", face, "direction", GTK_ARROW_UP, "focus-on-click",
                   FALSE, "has-frame", FALSE, "popover", build_popover(self), NULL);
  lw_widget_set_name(GTK_WIDGET(self->button), _("Runs"));

  /* At its usual height it would make the status bar, and so the map, jump as it comes and goes. */
  gtk_widget_add_css_class(gtk_widget_get_first_child(GTK_WIDGET(self->button)), "small");
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}

LwRunList *lw_run_list_new(LwWorkspace *workspace) {
  LwRunList *self = g_object_new(LW_TYPE_RUN_LIST, NULL);
  self->workspace = g_object_ref(workspace);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}

void lw_run_list_open(LwRunList *self) {
  gtk_menu_button_popup(self->button);
}
