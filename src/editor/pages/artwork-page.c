/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/artwork-page.h"

#include <glib/gi18n.h>

#include "editor/artwork/artwork-menus.h"
#include "editor/artwork/bitmap-drag.h"
#include "editor/artwork/level-preview.h"
#include "editor/artwork/picture-card.h"
#include "editor/artwork/spare-list.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-check.h"

#define SCROLL_MARGIN 12

struct _LwArtworkPage {
  AdwBin parent_instance;
  LwTab *tab;
  LwProject *project;
  const LwFileKind *kind;
  LwLiveSet *sets[LW_N_SIDES];
  LwSetHistory *history;
  LwDisplay display;

  GtkWidget *content;
  GtkToggleButton *bitmaps_button;
  GtkMenuButton *compare;
  GtkLabel *compare_label;
  GtkPaned *split;
  GtkStack *views;
  GtkFlowBox *bitmaps;
  GtkFlowBox *floors;
  GtkFlowBox *animations;
  GtkWidget *spare_pane;
  LwItemList *spares;
  GtkPopover *menu; /* the last one shown, or NULL */
  LwLevelPreview *preview;
};

static void lw_artwork_page_iface_init(LwPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LwArtworkPage, lw_artwork_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(LW_TYPE_PAGE, lw_artwork_page_iface_init))

const LwArtworkSet *lw_artwork_page_get_set(LwArtworkPage *self) {
  return lw_live_set_get(self->sets[LW_SIDE_OWN]);
}

LwSetHistory *lw_artwork_page_get_history(LwArtworkPage *self) {
  return self->history;
}

static char *describe(LwPage *page) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(page);
  guint count = g_strv_length(lw_artwork_page_get_set(self)->bitmaps);
  return g_strdup_printf(ngettext("%s artwork, %u bitmap", "%s artwork, %u bitmaps", count),
                         _(self->kind->game->title), count);
}

static GtkFlowBox *shelf_for(LwArtworkPage *self, LwCardKind kind) {
  return (GtkFlowBox *[]){self->bitmaps, self->floors, self->animations}[kind];
}

/* A card or NULL. Only one thing on the page is selected at a time. */
static GtkWidget *find_selected(LwArtworkPage *self) {
  for (LwCardKind kind = 0; kind < LW_N_CARD_KINDS; kind++) {
    g_autoptr(GList) cards = gtk_flow_box_get_selected_children(shelf_for(self, kind));
    if (cards)
      return cards->data;
  }
  return NULL;
}

static void keep_selection_of(LwArtworkPage *self, gpointer holder) {
  for (LwCardKind kind = 0; kind < LW_N_CARD_KINDS; kind++)
    if (shelf_for(self, kind) != holder)
      gtk_flow_box_unselect_all(shelf_for(self, kind));
  if (self->spares != holder)
    lw_item_list_select(self->spares, GTK_INVALID_LIST_POSITION);
  lw_tab_update(self->tab);
}

static void on_card_selected(LwArtworkPage *self, GtkFlowBox *shelf) {
  g_autoptr(GList) cards = gtk_flow_box_get_selected_children(shelf);
  if (cards)
    keep_selection_of(self, shelf);
}

static void on_spare_selected(LwArtworkPage *self) {
  if (lw_item_list_get_selected(self->spares))
    keep_selection_of(self, self->spares);
}

const char *lw_artwork_page_get_bitmap(LwArtworkPage *self) {
  GtkWidget *selected = find_selected(self);
  return selected ? lw_widget_get_bitmap(selected) : lw_item_list_get_selected(self->spares);
}

/* On a new page it has its place only after the first layout. */
static gboolean scroll_into_view(GtkWidget *item, GdkFrameClock *clock, gpointer unused) {
  GtkWidget *holder = gtk_widget_get_parent(item);
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(holder));
  graphene_rect_t bounds;
  if (gtk_widget_get_mapped(item) && gtk_widget_get_height(item) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds(item, holder, &bounds))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(viewport), bounds.origin.y,
                              bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
  return G_SOURCE_REMOVE;
}

