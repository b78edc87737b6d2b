/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Apart from test.c, so that a program with a main() of its own can use these too. */
#include <stdlib.h>

#include "support/test.h"

void lw_test_fail(LwTestPlace place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_assertion_message(G_LOG_DOMAIN, place.file, place.line, "", message);
  abort();
}

void lw_test_contains(LwTestPlace place, const char *text, const char *part) {
  if (!text || !strstr(text, part))
    lw_test_fail(place, "expected \"%s\" in: %s", part, text ? text : "(nothing)");
}
