/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/study-pane.h"

#include <glib/gi18n.h>

#include "editor/panes/study-lines.h"
#include "editor/playtest/run.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/pointing.h"
#include "editor/workspace/design-edits.h"
#include "editor/workspace/studier.h"

#define FIVE_ROWS 122 /* pixels */
#define PARTS_KEY "lw-parts"

typedef struct {
  GtkWidget *title;
  GtkWidget *place; /* It stands for the title in a line about cells, and leads to them. */
  GtkWidget *value;
  GtkWidget *watch;
  GtkWidget *mark;
} RowParts;

struct _LwStudyPane {
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwStudier *studier;
  LwItemList *lists[LW_N_COLUMNS];
  GtkWidget *placeholders[LW_N_COLUMNS];
  GtkWidget *overlay;
  LwStudy *listed;    /* That the lists were made from, or NULL. */
  GtkWidget *pointed; /* The row whose route is on the canvas, or NULL. */
};

G_DEFINE_FINAL_TYPE(LwStudyPane, lw_study_pane, GTK_TYPE_BOX)

static guint watch_signal;
static guint chosen_signal;

static LwStory *trace(LwStudyPane *self, const GByteArray *win) {
  LwWorkspace *workspace = self->workspace;
  g_autoptr(LwValue) rules = lw_kind_plain_rules(workspace->kind);
  LwSetup setup = {.seed = lw_studier_get_seed(self->studier), .rules = rules};
  return lw_story_new(workspace->kind, lw_workspace_level(workspace), &setup, win, NULL);
}

static void on_pointed(gpointer owner, GtkWidget *row, gboolean is_pointed_at) {
  LwStudyPane *self = owner;
  if (!is_pointed_at && row != self->pointed)
    return;

  const LwStudyLine *line = is_pointed_at ? lw_item_of(row) : NULL;
  g_autoptr(LwStory) story = line && line->win ? trace(self, line->win) : NULL;
  self->pointed = is_pointed_at ? row : NULL;
  lw_workspace_show_route(self->workspace, (LwRoute){.story = story});
}

static void on_watch_clicked(LwStudyPane *self, GtkWidget *button) {
  const LwStudyLine *line = lw_item_of(button);
  g_autoptr(LwValue) rules = lw_kind_plain_rules(self->workspace->kind);
  on_pointed(self, self->pointed, FALSE);
  g_signal_emit(self, watch_signal, 0,
                &(LwWatching){line->win,
                              {.seed = lw_studier_get_seed(self->studier), .rules = rules},
                              .title = line->win_title});
}

static void on_place_clicked(LwStudyPane *self, GtkWidget *button) {
  g_signal_emit(self, chosen_signal, 0, ((const LwStudyLine *)lw_item_of(button))->cells);
}

static gboolean is_marked(LwStudyPane *self, const LwStudyLine *line) {
  return line->mechanic &&
         lw_design_marks_mechanic(lw_workspace_design(self->workspace), line->mechanic->name);
}

static void on_mark_toggled(LwStudyPane *self, GtkCheckButton *button) {
  const LwStudyLine *line = lw_item_of(button);
  gboolean is_ticked = gtk_check_button_get_active(button);
  if (is_ticked != is_marked(self, line) &&
      !lw_workspace_set_mechanic_marked(self->workspace, line->mechanic->name, is_ticked))
    gtk_check_button_set_active(button, !is_ticked);
}

static void build_row(gpointer self, GtkBox *row, gpointer item) {
  RowParts parts = {
      .title = lw_label_new(NULL, NULL),
      .place = g_object_new(GTK_TYPE_BUTTON, "child", lw_label_new(NULL, NULL), "has-frame", FALSE,
                            "focus-on-click", FALSE, "hexpand", TRUE, NULL),
      .value = gtk_label_new(NULL),
      .watch =
          lw_icon_button_new(GTK_TYPE_BUTTON, "media-playback-start-symbolic", _("Watch the Win")),
      .mark = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", FALSE, "tooltip-text",
                           _("Part of the solution: warn of any win that does without it"), NULL),
  };
  gtk_widget_set_hexpand(parts.title, TRUE);
  g_signal_connect_swapped(parts.place, "clicked", G_CALLBACK(on_place_clicked), self);
  g_signal_connect_swapped(parts.watch, "clicked", G_CALLBACK(on_watch_clicked), self);
  g_signal_connect_swapped(parts.mark, "toggled", G_CALLBACK(on_mark_toggled), self);
  lw_widget_follow_pointing(GTK_WIDGET(row), on_pointed, self);

  gtk_box_append(row, parts.title);
  gtk_box_append(row, parts.place);
  gtk_box_append(row, parts.value);
  gtk_box_append(row, parts.watch);
  gtk_box_append(row, parts.mark);
  g_object_set_data_full(G_OBJECT(row), PARTS_KEY, g_memdup2(&parts, sizeof parts), g_free);
}

