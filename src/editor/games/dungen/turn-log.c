/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sandbox's list of turns: the variables and actions of each, and the stats that it left. */
#include <glib/gi18n.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/parts.h"
#include "formats/text/error.h"

#define SPACING 12

typedef struct {
  char *text;
  const char *style;
  char *remark;
  int line; /* in the source; 0 if there is none to go to */
} Entry;

static void free_entry(gpointer entry) {
  g_free(((Entry *)entry)->text);
  g_free(((Entry *)entry)->remark);
  g_free(entry);
}

static void on_row_activated(LwStudio *studio, const Entry *entry) {
  if (entry->line > 0)
    lw_studio_go_to_line(studio, entry->line, 1);
}

static GtkWidget *new_wrapping_label(void) {
  return g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                      0.0, NULL);
}

static void build_row(gpointer studio, GtkBox *row, gpointer entry) {
  GtkWidget *text = new_wrapping_label();
  GtkWidget *remark = new_wrapping_label();
  gtk_widget_add_css_class(remark, "dim-label");
  gtk_widget_set_valign(text, GTK_ALIGN_START);
  gtk_widget_set_hexpand(remark, TRUE);

  gtk_box_set_spacing(row, SPACING);
  gtk_box_append(row, text);
  gtk_box_append(row, remark);
  gtk_box_append(row,
                 g_object_new(GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){"dim-label", "caption", "numeric", NULL}, NULL));
}

static void show_entry(gpointer studio, GtkBox *row, gpointer item) {
  const Entry *entry = item;
  GtkWidget *text = gtk_widget_get_first_child(GTK_WIDGET(row));
  g_autofree char *place = g_strdup_printf(_("Line %d"), entry->line);
  g_object_set(text, "label", entry->text, "css-classes", (const char *[]){entry->style, NULL},
               "wrap", !g_str_equal(entry->style, "heading"), NULL);
  gtk_label_set_label(GTK_LABEL(gtk_widget_get_next_sibling(text)), entry->remark);
  g_object_set(gtk_widget_get_last_child(GTK_WIDGET(row)), "label", place, "visible",
               entry->line > 0, NULL);

  g_autofree char *name = g_strjoin(" ", entry->text, entry->remark, NULL);
  lw_item_row_set_spoken_name(row, name);
  lw_item_row_set_activatable(row, entry->line > 0);
}

void lw_turn_log_clear(LwItemList *log) {
  g_autoptr(GPtrArray) none = g_ptr_array_new_with_free_func(free_entry);
  lw_item_list_set_items(log, none);
}

LwItemList *lw_turn_log_new(LwStudio *studio) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "frame view turns", .build = build_row,
                                  .show = show_entry};
  LwItemList *log = lw_item_list_new(&kind, studio, _("Turns"));
  lw_turn_log_clear(log);

  GtkWidget *hint = lw_placeholder_new(
      _("Click a square to place someone. In the room, the arrow keys walk and attack, Space waits "
        "a turn, and Shift with an arrow key moves the monster."));
  gtk_widget_set_vexpand(hint, TRUE);
  lw_item_list_set_placeholder(log, hint);
  g_signal_connect_object(log, "activated", G_CALLBACK(on_row_activated), studio,
                          G_CONNECT_SWAPPED);
  return log;
}

static void prepend(LwItemList *log, const char *text, const char *style, const char *remark,
                    int line) {
  Entry entry = {g_strdup(text), style, g_strdup(remark), line};
  g_ptr_array_insert(lw_item_list_get_items(log), 0, g_memdup2(&entry, sizeof entry));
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

static void prepend_heading(LwItemList *log, const LwDgSandbox *sandbox) {
  const LwDgSpec *spec = lw_dg_spec(sandbox->level);
  int distance =
      ABS(sandbox->player.x - sandbox->monster.x) + ABS(sandbox->player.y - sandbox->monster.y);
  g_autofree char *title = g_strdup_printf(_("Turn %d"), sandbox->turns);
  g_autofree char *stats = g_strdup_printf(
      _("ends with the monster at %d/%d hp and the player at %d/%d, %d squares apart"),
      sandbox->monster_hp, g_array_index(spec->monsters, LwDgCreature, sandbox->type).hp,
      sandbox->player_hp, spec->player.hp, distance);
  prepend(log, title, "heading", stats, 0);
}

void lw_turn_log_add(LwItemList *log, const LwDgSandbox *sandbox) {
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

  lw_item_list_refresh(log);
  lw_item_list_scroll_to(log, 0);
}
