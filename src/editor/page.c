/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/page-private.h"

#include <glib/gi18n.h>

#include "editor/canvas/minimap.h"
#include "editor/games/panels.h"
#include "editor/panes/panes.h"
#include "editor/panes/skipped-notice.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"

G_DEFINE_FINAL_TYPE(LwPage, lw_page, LW_TYPE_TAB)

static void offer_level_list(LwPage *self) {
  gboolean is_pack = lw_workspace_level(self->workspace)->pack != NULL;
  gboolean imported = lw_format_is_read_only(self->workspace->kind->format);
  gtk_widget_set_visible(self->start_tabs, is_pack && !imported);
  if (!is_pack)
    gtk_stack_set_visible_child_name(self->start_stack, "objects");
  else if (!adw_bin_get_child(self->levels))
    adw_bin_set_child(self->levels, lw_level_list_new(self->workspace));
}

static void on_workspace_changed(LwPage *self, LwChange changes) {
  if (changes & LW_CHANGE_PROPERTIES)
    offer_level_list(self);
  if (changes & LW_CHANGE_PROBLEMS) {
    lw_problem_pane_show(self->problems, self->workspace->problems);
    lw_tab_set_problems(LW_TAB(self), self->workspace->problems);
  }
  if (changes & ~(LW_CHANGE_CURSOR | LW_CHANGE_NOTICE))
    lw_tab_announce(LW_TAB(self));
}

static void on_mend(LwPage *self, const LwProblem *problem, const LwCommand *command) {
  /* A fix is for the level that was checked. */
  if (!lw_job_is_pending(self->workspace->checking))
    lw_workspace_run(self->workspace, command, NULL);
}

void lw_page_show_problem(LwPage *self, const LwProblem *problem) {
  if (lw_tab_shows_source(LW_TAB(self)) ||
      (problem->cells->len == 0 && !(problem->property && self->inspector))) {
    lw_tab_go_to_line(LW_TAB(self), problem->line, problem->column);
  } else if (problem->cells->len > 0) {
    LwPoint cell = g_array_index(problem->cells, LwPoint, 0);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    lw_workspace_mark_cells(self->workspace, problem->cells);
    lw_workspace_set_cursor(self->workspace, cell);
    lw_canvas_reveal_cell(self->canvas, cell);
  } else {
    lw_side_pane_set_shown(self->side_panes[GTK_PACK_END], TRUE);
    lw_inspector_focus_property(LW_INSPECTOR(self->inspector), problem->property);
  }
}

static void play(LwTab *tab, const LwSetup *setup) {
  lw_page_play(LW_PAGE(tab), setup, NULL);
}

static void settle(LwTab *tab) {
  lw_canvas_end_stroke(LW_PAGE(tab)->canvas);
}

static void source_shown(LwTab *tab, gboolean shown) {
  LwPage *self = LW_PAGE(tab);
  const LwLevel *level = lw_workspace_level(self->workspace);
  if (shown && level->pack && !lw_document_get_source(self->workspace->document)->fault)
    lw_tab_go_to_line(tab, level->span.line, 1);
  gtk_widget_set_visible(self->toolbar, !shown);
}

static char *describe(LwTab *tab) {
  const LwLevel *level = lw_workspace_level(LW_PAGE(tab)->workspace);
  return level->pack ? g_strconcat(level->id, *level->title ? " · " : NULL, level->title, NULL)
                     : g_strdup(level->title);
}

void lw_page_toggle_panes(LwPage *self) {
  gboolean all_shown =
      lw_side_pane_is_shown(self->side_panes[0]) && lw_side_pane_is_shown(self->side_panes[1]);
  for (int side = 0; side < 2; side++)
    lw_side_pane_set_shown(self->side_panes[side], !all_shown);
}

