/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening, saving and closing, with the questions that go with them. */
#include <glib/gi18n.h>

#include "editor/document/draft.h"
#include "editor/library.h"
#include "editor/widgets/compat.h"
#include "editor/window-private.h"
#include "formats/error.h"

static LwWindow *window_of(LwPage *page) {
  return LW_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));
}

static AdwTabPage *tab_of(LwPage *page) {
  return adw_tab_view_get_page(window_of(page)->tabs, GTK_WIDGET(page));
}

/* Messages pile up until they are dismissed, so that one does not hide another. */
void lw_window_complain(LwWindow *self, const char *title, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *line = lw_error_describe(error, name);
  g_printerr("levelwright: %s\n", line);
  const char *earlier = lw_bar_get_detail(self->bar);
  g_autofree char *detail =
      earlier && !strstr(earlier, line) ? g_strconcat(line, "\n", earlier, NULL) : g_strdup(line);
  lw_bar_show(self->bar, "error", title, detail, TRUE);
}

LwPage *lw_window_find_page(LwWindow *self, const char *path) {
  LwPage *page = NULL;
  for (int i = 0; (page = lw_window_get_nth_page(self, i)); i++)
    if (lw_document_is_at(lw_page_get_document(page), path))
      break;
  return page;
}

void lw_window_open_path(LwWindow *self, const char *path) {
  LwPage *open = lw_window_find_page(self, path);
  if (open) {
    adw_tab_view_set_selected_page(self->tabs, tab_of(open));
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(LwDocument) document = lw_document_open(path, &error);
  if (!document) {
    lw_window_complain(self, _("Could not open the file"), path, error);
    return;
  }
  lw_window_add_document(self, document);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    lw_window_remember(self);
  lw_add_recent_file(lw_document_get_path(document));
  lw_window_fill_recent_menu(self);
}

void lw_window_open_example(LwWindow *self, const char *name) {
  g_autoptr(GError) error = NULL;
  LwSource *source = lw_load_example(name, &error);
  if (!source) {
    lw_window_complain(self, _("Could not open the example"), name, error);
    return;
  }
  g_autoptr(LwDocument) document = lw_document_new(source, name);
  lw_window_add_document(self, document);
}

static char *next_untitled_name(LwWindow *self, const LwFormat *format) {
  for (;;) {
    g_autofree char *name =
        g_strdup_printf(_("Untitled %u%s"), ++self->untitled_count, format->extension);
    LwPage *page = NULL;
    for (int i = 0; (page = lw_window_get_nth_page(self, i)); i++)
      if (g_str_equal(name, lw_document_get_name(lw_page_get_document(page))))
        break;
    if (!page)
      return g_steal_pointer(&name);
  }
}

void lw_window_duplicate(LwWindow *self, LwDocument *document) {
  const LwSource *source = lw_document_get_source(document);
  g_autofree char *name = next_untitled_name(self, source->format);
  LwSource *text = source->fault
                       ? NULL
                       : lw_source_new(source->text->str, (gssize)source->text->len, name, NULL);
  g_autoptr(LwDocument) copy =
      lw_document_new(text ? text : lw_source_create(source->format), name);
  lw_document_replace_text(copy, _("Duplicate"), source->text->str);
  lw_document_set_encoding(copy, source->encoding);
  lw_document_leave_file(copy);
  lw_window_add_document(self, copy);
}

void lw_window_new_level(LwWindow *self, const LwGame *game, gboolean as_pack) {
  const LwFormat *format = game->format;
  g_autofree char *level = format->create();
  g_autofree char *pack =
      as_pack ? format->bundle((const char *[]){"level1", NULL}, (const char *[]){level, NULL})
              : NULL;
  g_autofree char *name = next_untitled_name(self, format);
  g_autoptr(LwDocument) document =
      lw_document_new(pack ? lw_source_new(pack, -1, name, NULL) : lw_source_create(format), name);
  lw_window_add_document(self, document);
}

static void on_file_to_open(gpointer window, const char *path) {
  if (path)
    lw_window_open_path(window, path);
}

/* File choosers start beside the file in hand, or else the last one used. */
static char *path_nearby(LwPage *page) {
  const char *own = page ? lw_document_get_path(lw_page_get_document(page)) : NULL;
  g_auto(GStrv) recent = lw_list_recent_files();
  return g_strdup(own ? own : recent[0]);
}

void lw_window_choose_files(LwWindow *self) {
  g_autofree char *near = path_nearby(lw_window_get_page(self));
  lw_choose_files_to_open(GTK_WIDGET(self), near, on_file_to_open, self);
}

/* A text field has its last word when it loses the focus. */
static void finish_typing(LwWindow *self) {
  GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
  if (!focus || !(GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus)))
    return;
  g_autoptr(GtkWidget) kept = g_object_ref(focus);
  gtk_root_set_focus(GTK_ROOT(self), NULL);
  if (gtk_widget_get_mapped(kept))
    gtk_widget_grab_focus(kept);
  else if (lw_window_get_page(self))
    gtk_widget_grab_focus(GTK_WIDGET(lw_window_get_page(self)));
}

