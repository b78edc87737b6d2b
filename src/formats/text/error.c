/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/error.h"

typedef struct {
  int line;
  int column;
} LwErrorPrivate;

static void lw_error_private_init(LwErrorPrivate *place) {
  *place = (LwErrorPrivate){0};
}

static void lw_error_private_copy(const LwErrorPrivate *from, LwErrorPrivate *to) {
  *to = *from;
}

static void lw_error_private_clear(LwErrorPrivate *place) {
}

G_DEFINE_EXTENDED_ERROR(LwError, lw_error)

/* Libraries' messages can quote half a character, and neither a label nor JSON can hold that. */
G_GNUC_PRINTF(2, 0)
static GError *make_error(LwErrorCode code, const char *format, va_list arguments) {
  g_autofree char *written = g_strdup_vprintf(format, arguments);
  g_autofree char *message = g_utf8_make_valid(written, -1);
  return g_error_new_literal(LW_ERROR, code, message);
}

gboolean lw_fail(GError **error, LwErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, make_error(code, format, arguments));
  va_end(arguments);
  return FALSE;
}

gboolean lw_fail_at(GError **error, LwErrorCode code, int line, int column, const char *format,
                    ...) {
  va_list arguments;
  va_start(arguments, format);
  GError *made = make_error(code, format, arguments);
  va_end(arguments);
  *lw_error_get_private(made) = (LwErrorPrivate){line, column};
  g_propagate_error(error, made);
  return FALSE;
}

LwSpan lw_error_place(const GError *error) {
  const LwErrorPrivate *place = error->domain == LW_ERROR ? lw_error_get_private(error) : NULL;
  return (LwSpan){.line = place ? place->line : 0, .column = place ? place->column : 0};
}

char *lw_error_describe(const GError *error, const char *file) {
  LwSpan place = lw_error_place(error);
  if (place.line > 0)
    return g_strdup_printf("%s:%d:%d: %s", file, place.line, place.column, error->message);
  return g_strdup_printf("%s: %s", file, error->message);
}
