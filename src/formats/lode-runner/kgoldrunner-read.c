/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/lode-runner/kgoldrunner.h"
#include "formats/text/array.h"
#include "formats/text/error.h"

#define CELLS (LW_KGR_WIDTH * LW_KGR_HEIGHT)
#define MOST_SETS 1000
#define FALL_OPTION ".dwf"

/* Whether the next text after @line could be more of its cells. */
static gboolean is_wrapped(const GString *text, LwLine line) {
  return lw_text_next_content(text, &line, 0) &&
         strspn(text->str + line.span.offset, "/" LW_KGR_LETTERS) >= line.span.length;
}

/* Whether a short @line of cells lacks only the spaces at its end, which many text editors strip.
 * A line that is cut short has no line end, and any level has a runner. */
static gboolean is_stripped(const GString *text, LwLine line) {
  gsize end = lw_span_end(line.span);
  return memchr(text->str + line.span.offset, 'R', line.span.length) && end < text->len &&
         text->str[end - 1] != ' ' && !is_wrapped(text, line);
}

/* The cells start at byte @skip of @whole. */
static gboolean read_cells(const GString *text, LwLine whole, gsize skip, LwClassicLevel *level,
                           GError **error) {
  LwSpan line = whole.span;
  const char *cells = text->str + line.offset + skip;
  gsize count = line.length - skip;
  while (count > CELLS && g_ascii_isspace(cells[count - 1]))
    count--;

  for (gsize i = 0; i < MIN(count, CELLS); i++) {
    const char *letter = cells[i] ? strchr(LW_KGR_LETTERS, cells[i]) : NULL;
    if (!letter) {
      g_autofree char *shown = g_utf8_substring(cells + i, 0, 1);
      return lw_fail_at(error, LW_ERROR_SYNTAX, line.line, (int)(skip + i + 1),
                        _("“%s” is not a cell of a KGoldrunner level, which has only spaces and "
                          "the letters %s"),
                        shown, &LW_KGR_LETTERS[1]);
    }
    level->cells[i] = (guint8)(letter - (const char *)LW_KGR_LETTERS);
  }

  if (count > CELLS || (count < CELLS && !is_stripped(text, whole)))
    return lw_fail_at(error, LW_ERROR_SYNTAX, line.line, (int)(skip + MIN(count, CELLS) + 1),
                      _("A KGoldrunner level has %d cells on one line, the spaces at its end "
                        "included, and this line has %zu"),
                      CELLS, count);
  return TRUE;
}

/* Takes @text, and returns it without the white space at its ends, or NULL if that is all. */
static char *tidy(char *text) {
  if (text && !*g_strstrip(text))
    g_clear_pointer(&text, g_free);
  return text;
}

static gboolean has_prefix(const GString *text, LwSpan span, const char *prefix) {
  return span.length >= strlen(prefix) && g_str_has_prefix(text->str + span.offset, prefix);
}

static gboolean allows_digging_in_fall(const GString *text, LwSpan option) {
  return !lw_text_is_word(text, lw_text_skip(text, option, strlen(FALL_OPTION)), "false");
}

/* Reads "COUNT RULES PREFIX" from the start of *@rest. */
static gboolean read_heading(const GString *text, LwSpan *rest, LwClassicSet *set, guint *count,
                             GError **error) {
  int line = rest->line;
  g_autofree char *number = lw_text_copy(text, lw_text_take_word(text, rest));
  LwSpan rules = lw_text_take_word(text, rest);
  set->prefix = lw_text_copy(text, lw_text_take_word(text, rest));
  set->restarts_enemies = lw_text_is_word(text, rules, "K");

  if (!*number || number[strspn(number, "0123456789")] || rules.length != 1 || !*set->prefix)
    return lw_fail_at(error, LW_ERROR_SYNTAX, line, 1,
                      _("A KGoldrunner game starts with its number of levels, the letter of its "
                        "rules and its prefix, such as “7 T tute”"));
  if (strchr(set->prefix, '/'))
    return lw_fail_at(error, LW_ERROR_SYNTAX, line, 1,
                      _("The prefix “%s” starts the names of files, so it cannot have a slash"),
                      set->prefix);

  guint64 parsed = 0;
  if (!g_ascii_string_to_unsigned(number, 10, 0, LW_KGR_MOST_LEVELS, &parsed, NULL))
    return lw_fail_at(error, LW_ERROR_TOO_BIG, line, 1,
                      _("A KGoldrunner game may have at most %d levels"), LW_KGR_MOST_LEVELS);
  *count = (guint)parsed;
  return TRUE;
}

