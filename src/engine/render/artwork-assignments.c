/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-assignments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/error.h"
#include "formats/file.h"

#define SIGNATURE "levelwright-artwork"
#define VERSION "1"
#define MAX_BYTES ((gsize)64 << 10)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NEW_TEXT \
  SIGNATURE " " VERSION "\n; Each line has a picture's name, and then the bitmap to use for it.\n"

static void clear_assignment(LwAssignment *assignment) {
  g_free(assignment->picture);
  g_free(assignment->file);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwAssignment, clear_assignment)

/* The picture of a blank line or a comment is empty. */
static LwAssignment split_line(const char *line) {
  if (g_str_has_prefix(line, BYTE_ORDER_MARK))
    line += strlen(BYTE_ORDER_MARK);
  line += strspn(line, " \t");
  gsize length = *line == ';' ? 0 : strcspn(line, " \t\r");
  return (LwAssignment){g_ascii_strdown(line, (gssize)length), g_strstrip(g_strdup(line + length)),
                        0};
}

static gboolean check_signature(char **lines, GError **error) {
  for (int i = 0; lines[i]; i++) {
    g_auto(LwAssignment) first = split_line(lines[i]);
    if (!*first.picture)
      continue;
    if (!g_str_equal(first.picture, SIGNATURE))
      break;
    return g_str_equal(first.file, VERSION) ||
           lw_fail_at(error, LW_ERROR_SYNTAX, i + 1, 1,
                      _("This Levelwright reads only version %s of this file"), VERSION);
  }
  return lw_fail_at(error, LW_ERROR_SYNTAX, 1, 1, _("The file must start with “%s”"),
                    SIGNATURE " " VERSION);
}

/* Lines keep their carriage returns. A file that is absent or empty reads as a new one. */
static GStrv read_lines(const char *path, GError **error) {
  g_autoptr(GString) text = g_file_test(path, G_FILE_TEST_EXISTS)
                                ? lw_file_read(path, MAX_BYTES, error)
                                : g_string_new("");
  if (!text)
    return NULL;
  if (strlen(text->str) != text->len) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("This is not UTF-8 text"));
    return NULL;
  }
  g_auto(GStrv) lines = g_strsplit(text->len ? text->str : NEW_TEXT, "\n", -1);
  return check_signature(lines, error) ? g_steal_pointer(&lines) : NULL;
}

GArray *lw_assignments_read(const char *folder, GError **error) {
  GArray *assignments = g_array_new(FALSE, FALSE, sizeof(LwAssignment));
  g_array_set_clear_func(assignments, (GDestroyNotify)clear_assignment);
  g_autofree char *path = g_build_filename(folder, LW_ASSIGNMENTS_FILE, NULL);
  g_auto(GStrv) lines = read_lines(path, error);
  for (int i = 0; lines && lines[i]; i++) {
    g_auto(LwAssignment) read = split_line(lines[i]);
    if (!*read.picture || g_str_equal(read.picture, SIGNATURE))
      continue;
    if (*read.file) {
      LwAssignment kept = {g_steal_pointer(&read.picture), g_steal_pointer(&read.file), i + 1};
      g_array_append_val(assignments, kept);
    } else if (error && !*error) {
      lw_fail_at(error, LW_ERROR_SYNTAX, i + 1, 1,
                 _("A bitmap’s name must follow the picture’s name"));
    }
  }
  return assignments;
}

gboolean lw_assignments_write(const char *folder, const char *picture, const char *file,
                              GError **error) {
  if (file && (strpbrk(file, "\r\n") || g_ascii_isspace(*file)))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Rename the bitmap: its name has a line break, or starts with a space"));
  g_autofree char *path = g_build_filename(folder, LW_ASSIGNMENTS_FILE, NULL);
  g_auto(GStrv) lines = read_lines(path, error);
  if (!lines)
    return FALSE;

  const char *end = g_str_has_suffix(lines[0], "\r") ? "\r\n" : "\n";
  g_autofree char *pending = file ? g_strconcat(picture, " ", file, end, NULL) : g_strdup("");
  GString *text = g_string_new(NULL);
  for (char **line = lines; line[0] && (line[1] || **line); line++) {
    g_auto(LwAssignment) read = split_line(*line);
    if (g_str_equal(read.picture, picture)) {
      g_string_append(text, pending);
      *pending = '\0';
    } else {
      g_string_append_printf(text, "%s%s", *line, line[1] ? "\n" : end);
    }
  }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(text, pending));
  return lw_file_write(path, bytes, error);
}