/* @path is NULL for the document's own. */
static gboolean save_to(LwPage *page, const char *path) {
  LwWindow *self = window_of(page);
  LwDocument *document = lw_page_get_document(page);
  LwPage *holder = path ? lw_window_find_page(self, path) : NULL;
  g_autoptr(GError) error = NULL;
  if (holder && holder != page)
    lw_fail(&error, LW_ERROR_UNWRITABLE,
            _("That file is open in another tab; close it there first"));
  if (error || !lw_document_save(document, path, &error)) {
    /* The page's own bar has the rest to say about a conflict. */
    if (g_error_matches(error, LW_ERROR, LW_ERROR_CONFLICT)) {
      lw_window_toast(self, _("Not saved: choose which version to keep first"));
      return FALSE;
    }
    lw_window_complain(self, _("Not saved; your changes are still here"),
                       path ? path : lw_document_get_path(document), error);
    if (g_error_matches(error, LW_ERROR, LW_ERROR_ENCODING))
      lw_bar_add_button(self->bar, _("Save in _UTF-8"), "win.save-as-utf8");
    else
      lw_bar_add_button(self->bar, _("Save _As…"), "win.save-as");
    return FALSE;
  }
  lw_bar_hide(self->bar);
  if (path && !self->closing)
    lw_window_remember(self);
  lw_add_recent_file(lw_document_get_path(document));
  lw_window_fill_recent_menu(self);
  return TRUE;
}

static void choose_name(LwPage *page, LwAnswered answered) {
  g_autofree char *near = path_nearby(page);
  lw_choose_file_to_save(GTK_WIDGET(page), _("Save Level"), near,
                         lw_document_get_name(lw_page_get_document(page)), answered, page);
}

static void on_file_to_save(gpointer page, const char *path) {
  if (path)
    save_to(page, path);
}

void lw_window_save(LwWindow *self, LwPage *page, gboolean ask_for_name) {
  finish_typing(self);
  if (ask_for_name || !lw_document_get_path(lw_page_get_document(page)))
    choose_name(page, on_file_to_save);
  else
    save_to(page, NULL);
}

static void finish_closing(LwPage *page, gboolean confirmed) {
  LwWindow *self = window_of(page);
  if (confirmed)
    lw_drafts_forget(lw_page_get_document(page));
  adw_tab_view_close_page_finish(self->tabs, tab_of(page), confirmed);
  self->closing &= confirmed;
  if (self->closing)
    gtk_window_close(GTK_WINDOW(self));
}

static void on_file_to_save_and_close(gpointer page, const char *path) {
  finish_closing(page, path && save_to(page, path));
}

static void on_close_answered(gpointer page, const char *answer) {
  if (!g_str_equal(answer, "save"))
    finish_closing(page, g_str_equal(answer, "discard"));
  else if (lw_document_get_path(lw_page_get_document(page)))
    finish_closing(page, save_to(page, NULL));
  else
    choose_name(page, on_file_to_save_and_close);
}

gboolean lw_window_confirm_close_tab(LwWindow *self, AdwTabPage *tab) {
  LwPage *page = LW_PAGE(adw_tab_page_get_child(tab));
  LwDocument *document = lw_page_get_document(page);
  finish_typing(self);
  if (!lw_document_is_modified(document) || self->discarding) {
    lw_drafts_forget(document);
    return GDK_EVENT_PROPAGATE;
  }
  adw_tab_view_set_selected_page(self->tabs, tab);
  g_autofree char *body =
      g_strdup_printf(_("“%s” has unsaved changes. If you do not save them, they are lost."),
                      lw_document_get_name(document));
  const LwAnswer answers[] = {
      {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
      {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
      {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  lw_ask(GTK_WIDGET(self), _("Save Changes?"), body, NULL, answers, on_close_answered, page);
  return GDK_EVENT_STOP;
}

gboolean lw_window_confirm_close(LwWindow *self) {
  g_autoptr(LwDocument) adrift = g_steal_pointer(&self->adrift);
  if (adrift)
    lw_window_add_document(self, adrift);
  finish_typing(self);
  /* The tabs to come back are those before any is closed on the way out. */
  if (!self->closing)
    lw_window_remember(self);
  LwPage *page = NULL;
  for (int i = 0; (page = lw_window_get_nth_page(self, i)); i++) {
    if (lw_document_is_modified(lw_page_get_document(page))) {
      self->closing = TRUE;
      adw_tab_view_close_page(self->tabs, tab_of(page));
      return TRUE;
    }
  }
  return FALSE;
}
