/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a template lacks as a whole; its reader has found what is wrong with a line. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/hworld/hworld.h"
#include "formats/hworld/keys.h"

#define MOST_FIELDS 2 /* of an entry */

static const LwSpan top = {.line = 1, .column = 1};

/* Returns the value of @key, or NULL unless it is written in the file. */
static const LwValue *written_value(const LwLevel *level, const char *key) {
  const LwValue *value = lw_value_get(level->properties, key);
  return value && value->key_span.line ? value : NULL;
}

static LwSpan place_of(const LwLevel *level, const char *key) {
  const LwValue *value = written_value(level, key);
  return value ? value->key_span : top;
}

/* @likely, unless NULL, is the value that the fix gives it. */
static void require_value(const LwValue *value, const char *key, LwSpan place, const char *likely,
                          GPtrArray *problems) {
  const LwProperty *property = lw_hw_parse_key(key).property;
  /* The reader has told of a blank number or type. */
  if (value &&
      (value->span.length > 0 || property->type != LW_PROPERTY_TEXT || g_str_equal(key, "type")))
    return;

  LwProblem *problem = lw_problems_add(
      problems, LW_SEVERITY_ERROR, "missing-property", value ? value->key_span : place,
      value ? _("“%s” needs a value") : _("The property “%s” is required"), key);
  problem->property = g_strdup(key);
  if (!likely)
    return;
  g_autofree char *name = g_strdup_printf(_("Add “%s = %s”"), key, likely);
  lw_command_set(lw_problem_offer_fix(problem, name), key, likely);
}

static void require(const LwLevel *level, const char *key, LwSpan place, const char *likely,
                    GPtrArray *problems) {
  require_value(written_value(level, key), key, place, likely, problems);
}

static void check_required(const LwLevel *level, GPtrArray *problems) {
  LwSpan place = place_of(level, "type");
  require(level, "type", place, written_value(level, "file") ? "file" : "cave", problems);
  require(level, "unseen", place, "0", problems);
  if (lw_hw_template(level)->type != LW_HW_FILE) {
    require(level, "floor", place, "10", problems);
    return;
  }
  require(level, "file", place, NULL, problems);
  require(level, "title", place, _("Untitled"), problems);
  require(level, "random_chance", place, "0", problems);
  require(level, "width", place, NULL, problems);
  require(level, "height", place, NULL, problems);
}

static LwSpan place_of_entry(const LwLevel *level, const LwHwList *list, int index) {
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *statement = &g_array_index(level->statements, LwStatement, i);
    LwHwKey key =
        strchr(statement->keyword, '[') ? lw_hw_parse_key(statement->keyword) : (LwHwKey){0};
    if (key.list == list && key.index == index)
      return statement->keyword_span;
  }
  return top;
}

static LwProblem *find_miscount(const LwLevel *level, const LwHwList *list, const GArray *written,
                                GPtrArray *problems) {
  const LwValue *count = written_value(level, list->count.key);
  int gap = 0;
  while (gap < (int)written->len && g_array_index(written, int, gap) == gap)
    gap++;

  if (written->len > LW_HW_MAX_ENTRIES)
    return lw_problems_add(problems, LW_SEVERITY_ERROR, "list-count",
                           place_of(level, list->count.key), _("“%s” can be at most %d"),
                           list->count.key, LW_HW_MAX_ENTRIES);
  if (!count && written->len > 0)
    return lw_problems_add(problems, LW_SEVERITY_ERROR, "list-count",
                           place_of_entry(level, list, g_array_index(written, int, 0)),
                           _("This is not used, since the count “%s” is missing"), list->count.key);

  if (count && count->number != written->len)
    return lw_problems_add(problems, LW_SEVERITY_ERROR, "list-count", count->span,
                           ngettext("“%s” says %d, but %u entry is listed",
                                    "“%s” says %d, but %u entries are listed", written->len),
                           list->count.key, (int)count->number, written->len);
  if (gap < (int)written->len)
    return lw_problems_add(problems, LW_SEVERITY_ERROR, "list-count",
                           place_of_entry(level, list, g_array_index(written, int, gap)),
                           _("%s[%d] is missing: entries are numbered from 0, without gaps"),
                           list->entry, gap);
  return NULL;
}

