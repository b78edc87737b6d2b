/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/text/error.h"

#define MAX_LINKS 40
#define PIPE_TRIES 50 /* in one second */

gboolean lw_file_check_size(guint64 size, gsize max_bytes, GError **error) {
  if (size <= max_bytes)
    return TRUE;
  g_autofree char *found = g_format_size_full(size, G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
  return lw_fail(error, LW_ERROR_TOO_BIG,
                 _("The file is too large: its size is %s, and the limit is %s"), found, limit);
}

static gboolean fail_to_read(GError **error) {
  if (errno == ENOENT)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("No such file: it does not exist"));
  return lw_fail(error, LW_ERROR_UNREADABLE, _("Cannot read the file: %s"), g_strerror(errno));
}

static gboolean read_all(int descriptor, gsize max_bytes, GString *bytes, GError **error) {
  struct stat status;
  if (fstat(descriptor, &status) != 0)
    return fail_to_read(error);
  if (S_ISDIR(status.st_mode))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("This is a folder (a directory), not a file"));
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

/* The steps of writing return 0 or an errno. */
static int write_all(int descriptor, GBytes *bytes) {
  gsize left = 0;
  const char *data = g_bytes_get_data(bytes, &left);
  while (left > 0) {
    gssize count = write(descriptor, data, left);
    if (count < 0 && errno != EINTR)
      return errno;
    data += MAX(count, 0);
    left -= MAX(count, 0);
  }
  return 0;
}

/* A pipe's reader may have been started at the same moment, so it is waited for, but not for ever.
 */
static int open_device(const char *path) {
  for (int tries = 1;; tries++) {
    int descriptor = g_open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK, 0);
    if (descriptor >= 0 || errno != ENXIO || tries == PIPE_TRIES)
      return descriptor;
    g_usleep(G_USEC_PER_SEC / PIPE_TRIES);
  }
}

static int write_to_device(const char *path, GBytes *bytes) {
  int descriptor = open_device(path);
  if (descriptor < 0)
    return errno;
  int failure = fcntl(descriptor, F_SETFL, 0) == 0 ? write_all(descriptor, bytes) : errno;
  close(descriptor);
  return failure;
}

static int copy_permissions(int descriptor, const struct stat *old) {
  /* Only root may give a file away, but anyone may keep a group of theirs. */
  if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
      fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
    g_debug("The saved file has a new owner: %s", g_strerror(errno));
  /* Memory sticks and some network shares have no modes to keep. */
  if (fchmod(descriptor, old->st_mode & 07777) != 0 && errno != EPERM && errno != ENOTSUP)
    return errno;
  return 0;
}

static void flush_folder(const char *folder) {
  int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
  if (descriptor < 0)
    return;
  g_fsync(descriptor);
  close(descriptor);
}

static int replace(const char *path, const struct stat *old, GBytes *bytes) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *beside = g_build_filename(folder, ".levelwright-XXXXXX", NULL);
  int descriptor = g_mkstemp_full(beside, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor < 0)
    return errno;

  int failure = write_all(descriptor, bytes);
  if (!failure && old)
    failure = copy_permissions(descriptor, old);
  if (!failure && g_fsync(descriptor) != 0)
    failure = errno;
  if (close(descriptor) != 0 && !failure)
    failure = errno;
  if (!failure && g_rename(beside, path) != 0)
    failure = errno;

  if (failure)
    g_unlink(beside);
  else
    flush_folder(folder);
  return failure;
}

gboolean lw_file_write(const char *path, GBytes *bytes, GError **error) {
  struct stat old;
  gboolean exists = stat(path, &old) == 0;
  int failure = exists || errno == ENOENT ? 0 : errno;

  if (exists && !S_ISREG(old.st_mode)) {
    failure = write_to_device(path, bytes);
  } else if (exists && faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0) {
    /* Renaming would get round the file's own protection. */
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot save: the file is read-only"));
  } else if (!failure) {
    g_autofree char *target = follow_links(path);
    failure = replace(target, exists ? &old : NULL, bytes);
  }

  if (failure == ENXIO && exists && S_ISFIFO(old.st_mode))
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot save: this is a pipe that nothing reads"));
  if (failure == ENOENT)
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot save: the folder does not exist"));
  if (failure)
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot save: %s"), g_strerror(failure));
  return TRUE;
}
