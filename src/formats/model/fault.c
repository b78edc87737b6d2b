/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/fault.h"

#include "formats/text/array.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_WORD 48
#define LETTERS_PER_SLIP 3
#define MOST_SLIPS 3

static void clear_fault(gpointer data) {
  LwFault *fault = data;
  g_free(fault->message);
  g_free(fault->replacement);
  g_clear_pointer(&fault->fix, lw_command_free);
}

GArray *lw_faults_new(void) {
  return lw_array_new(sizeof(LwFault), clear_fault);
}

LwFault *lw_faults_add(GArray *faults, LwSeverity severity, const char *rule, LwSpan span,
                       const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  LwFault fault = {severity, rule, span, .message = g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  g_array_append_val(faults, fault);
  return &g_array_index(faults, LwFault, faults->len - 1);
}

static gboolean same_letter(char a, char b) {
  return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* A slip is a letter that is missing, extra or wrong, or two that have changed places. */
static int count_slips(const char *a, const char *b) {
  int n = (int)strnlen(a, LONGEST_WORD + 1);
  int m = (int)strnlen(b, LONGEST_WORD + 1);
  if (MAX(n, m) > LONGEST_WORD || ABS(n - m) > MOST_SLIPS)
    return G_MAXINT;

  guint8 slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
  for (int i = 0; i <= n; i++) {
    for (int j = 0; j <= m; j++) {
      int fewest = i + j;
      if (i > 0 && j > 0) {
        fewest = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
        fewest = MIN(fewest, slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
      }
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
        fewest = MIN(fewest, slips[i - 2][j - 2] + 1);
      slips[i][j] = (guint8)fewest;
    }
  }
  return slips[n][m];
}

void lw_fault_suggest(LwFault *fault, const char *written, const char *const *words) {
  const char *nearest = NULL;
  int fewest = MOST_SLIPS + 1;
  for (; *words; words++) {
    int slips = count_slips(written, *words);
    if (slips < fewest && (gsize)slips * LETTERS_PER_SLIP <= MAX(strlen(written), strlen(*words)) &&
        !g_str_equal(written, *words)) {
      nearest = *words;
      fewest = slips;
    }
  }

  if (!nearest)
    return;
  g_autofree char *told = fault->message;
  /* Translators: the first %s is a sentence without its full stop. */
  if (g_str_has_suffix(told, "."))
    told[strlen(told) - 1] = '\0';
  fault->message = g_strdup_printf(_("%s. Did you mean “%s”?"), told, nearest);
  g_free(fault->replacement);
  fault->replacement = g_strdup(nearest);
}