typedef struct {
  LwSpan place;
  const LwValue *values[MOST_FIELDS];
} Entry;

static void check_entries(const LwLevel *level, const LwHwList *list, GPtrArray *problems) {
  g_autofree Entry *entries = g_new0(Entry, LW_HW_MAX_ENTRIES);
  for (guint i = lw_value_count(level->properties); i-- > 0;) {
    const LwValue *value = lw_value_at(level->properties, i);
    LwHwKey key = lw_hw_parse_key(value->key);
    if (key.list != list || key.index < 0 || key.index >= LW_HW_MAX_ENTRIES)
      continue;
    entries[key.index].place = value->key_span;
    if (key.property)
      entries[key.index].values[key.property - list->fields] = value;
  }

  for (int index = 0; index < LW_HW_MAX_ENTRIES; index++) {
    const Entry *entry = &entries[index];
    if (list == &lw_hw_lists[LW_HW_EXITS] && lw_hw_exit_is_vacant(lw_hw_template(level), index))
      continue;
    for (int i = 0; entry->place.line && i < MOST_FIELDS && list->fields[i].key; i++) {
      const LwProperty *field = &list->fields[i];
      g_autofree char *key = lw_hw_entry_key(list, index, field->key);
      if (field->type == LW_PROPERTY_TEXT || field->fallback)
        require_value(entry->values[i], key, entry->place, field->fallback, problems);
    }
  }
}

static void check_list(const LwLevel *level, const LwHwList *list, GPtrArray *problems) {
  g_autoptr(GArray) written = lw_hw_written_entries(level, list);
  LwProblem *problem = find_miscount(level, list, written, problems);
  if (written->len > LW_HW_MAX_ENTRIES)
    return;
  if (problem) {
    g_autoptr(GArray) numbered = lw_hw_numbered_entries(level, list);
    lw_command_set_number(lw_problem_offer_fix(problem, _("Count and Number Them")),
                          list->count.key, (int)numbered->len);
  }
  if (written->len > 0)
    check_entries(level, list, problems);
}

void lw_hw_check(const LwLevel *level, GPtrArray *problems) {
  lw_problems_add_faults(problems, lw_hw_template(level)->faults);
  check_required(level, problems);
  for (int i = 0; i < LW_HW_N_LISTS; i++)
    check_list(level, &lw_hw_lists[i], problems);
  if (lw_hw_template(level)->exits->len == 0)
    lw_problems_add(problems, LW_SEVERITY_WARNING, "dead-end-level", place_of(level, "exits"),
                    _("The level has no exit, so a player who comes here cannot leave"));
  lw_hw_check_links(level, problems);
  lw_hw_check_generation(level, problems);
}

GPtrArray *lw_hw_check_layout_of(const LwHwWorld *world, guint index) {
  const LwHwFile *file = lw_hw_node_layout(lw_hw_node(world, index));
  if (!file || file->level->refusal)
    return lw_problems_new();

  g_autoptr(LwLevel) layout = lw_hw_link_layout(world, file->level);
  GPtrArray *problems = lw_kind_check(&lw_layout_file_kind, layout);
  for (guint i = 0; i < problems->len; i++)
    ((LwProblem *)problems->pdata[i])->elsewhere = g_strdup(file->path);
  return problems;
}

GPtrArray *lw_hw_check_node(const LwHwWorld *world, guint index) {
  g_autoptr(LwLevel) level = lw_hw_link_node(world, index);
  g_autoptr(GPtrArray) own = lw_kind_check(&lw_props_file_kind, level);
  g_autoptr(GPtrArray) drawn = lw_hw_check_layout_of(world, index);
  return lw_problems_merge(own, drawn);
}

void lw_hw_check_sections(const LwLevel *level, GPtrArray *problems) {
  lw_problems_add_faults(problems, lw_hw_sections(level)->faults);
}

char *lw_hw_summarise(const LwLevel *level) {
  const LwHwTemplate *template = lw_hw_template(level);
  guint exits = 0;
  for (guint i = 0; i < template->exits->len; i++)
    exits += !lw_hw_exit_is_vacant(template, (int)i);
  return g_strdup_printf(
      ngettext("%s, %u exit", "%s, %u exits", exits),
      template->type == LW_HW_NO_TYPE ? _("no type") : lw_hw_type_names[template->type], exits);
}
