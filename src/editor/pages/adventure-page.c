/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/adventure-page.h"

#include <glib/gi18n.h>

#include "editor/adventure/level-card.h"
#include "editor/adventure/measure-plot.h"
#include "editor/adventure/playthrough.h"
#include "editor/adventure/readme-pane.h"
#include "editor/adventure/summary.h"
#include "editor/app/application.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-model.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/painters.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"

/* Reports come in by the hundred, and the sums need not be made for each. */
#define SUM_UP_MS 100

struct _LwAdventurePage {
  AdwBin parent_instance;
  LwTab *tab;
  LwAdventureModel *model;
  LwPainters *painters;
  LwItemModel *places; /* only their number counts: a card shows whatever is at its place */
  GtkSelectionModel *selection;
  guint last_selected;
  guint sum_up_soon;
  LwPlaythrough *playthrough;

  GtkStack *stage;
  GtkPaned *split;
  GtkStack *views;
  GtkStack *shelf;
  GtkWidget *scroller;
  GtkWidget *empty;
  GtkGridView *grid;
  GtkListBox *facts;
  GtkBox *plots;
  AdwBin *scores;
  GtkPopover *menu;
};

static void lw_adventure_page_iface_init(LwPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LwAdventurePage, lw_adventure_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(LW_TYPE_PAGE, lw_adventure_page_iface_init))

LwAdventureModel *lw_adventure_page_get_model(LwAdventurePage *self) {
  return self->model;
}

GArray *lw_adventure_page_list_selected(LwAdventurePage *self) {
  GArray *places = lw_places_new(0, 0);
  guint count = lw_adventure_model_count(self->model);
  for (guint place = 0; place < count; place++)
    if (gtk_selection_model_is_selected(self->selection, place))
      g_array_append_val(places, place);

  if (places->len == 0 && count > 0)
    lw_places_add(places, MIN(self->last_selected, count - 1));
  return places;
}

guint lw_adventure_page_get_selected(LwAdventurePage *self) {
  g_autoptr(GArray) places = lw_adventure_page_list_selected(self);
  return places->len > 0 ? lw_places_get(places, 0) : GTK_INVALID_LIST_POSITION;
}

/* Some level is always selected, so that the keys have one to work on. */
static void on_selection_changed(LwAdventurePage *self) {
  self->last_selected = lw_adventure_page_get_selected(self);
  if (self->last_selected == GTK_INVALID_LIST_POSITION)
    self->last_selected = 0;
  else if (!gtk_selection_model_is_selected(self->selection, self->last_selected))
    gtk_selection_model_select_item(self->selection, self->last_selected, TRUE);
  lw_tab_update(self->tab);
}

guint lw_adventure_page_get_next_place(LwAdventurePage *self) {
  return lw_adventure_model_count(self->model) ? lw_adventure_page_get_selected(self) + 1 : 0;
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
  return item ? gtk_widget_grab_focus(item) : gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void select_level(LwAdventurePage *self, guint place) {
  if (lw_adventure_model_count(self->model) == 0)
    return;
  place = MIN(place, lw_adventure_model_count(self->model) - 1);
  gtk_selection_model_select_item(self->selection, place, TRUE);
  gtk_widget_activate_action(GTK_WIDGET(self->grid), "list.scroll-to-item", "u", place);
  gtk_widget_grab_focus(GTK_WIDGET(self->tab));
}

void lw_adventure_page_conclude(LwAdventurePage *self, guint place, const GError *error) {
  LwBar *bar = lw_tab_get_bar(self->tab);
  if (error) {
    lw_bar_show(bar, "error", _("The adventure was not changed"), error->message, TRUE);
    return;
  }
  select_level(self, place);
}

void lw_adventure_page_add_file(LwAdventurePage *self, const char *path) {
  guint place = lw_adventure_page_get_next_place(self);
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_filename_display_basename(path);
  if (!lw_adventure_model_add(self->model, place, path, &error))
    g_prefix_error(&error, "%s: ", name);
  lw_adventure_page_conclude(self, place, error);
}

static gboolean take_file(LwPage *page, const char *path) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(page);
  gboolean is_level = lw_format_for_name(path) == lw_tab_get_kind(self->tab)->format;
  if (is_level)
    lw_adventure_page_add_file(self, path);
  return is_level;
}

/* Returns the level's document, unless it cannot be opened. */
static LwDocument *open_level(LwAdventurePage *self, const char *level_path) {
  g_autofree char *path = g_strdup(level_path);
  LwDocument *level = lw_application_open(LW_APPLICATION_DEFAULT, path);
  if (!level || lw_document_get_source(level)->format->lists)
    return NULL;

  lw_document_set_adventure(level, lw_tab_get_path(self->tab));
  return level;
}

void lw_adventure_page_edit(LwAdventurePage *self, guint place) {
  const LwEntry *entry = lw_adventure_entry(self->model->adventure, place);
  if (entry->is_missing)
    gtk_widget_activate_action(GTK_WIDGET(self), "win.locate-listed-level", NULL);
  else
    open_level(self, entry->path);
}

