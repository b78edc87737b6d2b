/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "engine/publish/bundle/archive-private.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define LONGEST_NAME 1024

struct LwArchiveReader {
  struct archive *archive;
  char *path;
  GCancellable *cancellable;
  guint64 most_bytes;
  guint64 bytes;
  guint entries;
  char *name;
};

static gsize suffix_length(const char *path) {
  static const char *const suffixes[] = {".zip",     ".tar",  ".tar.gz", ".tgz",
                                         ".tar.bz2", ".tbz2", ".tar.xz", ".txz"};
  g_autofree char *lower = g_ascii_strdown(path, -1);
  for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
    if (g_str_has_suffix(lower, suffixes[i]))
      return strlen(suffixes[i]);
  return 0;
}

char *lw_archive_stem(const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  gsize suffix = suffix_length(name);
  return suffix > 0 && suffix < strlen(name) ? g_strndup(name, strlen(name) - suffix)
                                             : lw_path_stem(name);
}

gboolean lw_is_archive(const char *path) {
  g_autoptr(LwArchiveReader) reader = lw_archive_reader_new(path, 0, NULL, NULL);
  return reader || (suffix_length(path) > 0 && !g_file_test(path, G_FILE_TEST_IS_DIR));
}

static gboolean check_file(const char *path, GError **error) {
  GStatBuf status;
  if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("Cannot read the file: %s"), g_strerror(errno));
  return S_ISREG(status.st_mode) ||
         lw_fail(error, LW_ERROR_UNREADABLE, _("This is a folder or a device, not an archive"));
}

LwArchiveReader *lw_archive_reader_new(const char *path, guint64 most_bytes,
                                       GCancellable *cancellable, GError **error) {
  if (!check_file(path, error))
    return NULL;
  g_autoptr(LwArchiveReader) reader = g_new(LwArchiveReader, 1);
  *reader =
      (LwArchiveReader){archive_read_new(), g_strdup(path), cancellable, .most_bytes = most_bytes};
  archive_read_support_format_zip(reader->archive);
  archive_read_support_format_tar(reader->archive);
  lw_archive_support_compression(reader->archive);
  if (archive_read_open_filename(reader->archive, path, LW_ARCHIVE_BLOCK_BYTES) == ARCHIVE_OK)
    return g_steal_pointer(&reader);
  lw_fail(error, LW_ERROR_UNREADABLE, _("This is not a zip or tar archive, or it is damaged"));
  return NULL;
}

void lw_archive_reader_free(LwArchiveReader *reader) {
  archive_read_free(reader->archive);
  g_free(reader->path);
  g_free(reader->name);
  g_free(reader);
}

static gboolean fail_as_damaged(const LwArchiveReader *reader, GError **error) {
  const char *said = archive_error_string(reader->archive);
  g_autofree char *cause = g_strstrip(g_utf8_make_valid(said ? said : _("it ends too soon"), -1));
  if (!reader->name)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("The archive is damaged: %s"), cause);
  return lw_fail(error, LW_ERROR_UNREADABLE, _("The archive is damaged at “%s”: %s"), reader->name,
                 cause);
}

static gboolean check_room(const LwArchiveReader *reader, guint64 more, GError **error) {
  if (more <= reader->most_bytes - reader->bytes)
    return TRUE;
  g_autofree char *limit = g_format_size_full(reader->most_bytes, G_FORMAT_SIZE_IEC_UNITS);
  return lw_fail(
      error, LW_ERROR_TOO_BIG,
      _("“%s” is refused: it is too large, and takes the unpacked size past the limit of %s"),
      reader->name, limit);
}

