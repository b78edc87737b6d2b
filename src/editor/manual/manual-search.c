/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A passage is a paragraph, an item of a list, a row of a table or a block of code. It matches if
 * each word of the query begins a word in it or in the titles over it, in any letter case. Sections
 * whose titles have all the words come first, then those with the words side by side as they were
 * typed, and then the rest. Each of these ranks keeps the order of the contents. */
#include "editor/manual/manual-search.h"

#include "editor/manual/manual.h"

#define BYTES_BEFORE_WORD 40 /* in an excerpt, which must have the word on its one line */

typedef enum { RANK_TITLE, RANK_PHRASE, RANK_WORDS, RANK_NONE } Rank;

typedef struct {
  GPtrArray *words; /* of GRegex */
  GRegex *phrase;
} Query;

static GRegex *compile(const char *words) {
  g_autofree char *escaped = g_regex_escape_string(words, -1);
  g_autofree char *pattern = g_strconcat("(?<![[:alnum:]])", escaped, NULL);
  return g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
}

static Rank rank_passage(const Query *query, GStrv passage) {
  Rank rank = RANK_TITLE;
  for (guint i = 0; i < query->words->len; i++) {
    const GRegex *word = query->words->pdata[i];
    if (g_regex_match(word, passage[LW_PASSAGE_TITLE], 0, NULL))
      continue;
    if (!g_regex_match(word, passage[LW_PASSAGE_TEXT], 0, NULL))
      return RANK_NONE;
    rank = RANK_WORDS;
  }

  if (rank == RANK_WORDS && g_regex_match(query->phrase, passage[LW_PASSAGE_TEXT], 0, NULL))
    return RANK_PHRASE;
  return rank;
}

/* Returns 0 if @text does not have @words. */
static int find_offset(const GRegex *words, const char *text) {
  g_autoptr(GMatchInfo) found = NULL;
  int offset = 0;
  if (g_regex_match(words, text, 0, &found))
    g_match_info_fetch_pos(found, 0, &offset, NULL);
  return offset;
}

/* The rest of @text, from a few words before what was sought. */
static char *cut_excerpt(const Query *query, const char *text) {
  int offset = find_offset(query->phrase, text);
  for (guint i = 0; offset == 0 && i < query->words->len; i++)
    offset = find_offset(query->words->pdata[i], text);
  if (offset <= BYTES_BEFORE_WORD)
    return g_strdup(text);

  const char *space = memchr(text + offset - BYTES_BEFORE_WORD, ' ', BYTES_BEFORE_WORD);
  return g_strconcat("…", space ? space + 1 : text + offset, NULL);
}

static PangoAttrList *emphasise(const Query *query, const char *text) {
  PangoAttrList *emphasis = pango_attr_list_new();
  for (guint i = 0; i < query->words->len; i++) {
    g_autoptr(GMatchInfo) found = NULL;
    g_regex_match(query->words->pdata[i], text, 0, &found);
    for (; g_match_info_matches(found); g_match_info_next(found, NULL)) {
      int start, end;
      g_match_info_fetch_pos(found, 0, &start, &end);
      PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
      bold->start_index = start;
      bold->end_index = end;
      pango_attr_list_insert(emphasis, bold);
    }
  }
  return emphasis;
}

static LwManualMatch *new_match(const Query *query, GStrv passage, Rank rank) {
  LwManualMatch *match = g_new(LwManualMatch, 1);
  match->place = passage[rank == RANK_TITLE ? LW_PASSAGE_SECTION : LW_PASSAGE_PLACE];
  match->title = passage[LW_PASSAGE_TITLE];
  match->excerpt = cut_excerpt(query, passage[LW_PASSAGE_TEXT]);
  match->emphasis = emphasise(query, match->excerpt);
  match->rank = rank;
  return match;
}

static void free_match(gpointer data) {
  LwManualMatch *match = data;
  g_free(match->excerpt);
  pango_attr_list_unref(match->emphasis);
  g_free(match);
}

static int compare_ranks(gconstpointer a, gconstpointer b) {
  return (*(LwManualMatch *const *)a)->rank - (*(LwManualMatch *const *)b)->rank;
}

static void add_matches(GPtrArray *matches, const Query *query) {
  const GPtrArray *passages = lw_manual_get_passages();
  const char *last_section = "";
  for (guint i = 0; i < passages->len; i++) {
    GStrv passage = passages->pdata[i];
    Rank rank = rank_passage(query, passage);
    if (rank == RANK_NONE)
      continue;

    /* A section is listed once, with the first of its best passages. */
    if (g_str_equal(passage[LW_PASSAGE_SECTION], last_section)) {
      const LwManualMatch *last = matches->pdata[matches->len - 1];
      if (last->rank <= (int)rank)
        continue;
      g_ptr_array_remove_index(matches, matches->len - 1);
    }
    g_ptr_array_add(matches, new_match(query, passage, rank));
    last_section = passage[LW_PASSAGE_SECTION];
  }
}

GPtrArray *lw_manual_search(const char *typed) {
  GPtrArray *matches = g_ptr_array_new_with_free_func(free_match);
  g_autofree char *text = g_strstrip(g_strdup(typed));
  g_autoptr(GRegex) phrase = compile(text);
  /* Only a text that is far longer than any passage fails to compile. */
  if (!phrase || !*text)
    return matches;

  g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
  g_auto(GStrv) pieces = g_strsplit_set(text, " \t\n", -1);
  for (char **piece = pieces; *piece; piece++)
    if (**piece)
      g_ptr_array_add(words, compile(*piece));

  add_matches(matches, &(Query){words, phrase});
  g_ptr_array_sort(matches, compare_ranks);
  return matches;
}
