/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets and removes a template's properties, and keeps its lists counted and numbered. An edit is
 * first planned line by line, since splices have to be made in the order of the text. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/hworld/keys.h"
#include "formats/hworld/layout.h"
#include "formats/hworld/lines.h"
#include "formats/model/source.h"
#include "formats/text/error.h"

typedef struct {
  const LwStatement *statement;
  LwHwKey key;
  gboolean removed;
  int index;      /* that it is to have */
  char *value;    /* a new one, or NULL */
  GString *after; /* lines to add, or NULL */
} Line;

typedef struct {
  const GString *text;
  const LwLevel *level;
  Line *lines;
  Line *end;
  GString *at_end; /* lines that belong to nothing that is written */
} Plan;

static void clear_plan(Plan *plan) {
  for (Line *line = plan->lines; line < plan->end; line++) {
    g_free(line->value);
    if (line->after)
      g_string_free(line->after, TRUE);
  }
  g_free(plan->lines);
  g_string_free(plan->at_end, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, clear_plan)

static Plan start_plan(const GString *text, const LwLevel *level) {
  Line *lines = g_new0(Line, level->statements->len + 1);
  for (guint i = 0; i < level->statements->len; i++) {
    lines[i].statement = &g_array_index(level->statements, LwStatement, i);
    lines[i].key = lw_hw_parse_key(lines[i].statement->keyword);
    lines[i].index = lines[i].key.index;
  }
  return (Plan){text, level, lines, lines + level->statements->len, g_string_new(NULL)};
}

static gboolean is_called(const Line *line, const char *name, LwHwKey key) {
  if (key.property)
    return line->key.property == key.property && line->key.list == key.list &&
           line->key.index == key.index;
  return g_str_equal(line->statement->keyword, name);
}

/* The last line of the same entry, or else of the nearest before it; for a count or a plain
 * property, the last of its list or the last plain one. */
static Line *find_neighbour(const Plan *plan, LwHwKey key) {
  Line *found = NULL;
  for (Line *line = plan->lines; line < plan->end; line++)
    if (!line->removed && line->key.list == key.list &&
        (key.index < 0 || line->index <= key.index) &&
        (!found || key.index < 0 || line->index >= found->index))
      found = line;
  return found;
}

static void add_line(Plan *plan, const char *name, const char *value) {
  Line *above = find_neighbour(plan, lw_hw_parse_key(name));
  const Line *last = plan->end > plan->lines ? plan->end - 1 : NULL;
  const Line *model = above ? above : last;
  if (above && !above->after)
    above->after = g_string_new(NULL);
  GString *lines = above ? above->after : plan->at_end;
  g_autofree char *line =
      lw_hw_spell_line(plan->text, model ? model->statement : NULL, name, value);
  g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", line);
}

static void put(Plan *plan, const char *name, const char *value) {
  LwHwKey key = lw_hw_parse_key(name);
  for (Line *line = plan->end; line-- > plan->lines;) {
    if (is_called(line, name, key)) {
      line->value = g_strdup(value);
      return;
    }
  }
  add_line(plan, name, value);
}

static int count_of(const Plan *plan, const LwHwList *list) {
  return (int)lw_value_number(lw_value_get(plan->level->properties, list->count.key), 0);
}

static void put_count(Plan *plan, const LwHwList *list, int count) {
  g_autofree char *text = g_strdup_printf("%d", count);
  put(plan, list->count.key, text);
}

/* Whether a layout or a chamber can refer to this entry by its number. */
static gboolean has_digit(const LwHwTemplate *template, const LwHwList *list, int index) {
  return list == &lw_hw_lists[LW_HW_EXITS] && index >= 0 && index < LW_LAYOUT_EXITS &&
         (template->type == LW_HW_FILE || template->chamber.text);
}

gboolean lw_hw_exit_is_vacant(const LwHwTemplate *template, int index) {
  return has_digit(template, &lw_hw_lists[LW_HW_EXITS], index) &&
         index + 1 < (int)template->exits->len &&
         !g_array_index(template->exits, LwHwExit, index).level.text;
}

GArray *lw_hw_numbered_entries(const LwLevel *level, const LwHwList *list) {
  GArray *entries = lw_hw_written_entries(level, list);
  for (int i = 0; i < (int)entries->len && has_digit(lw_hw_template(level), list, i); i++)
    if (g_array_index(entries, int, i) != i)
      g_array_insert_val(entries, i, i);
  return entries;
}

static gboolean has_entry(const Plan *plan, const LwHwList *list, int index) {
  for (const Line *line = plan->lines; line < plan->end; line++)
    if (line->key.list == list && line->index == index && !line->removed)
      return TRUE;
  return FALSE;
}

static void add_blank_entry(Plan *plan, const LwHwList *list, int index) {
  for (const LwProperty *field = list->fields; field->key; field++) {
    g_autofree char *name = lw_hw_entry_key(list, index, field->key);
    if (field->fallback || field->type == LW_PROPERTY_TEXT)
      add_line(plan, name, field->fallback ? field->fallback : "");
  }
}

/* The first @count entries are numbered from 0, the rest go, and any that lack are added blank. */
static void resize_list(Plan *plan, const LwHwList *list, int count) {
  g_autoptr(GArray) written = lw_hw_numbered_entries(plan->level, list);
  for (Line *line = plan->lines; line < plan->end; line++) {
    if (line->key.list != list || line->key.index < 0)
      continue;
    line->index = 0;
    while (line->index < count && g_array_index(written, int, line->index) != line->key.index)
      line->index++;
    line->removed = line->index == count;
  }

  put_count(plan, list, count);
  for (int index = 0; index < count; index++)
    if (!has_entry(plan, list, index))
      add_blank_entry(plan, list, index);
}

static gboolean refuse_long_list(const LwHwList *list, GError **error) {
  return lw_fail(error, LW_ERROR_TOO_BIG, _("“%s” can be at most %d"), list->count.key,
                 LW_HW_MAX_ENTRIES);
}

static gboolean make_room(Plan *plan, LwHwKey key, GError **error) {
  int next = lw_hw_next_entry(plan->level, key.list);
  int count = count_of(plan, key.list);
  if (key.index >= LW_HW_MAX_ENTRIES)
    return refuse_long_list(key.list, error);
  if (key.index > next && key.index >= count)
    return lw_fail(error, LW_ERROR_INVALID, _("%s[%d] would leave a gap: the next one is %s[%d]"),
                   key.list->entry, key.index, key.list->entry, next);
  if (key.index >= next && key.index >= count)
    put_count(plan, key.list, key.index + 1);
  return TRUE;
}

static gboolean set(Plan *plan, const char *name, const char *text, GError **error) {
  LwHwKey key = lw_hw_parse_key(name);
  if (!lw_hw_check_name(name, error))
    return FALSE;
  if (!key.property && key.list && !*key.field)
    return lw_fail(error, LW_ERROR_INVALID, _("Name one of the entry’s properties, as in %s%s"),
                   name, key.list->fields->key);

  g_autoptr(LwValue) value =
      key.property ? lw_hw_parse_value(name, text, lw_hw_template(plan->level)->type, error) : NULL;
  if (key.property && !value)
    return FALSE;
  if (value && key.list && key.index < 0) {
    if (value->number > LW_HW_MAX_ENTRIES)
      return refuse_long_list(key.list, error);
    resize_list(plan, key.list, (int)value->number);
    return TRUE;
  }

  if (key.list && !make_room(plan, key, error))
    return FALSE;
  put(plan, name, text);
  return TRUE;
}

/* The line that named the exit's level stays where it is, without its value. */
static void vacate_exit(Plan *plan, LwHwKey key) {
  for (Line *line = plan->lines; line < plan->end; line++) {
    if (line->key.property == key.list->fields && line->key.index == key.index) {
      line->removed = FALSE;
      line->value = g_strdup("");
      return;
    }
  }
  add_blank_entry(plan, key.list, key.index);
}

/* Vacant exits go with the last exit whose number they kept. */
static void remove_last_exit(Plan *plan, LwHwKey key) {
  int count = key.index;
  while (lw_hw_exit_is_vacant(lw_hw_template(plan->level), count - 1))
    count--;
  for (Line *line = plan->lines; line < plan->end; line++)
    line->removed |= line->key.list == key.list && line->key.index >= count;
  if (count < count_of(plan, key.list))
    put_count(plan, key.list, count);
}

static void close_gap(Plan *plan, LwHwKey key) {
  if (has_entry(plan, key.list, key.index))
    return;

  if (has_digit(lw_hw_template(plan->level), key.list, key.index)) {
    int next = lw_hw_next_entry(plan->level, key.list);
    if (key.index + 1 < next) {
      vacate_exit(plan, key);
      return;
    }
    if (key.index + 1 == next) {
      remove_last_exit(plan, key);
      return;
    }
  }

  for (Line *line = plan->lines; line < plan->end; line++)
    if (line->key.list == key.list && line->key.index > key.index)
      line->index--;
  if (key.index < count_of(plan, key.list))
    put_count(plan, key.list, count_of(plan, key.list) - 1);
}

/* A count takes its entries with it. */
static void unset(Plan *plan, const char *name) {
  LwHwKey key = lw_hw_parse_key(name);
  gboolean is_entry = key.index >= 0 && !*key.field;
  gboolean found = FALSE;
  for (Line *line = plan->lines; line < plan->end; line++) {
    gboolean is_part = key.list && line->key.list == key.list &&
                       (key.index < 0 || (is_entry && line->key.index == key.index));
    line->removed = is_part || is_called(line, name, key);
    found |= line->removed;
  }
  if (key.index >= 0 && (found || is_entry))
    close_gap(plan, key);
}

static void patch_line(const Plan *plan, const Line *line, LwPatch *patch) {
  const LwStatement *statement = line->statement;
  gsize start = statement->keyword_span.offset;
  if (line->removed) {
    lw_patch_remove_line(patch, plan->text, start);
    return;
  }

  if (line->index != line->key.index) {
    gsize digits = strlen(line->key.list->entry) + 1;
    g_autofree char *index = g_strdup_printf("%d", line->index);
    lw_patch_add(patch, start + digits, strspn(statement->keyword + digits, G_CSET_DIGITS), index,
                 -1);
  }
  if (line->value)
    lw_hw_patch_value(patch, plan->text, statement, line->value);
  if (line->after)
    lw_patch_add_lines_after(patch, plan->text, start, line->after->str);
}

gboolean lw_hw_compile_template_edit(const LwSource *source, const LwLevel *level,
                                     const LwEdit *edit, LwPatch *patch, GError **error) {
  if (edit->kind == LW_EDIT_SILENCE) {
    g_autofree char *comment = g_strconcat(LW_HW_SILENCE " ", edit->text, NULL);
    lw_patch_add_lines_before(patch, source->text, 0, comment);
    return TRUE;
  }
  if (!lw_hw_check_edit(edit, error))
    return FALSE;

  g_autofree char *path = g_strstrip(g_strdup(edit->path));
  g_autofree char *name = lw_hw_spell_key(path);
  g_autofree char *text = g_strstrip(g_strdup(edit->text ? edit->text : ""));
  g_auto(Plan) plan = start_plan(source->text, level);
  if (edit->kind == LW_EDIT_REMOVE)
    unset(&plan, name);
  else if (!set(&plan, name, text, error))
    return FALSE;

  for (const Line *line = plan.lines; line < plan.end; line++)
    patch_line(&plan, line, patch);
  if (plan.at_end->len > 0)
    lw_patch_append_lines(patch, source->text, plan.at_end->str);
  return TRUE;
}