static void on_activate(LwAdventurePage *self, guint place) {
  lw_adventure_page_edit(self, place);
}

static gboolean show_problem(LwPage *page, const LwProblem *problem) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(page);
  if (problem->elsewhere) {
    LwDocument *level = open_level(self, problem->elsewhere);
    if (level)
      lw_application_show_problem(LW_APPLICATION_DEFAULT, level, problem);
    return TRUE;
  }
  if (lw_tab_shows_source(self->tab))
    return FALSE;

  int place = lw_adventure_find_problem(self->model->adventure, problem);
  if (place >= 0)
    select_level(self, place);
  return TRUE;
}

void lw_adventure_page_move_selected(LwAdventurePage *self, guint to) {
  g_autoptr(GArray) places = lw_adventure_page_list_selected(self);
  guint start = lw_places_find_start(places, to);
  g_autoptr(GError) error = NULL;
  gboolean has_moved = lw_adventure_model_move(self->model, places, start, &error);

  lw_adventure_page_conclude(self, start, error);
  if (has_moved)
    gtk_selection_model_select_range(self->selection, start, places->len, TRUE);
}

/* A card that is one of several selected takes the others along. */
static void on_dropped(LwAdventurePage *self, guint from, LwLevelCard *card) {
  if (!gtk_selection_model_is_selected(self->selection, from))
    gtk_selection_model_select_item(self->selection, from, TRUE);
  lw_adventure_page_move_selected(self, lw_level_card_get_place(card));
}

static void on_menu_asked_for(LwAdventurePage *self, int presses, double x, double y,
                              GtkEventController *click) {
  GtkWidget *card = gtk_event_controller_get_widget(click);
  guint place = lw_level_card_get_place(LW_LEVEL_CARD(card));
  if (!gtk_selection_model_is_selected(self->selection, place))
    select_level(self, place);

  gtk_widget_translate_coordinates(card, gtk_widget_get_parent(GTK_WIDGET(self->menu)), x, y, &x,
                                   &y);
  gtk_popover_set_pointing_to(self->menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self->menu);
}

static void on_setup(LwAdventurePage *self, GtkListItem *item) {
  LwLevelCard *card = lw_level_card_new(self->model, self->painters);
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
  g_autoptr(GPtrArray) problems = lw_adventure_model_list_problems(self->model);
  lw_tab_set_problems(self->tab, problems, self->model->problems);
  lw_show_adventure_facts(self->facts, self->model);
}

static void sum_up_now(gpointer data) {
  LW_ADVENTURE_PAGE(data)->sum_up_soon = 0;
  sum_up(data);
  lw_tab_update(LW_ADVENTURE_PAGE(data)->tab);
}

static void on_reported(LwAdventurePage *self) {
  if (!self->sum_up_soon)
    self->sum_up_soon = g_timeout_add_once(SUM_UP_MS, sum_up_now, self);
}

static void on_model_changed(LwAdventurePage *self) {
  guint count = lw_adventure_model_count(self->model);
  lw_item_model_set_length(self->places, count);
  gtk_stack_set_visible_child(self->shelf, count ? self->scroller : self->empty);
  gtk_widget_set_visible(GTK_WIDGET(self->plots), count > 0);
  sum_up(self);
  on_selection_changed(self);
}

static void on_mapping_changed(LwAdventurePage *self) {
  lw_adventure_model_set_active(self->model, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static char *describe(LwPage *page) {
  guint count = lw_adventure_model_count(LW_ADVENTURE_PAGE(page)->model);
  return g_strdup_printf(ngettext("Adventure of %u level", "Adventure of %u levels", count), count);
}

static void end_playthrough(LwAdventurePage *self) {
  g_autoptr(LwPlaythrough) playthrough = g_steal_pointer(&self->playthrough);
  if (!playthrough)
    return;
  LwBar *bar = lw_tab_get_bar(self->tab);
  const LwScore *score = &playthrough->score;
  int place = -1;
  g_autoptr(GError) error = NULL;
  if (score->score > 0 && !lw_scores_add(playthrough->adventure->path, score, &place, &error))
    lw_bar_show(bar, "error", _("The score could not be kept"), error->message, TRUE);
  else if (playthrough->skipped->len > 0)
    lw_bar_show(bar, "warning", _("Some levels could not be played"), playthrough->skipped->str,
                TRUE);
  adw_bin_set_child(self->scores,
                    lw_score_table_new(playthrough->adventure->path, error ? -1 : place));
  if (score->last_level > 0)
    select_level(self, score->last_level - 1);
}

static void show_next_level(LwAdventurePage *self) {
  LwRun *run = lw_playthrough_go_on(self->playthrough);
  if (!run) {
    /* The last run has been noted, and must not undo the playthrough's being finished. */
    end_playthrough(self);
    lw_tab_stop(self->tab);
    return;
  }
  const LwAdventure *adventure = self->playthrough->adventure;
  const LwEntry *entry = lw_adventure_entry(adventure, self->playthrough->next - 1);
  const LwLevel *level = lw_entry_level(entry);
  LwPainter *painter = lw_painters_get(self->painters, run->kind, level,
                                       (LwLevelHome){entry->path, adventure->path});
  lw_tab_show_run(self->tab, run, level, painter, self->painters);
}

/* With `from_cell`, play starts at the selected level. */
static void play(LwPage *page, const LwSetup *setup) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(page);
  lw_tab_stop(self->tab);
  lw_bar_hide(lw_tab_get_bar(self->tab));
  self->playthrough =
      lw_playthrough_new(lw_adventure_model_read(self->model),
                         setup->from_cell ? lw_adventure_page_get_next_place(self) - 1 : 0, setup);
  show_next_level(self);
}

static void go_on(LwPage *page, LwRun *run) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(page);
  if (lw_playthrough_note(self->playthrough, run))
    show_next_level(self);
  else
    lw_tab_stop(self->tab);
}

