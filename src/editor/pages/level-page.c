/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/canvas/minimap.h"
#include "editor/games/panels.h"
#include "editor/pages/level-page-private.h"
#include "editor/panes/mend-list.h"
#include "editor/panes/pane-grip.h"
#include "editor/panes/panes.h"
#include "editor/panes/skipped-notice.h"
#include "editor/panes/study-pane.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"

static void lw_level_page_iface_init(LwPageInterface *page);

G_DEFINE_FINAL_TYPE_WITH_CODE(LwLevelPage, lw_level_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(LW_TYPE_PAGE, lw_level_page_iface_init))

static void offer_list(LwLevelPage *self, GtkWidget *list, gboolean offered) {
  if (!offered && gtk_stack_get_visible_child(self->start_stack) == list)
    gtk_stack_set_visible_child_name(self->start_stack, "objects");
  gtk_stack_page_set_visible(gtk_stack_get_page(self->start_stack, list), offered);
}

/* The start pane has tabs only while there is more to it than the objects. */
static void offer_lists(LwLevelPage *self) {
  gboolean is_pack = lw_workspace_level(self->workspace)->pack != NULL;
  gboolean has_stamps = !lw_stamp_shelf_is_empty(LW_STAMP_SHELF(self->shelf));
  gtk_widget_set_visible(self->start_tabs, is_pack || has_stamps);
  offer_list(self, GTK_WIDGET(self->levels), is_pack);
  offer_list(self, self->shelf, has_stamps);
  if (is_pack && !adw_bin_get_child(self->levels))
    adw_bin_set_child(self->levels, lw_level_list_new(self->workspace));
}

/* The level never moves under a pointer that paints. So a new problem gets room between strokes
 * only if the level does not need that, and otherwise once the pointer has left. The map takes the
 * room back when the pointer has left and the search can add no other problem. */
static void limit_folding(LwLevelPage *self) {
  gboolean has_stroke = lw_canvas_has_stroke(self->canvas);
  gboolean has_pointer =
      gtk_event_controller_motion_contains_pointer(GTK_EVENT_CONTROLLER_MOTION(self->pointer));
  self->pointer_paints = has_pointer && (self->pointer_paints || has_stroke);

  LwFolding folding = LW_FOLDING_FREE;
  if (has_stroke || (self->pointer_paints && !lw_canvas_can_spare_borrowed_height(self->canvas)))
    folding = LW_FOLDING_HELD;
  else if (self->workspace->findings.searching || has_pointer)
    folding = LW_FOLDING_ONLY_OPENS;
  lw_problem_pane_set_folding(lw_tab_get_problem_pane(self->tab), folding);
}

static void on_folded(LwLevelPage *self, LwProblemPane *pane) {
  lw_canvas_set_borrowed_height(self->canvas, lw_problem_pane_get_folded_height(pane));
}

