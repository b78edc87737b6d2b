/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/input/latin-keys.h"

#include <string.h>

#define MOST_LAYOUTS 4
#define HOME_ROW_CODE 38 /* of the key after Caps Lock, which is a letter in every layout */

/* X11 and Wayland number the keys alike, row by row. */
static const struct {
  guint first_code;
  const char *keys;
} american_rows[] = {{24, "qwertyuiop[]"}, {HOME_ROW_CODE, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};

static guint translate(GdkEvent *event, guint code, GdkModifierType held, int layout) {
  guint key = 0;
  gdk_display_translate_key(gdk_event_get_display(event), code, held, layout, &key, NULL, NULL,
                            NULL);
  return key;
}

static gboolean is_latin(GdkEvent *event, int layout) {
  gunichar letter = gdk_keyval_to_unicode(translate(event, HOME_ROW_CODE, 0, layout));
  return g_unichar_get_script(letter) == G_UNICODE_SCRIPT_LATIN;
}

/* Returns 0 for a key outside the three rows of letters. */
static char american_key(guint code) {
  for (guint i = 0; i < G_N_ELEMENTS(american_rows); i++) {
    guint first = american_rows[i].first_code;
    if (code >= first && code < first + strlen(american_rows[i].keys))
      return american_rows[i].keys[code - first];
  }
  return 0;
}

guint lw_latin_key(GtkEventController *controller) {
  GdkEvent *event = gtk_event_controller_get_current_event(controller);
  GdkModifierType held = gdk_event_get_modifier_state(event);
  guint code = gdk_key_event_get_keycode(event);
  char american = american_key(code);
  if (!american || is_latin(event, (int)gdk_key_event_get_layout(event)))
    return gdk_key_event_get_keyval(event);

  for (int layout = 0; layout < MOST_LAYOUTS; layout++)
    if (is_latin(event, layout))
      return translate(event, code, held, layout);
  return gdk_unicode_to_keyval(held & GDK_SHIFT_MASK ? g_ascii_toupper(american) : american);
}

static gboolean is_triggered(GtkShortcutTrigger *trigger, guint key, GdkModifierType held) {
  if (GTK_IS_ALTERNATIVE_TRIGGER(trigger)) {
    GtkAlternativeTrigger *either = GTK_ALTERNATIVE_TRIGGER(trigger);
    return is_triggered(gtk_alternative_trigger_get_first(either), key, held) ||
           is_triggered(gtk_alternative_trigger_get_second(either), key, held);
  }
  return GTK_IS_KEYVAL_TRIGGER(trigger) &&
         gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == key &&
         gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == held;
}

static gboolean on_key_pressed(GtkEventController *keys, guint key, guint code,
                               GdkModifierType held, GListModel *shortcuts) {
  /* On Wayland, GTK overlooks Ctrl and Alt with a function key, and takes Ctrl+F5 for F5. */
  gboolean is_function_key = key >= GDK_KEY_F1 && key <= GDK_KEY_F12;
  guint latin = lw_latin_key(keys);
  if (latin == key && !is_function_key)
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
    if (is_triggered(gtk_shortcut_get_trigger(shortcut), gdk_keyval_to_lower(latin),
                     held & gtk_accelerator_get_default_mod_mask()) &&
        gtk_shortcut_action_activate(
            gtk_shortcut_get_action(shortcut), GTK_SHORTCUT_ACTION_EXCLUSIVE,
            gtk_event_controller_get_widget(keys), gtk_shortcut_get_arguments(shortcut)))
      return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

void lw_widget_add_shortcuts(GtkWidget *widget, GtkEventController *shortcuts) {
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys,
                                             gtk_event_controller_get_propagation_phase(shortcuts));
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), shortcuts);

  /* The controller that is added last is asked first. */
  gtk_widget_add_controller(widget, shortcuts);
  gtk_widget_add_controller(widget, keys);
}
