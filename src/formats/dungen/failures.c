/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What DunGen 1.00 exits or crashes on, though its guide allows it. Such a file plays here, and the
 * checks warn of each failure; but no change to a property may bring in a new one. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/dungen/spec-private.h"
#include "formats/text/error.h"

#define LEAST_SIDE 6
/* A room of type 1 with this side leaves a square to spare above and below. */
#define ROOMY_SIDE (LW_DG_MAP_HEIGHT - 2)

typedef struct {
  const GString *text;
  const LwDgSpec *spec;
  const LwValue *properties;
  GArray *failures;
} Search;

/* Takes @fix, which may be NULL. */
G_GNUC_PRINTF(4, 5)
static void add(const Search *search, LwSpan span, LwCommand *fix, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  lw_faults_add(search->failures, LW_SEVERITY_WARNING, LW_DG_COMPATIBILITY, span, "%s", message)
      ->fix = fix;
}

static void add_replacement(LwCommand *fix, LwSpan span, const char *text) {
  lw_command_add(fix, (LwEdit){LW_EDIT_REPLACE, .span = span, .text = g_strdup(text)});
}

static LwCommand *new_change(const char *text) {
  g_autofree char *name = g_strdup_printf(_("Change to “%s”"), text);
  return lw_command_new(name);
}

static LwCommand *replacement(LwSpan span, const char *text) {
  LwCommand *fix = new_change(text);
  add_replacement(fix, span, text);
  return fix;
}

static LwCommand *setting(const char *key, int number) {
  g_autofree char *name = g_strdup_printf(_("Set %s to %d"), key, number);
  LwCommand *fix = lw_command_new(name);
  lw_command_set_number(fix, key, number);
  return fix;
}

/* Replaces the matches of @pattern in @text. */
static char *substitute(const char *text, const char *pattern, const char *by) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  return g_regex_replace(regex, text, -1, 0, by, 0, NULL);
}

static const LwValue *side_of(const Search *search, LwDgSize size, const char *bound) {
  static const char *const sizes[] = {"small", "medium", "large"};
  g_autofree char *key = g_strconcat(sizes[size], "_", bound, NULL);
  return lw_value_get(search->properties, key);
}

static void check_least_side(const Search *search, LwDgSize size) {
  const LwValue *least = side_of(search, size, "min");
  const LwValue *most = side_of(search, size, "max");
  const LwValue *sides[] = {least, most};
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
    if (sides[i]->number < LEAST_SIDE)
      add(search, sides[i]->span, setting(sides[i]->key, LEAST_SIDE),
          _("DunGen 1.00 fails on rooms with a side under %d"), LEAST_SIDE);
}

static void check_longest_side(const Search *search, LwDgSize size) {
  const LwValue *least = side_of(search, size, "min");
  const LwValue *most = side_of(search, size, "max");
  const LwValue *large = side_of(search, LW_DG_LARGE, "max");
  if (search->spec->map_type == 2 && most->number > large->number) {
    add(search, most->span.line ? most->span : large->span, setting(large->key, (int)most->number),
        _("On a grid that grows, DunGen 1.00 crashes if “%s” is above the longest side of a large "
          "room"),
        most->key);
  } else if (search->spec->map_type == 1 && most->number > LW_DG_MAP_HEIGHT) {
    LwCommand *fix = setting(most->key, ROOMY_SIDE);
    if (least->number > ROOMY_SIDE)
      lw_command_set_number(fix, least->key, ROOMY_SIDE);
    add(search, most->span, fix,
        _("A map of scattered rooms is %d high, and DunGen 1.00 crashes if “%s” is above that"),
        LW_DG_MAP_HEIGHT, most->key);
  }
}

static void check_map(const Search *search) {
  if (search->spec->fov == 0)
    add(search, lw_value_get(search->properties, "fov")->span, setting("fov", 1),
        _("DunGen 1.00 exits unless the field of view is at least 1"));
  for (LwDgSize size = 0; size < LW_DG_N_SIZES; size++) {
    check_least_side(search, size);
    if (lw_dg_has_size(search->spec, size))
      check_longest_side(search, size);
  }

  const LwValue *small = side_of(search, LW_DG_SMALL, "max");
  const LwValue *large = side_of(search, LW_DG_LARGE, "max");
  const LwValue *given = small->span.line ? small : large;
  const LwValue *other = small->span.line ? large : small;
  if (given->span.line && !other->span.line)
    add(search, given->key_span, setting(other->key, (int)other->number),
        _("DunGen 1.00 fails if “%s” is given without “%s”"), given->key, other->key);
}