static void select_item(GtkWidget *item) {
  gtk_flow_box_select_child(GTK_FLOW_BOX(gtk_widget_get_parent(item)), GTK_FLOW_BOX_CHILD(item));
  /* Grabbing the focus would not tell a flow box where its arrow keys start from. */
  if (!gtk_widget_is_focus(item))
    gtk_widget_child_focus(item, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *find_offer(gpointer holder, const char *file) {
  GtkWidget *item = gtk_widget_get_first_child(holder);
  while (item && g_strcmp0(lw_widget_get_bitmap(item), file) != 0)
    item = gtk_widget_get_next_sibling(item);
  return item;
}

static void select_bitmap(LwPage *page, const char *file) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(page);
  GtkWidget *card = find_offer(self->bitmaps, file);
  if (!card) {
    lw_spare_list_choose(self->spares, file);
    return;
  }

  gtk_toggle_button_set_active(self->bitmaps_button, TRUE);
  select_item(card);
  gtk_widget_add_tick_callback(card, scroll_into_view, NULL, NULL);
}

static void select_picture(LwArtworkPage *self, const char *name) {
  const LwArtworkSet *set = lw_artwork_page_get_set(self);
  int index = (int)(lw_artwork_set_picture(set, name) - set->pictures);
  gtk_toggle_button_set_active(self->bitmaps_button, TRUE);
  select_item(GTK_WIDGET(gtk_flow_box_get_child_at_index(self->bitmaps, index)));
}

static gboolean show_problem(LwPage *page, const LwProblem *problem) {
  g_autofree char *file = problem->elsewhere ? g_path_get_basename(problem->elsewhere) : NULL;
  if (problem->property)
    select_picture(LW_ARTWORK_PAGE(page), problem->property);
  else if (file)
    select_bitmap(page, file);
  return TRUE;
}

static void on_animation_activated(LwArtworkPage *self, LwPictureCard *card) {
  select_picture(self, lw_picture_card_get_picture(card));
}

static void show_spares(LwArtworkPage *self) {
  gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->spares)) != NULL;
  lw_spare_list_fill(self->spares, &self->display);
  gtk_widget_set_visible(self->spare_pane, lw_item_list_get_items(self->spares)->len > 0);
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void show_display(LwArtworkPage *self) {
  for (LwCardKind kind = 0; kind < LW_N_CARD_KINDS; kind++)
    for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(shelf_for(self, kind))); card;
         card = gtk_widget_get_next_sibling(card))
      lw_picture_card_show(LW_PICTURE_CARD(card), &self->display);
  show_spares(self);
  lw_level_preview_show(self->preview, &self->display);
}

/* Only the assignments are text, with lines to name. */
static GPtrArray *check(const LwArtworkSet *set) {
  GPtrArray *problems = lw_artwork_set_check(set);
  for (guint i = 0; i < problems->len; i++) {
    LwProblem *problem = problems->pdata[i];
    if (!g_str_equal(problem->rule, "artwork-assignment"))
      problem->line = 0;
  }
  return problems;
}

static void on_sets_changed(LwArtworkPage *self) {
  LwDisplay *display = &self->display;
  for (int side = 0; side < LW_N_SIDES; side++) {
    g_clear_pointer(&display->sides[side], lw_artwork_free);
    if (self->sets[side])
      display->sides[side] = lw_artwork_new_for_set(lw_live_set_get(self->sets[side]));
  }
  g_clear_pointer(&display->problems, g_ptr_array_unref);
  display->problems = check(lw_artwork_page_get_set(self));
  lw_tab_set_problems(self->tab, display->problems, display->problems);
  show_display(self);
  lw_tab_update(self->tab);
}

static void follow(LwArtworkPage *self, int side, LwLiveSet *set) {
  g_clear_object(&self->sets[side]);
  self->sets[side] = set;
  if (set)
    g_signal_connect_object(set, "changed", G_CALLBACK(on_sets_changed), self, G_CONNECT_SWAPPED);
  on_sets_changed(self);
}

/* Takes @other, which may be NULL. */
static void compare(LwArtworkPage *self, LwLiveSet *other) {
  g_autofree char *label = other ? g_strdup_printf(_("Beside “%s”"), lw_live_set_get(other)->name)
                                 : g_strdup(_("Compare"));
  gtk_label_set_label(self->compare_label, label);
  follow(self, LW_SIDE_OTHER, other);
}

static void on_backdrop_chosen(LwArtworkPage *self, GParamSpec *spec, GtkDropDown *chooser) {
  self->display.backdrop = gtk_drop_down_get_selected(chooser);
  show_display(self);
}

static void on_view_toggled(LwArtworkPage *self, GtkToggleButton *button) {
  if (gtk_toggle_button_get_active(button))
    gtk_stack_set_visible_child_name(self->views, gtk_widget_get_name(GTK_WIDGET(button)));
}

