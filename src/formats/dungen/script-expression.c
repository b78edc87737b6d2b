/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compiles expressions and calls. */
#include <string.h>

#include "formats/dungen/script-compiler.h"

/* Loosest first. */
typedef enum { OR, AND, NOT, EQUALITY, ORDER, SUM, PRODUCT, NEGATION } Precedence;

typedef struct {
  const char *sign;
  Precedence precedence;
  LwScriptOp op;
  const char *habit; /* what to say if DunGen does not have it */
  const char *replacement;
} Operator;

static const Operator operators[] = {
    {.sign = "|", OR, LW_OP_OR},
    {.sign = "&", AND, LW_OP_AND},
    {.sign = "==", EQUALITY, LW_OP_EQUAL},
    {.sign = "!=", EQUALITY, LW_OP_UNEQUAL},
    {.sign = "<", ORDER, LW_OP_LESS},
    {.sign = "<=", ORDER, LW_OP_AT_MOST},
    {.sign = ">", ORDER, LW_OP_GREATER},
    {.sign = ">=", ORDER, LW_OP_AT_LEAST},
    {.sign = "+", SUM, LW_OP_ADD},
    {.sign = "-", SUM, LW_OP_SUBTRACT},
    {.sign = "*", PRODUCT, LW_OP_MULTIPLY},
    {.sign = "/", PRODUCT, LW_OP_DIVIDE},
    {"or", OR, LW_OP_OR, N_("Write “|” instead of “or”"), "|"},
    {"and", AND, LW_OP_AND, N_("Write “&” instead of “and”"), "&"},
    {"=", EQUALITY, LW_OP_EQUAL, N_("Write “==” to compare; “=” only assigns"), "=="},
    {"%", PRODUCT, LW_OP_DIVIDE, N_("DunGen has no remainder sign: write “a - a / b * b”"), NULL},
};

static int stack_effect(LwScriptOp op) {
  switch (op) {
  case LW_OP_NUMBER:
  case LW_OP_LOAD:
  case LW_OP_GET:
    return 1;
  case LW_OP_CALL:
    return 1 - LW_SCRIPT_ARGUMENTS;
  case LW_OP_STEP:
  case LW_OP_ENTER:
  case LW_OP_REPEAT:
  case LW_OP_JUMP:
  case LW_OP_NOT:
  case LW_OP_NEGATE:
    return 0;
  default:
    return -1;
  }
}

guint lw_compiler_emit(LwCompiler *compiler, LwScriptOp op, gint64 operand, LwToken at) {
  LwScript *script = compiler->script;
  LwInstruction instruction = {operand, at.text, at.span.line, at.span.column, op};
  g_array_append_val(script->code, instruction);
  compiler->stack_depth += stack_effect(op);
  script->stack_size = MAX(script->stack_size, compiler->stack_depth);
  return script->code->len - 1;
}

int lw_compiler_find_variable(const LwCompiler *compiler, const char *name) {
  int slot = (int)compiler->variables->len - 1;
  /* Equal names are one string. */
  while (slot >= 0 && compiler->variables->pdata[slot] != name)
    slot--;
  return slot;
}

static void read_number(LwCompiler *compiler, LwToken number) {
  gint64 value = 0;
  if (number.text[strspn(number.text, "0123456789")])
    lw_compiler_syntax(compiler, number.span, NULL, _("“%s” is not a whole number"), number.text);
  else if (!g_ascii_string_to_signed(number.text, 10, 0, G_MAXINT64, &value, NULL))
    lw_compiler_syntax(compiler, number.span, NULL, _("This number is too large"));
  lw_compiler_emit(compiler, LW_OP_NUMBER, value, number);
}

static void read_name(LwCompiler *compiler, LwToken name) {
  int slot = lw_compiler_find_variable(compiler, name.text);
  const LwScriptWord *word = lw_script_find_word(compiler->kind, name.text);
  if (lw_token_is(compiler->token, "("))
    lw_compiler_call(compiler, name, LW_AS_FUNCTION);
  else if (slot >= 0)
    lw_compiler_emit(compiler, LW_OP_LOAD, slot, name);
  else if (word && word->role == LW_WORD_STAT)
    lw_compiler_emit(compiler, LW_OP_GET, word->id, name);
  else
    lw_compiler_unknown(compiler, name, LW_AS_VARIABLE);
}

static void read_operation(LwCompiler *compiler, Precedence loosest);

static void read_unary(LwCompiler *compiler) {
  gboolean is_first =
      strchr("=({,", compiler->previous.text[0]) && compiler->previous.text[1] == '\0';
  LwToken sign = lw_compiler_advance(compiler);
  gboolean is_not = lw_token_is(sign, "!") || lw_token_is(sign, "not");
  gboolean is_habit = !lw_token_is(sign, "!") && !lw_token_is(sign, "~");
  if (is_habit)
    lw_compiler_syntax(compiler, sign.span, is_not ? "!" : "~", "%s",
                       is_not
                           ? _("Write “!” instead of “not”")
                           : _("Write a negative number with “~”, as in “~1”; “-” only subtracts"));

  read_operation(compiler, is_not ? NOT : NEGATION);
  lw_compiler_emit(compiler, is_not ? LW_OP_NOT : LW_OP_NEGATE, 0, sign);
  if (!is_first && !is_habit) {
    LwSpan span = lw_tokens_span(sign, compiler->previous);
    g_autofree char *mended =
        g_strdup_printf("(%.*s)", (int)span.length, compiler->text->str + span.offset);
    lw_compiler_warn(
        compiler, span, mended,
        _("DunGen 1.00 only reads “!” and “~” at the start of an expression or after “(”"));
  }
}

