/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/manual/manual-window.h"

#include <glib/gi18n.h>

#include "editor/manual/manual-search.h"
#include "editor/manual/manual.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define ROOM_ABOVE_TARGET 48 /* pixels */

/* A place that was on show, and the words of the search by which it was left, or NULL. */
typedef struct {
  char *place;
  char *search;
} Visit;

struct _LwManualWindow {
  AdwWindow parent_instance;
  GPtrArray *visited; /* The last of these visits is on show. */
  guint scrolling;    /* A tick callback of the scroller, or 0. */

  GtkMenuButton *contents;
  GtkSearchBar *search_bar;
  GtkEditable *search;
  GtkStack *stack;
  LwItemList *results;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(LwManualWindow, lw_manual_window, ADW_TYPE_WINDOW)

static void free_visit(gpointer data) {
  Visit *visit = data;
  g_free(visit->place);
  g_free(visit->search);
  g_free(visit);
}

static Visit *get_last_visit(LwManualWindow *self) {
  return self->visited->len ? self->visited->pdata[self->visited->len - 1] : NULL;
}

/* A new page has no layout until a frame has been drawn. */
static gboolean scroll_to_target(GtkWidget *scroller, GdkFrameClock *clock, gpointer target) {
  LwManualWindow *self = LW_MANUAL_WINDOW(gtk_widget_get_root(scroller));
  graphene_rect_t bounds;
  if (gtk_widget_get_height(target) == 0 ||
      !gtk_widget_compute_bounds(target, GTK_WIDGET(self->clamp), &bounds))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller),
                           bounds.origin.y - ROOM_ABOVE_TARGET);
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void show_page(LwManualWindow *self, GtkWidget *page, GtkWidget *target) {
  GtkWidget *scroller = GTK_WIDGET(self->scroller);
  if (self->scrolling)
    gtk_widget_remove_tick_callback(scroller, self->scrolling);
  gtk_search_bar_set_search_mode(self->search_bar, FALSE);
  gtk_widget_grab_focus(scroller);
  adw_clamp_set_child(self->clamp, page);
  self->scrolling =
      gtk_widget_add_tick_callback(scroller, scroll_to_target, target ? target : page, NULL);
  if (target && target != page)
    gtk_widget_add_css_class(target, "sought");

  GtkLabel *heading = GTK_LABEL(gtk_widget_get_first_child(page));
  g_autofree char *title = g_strdup_printf(_("%s – Help"), gtk_label_get_text(heading));
  gtk_window_set_title(GTK_WINDOW(self), title);
}

/* The label of a link must outlast its own signal, so the page is turned a moment later. */
static gboolean turn_to_place(gpointer place) {
  lw_show_manual(place);
  return G_SOURCE_REMOVE;
}

static gboolean follow_link(LwManualWindow *self, const char *place) {
  g_idle_add_full(G_PRIORITY_DEFAULT, turn_to_place, g_strdup(place), g_free);
  return TRUE;
}

static void visit(LwManualWindow *self, const char *place) {
  g_autoptr(GtkBuilderScope) scope = gtk_builder_cscope_new();
  gtk_builder_cscope_add_callback_symbol(GTK_BUILDER_CSCOPE(scope), "follow_link",
                                         G_CALLBACK(follow_link));
  g_autoptr(GtkBuilder) builder =
      g_object_new(GTK_TYPE_BUILDER, "scope", scope, "current-object", self, NULL);
  GtkWidget *page = lw_manual_build_page(builder, place);
  if (!page)
    return;

  show_page(self, page, GTK_WIDGET(gtk_builder_get_object(builder, place)));
  const Visit *last = get_last_visit(self);
  if (!last || last->search || !g_str_equal(last->place, place))
    g_ptr_array_add(self->visited, g_memdup2(&(Visit){.place = g_strdup(place)}, sizeof(Visit)));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "manual.back", self->visited->len > 1);
}

static void go_to(GtkWidget *widget, const char *action, GVariant *place) {
  visit(LW_MANUAL_WINDOW(widget), g_variant_get_string(place, NULL));
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused) {
  LwManualWindow *self = LW_MANUAL_WINDOW(widget);
  g_ptr_array_set_size(self->visited, (int)self->visited->len - 1);
  Visit *earlier = get_last_visit(self);
  g_autofree char *search = g_steal_pointer(&earlier->search);
  visit(self, earlier->place);

  if (search) {
    gtk_search_bar_set_search_mode(self->search_bar, TRUE);
    gtk_editable_set_text(self->search, search);
    gtk_editable_set_position(self->search, -1);
  }
}

static void build_result(gpointer unused, GtkBox *row, gpointer item) {
  const LwManualMatch *match = item;
  GtkLabel *excerpt = lw_item_row_add_titles(row, match->title, match->excerpt);
  gtk_label_set_attributes(excerpt, match->emphasis);
}

