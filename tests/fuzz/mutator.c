/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing random bytes seldom leaves a text that still reads. Half of the time this changes a
 * whole number, value or line instead, which gets past the reader to what uses the result. */
#include <glib.h>
#include <string.h>

gsize mutate_bytes(char *bytes, gsize length, gsize max_length) __asm__("LLVMFuzzerMutate");
gsize mutate(char *bytes, gsize length, gsize max_length,
             guint seed) __asm__("LLVMFuzzerCustomMutator");

#define DIGITS "0123456789"
#define WORD G_CSET_a_2_z G_CSET_A_2_Z DIGITS "_"
#define MOST_CHANGES 3

static const char *const numbers[] = {
    "0",
    "0",
    "1",
    "1",
    "2",
    "3",
    "-1",
    "-9",
    "0.5",
    "1e-320",
    "1e308",
    "-1e308",
    "1e999",
    "100",
    "255",
    "256",
    "1000",
    "65535",
    "1000000",
    "2147483647",
    "-2147483648",
    "4294967296",
    "9223372036854775807",
};

static const char *const values[] = {"",  "null", "true", "[]", "{}", "\"\"",   "0",
                                     "é", "🙂", "%s",   "\\", "\r", "\u00a0", "İ"};

#define PICK(random, list) ((list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))])

typedef struct {
  gssize start;
  gssize length;
} Run;

/* A run of characters that are in @set, or unless @inside that are not. It may be empty. */
static Run pick_run(const GString *text, GRand *random, const char *set, gboolean inside) {
  const char *at = text->str + g_rand_int_range(random, 0, (int)text->len + 1);
  at += inside ? strcspn(at, set) : 0;
  while (at > text->str && (strchr(set, at[-1]) != NULL) == inside)
    at--;
  return (Run){at - text->str, (gssize)(inside ? strspn(at, set) : strcspn(at, set))};
}

static void replace(GString *text, Run run, const char *with) {
  g_string_insert(g_string_erase(text, run.start, run.length), run.start, with);
}

static void replace_with_its_like(GString *text, GRand *random, const char *set, gboolean inside) {
  Run from = pick_run(text, random, set, inside);
  g_autofree char *copy = g_strndup(text->str + from.start, from.length);
  replace(text, pick_run(text, random, set, inside), copy);
}

static void change(GString *text, GRand *random) {
  enum {
    WORD_FOR_WORD,
    LINE_FOR_LINE,
    EMPTY_LINE,
    ODD_WORD,
    ODD_VALUE,
    NUMBER,
    N_KINDS = NUMBER + 3
  };
  int kind = g_rand_int_range(random, 0, N_KINDS);
  if (kind == WORD_FOR_WORD)
    replace_with_its_like(text, random, WORD, TRUE);
  else if (kind == LINE_FOR_LINE)
    replace_with_its_like(text, random, "\n", FALSE);
  else if (kind == EMPTY_LINE)
    replace(text, pick_run(text, random, "\n", FALSE), "");
  else if (kind == ODD_WORD)
    replace(text, pick_run(text, random, WORD, TRUE), PICK(random, values));
  else if (kind == ODD_VALUE)
    replace(text, pick_run(text, random, ":=,{}[]\n", FALSE), PICK(random, values));
  else
    replace(text, pick_run(text, random, DIGITS, TRUE), PICK(random, numbers));
}

gsize mutate(char *bytes, gsize length, gsize max_length, guint seed) {
  if (seed % 2 || memchr(bytes, '\0', length))
    return mutate_bytes(bytes, length, max_length);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GString) text = g_string_new_len(bytes, (gssize)length);
  for (int left = g_rand_int_range(random, 0, MOST_CHANGES); left >= 0; left--)
    change(text, random);
  length = MIN(text->len, max_length);
  memcpy(bytes, text->str, length);
  return length;
}