static void share_room_with_problems(LwLevelPage *self) {
  self->pointer = gtk_event_controller_motion_new();
  gtk_widget_add_controller(self->map, self->pointer);
  g_signal_connect_object(self->pointer, "notify::contains-pointer", G_CALLBACK(limit_folding),
                          self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->canvas, "stroke-ended", G_CALLBACK(limit_folding), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(lw_tab_get_problem_pane(self->tab), "folded", G_CALLBACK(on_folded), self,
                          G_CONNECT_SWAPPED);
}

static void on_workspace_changed(LwLevelPage *self, LwChange changes) {
  limit_folding(self);
  if (changes & (LW_CHANGE_PROPERTIES | LW_CHANGE_STAMPS))
    offer_lists(self);
  if (changes & LW_CHANGE_PROBLEMS) {
    lw_problem_pane_set_advice(lw_tab_get_problem_pane(self->tab), self->workspace->findings.mended,
                               self->mend_list);
    lw_tab_set_problems(self->tab, self->workspace->problems, self->workspace->problems);
  }
  if (changes & ~(LW_CHANGE_CURSOR | LW_CHANGE_NOTICE))
    lw_tab_update(self->tab);
}

static void run_fix(LwPage *page, const LwCommand *command) {
  LwLevelPage *self = LW_LEVEL_PAGE(page);
  /* A fix is for the level that was checked. */
  if (!lw_job_is_pending(self->workspace->checking))
    lw_workspace_run(self->workspace, command, NULL);
}

static void show_cells(LwLevelPage *self, const GArray *cells) {
  LwPoint first = g_array_index(cells, LwPoint, 0);
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  lw_workspace_mark_cells(self->workspace, cells);
  lw_workspace_set_cursor(self->workspace, first);
  lw_canvas_reveal_cell(self->canvas, first);
}

static gboolean show_problem(LwPage *page, const LwProblem *problem) {
  LwLevelPage *self = LW_LEVEL_PAGE(page);
  gboolean has_cells = problem->cells->len > 0;
  gboolean has_control = problem->property != NULL;
  /* A note without a rule is about no place. */
  if (!*problem->rule && !has_cells)
    return TRUE;
  if (lw_tab_shows_source(self->tab) || !(has_cells || has_control))
    return FALSE;

  if (has_cells) {
    show_cells(self, problem->cells);
  } else {
    lw_side_pane_set_shown(self->side_panes[GTK_PACK_END], TRUE);
    lw_inspector_focus_property(LW_INSPECTOR(self->inspector), problem->property);
  }
  return TRUE;
}

static void reveal_mend(LwLevelPage *self, const LwMend *mend) {
  if (mend->cells->len == 0)
    return;
  const LwCellEdit *first = &g_array_index(mend->cells, LwCellEdit, 0);
  lw_canvas_reveal_cell(self->canvas, (LwPoint){first->x, first->y});
}

void lw_level_page_go_to_mends(LwLevelPage *self) {
  lw_problem_pane_turn_to(lw_tab_get_problem_pane(self->tab), NULL);
  lw_mend_list_focus(LW_MEND_LIST(self->mend_list));
}

gboolean lw_level_page_shows_study(LwLevelPage *self) {
  return self->study_pane && gtk_widget_get_child_visible(self->study_pane);
}

void lw_level_page_toggle_study(LwLevelPage *self) {
  gboolean is_shown = lw_level_page_shows_study(self);
  lw_problem_pane_turn_to(lw_tab_get_problem_pane(self->tab), is_shown ? NULL : self->study_pane);
}

static void finish_edit(LwPage *page) {
  lw_canvas_end_stroke(LW_LEVEL_PAGE(page)->canvas);
}

static void source_shown(LwPage *page, gboolean shown) {
  LwLevelPage *self = LW_LEVEL_PAGE(page);
  const LwLevel *level = lw_workspace_level(self->workspace);
  if (shown && level->pack && !lw_document_get_source(self->workspace->document)->fault)
    lw_tab_go_to_line(self->tab, level->span.line, 1);
  gtk_widget_set_visible(self->toolbar, !shown);
}

static char *describe(LwPage *page) {
  const LwLevel *level = lw_workspace_level(LW_LEVEL_PAGE(page)->workspace);
  return level->pack ? g_strconcat(level->id, *level->title ? " · " : NULL, level->title, NULL)
                     : g_strdup(level->title);
}

void lw_level_page_toggle_panes(LwLevelPage *self) {
  gboolean all_shown =
      lw_side_pane_is_shown(self->side_panes[0]) && lw_side_pane_is_shown(self->side_panes[1]);
  for (int side = 0; side < 2; side++)
    lw_side_pane_set_shown(self->side_panes[side], !all_shown);
}

void lw_level_page_show_stamps(LwLevelPage *self) {
  if (lw_stamp_shelf_is_empty(LW_STAMP_SHELF(self->shelf))) {
    lw_workspace_notify(self->workspace, _("There are no stamps yet; Ctrl+1 stores the selection"));
    return;
  }
  lw_side_pane_set_shown(self->side_panes[GTK_PACK_START], TRUE);
  gtk_stack_set_visible_child(self->start_stack, self->shelf);
}

/* Only the tab in front searches. */
static void update_searching(LwLevelPage *self) {
  lw_prover_set_active(self->prover, gtk_widget_get_mapped(GTK_WIDGET(self)));
  lw_mender_set_active(self->mender, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

/* Another tab may have changed the stamps in the meantime. */
static void on_mapped(LwLevelPage *self) {
  lw_workspace_announce_stamps(self->workspace);
  lw_widget_after_drawn(self, G_CALLBACK(update_searching));
}

static LwWorkspace *get_workspace(LwPage *page) {
  return LW_LEVEL_PAGE(page)->workspace;
}

static void lw_level_page_iface_init(LwPageInterface *page) {
  page->name = N_("Map");
  page->describe = describe;
  page->get_workspace = get_workspace;
  page->finish_edit = finish_edit;
  page->source_shown = source_shown;
  page->show_problem = show_problem;
  page->run_fix = run_fix;
  lw_level_page_add_play_methods(page);
}

static gboolean lw_level_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(LW_LEVEL_PAGE(widget)->canvas));
}

static void lw_level_page_finalize(GObject *object) {
  g_object_unref(LW_LEVEL_PAGE(object)->mend_list);
  g_object_unref(LW_LEVEL_PAGE(object)->mender);
  g_object_unref(LW_LEVEL_PAGE(object)->prover);
  g_object_unref(LW_LEVEL_PAGE(object)->workspace);
  G_OBJECT_CLASS(lw_level_page_parent_class)->finalize(object);
}

static void lw_level_page_class_init(LwLevelPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_level_page_finalize;
  widget_class->grab_focus = lw_level_page_grab_focus;
  widget_class->focus = lw_focus_within;

  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/level-page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, middle);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, editing);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, split);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, views);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, map);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, start_pane);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, start_tabs);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, start_stack);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, palette_box);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, levels);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, end_pane);
  gtk_widget_class_bind_template_child(widget_class, LwLevelPage, end_box);
}

