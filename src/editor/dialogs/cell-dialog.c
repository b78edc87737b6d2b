/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Go to Cell. It takes a column and a row, or words from a note, and lists the notes that match. */
#include <glib/gi18n.h>

#include "editor/dialogs/dialogs.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/design-edits.h"

#define SEARCH_KEY "lw-search"
#define TALLEST_LIST 220

/* It hangs on the dialog's form, which holds the widgets. */
typedef struct {
  LwCanvas *canvas;
  LwWorkspace *workspace;
  LwDesign *design; /* that the listed notes belong to */
  GtkEditable *entry;
  LwItemList *list;
  LwPoint target;
} Search;

static void free_search(gpointer data) {
  Search *self = data;
  g_object_unref(self->canvas);
  g_object_unref(self->workspace);
  lw_design_unref(self->design);
  g_free(self);
}

static void on_answered(gpointer form, const char *answer) {
  Search *self = g_object_get_data(form, SEARCH_KEY);
  if (!g_str_equal(answer, "apply"))
    return;

  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  lw_workspace_mark_cells(self->workspace, g_array_append_val(cells, self->target));
  lw_workspace_set_cursor(self->workspace, self->target);
  lw_canvas_reveal_cell(self->canvas, self->workspace->cursor);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

/* People also type "12 5" and "12, 5". */
static gboolean parse_cell(const char *text, LwPoint *cell) {
  g_auto(GStrv) parts =
      g_regex_split_simple("^\\s*([0-9]{1,9})[\\s,;]+([0-9]{1,9})\\s*$", text, 0, 0);
  if (g_strv_length(parts) < 3)
    return FALSE;
  *cell =
      (LwPoint){(int)g_ascii_strtoll(parts[1], NULL, 10), (int)g_ascii_strtoll(parts[2], NULL, 10)};
  return TRUE;
}

static GPtrArray *find_notes(Search *self, const char *query) {
  GPtrArray *found = g_ptr_array_new();
  for (guint i = 0; i < self->design->notes->len; i++) {
    LwNote *note = &g_array_index(self->design->notes, LwNote, i);
    if (!*query || g_str_match_string(query, note->text, TRUE))
      g_ptr_array_add(found, note);
  }
  return found;
}

static void search(Search *self) {
  const LwLevel *level = lw_workspace_level(self->workspace);
  const char *query = gtk_editable_get_text(self->entry);
  gboolean is_cell = parse_cell(query, &self->target);
  g_autoptr(GPtrArray) notes = is_cell ? g_ptr_array_new() : find_notes(self, query);
  lw_item_list_set_items(self->list, notes);
  gtk_widget_set_visible(GTK_WIDGET(self->list), notes->len > 0);

  if (notes->len > 0)
    self->target = ((const LwNote *)notes->pdata[0])->cell;
  gboolean is_inside = is_cell && lw_level_contains(level, self->target.x, self->target.y);
  lw_question_allow(GTK_WIDGET(self->entry), "apply", is_inside || notes->len > 0);
  lw_widget_set_style(GTK_WIDGET(self->entry), "error", is_cell && !is_inside);
}

static void on_note_activated(Search *self, const LwNote *note) {
  self->target = note->cell;
  gtk_widget_activate_action(GTK_WIDGET(self->entry), "default.activate", NULL);
}

static void build_row(gpointer self, GtkBox *row, gpointer item) {
  const LwNote *note = item;
  g_autofree char *place = g_strdup_printf("%d,%d", note->cell.x, note->cell.y);
  g_autofree char *line = g_strdelimit(g_strdup(note->text), "\r\n", ' ');
  GtkWidget *text = lw_label_new(line, NULL);
  g_object_set(text, "hexpand", TRUE, "max-width-chars", 1, NULL);

  gtk_box_set_spacing(row, 9);
  gtk_box_append(row, text);
  gtk_box_append(row, lw_label_new(place, "dim-label numeric"));
  lw_item_row_set_spoken_name(row, line);
}

static GtkWidget *new_form(Search *self) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "sidebar compact", build_row,
                                  .tallest = TALLEST_LIST};
  self->list = lw_item_list_new(&kind, self, _("Notes"));
  self->entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
  lw_widget_set_name(GTK_WIDGET(self->entry), _("A column and a row, or words from a note"));
  g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(search), self);
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_note_activated), self);

  GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 9);
  gtk_box_append(GTK_BOX(form), GTK_WIDGET(self->entry));
  gtk_box_append(GTK_BOX(form), GTK_WIDGET(self->list));
  g_object_set_data_full(G_OBJECT(form), SEARCH_KEY, self, free_search);
  return form;
}

void lw_ask_for_cell(LwCanvas *canvas, LwWorkspace *workspace) {
  const LwLevel *level = lw_workspace_level(workspace);
  Search *self = g_new0(Search, 1);
  self->canvas = g_object_ref(canvas);
  self->workspace = g_object_ref(workspace);
  self->design = lw_design_ref(lw_workspace_design(workspace));

  g_autofree char *body = g_strdup_printf(
      self->design->notes->len > 0 ? _("Type a cell from 0,0 to %d,%d, or words from a note")
                                   : _("Type a cell from 0,0 to %d,%d"),
      level->width - 1, level->height - 1);
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"apply", _("_Go"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  GtkWidget *form = new_form(self);
  lw_ask(GTK_WIDGET(canvas), _("Go to a Cell"), body, form, answers, on_answered, form);
  search(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}
