/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-assignments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/array.h"
#include "formats/text/encoding.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define SIGNATURE "levelwright-artwork"
#define VERSION "1"
#define MAX_BYTES ((gsize)64 << 10)
#define NEW_TEXT \
  SIGNATURE " " VERSION "\n; Each line has a picture's name, and then the bitmap to use for it.\n"

static void clear_assignment(LwAssignment *assignment) {
  g_free(assignment->picture);
  g_free(assignment->file);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwAssignment, clear_assignment)

/* The picture of a blank line or a comment is empty. */
static LwAssignment split_line(const GString *text, LwLine line) {
  g_autofree char *words = g_strstrip(g_strndup(text->str + line.span.offset, line.span.length));
  gsize length = *words == ';' ? 0 : strcspn(words, " \t");
  return (LwAssignment){g_ascii_strdown(words, (gssize)length), g_strchug(g_strdup(words + length)),
                        line.span.line};
}

/* Text with nothing but comments and blank lines is as good as a new file. */
static gboolean check_signature(GString *text, GError **error) {
  for (LwLine line = {0}; lw_text_next_line(text, &line);) {
    g_auto(LwAssignment) first = split_line(text, line);
    if (!*first.picture)
      continue;
    if (!g_str_equal(first.picture, SIGNATURE))
      return lw_fail_at(error, LW_ERROR_SYNTAX, first.line, 1, _("The file must start with “%s”"),
                        SIGNATURE " " VERSION);
    return g_str_equal(first.file, VERSION) ||
           lw_fail_at(error, LW_ERROR_SYNTAX, first.line, 1,
                      _("This Levelwright reads only version %s of this file"), VERSION);
  }
  g_string_prepend(text, NEW_TEXT);
  return TRUE;
}

/* Takes @bytes. */
static GString *decode(GString *bytes, LwEncoding *encoding, GError **error) {
  g_autoptr(GString) text = lw_decode(bytes, encoding, error);
  return text && check_signature(text, error) ? g_steal_pointer(&text) : NULL;
}

static GString *read_text(const char *path, GError **error) {
  GString *bytes =
      g_file_test(path, G_FILE_TEST_EXISTS) ? lw_file_read(path, MAX_BYTES, error) : NULL;
  return bytes ? decode(bytes, &(LwEncoding){0}, error) : NULL;
}

GArray *lw_assignments_read(const char *folder, GError **error) {
  GArray *assignments = lw_array_new(sizeof(LwAssignment), (GDestroyNotify)clear_assignment);
  g_autofree char *path = g_build_filename(folder, LW_ASSIGNMENTS_FILE, NULL);
  g_autoptr(GString) text = read_text(path, error);
  for (LwLine line = {0}; text && lw_text_next_line(text, &line);) {
    g_auto(LwAssignment) read = split_line(text, line);
    if (!*read.picture || g_str_equal(read.picture, SIGNATURE))
      continue;
    if (*read.file) {
      LwAssignment kept = {g_steal_pointer(&read.picture), g_steal_pointer(&read.file), read.line};
      g_array_append_val(assignments, kept);
    } else if (error && !*error) {
      lw_fail_at(error, LW_ERROR_SYNTAX, read.line, 1,
                 _("A bitmap’s name must follow the picture’s name"));
    }
  }
  return assignments;
}

/* @wanted takes the place of @picture's first line, and its other lines go. It may be NULL. */
static GString *replace_line(const GString *text, const char *picture, const char *wanted) {
  const char *end = lw_text_line_end(text);
  GString *result = g_string_new(NULL);
  for (LwLine line = {0}; lw_text_next_line(text, &line);) {
    g_auto(LwAssignment) read = split_line(text, line);
    if (!g_str_equal(read.picture, picture))
      g_string_append_len(result, text->str + line.span.offset,
                          (gssize)(line.next - line.span.offset));
    else if (wanted)
      g_string_append_printf(result, "%s%s", (const char *)g_steal_pointer(&wanted), end);
  }

  if (wanted)
    g_string_append_printf(result, "%s%s%s",
                           strchr("\r\n", result->str[result->len - 1]) ? "" : end, wanted, end);
  return result;
}

GBytes *lw_assignments_change(GBytes *old, const char *picture, const char *file, GError **error) {
  if (file &&
      (strpbrk(file, "\r\n") || g_ascii_isspace(*file) || !g_utf8_validate(file, -1, NULL))) {
    lw_fail(error, LW_ERROR_INVALID,
            _("Rename the bitmap: its name has a line break, starts with a space or is not UTF-8"));
    return NULL;
  }

  gsize size = 0;
  const char *data = old ? g_bytes_get_data(old, &size) : "";
  LwEncoding encoding = {0};
  g_autoptr(GString) old_text = decode(g_string_new_len(data, (gssize)size), &encoding, error);
  if (!old_text)
    return NULL;

  g_autofree char *wanted = file ? g_strconcat(picture, " ", file, NULL) : NULL;
  g_autoptr(GString) text = replace_line(old_text, picture, wanted);
  if (!lw_encoding_holds(&encoding, text->str, text->len, NULL))
    encoding = (LwEncoding){.charset = LW_CHARSET_UTF8};
  g_autoptr(GBytes) borrowed = lw_encode(text, &encoding, error);
  return borrowed ? g_bytes_new(g_bytes_get_data(borrowed, NULL), g_bytes_get_size(borrowed))
                  : NULL;
}
