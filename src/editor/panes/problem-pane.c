/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/problem-pane.h"

#include <glib/gi18n.h>

#include "editor/panes/pane-size.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define LOW_SCREEN 700 /* pixels, as are the next two */
#define TWO_ROWS 60
#define THREE_ROWS 98
#define MOST_MESSAGE_LINES 8
#define PARTS_KEY "lw-parts"
#define PROBLEMS_SIZE "problems"
#define OTHER_PAGE_SIZE "study"

typedef struct {
  GtkWidget *icon;
  GtkWidget *message;
  GtkWidget *place;
  GtkWidget *watch;
  GtkWidget *fix;
  GtkWidget *silence;
  GtkWidget *explain;
  AdwBin *below;
} RowParts;

struct _LwProblemPane {
  AdwBin parent_instance;
  gboolean can_silence;
  LwFolding folding;
  LwItemList *list;
  GtkLabel *counts;
  GtkWidget *all_clear;
  GtkWidget *heading;
  GtkWidget *switcher;
  GtkStack *pages;
  const LwProblem *advised;
  GtkWidget *advice;
};

G_DEFINE_FINAL_TYPE(LwProblemPane, lw_problem_pane, ADW_TYPE_BIN)

static guint chosen_signal;
static guint mend_signal;
static guint folded_signal;

static void on_row_activated(LwProblemPane *self, const LwProblem *problem) {
  g_signal_emit(self, chosen_signal, 0, problem);
}

/* Whoever answers may replace the list that the problem is in. */
static void ask_to_mend(LwProblemPane *self, const LwProblem *problem, const LwCommand *command) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) problems = g_ptr_array_ref(lw_item_list_get_items(self->list));
  g_signal_emit(self, mend_signal, 0, problem, command);
}

static void on_fix_clicked(LwProblemPane *self, GtkWidget *button) {
  const LwProblem *problem = lw_item_of(button);
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  ask_to_mend(self, problem, problem->fix);
}

static void on_silence_clicked(LwProblemPane *self, GtkWidget *button) {
  const LwProblem *problem = lw_item_of(button);
  g_autoptr(LwCommand) command = lw_command_new(_("Silence a Check"));
  lw_command_add(command, (LwEdit){LW_EDIT_SILENCE, .text = g_strdup(problem->rule)});
  ask_to_mend(self, problem, command);
}

static void on_explain_clicked(GtkWidget *button) {
  const LwProblem *problem = lw_item_of(button);
  gtk_widget_activate_action(button, "win.explain", "s", problem->rule);
}

static void build_row(gpointer self, GtkBox *row, gpointer item) {
  RowParts parts = {
      .icon = gtk_image_new(),
      .message = lw_label_new("", NULL),
      .place = g_object_new(GTK_TYPE_LABEL, "css-classes",
                            (const char *[]){"dim-label", "numeric", NULL}, NULL),
      .watch = g_object_new(GTK_TYPE_BUTTON, "label", _("Watch the Run"), "valign",
                            GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL),
      .fix = g_object_new(GTK_TYPE_BUTTON, "label", "", "valign", GTK_ALIGN_CENTER,
                          "focus-on-click", FALSE, NULL),
      .silence = lw_icon_button_new(GTK_TYPE_BUTTON, "lw-hidden-symbolic",
                                    _("Silence this check for this level")),
      .explain = lw_icon_button_new(GTK_TYPE_BUTTON, "dialog-question-symbolic",
                                    _("Explain This Problem")),
      .below = ADW_BIN(adw_bin_new()),
  };
  g_object_set(parts.message, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
               "lines", MOST_MESSAGE_LINES, NULL);
  gtk_widget_add_css_class(parts.silence, "faint");
  gtk_widget_add_css_class(parts.explain, "faint");
  g_signal_connect(parts.explain, "clicked", G_CALLBACK(on_explain_clicked), NULL);
  g_signal_connect_swapped(parts.fix, "clicked", G_CALLBACK(on_fix_clicked), self);
  g_signal_connect_swapped(parts.silence, "clicked", G_CALLBACK(on_silence_clicked), self);

  gtk_box_set_spacing(row, 9);
  gtk_box_append(row, parts.icon);
  gtk_box_append(row, parts.message);
  gtk_box_append(row, parts.place);
  gtk_box_append(row, parts.watch);
  gtk_box_append(row, parts.fix);
  gtk_box_append(row, parts.silence);
  gtk_box_append(row, parts.explain);
  lw_item_row_append_below(row, GTK_WIDGET(parts.below));
  g_object_set_data_full(G_OBJECT(row), PARTS_KEY, g_memdup2(&parts, sizeof parts), g_free);
}

