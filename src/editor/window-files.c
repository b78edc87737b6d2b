/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening, saving and closing, with the questions that go with them. */
#include <glib/gi18n.h>

#include "editor/artwork/artwork-actions.h"
#include "editor/document/draft.h"
#include "editor/export/export-actions.h"
#include "editor/library.h"
#include "editor/widgets/compat.h"
#include "editor/window-private.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"

static LwWindow *window_of(LwTab *tab) {
  return LW_WINDOW(gtk_widget_get_root(GTK_WIDGET(tab)));
}

static AdwTabPage *slot_of(LwTab *tab) {
  return adw_tab_view_get_page(window_of(tab)->tabs, GTK_WIDGET(tab));
}

/* Messages pile up until they are dismissed, so that one does not hide another. */
static void complain_in(LwBar *bar, const char *title, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *line = lw_error_describe(error, name);
  g_printerr("levelwright: %s\n", line);
  const char *earlier = lw_bar_get_detail(bar);
  g_autofree char *detail =
      earlier && !strstr(earlier, line) ? g_strconcat(line, "\n", earlier, NULL) : g_strdup(line);
  lw_bar_show(bar, "error", title, detail, TRUE);
}

void lw_window_complain(LwWindow *self, const char *title, const char *path, const GError *error) {
  complain_in(self->bar, title, path, error);
}

LwTab *lw_window_find_tab(LwWindow *self, const char *path) {
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_window_get_nth_tab(self, i)); i++)
    if (lw_tab_is_at(tab, path))
      break;
  return tab;
}

void lw_window_open_path(LwWindow *self, const char *path) {
  LwTab *open = lw_window_find_tab(self, path);
  if (open) {
    lw_window_show_tab(self, open);
    return;
  }
  if (lw_open_artwork(self, path) || lw_open_foreign(self, path))
    return;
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
  g_autoptr(LwSource) source = lw_load_example(name, &error);
  gboolean names_files =
      source && (source->format->lists || lw_kind_for_format(source->format)->link);
  g_autofree char *path = names_files ? lw_unpack_example(name, &error) : NULL;
  if (error) {
    lw_window_complain(self, _("Could not open the example"), name, error);
    return;
  }
  if (path) {
    lw_window_open_path(self, path);
    return;
  }
  g_autoptr(LwDocument) document = lw_document_new(g_steal_pointer(&source), name);
  lw_window_add_document(self, document);
}

static char *next_untitled_name(LwWindow *self, const LwFormat *format) {
  for (;;) {
    g_autofree char *name =
        g_strdup_printf(_("Untitled %u%s"), ++self->untitled_count, format->extension);
    LwTab *tab = NULL;
    for (int i = 0; (tab = lw_window_get_nth_tab(self, i)); i++)
      if (lw_tab_get_document(tab) &&
          g_str_equal(name, lw_document_get_name(lw_tab_get_document(tab))))
        break;
    if (!tab)
      return g_steal_pointer(&name);
  }
}

void lw_window_duplicate(LwWindow *self, LwDocument *document) {
  const LwSource *source = lw_document_get_source(document);
  g_autofree char *name = next_untitled_name(self, source->format);
  LwSource *text =
      source->fault ? NULL
                    : lw_catalogue_read(source->text->str, (gssize)source->text->len, name, NULL);
  g_autoptr(LwDocument) copy =
      lw_document_new(text ? text : lw_source_create(source->format), name);
  lw_document_replace_text(copy, _("Duplicate"), source->text->str);
  lw_document_set_encoding(copy, source->encoding);
  lw_document_leave_file(copy);

  LwProver *original = lw_page_get_prover(lw_window_get_page(self));
  lw_window_add_document(self, copy);
  lw_prover_copy_runs(lw_page_get_prover(lw_window_get_page(self)), original);
}

void lw_window_new_level(LwWindow *self, const LwFileKind *kind, gboolean as_pack) {
  const LwFormat *format = kind->format;
  g_autofree char *level = format->create();
  g_autofree char *pack =
      as_pack ? format->bundle((const char *[]){"level1", NULL}, (const char *[]){level, NULL})
              : NULL;
  g_autofree char *name = next_untitled_name(self, format);
  g_autoptr(LwDocument) document = lw_document_new(
      pack ? lw_catalogue_read(pack, -1, name, NULL) : lw_source_create(format), name);
  lw_window_add_document(self, document);
}

static void on_file_to_open(gpointer window, const char *path) {
  if (path)
    lw_window_open_path(window, path);
}

char *lw_window_find_nearby_path(LwWindow *self) {
  LwTab *tab = lw_window_get_tab(self);
  const char *own = tab ? lw_tab_get_path(tab) : NULL;
  g_auto(GStrv) recent = lw_list_recent_files();
  return g_strdup(own ? own : recent[0]);
}

