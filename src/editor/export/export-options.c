/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/export-options.h"

#include <glib/gi18n.h>

#include "editor/app/settings.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/analysis/named-runs.h"
#include "engine/analysis/play-time.h"

/* The numbers behind the lists in export-options.ui, in their order. */
static const int tiles[] = {0, 8, 16, 24, 32, 48};
static const double speeds[] = {0.5, 1, 2, 4, 8};
enum { VIEW_OF_PLAYER, VIEW_OF_DESIGNER };

struct _LwExportOptions {
  AdwBin parent_instance;
  GPtrArray *runs; /* The LwProofs on offer, after "A win"; NULL until there are any. */
  gboolean busy;   /* The list of those is being filled. */

  GtkWidget *choices;
  GtkDropDown *run;
  GtkStringList *run_names;
  GtkDropDown *view;
  GtkDropDown *tile;
  GtkDropDown *speed;
  GtkEditable *title;
  GtkEditable *author;
  GtkCheckButton *with_wins;
  GtkCheckButton *as_zip;
  GtkCheckButton *with_scores;
};

G_DEFINE_FINAL_TYPE(LwExportOptions, lw_export_options, ADW_TYPE_BIN)

static guint changed_signal;

static void on_changed(LwExportOptions *self) {
  if (!self->busy)
    g_signal_emit(self, changed_signal, 0);
}

static char *describe_run(const LwNamedRun *run) {
  if (!lw_named_run_wins(run))
    return g_strdup_printf(_("%s · no longer wins"), run->name);

  g_autofree char *time = lw_format_play_time(lw_story_end(run->route.story)->seconds);
  return g_strdup_printf("%s · %s", run->name, time);
}

/* Lists the saved runs of the one level of @plan, unless they are the ones listed already. */
static void offer_runs(LwExportOptions *self, const LwExportPlan *plan) {
  GPtrArray *runs = lw_export_plan_get_saved_runs(plan);
  if (runs == self->runs)
    return;

  self->busy = TRUE;
  self->runs = runs;
  gtk_drop_down_set_selected(self->run, 0);
  guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->run_names));
  gtk_string_list_splice(self->run_names, 1, listed - 1, NULL);
  if (runs) {
    const LwLevel *level = lw_filed_level(g_array_index(plan->levels, LwFiledLevel, 0));
    g_autoptr(GPtrArray) named = lw_replay_runs(runs, lw_export_plan_get_kind(plan), level);
    for (guint i = 0; i < named->len; i++)
      gtk_string_list_take(self->run_names, describe_run(named->pdata[i]));
  }
  self->busy = FALSE;
}

/* Shows or hides @control, together with its label if the two share a box. Returns @applies. */
static gboolean offer(gpointer control, gboolean applies) {
  GtkWidget *parent = gtk_widget_get_parent(control);
  gtk_widget_set_visible(GTK_IS_CHECK_BUTTON(control) ? control : parent, applies);
  return applies;
}

void lw_export_options_apply(LwExportOptions *self, LwExportPlan *plan) {
  gboolean is_animation = plan->target == &lw_gif_target;
  gboolean is_picture = lw_target_is_picture(plan->target);
  gboolean is_page = plan->target == &lw_web_target;
  gboolean has_scores = lw_export_plan_can_take_scores(plan);
  gtk_widget_set_visible(GTK_WIDGET(self), has_scores || is_picture || is_page);
  gtk_widget_set_visible(self->choices, is_picture);
  if (is_animation)
    offer_runs(self, plan);

  LwExportChoices *chosen = &plan->choices;
  guint run = gtk_drop_down_get_selected(self->run);
  if (offer(self->run, is_animation && self->runs && self->runs->len > 0) && run > 0)
    chosen->run = self->runs->pdata[run - 1];
  /* A generated map has no secrets, and the player's view of one is nearly all dark. */
  if (offer(self->view, is_picture && !is_animation && lw_export_plan_get_kind(plan)->editing))
    chosen->as_player = gtk_drop_down_get_selected(self->view) == VIEW_OF_PLAYER;
  if (offer(self->tile, is_picture))
    chosen->tile = tiles[gtk_drop_down_get_selected(self->tile)];
  if (offer(self->speed, is_animation))
    chosen->speed = speeds[gtk_drop_down_get_selected(self->speed)];
  if (offer(self->title, is_picture || is_page))
    chosen->title = g_strstrip(g_strdup(gtk_editable_get_text(self->title)));
  if (offer(self->author, is_page))
    chosen->author = g_strstrip(g_strdup(gtk_editable_get_text(self->author)));
  if (offer(self->with_wins, is_page))
    chosen->with_wins = gtk_check_button_get_active(self->with_wins);
  if (offer(self->with_scores, has_scores))
    chosen->with_scores = gtk_check_button_get_active(self->with_scores);
  if (offer(self->as_zip, is_page))
    chosen->as_zip = gtk_check_button_get_active(self->as_zip);
}

static void lw_export_options_class_init(LwExportOptionsClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, LW_RESOURCES "/ui/export-options.ui");
  gtk_widget_class_bind_template_child(widget, LwExportOptions, choices);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, run);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, run_names);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, view);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, tile);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, speed);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, title);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, author);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, with_wins);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, as_zip);
  gtk_widget_class_bind_template_child(widget, LwExportOptions, with_scores);
  gtk_widget_class_bind_template_callback(widget, on_changed);
  changed_signal = g_signal_new("changed", LW_TYPE_EXPORT_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_export_options_init(LwExportOptions *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkDropDown *drop_downs[] = {self->run, self->view, self->tile, self->speed};
  for (gsize i = 0; i < G_N_ELEMENTS(drop_downs); i++)
    lw_drop_down_share_name(GTK_WIDGET(drop_downs[i]));
  g_settings_bind(lw_settings(), "author", self->author, "text", G_SETTINGS_BIND_DEFAULT);
}
