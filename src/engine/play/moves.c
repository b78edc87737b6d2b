/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/moves.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"

#define SPACE " \t\r\n"
#define RESTART_TOKEN "restart"

static int find_move(const LwFileKind *kind, const char *token) {
  for (int i = 0; kind->rules->moves[i].token; i++)
    if (g_str_equal(kind->rules->moves[i].token, token))
      return i;
  /* Capitals are the same move, where the game gives them no meaning of their own. */
  for (int i = 0; kind->rules->moves[i].token; i++)
    if (g_ascii_strcasecmp(kind->rules->moves[i].token, token) == 0)
      return i;
  return g_ascii_strcasecmp(token, RESTART_TOKEN) == 0 ? LW_INPUT_RESTART : -1;
}

static gboolean append_word(const LwFileKind *kind, const char *word, GByteArray *inputs,
                            GError **error) {
  gsize length = strlen(word);
  while (length > 0 && g_ascii_isdigit(word[length - 1]))
    length--;

  g_autofree char *token = g_strndup(word, length);
  int move = find_move(kind, token);
  if (move < 0) {
    g_autoptr(GString) tokens = g_string_new(NULL);
    for (const LwMove *known = kind->rules->moves; known->token; known++)
      g_string_append_printf(tokens, " %s", known->token);
    return lw_fail(
        error, LW_ERROR_INVALID,
        _("“%s” is not a move; separate moves with spaces, each one of%s, with an optional count"),
        word, tokens->str);
  }

  guint64 count = word[length] ? g_ascii_strtoull(word + length, NULL, 10) : 1;
  guint before = inputs->len;
  if (count > LW_MAX_MOVES - before)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("There are more than %d moves"), LW_MAX_MOVES);
  g_byte_array_set_size(inputs, before + count);
  if (count > 0)
    memset(inputs->data + before, move, count);
  return TRUE;
}

GByteArray *lw_moves_parse(const LwFileKind *kind, const char *text, GError **error) {
  if (!lw_kind_check_plays(kind, error))
    return NULL;

  g_autoptr(GByteArray) inputs = g_byte_array_new();
  for (text += strspn(text, SPACE); *text; text += strspn(text, SPACE)) {
    g_autofree char *word = g_strndup(text, strcspn(text, SPACE));
    gboolean own = kind->rules->read_move &&
                   g_ascii_strncasecmp(word, RESTART_TOKEN, strlen(RESTART_TOKEN)) != 0;
    if (own ? !kind->rules->read_move(word, inputs, error)
            : !append_word(kind, word, inputs, error))
      return NULL;
    text += strlen(word);
  }
  return g_steal_pointer(&inputs);
}

const LwMove *lw_move_for_input(const LwFileKind *kind, LwInput input) {
  for (int i = 0; kind->rules->moves[i].token; i++)
    if (i == input)
      return &kind->rules->moves[i];
  return NULL;
}

char *lw_moves_to_text(const LwFileKind *kind, const LwInput *inputs, guint count) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint start = 0, end = 0; start < count; start = end) {
    while (end < count && inputs[end] == inputs[start])
      end++;
    const LwMove *move = lw_move_for_input(kind, inputs[start]);
    if (!move && inputs[start] != LW_INPUT_RESTART)
      return NULL;
    g_string_append_printf(text, "%s%s", start ? " " : "", move ? move->token : RESTART_TOKEN);
    if (end - start > 1)
      g_string_append_printf(text, "%u", end - start);
  }
  return g_string_free(g_steal_pointer(&text), FALSE);
}
