/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sandbox's list of turns: the variables and actions of each, and the stats that it left. */
#include <glib/gi18n.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "formats/text/error.h"

#define MOST_ROWS (LW_DG_MAX_NOTES + 50)

static void on_row_activated(LwStudio *studio, GtkListBoxRow *row) {
  lw_studio_go_to_line(studio, lw_widget_get_index(row), 1);
}

GtkListBox *lw_turn_log_new(LwStudio *studio) {
  GtkListBox *log = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkLabel *hint = lw_dg_note_new(
      _("Click a square to place someone. In the room, the arrow keys walk and attack, Space waits "
        "a turn, and Shift with an arrow key moves the monster."),
      "dim-label");
  g_object_set(hint, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "margin-start", LW_DG_SPACING,
               "margin-end", LW_DG_SPACING, NULL);
  gtk_list_box_set_placeholder(log, GTK_WIDGET(hint));
  gtk_accessible_update_property(GTK_ACCESSIBLE(log), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Turns"),
                                 -1);
  g_signal_connect_object(log, "row-activated", G_CALLBACK(on_row_activated), studio,
                          G_CONNECT_SWAPPED);
  return log;
}

/* At the top. @line is 0 if there is none to go to. */
static void prepend(GtkListBox *log, const char *text, const char *style, const char *remark,
                    int line) {
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", LW_DG_SPACING, "margin-start", 9,
                             "margin-end", 9, "margin-top", 2, "margin-bottom", 2, NULL);
  GtkWidget *label = GTK_WIDGET(lw_dg_note_new(text, style));
  GtkWidget *aside = GTK_WIDGET(lw_dg_note_new(remark, "dim-label"));
  g_object_set(label, "valign", GTK_ALIGN_START, "wrap", !g_str_equal(style, "heading"), NULL);
  gtk_widget_set_hexpand(aside, TRUE);
  gtk_box_append(box, label);
  gtk_box_append(box, aside);
  if (line > 0) {
    g_autofree char *place = g_strdup_printf(_("Line %d"), line);
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_LABEL, "label", place, "css-classes",
                                (const char *[]){"dim-label", "caption", "numeric", NULL}, NULL));
  }
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", line > 0, NULL);
  lw_widget_set_index(row, line);
  g_autofree char *name = g_strjoin(" ", text, remark, NULL);
  lw_set_spoken_name(row, name);
  gtk_list_box_prepend(log, row);
}

static char *describe_code(const LwDgNote *note) {
  if (note->variable)
    return g_strdup_printf("%s = %" G_GINT64_FORMAT, note->variable, note->value);
  GString *text = g_string_new(lw_script_call_name(note->call));
  int n_arguments = note->call == LW_CALL_MOVE ? 2 : note->arguments[0] != 0;
  g_string_append_c(text, '(');
  for (int i = 0; i < n_arguments; i++)
    g_string_append_printf(text, "%s%" G_GINT64_FORMAT, i ? ", " : "", note->arguments[i]);
  g_string_append_c(text, ')');
  return g_string_free(text, FALSE);
}

static char *describe_outcome(const LwDgNote *note) {
  if (note->variable)
    return g_strdup("");
  if (note->call == LW_CALL_ATTACK)
    return note->damage > 0 ? g_strdup_printf(_("hits for %d"), note->damage)
                            : g_strdup(_("misses"));
  if (note->moved.x == 0 && note->moved.y == 0)
    return g_strdup(_("stays put"));
  return g_strdup_printf(_("moves by %d, %d"), note->moved.x, note->moved.y);
}

static const char *why_idle(const LwDgSandbox *sandbox, const LwDgBehaviour *behaviour) {
  if (!sandbox->acted)
    return sandbox->monster_hp > 0 ? _("The monster is out of sight, so it waits")
                                   : _("The monster is dead");
  return behaviour->script ? _("The monster does nothing")
                           : _("The behaviour has errors, so it does nothing");
}

static void prepend_heading(GtkListBox *log, const LwDgSandbox *sandbox) {
  const LwDgSpec *spec = lw_dg_spec(sandbox->level);
  int distance =
      ABS(sandbox->player.x - sandbox->monster.x) + ABS(sandbox->player.y - sandbox->monster.y);
  g_autofree char *title = g_strdup_printf(_("Turn %d"), sandbox->turns);
  g_autofree char *stats = g_strdup_printf(
      _("ends with health %d/%d, phealth %d/%d, player_distance %d"), sandbox->monster_hp,
      g_array_index(spec->monsters, LwDgCreature, sandbox->type).hp, sandbox->player_hp,
      spec->player.hp, distance);
  prepend(log, title, "heading", stats, 0);
}

void lw_turn_log_add(GtkListBox *log, const LwDgSandbox *sandbox) {
  const LwDgBehaviour *behaviour =
      &g_array_index(lw_dg_spec(sandbox->level)->behaviours, LwDgBehaviour, sandbox->behaviour);
  gboolean is_in_file = behaviour->span.line > 0;
  if (sandbox->notes_dropped) {
    g_autofree char *more = g_strdup_printf(
        ngettext("and %u more", "and %u more", sandbox->notes_dropped), sandbox->notes_dropped);
    prepend(log, more, "dim-label", "", 0);
  }
  for (guint i = sandbox->notes->len; i-- > 0;) {
    const LwDgNote *note = &g_array_index(sandbox->notes, LwDgNote, i);
    g_autofree char *code = describe_code(note);
    g_autofree char *outcome = describe_outcome(note);
    prepend(log, code, "monospace", outcome, is_in_file ? note->line : 0);
  }
  if (sandbox->error)
    prepend(log, sandbox->error->message, "error", "", lw_error_place(sandbox->error).line);
  else if (sandbox->notes->len == 0)
    prepend(log, why_idle(sandbox, behaviour), "dim-label", "", 0);
  if (sandbox->player_hp <= 0)
    prepend(log, _("The player is dead"), "warning", "", 0);
  prepend_heading(log, sandbox);
  for (GtkListBoxRow *old; (old = gtk_list_box_get_row_at_index(log, MOST_ROWS));)
    gtk_list_box_remove(log, GTK_WIDGET(old));
}
