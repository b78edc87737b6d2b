/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels name other files, and a fuzzer's may name any. The linker sends every call that would look
 * at one through here (see meson.build), where a path that leaves the folder becomes "". */
#include <string.h>

#include "engine/files/file-cache.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"
#include "fuzz/fuzz.h"

/* Declares fenced_NAME, which is called in the place of NAME, and real_NAME. */
#define WRAP(name)                                       \
  __typeof__(name) real_##name __asm__("__real_" #name); \
  __typeof__(name) fenced_##name __asm__("__wrap_" #name)

WRAP(g_dir_open);
WRAP(g_file_test);
WRAP(g_filename_from_uri);
WRAP(g_mapped_file_new);
WRAP(lw_file_read);
WRAP(lw_file_stamps_add);
WRAP(lw_path_resolve);

static const char *fence;

void lw_fuzz_fence(const char *folder) {
  fence = folder;
}

static gboolean is_within(const char *path, const char *folder) {
  gsize length = strlen(folder);
  return g_str_has_prefix(path, folder) && (length == 1 || !path[length] || path[length] == '/');
}

static const char *confine(const char *path) {
  g_autofree char *plain = fence ? g_canonicalize_filename(path, NULL) : NULL;
  return !fence || is_within(plain, fence) ? path : "";
}

GDir *fenced_g_dir_open(const char *path, guint flags, GError **error) {
  return real_g_dir_open(confine(path), flags, error);
}

/* An absolute path is followed from the root, so the folders on the way in do exist. */
gboolean fenced_g_file_test(const char *path, GFileTest test) {
  gboolean leads_in = fence && *path && is_within(fence, path);
  return real_g_file_test(leads_in ? fence : confine(path), test);
}

char *fenced_g_filename_from_uri(const char *uri, char **host, GError **error) {
  g_autofree char *path = real_g_filename_from_uri(uri, host, error);
  return path && *confine(path) ? g_steal_pointer(&path) : NULL;
}

GMappedFile *fenced_g_mapped_file_new(const char *path, gboolean writable, GError **error) {
  return real_g_mapped_file_new(confine(path), writable, error);
}

GString *fenced_lw_file_read(const char *path, gsize max_bytes, GError **error) {
  return real_lw_file_read(confine(path), max_bytes, error);
}

LwFileStamp *fenced_lw_file_stamps_add(LwFileStamps *stamps, const char *path) {
  return real_lw_file_stamps_add(stamps, confine(path));
}

char *fenced_lw_path_resolve(const char *path) {
  return *confine(path) ? real_lw_path_resolve(path) : g_canonicalize_filename(path, NULL);
}
