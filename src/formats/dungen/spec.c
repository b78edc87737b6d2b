/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds the specification from its blocks. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/dungen/spec-private.h"
#include "formats/text/array.h"
#include "formats/text/error.h"

#define MAX_BYTES ((gsize)1 << 20)
#define MAX_DEFINITIONS 1000

#define CHASE "if {player_distance < 2} { attack(); } { move_towards(); }"

static const struct {
  const char *name;
  const char *code;
} built_in_behaviours[] = {
    {"basic", "if {health > maxhealth / 2} { " CHASE " } { flee(); }"},
    {"scaredycat", "flee();"},
    {"brave", CHASE},
};

typedef struct {
  GString *text; /* a copy, in which properties that have strayed into code are blanked */
  LwDgSpec *spec;
  LwValue *properties;
  GPtrArray *defined; /* the blocks that count */
} Reader;

static void clear_creature(gpointer data) {
  g_free(((LwDgCreature *)data)->name);
}

static void clear_behaviour(gpointer data) {
  LwDgBehaviour *behaviour = data;
  g_free(behaviour->name);
  g_clear_pointer(&behaviour->script, lw_script_free);
}

static void clear_spell(gpointer data) {
  LwDgSpell *spell = data;
  g_free(spell->name);
  g_clear_pointer(&spell->script, lw_script_free);
}

static void clear_spec(gpointer data) {
  LwDgSpec *spec = data;
  g_free(spec->name);
  clear_creature(&spec->player);
  g_array_unref(spec->monsters);
  g_array_unref(spec->behaviours);
  g_array_unref(spec->spells);
  g_array_unref(spec->faults);
  g_array_unref(spec->failures);
  g_ptr_array_unref(spec->blocks);
}

static int number_of(const LwValue *values, const char *key) {
  return (int)lw_value_number(lw_value_get(values, key), LW_DG_NOT_GIVEN);
}

static const char *text_of(const LwValue *values, const char *key) {
  return lw_value_string(lw_value_get(values, key), "");
}

static LwDgLook look_of(const LwValue *values, const char *glyph, const char *colour) {
  return (LwDgLook){g_utf8_get_char(text_of(values, glyph)),
                    lw_dg_find_colour(text_of(values, colour))};
}

/* The values of a `define` block, which also join the level's properties under their paths. */
static LwValue *read_definition(Reader *reader, LwDgBlockKind kind, const char *name,
                                const LwDgBlock *block) {
  LwValue *values = lw_dg_read_values(block, lw_dg_block_properties(kind), reader->spec->faults);
  for (guint i = 0; i < lw_value_count(values); i++) {
    const LwValue *value = lw_value_at(values, i);
    LwValue *copy = lw_value_add(reader->properties, NULL, lw_value_new(value->type));
    *copy = *value;
    copy->string = g_strdup(value->string);
    copy->key = g_strconcat(lw_dg_block_words[kind], name ? "." : "", name ? name : "", ".",
                            value->key, NULL);
  }
  return values;
}

static gboolean check_header(const LwDgBlock *block, const GString *text, GArray *faults) {
  if (block->kind == LW_DG_BLOCK_UNKNOWN) {
    g_autofree char *word = lw_text_copy(text, block->kind_span);
    LwFault *fault =
        lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", block->kind_span,
                      _("“define” must be followed by player, monster, behav or spell"));
    if (g_ascii_strncasecmp(word, "behav", strlen("behav")) == 0)
      fault->replacement = g_strdup("behav");
    else
      lw_dg_suggest(faults, fault, word, lw_dg_block_words + LW_DG_BLOCK_PLAYER);
    return FALSE;
  }

  g_autoptr(GError) error = NULL;
  if (lw_dg_check_name(block->kind, block->name, &error))
    return TRUE;
  lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", block->name_span, "%s", error->message);
  return block->kind == LW_DG_BLOCK_PLAYER;
}

gboolean lw_dg_check_name(LwDgBlockKind kind, const char *name, GError **error) {
  if (kind == LW_DG_BLOCK_PLAYER)
    return !*name || lw_fail(error, LW_ERROR_INVALID,
                             _("Nothing may follow “define player”; write the name at the top, as "
                               "in “player : Ada”"));

  if (kind == LW_DG_BLOCK_SPELL)
    return (g_utf8_strlen(name, -1) == 1 && g_unichar_isgraph(g_utf8_get_char(name))) ||
           lw_fail(error, LW_ERROR_INVALID,
                   _("A spell is defined by the one key that casts it, as in “define spell f”"));
  if (!*name || strpbrk(name, ":\r\n"))
    return lw_fail(error, LW_ERROR_INVALID, _("“define %s” needs a name, with no colon in it"),
                   lw_dg_block_words[kind]);
  if (kind == LW_DG_BLOCK_MONSTER && lw_property_find(lw_dg_map_properties, name))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("“%s” is a setting of the game; give the monster another name"), name);
  return TRUE;
}

