/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checks that every `keyword value` format shares, driven by its tables. */
#include <glib/gi18n.h>

#include "engine/play/problem.h"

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
        lw_problem_offer_line_removal(problem, _("Remove the Line"), statement->keyword_span.line);
    }

    if (previous && option->type != LW_PROPERTY_TEXT_LIST) {
      problem =
          lw_problems_add(problems, LW_SEVERITY_WARNING, "repeated-option", statement->keyword_span,
                          _("%s is already set on line %d; only the last one counts"), option->key,
                          previous->keyword_span.line);
      problem->property = g_strdup(option->key);
      lw_problem_offer_line_removal(problem, _("Remove the Earlier Line"),
                                    previous->keyword_span.line);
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
    lw_problem_offer_line_removal(problem, _("Remove the Line"), statement->keyword_span.line);
  }
}

void lw_check_symbols(const LwLevel *level, const LwFormat *format, LwSeverity severity,
                      GPtrArray *problems) {
  g_autoptr(GHashTable) by_symbol = g_hash_table_new(NULL, NULL);
  g_autoptr(GString) spelled = g_string_new(NULL);
  for (int cell = 0; cell < level->width * level->height; cell++) {
    LwPoint place = {cell % level->width, cell / level->width};
    LwSymbol symbol = lw_grid_get(&level->grids[0], place.x, place.y);
    if (format->spell(symbol, spelled))
      continue;

    LwProblem *problem = g_hash_table_lookup(by_symbol, GUINT_TO_POINTER(symbol));
    if (!problem) {
      g_autofree char *name = lw_describe_symbol(symbol);
      problem = lw_problems_add(problems, severity, "unknown-symbol", level->span,
                                _("%s is not a map symbol, and plays as empty space"), name);
      lw_problem_offer_fix(problem, _("Erase"));
      g_hash_table_insert(by_symbol, GUINT_TO_POINTER(symbol), problem);
    }
    lw_problem_add_cell(problem, level, 0, place);
    lw_command_set_cell(problem->fix, 0, place.x, place.y, level->grids[0].blank);
  }
}
