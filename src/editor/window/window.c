/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "config.h"
#include "editor/actions/command-lists.h"
#include "editor/export/export-dialogs.h"
#include "editor/pages/pages.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"
#include "editor/window/welcome.h"
#include "editor/window/window-private.h"
#include "formats/text/paths.h"

G_DEFINE_FINAL_TYPE(LwWindow, lw_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_tab_changed(LwWindow *self, LwTab *tab) {
  if (!self->closed && tab == lw_tabs_get_front(self->tabs))
    lw_window_update_actions(self);
}

static void show_front_tab(LwWindow *self) {
  if (self->closed)
    return;

  /* The welcome page draws every example, so it exists only while it is seen. */
  LwTab *tab = lw_tabs_get_front(self->tabs);
  if (!tab && !adw_bin_get_child(self->welcome))
    adw_bin_set_child(self->welcome, g_object_new(LW_TYPE_WELCOME, NULL));
  gtk_stack_set_visible_child_name(self->stack, tab ? "tabs" : "welcome");

  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (workspace && self->last_in_front && self->last_in_front != workspace)
    lw_workspace_take_hand(workspace, self->last_in_front);
  if (workspace)
    g_set_weak_pointer(&self->last_in_front, workspace);

  /* A text view asks for another size while it is first laid out. Unless all that holds it is laid
   * out afresh too, GTK 4.8 loses that request halfway up, and goes on showing the tab before. */
  gtk_widget_queue_resize(GTK_WIDGET(lw_sides_get_active(self->tabs)));
  lw_window_update_split(self);

  if (tab) {
    gtk_widget_grab_focus(GTK_WIDGET(tab));
    adw_bin_set_child(self->welcome, NULL);
  }
  g_binding_group_set_source(self->header, tab ? lw_tab_get_state(tab) : self->no_tab);
  lw_window_update_sidebar(self);
  lw_window_update_actions(self);
}

static void on_tab_selected(LwWindow *self, GParamSpec *property, AdwTabView *side) {
  if (self->closed)
    return;
  lw_sides_set_active(side);
  show_front_tab(self);
}

static void add_tab(LwWindow *self, LwTab *tab) {
  LwTabState *state = lw_tab_get_state(tab);
  AdwTabPage *slot = adw_tab_view_append(lw_sides_get_active(self->tabs), GTK_WIDGET(tab));
  g_object_bind_property(state, "title", slot, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property(state, "tooltip", slot, "tooltip", G_BINDING_SYNC_CREATE);
  g_signal_connect_object(state, "notify::path", G_CALLBACK(lw_window_remember), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(tab, "changed", G_CALLBACK(on_tab_changed), self, G_CONNECT_SWAPPED);

  lw_tab_bring_to_front(tab);
  lw_window_remember(self);
}

static void show_document(LwWindow *self, LwDocument *document) {
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_tabs_get_nth(self->tabs, i)); i++)
    if (lw_tab_get_document(tab) == document)
      break;

  if (tab)
    lw_tab_bring_to_front(tab);
  else
    add_tab(self, lw_make_document_tab(self->project, document));
}

static void show_problem(LwWindow *self, LwDocument *document, const LwProblem *problem) {
  show_document(self, document);
  lw_tab_show_problem(lw_tabs_get_front(self->tabs), problem);
}

static void show_line(LwWindow *self, LwDocument *document, int line, int column) {
  show_document(self, document);
  lw_tab_go_to_line(lw_tabs_get_front(self->tabs), line, column);
}

static void show_folder(LwWindow *self) {
  LwTab *tab = lw_window_find_folder_tab(self);
  if (tab)
    lw_tab_bring_to_front(tab);
  else
    add_tab(self, lw_make_folder_tab(lw_application_get_folder(self->application)));
}

static void show_artwork(LwWindow *self, const char *folder, const char *bitmap) {
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_tabs_get_nth(self->tabs, i)); i++)
    if (!lw_tab_get_document(tab) && tab != lw_window_find_folder_tab(self) &&
        lw_paths_meet(lw_tab_get_path(tab), folder))
      break;

  g_autoptr(GError) error = NULL;
  if (tab)
    lw_tab_bring_to_front(tab);
  else if ((tab = lw_make_artwork_tab(self->project, folder, &error)))
    add_tab(self, tab);

  if (error)
    lw_bar_add_error(self->bar, _("Could not open the artwork"), folder, error);
  else if (bitmap)
    lw_tab_select_file(tab, bitmap);
}