static void tell_of_repeat(const LwDgBlock *block, const LwDgBlock *first, GArray *faults) {
  gboolean is_error = block->kind == LW_DG_BLOCK_PLAYER || block->kind == LW_DG_BLOCK_BEHAVIOUR;
  LwFault *fault = lw_faults_add(faults, is_error ? LW_SEVERITY_ERROR : LW_SEVERITY_WARNING,
                                 is_error ? "syntax" : "unused-definition", block->header,
                                 _("This is already defined on line %d, and only that one counts"),
                                 first->header.line);

  LwSpan whole = block->header;
  whole.length = block->end - whole.offset;
  fault->fix = lw_command_new(_("Remove This Definition"));
  lw_command_add(fault->fix, (LwEdit){LW_EDIT_REPLACE, .text = g_strdup(""), .span = whole});
}

static void choose_definitions(Reader *reader) {
  LwDgSpec *spec = reader->spec;
  for (guint i = 1; i < spec->blocks->len; i++) {
    LwDgBlock *block = spec->blocks->pdata[i];
    if (!check_header(block, reader->text, spec->faults))
      continue;
    const LwDgBlock *first = lw_dg_find_block(reader->defined, block->kind, block->name);
    if (first)
      tell_of_repeat(block, first, spec->faults);
    else
      g_ptr_array_add(reader->defined, block);
  }
}

static void read_sizes(LwDgSpec *spec, const LwValue *values, LwDgSize size) {
  static const char *const keys[][3] = {{"small", "small_min", "small_max"},
                                        {"medium", "medium_min", "medium_max"},
                                        {"large", "large_min", "large_max"}};
  const char *const *key = keys[size];
  LwDgRooms *rooms = &spec->sizes[size];
  *rooms =
      (LwDgRooms){number_of(values, key[0]), number_of(values, key[1]), number_of(values, key[2])};
  if (rooms->min_side <= rooms->max_side)
    return;

  LwSpan place = lw_value_get(values, key[1])->span;
  lw_faults_add(spec->faults, LW_SEVERITY_ERROR, "bad-option",
                place.line ? place : lw_value_get(values, key[2])->span,
                _("“%s” is %d, but must not be above “%s”, which is %d"), key[1], rooms->min_side,
                key[2], rooms->max_side);
  rooms->min_side = rooms->max_side;
}

gboolean lw_dg_has_size(const LwDgSpec *spec, LwDgSize size) {
  int given = 0;
  for (LwDgSize each = 0; each < LW_DG_N_SIZES; each++)
    given += MAX(spec->sizes[each].count, 0);
  int count = spec->sizes[size].count;
  return count == LW_DG_NOT_GIVEN ? spec->rooms > given : count > 0;
}

/* The first block takes its own keys, and the name of each monster. */
static LwValue *read_first_block(const Reader *reader) {
  g_autoptr(GArray) table = g_array_new(TRUE, TRUE, sizeof(LwProperty));
  for (const LwProperty *property = lw_dg_map_properties; property->key; property++)
    g_array_append_vals(table, property, 1);

  LwProperty count = lw_dg_count_property(LW_DG_BUILT_IN_MONSTER);
  g_array_append_val(table, count);
  for (guint i = 0; i < reader->defined->len; i++) {
    const LwDgBlock *block = reader->defined->pdata[i];
    count.key = block->name;
    if (block->kind == LW_DG_BLOCK_MONSTER && !g_str_equal(block->name, LW_DG_BUILT_IN_MONSTER))
      g_array_append_val(table, count);
  }
  return lw_dg_read_values(reader->spec->blocks->pdata[0], &g_array_index(table, LwProperty, 0),
                           reader->spec->faults);
}

static void read_map(LwDgSpec *spec, const LwValue *values) {
  spec->name = g_strdup(text_of(values, "name"));
  spec->map_type = number_of(values, "map_type");
  spec->fov = number_of(values, "fov");
  spec->health_boost = number_of(values, "health_boost");
  spec->wall = look_of(values, "wall_char", "wall_colour");
  spec->floor = look_of(values, "floor_char", "floor_colour");
  spec->obstacle = look_of(values, "obstacle_char", "obstacle_colour");
  spec->rooms = number_of(values, "rooms");
  for (LwDgSize size = 0; size < LW_DG_N_SIZES; size++)
    read_sizes(spec, values, size);
}

