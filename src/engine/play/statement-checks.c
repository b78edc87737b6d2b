/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checks that every `keyword value` format shares, driven by its table of options. */
#include <glib/gi18n.h>

#include "engine/play/problem.h"

static void offer_line_removal(LwProblem *problem, const LwStatement *statement, const char *name) {
  lw_command_add(lw_problem_offer_fix(problem, name),
                 (LwEdit){LW_EDIT_REMOVE_LINE, .line = statement->keyword_span.line});
}

static LwProblem *check_value(const LwProperty *option, const LwStatement *statement,
                              GPtrArray *problems) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwValue) value = lw_property_parse(option, statement->value, &error);
  if (!value && option->type == LW_PROPERTY_BOOLEAN)
    return lw_problems_add(problems, LW_SEVERITY_NOTE, "unclear-option", statement->value_span,
                           _("%s is off, since “%s” is not one of true, yes, on and 1"),
                           option->key, statement->value);
  if (!value)
    return lw_problems_add(problems, LW_SEVERITY_ERROR, "bad-option", statement->value_span,
                           _("%s; it plays as %s"), error->message, option->fallback);

  glong length = g_utf8_strlen(statement->value, -1);
  if (option->length_limit == 0 || length <= option->length_limit)
    return NULL;
  return lw_problems_add(problems, LW_SEVERITY_WARNING, "text-too-long", statement->value_span,
                         _("This %s text has %ld characters, and only %d fit on the screen"),
                         option->key, length, option->length_limit);
}

static void check_option(const LwLevel *level, const LwProperty *option, GPtrArray *problems) {
  const LwStatement *previous = NULL;
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *statement = &g_array_index(level->statements, LwStatement, i);
    if (g_ascii_strcasecmp(statement->keyword, option->key) != 0)
      continue;

    LwProblem *problem = check_value(option, statement, problems);
    if (problem)
      problem->property = g_strdup(option->key);
    if (problem && problem->severity == LW_SEVERITY_ERROR) {
      if (lw_value_get(level->properties, option->key)->span.line == statement->value_span.line)
        lw_command_set(lw_problem_offer_fix(problem, _("Use the Default")), option->key,
                       option->fallback);
      else
        offer_line_removal(problem, statement, _("Remove the Line"));
    }

    if (previous && option->type != LW_PROPERTY_TEXT_LIST) {
      problem =
          lw_problems_add(problems, LW_SEVERITY_WARNING, "repeated-option", statement->keyword_span,
                          _("%s is already set on line %d; only the last one counts"), option->key,
                          previous->keyword_span.line);
      problem->property = g_strdup(option->key);
      offer_line_removal(problem, previous, _("Remove the Earlier"));
    }
    previous = statement;
  }
}

void lw_check_statements(const LwLevel *level, const LwProperty *options, GPtrArray *problems) {
  for (const LwProperty *option = options; option->key; option++)
    check_option(level, option, problems);

  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *statement = &g_array_index(level->statements, LwStatement, i);
    if (lw_property_find(options, statement->keyword))
      continue;
    LwProblem *problem =
        lw_problems_add(problems, LW_SEVERITY_WARNING, "unknown-option", statement->keyword_span,
                        _("“%s” is not an option, so this line does nothing"), statement->keyword);
    offer_line_removal(problem, statement, _("Remove the Line"));
  }
}
