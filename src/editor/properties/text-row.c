/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/properties/text-row.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define PLACEHOLDER_OPACITY 0.55

struct _LwTextRow {
  AdwBin parent_instance;
  LwField *field;
  LwField *list; /* NULL unless the text is an entry of one */
  guint index;
  const char *placeholder;
  GtkLabel *title;
  GtkLabel *counter;
  GtkWidget *buttons;
  GtkWidget *up;
  GtkWidget *down;
  GtkLabel *sizer; /* unseen: a text view does not know its own height until it has been drawn */
  GtkWidget *view;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE(LwTextRow, lw_text_row, ADW_TYPE_BIN)

static LwTextRow *row_of(LwField *field) {
  return LW_TEXT_ROW(gtk_widget_get_ancestor(field->control, LW_TYPE_TEXT_ROW));
}

static const char *stored_text(LwTextRow *self) {
  return lw_value_string(lw_field_value(self->field), "");
}

static char *entry_path(LwField *list, guint index) {
  return g_strdup_printf("%s[%u]", list->path, index);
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
  gboolean explains = !*text && self->placeholder;
  gtk_label_set_text(self->sizer, explains ? self->placeholder : text);
  gtk_widget_set_opacity(GTK_WIDGET(self->sizer), explains ? PLACEHOLDER_OPACITY : 0);
}

static void update_heading(LwTextRow *self) {
  update_sizer(self);

  int length = gtk_text_buffer_get_char_count(self->buffer);
  int limit = self->field->property.length_limit;
  g_autofree char *counted = g_strdup_printf("%d/%d", length, limit);
  gtk_label_set_text(self->counter, limit && length ? counted : "");
  lw_widget_set_style(GTK_WIDGET(self->counter), "error", length > limit);
  lw_widget_set_style(GTK_WIDGET(self->counter), "dim-label", length <= limit);
  if (!self->list)
    return;

  guint count = lw_value_count(lw_field_value(self->list));
  g_autofree char *number = g_strdup_printf("%u", self->index + 1);
  gtk_label_set_text(self->title, self->index < count ? number : _("Type here to add one"));
  gtk_widget_set_visible(self->buttons, self->index < count);
  gtk_widget_set_sensitive(self->up, self->index > 0);
  gtk_widget_set_sensitive(self->down, self->index + 1 < count);
}

static void show_text(LwField *field, const LwValue *value) {
  LwTextRow *self = row_of(field);
  g_autofree char *typed = typed_text(self);
  if (!g_str_equal(typed, stored_text(self)))
    gtk_text_buffer_set_text(self->buffer, stored_text(self), -1);
  update_heading(self);
}

static void on_typed(LwTextRow *self) {
  g_autofree char *text = typed_text(self);
  /* An entry that is emptied in order to be rewritten must not hand its row to the next one. */
  if (*text || !self->list)
    lw_field_store(self->field, text);
  update_heading(self);
}

static gboolean refresh_list(gpointer list) {
  if (gtk_widget_get_mapped(list))
    lw_field_refresh(lw_field_of(list));
  return G_SOURCE_REMOVE;
}

/* An emptied entry goes at once, since the level may be about to be saved. The list follows later,
 * because GTK hangs if a widget is destroyed while the focus moves to it or from it. */
static void on_focus_left(LwTextRow *self) {
  gboolean is_emptied = gtk_text_buffer_get_char_count(self->buffer) == 0;
  if (!self->list || !gtk_widget_get_mapped(self->view) || !is_emptied || !*stored_text(self))
    return;

  self->list->busy = TRUE;
  lw_field_pick(self->field, NULL);
  self->list->busy = FALSE;
  g_idle_add_full(G_PRIORITY_HIGH, refresh_list, g_object_ref(self->list->control), g_object_unref);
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
  g_autofree char *other_path = entry_path(self->list, other);
  const char *other_text = lw_value_at(lw_field_value(self->list), other)->string;

  g_autofree char *name = g_strdup_printf(_("Reorder “%s”"), _(self->field->property.title));
  g_autoptr(LwCommand) command = lw_command_new(name);
  /* Setting an empty text removes its entry, so that comes last. */
  if (*other_text)
    lw_command_set(command, self->field->path, other_text);
  lw_command_set(command, other_path, stored_text(self));
  if (!*other_text)
    lw_command_set(command, self->field->path, other_text);
  lw_field_run(self->field, command);
}

static void on_remove_clicked(LwTextRow *self) {
  lw_field_pick(self->field, NULL);
}

static gboolean lw_text_row_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(LW_TEXT_ROW(widget)->view);
}

