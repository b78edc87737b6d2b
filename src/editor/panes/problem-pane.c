/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/problem-pane.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"

#define LOW_SCREEN 700 /* pixels, as is the next */
#define TWO_ROWS 60
#define MOST_ROWS 100

typedef struct {
  GtkWidget *row;
  GtkWidget *icon;
  GtkWidget *message;
  GtkWidget *place;
  GtkWidget *fix;
  GtkWidget *silence;
} Line;

struct _LwProblemPane {
  AdwBin parent_instance;
  GPtrArray *problems;
  gboolean can_silence;
  GtkWidget *scroller;
  GtkListBox *list;
  GtkLabel *counts;
  GArray *lines;
};

G_DEFINE_FINAL_TYPE(LwProblemPane, lw_problem_pane, ADW_TYPE_BIN)

static guint chosen_signal;
static guint mend_signal;

static const LwProblem *problem_of(LwProblemPane *self, gpointer widget) {
  return self->problems->pdata[lw_widget_get_index(widget)];
}

/* Whoever answers may replace the list that the problem is in. */
static void tell(LwProblemPane *self, guint signal, gpointer widget, const LwCommand *command) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) problems = g_ptr_array_ref(self->problems);
  g_signal_emit(self, signal, 0, problem_of(self, widget), command);
}

static void on_row_activated(LwProblemPane *self, GtkListBoxRow *row) {
  tell(self, chosen_signal, row, NULL);
}

static void on_fix_clicked(LwProblemPane *self, GtkWidget *button) {
  tell(self, mend_signal, button, problem_of(self, button)->fix);
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
}

static void on_silence_clicked(LwProblemPane *self, GtkWidget *button) {
  g_autoptr(LwCommand) command = lw_command_new(_("Silence a Check"));
  lw_command_add(command,
                 (LwEdit){LW_EDIT_SILENCE, .text = g_strdup(problem_of(self, button)->rule)});
  tell(self, mend_signal, button, command);
}

static void add_line(LwProblemPane *self) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
  Line line = {
      .row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL),
      .icon = gtk_image_new(),
      .message = lw_label_new("", NULL),
      .place = g_object_new(GTK_TYPE_LABEL, "css-classes",
                            (const char *[]){"dim-label", "numeric", NULL}, NULL),
      .fix = g_object_new(GTK_TYPE_BUTTON, "label", "", "valign", GTK_ALIGN_CENTER,
                          "focus-on-click", FALSE, NULL),
      .silence = lw_icon_button_new(GTK_TYPE_BUTTON, "lw-hidden-symbolic",
                                    _("Silence this check for this level")),
  };
  gtk_widget_add_css_class(line.silence, "silence");
  lw_widget_set_index(line.silence, (int)self->lines->len);
  g_signal_connect_swapped(line.silence, "clicked", G_CALLBACK(on_silence_clicked), self);
  gtk_widget_set_hexpand(line.message, TRUE);
  lw_widget_set_index(line.row, (int)self->lines->len);
  lw_widget_set_index(line.fix, (int)self->lines->len);
  g_signal_connect_swapped(line.fix, "clicked", G_CALLBACK(on_fix_clicked), self);
  gtk_box_append(box, line.icon);
  gtk_box_append(box, line.message);
  gtk_box_append(box, line.place);
  gtk_box_append(box, line.fix);
  gtk_box_append(box, line.silence);
  gtk_list_box_append(self->list, line.row);
  g_array_append_val(self->lines, line);
}

static char *describe_place(const LwProblem *problem) {
  if (problem->cells->len == 0)
    return problem->line > 0 ? g_strdup_printf(_("line %d"), problem->line) : g_strdup("");
  LwPoint cell = g_array_index(problem->cells, LwPoint, 0);
  if (problem->cells->len == 1)
    return g_strdup_printf("%d,%d", cell.x, cell.y);
  return g_strdup_printf(
      ngettext("%d,%d and %u more", "%d,%d and %u more", problem->cells->len - 1), cell.x, cell.y,
      problem->cells->len - 1);
}

