/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/pyrunner/lev-notes.h"

#include <string.h>

#include "formats/pyrunner/lev.h"

typedef struct {
  GArray *statements;
} Notes;

static void clear_notes(gpointer notes) {
  g_array_unref(((Notes *)notes)->statements);
}

void lw_lev_read_note(const GString *text, LwSpan line, LwLevel *level) {
  gsize marks = strspn(text->str + line.offset, LW_LEV_COMMENT_MARKS);
  LwSpan rest = lw_text_skip(text, line, MIN(marks, line.length));
  if (!lw_text_is_word(text, lw_text_take_word(text, &rest), "levelwright:"))
    return;

  if (!level->model) {
    Notes *notes = level->model = g_atomic_rc_box_new(Notes);
    notes->statements = lw_statements_new();
    level->clear_model = clear_notes;
  }
  LwSpan key = lw_text_take_word(text, &rest);
  LwStatement note = lw_statement_read(text, key, rest);
  g_array_append_val(((Notes *)level->model)->statements, note);
}

const GArray *lw_lev_notes(const LwLevel *level) {
  return level->model ? ((const Notes *)level->model)->statements : NULL;
}

const LwStatement *lw_lev_find_note(const LwLevel *level, const char *key) {
  return level->model ? lw_statements_find(lw_lev_notes(level), key) : NULL;
}

void lw_lev_set_note(const GString *text, const LwLevel *level, const char *key, const char *value,
                     LwPatch *patch) {
  if (value) {
    g_autofree char *line = g_strconcat(LW_LEV_NOTE, key, " ", value, lw_text_line_end(text), NULL);
    lw_patch_add(patch, 0, 0, line, -1);
  }
  if (level->model)
    lw_patch_remove_statements(patch, text, lw_lev_notes(level), key);
}
