/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "engine/exchange/exchange.h"
#include "formats/error.h"

gboolean lw_exchange_can_import(const char *path) {
  return g_str_has_suffix(path, ".tmx") || g_str_has_suffix(path, ".tmj");
}

LwSource *lw_exchange_import(const char *path, GError **error) {
  lw_fail(error, LW_ERROR_UNREADABLE, _("Tiled’s maps cannot be read yet"));
  return NULL;
}
