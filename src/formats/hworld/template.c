/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a template. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/keys.h"
#include "formats/hworld/lines.h"
#include "formats/text/array.h"

#define MAX_BYTES ((gsize)1 << 20)
#define LINES_TO_RECOGNISE 100

typedef struct {
  LwLevel *level;
  LwHwTemplate *template;
  GHashTable *values; /* the level's properties, by key */
} Reader;

static void clear_name(gpointer data) {
  g_free(((LwHwName *)data)->text);
}

static void clear_template(gpointer data) {
  LwHwTemplate *template = data;
  g_array_unref(template->exits);
  g_array_unref(template->monsters);
  g_array_unref(template->items);
  g_array_unref(template->traps);
  g_array_unref(template->images);
  g_array_unref(template->faults);
  clear_name(&template->wall);
  clear_name(&template->column);
  clear_name(&template->chamber);
  clear_name(&template->file);
}

static void read_statements(Reader *reader, const GString *text) {
  for (LwLine line = {0}; lw_text_next_content(text, &line, LW_HW_COMMENT);) {
    LwStatement statement;
    if (!lw_hw_read_statement(text, line.span, &statement)) {
      lw_hw_add_line_fault(reader->template->faults, line.span);
      continue;
    }
    g_array_append_val(reader->level->statements, statement);
    if (g_ascii_strcasecmp(statement.keyword, "type") == 0)
      reader->template->type = lw_hw_find_type(statement.value);
  }
}

static GStrv read_silenced(const GString *text) {
  g_autoptr(GStrvBuilder) rules = g_strv_builder_new();
  for (LwLine line = {0}; lw_text_next_line(text, &line);) {
    LwSpan rest;
    if (!lw_hw_line_starts(text, lw_text_trim(text, line.span), LW_HW_SILENCE, &rest))
      continue;
    g_autofree char *names = g_ascii_strdown(text->str + rest.offset, (gssize)rest.length);
    g_auto(GStrv) words = g_strsplit_set(names, " \t,", 0);
    g_strv_builder_addv(rules, (const char **)words);
  }
  return g_strv_builder_end(rules);
}

static void add_keys(GPtrArray *names, const LwProperty *table) {
  for (; table->key; table++)
    g_ptr_array_add(names, g_strdup(table->key));
}

static void add_unknown_fault(Reader *reader, const LwStatement *statement) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  const char *bracket = strchr(statement->keyword, '[');
  int index = bracket ? (int)MIN(g_ascii_strtoull(bracket + 1, NULL, 10), LW_HW_MAX_ENTRIES) : 0;
  add_keys(names, lw_hw_common_properties);
  add_keys(names, lw_hw_type_properties(reader->template->type));
  for (const LwHwList *list = lw_hw_lists; list < lw_hw_lists + LW_HW_N_LISTS; list++) {
    g_ptr_array_add(names, g_strdup(list->count.key));
    for (const LwProperty *field = list->fields; field->key; field++)
      g_ptr_array_add(names, lw_hw_entry_key(list, index, field->key));
  }

  LwFault *fault = lw_faults_add(
      reader->template->faults, LW_SEVERITY_WARNING, "unknown-option", statement->keyword_span,
      _("Levelwright does not know the property “%s”"), statement->keyword);
  lw_fault_suggest(fault, statement->keyword, (const char *const *)names->pdata);
}

static void add_value_fault(Reader *reader, const char *name, const LwStatement *statement,
                            const GError *error) {
  const char *digits = statement->value + (*statement->value == '-');
  gboolean is_number = *digits && !digits[strspn(digits, G_CSET_DIGITS)];
  gboolean is_type = g_str_equal(name, "type");
  const char *rule = is_type ? "unknown-type" : "bad-option";
  if (is_number && (g_str_equal(name, "width") || g_str_equal(name, "height")))
    rule = "map-size";
  LwFault *fault = lw_faults_add(reader->template->faults, LW_SEVERITY_ERROR, rule,
                                 statement->value_span, "%s", error->message);
  if (is_type)
    lw_fault_suggest(fault, statement->value, lw_hw_type_names);
  if (is_type || !is_number)
    return;

  const LwProperty *property = lw_hw_parse_key(name).property;
  int least = g_str_equal(rule, "map-size") && reader->template->type != LW_HW_FILE ? LW_HW_MIN_SIDE
                                                                                    : property->min;
  if (g_ascii_strtoll(statement->value, NULL, 10) < least)
    fault->replacement = g_strdup_printf("%d", least);
  else if (property->max < G_MAXINT)
    fault->replacement = g_strdup_printf("%d", property->max);
}

