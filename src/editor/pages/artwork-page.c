/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/artwork-page.h"

#include <glib/gi18n.h>

#include "editor/artwork/artwork-menus.h"
#include "editor/artwork/sheets/sheet-notice.h"
#include "editor/artwork/sheets/sheet-tools.h"
#include "editor/export/named-export.h"
#include "editor/pages/artwork-page-private.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-check.h"

static void lw_artwork_page_iface_init(LwPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LwArtworkPage, lw_artwork_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(LW_TYPE_PAGE, lw_artwork_page_iface_init))

const LwArtworkSet *lw_artwork_page_get_set(LwArtworkPage *self) {
  return lw_artwork_page_own_set(self);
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

static void select_file(LwPage *page, const char *file) {
  lw_artwork_page_select_bitmap(LW_ARTWORK_PAGE(page), file);
}

static gboolean show_problem(LwPage *page, const LwProblem *problem) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(page);
  g_autofree char *file = problem->elsewhere ? g_path_get_basename(problem->elsewhere) : NULL;
  if (problem->property && lw_flaws_find(self->display.flaws, problem->property, problem->rule))
    lw_artwork_page_look_closely(self, problem->property, problem->rule);
  else if (problem->property)
    lw_artwork_page_select_exactly(self, problem->property);
  else if (file)
    lw_artwork_page_select_bitmap(self, file);
  return TRUE;
}

static void fix(LwArtworkPage *self, const char *name, const GPtrArray *flaws) {
  g_autoptr(GError) error = NULL;
  LwSetChange *change = lw_flaws_fix(flaws, lw_artwork_page_get_set(self), &error);
  if (change)
    lw_set_history_apply(self->history, name, change);
  else
    lw_set_history_complain(self->history, error);
}

static void run_fix(LwPage *page, const LwCommand *command) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(page);
  const LwEdit *edit = &g_array_index(command->edits, LwEdit, 0);
  const LwFlaw *flaw = lw_flaws_find(self->display.flaws, edit->path, edit->text);
  g_return_if_fail(flaw);

  g_autoptr(GPtrArray) flaws = g_ptr_array_new();
  g_ptr_array_add(flaws, (gpointer)flaw);
  fix(self, _(lw_flaw_rules[flaw->kind].fix), flaws);
}

/* A note is a matter of taste, so Fix All leaves it. */
static GPtrArray *list_plain_flaws(LwArtworkPage *self) {
  GPtrArray *flaws = g_ptr_array_new();
  for (guint i = 0; i < self->display.flaws->len; i++) {
    LwFlaw *flaw = self->display.flaws->pdata[i];
    if (lw_flaw_rules[flaw->kind].severity != LW_SEVERITY_NOTE)
      g_ptr_array_add(flaws, flaw);
  }
  return flaws;
}

static void on_fix_all_clicked(LwArtworkPage *self) {
  g_autoptr(GPtrArray) flaws = list_plain_flaws(self);
  fix(self, _("Fix All"), flaws);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void play(LwPage *page, const LwSetup *setup) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(page);
  const LwLevel *level = lw_level_preview_get_level(self->preview);
  g_autoptr(GError) error = NULL;
  LwRun *run = level && self->kind->rules ? lw_run_new(self->kind, level, setup, &error) : NULL;
  if (run)
    lw_tab_show_run(self->tab, run, level, lw_level_preview_get_painter(self->preview),
                    self->sets[LW_SIDE_OWN]);
  else
    lw_bar_show(lw_tab_get_bar(self->tab), "error", _("Could not play the level"),
                error ? error->message : _("Open a level of this game first"), TRUE);
}

static void show_spares(LwArtworkPage *self) {
  gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->spares)) != NULL;
  lw_spare_list_fill(self->spares, &self->display);
  gtk_widget_set_visible(self->spare_pane, lw_item_list_get_items(self->spares)->len > 0);
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void show_display(LwArtworkPage *self) {
  lw_close_up_update(self->close_up);
  for (guint i = 0; i < self->shelves->len; i++)
    for (GtkWidget *card = gtk_widget_get_first_child(self->shelves->pdata[i]); card;
         card = gtk_widget_get_next_sibling(card))
      lw_picture_card_show(LW_PICTURE_CARD(card), &self->display);
  show_spares(self);
  lw_level_preview_show(self->preview, &self->display);
}

