/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/lode-runner/kgoldrunner.h"

#include <string.h>

static void append_cells(GString *text, const LwClassicLevel *level) {
  for (int i = 0; i < LW_KGR_WIDTH * LW_KGR_HEIGHT; i++)
    g_string_append_c(text, LW_KGR_LETTERS[level->cells[i]]);
  g_string_append_c(text, '\n');
}

static char rules_letter(const LwClassicSet *set) {
  return set->restarts_enemies ? 'K' : 'T';
}

char *lw_kgr_write_level(const LwClassicLevel *level) {
  GString *text = g_string_new(NULL);
  append_cells(text, level);
  if (level->name || level->hint)
    g_string_append_printf(text, "%s\n", level->name ? level->name : "");
  if (level->hint)
    g_string_append_printf(text, "%s\n", level->hint);
  return g_string_free(text, FALSE);
}

char *lw_kgr_write_entry(const LwClassicSet *set) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%u %c %s %s\n", set->levels->len, rules_letter(set), set->prefix,
                  set->name);

  /* A line that started with a digit would be taken for another set. */
  g_auto(GStrv) lines = g_strsplit(set->about ? set->about : "", "\n", 0);
  for (char **line = lines; *line; line++)
    g_string_append_printf(text, "%s%s\n", g_ascii_isdigit(**line) ? " " : "", *line);
  return g_string_free(text, FALSE);
}

/* The call only looks like C. The game strips its two ends and shows the rest as it is, so a
 * quotation mark is not escaped, and a backslash only where it would be read back as an escape. */
static void append_call(GString *text, const char *words) {
  g_string_append(text, " NOTi18n(\"");
  for (const char *at = words; *at; at++) {
    if (*at == '\n')
      g_string_append(text, "\\n\"\n \"");
    else if (*at == '\\' && at[1] && strchr("nt\"'\\\n", at[1]))
      g_string_append(text, "\\\\");
    else
      g_string_append_c(text, *at);
  }
  g_string_append(text, "\");\n");
}

static void append_texts(GString *text, const char *name, const char *more) {
  if (name || more)
    append_call(text, name ? name : "");
  if (more)
    append_call(text, more);
}

char *lw_kgr_write_game(const LwClassicSet *set) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "// G%03u %c %s N\n", set->levels->len, rules_letter(set), set->prefix);
  append_texts(text, set->name, set->about);

  for (guint i = 0; i < set->levels->len; i++) {
    const LwClassicLevel *level = lw_classic_set_get(set, i);
    g_string_append_printf(text, "// L%03u\n%s//  ", i + 1,
                           level->digs_in_fall ? "" : "// .dwf false\n");
    append_cells(text, level);
    append_texts(text, level->name, level->hint);
  }
  return g_string_free(text, FALSE);
}