static void show_toast(LwWindow *self, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  AdwToast *toast = adw_toast_new(markup);
  adw_toast_set_timeout(toast, 3);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

static gboolean on_files_dropped(LwWindow *self, const GValue *value) {
  LwTab *tab = lw_tabs_get_front(self->tabs);
  for (const GSList *file = g_value_get_boxed(value); file; file = file->next) {
    const char *path = g_file_peek_path(file->data);
    if (!tab || !path || !lw_tab_take_file(tab, path))
      lw_application_open_file(self->application, file->data);
  }
  return TRUE;
}

static gboolean lw_window_close_request(GtkWindow *window) {
  LwWindow *self = LW_WINDOW(window);
  if (lw_window_confirm_close(self))
    return TRUE;

  self->closed = TRUE;
  g_clear_weak_pointer(&self->last_in_front);
  g_binding_group_set_source(self->header, NULL);
  g_signal_handlers_disconnect_by_data(self->application, self);
  return GTK_WINDOW_CLASS(lw_window_parent_class)->close_request(window);
}

static void lw_window_realize(GtkWidget *widget) {
  show_front_tab(LW_WINDOW(widget));
  GTK_WIDGET_CLASS(lw_window_parent_class)->realize(widget);
}

static void lw_window_finalize(GObject *object) {
  g_object_unref(LW_WINDOW(object)->header);
  g_object_unref(LW_WINDOW(object)->no_tab);
  G_OBJECT_CLASS(lw_window_parent_class)->finalize(object);
}

/* This serves what lies outside the tabs, such as the header bar. */
static void focus_front_tab(GtkWidget *widget, const char *action, GVariant *unused) {
  LwTab *tab = lw_tabs_get_front(LW_WINDOW(widget)->tabs);
  if (tab)
    gtk_widget_grab_focus(GTK_WIDGET(tab));
}

static void lw_window_class_init(LwWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_window_finalize;
  GTK_WINDOW_CLASS(class)->close_request = lw_window_close_request;
  widget_class->realize = lw_window_realize;
  gtk_widget_class_install_action(widget_class, "page.focus-canvas", NULL, focus_front_tab);
  g_type_ensure(LW_TYPE_BAR);
  g_type_ensure(LW_TYPE_GUIDE_BAR);
  g_type_ensure(GDK_TYPE_FILE_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/window.ui");
  gtk_widget_class_bind_template_child(widget_class, LwWindow, title);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, open);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, tabs);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, welcome);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, bar);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, guide);
  gtk_widget_class_bind_template_callback(widget_class, lw_widget_give_keyboard_back);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, history);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, plus);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, main);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, plus_menu);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, ways_to_play);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, new_menu);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, play_menu);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, other_games_menu);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, sidebar_button);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, undo);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, redo);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, views);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, main_view);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, panes);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, play);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, stop);
  gtk_widget_class_bind_template_callback(widget_class, lw_split_button_name_arrow);
  gtk_widget_class_bind_template_callback(widget_class, on_tab_selected);
  gtk_widget_class_bind_template_callback(widget_class, lw_window_remember);
  gtk_widget_class_bind_template_callback(widget_class, lw_window_close_unused_folder);
  gtk_widget_class_bind_template_callback(widget_class, on_files_dropped);
  gtk_widget_class_bind_template_callback(widget_class, lw_window_confirm_close_tab);
}

static void bind_header(LwWindow *self) {
  const struct {
    const char *state;
    gpointer widget;
    const char *property;
    GBindingFlags flags;
  } bindings[] = {
      {"window-title", self, .property = "title"},
      {"title", self->title, .property = "title"},
      {"subtitle", self->title, .property = "subtitle"},
      {"has-undo", self->undo, .property = "visible"},
      {"undo-tooltip", self->undo, .property = "tooltip-text"},
      {"has-undo", self->redo, .property = "visible"},
      {"redo-tooltip", self->redo, .property = "tooltip-text"},
      {"has-document", self->history, .property = "visible"},
      {"playing", self->history, "sensitive", G_BINDING_INVERT_BOOLEAN},
      {"has-views", self->views, .property = "visible"},
      {"page-name", self->main_view, .property = "label"},
      {"page-tooltip", self->main_view, .property = "tooltip-text"},
      {"can-play", self->play, .property = "visible"},
      {"playing", self->stop, .property = "visible"},
      {"has-panes", self->panes, .property = "visible"},
  };

  self->no_tab = g_object_new(LW_TYPE_TAB_STATE, NULL);
  self->header = g_binding_group_new();
  for (guint i = 0; i < G_N_ELEMENTS(bindings); i++)
    g_binding_group_bind(self->header, bindings[i].state, bindings[i].widget, bindings[i].property,
                         bindings[i].flags);
}

