/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/preview-dialog.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/find/match-row.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/analysis/standing.h"

#define QUESTION_KEY "lw-replace-question"

typedef struct {
  LwReplacePreview *preview;
  AdwTabView *tabs;
  LwPainters *painters;
  LwItemList *list;
  GtkLabel *summary;
} Question;

static void free_question(gpointer data) {
  Question *question = data;
  g_object_unref(question->preview);
  g_object_unref(question->tabs);
  g_object_unref(question->painters);
  g_free(question);
}

static GtkWidget *new_verdict(const LwPreviewedLevel *level, LwSide side, GString *spoken) {
  GtkWidget *icon = gtk_image_new();
  g_autofree char *verdict = lw_image_show_verdict(GTK_IMAGE(icon), level->analyses[side]);
  g_autofree char *words =
      g_strdup_printf(side == LW_BEFORE ? _("Before: %s") : _("After: %s"), verdict);
  g_string_append_printf(spoken, ", %s", words);

  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(line), icon);
  gtk_box_append(GTK_BOX(line), lw_label_new(words, "caption"));
  return line;
}

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  const Question *question = owner;
  const LwPreviewedLevel *level = item;
  g_autofree char *name = lw_name_found_level(level->found, level->level);
  g_autofree char *title = g_strdup_printf(
      ngettext("%s · %u match", "%s · %u matches", level->count), name, level->count);
  g_autoptr(GString) spoken = g_string_new(title);

  GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                               "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  gtk_box_append(words, lw_label_new(title, NULL));
  for (LwSide side = LW_BEFORE; side <= LW_AFTER; side++) {
    GtkWidget *picture =
        lw_match_picture_new(question->painters, level->files[side], level->level, level->cells);
    if (picture)
      gtk_box_append(row, picture);
    if (lw_previewed_level_has_verdicts(level))
      gtk_box_append(words, new_verdict(level, side, spoken));
  }

  gtk_box_set_spacing(row, 9);
  gtk_box_append(row, GTK_WIDGET(words));
  lw_item_row_set_spoken_name(row, spoken->str);
}

/* A win that needs the enemies is lost only once it has been searched for on both sides. */
static gboolean loses_its_win(const LwPreviewedLevel *level) {
  const LwAnalysis *before = level->analyses[LW_BEFORE];
  const LwAnalysis *after = level->analyses[LW_AFTER];
  return after && lw_analysis_get_win(before) && !lw_analysis_get_win(after) &&
         (before->proof || after->depth >= LW_DEPTH_HELP);
}

static char *sum_up(LwReplacePreview *preview) {
  guint lost = 0;
  for (guint i = 0; i < preview->levels->len; i++)
    lost += loses_its_win(preview->levels->pdata[i]);

  if (lost > 0)
    return g_strdup_printf(ngettext("%u winnable level would have no known win",
                                    "%u winnable levels would have no known win", lost),
                           lost);
  if (lw_replace_preview_is_judging(preview))
    return g_strdup_printf(_("Solving %u of %u…"), preview->judged / 2 + 1, preview->levels->len);
  return g_strdup(preview->levels->len > 0 &&
                          lw_previewed_level_has_verdicts(preview->levels->pdata[0])
                      ? _("No level loses its win")
                      : "");
}

static void show_verdicts(GObject *form) {
  const Question *question = g_object_get_data(form, QUESTION_KEY);
  g_autofree char *summary = sum_up(question->preview);
  gtk_label_set_text(question->summary, summary);
  lw_item_list_refresh(question->list);
}

static guint count_matches(const LwReplacePreview *preview) {
  guint count = 0;
  for (guint i = 0; i < preview->levels->len; i++)
    count += ((const LwPreviewedLevel *)preview->levels->pdata[i])->count;
  return count;
}

static void on_answered(gpointer form, const char *answer) {
  const Question *question = g_object_get_data(form, QUESTION_KEY);
  lw_replace_preview_stop(question->preview);
  if (!g_str_equal(answer, "replace"))
    return;

  g_autoptr(GError) error = NULL;
  LwDocument *origin = lw_tab_get_document(lw_tabs_get_front(question->tabs));
  if (!lw_replace_preview_apply(question->preview, origin, &error)) {
    lw_application_inform(LW_APPLICATION_DEFAULT, _("Nothing was replaced"), error->message);
    return;
  }

  guint count = count_matches(question->preview);
  g_autofree char *news =
      g_strdup_printf(ngettext("Replaced %u match; Ctrl+Z undoes it",
                               "Replaced %u matches; Ctrl+Z undoes them all", count),
                      count);
  lw_application_toast(LW_APPLICATION_DEFAULT, news);
}

/* The list has the focus, so that it can be scrolled, and would keep Enter for itself. */
static gboolean on_enter(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  return gtk_widget_activate_action(widget, "default.activate", NULL);
}

void lw_show_replace_preview(LwReplacePreview *preview, AdwTabView *tabs) {
  static const LwListKind kind = {LW_ROWS_TEXT, "sidebar", build_row, .tallest = 340};
  GtkWidget *form = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 9, "width-request", 500, NULL);
  Question *question = g_new(Question, 1);
  *question =
      (Question){g_object_ref(preview), g_object_ref(tabs), lw_painters_new(preview->project),
                 lw_item_list_new(&kind, question, _("Levels that would change")),
                 g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, NULL)};
  g_object_set_data_full(G_OBJECT(form), QUESTION_KEY, question, free_question);

  lw_widget_capture_keys(form, "Return|KP_Enter", on_enter, NULL);
  lw_item_list_set_items(question->list, preview->levels);
  gtk_widget_add_css_class(GTK_WIDGET(question->summary), "heading");
  gtk_box_append(GTK_BOX(form), GTK_WIDGET(question->list));
  gtk_box_append(GTK_BOX(form), GTK_WIDGET(question->summary));
  g_signal_connect_object(preview, "judged", G_CALLBACK(show_verdicts), form, G_CONNECT_SWAPPED);
  show_verdicts(G_OBJECT(form));

  guint count = count_matches(preview);
  g_autofree char *heading =
      g_strdup_printf(ngettext("Replace %u Match?", "Replace %u Matches?", count), count);
  const char *body =
      preview->document ? NULL : _("The files are saved, except those that have unsaved changes");
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"replace", _("_Replace"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  lw_ask(GTK_WIDGET(tabs), heading, body, form, answers, on_answered, form);
}
