/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The values of a `maps` level's commands: what they mean, and the ways of spelling them. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/maps-outline.h"
#include "formats/text/error.h"

#define SPACES " \t"
#define COLOUR_DIGITS 3
#define MAX_COUNT 99999
/* A map that is too big for the original is still shown, up to this many cells a side. */
#define MAX_SHOWN_SIDE 256

typedef enum { BFCOLOR, DICOLOR, BFMODE, DIMODE, DIRTCOLOR, WIDTH, HEIGHT, DIAMOND } Command;

const LwProperty lw_maps_commands[] = {
    [BFCOLOR] = {"bfcolor", LW_PROPERTY_TEXT, .title = N_("Butterfly colours")},
    [DICOLOR] = {"dicolor", LW_PROPERTY_TEXT, .title = N_("Diamond colours")},
    [BFMODE] = {"bfmode", LW_PROPERTY_TEXT, .title = N_("Butterfly cycle")},
    [DIMODE] = {"dimode", LW_PROPERTY_TEXT, .title = N_("Diamond cycle")},
    [DIRTCOLOR] = {"dirtcolor", LW_PROPERTY_TEXT, .title = N_("Dirt colour")},
    [WIDTH] = {"width", LW_PROPERTY_TEXT, .title = N_("Width")},
    [HEIGHT] = {"height", LW_PROPERTY_TEXT, .title = N_("Height")},
    [DIAMOND] = {"diamond", LW_PROPERTY_INTEGER, "0", N_("Diamond picture"),
                 .max = LW_CAVE_DIAMOND_PICTURES - 1},
    [LW_MAPS_FIRST_PLAIN_COMMAND] = {"name", LW_PROPERTY_TEXT, "", N_("Name"),
                                     .help = N_("Shown before the cave starts")},
    {"time", LW_PROPERTY_INTEGER, "150", N_("Time"),
     N_("How many seconds the player has to reach the exit"), .min = 1, .max = MAX_COUNT},
    {"require", LW_PROPERTY_INTEGER, "0", N_("Diamonds needed"),
     N_("How many diamonds open the exit; with 0 it opens at the start"), .max = MAX_COUNT},
    {NULL},
};

static const char *const directions[] = {
    [LW_CYCLE_UP] = "up", [LW_CYCLE_DOWN] = "down", [LW_CYCLE_STOP] = "stop"};

typedef enum { KIND_COLOURS, KIND_MODE, KIND_SIDE, KIND_PLAIN } Kind;

static Kind kind_of(const LwProperty *command) {
  static const Kind kinds[] = {KIND_COLOURS, KIND_COLOURS, KIND_MODE, KIND_MODE,
                               KIND_COLOURS, KIND_SIDE,    KIND_SIDE};
  gsize index = command - lw_maps_commands;
  return index < G_N_ELEMENTS(kinds) ? kinds[index] : KIND_PLAIN;
}

gboolean lw_maps_same_kind(const LwProperty *a, const LwProperty *b) {
  return kind_of(a) == kind_of(b);
}

typedef struct {
  const char *start;
  int length;
} Word;

/* Start with {text, 0}. */
static gboolean next_word(Word *word) {
  word->start += word->length;
  word->start += strspn(word->start, SPACES);
  word->length = (int)strcspn(word->start, SPACES);
  return word->length > 0;
}

static gboolean is_word(Word word, const char *text) {
  return (int)strlen(text) == word.length &&
         g_ascii_strncasecmp(word.start, text, word.length) == 0;
}

static int prefix_length(Word colour) {
  if (g_ascii_strncasecmp(colour.start, "0x", 2) == 0)
    return 2;
  return colour.start[0] == '$';
}

/* Returns the colour that @word spells in hexadecimal, or -1 if it is none. */
static int read_colour(Word word) {
  int prefix = prefix_length(word);
  if (word.length != prefix + COLOUR_DIGITS)
    return -1;
  int colour = 0;
  for (int i = prefix; i < word.length; i++) {
    if (!g_ascii_isxdigit(word.start[i]))
      return -1;
    colour = colour << 4 | g_ascii_xdigit_value(word.start[i]);
  }
  return colour;
}

