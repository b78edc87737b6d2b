/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/find-pane.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/find/match-row.h"
#include "editor/find/preview-dialog.h"
#include "editor/find/query-form.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define PANE_WIDTH 300

enum { CELLS, TEXT };

struct _LwFindPane {
  GtkBox parent_instance;
  AdwTabView *tabs;
  LwProjectSearch *search;
  LwPainters *painters;
  LwReplacePreview *preview;  /* while one is being made */
  GPtrArray *scope_paths;     /* for the first positions of `scope` */
  LwDocument *scope_document; /* for the position after those, or NULL */

  GtkWidget *modes;
  GtkDropDown *scope;
  LwQueryForm *form;
  GtkLabel *summary;
  GtkLabel *faults;
  GtkWidget *replace_all;
  LwItemList *list;
};

G_DEFINE_FINAL_TYPE(LwFindPane, lw_find_pane, GTK_TYPE_BOX)

static char *sum_up(LwFindPane *self) {
  const LwResults *results = self->search->results;
  const LwQuery *query = lw_query_form_read(self->form);
  if (!*query->sought)
    return g_strdup(query->is_text ? _("Files and notes are searched")
                                   : _("In a pattern, a space stands for any cell"));
  if (!results || lw_project_search_is_busy(self->search))
    return g_strdup(_("Searching…"));
  if (results->misfit)
    return g_strdup(results->misfit);
  if (results->is_cut_short)
    return g_strdup_printf(_("More than %u matches; narrow the search"), results->hits->len);
  if (results->hits->len == 0)
    return g_strdup(_("No matches"));

  g_autofree char *files =
      g_strdup_printf(ngettext("%u file", "%u files", results->n_files), results->n_files);
  return g_strdup_printf(ngettext("%u match in %s", "%u matches in %s", results->hits->len),
                         results->hits->len, files);
}

static void show_faults(LwFindPane *self, const LwResults *results) {
  guint count = results ? results->faults->len : 0;
  gtk_widget_set_visible(GTK_WIDGET(self->faults), count > 0);
  if (count == 0)
    return;

  g_autofree char *text =
      g_strdup_printf(ngettext("%u file was not searched. %s",
                               "%u files were not searched. The first is %s", count),
                      count, (const char *)results->faults->pdata[0]);
  gtk_label_set_text(self->faults, text);
}

static gboolean has_replacement(LwFindPane *self) {
  const LwQuery *query = lw_query_form_read(self->form);
  return query->is_text || *query->replacement;
}

static gboolean is_settled(LwFindPane *self) {
  return self->search->results && !lw_project_search_is_busy(self->search);
}

static void update(LwFindPane *self) {
  const LwResults *results = self->search->results;
  g_autofree char *summary = sum_up(self);
  gtk_label_set_text(self->summary, summary);
  show_faults(self, results);

  g_autoptr(GPtrArray) hits = results ? g_ptr_array_ref(results->hits) : g_ptr_array_new();
  if (hits != lw_item_list_get_items(self->list))
    lw_item_list_set_items(self->list, hits);
  gtk_widget_set_sensitive(self->replace_all, is_settled(self) && hits->len > 0 &&
                                                  !results->is_cut_short && has_replacement(self));
}

static void on_query_changed(LwFindPane *self) {
  g_clear_object(&self->preview);
  lw_project_search_set_query(self->search, lw_query_form_read(self->form));
}

static void on_scope_chosen(LwFindPane *self) {
  guint position = gtk_drop_down_get_selected(self->scope);
  if (position < self->scope_paths->len)
    lw_project_search_set_scope(self->search, self->scope_paths->pdata[position], NULL);
  else
    lw_project_search_set_scope(self->search, NULL, self->scope_document);
}

static void show_mode(LwFindPane *self, int mode) {
  lw_toggles_show(self->modes, mode);
  lw_query_form_show_text(self->form, mode == TEXT);
  gtk_widget_grab_focus(GTK_WIDGET(self->form));
}

static void on_mode_clicked(LwFindPane *self, GtkWidget *button) {
  show_mode(self, lw_widget_get_index(button));
}

static void on_preview_ready(LwFindPane *self) {
  g_autoptr(LwReplacePreview) preview = g_steal_pointer(&self->preview);
  if (preview->error)
    lw_application_inform(LW_APPLICATION_DEFAULT, _("Nothing was replaced"),
                          preview->error->message);
  else if (preview->levels->len == 0)
    lw_application_toast(LW_APPLICATION_DEFAULT, _("That would change nothing"));
  else
    lw_show_replace_preview(preview, self->tabs);
}

