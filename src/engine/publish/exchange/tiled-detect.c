/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Telling a map of Tiled's from a level, without reading all of a large file. */
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/tiled.h"

#define SAMPLE_BYTES 4096

char *lw_sample_file(const char *path) {
  g_autoptr(GMappedFile) file =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
  gsize length = file ? g_mapped_file_get_length(file) : 0;
  GString *sample = g_string_new(NULL);
  for (gsize i = 0; i < length; i++) {
    if (i == SAMPLE_BYTES)
      i = MAX(i, length - SAMPLE_BYTES);
    if (g_ascii_isgraph(g_mapped_file_get_contents(file)[i]))
      g_string_append_c(sample, g_mapped_file_get_contents(file)[i]);
  }
  return g_string_free(sample, FALSE);
}

static gboolean has_extension(const char *path, const char *extension) {
  const char *own = strrchr(path, '.');
  return own && g_ascii_strcasecmp(own, extension) == 0;
}

LwTiledFormat lw_tiled_detect(const char *path) {
  g_autofree char *sample = lw_sample_file(path);
  gboolean named = has_extension(path, ".tmx") || has_extension(path, ".tmj");
  /* Against the name of a level's file, a title such as “<map pack>” is not enough. */
  gboolean has_root =
      strstr(sample, "<map") && (!lw_format_for_name(path) || strstr(sample, "</map>"));
  if (*sample == '<' && (named || has_root))
    return LW_TILED_TMX;
  /* A level's layers are an object, and a map's a list. */
  if (*sample == '{' && !strstr(sample, "\"layers\":{") &&
      (named || (strstr(sample, "\"tilewidth\":") &&
                 (strstr(sample, "\"layers\":[") || strstr(sample, "\"type\":\"map\"")))))
    return LW_TILED_TMJ;
  return LW_TILED_NOT_A_MAP;
}
