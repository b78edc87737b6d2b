/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/format.h"

#include <string.h>

gboolean lw_format_fits_name(const LwFormat *format, const char *path) {
  g_autofree char *base = g_path_get_basename(path);
  const char *extension = strrchr(base, '.');
  return (extension && g_ascii_strcasecmp(extension, format->extension) == 0) ||
         (format->file_name && g_ascii_strcasecmp(base, format->file_name) == 0);
}
