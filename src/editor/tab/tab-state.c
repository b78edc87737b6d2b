/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/tab/tab-state.h"

#define N_PROPERTIES 15
#define FLAGS (G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_EXPLICIT_NOTIFY)

struct _LwTabState {
  GObject parent_instance;
  GValue values[N_PROPERTIES];
};

G_DEFINE_FINAL_TYPE(LwTabState, lw_tab_state, G_TYPE_OBJECT)

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_copy(&LW_TAB_STATE(object)->values[id - 1], value);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  GValue *stored = &LW_TAB_STATE(object)->values[id - 1];
  if (!G_IS_VALUE(stored))
    g_value_init(stored, spec->value_type);
  if (g_param_values_cmp(spec, stored, value) == 0)
    return;

  g_value_copy(value, stored);
  g_object_notify_by_pspec(object, spec);
}

static void finalize(GObject *object) {
  for (int i = 0; i < N_PROPERTIES; i++)
    g_value_unset(&LW_TAB_STATE(object)->values[i]);
  G_OBJECT_CLASS(lw_tab_state_parent_class)->finalize(object);
}

static void lw_tab_state_class_init(LwTabStateClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;

  GParamSpec *specs[N_PROPERTIES] = {
      g_param_spec_string("title", NULL, NULL, "Levelwright", FLAGS),
      g_param_spec_string("window-title", NULL, NULL, "Levelwright", FLAGS),
      g_param_spec_string("subtitle", NULL, NULL, "", FLAGS),
      g_param_spec_string("tooltip", NULL, NULL, "", FLAGS),
      g_param_spec_string("path", NULL, NULL, NULL, FLAGS),
      g_param_spec_string("page-name", NULL, NULL, "", FLAGS),
      g_param_spec_string("page-tooltip", NULL, NULL, NULL, FLAGS),
      g_param_spec_string("undo-tooltip", NULL, NULL, NULL, FLAGS),
      g_param_spec_string("redo-tooltip", NULL, NULL, NULL, FLAGS),
      g_param_spec_boolean("has-document", NULL, NULL, FALSE, FLAGS),
      g_param_spec_boolean("has-views", NULL, NULL, FALSE, FLAGS),
      g_param_spec_boolean("has-undo", NULL, NULL, FALSE, FLAGS),
      g_param_spec_boolean("has-panes", NULL, NULL, FALSE, FLAGS),
      g_param_spec_boolean("can-play", NULL, NULL, FALSE, FLAGS),
      g_param_spec_boolean("playing", NULL, NULL, FALSE, FLAGS),
  };
  for (int i = 0; i < N_PROPERTIES; i++)
    g_object_class_install_property(object_class, i + 1, specs[i]);
}

static void lw_tab_state_init(LwTabState *self) {
}
