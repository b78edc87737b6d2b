/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a script into names, numbers and signs, and reads other languages' signs as they are meant.
 */
#include <string.h>

#include "formats/dungen/script-compiler.h"

static const char *const pairs[] = {"==", "!=", "<=", ">=", "++", "--", "+=", "-=", "*=", "/="};

static const struct {
  const char *written;
  const char *meant;
} foreign_signs[] = {
    {"&&", "&"},  {"||", "|"},  {"===", "=="}, {"!==", "!="},
    {"<>", "!="}, {"=<", "<="}, {"=>", ">="},  {":=", "="},
};

/* NUL past the end. */
static char peek(const LwCompiler *compiler, gsize ahead) {
  return (char)(ahead < compiler->rest.length ? compiler->text->str[compiler->rest.offset + ahead]
                                              : '\0');
}

static gboolean looking_at(const LwCompiler *compiler, const char *text) {
  for (gsize i = 0; text[i]; i++)
    if (peek(compiler, i) != text[i])
      return FALSE;
  return TRUE;
}

static gunichar next_character(const LwCompiler *compiler) {
  return compiler->rest.length ? g_utf8_get_char(compiler->text->str + compiler->rest.offset) : 0;
}

static void skip(LwCompiler *compiler, gsize n_characters) {
  LwSpan *rest = &compiler->rest;
  for (; n_characters > 0 && rest->length > 0; n_characters--) {
    char first = peek(compiler, 0);
    gboolean ends_line = first == '\n' || (first == '\r' && peek(compiler, 1) != '\n');
    gsize size = MIN((gsize)g_utf8_skip[(guchar)first], rest->length);
    rest->offset += size;
    rest->length -= size;
    rest->line += ends_line;
    rest->column = ends_line ? 1 : rest->column + 1;
  }
}

static LwSpan since(const LwCompiler *compiler, LwSpan start) {
  start.length = compiler->rest.offset - start.offset;
  return start;
}

static gboolean skip_comment(LwCompiler *compiler) {
  LwSpan start = compiler->rest;
  if (looking_at(compiler, "/*")) {
    while (compiler->rest.length > 0 && !looking_at(compiler, "*/"))
      skip(compiler, 1);
    skip(compiler, 2);
  } else if (looking_at(compiler, "//") || looking_at(compiler, "#")) {
    while (!strchr("\r\n", peek(compiler, 0)))
      skip(compiler, 1);
  } else {
    return FALSE;
  }
  lw_compiler_syntax(compiler, since(compiler, start), "", _("DunGen has no comments"));
  return TRUE;
}

static gboolean is_letter(gunichar character) {
  return character == '_' || g_unichar_isalnum(character);
}

static LwToken finish(LwCompiler *compiler, LwTokenKind kind, LwSpan start) {
  LwSpan span = since(compiler, start);
  g_autofree char *text = lw_text_copy(compiler->text, span);
  return (LwToken){kind, g_string_chunk_insert_const(compiler->script->names, text), span};
}

/* A number takes in the letters and fraction after it, to be refused as a whole. */
static LwToken read_word(LwCompiler *compiler) {
  LwSpan start = compiler->rest;
  gboolean is_number = g_ascii_isdigit(peek(compiler, 0));
  while (is_letter(next_character(compiler)) || (is_number && peek(compiler, 0) == '.'))
    skip(compiler, 1);
  return finish(compiler, is_number ? LW_TOKEN_NUMBER : LW_TOKEN_NAME, start);
}

/* A sign that means nothing is a token too: the parser says what it wanted instead. */
static LwToken read_sign(LwCompiler *compiler) {
  LwSpan start = compiler->rest;
  for (gsize i = 0; i < G_N_ELEMENTS(foreign_signs); i++) {
    const char *written = foreign_signs[i].written;
    const char *meant = foreign_signs[i].meant;
    if (looking_at(compiler, written)) {
      skip(compiler, strlen(written));
      LwSpan span = since(compiler, start);
      lw_compiler_syntax(compiler, span, meant, _("Write “%s” instead of “%s”"), meant, written);
      return (LwToken){LW_TOKEN_SIGN, meant, span};
    }
  }

  gsize length = 1;
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (looking_at(compiler, pairs[i]))
      length = 2;
  skip(compiler, length);
  return finish(compiler, LW_TOKEN_SIGN, start);
}

static LwToken read_token(LwCompiler *compiler) {
  while (compiler->rest.length > 0 && !compiler->gave_up) {
    gunichar first = next_character(compiler);
    if (g_unichar_isspace(first) || g_unichar_iscntrl(first)) {
      skip(compiler, 1);
    } else if (is_letter(first)) {
      return read_word(compiler);
    } else if (!skip_comment(compiler)) {
      return read_sign(compiler);
    }
  }
  return (LwToken){LW_TOKEN_END, "", since(compiler, compiler->rest)};
}

LwToken lw_compiler_advance(LwCompiler *compiler) {
  compiler->previous = compiler->token;
  compiler->token = compiler->following;
  /* A later statement's comment is worth telling, even while this one is lost. */
  gboolean was_lost = compiler->is_lost;
  compiler->is_lost = FALSE;
  compiler->following = read_token(compiler);
  compiler->is_lost = was_lost;
  return compiler->previous;
}