static void note_run(LwPage *page, LwRun *run) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(page);
  if (self->playthrough && run->place == self->playthrough->next)
    lw_playthrough_note(self->playthrough, run);
}

static void run_changed(LwPage *page, LwRun *run) {
  if (!run)
    end_playthrough(LW_ADVENTURE_PAGE(page));
}

static void lw_adventure_page_iface_init(LwPageInterface *page) {
  page->name = N_("Levels");
  page->describe = describe;
  page->show_problem = show_problem;
  page->take_file = take_file;
  page->play = play;
  page->run_changed = run_changed;
  page->run_over = go_on;
  page->run_leaving = note_run;
}

static void lw_adventure_page_dispose(GObject *object) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(object);
  g_clear_handle_id(&self->sum_up_soon, g_source_remove);
  G_OBJECT_CLASS(lw_adventure_page_parent_class)->dispose(object);
}

static void lw_adventure_page_finalize(GObject *object) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(object);
  g_clear_pointer(&self->playthrough, lw_playthrough_free);
  g_object_unref(self->selection);
  g_object_unref(self->painters);
  g_object_unref(self->model);
  G_OBJECT_CLASS(lw_adventure_page_parent_class)->finalize(object);
}

static void lw_adventure_page_class_init(LwAdventurePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_adventure_page_dispose;
  G_OBJECT_CLASS(class)->finalize = lw_adventure_page_finalize;
  widget_class->grab_focus = lw_adventure_page_grab_focus;
  widget_class->focus = lw_focus_within;

  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/adventure-page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, stage);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, split);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, views);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, shelf);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, empty);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, grid);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, facts);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, plots);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, scores);
  gtk_widget_class_bind_template_child(widget_class, LwAdventurePage, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void lw_adventure_page_init(LwAdventurePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->grid);
  lw_grid_open_menu_by_keys(self->grid, self->menu);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stage));
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->shelf))), GTK_WIDGET(self->menu));

  self->places = g_object_new(LW_TYPE_ITEM_MODEL, NULL);
  self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->places)));
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind), NULL);
  gtk_grid_view_set_factory(self->grid, factory);
  gtk_grid_view_set_model(self->grid, self->selection);

  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping_changed), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping_changed), NULL);
}

/* The best run in ticks would only repeat that in seconds. */
static void add_plots(LwAdventurePage *self) {
  GtkWidget *heading = gtk_widget_get_prev_sibling(GTK_WIDGET(self->plots));
  g_object_bind_property(self->plots, "visible", heading, "visible", G_BINDING_SYNC_CREATE);

  for (LwMeasure measure = LW_MEASURE_SECONDS; measure < LW_N_MEASURES; measure++) {
    GtkWidget *plot = lw_measure_plot_new(self->model, self->selection, measure);
    g_signal_connect_swapped(plot, "chosen", G_CALLBACK(select_level), self);
    gtk_box_append(self->plots, plot);
  }
}

LwAdventurePage *lw_adventure_page_new(LwTab *tab, LwProject *project) {
  LwAdventurePage *self = g_object_new(LW_TYPE_ADVENTURE_PAGE, NULL);
  self->tab = tab;
  self->painters = lw_painters_new(project);
  self->model = lw_adventure_model_new(project, lw_tab_get_document(tab));
  lw_tab_set_page(
      tab, LW_PAGE(self),
      &(LwPageSlots){.problems = self->split, .source = self->views, .playtest = self->stage});

  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_selection_changed),
                          self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->model, "changed", G_CALLBACK(on_model_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->model, "reported", G_CALLBACK(on_reported), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->painters, "changed", G_CALLBACK(lw_adventure_model_check_again),
                          self->model, G_CONNECT_SWAPPED);
  adw_bin_set_child(self->scores, lw_score_table_new(self->model->adventure->path, -1));
  add_plots(self);

  GtkWidget *readme = lw_readme_pane_new(self->model);
  g_signal_connect_object(readme, "changed", G_CALLBACK(lw_tab_update), tab, G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->scores))), readme);
  on_model_changed(self);
  return self;
}
