/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/rules.h"

#include <glib/gi18n.h>

#include "formats/text/array.h"
#include "formats/text/error.h"

const LwMove lw_walking_moves[] = {
    {".", LW_CONTROL_BUTTON, FALSE}, {"l", LW_CONTROL_LEFT, FALSE}, {"r", LW_CONTROL_RIGHT, FALSE},
    {"u", LW_CONTROL_UP, FALSE},     {"d", LW_CONTROL_DOWN, FALSE}, {NULL, LW_CONTROL_NONE, FALSE},
};

gboolean lw_kind_check_plays(const LwFileKind *kind, GError **error) {
  return kind->rules || lw_fail(error, LW_ERROR_INVALID, "%s", _(kind->no_level_message));
}

const LwProperty *lw_kind_switches(const LwFileKind *kind) {
  static const LwProperty none[] = {{NULL}};
  return kind->rules && kind->rules->switches ? kind->rules->switches : none;
}

static void clear_recording(gpointer data) {
  LwRecording *recording = data;
  g_free(recording->title);
  g_byte_array_unref(recording->inputs);
}

GArray *lw_recordings_new(void) {
  return lw_array_new(sizeof(LwRecording), clear_recording);
}

GArray *lw_kind_recordings(const LwFileKind *kind, const LwLevel *level) {
  return kind->recordings ? kind->recordings(level) : lw_recordings_new();
}

LwValue *lw_kind_plain_rules(const LwFileKind *kind) {
  LwValue *rules = lw_value_new(LW_VALUE_RECORD);
  const LwProperty *rule = kind->rules && kind->rules->plain_rule
                               ? lw_property_find(kind->rules->switches, kind->rules->plain_rule)
                               : NULL;
  if (rule)
    lw_value_add(
        rules, rule->key,
        lw_property_parse(rule, g_str_equal(rule->fallback, "true") ? "false" : "true", NULL));
  return rules;
}

gboolean lw_kind_rules_are_plain(const LwFileKind *kind, const LwValue *rules) {
  g_autoptr(LwValue) plain = lw_kind_plain_rules(kind);
  const LwValue *wanted = lw_value_at(plain, 0);
  return !wanted || lw_value_number(lw_value_get(rules, wanted->key), -1) == wanted->number;
}

const char *lw_outcome_name(LwOutcome outcome) {
  static const char *const names[] = {"playing", "won", "died"};
  return names[outcome];
}
