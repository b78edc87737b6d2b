/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the script compiler says when something is wrong, or would be in DunGen 1.00. */
#include "formats/dungen/script-compiler.h"

#define MAX_ERRORS 200

void lw_compiler_give_up(LwCompiler *compiler, const char *message) {
  if (!compiler->gave_up)
    lw_faults_add(compiler->faults, LW_SEVERITY_ERROR, "syntax", compiler->token.span, "%s",
                  message);
  compiler->n_errors++;
  compiler->gave_up = TRUE;
}

void lw_compiler_error(LwCompiler *compiler, const char *rule, LwSpan span, const char *replacement,
                       const char *format, ...) {
  if (compiler->is_lost || compiler->gave_up)
    return;
  if (compiler->n_errors++ == MAX_ERRORS) {
    lw_compiler_give_up(compiler, _("There are too many errors to check the rest of this script"));
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  lw_faults_add(compiler->faults, LW_SEVERITY_ERROR, rule, span, "%s", message)->replacement =
      g_strdup(replacement);
}

void lw_compiler_warn(LwCompiler *compiler, LwSpan span, const char *replacement,
                      const char *message) {
  if (!compiler->is_lost && !compiler->gave_up)
    lw_faults_add(compiler->faults, LW_SEVERITY_WARNING, LW_DG_COMPATIBILITY, span, "%s", message)
        ->replacement = g_strdup(replacement);
}

void lw_compiler_expected(LwCompiler *compiler, const char *wanted) {
  LwToken before = compiler->previous;
  LwToken found = compiler->token;
  gboolean line_is_over = found.kind == LW_TOKEN_END || found.span.line > before.span.line;
  if (line_is_over)
    lw_compiler_syntax(compiler, before.span, NULL, _("Expected %s after “%s”"), wanted,
                       before.text);
  else
    lw_compiler_syntax(compiler, found.span, NULL, _("Expected %s, not “%s”"), wanted, found.text);
  compiler->is_lost = TRUE;
}

gboolean lw_compiler_nest(LwCompiler *compiler) {
  if (compiler->nesting == LW_SCRIPT_MAX_NESTING) {
    g_autofree char *message =
        g_strdup_printf(_("Blocks and brackets can be at most %d deep"), LW_SCRIPT_MAX_NESTING);
    lw_compiler_give_up(compiler, message);
    return FALSE;
  }
  compiler->nesting++;
  return TRUE;
}

static void suggest(LwCompiler *compiler, const char *name, LwNameUse use) {
  g_autoptr(GPtrArray) known = g_ptr_array_new();
  if (use == LW_AS_VARIABLE)
    g_ptr_array_extend(known, compiler->variables, NULL, NULL);
  for (const LwScriptWord *word = lw_script_words(compiler->kind); word->name; word++)
    if ((word->role == LW_WORD_STAT) == (use == LW_AS_VARIABLE))
      g_ptr_array_add(known, (gpointer)word->name);
  g_ptr_array_add(known, NULL);
  lw_fault_suggest(&g_array_index(compiler->faults, LwFault, compiler->faults->len - 1), name,
                   (const char *const *)known->pdata);
}

void lw_compiler_unknown(LwCompiler *compiler, LwToken name, LwNameUse use) {
  gboolean is_called = use != LW_AS_VARIABLE;
  gboolean in_spell = compiler->kind == LW_SCRIPT_SPELL;
  const LwScriptWord *own = lw_script_find_word(compiler->kind, name.text);
  const char *rule = is_called ? "syntax" : "undeclared-variable";
  gboolean is_true = g_ascii_strcasecmp(name.text, "true") == 0;
  if (own && !is_called && own->role != LW_WORD_KEYWORD) {
    lw_compiler_syntax(compiler, name.span, NULL, _("“%s” is not a variable; call it as %s"),
                       name.text, own->signature);
  } else if (!own &&
             lw_script_find_word(in_spell ? LW_SCRIPT_BEHAVIOUR : LW_SCRIPT_SPELL, name.text)) {
    lw_compiler_error(compiler, rule, name.span, NULL,
                      in_spell ? _("“%s” is only for behaviours, not for spells")
                               : _("“%s” is only for spells, not for behaviours"),
                      name.text);
  } else if (is_true || g_ascii_strcasecmp(name.text, "false") == 0) {
    lw_compiler_error(compiler, rule, name.span, is_true ? "1" : "0",
                      _("DunGen has only numbers: write 1 for true and 0 for false"));
  } else {
    guint told = compiler->faults->len;
    lw_compiler_error(compiler, rule, name.span, NULL,
                      is_called ? _("There is no function or action “%s”")
                                : _("“%s” has not been declared with “var”"),
                      name.text);
    if (compiler->faults->len > told && !compiler->gave_up)
      suggest(compiler, name.text, use);
  }
}

static LwStat stat_changed_by(LwScriptCall call) {
  if (call < LW_CALL_HIT)
    return LW_N_STATS;
  if (call == LW_CALL_HIT)
    return LW_STAT_HEALTH;
  return call == LW_CALL_ATTACK ? LW_STAT_PHEALTH : LW_STAT_PLAYER_DISTANCE;
}

void lw_compiler_check_waiting(LwCompiler *compiler, LwToken keyword, guint condition, guint body) {
  const LwScript *script = compiler->script;
  g_autoptr(GHashTable) tested = g_hash_table_new(g_str_hash, g_str_equal);
  gboolean is_tested[LW_N_STATS + 1] = {0};
  for (guint i = condition; i < body; i++) {
    const LwInstruction *at = lw_script_at(script, i);
    if (at->op == LW_OP_GET)
      is_tested[at->operand] = TRUE;
    if (at->op == LW_OP_GET || at->op == LW_OP_LOAD)
      g_hash_table_add(tested, (gpointer)at->name);
  }

  gboolean waits = FALSE;
  for (guint i = body; i < script->code->len; i++) {
    const LwInstruction *at = lw_script_at(script, i);
    gboolean writes = at->op == LW_OP_STORE || at->op == LW_OP_SET || at->op == LW_OP_SET_COPY;
    if (writes && g_hash_table_contains(tested, at->name))
      return;
    waits |= at->op == LW_OP_CALL && is_tested[stat_changed_by((LwScriptCall)at->operand)];
  }
  if (waits)
    lw_compiler_warn(
        compiler, keyword.span, NULL,
        _("DunGen 1.00 hangs in a loop that waits for its own action to change a stat"));
}
