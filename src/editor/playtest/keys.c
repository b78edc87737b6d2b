/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/keys.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "editor/app/settings.h"

#define N_DIRECTIONS 4

const LwBinding lw_bindings[LW_N_BINDINGS] = {
    {LW_CONTROL_UP, "up", N_("Move Up"), GDK_KEY_Up, {GDK_KEY_w, GDK_KEY_KP_Up}},
    {LW_CONTROL_LEFT, "left", N_("Move Left"), GDK_KEY_Left, {GDK_KEY_a, GDK_KEY_KP_Left}},
    {LW_CONTROL_DOWN, "down", N_("Move Down"), GDK_KEY_Down, {GDK_KEY_s, GDK_KEY_KP_Down}},
    {LW_CONTROL_RIGHT, "right", N_("Move Right"), GDK_KEY_Right, {GDK_KEY_d, GDK_KEY_KP_Right}},
    /* Y is where Z is on a German keyboard. */
    {LW_CONTROL_ACT_LEFT, "dig-left", N_("Dig Left"), GDK_KEY_z, {GDK_KEY_y}},
    {LW_CONTROL_ACT_RIGHT, "dig-right", N_("Dig Right"), GDK_KEY_x, {0}},
    {LW_CONTROL_BUTTON, "button", N_("Sink, Grab or Wait"), GDK_KEY_space, {0}},
    {LW_CONTROL_HINT, "hint", N_("Hint"), GDK_KEY_F1, {0}},
};

gboolean lw_key_is_reserved(guint key) {
  static const guint reserved[] = {GDK_KEY_Escape,    GDK_KEY_Return, GDK_KEY_KP_Enter,
                                   GDK_KEY_BackSpace, GDK_KEY_Tab,    GDK_KEY_ISO_Left_Tab,
                                   GDK_KEY_Pause};
  for (guint i = 0; i < G_N_ELEMENTS(reserved); i++)
    if (key == reserved[i])
      return TRUE;
  return key >= GDK_KEY_F5 && key <= GDK_KEY_F10;
}

guint lw_binding_get_key(const LwBinding *binding) {
  g_autoptr(GVariant) chosen = g_settings_get_value(lw_settings(), LW_KEYS_SETTING);
  const char *name = "";
  g_variant_lookup(chosen, binding->name, "&s", &name);
  guint key = gdk_keyval_to_lower(gdk_keyval_from_name(name));
  return key == 0 || key == GDK_KEY_VoidSymbol || lw_key_is_reserved(key) ? binding->default_key
                                                                          : key;
}

const LwBinding *lw_binding_set_key(const LwBinding *binding, guint key) {
  const LwBinding *displaced = NULL;
  guint wanted = gdk_keyval_to_lower(key);
  GVariantBuilder chosen;
  g_variant_builder_init(&chosen, G_VARIANT_TYPE("a{ss}"));
  for (const LwBinding *each = lw_bindings; each < lw_bindings + LW_N_BINDINGS; each++) {
    guint own = each == binding ? wanted : lw_binding_get_key(each);
    if (each != binding && own == wanted) {
      displaced = each;
      own = lw_binding_get_key(binding);
    }
    if (own != each->default_key)
      g_variant_builder_add(&chosen, "{ss}", each->name, gdk_keyval_name(own));
  }
  g_settings_set_value(lw_settings(), LW_KEYS_SETTING, g_variant_builder_end(&chosen));
  return displaced;
}

char *lw_binding_describe(const LwBinding *binding) {
  return gtk_accelerator_get_label(lw_binding_get_key(binding), 0);
}

LwControl lw_control_for_chosen_key(guint key) {
  for (int i = 0; i < LW_N_BINDINGS; i++)
    if (lw_binding_get_key(&lw_bindings[i]) == gdk_keyval_to_lower(key))
      return lw_bindings[i].control;
  return LW_CONTROL_NONE;
}

LwControl lw_control_for_key(guint key) {
  LwControl control = lw_control_for_chosen_key(key);
  for (int i = 0; i < LW_N_BINDINGS && key != 0 && control == LW_CONTROL_NONE; i++)
    for (guint j = 0; j < G_N_ELEMENTS(lw_bindings[i].spare_keys); j++)
      if (lw_bindings[i].spare_keys[j] == gdk_keyval_to_lower(key))
        control = lw_bindings[i].control;
  return control;
}

char *lw_keys_fill_in(const char *help) {
  GString *text = g_string_new(help);
  gboolean are_arrows = TRUE;
  for (int i = 0; i < N_DIRECTIONS; i++)
    are_arrows &= lw_binding_get_key(&lw_bindings[i]) == lw_bindings[i].default_key;
  g_string_replace(text, "{move}",
                   are_arrows ? C_("keys", "Arrows") : "{up}, {left}, {down}, {right}", 0);
  for (int i = 0; i < LW_N_BINDINGS; i++) {
    g_autofree char *mark = g_strdup_printf("{%s}", lw_bindings[i].name);
    g_autofree char *key = lw_binding_describe(&lw_bindings[i]);
    g_string_replace(text, mark, key, 0);
  }
  return g_string_free(text, FALSE);
}
