/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/folder-page.h"

#include <glib/gi18n.h>

#include "editor/folder/filter-bar.h"
#include "editor/folder/folder-card.h"
#include "editor/project/batches.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-model.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"
#include "engine/project/folder.h"
#include "formats/text/paths.h"

/* Reports come in by the thousand, and the cards need not be sorted again for each. */
#define ARRANGE_MS 300
#define MOST_FAULTS_SHOWN 3

struct _LwFolderPage {
  AdwBin parent_instance;
  LwTab *tab;
  LwFolderModel *model;
  LwPainters *painters;
  GPtrArray *shown;    /* The items that pass the filter, in its order. */
  LwItemModel *places; /* Only their number counts: a card shows whatever is at its place. */
  GtkSelectionModel *selection;
  GPtrArray *slots;     /* The GtkListItems that are bound to a place. */
  GHashTable *arriving; /* The new paths of selected files that have moved and lack a card yet. */
  guint arrange_soon;
  gboolean tells_of_faults;

  GtkPaned *split;
  LwFilterBar *filters;
  GtkStack *shelf;
  GtkWidget *scroller;
  AdwStatusPage *empty;
  GtkGridView *grid;
  GtkPopover *menu;
};

static void lw_folder_page_iface_init(LwPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LwFolderPage, lw_folder_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(LW_TYPE_PAGE, lw_folder_page_iface_init))

guint lw_folder_page_count_selected(LwFolderPage *self) {
  g_autoptr(GtkBitset) places = gtk_selection_model_get_selection(self->selection);
  return gtk_bitset_get_size(places);
}

GPtrArray *lw_folder_page_list_selected(LwFolderPage *self) {
  GPtrArray *items = g_ptr_array_new_with_free_func(lw_folder_item_unref);
  g_autoptr(GtkBitset) places = gtk_selection_model_get_selection(self->selection);

  GtkBitsetIter each;
  guint place = 0;
  for (gboolean more = gtk_bitset_iter_init_first(&each, places, &place);
       more && place < self->shown->len; more = gtk_bitset_iter_next(&each, &place))
    g_ptr_array_add(items, lw_folder_item_ref(self->shown->pdata[place]));
  return items;
}

static void select_items(LwFolderPage *self, const GPtrArray *items) {
  g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < items->len; i++)
    g_hash_table_add(wanted, items->pdata[i]);

  g_autoptr(GtkBitset) places = gtk_bitset_new_empty();
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, self->shown->len);
  for (guint i = 0; i < self->shown->len; i++) {
    const LwFolderItem *item = self->shown->pdata[i];
    if (g_hash_table_remove(self->arriving, item->path) || g_hash_table_contains(wanted, item))
      gtk_bitset_add(places, i);
  }
  gtk_selection_model_set_selection(self->selection, places, all);
}

static void on_files_changed(LwFolderPage *self, const LwBatch *batch, LwSide side) {
  g_autoptr(GPtrArray) selected = lw_folder_page_list_selected(self);
  g_hash_table_remove_all(self->arriving);
  for (guint i = 0; i < selected->len; i++) {
    const LwFolderItem *item = selected->pdata[i];
    g_autofree char *path = lw_batch_carry(batch, item->path, side);
    if (!g_str_equal(path, item->path))
      g_hash_table_add(self->arriving, g_steal_pointer(&path));
  }
}

static void fill_slot(GtkListItem *slot, LwFolderPage *self) {
  LwFolderCard *card = LW_FOLDER_CARD(gtk_list_item_get_child(slot));
  guint place = gtk_list_item_get_position(slot);
  lw_folder_card_set_item(card, place < self->shown->len ? self->shown->pdata[place] : NULL);
  lw_folder_card_set_measure(card, lw_filter_bar_get_filter(self->filters).measure);
}

static void show_emptiness(LwFolderPage *self) {
  const LwFolderModel *model = self->model;
  const char *title = _("No Levels Here");
  const char *advice = _("Levels that are saved in this folder appear by themselves");
  if (!model->is_listed) {
    title = _("Looking for Levels…");
    advice = "";
  } else if (model->error) {
    title = _("The Folder Cannot Be Shown");
    advice = model->error->message;
  } else if (model->items->len > 0) {
    title = lw_folder_model_is_busy(self->model) ? _("Nothing Matches Yet") : _("Nothing Matches");
    advice = _("Try other words, or another verdict or object");
  }

  g_autofree char *markup = g_markup_escape_text(advice, -1);
  adw_status_page_set_title(self->empty, title);
  adw_status_page_set_description(self->empty, markup);
  gtk_stack_set_visible_child(self->shelf,
                              self->shown->len > 0 ? self->scroller : GTK_WIDGET(self->empty));
}