static void lw_text_row_class_init(LwTextRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->grab_focus = lw_text_row_grab_focus;
  widget_class->focus = lw_focus_within;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/text-row.ui");
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, title);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, counter);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, buttons);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, sizer);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, view);
  gtk_widget_class_bind_template_child(widget_class, LwTextRow, buffer);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_insert_text);
  gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, lw_text_row_grab_focus);
}

static void lw_text_row_init(LwTextRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

LwTextRow *lw_text_row_new(gpointer owner, const LwProperty *property, const char *path) {
  LwTextRow *self = g_object_new(LW_TYPE_TEXT_ROW, NULL);
  lw_widget_set_tooltip(GTK_WIDGET(self), _(property->help));
  self->field =
      lw_field_bind((LwField){owner, *property, .control = self->view, .show = show_text}, path);
  gtk_widget_set_valign(self->view, GTK_ALIGN_FILL);
  gtk_label_set_text(self->title, _(property->title));
  return self;
}

void lw_text_row_set_placeholder(LwTextRow *self, const char *placeholder) {
  self->placeholder = placeholder;
}

void lw_text_row_add_button(LwTextRow *self, GtkWidget *button) {
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(self->buttons)), button);
}

static GtkWidget *add_entry_button(LwTextRow *self, const char *icon, const char *name,
                                   GCallback on_clicked) {
  GtkWidget *button = lw_icon_button_new(GTK_TYPE_BUTTON, icon, name);
  g_signal_connect_swapped(button, "clicked", on_clicked, self);
  gtk_box_append(GTK_BOX(self->buttons), button);
  return button;
}

/* The items are the entries' numbers, from 1. */
static void build_entry(gpointer property, GtkBox *row, gpointer number) {
  LwField *list = lw_field_of(GTK_WIDGET(lw_item_row_get_list(row)));
  guint index = GPOINTER_TO_UINT(number) - 1;
  g_autofree char *path = entry_path(list, index);
  LwTextRow *self = lw_text_row_new(list->owner, property, path);
  self->list = list;
  self->index = index;
  self->up = add_entry_button(self, "go-up-symbolic", _("Move Up"), G_CALLBACK(on_move_clicked));
  self->down =
      add_entry_button(self, "go-down-symbolic", _("Move Down"), G_CALLBACK(on_move_clicked));
  add_entry_button(self, "user-trash-symbolic", _("Remove"), G_CALLBACK(on_remove_clicked));

  g_autofree char *name = g_strdup_printf("%s %u", _(self->field->property.title), index + 1);
  lw_set_spoken_name(self->view, name);
  gtk_box_append(row, GTK_WIDGET(self));
}

static void show_entries(LwField *field, const LwValue *value) {
  lw_item_list_set_numbers(LW_ITEM_LIST(field->control), lw_value_count(value) + 1);
}

GtkWidget *lw_text_list_new(gpointer owner, const LwProperty *property, const char *path) {
  static const LwListKind kind = {LW_ROWS_FORM, "card inspector unpadded", .build = build_entry,
                                  .equal = g_direct_equal, .is_embedded = TRUE};
  GtkWidget *list = GTK_WIDGET(lw_item_list_new(&kind, (gpointer)property, _(property->title)));
  lw_field_bind((LwField){owner, .control = list, .show = show_entries}, path);
  return list;
}
