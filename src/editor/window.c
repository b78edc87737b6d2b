/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/adventure/adventure-page.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/draft.h"
#include "editor/library.h"
#include "editor/studio/studio-page.h"
#include "editor/welcome.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "editor/window-private.h"
#include "engine/catalogue/catalogue.h"

G_DEFINE_FINAL_TYPE(LwWindow, lw_window, ADW_TYPE_APPLICATION_WINDOW)

LwTab *lw_window_get_tab(LwWindow *self) {
  AdwTabPage *slot = adw_tab_view_get_selected_page(self->tabs);
  return slot ? LW_TAB(adw_tab_page_get_child(slot)) : NULL;
}

LwDocument *lw_window_get_document(LwWindow *self) {
  LwTab *tab = lw_window_get_tab(self);
  return tab ? lw_tab_get_document(tab) : NULL;
}

LwPage *lw_window_get_page(LwWindow *self) {
  LwTab *tab = lw_window_get_tab(self);
  return LW_IS_PAGE(tab) ? LW_PAGE(tab) : NULL;
}

LwWorkspace *lw_window_get_workspace(LwWindow *self) {
  LwPage *page = lw_window_get_page(self);
  return page ? lw_page_get_workspace(page) : NULL;
}

LwTab *lw_window_get_nth_tab(LwWindow *self, int index) {
  return index < adw_tab_view_get_n_pages(self->tabs)
             ? LW_TAB(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, index)))
             : NULL;
}

static void name_main_view(LwWindow *self, const char *name) {
  g_autofree char *tooltip = g_strdup_printf(_("%s (Ctrl+U)"), name);
  gtk_button_set_label(self->main_view, name);
  if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(GTK_WIDGET(self->main_view))) != 0)
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->main_view), tooltip);
}

static void update_header(LwWindow *self) {
  LwTab *tab = lw_window_get_tab(self);
  g_autofree char *name = tab ? lw_tab_get_title(tab) : NULL;
  g_autofree char *title =
      name ? g_strdup_printf("%s – Levelwright", name) : g_strdup("Levelwright");
  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_title(self->title, name ? name : title);
  g_autofree char *subtitle = tab ? LW_TAB_GET_CLASS(tab)->describe(tab) : g_strdup("");
  adw_window_title_set_subtitle(self->title, subtitle);
  gboolean has_document = lw_window_get_document(self) != NULL;
  gboolean playing = tab && lw_tab_get_playtest(tab);
  if (has_document)
    name_main_view(self, _(LW_TAB_GET_CLASS(tab)->view_name));
  gtk_widget_set_visible(self->play, has_document && lw_tab_get_kind(tab)->rules && !playing);
  gtk_widget_set_visible(self->stop, playing);
  gtk_widget_set_visible(self->views, has_document);
  gtk_widget_set_visible(self->panes, LW_IS_PAGE(tab));
  gtk_widget_set_visible(GTK_WIDGET(self->history), has_document);
  gtk_widget_set_sensitive(GTK_WIDGET(self->history), !playing);
  gtk_widget_set_visible(self->undo, has_document);
  gtk_widget_set_visible(self->redo, has_document);
  lw_window_update_actions(self);
}

static void on_tab_changed(LwWindow *self, LwTab *tab) {
  if (self->closed || !gtk_widget_is_ancestor(GTK_WIDGET(tab), GTK_WIDGET(self->tabs)))
    return;
  AdwTabPage *slot = adw_tab_view_get_page(self->tabs, GTK_WIDGET(tab));
  g_autofree char *title = lw_tab_get_title(tab);
  g_autofree char *path =
      lw_tab_get_path(tab) ? g_filename_display_name(lw_tab_get_path(tab)) : NULL;
  g_autofree char *tooltip = g_markup_escape_text(path ? path : _("Not saved to a file yet"), -1);
  adw_tab_page_set_title(slot, title);
  adw_tab_page_set_tooltip(slot, tooltip);
  if (tab == lw_window_get_tab(self))
    update_header(self);
}

