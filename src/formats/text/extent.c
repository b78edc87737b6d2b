/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/extent.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"
#include "formats/text/text.h"

/* Stops once there are more than @most. */
static int count_lines(const GString *text, int most) {
  LwLine line = {0};
  while (line.span.line <= most && lw_text_next_line(text, &line))
    continue;
  return line.span.line;
}

gboolean lw_text_check_lines(const GString *text, int most, GError **error) {
  return text->len <= (gsize)most || count_lines(text, most) <= most ||
         lw_fail(error, LW_ERROR_TOO_BIG, _("The file is too long: the limit is %d lines"), most);
}

void lw_extent_add_text(LwExtent *extent, const GString *text) {
  extent->bytes += text->len;
  extent->lines += count_lines(text, LW_MAX_COLLECTION_LINES);
}

gboolean lw_extent_check(const LwExtent *extent, GError **error) {
  if (extent->bytes < LW_MAX_COLLECTION_BYTES && extent->lines < LW_MAX_COLLECTION_LINES)
    return TRUE;
  return lw_fail(
      error, LW_ERROR_TOO_BIG,
      _("The files before this one already reach the limit of %d MiB or %d lines in all"),
      (int)(LW_MAX_COLLECTION_BYTES >> 20), LW_MAX_COLLECTION_LINES);
}