/* Only the tab in front searches. */
static void on_mapping_changed(LwPage *self) {
  lw_prover_set_active(self->prover, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void lw_page_finalize(GObject *object) {
  g_clear_handle_id(&LW_PAGE(object)->go_on_soon, g_source_remove);
  g_object_unref(LW_PAGE(object)->prover);
  g_object_unref(LW_PAGE(object)->workspace);
  G_OBJECT_CLASS(lw_page_parent_class)->finalize(object);
}

static void lw_page_class_init(LwPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_page_finalize;
  LwTabClass *tab_class = LW_TAB_CLASS(class);
  tab_class->view_name = N_("Map");
  tab_class->describe = describe;
  tab_class->play = play;
  tab_class->settle = settle;
  tab_class->source_shown = source_shown;
  tab_class->play_ending = lw_page_play_ending;
  tab_class->play_changed = lw_page_play_changed;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwPage, middle);
  gtk_widget_class_bind_template_child(widget_class, LwPage, editing);
  gtk_widget_class_bind_template_child(widget_class, LwPage, split);
  gtk_widget_class_bind_template_child(widget_class, LwPage, views);
  gtk_widget_class_bind_template_child(widget_class, LwPage, map);
  gtk_widget_class_bind_template_child(widget_class, LwPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwPage, start_pane);
  gtk_widget_class_bind_template_child(widget_class, LwPage, start_tabs);
  gtk_widget_class_bind_template_child(widget_class, LwPage, start_stack);
  gtk_widget_class_bind_template_child(widget_class, LwPage, palette_box);
  gtk_widget_class_bind_template_child(widget_class, LwPage, levels);
  gtk_widget_class_bind_template_child(widget_class, LwPage, end_pane);
  gtk_widget_class_bind_template_child(widget_class, LwPage, end_box);
}

static void lw_page_init(LwPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void fill_side_panes(LwPage *self) {
  LwWorkspace *workspace = self->workspace;
  if (lw_format_is_read_only(workspace->kind->format)) {
    gtk_box_append(self->end_box, lw_import_pane_new(workspace));
    lw_workspace_set_tool(workspace, LW_TOOL_SELECT);
    return;
  }
  self->inspector = lw_inspector_new(workspace);
  gtk_box_append(self->palette_box, lw_palette_new(workspace));
  gtk_box_append(self->end_box, lw_layer_pane_new(workspace));
  gtk_box_append(self->end_box, self->inspector);
  const LwPanels *panels = lw_panels_for(workspace->kind);
  if (panels->under_palette)
    gtk_box_append(self->palette_box, panels->under_palette(workspace));
  if (panels->under_inspector)
    gtk_box_append(self->end_box, panels->under_inspector(workspace));
}

LwPage *lw_page_new(LwProject *project, LwDocument *document) {
  LwPage *self = g_object_new(LW_TYPE_PAGE, NULL);
  LwWorkspace *workspace = self->workspace = lw_workspace_new(project, document);
  self->prover = lw_prover_new(workspace);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping_changed), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping_changed), NULL);
  self->canvas = lw_canvas_new(workspace);
  self->problems = lw_problem_pane_new(lw_document_get_source(document)->format->has_comments);
  g_signal_connect_swapped(self->problems, "chosen", G_CALLBACK(lw_page_show_problem), self);
  g_signal_connect_swapped(self->problems, "mend", G_CALLBACK(on_mend), self);
  lw_tab_set_document(LW_TAB(self), document, self->views, self->middle, GTK_WIDGET(self->canvas));

  self->toolbar = lw_toolbar_new(workspace);
  gtk_box_prepend(self->editing, self->toolbar);
  gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->canvas));
  gtk_overlay_add_overlay(GTK_OVERLAY(self->map), lw_minimap_new(workspace, self->canvas));
  gtk_overlay_add_overlay(GTK_OVERLAY(self->map), lw_skipped_notice_new(workspace));
  gtk_paned_set_end_child(self->split, GTK_WIDGET(self->problems));
  fill_side_panes(self);
  self->side_panes[GTK_PACK_END] =
      lw_side_pane_new(GTK_WIDGET(self->middle), self->end_pane, GTK_PACK_END);
  self->side_panes[GTK_PACK_START] =
      lw_side_pane_new(self->side_panes[GTK_PACK_END], self->start_pane, GTK_PACK_START);
  GtkBox *frame = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(frame, self->side_panes[GTK_PACK_START]);
  gtk_box_append(frame, lw_status_bar_new(workspace, self->canvas));
  lw_tab_set_content(LW_TAB(self), GTK_WIDGET(frame));
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  if (lw_document_get_source(document)->levels->len > 1 || !self->inspector)
    gtk_stack_set_visible_child_name(self->start_stack, "levels");
  if (lw_workspace_level(workspace)->refusal && workspace->kind->format->refuses_only_grids)
    lw_tab_show_source(LW_TAB(self), TRUE);
  return self;
}

LwWorkspace *lw_page_get_workspace(LwPage *self) {
  return self->workspace;
}

LwCanvas *lw_page_get_canvas(LwPage *self) {
  return self->canvas;
}

LwProver *lw_page_get_prover(LwPage *self) {
  return self->prover;
}