char *lw_dg_spell_value(const LwProperty *property, const char *text) {
  gboolean is_word = lw_dg_is_colour(property) || property->type == LW_PROPERTY_BOOLEAN ||
                     g_str_equal(property->key, "behav");
  return is_word ? g_utf8_strdown(text, -1) : g_strdup(text);
}

static void check_entry(const Search *search, const LwDgBlock *block, const LwStatement *entry) {
  const LwProperty *property =
      lw_property_find(lw_dg_block_properties(block->kind), entry->keyword);
  g_autoptr(LwValue) valid =
      property && entry->value ? lw_dg_parse_value(property, entry->value, NULL) : NULL;
  if (!valid)
    return;

  LwSpan span = entry->value_span;
  g_autofree char *spelled = lw_dg_spell_value(property, entry->value);
  if (!g_str_equal(spelled, entry->value))
    add(search, span, replacement(span, spelled),
        _("DunGen 1.00 reads the value of “%s” only in lower case"), entry->keyword);

  gboolean is_name = g_str_equal(entry->keyword, "name") || g_str_equal(entry->keyword, "player");
  if (is_name && !g_str_is_ascii(entry->value)) {
    g_autofree char *plain = g_str_to_ascii(entry->value, "C");
    add(search, span, replacement(span, plain),
        _("DunGen 1.00 exits on a name with accents or other special characters"));
  }

  g_autofree char *lower = g_ascii_strdown(entry->value, -1);
  if (strstr(lower, "define")) {
    g_autofree char *parted = substitute(entry->value, "(?i)(de)(fine)", "\\1-\\2");
    add(search, span, is_name ? replacement(span, parted) : NULL,
        _("DunGen 1.00 takes “define” inside a value for the start of a block"));
  }
}

static gboolean is_taken(const LwDgSpec *spec, LwDgBlockKind kind, const char *name) {
  return kind == LW_DG_BLOCK_BEHAVIOUR
             ? lw_dg_find_behaviour(spec, name) >= 0
             : lw_dg_find_block(spec->blocks, kind, name) || !lw_dg_check_name(kind, name, NULL);
}

/* Gives the monster or behaviour of @block a name like @wanted, wherever it is used. */
static LwCommand *renaming(const Search *search, const LwDgBlock *block, const char *wanted) {
  const LwDgSpec *spec = search->spec;
  g_autofree char *name = g_strdup(wanted);
  if (is_taken(spec, block->kind, name)) {
    g_free(name);
    name = g_strdup_printf("%s_%d", wanted, block->header.line);
  }
  LwCommand *fix = replacement(block->name_span, name);

  if (block->kind == LW_DG_BLOCK_MONSTER) {
    const LwStatement *count = lw_dg_find_entry(spec->blocks->pdata[0], block->name);
    if (count)
      add_replacement(fix, count->keyword_span, name);
    return fix;
  }

  int index = lw_dg_find_behaviour(spec, block->name);
  for (guint i = 0; i < spec->monsters->len; i++) {
    const LwDgCreature *monster = &g_array_index(spec->monsters, LwDgCreature, i);
    if ((int)monster->behaviour != index || (!monster->span.line && monster->count == 0))
      continue;
    g_autofree char *path = g_strdup_printf("monster.%s.behav", monster->name);
    lw_command_set(fix, path, name);
  }
  return fix;
}

static void check_header(const Search *search, const LwDgBlock *block) {
  LwSpan word = block->header;
  word.length = strlen("define");
  if (!g_str_has_prefix(search->text->str + word.offset, "define"))
    add(search, word, replacement(word, "define"),
        _("DunGen 1.00 reads “define” only in lower case"));

  if (block->kind != LW_DG_BLOCK_MONSTER && block->kind != LW_DG_BLOCK_BEHAVIOUR)
    return;
  if (!g_str_is_ascii(block->name)) {
    g_autofree char *plain = g_str_to_ascii(block->name, "C");
    add(search, block->name_span, renaming(search, block, g_strdelimit(plain, "?:", 'x')),
        _("DunGen 1.00 exits on a name with accents or other special characters"));
  }
}

