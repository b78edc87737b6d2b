/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/adventure/adventure-page-private.h"
#include "editor/adventure/level-card.h"
#include "editor/adventure/summary.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "editor/window-private.h"
#include "formats/text/error.h"

/* Reports come in by the hundred, and the sums need not be made for each. */
#define SUM_UP_MS 100

G_DEFINE_FINAL_TYPE(LwAdventurePage, lw_adventure_page, LW_TYPE_TAB)

LwRoster *lw_adventure_page_get_roster(LwAdventurePage *self) {
  return self->roster;
}

guint lw_adventure_page_get_selected(LwAdventurePage *self) {
  return gtk_single_selection_get_selected(self->selection);
}

guint lw_adventure_page_get_next_place(LwAdventurePage *self) {
  return lw_roster_count(self->roster) ? lw_adventure_page_get_selected(self) + 1 : 0;
}

/* The grid's child round the card at @place, or NULL if that is far out of sight. */
static GtkWidget *find_item(LwAdventurePage *self, guint place) {
  GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->grid));
  for (; item; item = gtk_widget_get_next_sibling(item)) {
    GtkWidget *card = gtk_widget_get_first_child(item);
    if (LW_IS_LEVEL_CARD(card) && lw_level_card_get_place(LW_LEVEL_CARD(card)) == place)
      break;
  }
  return item;
}

static gboolean lw_adventure_page_grab_focus(GtkWidget *widget) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(widget);
  GtkWidget *item = find_item(self, lw_adventure_page_get_selected(self));
  if (item && !lw_tab_get_playtest(LW_TAB(self)) && !lw_tab_shows_source(LW_TAB(self)))
    return gtk_widget_grab_focus(item);
  return GTK_WIDGET_CLASS(lw_adventure_page_parent_class)->grab_focus(widget);
}

void lw_adventure_page_select(LwAdventurePage *self, guint place) {
  if (lw_roster_count(self->roster) == 0)
    return;
  place = MIN(place, lw_roster_count(self->roster) - 1);
  gtk_single_selection_set_selected(self->selection, place);
  gtk_widget_activate_action(GTK_WIDGET(self->grid), "list.scroll-to-item", "u", place);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

void lw_adventure_page_conclude(LwAdventurePage *self, guint place, const GError *error) {
  LwBar *bar = lw_tab_get_bar(LW_TAB(self));
  if (error) {
    lw_bar_show(bar, "error", _("The adventure was not changed"), error->message, TRUE);
    return;
  }
  lw_adventure_page_select(self, place);
}

void lw_adventure_page_add_file(LwAdventurePage *self, const char *path) {
  guint place = lw_adventure_page_get_next_place(self);
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_filename_display_basename(path);
  if (!lw_roster_add(self->roster, place, path, &error))
    g_prefix_error(&error, "%s: ", name);
  lw_adventure_page_conclude(self, place, error);
}

/* Returns the level's tab, unless it cannot be opened. */
static LwPage *open_level(LwAdventurePage *self, const char *level_path) {
  LwWindow *window = LW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  g_autofree char *path = g_strdup(level_path);
  lw_window_open_path(window, path);
  LwTab *tab = lw_window_find_tab(window, path);
  if (!LW_IS_PAGE(tab))
    return NULL;
  lw_document_set_adventure(lw_tab_get_document(tab), lw_tab_get_path(LW_TAB(self)));
  return LW_PAGE(tab);
}

void lw_adventure_page_edit(LwAdventurePage *self, guint place) {
  open_level(self, lw_adventure_entry(self->roster->adventure, place)->path);
}

static void on_activate(LwAdventurePage *self, guint place) {
  lw_adventure_page_edit(self, place);
}

static void on_problem_chosen(LwAdventurePage *self, const LwProblem *problem) {
  LwPage *page = problem->elsewhere ? open_level(self, problem->elsewhere) : NULL;
  if (page)
    lw_page_show_problem(page, problem);
  if (problem->elsewhere)
    return;
  int place = lw_adventure_find_problem(self->roster->adventure, problem);
  if (lw_tab_shows_source(LW_TAB(self)))
    lw_tab_go_to_line(LW_TAB(self), problem->line, problem->column);
  else if (place >= 0)
    lw_adventure_page_select(self, place);
}

static void on_mend(LwAdventurePage *self, const LwProblem *problem, const LwCommand *command) {
  g_autoptr(GError) error = NULL;
  lw_document_run(self->roster->document, 0, command, NULL, &error);
  lw_adventure_page_conclude(self, lw_adventure_page_get_selected(self), error);
}

static void on_dropped(LwAdventurePage *self, guint from, LwLevelCard *card) {
  guint to = lw_level_card_get_place(card);
  g_autoptr(GError) error = NULL;
  lw_roster_move(self->roster, from, to, &error);
  lw_adventure_page_conclude(self, to, error);
}

static void on_menu_asked_for(LwAdventurePage *self, int presses, double x, double y,
                              GtkEventController *click) {
  GtkWidget *card = gtk_event_controller_get_widget(click);
  lw_adventure_page_select(self, lw_level_card_get_place(LW_LEVEL_CARD(card)));
  gtk_widget_translate_coordinates(card, gtk_widget_get_parent(GTK_WIDGET(self->menu)), x, y, &x,
                                   &y);
  gtk_popover_set_pointing_to(self->menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self->menu);
}

static void on_setup(LwAdventurePage *self, GtkListItem *item) {
  LwLevelCard *card = lw_level_card_new(self->roster, self->painters);
  g_signal_connect_swapped(card, "dropped", G_CALLBACK(on_dropped), self);
  GtkEventController *click =
      g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_menu_asked_for), self);
  gtk_widget_add_controller(GTK_WIDGET(card), click);
  gtk_list_item_set_child(item, GTK_WIDGET(card));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item) {
  lw_level_card_set_place(LW_LEVEL_CARD(gtk_list_item_get_child(item)),
                          gtk_list_item_get_position(item));
}

