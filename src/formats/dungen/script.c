/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compiles statements and blocks, and finds the next statement after one that makes no sense. */
#include <string.h>

#include "formats/dungen/script-compiler.h"

#define MAX_VARIABLES 1000
#define INSTRUCTIONS_PER_STEP 32

typedef enum { LOOP_BODY, OTHER_BLOCK } BlockKind;

static void read_statements(LwCompiler *compiler, BlockKind block);
static void read_statement(LwCompiler *compiler, BlockKind block);

static gboolean at_block_end(const LwCompiler *compiler) {
  return compiler->token.kind == LW_TOKEN_END || lw_token_is(compiler->token, "}");
}

static gboolean at_line_start(const LwCompiler *compiler) {
  return compiler->token.span.line > compiler->previous.span.line;
}

static void skip_to(LwCompiler *compiler, const char *signs) {
  while (!strchr(signs, compiler->token.text[0]) && !at_line_start(compiler))
    lw_compiler_advance(compiler);
}

/* Makes the instruction at @from refer to whatever is emitted next. */
static void point_here(LwCompiler *compiler, guint from) {
  lw_script_at(compiler->script, from)->operand = compiler->script->code->len;
}

static void weigh_step(LwCompiler *compiler, guint step) {
  lw_script_at(compiler->script, step)->operand =
      1 + (compiler->script->code->len - step) / INSTRUCTIONS_PER_STEP;
}

static void read_block(LwCompiler *compiler, BlockKind block) {
  if (!lw_compiler_nest(compiler))
    return;
  guint outer_start = compiler->scope_start;
  compiler->scope_start = compiler->variables->len;

  LwToken opening = compiler->token;
  if (lw_compiler_accept(compiler, "{")) {
    compiler->is_lost = FALSE;
    if (lw_token_is(compiler->token, "}"))
      lw_compiler_warn(compiler, opening.span, "{" LW_SCRIPT_NOTHING,
                       _("DunGen 1.00 cannot read an empty block"));
    read_statements(compiler, block);
    if (!lw_compiler_accept(compiler, "}"))
      lw_compiler_syntax(compiler, opening.span, NULL, _("This “{” is never closed"));
  } else {
    lw_compiler_expected(compiler, _("a block in braces"));
    if (!at_block_end(compiler))
      read_statement(compiler, OTHER_BLOCK);
  }

  g_ptr_array_set_size(compiler->variables, (int)compiler->scope_start);
  compiler->scope_start = outer_start;
  compiler->nesting--;
}

static void read_unbraced_condition(LwCompiler *compiler) {
  LwToken first = compiler->token;
  lw_compiler_expression(compiler);
  if (compiler->is_lost || compiler->gave_up)
    return;
  LwSpan span = lw_tokens_span(first, compiler->previous);
  const char *written = compiler->text->str + span.offset;

  /* In “(a) & (b)” the outer brackets are not a pair. */
  gsize closed = 0;
  for (int depth = 0; closed < span.length && (closed == 0 || depth > 0); closed++)
    depth += (written[closed] == '(') - (written[closed] == ')');
  int brackets = written[0] == '(' && closed == span.length;
  g_autofree char *mended =
      g_strdup_printf("{%.*s}", (int)span.length - 2 * brackets, written + brackets);
  lw_compiler_syntax(compiler, span, mended,
                     _("A condition goes in braces, as in “if {a < b} {…}”"));
}

/* Compiles the condition after @keyword. Returns the jump that is taken when it does not hold. */
static guint read_condition(LwCompiler *compiler, LwToken keyword) {
  guint step = lw_compiler_emit(compiler, LW_OP_STEP, 1, keyword);
  if (lw_compiler_accept(compiler, "{")) {
    lw_compiler_expression(compiler);
    if (!lw_token_is(compiler->token, "}"))
      lw_compiler_expected(compiler, _("“}” to end the condition"));
    if (compiler->is_lost)
      skip_to(compiler, "{}");
    lw_compiler_accept(compiler, "}");
  } else {
    read_unbraced_condition(compiler);
    if (compiler->is_lost)
      skip_to(compiler, "{}");
  }
  weigh_step(compiler, step);
  return lw_compiler_emit(compiler, LW_OP_JUMP_UNLESS, 0, keyword);
}

