/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/files/stamps.h"
#include "formats/text/array.h"

#include <glib/gstdio.h>

/* A second change within one tick of a file system's clock leaves the same time behind. */
#define FINE_TICK (20 * G_TIME_SPAN_MILLISECOND)
#define COARSE_TICK (2 * G_TIME_SPAN_SECOND)

static void clear_stamp(gpointer stamp) {
  g_free(((LwFileStamp *)stamp)->path);
}

LwFileStamps *lw_file_stamps_new(void) {
  return lw_array_new(sizeof(LwFileStamp), clear_stamp);
}

static LwFileStamp read_stamp(const char *path) {
  GStatBuf status;
  if (g_stat(path, &status) != 0)
    return (LwFileStamp){0};

  gint64 changed_at = status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000;
  gint64 age = g_get_real_time() - changed_at;
  return (LwFileStamp){
      .is_folder = S_ISDIR(status.st_mode),
      .inode = status.st_ino,
      .size = status.st_size,
      .changed_at = changed_at,
      .too_fresh = ABS(age) < (status.st_ctim.tv_nsec ? FINE_TICK : COARSE_TICK),
  };
}

LwFileStamp *lw_file_stamps_add(LwFileStamps *stamps, const char *path) {
  LwFileStamp stamp = read_stamp(path);
  stamp.path = g_strdup(path);

  /* A missing file may turn up under other capitals, which only its folder can tell. */
  g_autofree char *folder = g_path_get_dirname(path);
  if (stamp.inode == 0 && !g_str_equal(folder, path))
    lw_file_stamps_add(stamps, folder);

  g_array_append_val(stamps, stamp);
  return &g_array_index(stamps, LwFileStamp, stamps->len - 1);
}

void lw_file_stamps_add_exact(LwFileStamps *stamps, const char *path) {
  LwFileStamp stamp = read_stamp(path);
  stamp.path = g_strdup(path);
  g_array_append_val(stamps, stamp);
}

gboolean lw_file_stamps_hold(const LwFileStamps *stamps) {
  for (guint i = 0; i < stamps->len; i++) {
    const LwFileStamp *then = &g_array_index(stamps, LwFileStamp, i);
    LwFileStamp now = read_stamp(then->path);
    if (then->too_fresh || now.inode != then->inode || now.size != then->size ||
        now.changed_at != then->changed_at)
      return FALSE;
  }
  return TRUE;
}