static gboolean read_colours(const char *key, const char *text, guint16 *colours, int wanted,
                             GError **error) {
  int count = 0;
  for (Word word = {text, 0}; next_word(&word); count++) {
    int colour = read_colour(word);
    if (colour < 0)
      return lw_fail(error, LW_ERROR_INVALID,
                     _("“%.*s” in %s is not a colour of three hex digits, such as f80"),
                     word.length, word.start, key);
    if (count < wanted)
      colours[count] = colour;
  }

  return count == wanted || lw_fail(error, LW_ERROR_INVALID,
                                    ngettext("%s must have %d colour, not %d",
                                             "%s must have %d colours, not %d", wanted),
                                    key, wanted, count);
}

static gboolean read_mode(const char *key, const char *text, LwColourCycle *cycle, GError **error) {
  static const char *const windows[] = {"1", "2", "4", "8", "16"};
  int window = 0;
  int direction = -1;
  int count = 0;
  for (Word word = {text, 0}; next_word(&word); count++) {
    for (guint i = 0; i < G_N_ELEMENTS(windows); i++)
      window = is_word(word, windows[i]) ? 1 << i : window;
    for (int i = 0; i < (int)G_N_ELEMENTS(directions); i++)
      direction = is_word(word, directions[i]) ? i : direction;
  }

  if (count != 2 || window == 0 || direction < 0)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("%s must be 1, 2, 4, 8 or 16 and one of up, down and stop, not “%s”"), key,
                   text);
  cycle->window = window;
  cycle->direction = direction;
  return TRUE;
}

static LwColourCycle *cycle_of(LwCaveLook *look, Command command) {
  return command == BFCOLOR || command == BFMODE ? &look->butterflies : &look->diamonds;
}

static gboolean read_look(Command command, const char *text, LwCaveLook *look, GError **error) {
  const char *key = lw_maps_commands[command].key;
  if (command == DIRTCOLOR)
    return read_colours(key, text, &look->dirt, 1, error);
  if (command == BFMODE || command == DIMODE)
    return read_mode(key, text, cycle_of(look, command), error);
  return read_colours(key, text, cycle_of(look, command)->colours, LW_CAVE_CYCLE_COLOURS, error);
}

static LwValue *spell_look(Command command, LwCaveLook look) {
  const LwColourCycle *cycle = cycle_of(&look, command);
  GString *text = g_string_new(NULL);
  if (command == DIRTCOLOR)
    g_string_printf(text, "%03x", look.dirt);
  else if (command == BFMODE || command == DIMODE)
    g_string_printf(text, "%d %s", cycle->window, directions[cycle->direction]);
  else
    for (int i = 0; i < LW_CAVE_CYCLE_COLOURS; i++)
      g_string_append_printf(text, "%s%03x", i ? " " : "", cycle->colours[i]);
  return lw_value_new_string(g_string_free(text, FALSE));
}

LwValue *lw_maps_parse(const LwProperty *command, const char *text, GError **error) {
  if (kind_of(command) == KIND_PLAIN)
    return lw_property_parse(command, text, error);
  if (kind_of(command) == KIND_SIDE) {
    gint64 side = 0;
    if (g_ascii_string_to_signed(text, 10, G_MININT, G_MAXINT, &side, NULL))
      return lw_value_new_numeric(LW_VALUE_NUMBER, (double)side);
    lw_fail(error, LW_ERROR_INVALID, _("%s must be a whole number, not “%s”"), command->key, text);
    return NULL;
  }
  LwCaveLook look = lw_usual_look;
  Command index = command - lw_maps_commands;
  return read_look(index, text, &look, error) ? spell_look(index, look) : NULL;
}

/* Returns the value of a @command that is absent or cannot be read. */
static LwValue *usual_value(const LwLevel *level, const LwProperty *command) {
  Command index = command - lw_maps_commands;
  int rows = (int)level->grids[0].rows->len;
  if (index == WIDTH)
    return lw_value_new_numeric(LW_VALUE_NUMBER,
                                rows ? MIN(lw_maps_outline(level)->map_width, MAX_SHOWN_SIDE)
                                     : LW_MAPS_USUAL_WIDTH);
  if (index == HEIGHT)
    return lw_value_new_numeric(LW_VALUE_NUMBER,
                                rows ? MIN(rows, MAX_SHOWN_SIDE) : LW_MAPS_USUAL_HEIGHT);
  return index < WIDTH ? spell_look(index, lw_usual_look)
                       : lw_property_parse(command, command->fallback, NULL);
}