void lw_window_choose_files(LwWindow *self) {
  g_autofree char *near = lw_window_find_nearby_path(self);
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
  else if (lw_window_get_tab(self))
    gtk_widget_grab_focus(GTK_WIDGET(lw_window_get_tab(self)));
}

/* @path is NULL for the document's own. */
static gboolean save_to(LwTab *tab, const char *path) {
  LwWindow *self = window_of(tab);
  LwDocument *document = lw_tab_get_document(tab);
  LwTab *holder = path ? lw_window_find_tab(self, path) : NULL;
  g_autoptr(GError) error = NULL;
  if (holder && holder != tab)
    lw_fail(&error, LW_ERROR_UNWRITABLE,
            _("That file is open in another tab; close it there first"));
  else if (path)
    lw_take_map_into_pack(tab, path, &error);
  if (error || !lw_document_save(document, path, &error)) {
    /* The page's own bar has the rest to say about a conflict. */
    if (g_error_matches(error, LW_ERROR, LW_ERROR_CONFLICT)) {
      lw_window_toast(self, _("Not saved: choose which version to keep first"));
      return FALSE;
    }
    LwBar *bar = lw_tab_get_bar(tab);
    complain_in(bar, _("Not saved; your changes are still here"),
                path ? path : lw_document_get_path(document), error);
    if (g_error_matches(error, LW_ERROR, LW_ERROR_ENCODING))
      lw_bar_add_button(bar, _("Save in _UTF-8"), "win.save-as-utf8");
    else
      lw_bar_add_button(bar, _("Save _As…"), "win.save-as");
    return FALSE;
  }
  lw_bar_hide(lw_tab_get_bar(tab));
  if (path && !self->closing)
    lw_window_remember(self);
  lw_add_recent_file(lw_document_get_path(document));
  lw_window_fill_recent_menu(self);
  return TRUE;
}

static void on_file_to_save(gpointer tab, const char *path) {
  if (path)
    save_to(tab, path);
}

void lw_window_save(LwWindow *self, LwTab *tab, gboolean ask_for_name) {
  finish_typing(self);
  if (ask_for_name || !lw_tab_get_path(tab))
    lw_window_choose_name(self, tab, on_file_to_save);
  else
    save_to(tab, NULL);
}

static void close_document(LwWindow *self, LwDocument *document) {
  lw_drafts_forget(document);
  lw_project_close(self->project, document);
}

static void finish_closing(LwTab *tab, gboolean confirmed) {
  LwWindow *self = window_of(tab);
  if (confirmed)
    close_document(self, lw_tab_get_document(tab));
  adw_tab_view_close_page_finish(self->tabs, slot_of(tab), confirmed);
  self->closing &= confirmed;
  if (self->closing)
    gtk_window_close(GTK_WINDOW(self));
}

static void on_file_to_save_and_close(gpointer tab, const char *path) {
  finish_closing(tab, path && save_to(tab, path));
}

static void on_close_answered(gpointer tab, const char *answer) {
  if (!g_str_equal(answer, "save"))
    finish_closing(tab, g_str_equal(answer, "discard"));
  else if (lw_tab_get_path(tab))
    finish_closing(tab, save_to(tab, NULL));
  else
    lw_window_choose_name(window_of(tab), tab, on_file_to_save_and_close);
}

gboolean lw_window_confirm_close_tab(LwWindow *self, AdwTabPage *slot) {
  LwTab *tab = LW_TAB(adw_tab_page_get_child(slot));
  LwDocument *document = lw_tab_get_document(tab);
  finish_typing(self);
  if (!document)
    return GDK_EVENT_PROPAGATE;
  if (!lw_document_is_modified(document) || self->discarding) {
    close_document(self, document);
    return GDK_EVENT_PROPAGATE;
  }
  adw_tab_view_set_selected_page(self->tabs, slot);
  g_autofree char *body =
      g_strdup_printf(_("“%s” has unsaved changes. If you do not save them, they are lost."),
                      lw_document_get_name(document));
  const LwAnswer answers[] = {
      {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
      {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
      {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  lw_ask(GTK_WIDGET(self), _("Save Changes?"), body, NULL, answers, on_close_answered, tab);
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
  LwTab *tab = NULL;
  for (int i = 0; (tab = lw_window_get_nth_tab(self, i)); i++) {
    if (lw_tab_is_modified(tab)) {
      self->closing = TRUE;
      adw_tab_view_close_page(self->tabs, slot_of(tab));
      return TRUE;
    }
  }
  return FALSE;
}
