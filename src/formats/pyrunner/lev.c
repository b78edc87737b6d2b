/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/pyrunner/lev.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/pyrunner/lev-notes.h"
#include "formats/pyrunner/symbols.h"
#include "formats/text/error.h"
#include "formats/text/extent.h"

#define STATUS_LINE_LENGTH 80

static const LwProperty options[] = {
    {"meta", LW_PROPERTY_TEXT, "", N_("Title"),
     N_("The title and author, shown under the level while it is played"),
     .length_limit = STATUS_LINE_LENGTH},
    {"artwork", LW_PROPERTY_TEXT, "", N_("Artwork"),
     N_("The folder of bitmaps that PyRunner draws this level with"), .only_when_set = TRUE},
    {"numstages", LW_PROPERTY_INTEGER, "1", N_("Stages"),
     N_("How many rounds of gold must be collected before the player can leave"), .min = 0,
     .max = 2},
    {"diglimit", LW_PROPERTY_INTEGER, "99", N_("Dig limit"),
     N_("How many holes may be open at once: 0 forbids digging, 99 is unlimited"), .min = 0,
     .max = G_MAXINT},
    {"exitattop", LW_PROPERTY_BOOLEAN, "true", N_("Exit at the top"),
     .help = N_("Reaching the top row counts as reaching an exit")},
    {"flipgates", LW_PROPERTY_BOOLEAN, "false", N_("Turn gates at the end"),
     .help = N_("Every gate turns round when the last stage is finished")},
    {"horizwrap", LW_PROPERTY_BOOLEAN, "false", N_("Wrap sideways"),
     .help = N_("The left and right edges join")},
    {"vertwrap", LW_PROPERTY_BOOLEAN, "false", N_("Wrap vertically"),
     .help = N_("The top and bottom edges join")},
    {"hint", LW_PROPERTY_TEXT_LIST, "", N_("Hints"),
     N_("Shown one by one when the player asks, at 100 points each"),
     .length_limit = STATUS_LINE_LENGTH, .only_when_set = TRUE},
    {NULL},
};

/* The length of the white space at @at. Text copied from a web page has no-break spaces. */
static gsize space_length(const char *at) {
  if (*at == ' ' || *at == '\t')
    return 1;
  return at[0] == '\xc2' && at[1] == '\xa0' ? 2 : 0;
}

typedef enum { SPACE, WORD } RunKind;

/* Moves the start of @rest past a run of white space, or of anything else; returns the run. */
static LwSpan take_run(const GString *text, LwSpan *rest, RunKind kind) {
  LwSpan run = *rest;
  const char *at = text->str + rest->offset;
  const char *end = at + rest->length;
  for (; at < end && (space_length(at) > 0) == (kind == SPACE); at = g_utf8_next_char(at))
    rest->column++;
  rest->offset = at - text->str;
  rest->length = end - at;
  run.length = rest->offset - run.offset;
  return run;
}

/* Splits @line into its keyword and its value. Returns FALSE for a blank line or a comment. */
static gboolean split_line(const GString *text, LwSpan line, LwSpan *keyword, LwSpan *value) {
  take_run(text, &line, SPACE);
  if (line.length == 0 || text->str[line.offset] == ';')
    return FALSE;

  *keyword = take_run(text, &line, WORD);
  take_run(text, &line, SPACE);
  while (line.length > 0) {
    gsize trailing = space_length(g_utf8_prev_char(text->str + lw_span_end(line)));
    if (trailing == 0)
      break;
    line.length -= trailing;
  }
  *value = line;
  return TRUE;
}

static gboolean recognise(const GString *text) {
  LwSpan keyword;
  LwSpan value;
  for (LwLine line = {0}; lw_text_next_line(text, &line);)
    if (split_line(text, line.span, &keyword, &value) && lw_text_is_word(text, keyword, "map"))
      return TRUE;
  return FALSE;
}

static LwValue *read_option(const LwProperty *option, const GArray *statements) {
  gboolean is_list = option->type == LW_PROPERTY_TEXT_LIST;
  LwValue *result =
      is_list ? lw_value_new(LW_VALUE_LIST) : lw_property_parse(option, option->fallback, NULL);
  for (guint i = 0; i < statements->len; i++) {
    const LwStatement *statement = &g_array_index(statements, LwStatement, i);
    if (g_ascii_strcasecmp(statement->keyword, option->key) != 0)
      continue;

    /* A bad number plays as the default, but any word that is not a yes is a no. */
    LwValue *value = lw_property_parse(option, statement->value, NULL);
    if (!value)
      value = lw_property_parse(
          option, option->type == LW_PROPERTY_BOOLEAN ? "false" : option->fallback, NULL);
    lw_statement_place_value(statement, value);
    if (is_list) {
      lw_value_add(result, NULL, value);
    } else {
      lw_value_unref(result);
      result = value;
    }
  }
  return result;
}

static gboolean read_lev(const GString *text, GPtrArray *levels, GError **error) {
  if (!lw_text_check_lines(text, LW_MAX_LEVEL_LINES, error))
    return FALSE;
  g_autoptr(LwLevel) level = lw_level_new_whole(text);
  level->width = LW_LEV_WIDTH;
  level->height = LW_LEV_HEIGHT;
  LwGrid *map = lw_level_add_grid(level, "map", lw_lev_symbol(LW_LEV_EMPTY, LW_LEV_REAL));

  gboolean has_option = FALSE;
  g_autoptr(GStrvBuilder) silenced = g_strv_builder_new();
  for (LwLine line = {0}; lw_text_next_line(text, &line);) {
    LwSpan keyword;
    LwSpan value;
    if (!split_line(text, line.span, &keyword, &value)) {
      lw_read_silence(text, line.span, LW_LEV_COMMENT_MARKS, silenced);
      lw_lev_read_note(text, line.span, level);
      continue;
    }
    if (lw_text_is_word(text, keyword, "map")) {
      LwRow *row = lw_row_read(text, value);
      row->needs_gap = value.offset == lw_span_end(keyword);
      g_ptr_array_add(map->rows, row);
      continue;
    }

    LwStatement statement = lw_statement_read(text, keyword, value);
    g_array_append_val(level->statements, statement);
    has_option |= lw_property_find(options, statement.keyword) != NULL;
  }

  if (map->rows->len == 0 && !has_option)
    return lw_fail(error, LW_ERROR_SYNTAX,
                   _("This text is not a PyRunner level: it has no “map” line and no option"));

  for (const LwProperty *option = options; option->key; option++)
    lw_value_add(level->properties, option->key, read_option(option, level->statements));
  level->silenced = g_strv_builder_end(silenced);
  level->title = g_strdup(lw_value_get(level->properties, "meta")->string);
  g_ptr_array_add(levels, g_steal_pointer(&level));
  return TRUE;
}

static gboolean spell(LwSymbol symbol, GString *text) {
  if (!lw_lev_thing(symbol).known)
    return FALSE;
  g_string_append_c(text, (char)symbol);
  return TRUE;
}

const LwFormat lw_lev_format = {
    .name = "pyrunner",
    .extension = ".lev",
    .max_bytes = 4 << 20,
    .has_comments = TRUE,
    .properties = options,
    .recognise = recognise,
    .typical_line = "map[\\s\\xc2\\xa0]+\\S*[^\\w\\s]\\S*(?<!\\.lev)$|(meta|artwork|hint|numstages|"
                    "diglimit|exitattop|flipgates|horizwrap|vertwrap)\\s+(?![=:]\\s|.*\\.lev$)",
    .read = read_lev,
    .create = lw_lev_create,
    .compile = lw_lev_compile,
    .spell = spell,
};