static void lw_level_page_init(LwLevelPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void fill_side_panes(LwLevelPage *self) {
  LwWorkspace *workspace = self->workspace;
  const LwPanels *panels = lw_panels_for(workspace->kind);
  self->inspector = lw_inspector_new(workspace, panels->add_option);
  gtk_box_append(self->palette_box, lw_palette_new(workspace));
  self->shelf = lw_stamp_shelf_new(workspace);
  gtk_stack_add_titled(self->start_stack, self->shelf, "stamps", _("Stamps"));
  gtk_box_append(self->end_box, lw_layer_pane_new(workspace));
  gtk_box_append(self->end_box, self->inspector);
  if (panels->under_palette)
    gtk_box_append(self->palette_box, panels->under_palette(workspace));
  if (panels->under_inspector)
    gtk_box_append(self->end_box, panels->under_inspector(workspace));
}

static void add_side_panes(LwLevelPage *self) {
  GtkWidget *middle = GTK_WIDGET(self->middle);
  GtkWidget *end = lw_pane_add_grip(&(LwPaneGrip){self->end_pane, GTK_PACK_END, middle, "options"});
  GtkWidget *start =
      lw_pane_add_grip(&(LwPaneGrip){self->start_pane, GTK_PACK_START, middle, "palette"});

  self->side_panes[GTK_PACK_END] = lw_side_pane_new(middle, end, GTK_PACK_END);
  self->side_panes[GTK_PACK_START] =
      lw_side_pane_new(self->side_panes[GTK_PACK_END], start, GTK_PACK_START);
}

static void add_advice(LwLevelPage *self) {
  self->mend_list = g_object_ref_sink(GTK_WIDGET(lw_mend_list_new(self->workspace, self->mender)));
  g_signal_connect_swapped(self->mend_list, "pointed-at", G_CALLBACK(reveal_mend), self);
  g_signal_connect_swapped(self->mend_list, "watch", G_CALLBACK(lw_level_page_watch_mend), self);
  if (!self->workspace->kind->solver)
    return;

  self->study_pane = GTK_WIDGET(lw_study_pane_new(self->workspace));
  g_signal_connect_swapped(self->study_pane, "chosen", G_CALLBACK(show_cells), self);
  g_signal_connect_swapped(self->study_pane, "watch", G_CALLBACK(lw_tab_watch), self->tab);
  lw_problem_pane_add_page(lw_tab_get_problem_pane(self->tab), self->study_pane, _("Study"));
}

LwLevelPage *lw_level_page_new(LwTab *tab, LwProject *project) {
  LwDocument *document = lw_tab_get_document(tab);
  LwLevelPage *self = g_object_new(LW_TYPE_LEVEL_PAGE, NULL);
  self->tab = tab;
  LwWorkspace *workspace = self->workspace = lw_workspace_new(project, document);
  self->prover = lw_prover_new(workspace);
  self->mender = lw_mender_new(workspace, self->prover);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(update_searching), NULL);
  self->canvas = lw_canvas_new(workspace);

  self->run_list = lw_run_list_new(workspace);
  g_signal_connect_swapped(self->run_list, "chosen", G_CALLBACK(lw_level_page_watch_named_run),
                           self);
  g_signal_connect_swapped(self->run_list, "named", G_CALLBACK(lw_prover_name_run), self->prover);
  g_signal_connect_swapped(self->run_list, "deleted", G_CALLBACK(lw_prover_delete_run),
                           self->prover);

  self->toolbar = lw_toolbar_new(workspace);
  gtk_box_prepend(self->editing, lw_skipped_bar_new(workspace));
  gtk_box_prepend(self->editing, self->toolbar);
  gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->canvas));
  gtk_overlay_add_overlay(GTK_OVERLAY(self->map), lw_minimap_new(workspace, self->canvas));
  gtk_overlay_add_overlay(GTK_OVERLAY(self->map), lw_skipped_notice_new(workspace));

  fill_side_panes(self);
  add_side_panes(self);
  GtkBox *frame = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(frame, self->side_panes[GTK_PACK_START]);
  gtk_box_append(frame, lw_status_bar_new(workspace, self->canvas, GTK_WIDGET(self->run_list)));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(frame));

  lw_tab_set_page(
      tab, LW_PAGE(self),
      &(LwPageSlots){.problems = self->split, .source = self->views, .playtest = self->middle});
  add_advice(self);
  share_room_with_problems(self);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  if (lw_document_get_source(document)->levels->len > 1)
    gtk_stack_set_visible_child_name(self->start_stack, "levels");
  if (lw_workspace_level(workspace)->refusal && workspace->kind->format->refuses_only_grids)
    lw_tab_show_source(self->tab, TRUE);
  return self;
}

LwCanvas *lw_level_page_get_canvas(LwLevelPage *self) {
  return self->canvas;
}

LwRunList *lw_level_page_get_run_list(LwLevelPage *self) {
  return self->run_list;
}

LwProver *lw_level_page_get_prover(LwLevelPage *self) {
  return self->prover;
}
