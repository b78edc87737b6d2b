/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and edits the definitions of beings. A statement's keyword is `ID.property`. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/lines.h"
#include "formats/hworld/template.h"
#include "formats/model/source.h"
#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/extent.h"

#define MAX_BYTES ((gsize)4 << 20)
#define MAX_ID 200
#define LINES_TO_RECOGNISE 20
#define MOST_DICE 1000
#define LARGEST_NUMBER 100000
#define USUAL_HIT_CHANCE 50
#define PERCENT 100
#define DAMAGE_KEY "attack[*].damage[*].damage"

static void clear_being(gpointer data) {
  LwHwBeing *being = data;
  g_free(being->id);
  g_free(being->name);
  g_array_unref(being->damage);
}

static void clear_sections(gpointer data) {
  LwHwSections *sections = data;
  g_array_unref(sections->beings);
  g_array_unref(sections->faults);
}

const LwHwBeing *lw_hw_find_being(const LwHwSections *sections, const char *id) {
  for (guint i = sections && id ? sections->beings->len : 0; i-- > 0;)
    if (g_str_equal(g_array_index(sections->beings, LwHwBeing, i).id, id))
      return &g_array_index(sections->beings, LwHwBeing, i);
  return NULL;
}

static int read_number(const char **at) {
  char *end = NULL;
  gint64 number = g_ascii_strtoll(*at, &end, 10);
  *at = end + strspn(end, " \t");
  return (int)CLAMP(number, -LARGEST_NUMBER, LARGEST_NUMBER);
}

/* `%2d6+1`, `d6` or `7`. Whatever follows is passed over, and anything else is 0. */
static LwHwDice read_dice(const char *at) {
  at += strspn(at, "% \t");
  int count = g_ascii_tolower(*at) == 'd' ? 1 : read_number(&at);
  if (g_ascii_tolower(*at) != 'd' || !g_ascii_isdigit(at[1]))
    return (LwHwDice){.bonus = g_ascii_tolower(*at) == 'd' ? 0 : count};
  at++;
  int sides = read_number(&at);
  LwHwDice dice = {sides > 0 ? CLAMP(count, 0, MOST_DICE) : 0, sides, 0};
  if (*at == '+' || *at == '-') {
    int sign = *at++ == '-' ? -1 : 1;
    dice.bonus = sign * read_number(&at);
  }
  return dice;
}

static int read_average(const char *text) {
  LwHwDice dice = read_dice(text);
  return dice.count * (dice.sides + 1) / 2 + dice.bonus;
}

static void read_property(LwHwBeing *being, const char *written, const char *value) {
  g_autofree char *key = g_ascii_strdown(written, -1);
  int number = read_average(value);
  if (g_str_equal(key, "name") && *value) {
    g_free(being->name);
    being->name = g_strdup(value);
  } else if (g_str_equal(key, "image")) {
    being->image = g_ascii_isdigit(*value) ? number : LW_HW_NO_IMAGE;
  } else if (g_str_equal(key, "ilevel")) {
    being->level = number;
  } else if (g_str_equal(key, "alive")) {
    g_autoptr(LwValue) answer =
        lw_property_parse(&(LwProperty){"alive", .type = LW_PROPERTY_BOOLEAN}, value, NULL);
    being->alive = lw_value_number(answer, number) != 0;
  } else if (g_str_equal(key, "hpmax")) {
    being->hp = read_dice(value);
  } else if (g_str_equal(key, "hitchance")) {
    being->hit_chance = CLAMP(number, 0, PERCENT);
  } else if (g_pattern_match_simple(DAMAGE_KEY, key)) {
    LwHwDice dice = read_dice(value);
    g_array_append_val(being->damage, dice);
  }
}

typedef struct {
  const GString *text;
  LwLevel *level;
  LwHwSections *sections;
  LwHwBeing *open;   /* the section being read, or NULL */
  guint first;       /* of its statements */
  GHashTable *begun; /* the line of each id */
} Reader;

static void add_option(LwLevel *level, const LwStatement *statement) {
  gint64 number = 0;
  gboolean is_number =
      g_ascii_string_to_signed(statement->value, 10, G_MININT, G_MAXINT, &number, NULL);
  LwValue *value =
      lw_value_new_numeric(is_number ? LW_VALUE_NUMBER : LW_VALUE_STRING, (double)number);
  value->string = g_strdup(statement->value);
  lw_value_add(level->properties, statement->keyword, lw_statement_place_value(statement, value));
}

static void end_section(Reader *reader, LwSpan end) {
  g_autoptr(GPtrArray) counting = lw_hw_pick_latest(reader->level->statements, reader->first,
                                                    g_strdup, reader->sections->faults);
  for (guint i = 0; i < counting->len; i++) {
    const LwStatement *statement = counting->pdata[i];
    add_option(reader->level, statement);
    read_property(reader->open, statement->keyword + strlen(reader->open->id) + 1,
                  statement->value);
  }
  if (!end.line)
    lw_faults_add(reader->sections->faults, LW_SEVERITY_ERROR, "syntax", reader->open->span,
                  _("The section “%s” has no “end section”"), reader->open->id);
  reader->open = NULL;
}

