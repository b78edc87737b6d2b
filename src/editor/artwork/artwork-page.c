/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/artwork/artwork-page-private.h"
#include "editor/artwork/bitmap-drag.h"
#include "editor/artwork/spare-list.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "engine/render/artwork-check.h"

#define SCROLL_MARGIN 12

G_DEFINE_FINAL_TYPE(LwArtworkPage, lw_artwork_page, LW_TYPE_TAB)

const LwArtworkSet *lw_artwork_page_get_set(LwArtworkPage *self) {
  return lw_live_set_get(self->sets[LW_SIDE_OWN]);
}

static const char *get_path(LwTab *tab) {
  return LW_ARTWORK_PAGE(tab)->folder;
}

static char *describe(LwTab *tab) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(tab);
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
  lw_tab_announce(LW_TAB(self));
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

static void on_spare_activated(LwArtworkPage *self, const char *file, GtkWidget *row) {
  lw_artwork_page_show_menu(self, row);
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

void lw_artwork_page_select_bitmap(LwArtworkPage *self, const char *file) {
  GtkWidget *card = find_offer(self->bitmaps, file);
  if (!card) {
    lw_spare_list_choose(self->spares, file);
    return;
  }

  gtk_toggle_button_set_active(self->bitmaps_button, TRUE);
  select_item(card);
  gtk_widget_add_tick_callback(card, scroll_into_view, NULL, NULL);
}

void lw_artwork_page_select_picture(LwArtworkPage *self, const char *name) {
  const LwArtworkSet *set = lw_artwork_page_get_set(self);
  int index = (int)(lw_artwork_set_picture(set, name) - set->pictures);
  gtk_toggle_button_set_active(self->bitmaps_button, TRUE);
  select_item(GTK_WIDGET(gtk_flow_box_get_child_at_index(self->bitmaps, index)));
}

static void on_problem_chosen(LwArtworkPage *self, const LwProblem *problem) {
  g_autofree char *file = problem->elsewhere ? g_path_get_basename(problem->elsewhere) : NULL;
  if (problem->property)
    lw_artwork_page_select_picture(self, problem->property);
  else if (file)
    lw_artwork_page_select_bitmap(self, file);
}

static void on_animation_activated(LwArtworkPage *self, LwPictureCard *card) {
  lw_artwork_page_select_picture(self, lw_picture_card_get_picture(card));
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
    lw_artwork_page_show_menu(self, GTK_WIDGET(lw_item_row_of(picked)));
  }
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
  lw_problem_pane_show(self->problems, display->problems);
  gtk_widget_set_visible(GTK_WIDGET(self->problems), display->problems->len > 0);
  show_display(self);
  lw_tab_announce(LW_TAB(self));
}

static void follow(LwArtworkPage *self, int side, LwLiveSet *set) {
  g_clear_object(&self->sets[side]);
  self->sets[side] = set;
  if (set)
    g_signal_connect_object(set, "changed", G_CALLBACK(on_sets_changed), self, G_CONNECT_SWAPPED);
  on_sets_changed(self);
}

void lw_artwork_page_compare(LwArtworkPage *self, LwLiveSet *other) {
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
  G_OBJECT_CLASS(lw_artwork_page_parent_class)->dispose(object);
}

static void lw_artwork_page_finalize(GObject *object) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(object);
  for (int side = 0; side < LW_N_SIDES; side++)
    g_clear_pointer(&self->display.sides[side], lw_artwork_free);
  g_ptr_array_unref(self->display.problems);
  g_free(self->folder);
  G_OBJECT_CLASS(lw_artwork_page_parent_class)->finalize(object);
}

static void lw_artwork_page_class_init(LwArtworkPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_artwork_page_dispose;
  G_OBJECT_CLASS(class)->finalize = lw_artwork_page_finalize;
  widget_class->grab_focus = lw_artwork_page_grab_focus;
  LW_TAB_CLASS(class)->view_name = N_("Bitmaps");
  LW_TAB_CLASS(class)->describe = describe;
  LW_TAB_CLASS(class)->get_path = get_path;
  lw_artwork_page_install_actions(widget_class);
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
  gtk_widget_class_bind_template_callback(widget_class, lw_artwork_page_show_menu);
}

static void lw_artwork_page_init(LwArtworkPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->bitmaps);
  lw_tab_set_content(LW_TAB(self), self->content);
  gtk_menu_button_set_create_popup_func(self->compare, lw_artwork_page_fill_compare_menu, self,
                                        NULL);

  self->spares = lw_spare_list_new(&self->display);
  g_signal_connect_swapped(self->spares, "selected", G_CALLBACK(on_spare_selected), self);
  g_signal_connect_swapped(self->spares, "activated", G_CALLBACK(on_spare_activated), self);
  gtk_box_append(GTK_BOX(gtk_widget_get_last_child(self->spare_pane)), GTK_WIDGET(self->spares));

  self->problems = lw_problem_pane_new(FALSE);
  g_signal_connect_swapped(self->problems, "chosen", G_CALLBACK(on_problem_chosen), self);
  gtk_paned_set_end_child(self->split, GTK_WIDGET(self->problems));
}

static void add_cards(LwArtworkPage *self, LwCardKind kind, LwArtwork *usual) {
  const LwArtworkSet *set = lw_artwork_get_set(usual);
  GtkFlowBox *shelf = shelf_for(self, kind);
  for (guint i = 0; i < set->n_pictures; i++)
    if (lw_card_suits(kind, usual, set->pictures[i].name))
      gtk_flow_box_append(shelf, GTK_WIDGET(lw_picture_card_new(kind, set->pictures[i].name)));
  gtk_widget_set_visible(GTK_WIDGET(shelf), gtk_flow_box_get_child_at_index(shelf, 0) != NULL);
}

LwArtworkPage *lw_artwork_page_new(LwProject *project, const LwFileKind *kind, const char *folder) {
  LwArtworkPage *self = g_object_new(LW_TYPE_ARTWORK_PAGE, NULL);
  self->project = project;
  self->kind = kind;
  self->folder = g_canonicalize_filename(folder, NULL);
  g_autoptr(LwArtwork) usual = lw_artwork_new(kind->game->artwork, NULL);
  for (LwCardKind card_kind = 0; card_kind < LW_N_CARD_KINDS; card_kind++)
    add_cards(self, card_kind, usual);
  self->preview = lw_level_preview_new(kind);
  gtk_stack_add_named(self->views, GTK_WIDGET(self->preview), "level");
  follow(self, LW_SIDE_OWN, lw_live_set_new_in_folder(project, kind, self->folder));
  return self;
}
