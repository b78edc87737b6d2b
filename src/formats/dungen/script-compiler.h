/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of the script compiler share. It makes one pass, and reads on after an error. */
#pragma once

#include <glib/gi18n.h>

#include "formats/dungen/script-code.h"

typedef enum { LW_TOKEN_END, LW_TOKEN_NAME, LW_TOKEN_NUMBER, LW_TOKEN_SIGN } LwTokenKind;

typedef struct {
  LwTokenKind kind;
  const char *text; /* belongs to the script */
  LwSpan span;
} LwToken;

typedef struct {
  const GString *text;
  LwScriptKind kind;
  GArray *faults;
  LwScript *script;
  LwSpan rest; /* what is still to be cut into tokens */
  LwToken previous;
  LwToken token;
  LwToken following;
  GPtrArray *variables; /* the names in scope; a variable's slot is its place here */
  guint scope_start;
  int stack_depth;
  int nesting;
  int open_calls;
  gboolean in_loop_condition;
  int n_errors;
  gboolean is_lost; /* the statement makes no sense, so no more is said about it */
  gboolean gave_up;
} LwCompiler;

/* script-tokens.c */
LwToken lw_compiler_advance(LwCompiler *compiler);

static inline gboolean lw_token_is(LwToken token, const char *text) {
  return g_str_equal(token.text, text);
}

static inline gboolean lw_compiler_accept(LwCompiler *compiler, const char *text) {
  gboolean is_there = lw_token_is(compiler->token, text);
  if (is_there)
    lw_compiler_advance(compiler);
  return is_there;
}

/* Returns the span from the start of @first to the end of @last. */
static inline LwSpan lw_tokens_span(LwToken first, LwToken last) {
  first.span.length = lw_span_end(last.span) - first.span.offset;
  return first.span;
}

/* script-faults.c. A @replacement may be NULL. */
void lw_compiler_error(LwCompiler *compiler, const char *rule, LwSpan span, const char *replacement,
                       const char *format, ...) G_GNUC_PRINTF(5, 6);
#define lw_compiler_syntax(compiler, ...) lw_compiler_error((compiler), "syntax", __VA_ARGS__)
/* About something that DunGen 1.00 trips over. */
void lw_compiler_warn(LwCompiler *compiler, LwSpan span, const char *replacement,
                      const char *message);
/* Says that @wanted should have come next, and loses the statement. */
void lw_compiler_expected(LwCompiler *compiler, const char *wanted);

/* How a name is used: alone, called for its value, or called as a statement. */
typedef enum { LW_AS_VARIABLE, LW_AS_FUNCTION, LW_AS_STATEMENT } LwNameUse;

/* Reports that @name means nothing in this @use, with a guess at what was meant. */
void lw_compiler_unknown(LwCompiler *compiler, LwToken name, LwNameUse use);
void lw_compiler_give_up(LwCompiler *compiler, const char *message);
/* Goes one level deeper, or returns FALSE at the limit. After TRUE the caller lowers `nesting`
 * when it is done. */
gboolean lw_compiler_nest(LwCompiler *compiler);
/* Warns if only its own actions could end the loop whose condition and body start there. */
void lw_compiler_check_waiting(LwCompiler *compiler, LwToken keyword, guint condition, guint body);

/* script-expression.c */
guint lw_compiler_emit(LwCompiler *compiler, LwScriptOp op, gint64 operand, LwToken at);
/* Returns the slot of the variable @name, or -1 if there is none. */
int lw_compiler_find_variable(const LwCompiler *compiler, const char *name);
void lw_compiler_expression(LwCompiler *compiler);
/* Compiles a call whose @name has been read, with "(" next. The code leaves a value on the
 * stack. */
void lw_compiler_call(LwCompiler *compiler, LwToken name, LwNameUse use);