static void show_level_finder(LwWindow *self) {
  lw_show_command_palette(
      &(LwPaletteRequest){.anchor = GTK_WIDGET(self->title),
                          .tabs = self->tabs,
                          .folder = lw_application_get_folder(self->application)});
}

static void show_find_pane(LwWindow *self) {
  LwTab *tab = lw_tabs_get_front(self->tabs);
  if (!tab || self->closed)
    return;
  if (!self->find_pane) {
    self->find_pane = lw_find_pane_new(self->project, self->tabs);
    gtk_box_append(GTK_BOX(adw_toast_overlay_get_child(self->toasts)), GTK_WIDGET(self->find_pane));
  }

  LwFolderModel *folder = lw_application_get_folder(self->application);
  gboolean is_in_folder = folder && lw_folder_model_holds(folder, lw_tab_get_path(tab));
  lw_find_pane_summon(self->find_pane, is_in_folder ? folder->path : NULL);
}

/* The template does the same for the left side. */
static void connect_right_side(LwWindow *self) {
  g_object_connect(self->right_tabs, "swapped-object-signal::notify::selected-page",
                   on_tab_selected, self, "swapped-object-signal::page-detached",
                   lw_window_remember, self, "swapped-object-signal::page-detached",
                   lw_window_close_unused_folder, self, "swapped-object-signal::close-page",
                   lw_window_confirm_close_tab, self, NULL);
}

/* Drawing the icon and waiting for the disk can both be left until the window is on the screen. */
static void finish_launch(LwWindow *self) {
  gtk_window_set_default_icon_name(LW_APP_ID);
  lw_window_remember(self);
}

static void lw_window_init(LwWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_window_set_up_split(self);
  connect_right_side(self);
  bind_header(self);
  lw_window_add_actions(self);

  g_autoptr(GtkWidget) stack = g_object_ref(GTK_WIDGET(self->stack));
  adw_toast_overlay_set_child(self->toasts, NULL);
  self->side_pane = lw_window_new_side_pane(stack);
  GtkWidget *panes = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(panes), self->side_pane);
  adw_toast_overlay_set_child(self->toasts, panes);
  g_signal_connect_swapped(g_action_map_lookup_action(G_ACTION_MAP(self), "find-in-project"),
                           "activate", G_CALLBACK(show_find_pane), self);
  g_signal_connect_swapped(g_action_map_lookup_action(G_ACTION_MAP(self), "folder-sidebar"),
                           "activate", G_CALLBACK(lw_window_toggle_sidebar), self);
  g_signal_connect_swapped(g_action_map_lookup_action(G_ACTION_MAP(self), "find-level"), "activate",
                           G_CALLBACK(show_level_finder), self);

  lw_window_restore_size(self);
  lw_widget_after_drawn(self, G_CALLBACK(finish_launch));
}

static void show_complaint(LwWindow *self, const char *title, const char *path,
                           const GError *error) {
  lw_bar_add_error(self->bar, title, path, error);
}

static void show_news(LwWindow *self, const char *title, const char *detail) {
  lw_bar_show(self->bar, "info", title, detail, TRUE);
}

LwWindow *lw_window_new(LwApplication *application, LwStartWith start) {
  LwWindow *self = g_object_new(LW_TYPE_WINDOW, "application", application, NULL);
  self->application = application;
  self->project = lw_application_get_project(application);
  lw_button_offer_menu(self->open, lw_application_get_recent_menu(application));
  lw_button_offer_menu(self->plus, self->plus_menu);
  lw_button_offer_menu(self->play, self->ways_to_play);
  lw_button_offer_menu(self->main, self->main_menu);

  g_signal_connect_swapped(application, "show-document", G_CALLBACK(show_document), self);
  g_signal_connect_swapped(application, "show-problem", G_CALLBACK(show_problem), self);
  g_signal_connect_swapped(application, "show-line", G_CALLBACK(show_line), self);
  g_signal_connect_swapped(application, "show-artwork", G_CALLBACK(show_artwork), self);
  g_signal_connect_swapped(application, "folder-changed", G_CALLBACK(lw_window_change_folder),
                           self);
  g_signal_connect_swapped(application, "show-folder", G_CALLBACK(show_folder), self);
  g_signal_connect_swapped(application, "install", G_CALLBACK(lw_show_install_dialog), self);
  g_signal_connect_swapped(application, "toast", G_CALLBACK(show_toast), self);
  g_signal_connect_swapped(application, "inform", G_CALLBACK(show_news), self);
  g_signal_connect_swapped(application, "complain", G_CALLBACK(show_complaint), self);

  lw_window_follow_moves(self);
  lw_window_resume(self, start);
  return self;
}
