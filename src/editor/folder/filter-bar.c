/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/folder/filter-bar.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

struct _LwFilterBar {
  GtkBox parent_instance;
  GtkSearchEntry *text;
  GtkDropDown *verdict;
  GtkDropDown *object;
  GtkDropDown *order;
  GtkToggleButton *reverse;
  GHashTable *offered; /* The objects in the list. */
};

G_DEFINE_FINAL_TYPE(LwFilterBar, lw_filter_bar, GTK_TYPE_BOX)

static guint changed_signal;

static GtkStringList *choices_of(GtkDropDown *drop_down) {
  return GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
}

LwFolderFilter lw_filter_bar_get_filter(LwFilterBar *self) {
  guint object = gtk_drop_down_get_selected(self->object);
  guint order = gtk_drop_down_get_selected(self->order);
  const char *name =
      object > 0 ? gtk_string_list_get_string(choices_of(self->object), object) : NULL;

  return (LwFolderFilter){
      .text = gtk_editable_get_text(GTK_EDITABLE(self->text)),
      .verdict = gtk_drop_down_get_selected(self->verdict),
      .object = g_intern_string(name),
      .order = MIN(order, LW_BY_MEASURE),
      .measure = order >= LW_BY_MEASURE ? order - LW_BY_MEASURE : LW_N_MEASURES,
      .is_reversed = gtk_toggle_button_get_active(self->reverse),
  };
}

static void offer_object(gpointer name, gpointer unused, gpointer data) {
  LwFilterBar *self = data;
  if (!g_hash_table_add(self->offered, name))
    return;

  GtkStringList *names = choices_of(self->object);
  guint place = 1;
  while (gtk_string_list_get_string(names, place) &&
         g_utf8_collate(gtk_string_list_get_string(names, place), name) < 0)
    place++;
  gtk_string_list_splice(names, place, 0, (const char *[]){name, NULL});
}

void lw_filter_bar_offer_objects(LwFilterBar *self, GHashTable *objects) {
  g_hash_table_foreach(objects, offer_object, self);
}

static gboolean on_key_pressed(LwFilterBar *self, guint key, guint code, GdkModifierType modifiers,
                               GtkEventControllerKey *controller) {
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      !g_unichar_isgraph(gdk_keyval_to_unicode(key)))
    return FALSE;

  GtkWidget *field = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->text)));
  gtk_text_grab_focus_without_selecting(GTK_TEXT(field));
  gtk_editable_set_position(GTK_EDITABLE(field), -1);
  return gtk_event_controller_key_forward(controller, field);
}

/* The entry's own way of capturing keys would also swallow Delete and Undo. */
void lw_filter_bar_take_typing(LwFilterBar *self, GtkWidget *widget) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key_pressed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(widget, keys);
}

static void on_changed(LwFilterBar *self) {
  g_signal_emit(self, changed_signal, 0);
}

static void clear_text(GtkEditable *text) {
  gtk_editable_set_text(text, "");
}

static GtkDropDown *add_drop_down(LwFilterBar *self, const char *name, const char *const *choices) {
  GtkWidget *drop_down = gtk_drop_down_new_from_strings(choices);
  lw_widget_set_name(drop_down, name);
  lw_drop_down_share_name(drop_down);
  g_signal_connect_object(drop_down, "notify::selected", G_CALLBACK(on_changed), self,
                          G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(self), drop_down);
  return GTK_DROP_DOWN(drop_down);
}

static void add_order(LwFilterBar *self) {
  self->order = add_drop_down(self, _("Sort By"), (const char *[]){_("Name"), _("Verdict"), NULL});
  for (int measure = 0; measure < LW_N_MEASURES; measure++)
    gtk_string_list_append(choices_of(self->order), lw_measure_title(measure));

  GtkWidget *reverse = lw_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, "view-sort-descending-symbolic",
                                          _("Reverse the Order"));
  self->reverse = GTK_TOGGLE_BUTTON(reverse);
  g_signal_connect_swapped(reverse, "toggled", G_CALLBACK(on_changed), self);
  gtk_box_append(GTK_BOX(self), reverse);
}

static void lw_filter_bar_finalize(GObject *object) {
  g_hash_table_unref(LW_FILTER_BAR(object)->offered);
  G_OBJECT_CLASS(lw_filter_bar_parent_class)->finalize(object);
}

static void lw_filter_bar_class_init(LwFilterBarClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_filter_bar_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_FILTER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_filter_bar_init(LwFilterBar *self) {
  self->offered = g_hash_table_new(NULL, NULL);
  gtk_box_set_spacing(GTK_BOX(self), 6);

  self->text = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Name or title"),
                            "hexpand", TRUE, NULL);
  lw_set_spoken_name(self->text, _("Filter by Name or Title"));
  g_signal_connect_swapped(self->text, "changed", G_CALLBACK(on_changed), self);
  g_signal_connect(self->text, "stop-search", G_CALLBACK(clear_text), NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->text));

  const char *verdicts[] = {
      [LW_SHOW_ALL] = _("Any Verdict"),
      [LW_SHOW_WINNABLE] = _("Winnable"),
      [LW_SHOW_NEEDING_ENEMIES] = _("Needs the Enemies"),
      [LW_SHOW_UNWINNABLE] = _("Unwinnable"),
      [LW_SHOW_UNKNOWN] = _("Unknown"),
      [LW_SHOW_WITH_PROBLEMS] = _("Has Problems"),
      NULL,
  };
  self->verdict = add_drop_down(self, _("Filter by Verdict"), verdicts);
  self->object =
      add_drop_down(self, _("Filter by Object"), (const char *[]){_("Any Object"), NULL});

  gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  add_order(self);
}