/* The welcome page draws every example, so it exists only while it is seen. */
static void on_tab_selected(LwWindow *self) {
  if (self->closed)
    return;
  LwTab *tab = lw_window_get_tab(self);
  if (!tab && !adw_bin_get_child(self->welcome))
    adw_bin_set_child(self->welcome, g_object_new(LW_TYPE_WELCOME, NULL));
  gtk_stack_set_visible_child_name(self->stack, tab ? "tabs" : "welcome");
  LwWorkspace *workspace = lw_window_get_workspace(self);
  if (workspace && self->last_in_front && self->last_in_front != workspace)
    lw_workspace_take_hand(workspace, self->last_in_front);
  if (workspace)
    g_set_weak_pointer(&self->last_in_front, workspace);
  if (tab) {
    gtk_widget_grab_focus(GTK_WIDGET(tab));
    adw_bin_set_child(self->welcome, NULL);
  }
  update_header(self);
}

/* A tab also leaves the view while it is dragged, and some desktops never finish the drag. */
static void on_tab_detached(LwWindow *self, AdwTabPage *slot) {
  LwDocument *document = lw_tab_get_document(LW_TAB(adw_tab_page_get_child(slot)));
  if (self->closed)
    return;
  if (document && lw_drafts_watches(document))
    g_set_object(&self->adrift, document);
  else if (!self->closing)
    lw_window_remember(self);
}

static void on_tab_attached(LwWindow *self, AdwTabPage *slot) {
  if (self->adrift == lw_tab_get_document(LW_TAB(adw_tab_page_get_child(slot))))
    g_clear_object(&self->adrift);
}

static AdwTabView *keep_tab_here(LwWindow *self) {
  return self->tabs;
}

static gboolean on_files_dropped(LwWindow *self, const GValue *value) {
  LwTab *tab = lw_window_get_tab(self);
  for (const GSList *file = g_value_get_boxed(value); file; file = file->next) {
    const char *path = g_file_peek_path(file->data);
    if (LW_IS_ADVENTURE_PAGE(tab) && !lw_tab_get_playtest(tab) && path &&
        lw_format_for_name(path) == lw_tab_get_kind(tab)->format)
      lw_adventure_page_add_file(LW_ADVENTURE_PAGE(tab), path);
    else
      lw_window_open_file(self, file->data);
  }
  return TRUE;
}

void lw_window_open_file(LwWindow *self, GFile *file) {
  g_autofree char *name = g_file_peek_path(file) ? g_file_get_path(file) : g_file_get_uri(file);
  lw_window_open_path(self, name);
}

void lw_window_show_tab(LwWindow *self, LwTab *tab) {
  adw_tab_view_set_selected_page(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(tab)));
}

void lw_window_add_tab(LwWindow *self, LwTab *tab) {
  adw_tab_view_append(self->tabs, GTK_WIDGET(tab));
  g_signal_connect_object(tab, "changed", G_CALLBACK(on_tab_changed), self, G_CONNECT_SWAPPED);
  lw_window_show_tab(self, tab);
  on_tab_changed(self, tab);
}

static LwTab *new_tab(LwWindow *self, LwDocument *document) {
  const LwFormat *format = lw_document_get_source(document)->format;
  if (format->lists)
    return LW_TAB(lw_adventure_page_new(self->project, document));
  if (!lw_kind_for_format(format)->editing)
    return LW_TAB(lw_studio_page_new(self->project, document));
  return LW_TAB(lw_page_new(self->project, document));
}

void lw_window_add_document(LwWindow *self, LwDocument *document) {
  lw_drafts_watch(document);
  lw_project_add(self->project, document);
  lw_window_add_tab(self, new_tab(self, document));
}

void lw_window_toast(LwWindow *self, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  AdwToast *toast = adw_toast_new(markup);
  adw_toast_set_timeout(toast, 3);
  adw_toast_overlay_add_toast(self->toasts, toast);
}

void lw_window_fill_recent_menu(LwWindow *self) {
  g_auto(GStrv) paths = lw_list_recent_files();
  g_menu_remove_all(self->recent_menu);
  for (char **path = paths; *path; path++) {
    g_autofree char *name = g_filename_display_basename(*path);
    g_autofree char *folder = lw_describe_folder(*path);
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "%s — %s", name, folder);
    g_string_replace(label, "_", "__", 0);
    lw_menu_append(self->recent_menu, label->str, "win.open-path", g_variant_new_bytestring(*path));
  }
  if (!paths[0])
    g_menu_append(self->recent_menu, _("No Recent Files"), "win.none");
}