static void preview(LwFindPane *self, const LwHit *only) {
  if (!has_replacement(self))
    lw_application_toast(LW_APPLICATION_DEFAULT, _("Choose the replacement first"));
  if (!has_replacement(self) || !is_settled(self))
    return;

  g_clear_object(&self->preview);
  self->preview =
      lw_replace_preview_new(self->search, only, lw_query_form_read(self->form)->replacement);
  g_signal_connect_object(self->preview, "ready", G_CALLBACK(on_preview_ready), self,
                          G_CONNECT_SWAPPED);
}

static void replace_all(LwFindPane *self) {
  preview(self, NULL);
}

static void replace_one(LwFindPane *self, GtkWidget *button) {
  preview(self, lw_item_of(button));
}

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  LwFindPane *self = owner;
  const LwHit *hit = item;
  lw_match_row_fill(row, self->painters, hit);
  if (hit->match->is_in_note)
    return;

  GtkWidget *button =
      lw_icon_button_new(GTK_TYPE_BUTTON, "edit-find-replace-symbolic", _("Replace This One"));
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(replace_one), self);
  gtk_box_append(row, button);
}

static void go_to(LwFindPane *self, const LwHit *hit) {
  lw_go_to_hit(hit, self->search->document, self->tabs);
}

static void close_pane(LwFindPane *self) {
  LwTab *tab = lw_tabs_get_front(self->tabs);
  if (tab)
    gtk_widget_grab_focus(GTK_WIDGET(tab));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  g_clear_object(&self->preview);
  g_clear_object(&self->scope_document);
  lw_project_search_set_scope(self->search, NULL, NULL);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  close_pane(LW_FIND_PANE(widget));
  return TRUE;
}

/* The pane has nothing to search once its one document, or every tab, has gone. */
static void on_tab_gone(LwFindPane *self, AdwTabPage *slot) {
  LwDocument *document = lw_tab_get_document(LW_TAB(adw_tab_page_get_child(slot)));
  gboolean was_searched = document && document == self->search->document;
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
      !adw_tab_view_get_is_transferring_page(self->tabs) &&
      (was_searched || adw_tab_view_get_n_pages(self->tabs) == 0))
    close_pane(self);
}

static void add_scope(LwFindPane *self, GtkStringList *names, const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  gtk_string_list_take(names, g_strdup_printf(_("In %s"), name));
  g_ptr_array_add(self->scope_paths, g_strdup(path));
}

/* The widest comes first. */
static void offer_scopes(LwFindPane *self, LwTab *tab, const char *folder) {
  LwDocument *document = lw_tab_get_document(tab);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  g_ptr_array_set_size(self->scope_paths, 0);
  g_clear_object(&self->scope_document);

  if (folder || !document)
    add_scope(self, names, folder ? folder : lw_tab_get_path(tab));
  if (document && lw_document_get_adventure(document))
    add_scope(self, names, lw_document_get_adventure(document));
  if (document && lw_document_get_source(document)->format->lists && lw_tab_get_path(tab)) {
    add_scope(self, names, lw_tab_get_path(tab));
  } else if (document) {
    self->scope_document = g_object_ref(document);
    gtk_string_list_take(names, g_strdup_printf(_("In %s"), lw_document_get_name(document)));
  }

  gtk_drop_down_set_model(self->scope, G_LIST_MODEL(names));
  on_scope_chosen(self);
}

void lw_find_pane_summon(LwFindPane *self, const char *folder) {
  LwTab *tab = lw_tabs_get_front(self->tabs);
  lw_tab_finish_edit(tab);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  offer_scopes(self, tab, folder);

  const LwFileKind *kind = lw_tab_get_kind(tab);
  if (lw_tab_shows_source(tab) || (kind && !kind->editing))
    show_mode(self, TEXT);
  else if (lw_query_form_take_selection(self->form))
    show_mode(self, CELLS);
  gtk_widget_grab_focus(GTK_WIDGET(self->form));
}