/* The selection stays with its items, wherever they go. */
static void arrange(LwFolderPage *self) {
  g_clear_handle_id(&self->arrange_soon, g_source_remove);
  g_autoptr(GPtrArray) selected = lw_folder_page_list_selected(self);
  LwFolderFilter filter = lw_filter_bar_get_filter(self->filters);
  g_ptr_array_unref(self->shown);
  self->shown = lw_folder_filter_apply(&filter, self->model->items);

  g_ptr_array_foreach(self->slots, (GFunc)fill_slot, self);
  lw_item_model_set_length(self->places, self->shown->len);
  select_items(self, selected);
  show_emptiness(self);
  lw_tab_update(self->tab);
}

static void arrange_now(gpointer data) {
  LwFolderPage *self = data;
  self->arrange_soon = 0;
  lw_filter_bar_offer_objects(self->filters, self->model->objects);
  arrange(self);
}

static void on_reported(LwFolderPage *self) {
  if (!self->arrange_soon && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->arrange_soon = g_timeout_add_once(ARRANGE_MS, arrange_now, self);
}

static void tell_of_faults(LwFolderPage *self) {
  const GPtrArray *faults = self->model->faults;
  g_autoptr(GString) lines = g_string_new(NULL);
  for (guint i = 0; i < MIN(faults->len, MOST_FAULTS_SHOWN); i++) {
    const LwFolderFault *fault = faults->pdata[i];
    g_autofree char *way = lw_path_relative(self->model->path, fault->path);
    g_autofree char *name = g_filename_display_name(way);
    g_string_append_printf(lines, "%s%s: %s", i ? "\n" : "", name, fault->error->message);
  }

  int more = (int)faults->len - MOST_FAULTS_SHOWN;
  if (more > 0)
    g_string_append_printf(g_string_append_c(lines, '\n'),
                           ngettext("And %d more", "And %d more", more), more);

  LwBar *bar = lw_tab_get_bar(self->tab);
  if (faults->len > 0)
    lw_bar_show(bar, "warning", _("Some of the folder was left out"), lines->str, TRUE);
  else if (self->tells_of_faults)
    lw_bar_hide(bar);
  self->tells_of_faults = faults->len > 0;
}

static gboolean lw_folder_page_grab_focus(GtkWidget *widget) {
  LwFolderPage *self = LW_FOLDER_PAGE(widget);
  return (self->shown->len > 0 && gtk_widget_grab_focus(GTK_WIDGET(self->grid))) ||
         gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(self->filters)));
}

/* Until the first cards come, the text field keeps the keyboard for them. */
static void on_listed(LwFolderPage *self) {
  gboolean was_empty = self->shown->len == 0;
  arrange(self);
  tell_of_faults(self);

  gboolean has_keyboard = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
  if (was_empty && has_keyboard && !*lw_filter_bar_get_filter(self->filters).text)
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* The whole folder is searched only while its cards are in front. */
static void set_search(LwFolderPage *self) {
  LwFolderSearch search = LW_SEARCH_VERDICTS;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    search = LW_SEARCH_ON_SCREEN;
  else if (lw_filter_bar_get_filter(self->filters).order == LW_BY_MEASURE)
    search = LW_SEARCH_MEASURES;

  lw_folder_model_set_search(self->model, search);
  on_reported(self);
}

static void on_filter_changed(LwFolderPage *self) {
  g_hash_table_remove_all(self->arriving);
  arrange(self);
  set_search(self);
}

static void on_activate(LwFolderPage *self, guint place) {
  if (place < self->shown->len)
    lw_open_folder_item(self->shown->pdata[place]);
}

/* A click outside the selection selects that card alone, as in a file manager. */
static void on_menu_asked_for(GtkListItem *slot, int presses, double x, double y) {
  GtkWidget *card = gtk_list_item_get_child(slot);
  LwFolderPage *self = LW_FOLDER_PAGE(gtk_widget_get_ancestor(card, LW_TYPE_FOLDER_PAGE));
  if (!gtk_list_item_get_selected(slot))
    gtk_selection_model_select_item(self->selection, gtk_list_item_get_position(slot), TRUE);

  gtk_widget_translate_coordinates(card, gtk_widget_get_parent(GTK_WIDGET(self->menu)), x, y, &x,
                                   &y);
  gtk_popover_set_pointing_to(self->menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(self->menu);
}

static void on_setup(LwFolderPage *self, GtkListItem *slot) {
  GtkWidget *card = GTK_WIDGET(lw_folder_card_new(LW_CARD_TILE, self->model, self->painters));
  GtkEventController *click =
      g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_menu_asked_for), slot);
  gtk_widget_add_controller(card, click);
  gtk_list_item_set_child(slot, card);
}