static char *describe_place(const LwProblem *problem) {
  guint count = problem->cells->len - problem->n_mend_cells;
  if (count == 0)
    return problem->line > 0 && *problem->rule ? g_strdup_printf(_("line %d"), problem->line)
                                               : g_strdup("");
  LwPoint cell = g_array_index(problem->cells, LwPoint, problem->n_mend_cells);
  if (count == 1)
    return g_strdup_printf("%d,%d", cell.x, cell.y);
  return g_strdup_printf(ngettext("%u cell", "%u cells", count), count);
}

static void offer_run(GtkWidget *button, const LwProblem *problem) {
  gboolean has_run = g_str_equal(problem->rule, "shortcut");
  gtk_widget_set_visible(button, has_run);
  if (!has_run)
    return;

  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(iis)", problem->line, problem->column,
                                   problem->message);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.watch-shortcut");
}

static void show_advice(LwProblemPane *self, const LwProblem *problem, AdwBin *below) {
  GtkWidget *advice = problem == self->advised ? self->advice : NULL;
  GtkWidget *holder = advice ? gtk_widget_get_parent(advice) : NULL;
  if (holder && holder != GTK_WIDGET(below))
    adw_bin_set_child(ADW_BIN(holder), NULL);
  if (advice != adw_bin_get_child(below))
    adw_bin_set_child(below, advice);
}

static void show_problem(gpointer self, GtkBox *row, gpointer item) {
  const LwProblem *problem = item;
  const RowParts *parts = g_object_get_data(G_OBJECT(row), PARTS_KEY);
  g_autofree char *place = describe_place(problem);
  gtk_label_set_label(GTK_LABEL(parts->place), place);
  show_advice(self, problem, parts->below);

  gboolean can_silence = LW_PROBLEM_PANE(self)->can_silence && *problem->rule &&
                         problem->severity != LW_SEVERITY_ERROR && !problem->elsewhere;
  gtk_widget_set_visible(parts->silence, can_silence);
  gtk_widget_set_visible(parts->explain, *problem->rule != '\0');
  offer_run(parts->watch, problem);
  gtk_widget_set_visible(parts->fix, problem->fix != NULL);
  if (problem->fix &&
      !g_str_equal(gtk_button_get_label(GTK_BUTTON(parts->fix)), problem->fix->name))
    gtk_button_set_label(GTK_BUTTON(parts->fix), problem->fix->name);

  /* This runs for every cell of a stroke, and the rest is slow. */
  if (g_str_equal(gtk_label_get_label(GTK_LABEL(parts->message)), problem->message))
    return;

  g_autofree char *tooltip = *problem->rule
                                 ? g_strdup_printf("%s [%s]", problem->message, problem->rule)
                                 : g_strdup(problem->message);
  gtk_label_set_label(GTK_LABEL(parts->message), problem->message);
  gtk_widget_set_tooltip_text(parts->message, tooltip);
  lw_item_row_set_spoken_name(row, problem->message);
  lw_image_show_icon(GTK_IMAGE(parts->icon), lw_severity_icon(problem->severity),
                     lw_severity_style(problem->severity));
  lw_set_spoken_name(parts->icon, lw_severity_name(problem->severity));
}

static void add_count(GString *text, const char *format, guint count) {
  if (count > 0)
    g_string_append_printf(g_string_append(text, text->len ? ", " : ""), format, count);
}

static gboolean is_folded(LwProblemPane *self) {
  return !gtk_widget_get_visible(GTK_WIDGET(self->pages));
}

/* While the pane is kept folded, its heading tells of the first problem. */
static void show_heading(LwProblemPane *self) {
  const GPtrArray *problems = lw_item_list_get_items(self->list);
  guint errors = lw_problems_count(problems, LW_SEVERITY_ERROR);
  guint warnings = lw_problems_count(problems, LW_SEVERITY_WARNING);
  guint notes = problems->len - errors - warnings;
  g_autoptr(GString) text = g_string_new(NULL);
  add_count(text, ngettext("%u error", "%u errors", errors), errors);
  add_count(text, ngettext("%u warning", "%u warnings", warnings), warnings);
  add_count(text, ngettext("%u note", "%u notes", notes), notes);

  const LwProblem *first = is_folded(self) && problems->len > 0 ? problems->pdata[0] : NULL;
  if (first)
    g_string_prepend(g_string_prepend(text, " · "), first->message);
  lw_widget_set_style(GTK_WIDGET(self->counts), "dim-label", !first);
  gtk_label_set_label(self->counts, text->str);
  gtk_widget_set_visible(GTK_WIDGET(self->counts), problems->len > 0);
  gtk_widget_set_visible(self->all_clear, problems->len == 0);
}

