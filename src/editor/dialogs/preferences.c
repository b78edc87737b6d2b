/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preferences. Each control is bound to its setting, so there is nothing to apply. */
#include <glib/gi18n.h>

#include "editor/app/settings.h"
#include "editor/dialogs/command-group.h"
#include "editor/dialogs/dialogs.h"
#include "editor/input/latin-keys.h"
#include "editor/playtest/keys.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"

#define LW_TYPE_PREFERENCES (lw_preferences_get_type())
G_DECLARE_FINAL_TYPE(LwPreferences, lw_preferences, LW, PREFERENCES, LwPagedDialog)

struct _LwPreferences {
  LwPagedDialog parent_instance;
  AdwComboRow *theme;
  GtkSwitch *grid;
  GtkSwitch *sound;
  GtkAdjustment *seconds;
  AdwPreferencesPage *playtest;
  AdwPreferencesGroup *keys;
  GtkWidget *reset;
  AdwActionRow *rows[LW_N_BINDINGS];
  GtkLabel *caps[LW_N_BINDINGS];
  const LwBinding *asking; /* the control that the next key is for, or NULL */
};

G_DEFINE_FINAL_TYPE(LwPreferences, lw_preferences, lw_paged_dialog_get_type())

static void show_keys(LwPreferences *self) {
  gboolean any_chosen = FALSE;
  for (int i = 0; i < LW_N_BINDINGS; i++) {
    const LwBinding *binding = &lw_bindings[i];
    gboolean asking = binding == self->asking;
    g_autofree char *key =
        asking ? g_strdup(_("Press a key · Esc cancels")) : lw_binding_describe(binding);
    g_autofree char *name = g_strdup_printf("%s: %s", _(binding->title), key);
    gtk_label_set_text(self->caps[i], key);
    lw_widget_set_style(GTK_WIDGET(self->caps[i]), "keycap", !asking);
    lw_widget_set_style(GTK_WIDGET(self->caps[i]), "accent", asking);
    lw_set_spoken_name(self->rows[i], name);
    any_chosen |= lw_binding_get_key(binding) != binding->default_key;
  }
  gtk_widget_set_sensitive(self->reset, any_chosen);
}

static void ask_for_key(LwPreferences *self, AdwActionRow *row) {
  gtk_widget_grab_focus(GTK_WIDGET(row));
  for (int i = 0; i < LW_N_BINDINGS; i++)
    adw_action_row_set_subtitle(self->rows[i], "");
  self->asking = &lw_bindings[lw_widget_get_index(row)];
  show_keys(self);
}

static void stop_asking(LwPreferences *self) {
  if (g_steal_pointer(&self->asking))
    show_keys(self);
}

static void remark(AdwActionRow *row, const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  adw_action_row_set_subtitle(row, markup);
}

static void take_key(LwPreferences *self, guint key) {
  AdwActionRow *row = self->rows[self->asking - lw_bindings];
  if (lw_key_is_reserved(key)) {
    remark(row, _("The playtest needs that key itself"));
    return;
  }
  const LwBinding *displaced = lw_binding_set_key(g_steal_pointer(&self->asking), key);
  g_autofree char *news =
      displaced ? g_strdup_printf(_("Swapped with “%s”"), _(displaced->title)) : g_strdup("");
  remark(row, news);
  show_keys(self);
}

static gboolean on_key_pressed(LwPreferences *self, guint key, guint code, GdkModifierType held,
                               GtkEventController *keys) {
  if (!self->asking || key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab ||
      held & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      gdk_key_event_is_modifier(gtk_event_controller_get_current_event(keys)))
    return FALSE;
  if (key == GDK_KEY_Escape) {
    remark(self->rows[self->asking - lw_bindings], "");
    stop_asking(self);
  } else {
    take_key(self, lw_latin_key(keys));
  }
  return TRUE;
}

static void reset_keys(LwPreferences *self) {
  /* The button is about to rest, and must not take the focus with it. */
  gtk_widget_grab_focus(GTK_WIDGET(self->rows[0]));
  for (int i = 0; i < LW_N_BINDINGS; i++)
    remark(self->rows[i], "");
  g_settings_reset(lw_settings(), LW_KEYS_SETTING);
}

static void add_key_row(LwPreferences *self, int index) {
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(lw_bindings[index].title),
                                   "activatable", TRUE, NULL);
  self->rows[index] = row;
  self->caps[index] = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
  lw_widget_set_index(row, index);
  adw_action_row_add_suffix(row, GTK_WIDGET(self->caps[index]));
  g_signal_connect_swapped(row, "activated", G_CALLBACK(ask_for_key), self);
  adw_preferences_group_add(self->keys, GTK_WIDGET(row));
}

static void show_theme(LwPreferences *self) {
  adw_combo_row_set_selected(self->theme, g_settings_get_enum(lw_settings(), "theme"));
}

static void on_theme_chosen(LwPreferences *self) {
  int theme = (int)adw_combo_row_get_selected(self->theme);
  if (theme != g_settings_get_enum(lw_settings(), "theme"))
    g_settings_set_enum(lw_settings(), "theme", theme);
}

static void lw_preferences_class_init(LwPreferencesClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/preferences.ui");
  gtk_widget_class_bind_template_child(widget_class, LwPreferences, theme);
  gtk_widget_class_bind_template_child(widget_class, LwPreferences, grid);
  gtk_widget_class_bind_template_child(widget_class, LwPreferences, sound);
  gtk_widget_class_bind_template_child(widget_class, LwPreferences, seconds);
  gtk_widget_class_bind_template_child(widget_class, LwPreferences, keys);
  gtk_widget_class_bind_template_child(widget_class, LwPreferences, playtest);
  gtk_widget_class_bind_template_child(widget_class, LwPreferences, reset);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, stop_asking);
  gtk_widget_class_bind_template_callback(widget_class, reset_keys);
}

static void lw_preferences_init(LwPreferences *self) {
  GSettings *settings = lw_settings();
  gtk_widget_init_template(GTK_WIDGET(self));
  g_settings_bind(settings, "grid", self->grid, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "solver-seconds", self->seconds, "value", G_SETTINGS_BIND_DEFAULT);
  show_theme(self);
  g_signal_connect_object(settings, "changed::theme", G_CALLBACK(show_theme), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->theme, "notify::selected", G_CALLBACK(on_theme_chosen), self);
  for (int i = 0; i < LW_N_BINDINGS; i++)
    add_key_row(self, i);
  show_keys(self);
  adw_preferences_page_add(self->playtest, lw_command_group_new());
  g_signal_connect_object(settings, "changed::" LW_KEYS_SETTING, G_CALLBACK(show_keys), self,
                          G_CONNECT_SWAPPED);
}

void lw_show_preferences(GtkWindow *window) {
  lw_paged_dialog_present(g_object_new(LW_TYPE_PREFERENCES, NULL), GTK_WIDGET(window));
}