/* Names that are not UTF-8 are in the code page of DOS in a zip, and mostly in Latin-1 in a tar. */
static char *decode_name(struct archive *archive, const char *raw) {
  if (g_utf8_validate(raw, -1, NULL))
    return g_strdup(raw);
  gboolean zip = (archive_format(archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
  char *name = g_convert(raw, -1, "UTF-8", zip ? "CP437" : "ISO-8859-1", NULL, NULL, NULL);
  return name ? name : g_utf8_make_valid(raw, -1);
}

/* So that a name cannot steer the terminal that it is shown on, or add a line to an adventure. */
static gboolean mask_controls(char *name) {
  gboolean found = FALSE;
  for (char *at = name; *at; at++) {
    if (g_ascii_iscntrl(*at)) {
      *at = '?';
      found = TRUE;
    }
  }
  return found;
}

static const char *fault_of_kind(struct archive_entry *entry) {
  if (archive_entry_hardlink(entry))
    return _("it is a hard link");
  if (archive_entry_filetype(entry) == AE_IFLNK)
    return _("it is a symbolic link");
  if (archive_entry_filetype(entry) != AE_IFREG && archive_entry_filetype(entry) != AE_IFDIR)
    return _("it is a device or a pipe, not a file");
  return archive_entry_is_encrypted(entry) ? _("it is locked with a password") : NULL;
}

/* @name without its empty and "." parts; or NULL, and why in @fault. */
static char *tidy_name(const char *name, const char **fault) {
  g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
  g_auto(GStrv) parts = g_strsplit(slashed, "/", -1);
  g_autoptr(GString) tidy = g_string_new(NULL);
  for (char **part = parts; *part; part++)
    if (**part && !g_str_equal(*part, "."))
      g_string_append_printf(tidy, "%s%s", tidy->len ? "/" : "", *part);
  if (g_strv_contains((const char *const *)parts, ".."))
    *fault = _("a path with “..” can lead outside the folder");
  else if (g_path_is_absolute(slashed) || lw_path_leaves_folder(tidy->str))
    *fault = _("an absolute path leads outside the folder");
  else if (tidy->len > LONGEST_NAME)
    *fault = _("its name is too long");
  return *fault ? NULL : g_strdup(tidy->str);
}

static gboolean admit(LwArchiveReader *reader, struct archive_entry *entry, GError **error) {
  const char *raw = archive_entry_pathname(entry);
  if (!raw)
    return fail_as_damaged(reader, error);
  g_autofree char *name = decode_name(reader->archive, raw);
  const char *fault =
      mask_controls(name) ? _("its name holds a control character") : fault_of_kind(entry);
  if (!fault && ++reader->entries > LW_MAX_ARCHIVE_ENTRIES)
    return lw_fail(error, LW_ERROR_TOO_BIG,
                   _("“%s” is refused: an archive may hold at most %d entries"), name,
                   LW_MAX_ARCHIVE_ENTRIES);
  reader->name = fault ? NULL : tidy_name(name, &fault);
  if (!reader->name)
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” is refused: %s"), name, fault);
  /* The size that it claims only spares us the wait; what counts is what comes out. */
  return check_room(reader, MAX(archive_entry_size(entry), 0), error);
}

static gboolean is_litter(const char *name) {
  g_autofree char *path = g_strconcat("/", name, "/", NULL);
  return !*name || strstr(path, "/__MACOSX/") || strstr(path, "/._") || strstr(path, "/.DS_Store/");
}

const char *lw_archive_reader_next(LwArchiveReader *reader, GError **error) {
  G_GNUC_UNUSED g_auto(LwUtf8Scope) scope = lw_utf8_scope_enter();
  for (;;) {
    struct archive_entry *entry = NULL;
    int status = archive_read_next_header(reader->archive, &entry);
    if (status == ARCHIVE_EOF) {
      lw_archive_check_compression(reader->archive, reader->path, reader->cancellable, error);
      return NULL;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
      fail_as_damaged(reader, error);
      return NULL;
    }
    g_clear_pointer(&reader->name, g_free);
    if (!admit(reader, entry, error))
      return NULL;
    g_assert(reader->name);
    if (archive_entry_filetype(entry) == AE_IFREG && !is_litter(reader->name))
      return reader->name;
    /* Skipping unpacks too, and so must be counted. */
    if (lw_archive_reader_copy(reader, NULL, error) < 0)
      return NULL;
  }
}

gint64 lw_archive_reader_copy(LwArchiveReader *reader, GOutputStream *output, GError **error) {
  char block[LW_ARCHIVE_BLOCK_BYTES];
  for (gint64 size = 0; !g_cancellable_set_error_if_cancelled(reader->cancellable, error);) {
    la_ssize_t count = archive_read_data(reader->archive, block, sizeof block);
    if (count == 0)
      return size;
    if (count < 0) {
      fail_as_damaged(reader, error);
      break;
    }
    if (!check_room(reader, count, error) ||
        (output && !g_output_stream_write_all(output, block, count, NULL, NULL, error)))
      break;
    reader->bytes += count;
    size += count;
  }
  return -1;
}