static void begin_section(Reader *reader, LwSpan place) {
  LwHwSections *sections = reader->sections;
  if (reader->open)
    end_section(reader, (LwSpan){0});
  char *id = lw_text_copy(reader->text, place);
  int earlier = GPOINTER_TO_INT(g_hash_table_lookup(reader->begun, id));
  if (!*id)
    lw_faults_add(sections->faults, LW_SEVERITY_ERROR, "syntax", place,
                  _("“begin section” needs a name"));
  else if (earlier)
    lw_faults_add(sections->faults, LW_SEVERITY_WARNING, "repeated-option", place,
                  _("“%s” is also defined on line %d; the last one counts"), id, earlier);

  g_hash_table_insert(reader->begun, id, GINT_TO_POINTER(place.line));
  LwHwBeing being = {id,
                     g_strdup(id),
                     place,
                     LW_HW_NO_IMAGE,
                     .hp = {.bonus = 1},
                     .hit_chance = USUAL_HIT_CHANCE,
                     .damage = g_array_new(FALSE, FALSE, sizeof(LwHwDice))};
  g_array_append_val(sections->beings, being);
  reader->open = &g_array_index(sections->beings, LwHwBeing, sections->beings->len - 1);
  reader->first = reader->level->statements->len;
}

/* The keys that are read have one spelling, in whatever case they are written. */
static char *spell_key(const char *written) {
  static const char *const known[] = {"name",  "image",     "ILevel", "alive",
                                      "HPmax", "hitchance", "attacks"};
  for (guint i = 0; i < G_N_ELEMENTS(known); i++)
    if (g_ascii_strcasecmp(written, known[i]) == 0)
      return g_strdup(known[i]);
  char *small = g_ascii_strdown(written, -1);
  if (g_pattern_match_simple(DAMAGE_KEY, small))
    return small;
  g_free(small);
  return g_strdup(written);
}

static void read_line(Reader *reader, LwSpan line) {
  LwStatement statement;
  if (!reader->open) {
    lw_faults_add(reader->sections->faults, LW_SEVERITY_ERROR, "syntax", line,
                  _("This is in no section: one starts with “begin section” and its name"));
  } else if (lw_hw_line_starts(reader->text, line, "end section", NULL)) {
    end_section(reader, line);
  } else if (lw_hw_read_statement(reader->text, line, &statement)) {
    g_autofree char *written = statement.keyword;
    g_autofree char *key = spell_key(written);
    statement.keyword = g_strconcat(reader->open->id, ".", key, NULL);
    g_array_append_val(reader->level->statements, statement);
  } else {
    lw_hw_add_line_fault(reader->sections->faults, line);
  }
}

static gboolean read_sections(const GString *text, GPtrArray *levels, GError **error) {
  if (!lw_text_check_lines(text, LW_MAX_LEVEL_LINES, error))
    return FALSE;
  g_autoptr(LwLevel) level = lw_level_new_whole(text);
  LwHwSections *sections = level->model = g_atomic_rc_box_new0(LwHwSections);
  level->clear_model = clear_sections;
  sections->beings = lw_array_new(sizeof(LwHwBeing), clear_being);
  sections->faults = lw_faults_new();

  g_autoptr(GHashTable) begun = g_hash_table_new(g_str_hash, g_str_equal);
  Reader reader = {text, level, sections, .begun = begun};
  for (LwLine line = {0}; lw_text_next_content(text, &line, LW_HW_COMMENT);) {
    LwSpan id;
    if (!lw_hw_line_starts(text, line.span, "begin section", &id))
      read_line(&reader, line.span);
    else if (id.length <= MAX_ID)
      begin_section(&reader, id);
    else
      return lw_fail_at(error, LW_ERROR_TOO_BIG, id.line, id.column,
                        _("The name of a section can have at most %d bytes"), MAX_ID);
  }

  if (reader.open)
    end_section(&reader, (LwSpan){0});
  g_ptr_array_add(levels, g_steal_pointer(&level));
  return TRUE;
}

static gboolean recognise(const GString *text) {
  int seen = 0;
  for (LwLine line = {0};
       seen++ < LINES_TO_RECOGNISE && lw_text_next_content(text, &line, LW_HW_COMMENT);) {
    if (lw_hw_line_starts(text, line.span, "section", NULL))
      return FALSE;
    if (lw_hw_line_starts(text, line.span, "begin section", NULL))
      return TRUE;
  }
  return FALSE;
}

static char *create(void) {
  return g_strdup("begin section rat\n"
                  "name = rat\n"
                  "alive = 1\n"
                  "HPmax = 4\n"
                  "hitchance = 50\n"
                  "attacks = 1\n"
                  "attack[0].damage[0].damage = %1d2\n"
                  "end section\n");
}

const LwFormat lw_sects_format = {
    .name = "hworld",
    .extension = ".sects",
    .max_bytes = MAX_BYTES,
    .numbers_levels = TRUE,
    .properties = (const LwProperty[]){{NULL}},
    .recognise = recognise,
    .typical_line = "(begin|end)\\s+section\\b",
    .read = read_sections,
    .create = create,
    .compile = lw_hw_compile_sections_edit,
};
