/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/summary.h"

#include <glib/gi18n.h>

#include "editor/adventure/scores.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/analysis/play-time.h"
#include "engine/analysis/standing.h"
#include "engine/convert/foreign.h"
#include "engine/play/campaign.h"

static void show_fact(GtkListBox *list, int index, const char *title, const char *help,
                      const char *format, ...) G_GNUC_PRINTF(5, 6);

static void show_fact(GtkListBox *list, int index, const char *title, const char *help,
                      const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (!gtk_list_box_get_row_at_index(list, index)) {
    GtkWidget *value = g_object_new(GTK_TYPE_LABEL, "css-classes",
                                    (const char *[]){"numeric", "dim-label", NULL}, NULL);
    GtkWidget *row = lw_setting_row_new(title, help, value);
    gtk_accessible_reset_property(GTK_ACCESSIBLE(value), GTK_ACCESSIBLE_PROPERTY_LABEL);
    g_object_set_data(G_OBJECT(row), "lw-value", value);
    gtk_list_box_append(list, row);
  }
  gtk_label_set_label(
      g_object_get_data(G_OBJECT(gtk_list_box_get_row_at_index(list, index)), "lw-value"), text);
}

static gboolean is_for_another_game(const LwAdventure *adventure) {
  for (guint i = 0; i < adventure->entries->len; i++)
    if (lw_kind_find_target(adventure->kind, lw_entry_level(lw_adventure_entry(adventure, i))))
      return TRUE;
  return FALSE;
}

void lw_show_adventure_facts(GtkListBox *list, const LwAdventureModel *model) {
  guint won = 0;
  int seconds = 0;
  gboolean has_best_runs = TRUE;
  for (guint i = 0; i < lw_adventure_model_count(model); i++) {
    const LwReport *report = model->reports->pdata[i];
    if (!report || !report->known.analysis || !lw_analysis_get_win(report->known.analysis))
      continue;
    won++;
    has_best_runs &= report->known.analysis->has_best_run;
    seconds += lw_whole_play_seconds(lw_analysis_get_best(report->known.analysis)->play_seconds);
  }

  g_autofree char *time = has_best_runs ? lw_format_play_time(seconds) : g_strdup("…");
  int lives = 0;
  gint64 points = lw_adventure_count_points(model->adventure, &lives);
  show_fact(list, 0, _("Winnable"), _("The levels that have a winning run"), _("%u of %u"), won,
            lw_adventure_model_count(model));
  show_fact(list, 1, _("Playing time"), _("The levels’ best runs added up; people take longer"),
            "%s", time);
  show_fact(list, 2, _("Points"), _(model->adventure->kind->game->campaign->points_help), "%'lld",
            (long long)points);
  show_fact(list, 3, _("Extra lives"), _("Earned by those points"), "%d", lives);

  show_fact(list, 4, _("Judged by"),
            _("The game that these levels are for has its own timing and enemies, so play them "
              "there too"),
            "%s", _("Levelwright’s rules"));
  gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(list, 4)),
                         is_for_another_game(model->adventure));
}

static char *describe_run(const LwScore *score) {
  g_autofree char *levels =
      score->first_level == score->last_level
          ? g_strdup_printf(_("Level %d"), score->first_level)
          : g_strdup_printf(_("Levels %d–%d"), score->first_level, score->last_level);
  return g_strconcat(levels, score->finished ? " · " : "", score->finished ? _("finished") : "",
                     score->assisted ? " · " : NULL, _("assisted"), NULL);
}

static GtkWidget *new_score_row(const LwScore *score, guint place) {
  g_autofree char *points = g_strdup_printf("%u.  %'d", place + 1, score->score);
  g_autofree char *run = describe_run(score);
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(score->time);
  g_autofree char *day = time ? g_date_time_format(time, "%x") : NULL;

  GtkGrid *grid = GTK_GRID(gtk_grid_new());
  GtkWidget *heading = lw_label_new(points, "heading");
  GtkWidget *date = lw_label_new(day, "caption dim-label");
  GtkWidget *detail = lw_label_new(run, "caption dim-label");
  gtk_widget_set_hexpand(heading, TRUE);

  gtk_grid_attach(grid, heading, 0, 0, 1, 1);
  gtk_grid_attach(grid, date, 1, 0, 1, 1);
  gtk_grid_attach(grid, detail, 0, 1, 2, 1);
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "tooltip-text",
                      score->assisted
                          ? _("Played with rewinding, slow motion, single steps or easier rules")
                          : NULL,
                      NULL);
}

GtkWidget *lw_score_table_new(const char *adventure_path, int latest) {
  g_autoptr(GArray) scores = lw_scores_load(adventure_path);
  if (scores->len == 0)
    return g_object_new(GTK_TYPE_LABEL, "label", _("Press F5 to play the whole adventure."), "wrap",
                        TRUE, "max-width-chars", 1, "xalign", 0.0, "margin-start", 12, "margin-end",
                        12, "css-classes", (const char *[]){"dim-label", NULL}, NULL);
  GtkWidget *list =
      g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                   (const char *[]){"boxed-list", "inspector", "scores", NULL}, NULL);
  lw_set_spoken_name(list, _("High scores"));
  for (guint i = 0; i < scores->len; i++) {
    GtkWidget *row = new_score_row(&g_array_index(scores, LwScore, i), i);
    lw_widget_set_style(row, "latest", (int)i == latest);
    gtk_list_box_append(GTK_LIST_BOX(list), row);
  }
  return list;
}