static gboolean skip_else(LwCompiler *compiler) {
  LwToken word = compiler->token;
  if (!lw_token_is(word, "else") || lw_compiler_find_variable(compiler, word.text) >= 0)
    return FALSE;
  lw_compiler_advance(compiler);
  if (lw_token_is(compiler->token, "{"))
    lw_compiler_syntax(compiler, word.span, "",
                       _("DunGen has no “else”: the second block follows the first directly"));
  else
    lw_compiler_syntax(
        compiler, word.span, NULL,
        _("DunGen has no “else”: put what follows in a second block, as in “if {a} {…} {…}”"));
  return TRUE;
}

static void read_if(LwCompiler *compiler) {
  LwToken keyword = lw_compiler_advance(compiler);
  guint jump = read_condition(compiler, keyword);
  read_block(compiler, OTHER_BLOCK);
  skip_else(compiler);
  if (lw_token_is(compiler->token, "{")) {
    guint past_second = lw_compiler_emit(compiler, LW_OP_JUMP, 0, keyword);
    point_here(compiler, jump);
    read_block(compiler, OTHER_BLOCK);
    jump = past_second;
  }
  point_here(compiler, jump);
}

static void read_while(LwCompiler *compiler) {
  LwToken keyword = lw_compiler_advance(compiler);
  guint start = lw_compiler_emit(compiler, LW_OP_ENTER, 0, keyword);
  compiler->in_loop_condition = TRUE;
  guint jump = read_condition(compiler, keyword);
  compiler->in_loop_condition = FALSE;
  read_block(compiler, LOOP_BODY);
  lw_compiler_check_waiting(compiler, keyword, start, jump);
  lw_compiler_emit(compiler, LW_OP_REPEAT, start + 1, keyword);
  point_here(compiler, start);
  point_here(compiler, jump);
}

static void declare(LwCompiler *compiler, LwToken name) {
  if (compiler->variables->len == MAX_VARIABLES) {
    g_autofree char *message =
        g_strdup_printf(_("A script can have at most %d variables"), MAX_VARIABLES);
    lw_compiler_give_up(compiler, message);
  }
  lw_compiler_emit(compiler, LW_OP_STORE, compiler->variables->len, name);
  g_ptr_array_add(compiler->variables, (gpointer)name.text);
  compiler->script->n_slots = MAX(compiler->script->n_slots, compiler->variables->len);
}

static void read_declaration(LwCompiler *compiler, BlockKind block) {
  LwToken keyword = lw_compiler_advance(compiler);
  LwToken name = compiler->token;
  const LwScriptWord *word = lw_script_find_word(compiler->kind, name.text);
  if (name.kind != LW_TOKEN_NAME || (word && word->role == LW_WORD_KEYWORD)) {
    lw_compiler_expected(compiler, _("a name for the variable"));
    return;
  }

  lw_compiler_advance(compiler);
  if (!lw_token_is(keyword, "var"))
    lw_compiler_syntax(compiler, keyword.span, "var", _("Declare a variable with “var”, not “%s”"),
                       keyword.text);
  else if (block == LOOP_BODY)
    lw_compiler_warn(
        compiler, keyword.span, NULL,
        _("DunGen 1.00 cannot declare a variable directly in a loop; declare it before"));

  if (lw_compiler_find_variable(compiler, name.text) >= (int)compiler->scope_start)
    lw_compiler_syntax(compiler, lw_tokens_span(keyword, name), name.text,
                       _("“%s” is already declared in this block"), name.text);
  if (lw_compiler_accept(compiler, "=")) {
    lw_compiler_expression(compiler);
  } else if (lw_token_is(compiler->token, ";")) {
    g_autofree char *mended = g_strconcat(name.text, " = 0", NULL);
    lw_compiler_syntax(compiler, name.span, mended,
                       _("A variable needs a first value, as in “var %s;”"), mended);
  } else {
    lw_compiler_expected(compiler, _("“=”"));
  }
  declare(compiler, name);
}