gboolean lw_kgr_read_level(const GString *text, LwClassicSet *set, GError **error) {
  LwClassicLevel *level = lw_classic_set_add(set);
  level->digs_in_fall = TRUE;

  /* A line of cells is never empty, so empty lines before it do no harm. */
  LwLine line = {0};
  gboolean found = FALSE;
  while (!found && lw_text_next_line(text, &line)) {
    if (has_prefix(text, line.span, FALL_OPTION))
      level->digs_in_fall = allows_digging_in_fall(text, line.span);
    else
      found = line.span.length > 0;
  }
  if (!found)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("The file is empty"));
  if (!read_cells(text, line, 0, level, error))
    return FALSE;

  if (lw_text_next_line(text, &line))
    level->name = tidy(lw_text_copy(text, line.span));
  GString *hint = g_string_new(NULL);
  while (lw_text_next_line(text, &line))
    g_string_append_c(
        g_string_append_len(hint, text->str + line.span.offset, (gssize)line.span.length), '\n');
  level->hint = tidy(g_string_free(hint, FALSE));
  return TRUE;
}

static void clear_entry(gpointer entry) {
  lw_classic_set_free(((LwKgrEntry *)entry)->set);
}

static void read_about(const GString *text, LwKgrEntry *entry, gsize start) {
  g_autoptr(GString) about =
      g_string_new_len(text->str + start, (gssize)(lw_span_end(entry->span) - start));
  g_string_replace(about, "\r", "", 0);
  entry->set->about = tidy(g_strdup(about->str));
}

GArray *lw_kgr_read_list(const GString *text, GError **error) {
  g_autoptr(GArray) entries = lw_array_new(sizeof(LwKgrEntry), clear_entry);
  LwLine line = {0};
  gboolean has_line = lw_text_next_content(text, &line, 0);
  while (has_line) {
    if (entries->len == MOST_SETS) {
      lw_fail_at(error, LW_ERROR_TOO_BIG, line.span.line, 1,
                 _("A list may have at most %d KGoldrunner games"), MOST_SETS);
      return NULL;
    }
    LwKgrEntry blank = {.set = lw_classic_set_new(), .span = line.span};
    g_array_append_val(entries, blank);
    LwKgrEntry *entry = &g_array_index(entries, LwKgrEntry, entries->len - 1);

    LwSpan rest = lw_text_trim(text, line.span);
    if (!read_heading(text, &rest, entry->set, &entry->count, error))
      return NULL;
    entry->set->name = rest.length ? lw_text_copy(text, rest) : g_strdup(entry->set->prefix);

    /* The description runs up to the next line that starts with a digit. */
    gsize about_start = MIN(line.next, text->len);
    do
      has_line = lw_text_next_line(text, &line);
    while (has_line && !g_ascii_isdigit(text->str[line.span.offset]));
    entry->span.length = (has_line ? line.span.offset : text->len) - entry->span.offset;
    read_about(text, entry, about_start);
  }
  return g_steal_pointer(&entries);
}

/* A game's file is C, so that translators' tools find its texts: the data is in comments, and each
 * name and hint is a call. */
typedef struct {
  const GString *text;
  LwLine line;
  LwClassicSet *set;
  guint promised;        /* the number of levels that the heading gives */
  gboolean digs_in_fall; /* for the levels that do not say */
  LwClassicLevel *level; /* the latest, or NULL before the first */
  gboolean awaits_cells;
  int n_texts; /* since the latest level or heading */
} GameReader;

static void append_unescaped(GString *result, const char *start, const char *end) {
  for (const char *at = start; at < end; at++) {
    int next = at + 1 < end && *at == '\\' ? at[1] : '\0';
    if (next == 'n' || next == 't')
      g_string_append_c(result, next == 'n' ? '\n' : ' ');
    else if (next == '"' || next == '\\' || next == '\'')
      g_string_append_c(result, (char)next);
    else {
      g_string_append_c(result, *at);
      continue;
    }
    at++;
  }
}

