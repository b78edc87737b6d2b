/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is compiled as a behaviour and as a spell, and run against a host that only keeps
 * numbers. */
#include "formats/dungen/script.h"

#include <string.h>

#include "fuzz/fuzz.h"

/* An endless loop runs to the limit, which costs as much as a thousand other inputs. */
#define ONE_LOOP_IN 16

static gint64 get_stat(gpointer stats, LwStat stat) {
  g_assert_cmpuint(stat, <, LW_N_STATS);
  return ((gint64 *)stats)[stat];
}

static void set_stat(gpointer stats, LwStat stat, gint64 value) {
  g_assert_cmpuint(stat, <, LW_N_STATS);
  ((gint64 *)stats)[stat] = value;
}

static gint64 call(gpointer stats, LwScriptCall called, const gint64 *arguments, int line) {
  g_assert_cmpuint(called, <, LW_N_CALLS);
  g_assert_cmpint(line, >, 0);
  return (arguments[0] ^ arguments[1] ^ arguments[2]) & 1;
}

static void compile_and_run(const GString *text, LwScriptKind kind) {
  static const LwScriptHost host = {get_stat, set_stat, call, NULL};
  g_autoptr(GArray) faults = lw_faults_new();
  g_autoptr(LwScript) script = lw_script_compile(text, (LwSpan){0, text->len, 1, 1}, kind, faults);
  gboolean has_error = FALSE;
  for (guint i = 0; i < faults->len; i++) {
    const LwFault *fault = &g_array_index(faults, LwFault, i);
    lw_fuzz_assert_text(fault->message);
    g_assert_cmpuint(lw_span_end(fault->span), <=, text->len);
    has_error |= fault->severity == LW_SEVERITY_ERROR;
  }
  g_assert_cmpint(has_error, ==, !script);
  if (!script)
    return;
  lw_script_sets_damage(script);
  if (strstr(text->str, "while") && g_string_hash(text) % ONE_LOOP_IN != 0)
    return;
  gint64 stats[LW_N_STATS] = {5, 10, 0, G_MAXINT64, 1, G_MININT64, -1, 7};
  g_autoptr(GError) error = NULL;
  gboolean finished = lw_script_run(script, &host, stats, &error);
  lw_fuzz_succeeded(finished ? script : NULL, error);
}

void lw_fuzz_script(const GString *input) {
  LwEncoding encoding = {0};
  g_autoptr(GString) text =
      lw_decode(g_string_new_len(input->str, (gssize)input->len), &encoding, NULL);
  if (!text)
    return;
  compile_and_run(text, LW_SCRIPT_BEHAVIOUR);
  compile_and_run(text, LW_SCRIPT_SPELL);
}
