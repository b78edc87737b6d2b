/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/accessibility.h"

#include <glib/gi18n.h>

gboolean lw_focus_within(GtkWidget *widget, GtkDirectionType direction) {
  GtkWidget *child = gtk_widget_get_first_child(widget);
  return child && gtk_widget_child_focus(child, direction);
}

static gboolean leave_on_tab(GtkWidget *list, guint key, guint code, GdkModifierType held) {
  if ((key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab) ||
      held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  gtk_widget_set_can_focus(list, FALSE);
  g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                        held & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
  gtk_widget_set_can_focus(list, TRUE);
  return TRUE;
}

void lw_list_make_one_stop(gpointer list) {
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(leave_on_tab), list);
  gtk_widget_add_controller(list, keys);
}

void lw_drop_down_share_name(GtkWidget *drop_down) {
  /* Unless it has a label, newer GTK names it after its choice, which does not tell its purpose. */
  g_autoptr(GList) labels = gtk_widget_list_mnemonic_labels(drop_down);
  if (!labels)
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  gtk_accessible_update_relation(GTK_ACCESSIBLE(gtk_widget_get_first_child(drop_down)),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                 labels ? labels->data : drop_down, NULL, -1);
}

void lw_set_spoken_name(gpointer widget, const char *name) {
  /* GTK names many widgets after a label within them, and that would take precedence. */
  gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void lw_split_button_name_arrow(AdwSplitButton *button) {
  lw_set_spoken_name(gtk_widget_get_last_child(GTK_WIDGET(button)),
                     adw_split_button_get_dropdown_tooltip(button));
}

/* Returns the first widget of @type at or under @widget, or NULL. */
static GtkWidget *find_descendant(GtkWidget *widget, GType type) {
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_descendant(child, type);
  return found;
}

static void name_tab(GtkWidget *tab) {
  g_autoptr(AdwTabPage) page = NULL;
  g_object_get(tab, "page", &page, NULL);
  if (!page)
    return;

  const char *title = adw_tab_page_get_title(page);
  g_autofree char *close = g_strdup_printf(_("Close %s"), title);
  lw_set_spoken_name(tab, title);

  /* What takes the focus is a box round the tab. */
  if (gtk_widget_get_parent(tab))
    lw_set_spoken_name(gtk_widget_get_parent(tab), title);
  for (GtkWidget *child = gtk_widget_get_first_child(tab); child;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_has_css_class(child, "tab-close-button"))
      lw_set_spoken_name(child, close);
}

static void keep_tab_named(GtkWidget *tab) {
  g_autoptr(AdwTabPage) page = NULL;
  g_object_get(tab, "page", &page, NULL);
  if (page && !g_signal_handler_find(page, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0, 0, NULL,
                                     name_tab, tab))
    g_signal_connect_object(page, "notify::title", G_CALLBACK(name_tab), tab, G_CONNECT_SWAPPED);
  name_tab(tab);
}

static gboolean is_drop_down_item(GtkWidget *widget) {
  return GTK_IS_LIST_VIEW(gtk_widget_get_parent(widget)) &&
         (gtk_widget_get_ancestor(widget, GTK_TYPE_DROP_DOWN) ||
          gtk_widget_get_ancestor(widget, ADW_TYPE_COMBO_ROW));
}

static gboolean is_menu_item(GtkWidget *widget) {
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton");
}

static gboolean on_any_map(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                           gpointer unused) {
  GtkWidget *widget = g_value_get_object(values);
  if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "AdwTab"))
    keep_tab_named(widget);

  GtkWidget *label = is_drop_down_item(widget) ? find_descendant(widget, GTK_TYPE_LABEL) : NULL;
  if (label)
    gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   label, NULL, -1);

  /* GTK 4.22 names a menu item after a label that it hides from screen readers. */
  label = is_menu_item(widget) ? find_descendant(widget, GTK_TYPE_LABEL) : NULL;
  if (label)
    lw_set_spoken_name(widget, gtk_label_get_text(GTK_LABEL(label)));
  return TRUE;
}

void lw_name_toolkit_parts(void) {
  g_autoptr(GTypeClass) class = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
}
