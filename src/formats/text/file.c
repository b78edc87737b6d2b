/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/text/encoding.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define MAX_LINKS 40
#define PIPE_TRIES 50 /* in one second */
#define KEPT_ATTRIBUTES "unix::mode,unix::uid,unix::gid,xattr::*"

gboolean lw_file_check_size(guint64 size, gsize max_bytes, GError **error) {
  if (size <= max_bytes)
    return TRUE;

  g_autofree char *found = g_format_size_full(size, G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
  /* Once rounded, a size that is only a little too large reads the same as the limit. */
  if (g_str_equal(found, limit)) {
    g_autofree char *excess = g_format_size_full(size - max_bytes, G_FORMAT_SIZE_IEC_UNITS);
    return lw_fail(error, LW_ERROR_TOO_BIG, _("The file is too large by %s: the limit is %s"),
                   excess, limit);
  }
  return lw_fail(error, LW_ERROR_TOO_BIG,
                 _("The file is too large: its size is %s, and the limit is %s"), found, limit);
}

static gboolean fail_to_read(GError **error) {
  if (errno == ENOENT)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("The file is missing"));
  return lw_fail(error, LW_ERROR_UNREADABLE, _("Cannot read the file: %s"), g_strerror(errno));
}

static gboolean read_all(int descriptor, gsize max_bytes, GString *bytes, GError **error) {
  struct stat status;
  if (fstat(descriptor, &status) != 0)
    return fail_to_read(error);
  if (S_ISDIR(status.st_mode))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("This is a folder, not a file"));
  if (!S_ISREG(status.st_mode))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("This is a device or a pipe, not a file"));
  if (!lw_file_check_size(status.st_size, max_bytes, error))
    return FALSE;

  g_string_set_size(bytes, status.st_size);
  gsize done = 0;
  while (done < bytes->len) {
    gssize count = read(descriptor, bytes->str + done, bytes->len - done);
    if (count == 0)
      break;
    if (count < 0 && errno != EINTR)
      return fail_to_read(error);
    done += MAX(count, 0);
  }
  g_string_truncate(bytes, done);
  return TRUE;
}

GString *lw_file_read(const char *path, gsize max_bytes, GError **error) {
  /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
  int descriptor = g_open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  if (descriptor < 0) {
    fail_to_read(error);
    return NULL;
  }
  g_autoptr(GString) bytes = g_string_new(NULL);
  gboolean done = read_all(descriptor, max_bytes, bytes, error);
  close(descriptor);
  return done ? g_steal_pointer(&bytes) : NULL;
}

GString *lw_file_read_text(const char *path, gsize max_bytes, GError **error) {
  GString *bytes = lw_file_read(path, max_bytes, error);
  return bytes ? lw_decode(bytes, &(LwEncoding){0}, error) : NULL;
}

GBytes *lw_file_map(const char *path) {
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, NULL);
  return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path) {
  char *target = g_strdup(path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *link = g_file_read_link(target, NULL);
    if (!link)
      break;
    g_autofree char *folder = g_path_get_dirname(target);
    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
  return target;
}

/* GLib's messages name temporary files that the user never sees, and end with the cause. */
static gboolean fail_to_save(const char *message, GError **error) {
  const char *colon = g_strrstr(message, ": ");
  return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot save: %s"),
                 colon ? colon + strlen(": ") : message);
}

/* A device or a pipe, such as /dev/stdout, is written to and never replaced. A pipe's reader may
 * have been started at the same moment, so it is waited for, but not for ever. */
static gboolean write_to_device(const char *path, GBytes *bytes, GError **error) {
  int descriptor = -1;
  for (int tries = 0; (descriptor = g_open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK, 0)) < 0;) {
    if (errno != ENXIO)
      return fail_to_save(g_strerror(errno), error);
    if (++tries == PIPE_TRIES)
      return lw_fail(error, LW_ERROR_UNWRITABLE,
                     _("Cannot save: this is a pipe that nothing reads"));
    g_usleep(G_USEC_PER_SEC / PIPE_TRIES);
  }

  g_autoptr(GOutputStream) stream = g_unix_output_stream_new(descriptor, TRUE);
  g_autoptr(GError) failure = NULL;
  return g_output_stream_write_all(stream, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                   NULL, NULL, &failure) ||
         fail_to_save(failure->message, error);
}

/* g_file_replace() would keep hard links too, but it writes into the old file where there are links
 * or the folder is read-only, and a full disk then leaves that file torn. */
static gboolean replace(const char *path, GBytes *bytes, int mode, GError **error) {
  g_autoptr(GError) failure = NULL;
  if (g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                               &failure))
    return TRUE;
  if (failure->code == G_FILE_ERROR_NOENT)
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot save: the folder does not exist"));
  return fail_to_save(failure->message, error);
}

/* GLib makes its temporary name by adding to the file's, for which the longest names lack room. */
static gboolean replace_by_short_name(const char *path, GBytes *bytes, int mode, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_uuid_string_random();
  g_autofree char *beside = g_build_filename(folder, name, NULL);
  gboolean saved = replace(beside, bytes, mode, error) &&
                   (g_rename(beside, path) == 0 || fail_to_save(g_strerror(errno), error));
  g_unlink(beside);
  return saved;
}

gboolean lw_file_write(const char *path, GBytes *bytes, GError **error) {
  struct stat old;
  gboolean exists = stat(path, &old) == 0;
  if (!exists && errno != ENOENT)
    return fail_to_save(g_strerror(errno), error);
  if (exists && !S_ISREG(old.st_mode))
    return write_to_device(path, bytes, error);
  /* Replacing would get round the file's own protection. */
  if (exists && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot save: the file is read-only"));

  g_autofree char *target = follow_links(path);
  g_autofree char *real = lw_path_resolve(target);
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), real);
  g_autoptr(GFileInfo) kept =
      exists ? g_file_query_info(file, KEPT_ATTRIBUTES, 0, NULL, NULL) : NULL;

  g_autofree char *name = g_path_get_basename(target);
  int mode = exists ? (int)old.st_mode & 0777 : 0666;
  gboolean saved = strlen(name) + strlen(".XXXXXX") <= NAME_MAX
                       ? replace(target, bytes, mode, error)
                       : replace_by_short_name(target, bytes, mode, error);

  /* This may fail in part: only root may give a file away, and a memory stick keeps no modes. */
  if (saved && kept)
    g_file_set_attributes_from_info(file, kept, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  return saved;
}
