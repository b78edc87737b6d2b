/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives a level plain characters in the place of those beyond U+FFFF, such as emoji. Each gets one
 * that its layer does not use, in the rows and in the legend; in the layout it becomes water. */
#include <glib/gi18n.h>

#include "formats/anemone/legend.h"
#include "formats/model/census.h"
#include "formats/text/error.h"
#include "formats/text/json.h"

#define JOINER 0x200d
#define EMOJI_STYLE 0xfe0f
#define FIRST_SKIN_TONE 0x1f3fb
#define LAST_SKIN_TONE 0x1f3ff

/* The plain characters that one grid has handed out. */
typedef struct {
  GHashTable *symbols; /* by the text that they replace */
  LwCensus *census;
  LwSeaLegend legend;
  guint tried;
} Replacements;

static gboolean continues_picture(gunichar previous, gunichar character) {
  return previous == JOINER || character == JOINER || character == EMOJI_STYLE ||
         (character >= FIRST_SKIN_TONE && character <= LAST_SKIN_TONE);
}

/* Reads what shows as one character from the JSON string at *@at. An emoji can be several, and is
 * put into @picture; the result is its number of cells, or 0 for a plain character. */
static int read_picture(const char **at, GString *picture) {
  gunichar character = lw_json_next_character(at);
  if (character <= G_MAXUINT16)
    return 0;

  int cells = 2;
  g_string_append_unichar(g_string_truncate(picture, 0), character);
  for (const char *next = *at; *next != '"'; *at = next) {
    gunichar previous = character;
    character = lw_json_next_character(&next);
    if (!continues_picture(previous, character))
      break;
    g_string_append_unichar(picture, character);
    cells += character > G_MAXUINT16 ? 2 : 1;
  }
  return cells;
}

/* The width of a row to the eye. */
static int count_pictures(const GString *text, const LwRow *row) {
  g_autoptr(GString) picture = g_string_new(NULL);
  int count = 0;
  for (const char *at = text->str + row->span.offset; *at != '"'; count++)
    read_picture(&at, picture);
  return count;
}

/* The width that the designer meant: that of the first plain row of the layout, if there is one. */
static int find_meant_width(const GString *text, const LwLevel *level) {
  const LwGrid *layout = &level->grids[LW_SEA_LAYOUT];
  for (int y = 0; y < level->height; y++)
    if (count_pictures(text, lw_grid_row(layout, y)) == lw_grid_row(layout, y)->length)
      return lw_grid_row(layout, y)->length;
  return level->height > 0 ? count_pictures(text, lw_grid_row(layout, 0)) : 0;
}

/* Returns 0 if no character is left. */
static LwSymbol choose_symbol(Replacements *replacements, const char *picture) {
  LwSymbol symbol = GPOINTER_TO_UINT(g_hash_table_lookup(replacements->symbols, picture));
  if (symbol)
    return symbol;
  do {
    symbol = lw_sea_nth_symbol(replacements->tried++);
  } while (symbol && (lw_sea_legend_find(&replacements->legend, symbol) ||
                      lw_census_count(replacements->census, symbol)));
  g_hash_table_insert(replacements->symbols, g_strdup(picture), GUINT_TO_POINTER(symbol));
  return symbol;
}

typedef struct {
  const GString *text;
  LwPatch *patch;
  int width;
  Replacements grids[LW_SEA_N_GRIDS];
} Narrowing;

static void add_symbol(Narrowing *narrowing, LwSpan span, LwSymbol symbol, int times) {
  g_autoptr(GString) spelled = g_string_new(NULL);
  for (int i = 0; i < times; i++)
    lw_json_append_character(spelled, symbol);
  lw_patch_add(narrowing->patch, span.offset, span.length, spelled->str, -1);
}

/* A row that already has the level's width, as the game counts, keeps its number of cells. */
static gboolean narrow_row(Narrowing *narrowing, LwSeaGrid grid, const LwRow *row) {
  const char *text = narrowing->text->str;
  g_autoptr(GString) picture = g_string_new(NULL);
  for (const char *at = text + row->span.offset; *at != '"';) {
    const char *start = at;
    int cells = read_picture(&at, picture);
    if (cells == 0)
      continue;
    LwSymbol symbol =
        grid == LW_SEA_LAYOUT ? LW_SEA_BLANK : choose_symbol(&narrowing->grids[grid], picture->str);
    if (!symbol)
      return FALSE;
    add_symbol(narrowing, (LwSpan){.offset = start - text, .length = at - start}, symbol,
               row->length == narrowing->width ? cells : 1);
  }
  return TRUE;
}

static gboolean narrow_key(Narrowing *narrowing, LwSeaGrid grid, const LwValue *entry) {
  LwSpan key = {.offset = entry->key_span.offset + 1, .length = entry->key_span.length - 2};
  const char *at = narrowing->text->str + key.offset;
  g_autoptr(GString) picture = g_string_new(NULL);
  if (read_picture(&at, picture) == 0 || *at != '"')
    return TRUE;
  LwSymbol symbol = choose_symbol(&narrowing->grids[grid], picture->str);
  add_symbol(narrowing, key, symbol, 1);
  return symbol != 0;
}

static gboolean narrow_parts(Narrowing *narrowing, const LwLevel *level) {
  g_autoptr(GArray) parts = lw_sea_list_parts(level);
  for (guint i = 0; i < parts->len; i++) {
    const LwSeaPart *part = &g_array_index(parts, LwSeaPart, i);
    for (guint j = 0; j < lw_value_count(part->value); j++) {
      gboolean done =
          part->is_legend
              ? narrow_key(narrowing, part->grid, lw_value_at(part->value, j))
              : narrow_row(narrowing, part->grid, lw_grid_row(&level->grids[part->grid], (int)j));
      if (!done)
        return FALSE;
    }
  }
  return TRUE;
}

gboolean lw_sea_narrow(const GString *text, const LwLevel *level, LwPatch *patch, GError **error) {
  Narrowing narrowing = {text, patch, .width = find_meant_width(text, level)};
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    Replacements *replacements = &narrowing.grids[grid];
    replacements->symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    replacements->census = lw_census_new_rough(&level->grids[grid]);
    lw_sea_legend_init(&replacements->legend, level, grid);
  }

  gboolean done = narrow_parts(&narrowing, level);

  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    g_hash_table_unref(narrowing.grids[grid].symbols);
    lw_census_free(narrowing.grids[grid].census);
    lw_sea_legend_clear(&narrowing.grids[grid].legend);
  }
  return done || lw_fail(error, LW_ERROR_INVALID,
                         _("A layer has more different characters than there are plain ones"));
}