static void add_value(Reader *reader, const char *name, LwValue *value) {
  lw_value_add(reader->level->properties, name, value);
  g_hash_table_insert(reader->values, value->key, value);
}

/* What is unknown, or wrong and without a default, stays the text that it is. */
static void read_value(Reader *reader, const LwStatement *statement) {
  g_autofree char *name = lw_hw_spell_key(statement->keyword);
  const LwProperty *property = lw_hw_parse_key(name).property;
  g_autoptr(GError) error = NULL;
  LwValue *value =
      property ? lw_hw_parse_value(name, statement->value, reader->template->type, &error) : NULL;
  if (!property)
    add_unknown_fault(reader, statement);
  if (error)
    add_value_fault(reader, name, statement, error);
  if (error && property->fallback)
    value = lw_property_parse(property, property->fallback, NULL);
  if (!value)
    value = lw_value_new_string(g_strdup(statement->value));
  if (g_str_equal(name, "type") && reader->template->type != LW_HW_NO_TYPE) {
    g_free(value->string);
    value->string = g_strdup(lw_hw_type_names[reader->template->type]);
  }

  add_value(reader, name, lw_statement_place_value(statement, value));
}

static void read_values(Reader *reader) {
  g_autoptr(GPtrArray) counting =
      lw_hw_pick_latest(reader->level->statements, 0, lw_hw_spell_key, reader->template->faults);
  for (guint i = 0; i < counting->len; i++)
    read_value(reader, counting->pdata[i]);
}

static void fill_in(Reader *reader, const LwProperty *property) {
  if (property->fallback && !g_hash_table_contains(reader->values, property->key))
    add_value(reader, property->key, lw_property_parse(property, property->fallback, NULL));
}

static void fill_in_defaults(Reader *reader) {
  for (const LwProperty *property = lw_hw_common_properties; property->key; property++)
    fill_in(reader, property);
  for (const LwProperty *property = lw_hw_type_properties(reader->template->type); property->key;
       property++)
    fill_in(reader, property);
  for (int i = 0; i < LW_HW_N_LISTS; i++)
    fill_in(reader, &lw_hw_lists[i].count);
}

static int number_or(const Reader *reader, const char *key, int otherwise) {
  return (int)lw_value_number(g_hash_table_lookup(reader->values, key), otherwise);
}

static int number_of(const Reader *reader, const char *key) {
  const char *fallback = lw_hw_parse_key(key).property->fallback;
  return number_or(reader, key, fallback ? (int)g_ascii_strtoll(fallback, NULL, 10) : 0);
}

static LwHwName name_of(const Reader *reader, const char *key) {
  const LwValue *value = g_hash_table_lookup(reader->values, key);
  const char *text = lw_value_string(value, "");
  return (LwHwName){*text ? g_strdup(text) : NULL, value ? value->span : (LwSpan){0}};
}

/* Every kind of entry starts with a name. Those past the count are not used. */
static GArray *read_list(const Reader *reader, LwHwListKind kind, guint entry_size) {
  const LwHwList *list = &lw_hw_lists[kind];
  GArray *entries = lw_array_new(entry_size, clear_name);

  int written = lw_hw_next_entry(reader->level, list);
  int count = number_of(reader, list->count.key);
  for (int i = 0; i < MIN(count, written); i++) {
    g_autofree char *first = lw_hw_entry_key(list, i, list->fields[0].key);
    LwHwName name = name_of(reader, first);
    g_autofree char *second =
        kind == LW_HW_IMAGES ? NULL : lw_hw_entry_key(list, i, list->fields[1].key);
    if (kind == LW_HW_IMAGES)
      g_array_append_val(entries, name);
    else if (kind == LW_HW_EXITS)
      g_array_append_vals(entries, &(LwHwExit){name, number_or(reader, second, LW_HW_NO_IMAGE)}, 1);
    else
      g_array_append_vals(entries, &(LwHwSpawn){name, name.text ? number_of(reader, second) : 0},
                          1);
  }
  return entries;
}