static LwDgCreature creature_of(const LwValue *values, const char *name, const LwDgBlock *block) {
  return (LwDgCreature){g_strdup(name),
                        block ? block->header : (LwSpan){0},
                        look_of(values, "char", "colour"),
                        .hp = number_of(values, "hp"),
                        .attack = number_of(values, "attack"),
                        .defence = number_of(values, "defence")};
}

static void read_player(Reader *reader) {
  const LwDgBlock *block = lw_dg_find_block(reader->defined, LW_DG_BLOCK_PLAYER, NULL);
  g_autoptr(LwValue) values = read_definition(reader, LW_DG_BLOCK_PLAYER, NULL, block);
  reader->spec->player = creature_of(values, text_of(reader->properties, "player"), block);
  reader->spec->player.mana = number_of(values, "mana");
}

static void add_built_in_behaviours(LwDgSpec *spec) {
  g_autoptr(GArray) faults = lw_faults_new();
  for (guint i = 0; i < G_N_ELEMENTS(built_in_behaviours); i++) {
    g_autoptr(GString) code = g_string_new(built_in_behaviours[i].code);
    LwDgBehaviour behaviour = {g_strdup(built_in_behaviours[i].name),
                               .script = lw_script_compile(code, (LwSpan){0, code->len, 1, 1},
                                                           LW_SCRIPT_BEHAVIOUR, faults)};
    g_array_append_val(spec->behaviours, behaviour);
  }
}

gboolean lw_dg_is_built_in_behaviour(const char *name) {
  for (guint i = 0; i < G_N_ELEMENTS(built_in_behaviours); i++)
    if (g_str_equal(built_in_behaviours[i].name, name))
      return TRUE;
  return FALSE;
}

int lw_dg_find_behaviour(const LwDgSpec *spec, const char *name) {
  g_autofree char *lower = g_utf8_strdown(name, -1);
  for (guint i = 0; i < spec->behaviours->len; i++)
    if (g_str_equal(g_array_index(spec->behaviours, LwDgBehaviour, i).name, lower))
      return (int)i;
  return -1;
}

static void read_behaviour(Reader *reader, const LwDgBlock *block) {
  LwDgSpec *spec = reader->spec;
  LwDgBehaviour behaviour = {
      g_strdup(block->name), block->header,
      lw_script_compile(reader->text, block->code, LW_SCRIPT_BEHAVIOUR, spec->faults)};
  int built_in = lw_dg_find_behaviour(spec, block->name);
  if (built_in >= 0)
    g_array_remove_index(spec->behaviours, built_in);
  g_array_insert_val(spec->behaviours, built_in >= 0 ? (guint)built_in : spec->behaviours->len,
                     behaviour);
}

static guint choose_behaviour(LwDgSpec *spec, const LwValue *value) {
  int found = lw_dg_find_behaviour(spec, value->string);
  if (found >= 0)
    return found;
  g_autofree const char **names = g_new0(const char *, spec->behaviours->len + 1);
  for (guint i = 0; i < spec->behaviours->len; i++)
    names[i] = g_array_index(spec->behaviours, LwDgBehaviour, i).name;
  LwFault *fault = lw_faults_add(spec->faults, LW_SEVERITY_ERROR, "unknown-behaviour", value->span,
                                 _("No behaviour is called “%s”"), value->string);
  lw_dg_suggest(spec->faults, fault, value->string, names);
  return 0;
}

static void read_monster(Reader *reader, const char *name, const LwDgBlock *block) {
  g_autoptr(LwValue) values = read_definition(reader, LW_DG_BLOCK_MONSTER, name, block);
  LwDgCreature monster = creature_of(values, name, block);
  monster.count = number_of(reader->properties, name);
  monster.behaviour = choose_behaviour(reader->spec, lw_value_get(values, "behav"));
  g_array_append_val(reader->spec->monsters, monster);
}

static void read_spell(Reader *reader, const LwDgBlock *block) {
  GArray *faults = reader->spec->faults;
  g_autoptr(LwValue) values = read_definition(reader, LW_DG_BLOCK_SPELL, block->name, block);
  for (guint i = 0; i < block->entries->len; i++) {
    const LwStatement *entry = &g_array_index(block->entries, LwStatement, i);
    gsize start = entry->keyword_span.offset;
    if (start < block->code.offset)
      continue;
    lw_faults_add(faults, LW_SEVERITY_ERROR, "syntax", entry->keyword_span,
                  _("“%s” must come before the spell’s code"), entry->keyword);
    memset(reader->text->str + start, ' ', lw_span_end(entry->value_span) - start);
  }

  LwDgSpell spell = {g_utf8_get_char(block->name),
                     g_strdup(text_of(values, "name")),
                     block->header,
                     number_of(values, "cost"),
                     number_of(values, "dirn"),
                     lw_script_compile(reader->text, block->code, LW_SCRIPT_SPELL, faults)};
  g_array_append_val(reader->spec->spells, spell);
}