static void assign(GtkWidget *widget, const char *action, GVariant *assignment) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(widget);
  g_autofree char *picture = NULL;
  g_autofree char *file = NULL;
  g_variant_get(assignment, "(s^ay)", &picture, &file);

  g_autoptr(LwSetChange) change = lw_set_change_new(lw_artwork_page_get_set(self));
  g_autoptr(GError) error = NULL;
  if (!lw_set_change_assign(change, picture, *file ? file : NULL, &error))
    lw_set_history_complain(self->history, error);
  else if (lw_set_history_apply(self->history, _("Assign Bitmap"), g_steal_pointer(&change)))
    select_picture(self, picture);
}

/* The sets beside this one are those that a level beside its folder would find. */
static LwLevelHome home_of(LwArtworkPage *self) {
  return (LwLevelHome){.level_path = lw_tab_get_path(self->tab)};
}

static void compare_with_named(GtkWidget *widget, const char *action, GVariant *target) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(widget);
  const char *name = g_variant_get_string(target, NULL);
  LwLevelHome home =
      lw_built_in_set_named(self->kind->game->artwork, name) ? (LwLevelHome){0} : home_of(self);
  compare(self, *name ? lw_live_set_new_named(self->project, self->kind, name, home) : NULL);
}

static void on_folder_chosen(gpointer page, const char *folder) {
  LwArtworkPage *self = page;
  if (folder && gtk_widget_get_root(page))
    compare(self, lw_live_set_new_in_folder(self->project, self->kind, folder));
}

static void compare_with_folder(GtkWidget *page, const char *action, GVariant *unused) {
  lw_choose_folder(page, _("Compare with an Artwork Folder"),
                   lw_tab_get_path(LW_ARTWORK_PAGE(page)->tab), on_folder_chosen, page);
}

static void show_menu(LwArtworkPage *self, GtkWidget *item) {
  g_autoptr(GMenuModel) model = lw_artwork_item_menu_new(lw_artwork_page_get_set(self), item);
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(item, self->content, &bounds))
    return;
  /* A popover that is given another model keeps the pages of its old submenus. */
  if (self->menu)
    gtk_box_remove(GTK_BOX(self->content), GTK_WIDGET(self->menu));
  self->menu = GTK_POPOVER(gtk_popover_menu_new_from_model(model));
  gtk_popover_set_has_arrow(self->menu, FALSE);
  /* At the side it slides to make room for a long submenu; below, it would be squeezed. */
  gtk_popover_set_position(self->menu, GTK_POS_RIGHT);
  gtk_box_append(GTK_BOX(self->content), GTK_WIDGET(self->menu));
  g_signal_connect_swapped(self->menu, "closed", G_CALLBACK(gtk_widget_grab_focus), self);
  gtk_popover_set_pointing_to(self->menu,
                              &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                              (int)bounds.size.width, (int)bounds.size.height});
  gtk_popover_popup(self->menu);
}

static void fill_compare_menu(GtkMenuButton *button, gpointer page) {
  LwArtworkPage *self = page;
  g_autoptr(GMenuModel) menu = lw_artwork_compare_menu_new(
      self->kind, home_of(self), lw_artwork_page_get_set(self), self->sets[LW_SIDE_OTHER]);
  gtk_menu_button_set_menu_model(button, menu);
}

static void on_spare_activated(LwArtworkPage *self, const char *file, GtkWidget *row) {
  show_menu(self, row);
}

static void on_right_click(LwArtworkPage *self, int presses, double x, double y) {
  GtkWidget *picked = gtk_widget_pick(self->content, x, y, GTK_PICK_DEFAULT);
  GtkWidget *card = picked ? gtk_widget_get_ancestor(picked, LW_TYPE_PICTURE_CARD) : NULL;
  if (card) {
    select_item(card);
    gtk_widget_activate(card);
  } else if (picked && gtk_widget_is_ancestor(picked, GTK_WIDGET(self->spares)) &&
             lw_item_of(picked)) {
    lw_spare_list_choose(self->spares, lw_item_of(picked));
    show_menu(self, GTK_WIDGET(lw_item_row_of(picked)));
  }
}

static void lw_artwork_page_iface_init(LwPageInterface *page) {
  page->name = N_("Bitmaps");
  page->describe = describe;
  page->show_problem = show_problem;
  page->select_file = select_bitmap;
}

static gboolean lw_artwork_page_grab_focus(GtkWidget *widget) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(widget);
  GtkWidget *selected = find_selected(self);
  GtkWidget *view = gtk_stack_get_visible_child(self->views);
  if (lw_item_list_get_selected(self->spares))
    return gtk_widget_grab_focus(GTK_WIDGET(self->spares));
  if (selected && gtk_widget_is_ancestor(selected, view))
    return gtk_widget_grab_focus(selected);
  return gtk_widget_get_focus_child(view) || gtk_widget_child_focus(view, GTK_DIR_TAB_FORWARD);
}