static void build_template(const Reader *reader) {
  LwHwTemplate *template = reader->template;
  template->width = number_of(reader, "width");
  template->height = number_of(reader, "height");
  template->item_level = number_of(reader, "ILevel");
  template->item_range = number_of(reader, "IRange");
  template->magic_max = number_of(reader, "magic.max");
  template->magic_chance = number_of(reader, "magic.chance");
  template->unseen = number_of(reader, "unseen");
  template->floor = number_of(reader, "floor");
  template->exits = read_list(reader, LW_HW_EXITS, sizeof(LwHwExit));
  template->monsters = read_list(reader, LW_HW_MONSTERS, sizeof(LwHwSpawn));
  template->items = read_list(reader, LW_HW_ITEMS, sizeof(LwHwSpawn));
  template->traps = read_list(reader, LW_HW_TRAPS, sizeof(LwHwSpawn));
  template->images = read_list(reader, LW_HW_IMAGES, sizeof(LwHwName));
  template->offset_x = number_of(reader, "offset.x");
  template->offset_y = number_of(reader, "offset.y");
  template->towns = number_of(reader, "towns");
  template->town_road = number_or(reader, "town_road", LW_HW_NO_IMAGE);
  template->floors = number_of(reader, "floors");
  template->wall = name_of(reader, "wall");
  template->column = name_of(reader, "column");
  template->chamber = name_of(reader, "chamber");
  template->density = number_of(reader, "density");
  template->rooms = number_of(reader, "rooms");
  template->file = name_of(reader, "file");
  template->random_chance = number_of(reader, "random_chance");
}

static gboolean read_template(const GString *text, GPtrArray *levels, GError **error) {
  LwLevel *level = lw_level_new_whole(text);
  LwHwTemplate *template = level->model = g_atomic_rc_box_new0(LwHwTemplate);
  level->clear_model = clear_template;
  template->type = LW_HW_NO_TYPE;
  template->faults = lw_faults_new();

  g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
  Reader reader = {level, template, values};
  read_statements(&reader, text);
  read_values(&reader);
  fill_in_defaults(&reader);
  build_template(&reader);
  level->title = g_strdup(lw_value_string(g_hash_table_lookup(values, "title"), ""));
  level->silenced = read_silenced(text);
  level->width = template->width;
  level->height = template->height;
  g_ptr_array_add(levels, level);
  return TRUE;
}

/* Many kinds of file have a `type`, a `title` or a `width`. */
static gboolean is_telltale(const LwStatement *statement) {
  LwHwKey key = lw_hw_parse_key(statement->keyword);
  if (!key.property)
    return FALSE;
  static const char *const telltales[] = {"unseen",       "ILevel", "IRange", "magic.max",
                                          "magic.chance", "exits",  NULL};
  if (g_str_equal(key.property->key, "type"))
    return lw_hw_find_type(statement->value) < LW_HW_FILE;
  return (key.index >= 0 && *key.field) || g_strv_contains(telltales, key.property->key);
}

static gboolean recognise(const GString *text) {
  gboolean found = FALSE;
  int seen = 0;
  for (LwLine line = {0};
       !found && seen++ < LINES_TO_RECOGNISE && lw_text_next_content(text, &line, LW_HW_COMMENT);) {
    g_auto(LwStatement) statement = {0};
    if (lw_hw_line_starts(text, line.span, "begin section", NULL) ||
        lw_hw_line_starts(text, line.span, "section", NULL))
      return FALSE;
    found = lw_hw_read_statement(text, line.span, &statement) && is_telltale(&statement);
  }
  return found;
}

static char *create(void) {
  return g_strdup("type = cave\n"
                  "title = New Cave\n"
                  "width = 64\n"
                  "height = 48\n"
                  "density = 8000\n"
                  "unseen = 0\n"
                  "floor = 50\n"
                  "\n"
                  "ILevel = 1\n"
                  "IRange = 3\n"
                  "magic.max = 2\n"
                  "magic.chance = 20\n"
                  "\n" LW_HW_SILENCE " dead-end-level\n"
                  "exits = 0\n"
                  "\n"
                  "monsters = 2\n"
                  "monster[0].type = rat\n"
                  "monster[0].chance = 600\n"
                  "monster[1].type = goblin\n"
                  "monster[1].chance = 250\n"
                  "\n"
                  "items = 1\n"
                  "item[0].type = dagger\n"
                  "item[0].chance = 300\n"
                  "\n"
                  "traps = 1\n"
                  "trap[0].type = 0\n"
                  "trap[0].chance = 20\n");
}

const LwFormat lw_props_format = {
    .name = "hworld",
    .extension = ".props",
    .max_bytes = MAX_BYTES,
    .has_comments = TRUE,
    .numbers_levels = TRUE,
    .properties = lw_hw_common_properties,
    .recognise = recognise,
    .typical_line = "(type|title|floor|wall|unseen|ilevel|irange|exits|monsters|items|magic\\.\\w+|"
                    "\\w+\\[\\d+][\\w.]*)\\s*=",
    .read = read_template,
    .create = create,
    .compile = lw_hw_compile_template_edit,
};
