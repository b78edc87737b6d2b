/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/allowance.h"

#define DEFAULT_SECONDS 2

struct _LwAllowance {
  GObject parent_instance;
  int seconds;
};

G_DEFINE_FINAL_TYPE(LwAllowance, lw_allowance, G_TYPE_OBJECT)

static void set_seconds(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  LW_ALLOWANCE(object)->seconds = g_value_get_int(value);
}

static void get_seconds(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_int(value, LW_ALLOWANCE(object)->seconds);
}

static void lw_allowance_class_init(LwAllowanceClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = set_seconds;
  object_class->get_property = get_seconds;
  g_object_class_install_property(
      object_class, 1,
      g_param_spec_int("seconds", NULL, NULL, 1, G_MAXINT, DEFAULT_SECONDS, G_PARAM_READWRITE));
}

static void lw_allowance_init(LwAllowance *self) {
  self->seconds = DEFAULT_SECONDS;
}

LwAllowance *lw_allowance(void) {
  static LwAllowance *allowance;
  if (!allowance)
    allowance = g_object_new(LW_TYPE_ALLOWANCE, NULL);
  return allowance;
}

double lw_allowance_seconds(void) {
  return lw_allowance()->seconds;
}