/* Only the assignments are text, with lines to name. */
static GPtrArray *check(const LwArtworkSet *set, const GPtrArray *flaws) {
  GPtrArray *problems = lw_artwork_set_check(set);
  lw_flaws_add_problems(flaws, set, problems);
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
  g_clear_pointer(&display->flaws, g_ptr_array_unref);
  display->flaws = lw_artwork_set_find_flaws(lw_artwork_page_get_set(self));
  display->problems = check(lw_artwork_page_get_set(self), display->flaws);

  g_autoptr(GPtrArray) plain = list_plain_flaws(self);
  gtk_widget_set_visible(self->fix_all, plain->len > 1);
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

static void export_named(GtkWidget *page, const char *action, GVariant *unused) {
  lw_export_under_game_names(page, lw_artwork_page_get_set(LW_ARTWORK_PAGE(page)));
}

static void fill_compare_menu(GtkMenuButton *button, gpointer page) {
  LwArtworkPage *self = page;
  g_autoptr(GMenuModel) menu = lw_artwork_compare_menu_new(
      self->kind, home_of(self), lw_artwork_page_get_set(self), self->sets[LW_SIDE_OTHER]);
  gtk_menu_button_set_menu_model(button, menu);
}

static gboolean take_file(LwPage *page, const char *path) {
  return lw_page_take_sheet(GTK_WIDGET(page), LW_ARTWORK_PAGE(page)->history, path);
}

static void lw_artwork_page_iface_init(LwPageInterface *page) {
  page->take_file = take_file;
  page->name = N_("Bitmaps");
  page->describe = describe;
  page->show_problem = show_problem;
  page->run_fix = run_fix;
  page->select_file = select_file;
  page->play = play;
}

static gboolean lw_artwork_page_grab_focus(GtkWidget *widget) {
  return lw_artwork_page_focus_selection(LW_ARTWORK_PAGE(widget));
}

static void lw_artwork_page_dispose(GObject *object) {
  for (int side = 0; side < LW_N_SIDES; side++)
    g_clear_object(&LW_ARTWORK_PAGE(object)->sets[side]);
  g_clear_object(&LW_ARTWORK_PAGE(object)->history);
  g_ptr_array_set_size(LW_ARTWORK_PAGE(object)->shelves, 0);
  G_OBJECT_CLASS(lw_artwork_page_parent_class)->dispose(object);
}

static void lw_artwork_page_finalize(GObject *object) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(object);
  for (int side = 0; side < LW_N_SIDES; side++)
    g_clear_pointer(&self->display.sides[side], lw_artwork_free);
  g_ptr_array_unref(self->display.problems);
  g_ptr_array_unref(self->display.flaws);
  g_ptr_array_unref(self->shelves);
  G_OBJECT_CLASS(lw_artwork_page_parent_class)->finalize(object);
}

static void lw_artwork_page_class_init(LwArtworkPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_artwork_page_dispose;
  G_OBJECT_CLASS(class)->finalize = lw_artwork_page_finalize;
  widget_class->grab_focus = lw_artwork_page_grab_focus;
  widget_class->focus = lw_focus_within;

  lw_artwork_page_install_card_actions(widget_class);
  gtk_widget_class_install_action(widget_class, "artwork.export-named", NULL, export_named);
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
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, close_up_button);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, fix_all);
  gtk_widget_class_bind_template_child(widget_class, LwArtworkPage, spare_pane);
  gtk_widget_class_bind_template_callback(widget_class, lw_drop_down_share_name);
  gtk_widget_class_bind_template_callback(widget_class, on_fix_all_clicked);
  gtk_widget_class_bind_template_callback_full(widget_class, "on_right_click",
                                               G_CALLBACK(lw_artwork_page_on_right_click));
  gtk_widget_class_bind_template_callback(widget_class, on_backdrop_chosen);
  gtk_widget_class_bind_template_callback_full(widget_class, "on_view_toggled",
                                               G_CALLBACK(lw_artwork_page_on_view_toggled));
}