static void show_line(gpointer self, GtkBox *row, gpointer item) {
  const LwStudyLine *line = item;
  const RowParts *parts = g_object_get_data(G_OBJECT(row), PARTS_KEY);
  g_autofree char *spoken = g_strdup_printf("%s: %s", line->title, line->value);
  lw_item_row_set_spoken_name(row, spoken);

  GtkWidget *place_label = gtk_button_get_child(GTK_BUTTON(parts->place));
  g_object_set(parts->title, "label", line->title, "visible", !line->cells, NULL);
  gtk_label_set_label(GTK_LABEL(place_label), line->title);
  gtk_widget_set_visible(parts->place, line->cells != NULL);
  lw_set_spoken_name(parts->place, spoken);
  g_object_set(parts->value, "label", line->value, "css-classes",
               (const char *[]){"numeric", line->style, NULL}, NULL);

  /* A button that is not wanted keeps its room, so that the values stand in a column. */
  gtk_widget_set_child_visible(parts->watch, line->win != NULL);
  gtk_widget_set_sensitive(parts->watch, line->win != NULL);
  if (line->win) {
    g_autofree char *watch = g_strdup_printf(_("Watch “%s”"), line->win_title);
    lw_set_spoken_name(parts->watch, watch);
  }

  /* Translators: %s is such as “Digging”. */
  g_autofree char *mark = g_strdup_printf(_("Part of the solution: %s"), line->title);
  lw_set_spoken_name(parts->mark, mark);
  gtk_widget_set_visible(parts->mark, line->mechanic != NULL);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(parts->mark), is_marked(self, line));
}

static void fill_lists(LwStudyPane *self) {
  const LwStudy *study = self->workspace->findings.study;
  g_clear_pointer(&self->listed, lw_study_unref);
  self->listed = study ? lw_study_ref(study) : NULL;

  for (LwStudyColumn column = 0; column < LW_N_COLUMNS; column++) {
    g_autoptr(GPtrArray) lines = lw_list_study_lines(self->workspace, column);
    lw_item_list_set_items(self->lists[column], lines);
    gtk_label_set_label(GTK_LABEL(self->placeholders[column]),
                        lw_describe_empty_column(self->workspace, column));
  }
}

static void on_workspace_changed(LwStudyPane *self, LwChange changes) {
  gboolean may_have_new_marks = changes & LW_CHANGE_TEXT && gtk_widget_get_mapped(GTK_WIDGET(self));
  if (self->listed != self->workspace->findings.study || may_have_new_marks)
    fill_lists(self);
}

/* What is idle is drawn only while this is the page on show, in whichever tab. */
static void update_overlay(LwStudyPane *self) {
  LwOverlays overlays = self->workspace->overlays;
  overlays.idle = gtk_widget_get_child_visible(GTK_WIDGET(self)) &&
                  gtk_check_button_get_active(GTK_CHECK_BUTTON(self->overlay));
  if (overlays.idle != self->workspace->overlays.idle)
    lw_workspace_set_overlays(self->workspace, overlays);
}

static void on_mapping_changed(LwStudyPane *self) {
  gboolean is_shown = gtk_widget_get_mapped(GTK_WIDGET(self));
  lw_studier_set_active(self->studier, is_shown);
  update_overlay(self);
  if (is_shown)
    fill_lists(self);
}

static void lw_study_pane_finalize(GObject *object) {
  g_clear_pointer(&LW_STUDY_PANE(object)->listed, lw_study_unref);
  g_object_unref(LW_STUDY_PANE(object)->studier);
  G_OBJECT_CLASS(lw_study_pane_parent_class)->finalize(object);
}

static void lw_study_pane_class_init(LwStudyPaneClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_study_pane_finalize;
  watch_signal = g_signal_new("watch", LW_TYPE_STUDY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
  chosen_signal = g_signal_new("chosen", LW_TYPE_STUDY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

/* @aside, which may be NULL, stands at the end of the heading. */
static void add_column(LwStudyPane *self, LwStudyColumn column, const char *title,
                       GtkWidget *aside) {
  static const LwListKind kind = {LW_ROWS_TEXT, "sidebar compact", .build = build_row,
                                  .show = show_line};
  GtkWidget *heading = lw_label_new(title, "pane-heading");
  GtkBox *top = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_widget_set_hexpand(heading, TRUE);
  gtk_box_append(top, heading);
  if (aside)
    gtk_box_append(top, aside);

  LwItemList *list = self->lists[column] = lw_item_list_new(&kind, self, title);
  self->placeholders[column] = lw_label_new(NULL, "dim-label placeholder");
  lw_item_list_set_placeholder(list, self->placeholders[column]);
  gtk_widget_set_size_request(GTK_WIDGET(list), -1, FIVE_ROWS);

  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(box, GTK_WIDGET(top));
  gtk_box_append(box, GTK_WIDGET(list));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(box));
}

static void lw_study_pane_init(LwStudyPane *self) {
  gtk_box_set_homogeneous(GTK_BOX(self), TRUE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "study");
  self->overlay = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Show on the map"), "active", TRUE,
                               "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class(self->overlay, "pane-counts");
  g_signal_connect_swapped(self->overlay, "toggled", G_CALLBACK(update_overlay), self);

  add_column(self, LW_COLUMN_WIN, _("Best Run"), NULL);
  add_column(self, LW_COLUMN_NEEDS, _("What It Takes"),
             lw_label_new(_("Must use"), "pane-counts dim-label"));
  add_column(self, LW_COLUMN_IDLE, _("Not Needed"), self->overlay);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping_changed), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping_changed), NULL);
}

LwStudyPane *lw_study_pane_new(LwWorkspace *workspace) {
  LwStudyPane *self = g_object_new(LW_TYPE_STUDY_PANE, NULL);
  self->workspace = workspace;
  self->studier = lw_studier_new(workspace);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}