static void dispose(GObject *object) {
  LwFindPane *self = LW_FIND_PANE(object);
  g_clear_object(&self->preview);
  g_clear_object(&self->scope_document);
  g_signal_handlers_disconnect_by_data(self->scope, self);
  G_OBJECT_CLASS(lw_find_pane_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  LwFindPane *self = LW_FIND_PANE(object);
  g_object_unref(self->scope);
  g_object_unref(self->search);
  g_object_unref(self->painters);
  g_ptr_array_unref(self->scope_paths);
  G_OBJECT_CLASS(lw_find_pane_parent_class)->finalize(object);
}

static void lw_find_pane_class_init(LwFindPaneClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void lw_find_pane_init(LwFindPane *self) {
  self->scope_paths = g_ptr_array_new_with_free_func(g_free);
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "width-request", PANE_WIDTH,
               "hexpand", FALSE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "find-pane");
}

static GtkWidget *new_top_row(LwFindPane *self) {
  self->modes = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(self->modes, "linked");
  const char *const names[] = {[CELLS] = _("Cells"), [TEXT] = _("Text")};
  for (int mode = CELLS; mode <= TEXT; mode++) {
    GtkWidget *button = lw_toggles_add_choice(self->modes, mode, G_CALLBACK(on_mode_clicked), self);
    gtk_button_set_label(GTK_BUTTON(button), names[mode]);
  }
  lw_toggles_show(self->modes, CELLS);

  GtkWidget *close =
      lw_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Close the Search"));
  g_signal_connect_swapped(close, "clicked", G_CALLBACK(close_pane), self);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(row), self->modes);
  gtk_box_append(GTK_BOX(row), close);
  return row;
}

static void set_up_scope_row(GtkListItemFactory *factory, GtkListItem *item) {
  GtkWidget *label = lw_label_new(NULL, NULL);
  GtkExpression *name = gtk_property_expression_new(
      GTK_TYPE_STRING_OBJECT, gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"),
      "string");
  gtk_expression_bind(name, label, "label", item);
  gtk_list_item_set_child(item, label);
}

/* Its own rows shorten a long name, which would otherwise widen the pane. */
static GtkWidget *new_scope_chooser(LwFindPane *self) {
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_scope_row), NULL);
  self->scope = g_object_ref_sink(g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, NULL));
  lw_widget_set_name(GTK_WIDGET(self->scope), _("Where to Search"));
  lw_drop_down_share_name(GTK_WIDGET(self->scope));
  g_signal_connect_swapped(self->scope, "notify::selected", G_CALLBACK(on_scope_chosen), self);
  return GTK_WIDGET(self->scope);
}

static GtkLabel *new_notice(const char *style) {
  GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(label), style);
  return label;
}

static GtkWidget *new_controls(LwFindPane *self) {
  self->form = lw_query_form_new(self->tabs, self->search, self->painters);
  g_signal_connect_swapped(self->form, "changed", G_CALLBACK(on_query_changed), self);
  g_signal_connect_swapped(self->form, "replacement-changed", G_CALLBACK(update), self);
  self->summary = new_notice("dim-label");
  self->faults = new_notice("warning");
  self->replace_all = g_object_new(GTK_TYPE_BUTTON, "label", _("Replace _All…"), "use-underline",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(self->replace_all, "clicked", G_CALLBACK(replace_all), self);

  GtkWidget *outcome = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(outcome), GTK_WIDGET(self->summary));
  gtk_box_append(GTK_BOX(outcome), self->replace_all);

  GtkBox *controls = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  9, "margin-start", 9, "margin-end", 9, "margin-top", 6, NULL);
  gtk_box_append(controls, new_top_row(self));
  gtk_box_append(controls, new_scope_chooser(self));
  gtk_box_append(controls, GTK_WIDGET(self->form));
  gtk_box_append(controls, outcome);
  gtk_box_append(controls, GTK_WIDGET(self->faults));
  return GTK_WIDGET(controls);
}

LwFindPane *lw_find_pane_new(LwProject *project, AdwTabView *tabs) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "sidebar", .build = build_row};
  LwFindPane *self = g_object_new(LW_TYPE_FIND_PANE, NULL);
  self->tabs = tabs;
  self->search = lw_project_search_new(project);
  self->painters = lw_painters_new(project);
  gtk_box_append(GTK_BOX(self), new_controls(self));

  self->list = lw_item_list_new(&kind, self, _("Matches"));
  gtk_widget_set_vexpand(GTK_WIDGET(self->list), TRUE);
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(go_to), self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));

  g_signal_connect_object(self->search, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->painters, "changed", G_CALLBACK(lw_item_list_refresh), self->list,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(tabs, "page-detached", G_CALLBACK(on_tab_gone), self, G_CONNECT_SWAPPED);
  return self;
}