/* Reads the call that starts on the current line, up to the line that ends it. */
static gboolean read_text(GameReader *reader, GError **error) {
  g_autoptr(GString) result = g_string_new(NULL);
  int first_line = reader->line.span.line;
  for (gboolean ended = FALSE; !ended;) {
    g_autofree char *line = lw_text_copy(reader->text, reader->line.span);
    const char *open = strchr(g_strstrip(line), '"');
    const char *close = strrchr(line, '"');
    ended = close && close[1] == ')';
    if (open == close || g_str_has_prefix(line, "//") ||
        (!ended && !lw_text_next_content(reader->text, &reader->line, 0)))
      return lw_fail_at(error, LW_ERROR_SYNTAX, first_line, 1,
                        _("This text is cut short: it does not end with “\");”"));
    append_unescaped(result, open + 1, close);
  }

  LwClassicLevel *level = reader->level;
  char **places[] = {level ? &level->name : &reader->set->name,
                     level ? &level->hint : &reader->set->about};
  char **place = places[MIN(reader->n_texts, 1)];
  if (*place && reader->n_texts > 1)
    g_string_prepend(g_string_prepend_c(result, '\n'), *place);
  g_free(*place);
  *place = tidy(g_strdup(result->str));
  reader->n_texts++;
  return TRUE;
}

static gboolean fail_for_missing_cells(const GameReader *reader, GError **error) {
  return lw_fail_at(error, LW_ERROR_SYNTAX, reader->line.span.line, 1,
                    _("Level %d is cut short: it has no line of cells"), reader->level->number);
}

static gboolean begin_level(GameReader *reader, GError **error) {
  if (reader->awaits_cells)
    return fail_for_missing_cells(reader, error);
  if (reader->set->levels->len == LW_KGR_MOST_LEVELS)
    return lw_fail_at(error, LW_ERROR_TOO_BIG, reader->line.span.line, 1,
                      _("A KGoldrunner game may have at most %d levels"), LW_KGR_MOST_LEVELS);

  reader->level = lw_classic_set_add(reader->set);
  reader->level->digs_in_fall = reader->digs_in_fall;
  reader->awaits_cells = TRUE;
  reader->n_texts = 0;
  return TRUE;
}

static gboolean is_numbered(const GString *text, LwSpan span, char letter) {
  const char *start = text->str + span.offset;
  return span.length > 1 && start[0] == letter && g_ascii_isdigit(start[1]);
}

static gboolean read_comment(GameReader *reader, LwSpan line, GError **error) {
  const GString *text = reader->text;
  LwSpan words = lw_text_skip(text, line, strlen("//"));
  if (is_numbered(text, words, 'L'))
    return begin_level(reader, error);

  if (is_numbered(text, words, 'G') && !reader->set->prefix) {
    words = lw_text_skip(text, words, 1);
    reader->n_texts = 0;
    return read_heading(text, &words, reader->set, &reader->promised, error);
  }

  if (has_prefix(text, words, FALL_OPTION)) {
    *(reader->level ? &reader->level->digs_in_fall : &reader->digs_in_fall) =
        allows_digging_in_fall(text, words);
    return TRUE;
  }

  /* Spaces are cells, so this line is taken as it is written. */
  LwSpan whole = reader->line.span;
  gsize skip = line.offset - whole.offset + strlen("//  ");
  if (!reader->awaits_cells || whole.length < skip ||
      !g_str_has_prefix(text->str + line.offset, "//  "))
    return TRUE;
  reader->awaits_cells = FALSE;
  return read_cells(text, reader->line, skip, reader->level, error);
}

static gboolean check_end(const GameReader *reader, GError **error) {
  guint count = reader->set->levels->len;
  if (reader->awaits_cells)
    return fail_for_missing_cells(reader, error);
  if (count < reader->promised)
    return lw_fail_at(error, LW_ERROR_SYNTAX, reader->line.span.line, 1,
                      ngettext("The file is cut short: it has %u of its %u level",
                               "The file is cut short: it has %u of its %u levels",
                               reader->promised),
                      count, reader->promised);
  return count > 0 || lw_fail(error, LW_ERROR_SYNTAX, _("There are no levels in it"));
}

LwClassicSet *lw_kgr_read_game(const GString *text, GError **error) {
  g_autoptr(LwClassicSet) set = lw_classic_set_new();
  GameReader reader = {.text = text, .set = set, .digs_in_fall = TRUE};

  while (lw_text_next_line(text, &reader.line)) {
    LwSpan line = lw_text_trim(text, reader.line.span);
    gboolean is_text = has_prefix(text, line, "i18n(") || has_prefix(text, line, "NOTi18n(");
    if (has_prefix(text, line, "//") && !read_comment(&reader, line, error))
      return NULL;
    if (is_text && (set->prefix || reader.level) && !read_text(&reader, error))
      return NULL;
  }
  return check_end(&reader, error) ? g_steal_pointer(&set) : NULL;
}