/* Refuses “a++” or “a += b”, whose @name has been read, and offers the long form. */
static void read_shorthand(LwCompiler *compiler, LwToken name) {
  LwToken sign = lw_compiler_advance(compiler);
  LwToken first = compiler->token;
  g_autofree char *amount = NULL;
  if (sign.text[1] == '=') {
    lw_compiler_expression(compiler);
    if (compiler->is_lost || compiler->gave_up)
      return;
    LwSpan span = lw_tokens_span(first, compiler->previous);
    amount = g_strdup_printf(span.length == first.span.length ? "%.*s" : "(%.*s)", (int)span.length,
                             compiler->text->str + span.offset);
  }

  g_autofree char *mended =
      g_strdup_printf("%s = %s %c %s", name.text, name.text, sign.text[0], amount ? amount : "1");
  lw_compiler_syntax(compiler, lw_tokens_span(name, compiler->previous), mended,
                     _("DunGen has no “%s”: write “%s”"), sign.text, mended);
}

static void read_assignment(LwCompiler *compiler, LwToken name) {
  int slot = lw_compiler_find_variable(compiler, name.text);
  const LwScriptWord *word = lw_script_find_word(compiler->kind, name.text);
  gboolean is_stat = word && word->role == LW_WORD_STAT;
  if (slot < 0 && !is_stat)
    lw_compiler_unknown(compiler, name, LW_AS_VARIABLE);
  lw_compiler_expression(compiler);
  if (slot < 0 && is_stat)
    lw_compiler_emit(compiler, word->changes_game ? LW_OP_SET : LW_OP_SET_COPY, word->id, name);
  else
    lw_compiler_emit(compiler, LW_OP_STORE, slot, name);
}

static void refuse_word(LwCompiler *compiler, LwToken name) {
  static const char *const foreign[] = {"for",      "do",     "switch", "break",
                                        "continue", "return", "elif",   NULL};
  static const char *const keywords[] = {"if", "while", NULL};
  const LwScriptWord *word = lw_script_find_word(compiler->kind, name.text);
  guint told = compiler->faults->len;
  if (g_strv_contains(foreign, name.text)) {
    lw_compiler_syntax(compiler, name.span, NULL, _("DunGen has no “%s”, only “if” and “while”"),
                       name.text);
  } else if (word && word->role >= LW_WORD_FUNCTION && !lw_token_is(compiler->token, ":")) {
    g_autofree char *mended = word->min_arguments ? NULL : g_strconcat(name.text, "()", NULL);
    lw_compiler_syntax(compiler, name.span, mended, _("“%s” needs brackets, as in %s"), name.text,
                       word->signature);
  } else if (lw_token_is(compiler->token, ":")) {
    lw_compiler_syntax(compiler, name.span, NULL,
                       _("A setting such as “%s” cannot stand among code"), name.text);
  } else if (lw_token_is(compiler->token, "{")) {
    lw_compiler_syntax(compiler, name.span, NULL, _("“%s” does not start a statement"), name.text);
    if (compiler->faults->len > told)
      lw_fault_suggest(&g_array_index(compiler->faults, LwFault, told), name.text, keywords);
    read_condition(compiler, name);
  } else {
    lw_compiler_expected(compiler, _("“=” or “(”"));
  }
  compiler->is_lost = TRUE;
}

static void read_named_statement(LwCompiler *compiler) {
  static const char *const shorthands[] = {"++", "--", "+=", "-=", "*=", "/=", NULL};
  LwToken name = lw_compiler_advance(compiler);
  if (lw_compiler_accept(compiler, "=")) {
    read_assignment(compiler, name);
  } else if (g_strv_contains(shorthands, compiler->token.text)) {
    read_shorthand(compiler, name);
  } else if (lw_token_is(name, "for") && lw_token_is(compiler->token, "(")) {
    refuse_word(compiler, name);
    skip_to(compiler, "{}");
  } else if (lw_token_is(compiler->token, "(")) {
    lw_compiler_call(compiler, name, LW_AS_STATEMENT);
    lw_compiler_emit(compiler, LW_OP_DROP, 0, name);
  } else {
    refuse_word(compiler, name);
  }
}

static void read_semicolon(LwCompiler *compiler) {
  if (compiler->is_lost || lw_compiler_accept(compiler, ";"))
    return;
  LwToken last = compiler->previous;
  g_autofree char *mended = g_strconcat(last.text, ";", NULL);
  if (compiler->token.kind == LW_TOKEN_END && compiler->kind == LW_SCRIPT_SPELL)
    lw_compiler_warn(compiler, last.span, mended, _("DunGen 1.00 needs the last “;” of a spell"));
  else if (compiler->kind == LW_SCRIPT_SPELL && lw_token_is(compiler->token, "}"))
    lw_compiler_warn(compiler, last.span, mended,
                     _("In a spell, DunGen 1.00 needs a “;” before the “}” of a block"));
  else if (!at_block_end(compiler) && at_line_start(compiler))
    lw_compiler_syntax(compiler, last.span, mended, _("A “;” is missing after “%s”"), last.text);
  else if (!at_block_end(compiler))
    lw_compiler_expected(compiler, _("“;”"));
}

