/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/web/parts.h"

#include "engine/play/rules.h"
#include "src/web/web-resources.h"

#define LW_MODULE(table) extern const LwMechanics table;
#include "src/web/modules.inc"
#undef LW_MODULE

static const struct {
  const LwMechanics *mechanics;
  const char *name;
} modules[] = {
#define LW_MODULE(table) {&(table), #table ".wasm"},
#include "src/web/modules.inc"
    {NULL, NULL},
};

/* A resource that is not compressed stays where it is in the program, and ends with a zero. */
static const void *look_up(const char *name, gsize *size) {
  g_autofree char *path = g_strconcat("/org/levelwright/web/", name, NULL);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(lw_web_get_resource(), path, 0, NULL);
  return g_bytes_get_data(bytes, size);
}

const char *lw_web_text(const char *name) {
  return look_up(name, NULL);
}

const void *lw_web_module(const LwFileKind *kind, gsize *size) {
  for (int i = 0; kind->rules && modules[i].mechanics; i++)
    if (modules[i].mechanics == kind->rules->mechanics)
      return look_up(modules[i].name, size);
  return NULL;
}

gboolean lw_web_has_modules(void) {
  return modules[0].mechanics != NULL;
}