static void lw_artwork_page_dispose(GObject *object) {
  for (int side = 0; side < LW_N_SIDES; side++)
    g_clear_object(&LW_ARTWORK_PAGE(object)->sets[side]);
  g_clear_object(&LW_ARTWORK_PAGE(object)->history);
  G_OBJECT_CLASS(lw_artwork_page_parent_class)->dispose(object);
}

static void lw_artwork_page_finalize(GObject *object) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(object);
  for (int side = 0; side < LW_N_SIDES; side++)
    g_clear_pointer(&self->display.sides[side], lw_artwork_free);
  g_ptr_array_unref(self->display.problems);
  G_OBJECT_CLASS(lw_artwork_page_parent_class)->finalize(object);
}

static void lw_artwork_page_class_init(LwArtworkPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_artwork_page_dispose;
  G_OBJECT_CLASS(class)->finalize = lw_artwork_page_finalize;
  widget_class->grab_focus = lw_artwork_page_grab_focus;
  widget_class->focus = lw_focus_within;

  gtk_widget_class_install_action(widget_class, "artwork.assign", "(say)", assign);
  gtk_widget_class_install_action(widget_class, "artwork.compare", "s", compare_with_named);
  gtk_widget_class_install_action(widget_class, "artwork.compare-with-folder", NULL,
                                  compare_with_folder);

  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/artwork-page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, content);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, bitmaps_button);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, compare);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, compare_label);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, split);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, views);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, bitmaps);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, floors);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, animations);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, spare_pane);
  gtk_widget_class_bind_template_callback(widget_class, lw_drop_down_share_name);
  gtk_widget_class_bind_template_callback(widget_class, on_card_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_animation_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_right_click);
  gtk_widget_class_bind_template_callback(widget_class, on_backdrop_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_view_toggled);
  gtk_widget_class_bind_template_callback(widget_class, show_menu);
}

static void lw_artwork_page_init(LwArtworkPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->bitmaps);
  adw_bin_set_child(ADW_BIN(self), self->content);
  gtk_menu_button_set_create_popup_func(self->compare, fill_compare_menu, self, NULL);

  self->spares = lw_spare_list_new(&self->display);
  g_signal_connect_swapped(self->spares, "selected", G_CALLBACK(on_spare_selected), self);
  g_signal_connect_swapped(self->spares, "activated", G_CALLBACK(on_spare_activated), self);
  gtk_box_append(GTK_BOX(gtk_widget_get_last_child(self->spare_pane)), GTK_WIDGET(self->spares));
}

static void add_cards(LwArtworkPage *self, LwCardKind kind, LwArtwork *usual) {
  const LwArtworkSet *set = lw_artwork_get_set(usual);
  GtkFlowBox *shelf = shelf_for(self, kind);
  for (guint i = 0; i < set->n_pictures; i++)
    if (lw_card_suits(kind, usual, set->pictures[i].name))
      gtk_flow_box_append(shelf, GTK_WIDGET(lw_picture_card_new(kind, set->pictures[i].name)));
  gtk_widget_set_visible(GTK_WIDGET(shelf), gtk_flow_box_get_child_at_index(shelf, 0) != NULL);
}

LwArtworkPage *lw_artwork_page_new(LwTab *tab, LwProject *project, const LwFileKind *kind) {
  LwArtworkPage *self = g_object_new(LW_TYPE_ARTWORK_PAGE, NULL);
  self->project = project;
  self->kind = kind;
  self->tab = tab;
  lw_tab_set_page(tab, LW_PAGE(self), &(LwPageSlots){.problems = self->split});

  g_autoptr(LwArtwork) usual = lw_artwork_new(kind->game->artwork, NULL);
  for (LwCardKind card_kind = 0; card_kind < LW_N_CARD_KINDS; card_kind++)
    add_cards(self, card_kind, usual);
  self->preview = lw_level_preview_new(kind);
  gtk_stack_add_named(self->views, GTK_WIDGET(self->preview), "level");

  LwLiveSet *own = lw_live_set_new_in_folder(project, kind, lw_tab_get_path(tab));
  self->history = lw_set_history_new(own, lw_tab_get_bar(tab));
  g_signal_connect_object(self->history, "changed", G_CALLBACK(lw_tab_update), tab,
                          G_CONNECT_SWAPPED);
  follow(self, LW_SIDE_OWN, own);
  return self;
}