/* The page stays on show until something is typed. */
static void show_results(LwManualWindow *self) {
  const char *typed = gtk_editable_get_text(self->search);
  if (!*typed) {
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->scroller));
    return;
  }

  g_autoptr(GPtrArray) matches = lw_manual_search(typed);
  lw_item_list_set_items(self->results, matches);
  lw_item_list_select(self->results, 0);
  gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->results));
}

static void go_to_result(LwManualWindow *self, const LwManualMatch *match) {
  get_last_visit(self)->search = g_strdup(gtk_editable_get_text(self->search));
  visit(self, match->place);
}

/* Returns NULL if no result is on show. */
static LwManualMatch *get_selected_result(LwManualWindow *self) {
  return *gtk_editable_get_text(self->search) ? lw_item_list_get_selected(self->results) : NULL;
}

static void go_to_selected_result(LwManualWindow *self) {
  if (get_selected_result(self))
    go_to_result(self, get_selected_result(self));
}

/* The arrows choose a result while the keyboard stays in the entry. */
static gboolean step_through_results(GtkWidget *search, GVariant *unused, gpointer step) {
  LwManualWindow *self = LW_MANUAL_WINDOW(gtk_widget_get_root(search));
  GPtrArray *matches = lw_item_list_get_items(self->results);
  guint position;
  if (!get_selected_result(self) ||
      !g_ptr_array_find(matches, get_selected_result(self), &position))
    return FALSE;

  int next = (int)position + GPOINTER_TO_INT(step);
  lw_item_list_select(self->results, CLAMP(next, 0, (int)matches->len - 1));
  return TRUE;
}

static void start_search(GtkWidget *widget, const char *action, GVariant *unused) {
  LwManualWindow *self = LW_MANUAL_WINDOW(widget);
  gtk_search_bar_set_search_mode(self->search_bar, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  gtk_editable_select_region(self->search, 0, -1);
}

static void on_search_toggled(LwManualWindow *self) {
  if (gtk_search_bar_get_search_mode(self->search_bar))
    return;
  gtk_editable_set_text(self->search, "");
  gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
}

static void close_search_or_window(GtkWidget *widget, const char *action, GVariant *unused) {
  LwManualWindow *self = LW_MANUAL_WINDOW(widget);
  if (gtk_search_bar_get_search_mode(self->search_bar))
    gtk_search_bar_set_search_mode(self->search_bar, FALSE);
  else
    gtk_window_close(GTK_WINDOW(self));
}

static void set_up_search(LwManualWindow *self) {
  static const LwListKind kind = {LW_ROWS_CHOICES, "sidebar titled", .build = build_result};
  self->results = lw_item_list_new(&kind, NULL, _("Search results"));
  lw_item_list_set_placeholder(self->results,
                               lw_placeholder_new(_("Nothing found. Try fewer or other words.")));
  gtk_stack_add_child(self->stack, GTK_WIDGET(self->results));
  g_signal_connect_swapped(self->results, "activated", G_CALLBACK(go_to_result), self);

  GtkWidget *search = GTK_WIDGET(self->search);
  g_signal_connect_swapped(search, "changed", G_CALLBACK(show_results), self);
  g_signal_connect_swapped(search, "activate", G_CALLBACK(go_to_selected_result), self);
  lw_widget_capture_keys(search, "Up", step_through_results, GINT_TO_POINTER(-1));
  lw_widget_capture_keys(search, "Down", step_through_results, GINT_TO_POINTER(1));

  gtk_search_bar_set_key_capture_widget(self->search_bar, GTK_WIDGET(self));
  g_signal_connect_swapped(self->search_bar, "notify::search-mode-enabled",
                           G_CALLBACK(on_search_toggled), self);
}

static void lw_manual_window_finalize(GObject *object) {
  g_ptr_array_unref(LW_MANUAL_WINDOW(object)->visited);
  G_OBJECT_CLASS(lw_manual_window_parent_class)->finalize(object);
}

static void lw_manual_window_class_init(LwManualWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_manual_window_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/manual-window.ui");
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, contents);
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, search_bar);
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, search);
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, clamp);

  gtk_widget_class_install_action(widget_class, "manual.go-to", "s", go_to);
  gtk_widget_class_install_action(widget_class, "manual.back", NULL, go_back);
  gtk_widget_class_install_action(widget_class, "manual.search", NULL, start_search);
  gtk_widget_class_install_action(widget_class, "manual.leave", NULL, close_search_or_window);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "manual.search",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "manual.leave", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                      NULL);
}

static void lw_manual_window_init(LwManualWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->visited = g_ptr_array_new_with_free_func(free_visit);
  set_up_search(self);

  g_autoptr(GMenu) pages = lw_manual_list_pages("manual.go-to");
  gtk_menu_button_set_menu_model(self->contents, G_MENU_MODEL(pages));

  /* In a group of its own, it can still be read while a dialog holds up the editor. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
}

void lw_show_manual(const char *place) {
  static LwManualWindow *window;
  if (!window)
    window = g_object_new(LW_TYPE_MANUAL_WINDOW, NULL);
  visit(window, place);
  gtk_window_present(GTK_WINDOW(window));
}