static void read_definitions(Reader *reader) {
  GPtrArray *defined = reader->defined;
  read_player(reader);
  add_built_in_behaviours(reader->spec);
  for (guint i = 0; i < defined->len; i++)
    if (((const LwDgBlock *)defined->pdata[i])->kind == LW_DG_BLOCK_BEHAVIOUR)
      read_behaviour(reader, defined->pdata[i]);

  read_monster(reader, LW_DG_BUILT_IN_MONSTER,
               lw_dg_find_block(defined, LW_DG_BLOCK_MONSTER, LW_DG_BUILT_IN_MONSTER));
  for (guint i = 0; i < defined->len; i++) {
    const LwDgBlock *block = defined->pdata[i];
    if (block->kind == LW_DG_BLOCK_SPELL)
      read_spell(reader, block);
    else if (block->kind == LW_DG_BLOCK_MONSTER &&
             !g_str_equal(block->name, LW_DG_BUILT_IN_MONSTER))
      read_monster(reader, block->name, block);
  }
}

static gboolean read_spec(const GString *text, GPtrArray *levels, GError **error) {
  g_autoptr(GPtrArray) blocks = lw_dg_outline(text);
  if (blocks->len > MAX_DEFINITIONS + 1) {
    const LwDgBlock *block = blocks->pdata[MAX_DEFINITIONS + 1];
    return lw_fail_at(error, LW_ERROR_TOO_BIG, block->header.line, block->header.column,
                      _("A DunGen game can have at most %d definitions"), MAX_DEFINITIONS);
  }
  LwDgSpec *spec = g_atomic_rc_box_new0(LwDgSpec);
  spec->monsters = lw_array_new(sizeof(LwDgCreature), clear_creature);
  spec->behaviours = lw_array_new(sizeof(LwDgBehaviour), clear_behaviour);
  spec->spells = lw_array_new(sizeof(LwDgSpell), clear_spell);
  spec->faults = lw_faults_new();
  spec->blocks = g_steal_pointer(&blocks);

  g_autoptr(GString) copy = g_string_new_len(text->str, (gssize)text->len);
  g_autoptr(GPtrArray) defined = g_ptr_array_new();
  Reader reader = {copy, spec, NULL, defined};
  choose_definitions(&reader);
  reader.properties = read_first_block(&reader);
  read_map(spec, reader.properties);
  read_definitions(&reader);

  LwLevel *level = lw_level_new_whole(text);
  level->title = g_strdup(spec->name);
  level->width = LW_DG_MAP_WIDTH;
  level->height = LW_DG_MAP_HEIGHT;
  g_clear_pointer(&level->properties, lw_value_unref);
  level->properties = reader.properties;
  level->model = spec;
  level->clear_model = clear_spec;
  spec->failures = lw_dg_find_failures(level, text);
  g_ptr_array_add(levels, level);
  return TRUE;
}

static char *create(void) {
  return g_strdup("name         : New Dungeon\n"
                  "rooms        : 10\n"
                  "wall_colour  : light_sepia\n"
                  "floor_colour : grey\n"
                  "goblin       : 12\n"
                  "\n"
                  "define player\n"
                  "hp   : 30\n"
                  "mana : 12\n"
                  "\n"
                  "define monster goblin\n"
                  "char   : g\n"
                  "colour : light_green\n"
                  "hp     : 20\n"
                  "attack : 13\n"
                  "behav  : prowl\n"
                  "\n"
                  "define behav prowl\n"
                  "if {player_distance < 2} {\n"
                  "  attack();\n"
                  "} {\n"
                  "  if {player_distance < 6} {\n"
                  "    move_towards();\n"
                  "  } {\n"
                  "    move_random();\n"
                  "  }\n"
                  "}\n"
                  "\n"
                  "define spell f\n"
                  "name : fire bolt\n"
                  "cost : 3\n"
                  "dirn : yes\n"
                  "var reach = 1;\n"
                  "while {reach <= 5} {\n"
                  "  hit(x + reach, y, 20);\n"
                  "  reach = reach + 1;\n"
                  "}\n");
}

const LwFormat lw_dungen_format = {
    .name = "dungen",
    .extension = ".txt",
    .shares_extension = TRUE,
    .max_bytes = MAX_BYTES,
    .numbers_levels = TRUE,
    .properties = lw_dg_map_properties,
    .recognise = lw_dg_recognise,
    .typical_line = "define\\s+(player|monster|behav|spell)\\b|\\w+\\s*:",
    .read = read_spec,
    .create = create,
    .accepts = lw_dg_accepts,
    .compile = lw_dg_compile_edit,
};