static void lw_artwork_page_init(LwArtworkPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->shelves = g_ptr_array_new();
  gtk_menu_button_set_create_popup_func(self->compare, fill_compare_menu, self, NULL);

  self->spares = lw_spare_list_new(&self->display);
  g_signal_connect_swapped(self->spares, "selected", G_CALLBACK(lw_artwork_page_on_spare_selected),
                           self);
  g_signal_connect_swapped(self->spares, "activated",
                           G_CALLBACK(lw_artwork_page_on_spare_activated), self);
  gtk_box_append(GTK_BOX(gtk_widget_get_last_child(self->spare_pane)), GTK_WIDGET(self->spares));
}

static GtkFlowBox *add_shelf(LwArtworkPage *self, const char *name) {
  GtkFlowBox *shelf = lw_card_shelf_new(name);
  g_signal_connect_swapped(shelf, "selected-children-changed",
                           G_CALLBACK(lw_artwork_page_on_card_selected), self);
  g_signal_connect_swapped(shelf, "child-activated", G_CALLBACK(lw_artwork_page_on_card_activated),
                           self);
  g_ptr_array_add(self->shelves, shelf);
  return shelf;
}

static void add_views(LwArtworkPage *self, const LwArtworkSet *usual) {
  const LwRoles *roles = usual->roles;
  GtkBox *groups = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  for (int i = 0; i < LW_MAX_PICTURE_GROUPS && roles->groups[i].title; i++) {
    const char *title = _(roles->groups[i].title);
    lw_pane_add_titled(groups, title, GTK_WIDGET(add_shelf(self, title)));
  }
  GtkFlowBox *floors = add_shelf(self, _("Floors"));

  for (guint i = 0; i < usual->n_pictures; i++) {
    const char *name = usual->pictures[i].name;
    int frame = lw_roles_frame_of(roles, name);
    if (frame <= 1)
      gtk_flow_box_append(
          self->shelves->pdata[lw_roles_group_of(roles, name)],
          GTK_WIDGET(lw_picture_card_new(frame ? LW_CARD_ANIMATION : LW_CARD_BITMAP, name)));
    if (lw_picture_is_among(name, roles->floors))
      gtk_flow_box_append(floors, GTK_WIDGET(lw_picture_card_new(LW_CARD_FLOOR, name)));
  }

  self->close_up = lw_close_up_new(&self->display, add_shelf(self, _("Frames")));
  gtk_stack_add_named(self->views, lw_card_scroller_new(GTK_WIDGET(groups)), "bitmaps");
  gtk_stack_add_named(self->views, GTK_WIDGET(self->close_up), "close-up");
  gtk_stack_add_named(self->views, lw_card_scroller_new(GTK_WIDGET(floors)), "floors");
}

static void add_sheet_tools(LwArtworkPage *self, LwLiveSet *own) {
  GtkWidget *toolbar = gtk_widget_get_parent(GTK_WIDGET(self->compare));
  gtk_box_insert_child_after(GTK_BOX(toolbar), lw_sheet_menu_button_new(),
                             GTK_WIDGET(self->compare));
  gtk_box_prepend(GTK_BOX(self->content), lw_sheet_notice_new(own));
}

LwArtworkPage *lw_artwork_page_new(LwTab *tab, LwProject *project, const LwFileKind *kind) {
  LwArtworkPage *self = g_object_new(LW_TYPE_ARTWORK_PAGE, NULL);
  self->project = project;
  self->kind = kind;
  self->tab = tab;

  GtkStack *playtest =
      g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  gtk_stack_add_child(playtest, self->content);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(playtest));
  lw_tab_set_page(tab, LW_PAGE(self), &(LwPageSlots){self->split, .playtest = playtest});

  g_object_set(lw_tab_get_state(tab), "has-undo", TRUE, "undo-tooltip", _("Undo"), "redo-tooltip",
               _("Redo"), NULL);

  g_autoptr(LwArtworkSet) usual = lw_artwork_set_open(kind->game, NULL, NULL);
  add_views(self, usual);
  self->preview = lw_level_preview_new(kind);
  gtk_stack_add_named(self->views, GTK_WIDGET(self->preview), "level");

  LwLiveSet *own = lw_live_set_new_in_folder(project, kind, lw_tab_get_path(tab));
  self->history = lw_set_history_new(own, lw_tab_get_bar(tab));
  g_signal_connect_object(self->history, "changed", G_CALLBACK(lw_tab_update), tab,
                          G_CONNECT_SWAPPED);
  add_sheet_tools(self, own);
  follow(self, LW_SIDE_OWN, own);
  return self;
}
