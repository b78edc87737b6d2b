/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/format.h"

#include <string.h>

#include "formats/anemone/anemone.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"
#include "formats/dungen/spec.h"
#include "formats/hworld/layout.h"
#include "formats/hworld/template.h"
#include "formats/pyrunner/gam.h"
#include "formats/pyrunner/lev.h"

const LwFormat *const *lw_formats(void) {
  static const LwFormat *const formats[] = {
      &lw_lev_format,   &lw_gam_format,   &lw_anemone_format, &lw_maps_format,   &lw_bdcff_format,
      &lw_props_format, &lw_sects_format, &lw_layout_format,  &lw_dungen_format, NULL};
  return formats;
}

const LwFormat *lw_format_called(const char *name) {
  const LwFormat *const *format = lw_formats();
  while (*format && !g_str_equal((*format)->name, name))
    format++;
  return *format;
}

const LwFormat *lw_format_listing(const LwFormat *format) {
  const LwFormat *const *listing = lw_formats();
  while (*listing && (*listing)->lists != format)
    listing++;
  return *listing;
}

const LwFormat *lw_format_for_name(const char *name) {
  if (!name)
    return NULL;
  g_autofree char *base = g_path_get_basename(name);
  const char *extension = strrchr(base, '.');
  for (const LwFormat *const *format = lw_formats(); *format; format++)
    if (g_ascii_strcasecmp(extension ? extension : "", (*format)->extension) == 0 ||
        ((*format)->file_name && g_ascii_strcasecmp(base, (*format)->file_name) == 0))
      return *format;
  return NULL;
}