/* Two names side by side, as in “int a = 1”, are meant to declare. */
static gboolean at_declaration(const LwCompiler *compiler) {
  LwToken first = compiler->token;
  return lw_token_is(first, "var") ||
         (first.kind == LW_TOKEN_NAME && compiler->following.kind == LW_TOKEN_NAME &&
          compiler->following.span.line == first.span.line && !lw_token_is(first, "return") &&
          !lw_script_find_word(compiler->kind, first.text));
}

static void read_simple_statement(LwCompiler *compiler, BlockKind block) {
  guint step = lw_compiler_emit(compiler, LW_OP_STEP, 1, compiler->token);
  if (at_declaration(compiler)) {
    read_declaration(compiler, block);
  } else if (compiler->token.kind == LW_TOKEN_NAME) {
    read_named_statement(compiler);
  } else {
    LwToken stray = lw_compiler_advance(compiler);
    lw_compiler_syntax(compiler, stray.span, NULL, _("“%s” does not start a statement"),
                       stray.text);
    compiler->is_lost = TRUE;
  }
  read_semicolon(compiler);
  weigh_step(compiler, step);
}

/* After an error, the “;” may be the end of the statement that was lost. */
static void read_empty_statement(LwCompiler *compiler) {
  LwToken semicolon = lw_compiler_advance(compiler);
  if (compiler->n_errors == 0)
    lw_compiler_warn(compiler, semicolon.span, "",
                     _("DunGen 1.00 exits on a “;” that ends no statement"));
}

static void read_statement(LwCompiler *compiler, BlockKind block) {
  compiler->is_lost = FALSE;
  if (lw_token_is(compiler->token, "if")) {
    read_if(compiler);
  } else if (lw_token_is(compiler->token, "while")) {
    read_while(compiler);
  } else if (lw_token_is(compiler->token, "{")) {
    lw_compiler_syntax(compiler, compiler->token.span, NULL,
                       _("A block can only follow “if” or “while”"));
    read_block(compiler, OTHER_BLOCK);
  } else if (lw_token_is(compiler->token, ";")) {
    read_empty_statement(compiler);
  } else if (!skip_else(compiler)) {
    read_simple_statement(compiler, block);
  }

  if (compiler->is_lost) {
    skip_to(compiler, ";{}");
    /* They belong to the statement that was lost, but may have errors of their own. */
    while (lw_token_is(compiler->token, "{") && !compiler->gave_up)
      read_block(compiler, OTHER_BLOCK);
    compiler->is_lost = FALSE;
  }
}

static void read_statements(LwCompiler *compiler, BlockKind block) {
  while (!at_block_end(compiler) && !compiler->gave_up)
    read_statement(compiler, block);
}

LwScript *lw_script_compile(const GString *text, LwSpan span, LwScriptKind kind, GArray *faults) {
  g_autoptr(LwScript) script = g_new0(LwScript, 1);
  script->code = g_array_new(FALSE, FALSE, sizeof(LwInstruction));
  script->names = g_string_chunk_new(128);

  g_autoptr(GPtrArray) variables = g_ptr_array_new();
  LwToken start = {LW_TOKEN_END, "", span};
  LwCompiler compiler = {.text = text,
                         .kind = kind,
                         .faults = faults,
                         .script = script,
                         .rest = span,
                         .token = start,
                         .following = start,
                         .variables = variables};
  lw_compiler_advance(&compiler);
  lw_compiler_advance(&compiler);
  read_statements(&compiler, OTHER_BLOCK);

  while (!compiler.gave_up && lw_compiler_accept(&compiler, "}")) {
    lw_compiler_syntax(&compiler, compiler.previous.span, "", _("This “}” closes nothing"));
    read_statements(&compiler, OTHER_BLOCK);
  }
  return compiler.n_errors ? NULL : g_steal_pointer(&script);
}