static gboolean lw_window_close_request(GtkWindow *window) {
  if (lw_window_confirm_close(LW_WINDOW(window)))
    return TRUE;
  g_clear_weak_pointer(&LW_WINDOW(window)->last_in_front);
  LW_WINDOW(window)->closed = TRUE;
  return GTK_WINDOW_CLASS(lw_window_parent_class)->close_request(window);
}

static void lw_window_realize(GtkWidget *widget) {
  on_tab_selected(LW_WINDOW(widget));
  GTK_WIDGET_CLASS(lw_window_parent_class)->realize(widget);
}

static void lw_window_class_init(LwWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  GTK_WINDOW_CLASS(class)->close_request = lw_window_close_request;
  widget_class->realize = lw_window_realize;
  g_type_ensure(LW_TYPE_BAR);
  g_type_ensure(GDK_TYPE_FILE_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/window.ui");
  gtk_widget_class_bind_template_child(widget_class, LwWindow, title);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, tabs);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, welcome);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, bar);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, undo);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, redo);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, history);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, views);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, main_view);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, panes);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, play);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, stop);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, new_menu);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, recent_menu);
  gtk_widget_class_bind_template_child(widget_class, LwWindow, play_menu);
  gtk_widget_class_bind_template_callback(widget_class, lw_split_button_name_arrow);
  gtk_widget_class_bind_template_callback(widget_class, on_tab_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_tab_detached);
  gtk_widget_class_bind_template_callback(widget_class, on_tab_attached);
  gtk_widget_class_bind_template_callback(widget_class, keep_tab_here);
  gtk_widget_class_bind_template_callback(widget_class, on_files_dropped);
  gtk_widget_class_bind_template_callback(widget_class, lw_window_confirm_close_tab);
}

static void lw_window_init(LwWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_window_add_actions(self);
  for (const LwGame *const *game = lw_games(); *game; game++) {
    g_autofree char *label = g_strdup_printf(_("New %s Level"), _((*game)->title));
    lw_menu_append(self->new_menu, label, "win.new-level",
                   g_variant_new_string((*game)->kinds[0]->format->name));
    for (const LwFileKind *const *kind = (*game)->kinds; *kind; kind++)
      if ((*kind)->new_title)
        lw_menu_append(self->new_menu, _((*kind)->new_title), "win.new-level",
                       g_variant_new_string((*kind)->format->extension));
    g_autofree char *pack_label = g_strdup_printf(_("New %s Pack"), _((*game)->title));
    const LwFormat *listing = lw_format_listing((*game)->kinds[0]->format);
    g_autofree char *listing_label = g_strdup_printf(_("New %s Adventure…"), _((*game)->title));
    if (listing)
      lw_menu_append(self->new_menu, listing_label, "win.new-adventure",
                     g_variant_new_string(listing->name));
    if ((*game)->kinds[0]->format->bundle && !(*game)->kinds[0]->format->numbers_levels)
      lw_menu_append(self->new_menu, pack_label, "win.new-pack",
                     g_variant_new_string((*game)->kinds[0]->format->name));
  }
  lw_window_fill_recent_menu(self);
  gtk_menu_button_set_create_popup_func(self->history, lw_fill_history_popover, self, NULL);
  /* Ctrl and Alt with digits, Home and End are wanted for other things than switching tabs. */
  adw_tab_view_remove_shortcuts(
      self->tabs, ADW_TAB_VIEW_SHORTCUT_ALT_DIGITS | ADW_TAB_VIEW_SHORTCUT_ALT_ZERO |
                      ADW_TAB_VIEW_SHORTCUT_CONTROL_HOME | ADW_TAB_VIEW_SHORTCUT_CONTROL_END |
                      ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_HOME |
                      ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_END);
  lw_window_restore_size(self);
  g_signal_connect(self, "map", G_CALLBACK(lw_window_remember), NULL);
}

LwWindow *lw_window_new(GtkApplication *application, LwProject *project) {
  LwWindow *self = g_object_new(LW_TYPE_WINDOW, "application", application, NULL);
  self->project = project;
  return self;
}