static void read_operand(LwCompiler *compiler) {
  LwToken token = compiler->token;
  const LwScriptWord *word = lw_script_find_word(compiler->kind, token.text);
  if (lw_token_is(token, "!") || lw_token_is(token, "~") || lw_token_is(token, "-") ||
      (lw_token_is(token, "not") && lw_compiler_find_variable(compiler, token.text) < 0)) {
    read_unary(compiler);
  } else if (token.kind == LW_TOKEN_NUMBER) {
    read_number(compiler, lw_compiler_advance(compiler));
  } else if (token.kind == LW_TOKEN_NAME && !(word && word->role == LW_WORD_KEYWORD)) {
    read_name(compiler, lw_compiler_advance(compiler));
  } else if (lw_compiler_accept(compiler, "(")) {
    lw_compiler_expression(compiler);
    if (!lw_compiler_accept(compiler, ")"))
      lw_compiler_expected(compiler, _("“)”"));
  } else {
    lw_compiler_expected(compiler, _("a value"));
  }
}

static const Operator *next_operator(const LwCompiler *compiler) {
  for (gsize i = 0; i < G_N_ELEMENTS(operators); i++)
    if (lw_token_is(compiler->token, operators[i].sign))
      return &operators[i];
  return NULL;
}

static void read_operation(LwCompiler *compiler, Precedence loosest) {
  if (!lw_compiler_nest(compiler))
    return;
  read_operand(compiler);
  for (const Operator *next = next_operator(compiler);
       next && next->precedence >= loosest && !compiler->is_lost; next = next_operator(compiler)) {
    LwToken sign = lw_compiler_advance(compiler);
    if (next->habit)
      lw_compiler_syntax(compiler, sign.span, next->replacement, "%s", _(next->habit));
    read_operation(compiler, next->precedence + 1);
    lw_compiler_emit(compiler, next->op, 0, sign);
  }
  compiler->nesting--;
}

void lw_compiler_expression(LwCompiler *compiler) {
  read_operation(compiler, OR);
}

static int read_arguments(LwCompiler *compiler) {
  int count = 0;
  lw_compiler_advance(compiler);
  if (lw_compiler_accept(compiler, ")"))
    return 0;

  compiler->open_calls++;
  do {
    lw_compiler_expression(compiler);
    count++;
  } while (!compiler->is_lost && lw_compiler_accept(compiler, ","));
  compiler->open_calls--;
  if (!lw_compiler_accept(compiler, ")"))
    lw_compiler_expected(compiler, _("“,” or “)”"));
  return count;
}

static void check_call_place(LwCompiler *compiler, LwToken name, const LwScriptWord *word,
                             LwNameUse use) {
  if (word->role == LW_WORD_ACTION && use != LW_AS_STATEMENT)
    lw_compiler_syntax(compiler, name.span, NULL, _("“%s” is an action, and gives no value"),
                       name.text);
  else if (compiler->open_calls > 0)
    lw_compiler_warn(compiler, name.span, NULL,
                     _("DunGen 1.00 cannot call a function inside arguments; put its result in a "
                       "variable first"));
  else if (compiler->in_loop_condition)
    lw_compiler_warn(compiler, name.span, NULL,
                     _("DunGen 1.00 calls a function in a “while” condition only once; keep its "
                       "result in a variable"));
}

void lw_compiler_call(LwCompiler *compiler, LwToken name, LwNameUse use) {
  const LwScriptWord *word = lw_script_find_word(compiler->kind, name.text);
  if (!word || word->role < LW_WORD_FUNCTION) {
    lw_compiler_unknown(compiler, name, use);
    read_arguments(compiler);
    return;
  }

  check_call_place(compiler, name, word, use);
  LwScript *script = compiler->script;
  guint start = script->code->len;
  int count = read_arguments(compiler);
  if (count < word->min_arguments || count > word->max_arguments)
    lw_compiler_error(compiler, "wrong-arguments", name.span, NULL,
                      ngettext("“%s” is given %d argument, but is written %s",
                               "“%s” is given %d arguments, but is written %s", count),
                      name.text, count, word->signature);

  for (guint i = start; word->id == LW_CALL_ATTACK && i < script->code->len; i++)
    script->sets_damage |=
        lw_script_at(script, i)->op != LW_OP_NUMBER || lw_script_at(script, i)->operand != 0;
  for (; count < LW_SCRIPT_ARGUMENTS; count++)
    lw_compiler_emit(compiler, LW_OP_NUMBER, 0, name);
  lw_compiler_emit(compiler, LW_OP_CALL, word->id, name);
}