static gboolean shows_problems(LwProblemPane *self) {
  return gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->list);
}

static gboolean is_empty(LwProblemPane *self) {
  return shows_problems(self) && lw_item_list_get_items(self->list)->len == 0;
}

static void set_folded(LwProblemPane *self, gboolean folded) {
  gtk_widget_set_visible(GTK_WIDGET(self->pages), !folded);
  GtkWidget *paned = gtk_widget_get_parent(GTK_WIDGET(self));
  const char *size_name = shows_problems(self) ? PROBLEMS_SIZE : OTHER_PAGE_SIZE;
  if (paned)
    lw_paned_keep_size(GTK_PANED(paned), folded ? NULL : size_name);
  show_heading(self);
  g_signal_emit(self, folded_signal, 0);
}

static void fold_if_empty(LwProblemPane *self) {
  set_folded(self, is_empty(self));
}

static void follow_problems(LwProblemPane *self) {
  gboolean may_move =
      is_folded(self) ? self->folding != LW_FOLDING_HELD : self->folding == LW_FOLDING_FREE;
  if (may_move && is_folded(self) != is_empty(self))
    fold_if_empty(self);
}

void lw_problem_pane_set_folding(LwProblemPane *self, LwFolding folding) {
  self->folding = folding;
  follow_problems(self);
}

int lw_problem_pane_get_folded_height(LwProblemPane *self) {
  if (!is_folded(self))
    return 0;

  int heading = 0;
  int list = 0;
  gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, -1, &heading, NULL, NULL, NULL);
  gtk_widget_get_size_request(GTK_WIDGET(self->list), NULL, &list);
  int chosen = lw_pane_size_load(PROBLEMS_SIZE);
  return chosen ? MAX(chosen - heading - 1, 0) : list;
}

void lw_problem_pane_show(LwProblemPane *self, GPtrArray *problems) {
  lw_item_list_set_items(self->list, problems);
  show_heading(self);
  follow_problems(self);
}

void lw_problem_pane_set_advice(LwProblemPane *self, const LwProblem *problem, GtkWidget *advice) {
  self->advised = problem;
  self->advice = advice;
}

void lw_problem_pane_add_page(LwProblemPane *self, GtkWidget *page, const char *title) {
  gtk_stack_add_titled(self->pages, page, NULL, title);
  gtk_widget_set_visible(self->heading, FALSE);
  gtk_widget_set_visible(self->switcher, TRUE);
  gtk_widget_set_halign(GTK_WIDGET(self->counts), GTK_ALIGN_END);
  gtk_widget_set_halign(self->all_clear, GTK_ALIGN_END);
}

void lw_problem_pane_turn_to(LwProblemPane *self, GtkWidget *page) {
  gtk_stack_set_visible_child(self->pages, page ? page : GTK_WIDGET(self->list));
  fold_if_empty(self);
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
    gtk_widget_set_size_request(GTK_WIDGET(self->list), -1, TWO_ROWS);
}

static void lw_problem_pane_class_init(LwProblemPaneClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/problem-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, all_clear);
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, counts);
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, heading);
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, switcher);
  gtk_widget_class_bind_template_child(widget_class, LwProblemPane, pages);
  folded_signal = g_signal_new("folded", LW_TYPE_PROBLEM_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  chosen_signal = g_signal_new("chosen", LW_TYPE_PROBLEM_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  mend_signal = g_signal_new("mend", LW_TYPE_PROBLEM_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void lw_problem_pane_init(LwProblemPane *self) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "sidebar compact problems", .build = build_row,
                                  .show = show_problem};
  gtk_widget_init_template(GTK_WIDGET(self));

  gtk_label_set_ellipsize(self->counts, PANGO_ELLIPSIZE_END);
  self->list = lw_item_list_new(&kind, self, _("Problems"));
  gtk_widget_set_size_request(GTK_WIDGET(self->list), -1, THREE_ROWS);
  gtk_stack_add_titled(self->pages, GTK_WIDGET(self->list), NULL, _("Problems"));
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_row_activated), self);
  g_signal_connect_after(self, "realize", G_CALLBACK(fit_screen), NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(fold_if_empty), NULL);
  g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(fold_if_empty), self,
                          G_CONNECT_SWAPPED);
}

LwProblemPane *lw_problem_pane_new(gboolean can_silence) {
  LwProblemPane *self = g_object_new(LW_TYPE_PROBLEM_PANE, NULL);
  self->can_silence = can_silence;
  return self;
}
