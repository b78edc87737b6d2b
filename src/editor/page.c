/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/page.h"

#include "editor/canvas/minimap.h"
#include "editor/games/panels.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"

struct _LwPage {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwProver *prover;
  LwCanvas *canvas;
  LwPlaytest *playtest;
  gboolean win_seen;
  GtkWidget *toolbar;
  GtkWidget *source; /* made when it is first asked for */
  GtkWidget *notice;
  GtkWidget *inspector;
  GtkWidget *side_panes[2]; /* by GtkPackType */

  GtkBox *frame;
  GtkStack *middle;
  GtkBox *editing;
  GtkPaned *split;
  GtkStack *views;
  GtkWidget *map;
  GtkScrolledWindow *scroller;
  GtkWidget *start_pane;
  GtkWidget *start_tabs;
  GtkStack *start_stack;
  GtkBox *palette_box;
  AdwBin *levels;
  GtkWidget *end_pane;
  GtkBox *end_box;
};

G_DEFINE_FINAL_TYPE(LwPage, lw_page, ADW_TYPE_BIN)

static guint changed_signal;

static void announce(LwPage *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void offer_level_list(LwPage *self) {
  gboolean is_pack = lw_workspace_level(self->workspace)->pack != NULL;
  gtk_widget_set_visible(self->start_tabs, is_pack);
  if (!is_pack)
    gtk_stack_set_visible_child_name(self->start_stack, "objects");
  else if (!adw_bin_get_child(self->levels))
    adw_bin_set_child(self->levels, lw_level_list_new(self->workspace));
}

static void on_workspace_changed(LwPage *self, LwChange changes) {
  if (changes & LW_CHANGE_PROPERTIES)
    offer_level_list(self);
  if (changes & ~(LW_CHANGE_CURSOR | LW_CHANGE_NOTICE))
    announce(self);
}

static gboolean lw_page_grab_focus(GtkWidget *widget) {
  LwPage *self = LW_PAGE(widget);
  if (self->playtest)
    return gtk_widget_grab_focus(GTK_WIDGET(self->playtest));
  return gtk_widget_grab_focus(lw_page_shows_source(self) ? self->source
                                                          : GTK_WIDGET(self->canvas));
}

static void focus_canvas(GtkWidget *widget, const char *action, GVariant *parameter) {
  lw_page_grab_focus(widget);
}

static void on_problem_chosen(LwPage *self, const LwProblem *problem) {
  /* Moving the focus can finish an edit, and so replace the problem. */
  G_GNUC_UNUSED g_autoptr(GPtrArray) problems = g_ptr_array_ref(self->workspace->problems);
  if (lw_page_shows_source(self) || (problem->cells->len == 0 && !problem->property)) {
    lw_page_show_source(self, TRUE);
    lw_source_view_go_to(LW_SOURCE_VIEW(self->source), problem->line, problem->column);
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

static void on_playtest_changed(LwPage *self) {
  const LwRun *run = lw_playtest_get_run(self->playtest);
  gboolean won = lw_session_status(run->session)->outcome == LW_OUTCOME_WON;
  if (won && !self->win_seen)
    lw_prover_take_win(self->prover, run);
  self->win_seen = won;
  announce(self);
}

static void show_playtest(LwPage *self, LwPlaytest *playtest) {
  GtkWidget *old = GTK_WIDGET(self->playtest);
  self->playtest = playtest;
  if (playtest) {
    gtk_stack_add_child(self->middle, GTK_WIDGET(playtest));
    g_signal_connect_swapped(playtest, "changed", G_CALLBACK(on_playtest_changed), self);
    self->win_seen = FALSE;
  }
  gtk_stack_set_visible_child(self->middle,
                              playtest ? GTK_WIDGET(playtest) : GTK_WIDGET(self->editing));
  lw_page_grab_focus(GTK_WIDGET(self));
  if (old)
    gtk_stack_remove(self->middle, old);
  gtk_widget_set_sensitive(self->start_pane, !playtest);
  gtk_widget_set_sensitive(self->end_pane, !playtest);
  announce(self);
}

void lw_page_play(LwPage *self, const LwSetup *setup, GByteArray *script) {
  LwWorkspace *workspace = self->workspace;
  lw_page_grab_focus(GTK_WIDGET(self));
  lw_canvas_end_stroke(self->canvas);
  g_autoptr(GError) error = NULL;
  const LwLevel *level = lw_workspace_level(workspace);
  LwRun *run = lw_run_new(workspace->game, level, setup, &error);
  if (!run) {
    lw_workspace_notify(workspace, "%s", error->message);
    return;
  }
  run->script = script ? g_byte_array_ref(script) : NULL;
  lw_workspace_clear_notice(workspace);
  show_playtest(self, lw_playtest_new(run, level, workspace->painter));
}

void lw_page_stop(LwPage *self) {
  if (!self->playtest)
    return;
  g_autoptr(GArray) trail = lw_run_make_trail(lw_playtest_get_run(self->playtest));
  show_playtest(self, NULL);
  lw_workspace_set_trail(self->workspace, trail);
}

gboolean lw_page_shows_source(LwPage *self) {
  return gtk_stack_get_visible_child(self->views) != self->map;
}

void lw_page_show_source(LwPage *self, gboolean shown) {
  lw_canvas_end_stroke(self->canvas);
  if (shown && !self->source) {
    self->source = lw_source_view_new(self->workspace);
    gtk_stack_add_child(self->views, self->source);
  }
  gtk_stack_set_visible_child(self->views, shown ? self->source : self->map);
  const LwLevel *level = lw_workspace_level(self->workspace);
  if (shown && level->pack && !lw_document_get_source(self->workspace->document)->fault)
    lw_source_view_go_to(LW_SOURCE_VIEW(self->source), level->span.line, 1);
  gtk_widget_set_visible(self->toolbar, !shown);
  lw_file_notice_set_over_source(LW_FILE_NOTICE(self->notice), shown);
  lw_page_grab_focus(GTK_WIDGET(self));
  announce(self);
}

LwFileNotice *lw_page_get_notice(LwPage *self) {
  return LW_FILE_NOTICE(self->notice);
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
  g_object_unref(LW_PAGE(object)->prover);
  g_object_unref(LW_PAGE(object)->workspace);
  G_OBJECT_CLASS(lw_page_parent_class)->finalize(object);
}

static void lw_page_class_init(LwPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_page_finalize;
  widget_class->grab_focus = lw_page_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/page.ui");
  gtk_widget_class_bind_template_child(widget_class, LwPage, frame);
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
  gtk_widget_class_install_action(widget_class, "page.focus-canvas", NULL, focus_canvas);
  changed_signal =
      g_signal_new("changed", LW_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_page_init(LwPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

LwPage *lw_page_new(LwDocument *document) {
  LwPage *self = g_object_new(LW_TYPE_PAGE, NULL);
  LwWorkspace *workspace = self->workspace = lw_workspace_new(document);
  self->prover = lw_prover_new(workspace);
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapping_changed), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapping_changed), NULL);
  self->canvas = lw_canvas_new(workspace);
  self->inspector = lw_inspector_new(workspace);
  GtkWidget *problems = lw_problem_pane_new(workspace);
  g_signal_connect_swapped(problems, "chosen", G_CALLBACK(on_problem_chosen), self);

  self->toolbar = lw_toolbar_new(workspace);
  self->notice = lw_file_notice_new(workspace);
  gtk_box_append(self->frame, self->notice);
  gtk_box_prepend(self->editing, self->toolbar);
  gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->canvas));
  gtk_overlay_add_overlay(GTK_OVERLAY(self->map), lw_minimap_new(workspace, self->canvas));
  gtk_paned_set_end_child(self->split, problems);
  gtk_box_append(self->palette_box, lw_palette_new(workspace));
  gtk_box_append(self->end_box, lw_layer_pane_new(workspace));
  gtk_box_append(self->end_box, self->inspector);
  const LwPanels *panels = lw_panels_for(workspace->game);
  if (panels->under_palette)
    gtk_box_append(self->palette_box, panels->under_palette(workspace));
  if (panels->under_inspector)
    gtk_box_append(self->end_box, panels->under_inspector(workspace));
  self->side_panes[GTK_PACK_END] =
      lw_side_pane_new(GTK_WIDGET(self->middle), self->end_pane, GTK_PACK_END);
  self->side_panes[GTK_PACK_START] =
      lw_side_pane_new(self->side_panes[GTK_PACK_END], self->start_pane, GTK_PACK_START);
  gtk_box_append(self->frame, self->side_panes[GTK_PACK_START]);
  gtk_box_append(self->frame, lw_status_bar_new(workspace, self->canvas));
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  if (lw_document_get_source(document)->levels->len > 1)
    gtk_stack_set_visible_child_name(self->start_stack, "levels");
  return self;
}

LwWorkspace *lw_page_get_workspace(LwPage *self) {
  return self->workspace;
}

LwDocument *lw_page_get_document(LwPage *self) {
  return self->workspace->document;
}

LwCanvas *lw_page_get_canvas(LwPage *self) {
  return self->canvas;
}

LwProver *lw_page_get_prover(LwPage *self) {
  return self->prover;
}

LwPlaytest *lw_page_get_playtest(LwPage *self) {
  return self->playtest;
}