static void check_behaviour(const Search *search, const LwDgBlock *block) {
  if (lw_dg_is_built_in_behaviour(block->name)) {
    g_autofree char *own = g_strconcat("my_", block->name, NULL);
    add(search, block->name_span, renaming(search, block, own),
        _("DunGen 1.00 exits if its own behaviour “%s” is defined again"), block->name);
  }

  g_autofree char *code = lw_text_copy(search->text, block->code);
  if (!strstr(code, "strength") || !g_regex_match_simple("\\bvar\\s+strength\\b", code, 0, 0))
    return;
  g_autoptr(GString) name = g_string_new("my_strength");
  while (strstr(code, name->str))
    g_string_append_c(name, '2');
  g_autofree char *mended = substitute(code, "\\bstrength\\b", name->str);
  LwCommand *fix = new_change(name->str);
  add_replacement(fix, block->code, mended);
  add(search, block->code, fix,
      _("DunGen 1.00 crashes on a variable called “strength” in a behaviour"));
}

static void check_spell(const Search *search, const LwDgBlock *block) {
  if (block->code.length > 0)
    return;
  g_autofree char *path = g_strconcat("spell.", block->name, NULL);
  LwCommand *fix = lw_command_new(_("Add Code That Does Nothing"));
  lw_command_set(fix, path, LW_SCRIPT_NOTHING);
  add(search, block->header, fix, _("DunGen 1.00 crashes when a spell with no code is cast"));
}

GArray *lw_dg_find_failures(const LwLevel *level, const GString *text) {
  const LwDgSpec *spec = lw_dg_spec(level);
  Search search = {text, spec, level->properties, lw_faults_new()};
  check_map(&search);

  for (guint i = 0; i < spec->blocks->len; i++) {
    const LwDgBlock *block = spec->blocks->pdata[i];
    for (guint j = 0; j < block->entries->len; j++)
      check_entry(&search, block, &g_array_index(block->entries, LwStatement, j));

    /* A block that is repeated, or has a bad name, has been reported as such. */
    gboolean counts = i > 0 && block->kind != LW_DG_BLOCK_UNKNOWN &&
                      lw_dg_check_name(block->kind, block->name, NULL) &&
                      lw_dg_find_block(spec->blocks, block->kind, block->name) == block;
    if (counts)
      check_header(&search, block);
    if (counts && block->kind == LW_DG_BLOCK_BEHAVIOUR)
      check_behaviour(&search, block);
    if (counts && block->kind == LW_DG_BLOCK_SPELL)
      check_spell(&search, block);
  }
  return search.failures;
}

static GPtrArray *list_messages(const LwDgSpec *spec) {
  GPtrArray *messages = g_ptr_array_new();
  for (guint i = 0; i < spec->failures->len; i++)
    g_ptr_array_add(messages, g_array_index(spec->failures, LwFault, i).message);
  for (guint i = 0; i < spec->faults->len; i++) {
    const LwFault *fault = &g_array_index(spec->faults, LwFault, i);
    if (g_str_equal(fault->rule, LW_DG_COMPATIBILITY))
      g_ptr_array_add(messages, fault->message);
  }
  return messages;
}

gboolean lw_dg_accepts(const LwLevel *before, const LwLevel *after, GError **error) {
  g_autoptr(GPtrArray) old = list_messages(lw_dg_spec(before));
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < old->len; i++) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, old->pdata[i]));
    g_hash_table_insert(counts, old->pdata[i], GINT_TO_POINTER(count + 1));
  }

  g_autoptr(GPtrArray) now = list_messages(lw_dg_spec(after));
  for (guint i = 0; i < now->len; i++) {
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, now->pdata[i]));
    if (count == 0)
      return lw_fail(error, LW_ERROR_INVALID, _("Not changed: %s"), (const char *)now->pdata[i]);
    g_hash_table_insert(counts, now->pdata[i], GINT_TO_POINTER(count - 1));
  }
  return TRUE;
}