static void on_bind(LwFolderPage *self, GtkListItem *slot) {
  g_ptr_array_add(self->slots, slot);
  fill_slot(slot, self);
}

static void on_unbind(LwFolderPage *self, GtkListItem *slot) {
  g_ptr_array_remove_fast(self->slots, slot);
}

static char *describe(LwPage *page) {
  LwFolderPage *self = LW_FOLDER_PAGE(page);
  guint count = self->model->items->len;
  guint selected = lw_folder_page_count_selected(self);

  if (selected > 1)
    return g_strdup_printf(ngettext("%u of %u file selected", "%u of %u files selected", count),
                           selected, count);
  if (self->shown->len < count)
    return g_strdup_printf(ngettext("%u of %u file shown", "%u of %u files shown", count),
                           self->shown->len, count);
  return g_strdup_printf(ngettext("Folder of %u file", "Folder of %u files", count), count);
}

static void lw_folder_page_iface_init(LwPageInterface *page) {
  page->name = N_("Folder");
  page->describe = describe;
}

static void lw_folder_page_dispose(GObject *object) {
  LwFolderPage *self = LW_FOLDER_PAGE(object);
  g_signal_handlers_disconnect_by_data(self->model, self);
  g_clear_handle_id(&self->arrange_soon, g_source_remove);
  G_OBJECT_CLASS(lw_folder_page_parent_class)->dispose(object);
}

static void lw_folder_page_finalize(GObject *object) {
  LwFolderPage *self = LW_FOLDER_PAGE(object);
  g_object_unref(self->selection);
  g_object_unref(self->painters);
  g_object_unref(self->model);
  g_ptr_array_unref(self->shown);
  g_ptr_array_unref(self->slots);
  g_hash_table_unref(self->arriving);
  G_OBJECT_CLASS(lw_folder_page_parent_class)->finalize(object);
}

static void lw_folder_page_class_init(LwFolderPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_folder_page_dispose;
  G_OBJECT_CLASS(class)->finalize = lw_folder_page_finalize;
  widget_class->grab_focus = lw_folder_page_grab_focus;
  widget_class->focus = lw_focus_within;

  g_type_ensure(LW_TYPE_FILTER_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/folder-page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwFolderPage, split);
  gtk_widget_class_bind_template_child(widget_class, LwFolderPage, filters);
  gtk_widget_class_bind_template_child(widget_class, LwFolderPage, shelf);
  gtk_widget_class_bind_template_child(widget_class, LwFolderPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwFolderPage, empty);
  gtk_widget_class_bind_template_child(widget_class, LwFolderPage, grid);
  gtk_widget_class_bind_template_child(widget_class, LwFolderPage, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_filter_changed);
}

static void lw_folder_page_init(LwFolderPage *self) {
  self->shown = g_ptr_array_new();
  self->slots = g_ptr_array_new();
  self->arriving = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->grid);
  lw_grid_open_menu_by_keys(self->grid, self->menu);
  lw_filter_bar_take_typing(self->filters, GTK_WIDGET(self->shelf));
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->shelf))), GTK_WIDGET(self->menu));

  self->places = g_object_new(LW_TYPE_ITEM_MODEL, NULL);
  self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->places)));
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
  gtk_grid_view_set_factory(self->grid, factory);
  gtk_grid_view_set_model(self->grid, self->selection);

  g_signal_connect_after(self, "map", G_CALLBACK(set_search), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(set_search), NULL);
}

LwFolderPage *lw_folder_page_new(LwTab *tab, LwFolderModel *model) {
  LwFolderPage *self = g_object_new(LW_TYPE_FOLDER_PAGE, NULL);
  self->tab = tab;
  self->model = g_object_ref(model);
  self->painters = lw_painters_new(model->project);
  lw_tab_set_page(tab, LW_PAGE(self), &(LwPageSlots){.problems = self->split});
  g_object_set(lw_tab_get_state(tab), "has-undo", TRUE, "undo-tooltip", _("Undo"), "redo-tooltip",
               _("Redo"), NULL);

  /* The problems are counted on the cards, and listed in each file's own tab. */
  g_autoptr(GPtrArray) none = lw_problems_new();
  lw_tab_set_problems(tab, none, none);

  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(lw_tab_update), tab,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(lw_batches_of(model->project), "went", G_CALLBACK(on_files_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(model, "listed", G_CALLBACK(on_listed), self);
  g_signal_connect_swapped(model, "reported", G_CALLBACK(on_reported), self);
  on_listed(self);
  return self;
}