static void show_problem(const Line *line, const LwProblem *problem) {
  g_autofree char *place = describe_place(problem);
  gtk_label_set_label(GTK_LABEL(line->place), place);
  gtk_widget_set_visible(line->fix, problem->fix != NULL);
  if (problem->fix)
    gtk_button_set_label(GTK_BUTTON(line->fix), problem->fix->name);
  if (g_str_equal(gtk_label_get_label(GTK_LABEL(line->message)), problem->message))
    return;
  g_autofree char *tooltip = g_strdup_printf("%s [%s]", problem->message, problem->rule);
  gtk_label_set_label(GTK_LABEL(line->message), problem->message);
  gtk_widget_set_tooltip_text(line->message, tooltip);
  lw_set_spoken_name(line->row, problem->message);
  gtk_image_set_from_icon_name(GTK_IMAGE(line->icon), lw_severity_icon(problem->severity));
  gtk_widget_set_css_classes(line->icon,
                             (const char *[]){lw_severity_style(problem->severity), NULL});
  gtk_accessible_update_property(GTK_ACCESSIBLE(line->icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 lw_severity_name(problem->severity), -1);
}

static void add_count(GString *text, const char *format, guint count) {
  if (count > 0)
    g_string_append_printf(g_string_append(text, text->len ? ", " : ""), format, count);
}

static void show_counts(LwProblemPane *self, const GPtrArray *problems) {
  guint errors = lw_problems_count(problems, LW_SEVERITY_ERROR);
  guint warnings = lw_problems_count(problems, LW_SEVERITY_WARNING);
  guint notes = problems->len - errors - warnings;
  g_autoptr(GString) text = g_string_new(NULL);
  add_count(text, ngettext("%u error", "%u errors", errors), errors);
  add_count(text, ngettext("%u warning", "%u warnings", warnings), warnings);
  add_count(text, ngettext("%u note", "%u notes", notes), notes);
  add_count(text, _("of which the first %u are listed"), problems->len > MOST_ROWS ? MOST_ROWS : 0);
  gtk_label_set_label(self->counts, text->str);
}

void lw_problem_pane_show(LwProblemPane *self, GPtrArray *problems) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->problems;
  self->problems = g_ptr_array_ref(problems);
  while (self->lines->len < MIN(problems->len, MOST_ROWS))
    add_line(self);
  for (guint i = 0; i < self->lines->len; i++) {
    const Line *line = &g_array_index(self->lines, Line, i);
    gtk_widget_set_visible(line->row, i < problems->len);
    if (i >= problems->len)
      continue;
    const LwProblem *problem = problems->pdata[i];
    show_problem(line, problem);
    gtk_widget_set_visible(line->silence, problem->severity != LW_SEVERITY_ERROR &&
                                              self->can_silence && !problem->elsewhere);
  }
  show_counts(self, problems);
}

/* On a low screen the level needs the room more. */
static void fit_screen(LwProblemPane *self) {
  GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self)));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface);
  if (!monitor)
    return;
  GdkRectangle screen;
  gdk_monitor_get_geometry(monitor, &screen);
  if (screen.height < LOW_SCREEN)
    g_object_set(self->scroller, "height-request", TWO_ROWS, "max-content-height", TWO_ROWS, NULL);
}

static void lw_problem_pane_finalize(GObject *object) {
  g_array_unref(LW_PROBLEM_PANE(object)->lines);
  g_clear_pointer(&LW_PROBLEM_PANE(object)->problems, g_ptr_array_unref);
  G_OBJECT_CLASS(lw_problem_pane_parent_class)->finalize(object);
}

static void lw_problem_pane_class_init(LwProblemPaneClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_problem_pane_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/problem-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, list);
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, counts);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  chosen_signal = g_signal_new("chosen", LW_TYPE_PROBLEM_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  mend_signal = g_signal_new("mend", LW_TYPE_PROBLEM_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void lw_problem_pane_init(LwProblemPane *self) {
  self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_set_spoken_name(self->scroller, _("Problems"));
  g_signal_connect_after(self, "realize", G_CALLBACK(fit_screen), NULL);
}

LwProblemPane *lw_problem_pane_new(gboolean can_silence) {
  LwProblemPane *self = g_object_new(LW_TYPE_PROBLEM_PANE, NULL);
  self->can_silence = can_silence;
  return self;
}
