/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/text-row.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/artwork/set-chooser.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"

#define PLACEHOLDER_OPACITY 0.55

struct _LwTextRow {
  GtkListBoxRow parent_instance;
  LwWorkspace *workspace;
  const LwProperty *property;
  guint index;
  char *path;
  gboolean busy; /* the text and the document are being brought into line */
  GtkLabel *title;
  GtkLabel *counter;
  GtkWidget *buttons;
  GtkWidget *up;
  GtkWidget *down;
  GtkLabel *sizer; /* unseen: a text view does not know its own height until it has been drawn */
  GtkWidget *view;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE(LwTextRow, lw_text_row, GTK_TYPE_LIST_BOX_ROW)

static gboolean in_list(LwTextRow *self) {
  return self->property->type == LW_PROPERTY_TEXT_LIST;
}

static const LwValue *whole_value(LwTextRow *self) {
  return lw_value_get(self->workspace->properties, self->property->key);
}

static const char *stored_text(LwTextRow *self) {
  return lw_value_string(
      in_list(self) ? lw_value_at(whole_value(self), self->index) : whole_value(self), "");
}

static char *typed_text(LwTextRow *self) {
  char *text = NULL;
  g_object_get(self->buffer, "text", &text, NULL);
  return g_strstrip(text);
}

/* The sizer is seen only when it says what an empty text means. */
static void update_sizer(LwTextRow *self) {
  g_autofree char *text = NULL;
  g_object_get(self->buffer, "text", &text, NULL);
  gboolean explains = !*text && g_str_equal(self->property->key, LW_ARTWORK_OPTION);
  gtk_label_set_text(self->sizer, explains ? _("The Game’s Own") : text);
  gtk_widget_set_opacity(GTK_WIDGET(self->sizer), explains ? PLACEHOLDER_OPACITY : 0);
}

static void update_heading(LwTextRow *self) {
  update_sizer(self);
  int length = gtk_text_buffer_get_char_count(self->buffer);
  int limit = self->property->length_limit;
  g_autofree char *counted = g_strdup_printf("%d/%d", length, limit);
  gtk_label_set_text(self->counter, limit && length ? counted : "");
  lw_widget_set_style(GTK_WIDGET(self->counter), "error", length > limit);
  lw_widget_set_style(GTK_WIDGET(self->counter), "dim-label", length <= limit);
  if (!in_list(self))
    return;

  guint count = lw_value_count(whole_value(self));
  g_autofree char *number = g_strdup_printf("%u", self->index + 1);
  gtk_label_set_text(self->title, self->index < count ? number : _("Type here to add one"));
  gtk_widget_set_visible(self->buttons, self->index < count);
  gtk_widget_set_sensitive(self->up, self->index > 0);
  gtk_widget_set_sensitive(self->down, self->index + 1 < count);
}

static void show_stored_text(LwTextRow *self) {
  g_autofree char *typed = typed_text(self);
  if (!self->busy && !g_str_equal(typed, stored_text(self))) {
    self->busy = TRUE;
    gtk_text_buffer_set_text(self->buffer, stored_text(self), -1);
    self->busy = FALSE;
  }
  update_heading(self);
}

static void store(LwTextRow *self, const char *text) {
  self->busy = TRUE;
  gboolean stored =
      lw_workspace_set_property(self->workspace, _(self->property->title), self->path, text, self);
  self->busy = FALSE;
  lw_widget_set_style(self->view, "error", !stored);
}

static void on_typed(LwTextRow *self) {
  g_autofree char *text = typed_text(self);
  /* An entry that is emptied in order to be rewritten must not hand its row to the next one. */
  if (!self->busy && (*text || !in_list(self)))
    store(self, text);
  update_heading(self);
}

static void on_focus_left(LwTextRow *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  if (in_list(self) && gtk_text_buffer_get_char_count(self->buffer) == 0 && *stored_text(self))
    store(self, NULL);
  lw_document_end_gesture(self->workspace->document);

  lw_widget_set_style(self->view, "error", FALSE);
  show_stored_text(self);
}

/* A line break that is pasted becomes a space. */
static void on_insert_text(LwTextRow *self, GtkTextIter *place, const char *text, int length) {
  g_autofree char *flat = g_strndup(text, length);
  if (!strpbrk(flat, "\r\n"))
    return;
  g_signal_stop_emission_by_name(self->buffer, "insert-text");
  g_autoptr(GString) joined = g_string_new(flat);
  g_string_replace(joined, "\r\n", " ", 0);
  gtk_text_buffer_insert(self->buffer, place, g_strdelimit(joined->str, "\r\n", ' '), -1);
}

static gboolean on_key_pressed(LwTextRow *self, guint key) {
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_Escape)
    return FALSE;
  return gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
}

static void on_move_clicked(LwTextRow *self, GtkWidget *button) {
  guint other = button == self->up ? self->index - 1 : self->index + 1;
  g_autofree char *other_path = g_strdup_printf("%s[%u]", self->property->key, other);
  g_autofree char *name = g_strdup_printf(_("Reorder “%s”"), _(self->property->title));
  g_autoptr(LwCommand) command = lw_command_new(name);
  const char *other_text = lw_value_at(whole_value(self), other)->string;
  /* Setting an empty text removes its entry, so that comes last. */
  lw_command_set(command, *other_text ? self->path : other_path,
                 *other_text ? other_text : stored_text(self));
  lw_command_set(command, *other_text ? other_path : self->path,
                 *other_text ? stored_text(self) : other_text);
  lw_workspace_run(self->workspace, command, NULL);
}

static void on_remove_clicked(LwTextRow *self) {
  lw_workspace_set_property(self->workspace, _(self->property->title), self->path, NULL, NULL);
}

static void on_workspace_changed(LwTextRow *self, LwChange changes) {
  if (changes & LW_CHANGE_PROPERTIES)
    show_stored_text(self);
}

static gboolean lw_text_row_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(LW_TEXT_ROW(widget)->view);
}

static void lw_text_row_finalize(GObject *object) {
  g_free(LW_TEXT_ROW(object)->path);
  G_OBJECT_CLASS(lw_text_row_parent_class)->finalize(object);
}

static void lw_text_row_class_init(LwTextRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_text_row_finalize;
  widget_class->grab_focus = lw_text_row_grab_focus;
  widget_class->focus = lw_focus_within;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/text-row.ui");
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, title);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, counter);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, buttons);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, up);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, down);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, sizer);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, view);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, buffer);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_insert_text);
  gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_move_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_remove_clicked);
  gtk_widget_class_bind_template_callback(widget_class, lw_text_row_grab_focus);
}

static void lw_text_row_init(LwTextRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lw_text_row_new(LwWorkspace *workspace, const LwProperty *property, guint index) {
  LwTextRow *self = g_object_new(LW_TYPE_TEXT_ROW, "tooltip-text", _(property->help), NULL);
  self->workspace = workspace;
  self->property = property;
  self->index = index;
  self->path =
      in_list(self) ? g_strdup_printf("%s[%u]", property->key, index) : g_strdup(property->key);
  g_autofree char *name = in_list(self) ? g_strdup_printf("%s %u", _(property->title), index + 1)
                                        : g_strdup(_(property->title));
  gtk_label_set_text(self->title, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
  if (g_str_equal(property->key, LW_ARTWORK_OPTION))
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(self->buttons)), lw_set_chooser_new(workspace));
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