static LwValue *read_value(const LwLevel *level, const LwProperty *command) {
  const LwStatement *statement = lw_statements_find(level->statements, command->key);
  LwValue *value = statement ? lw_maps_parse(command, statement->value, NULL) : NULL;
  if (value && kind_of(command) == KIND_SIDE &&
      (value->number < 1 || value->number > MAX_SHOWN_SIDE))
    g_clear_pointer(&value, lw_value_unref);
  if (!value)
    value = usual_value(level, command);
  return statement ? lw_statement_place_value(statement, value) : value;
}

void lw_maps_interpret(LwLevel *level, LwMapsOutline *outline) {
  const LwGrid *map = &level->grids[0];
  outline->rows_agree = map->rows->len > 0;
  for (int y = 0; y < (int)map->rows->len; y++) {
    outline->map_width = MAX(outline->map_width, lw_grid_row(map, y)->length);
    outline->rows_agree &= lw_grid_row(map, y)->length == lw_grid_row(map, 0)->length;
  }

  for (const LwProperty *command = lw_maps_commands; command->key; command++)
    lw_value_add(level->properties, command->key, read_value(level, command));
  for (Command command = 0; command < WIDTH; command++)
    read_look(command, lw_value_at(level->properties, command)->string, &outline->look, NULL);
  outline->look.diamond_picture = (int)lw_value_at(level->properties, DIAMOND)->number;
  level->width = (int)lw_value_at(level->properties, WIDTH)->number;
  level->height = (int)lw_value_at(level->properties, HEIGHT)->number;
  level->title = g_strdup(lw_value_get(level->properties, "name")->string);
}

/* Each colour has the prefix and the gap of its counterpart in @model, or else of the last there.
 */
static char *respell_colours(const char *colours, const char *model) {
  gboolean in_capitals = strpbrk(model, "ABCDEF") != NULL;
  GString *text = g_string_new(NULL);
  Word old = {model, 0};
  Word prefix = {"", 0};
  for (Word word = {colours, 0}; next_word(&word);) {
    const char *gap = old.start + old.length;
    gboolean has_counterpart = next_word(&old);
    if (has_counterpart)
      prefix = (Word){old.start, prefix_length(old)};
    if (text->len > 0)
      g_string_append_len(text, has_counterpart ? gap : " ", has_counterpart ? old.start - gap : 1);
    if (has_counterpart && read_colour(old) == read_colour(word))
      g_string_append_len(text, old.start, old.length);
    else
      g_string_append_printf(text, in_capitals ? "%.*s%03X" : "%.*s%03x", prefix.length,
                             prefix.start, read_colour(word));
  }
  return g_string_free(text, FALSE);
}

static char *respell_mode(const char *mode, const char *model) {
  g_auto(GStrv) words = g_strsplit(mode, " ", 2);
  const char *old = model + strspn(model, "0123456789" SPACES);
  for (int i = 0; words[1][i]; i++)
    if (g_ascii_isupper(old[0]) && (i == 0 || g_ascii_isupper(old[1])))
      words[1][i] = g_ascii_toupper(words[1][i]);
  const char *gap = model + strcspn(model, SPACES);
  g_autofree char *spaces = *gap ? g_strndup(gap, strspn(gap, SPACES)) : g_strdup(" ");
  gboolean word_first = g_ascii_isalpha(model[0]);
  return g_strconcat(words[word_first], spaces, words[!word_first], NULL);
}

char *lw_maps_respell(const LwProperty *command, const LwValue *value, const char *model) {
  if (kind_of(command) == KIND_COLOURS)
    return respell_colours(value->string, model);
  if (kind_of(command) == KIND_MODE)
    return respell_mode(value->string, model);
  return value->string ? g_strdup(value->string) : g_strdup_printf("%d", (int)value->number);
}