static void on_unbind(GtkListItemFactory *factory, GtkListItem *item) {
  lw_level_card_set_place(LW_LEVEL_CARD(gtk_list_item_get_child(item)), GTK_INVALID_LIST_POSITION);
}

static void sum_up(LwAdventurePage *self) {
  g_clear_handle_id(&self->sum_up_soon, g_source_remove);
  g_autoptr(GPtrArray) problems = lw_roster_list_problems(self->roster);
  lw_problem_pane_show(self->problems, problems);
  lw_show_adventure_facts(self->facts, self->roster);
}

static void sum_up_now(gpointer data) {
  LW_ADVENTURE_PAGE(data)->sum_up_soon = 0;
  sum_up(data);
}

static void on_reported(LwAdventurePage *self) {
  if (!self->sum_up_soon)
    self->sum_up_soon = g_timeout_add_once(SUM_UP_MS, sum_up_now, self);
}

static void on_roster_changed(LwAdventurePage *self) {
  guint count = lw_roster_count(self->roster);
  guint shown = g_list_model_get_n_items(G_LIST_MODEL(self->places));
  g_autofree const char **added = g_new0(const char *, count + 1);
  for (guint i = shown; i < count; i++)
    added[i - shown] = "";
  gtk_string_list_splice(self->places, MIN(shown, count), shown - MIN(shown, count), added);
  gtk_stack_set_visible_child(self->shelf, count ? self->scroller : self->empty);
  lw_tab_set_problems(LW_TAB(self), self->roster->problems);
  sum_up(self);
  lw_tab_announce(LW_TAB(self));
}

static void on_mapping_changed(LwAdventurePage *self) {
  lw_roster_set_active(self->roster, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static char *describe(LwTab *tab) {
  guint count = lw_roster_count(LW_ADVENTURE_PAGE(tab)->roster);
  return g_strdup_printf(ngettext("Adventure of %u level", "Adventure of %u levels", count), count);
}

static void lw_adventure_page_dispose(GObject *object) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(object);
  g_clear_handle_id(&self->sum_up_soon, g_source_remove);
  g_clear_handle_id(&self->go_on_soon, g_source_remove);
  G_OBJECT_CLASS(lw_adventure_page_parent_class)->dispose(object);
}

static void lw_adventure_page_finalize(GObject *object) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(object);
  g_clear_pointer(&self->tour, lw_tour_free);
  g_object_unref(self->selection);
  g_object_unref(self->painters);
  g_object_unref(self->roster);
  G_OBJECT_CLASS(lw_adventure_page_parent_class)->finalize(object);
}

static void lw_adventure_page_class_init(LwAdventurePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  LwTabClass *tab_class = LW_TAB_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_adventure_page_dispose;
  G_OBJECT_CLASS(class)->finalize = lw_adventure_page_finalize;
  widget_class->grab_focus = lw_adventure_page_grab_focus;
  tab_class->view_name = N_("Levels");
  tab_class->describe = describe;
  tab_class->play = lw_adventure_page_play;
  tab_class->play_changed = lw_adventure_page_play_changed;
  tab_class->play_ending = lw_adventure_page_play_ending;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/adventure-page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, stage);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, split);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, views);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, shelf);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, empty);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, grid);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, facts);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, scores);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void lw_adventure_page_init(LwAdventurePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->grid);
  lw_tab_set_content(LW_TAB(self), GTK_WIDGET(self->stage));
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->shelf))), GTK_WIDGET(self->menu));
  self->places = gtk_string_list_new(NULL);
  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->places));
  g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(lw_tab_announce), self,
                          G_CONNECT_SWAPPED);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind), NULL);
  gtk_grid_view_set_factory(self->grid, factory);
  gtk_grid_view_set_model(self->grid, GTK_SELECTION_MODEL(self->selection));

  self->problems = lw_problem_pane_new(FALSE);
  g_signal_connect_swapped(self->problems, "chosen", G_CALLBACK(on_problem_chosen), self);
  g_signal_connect_swapped(self->problems, "mend", G_CALLBACK(on_mend), self);
  gtk_paned_set_end_child(self->split, GTK_WIDGET(self->problems));
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping_changed), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping_changed), NULL);
}

LwAdventurePage *lw_adventure_page_new(LwProject *project, LwDocument *document) {
  LwAdventurePage *self = g_object_new(LW_TYPE_ADVENTURE_PAGE, NULL);
  self->painters = lw_painters_new(project);
  self->roster = lw_roster_new(project, document);
  lw_tab_set_document(LW_TAB(self), document, self->views, self->stage, NULL);
  g_signal_connect_object(self->roster, "changed", G_CALLBACK(on_roster_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->roster, "reported", G_CALLBACK(on_reported), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->painters, "changed", G_CALLBACK(lw_roster_check_again),
                          self->roster, G_CONNECT_SWAPPED);
  adw_bin_set_child(self->scores, lw_score_table_new(self->roster->adventure->path, -1));
  on_roster_changed(self);
  return self;
}
