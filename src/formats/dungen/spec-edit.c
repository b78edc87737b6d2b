/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets and removes properties and blocks, in the layout of the lines around them. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/dungen/spec-private.h"
#include "formats/model/source.h"
#include "formats/text/error.h"

/* What a path names. */
typedef struct {
  LwDgBlockKind kind;
  const char *name;       /* of the block */
  const char *key;        /* NULL for the whole block */
  const LwDgBlock *block; /* NULL if it is not written */
} Target;

/* Cuts @path, which is in lower case, into the target's parts. */
static Target find_target(const LwDgSpec *spec, char *path) {
  Target target = {LW_DG_BLOCK_MAP, "", path, NULL};
  for (LwDgBlockKind kind = LW_DG_BLOCK_PLAYER; kind < LW_DG_BLOCK_UNKNOWN; kind++) {
    gsize length = strlen(lw_dg_block_words[kind]);
    if (!g_str_has_prefix(path, lw_dg_block_words[kind]) || path[length] != '.')
      continue;

    char *rest = path + length + 1;
    char *dot = *rest ? strrchr(rest + 1, '.') : NULL;
    if (kind == LW_DG_BLOCK_PLAYER) {
      target = (Target){kind, "", rest, NULL};
    } else if (!dot || lw_dg_find_block(spec->blocks, kind, rest)) {
      target = (Target){kind, rest, NULL, NULL};
    } else {
      *dot = '\0';
      target = (Target){kind, rest, dot + 1, NULL};
    }
    break;
  }
  target.block = lw_dg_find_block(spec->blocks, target.kind, target.name);
  return target;
}

static gboolean find_property(const LwDgSpec *spec, const Target *target, LwProperty *property,
                              GError **error) {
  const LwProperty *table = lw_dg_block_properties(target->kind);
  const LwProperty *found = lw_property_find(table, target->key);
  *property = found ? *found : lw_dg_count_property(target->key);
  if (found)
    return TRUE;

  g_autofree char *keys = lw_property_list_keys(table);
  if (target->kind == LW_DG_BLOCK_BEHAVIOUR)
    return lw_fail(error, LW_ERROR_INVALID, _("A behaviour has only code, and no settings"));
  if (target->kind != LW_DG_BLOCK_MAP)
    return lw_fail(error, LW_ERROR_INVALID, _("There is no setting “%s” here; choose one of %s"),
                   target->key, keys);
  return g_str_equal(target->key, LW_DG_BUILT_IN_MONSTER) ||
         lw_dg_find_block(spec->blocks, LW_DG_BLOCK_MONSTER, target->key) ||
         lw_fail(error, LW_ERROR_INVALID,
                 _("There is no monster or setting “%s”; the settings are %s"), target->key, keys);
}

/* @text as it is to be written, or NULL if it is no value for the target. */
static char *spell_value(const LwDgSpec *spec, const Target *target, const char *text,
                         GError **error) {
  LwProperty property;
  if (!find_property(spec, target, &property, error))
    return NULL;
  if (strpbrk(text, "\r\n")) {
    lw_fail(error, LW_ERROR_INVALID, _("“%s” must be on one line"), property.key);
    return NULL;
  }

  if (target->kind == LW_DG_BLOCK_MONSTER && g_str_equal(property.key, "behav") &&
      lw_dg_find_behaviour(spec, text) < 0) {
    lw_fail(error, LW_ERROR_INVALID, _("No behaviour is called “%s”"), text);
    return NULL;
  }
  g_autoptr(LwValue) value = lw_dg_parse_value(&property, text, error);
  return value ? lw_dg_spell_value(&property, text) : NULL;
}

/* The last `key : value` line that comes before any code. */
static const LwStatement *last_entry(const LwDgBlock *block) {
  for (guint i = block->entries->len; i-- > 0;) {
    const LwStatement *entry = &g_array_index(block->entries, LwStatement, i);
    if (entry->value && entry->keyword_span.offset < block->code.offset)
      return entry;
  }
  return NULL;
}

/* Returns a new "key : value" line. Its colon goes under that of @above, if that one stands
 * apart from its key. */
static char *spell_line(const GString *text, const LwStatement *above, const char *key,
                        const char *value) {
  if (!above)
    return g_strdup_printf("%s : %s", key, value);
  const char *start = text->str + above->keyword_span.offset;
  const char *colon = strchr(start, ':');
  int gap = colon == start + above->keyword_span.length
                ? 0
                : (int)MAX(1, g_utf8_strlen(start, colon - start) - g_utf8_strlen(key, -1));
  gboolean tight = above->value[0] && !g_ascii_isspace(colon[1]);
  return g_strdup_printf("%s%*s:%s%s", key, gap, "", tight ? "" : " ", value);
}

/* In DunGen 1.00 a monster needs a behaviour to act, and a spell some code to be cast. */
static const char *line_that_block_needs(const Target *target, const char *body) {
  if (target->kind == LW_DG_BLOCK_MONSTER && g_strcmp0(target->key, "behav") != 0)
    return "\nbehav : basic";
  if (target->kind == LW_DG_BLOCK_SPELL && (target->key || !*body))
    return "\n" LW_SCRIPT_NOTHING;
  return "";
}

static void add_block(const LwSource *source, const LwDgSpec *spec, const Target *target,
                      const char *body, LwPatch *patch) {
  const LwDgBlock *last = spec->blocks->pdata[spec->blocks->len - 1];
  g_autofree char *lines =
      g_strconcat("\ndefine ", lw_dg_block_words[target->kind], *target->name ? " " : "",
                  target->name, *body ? "\n" : "", body, line_that_block_needs(target, body), NULL);
  lw_patch_add_lines_after(patch, source->text, last->end, lines);
}

/* DunGen 1.00 needs small_max and large_max together, so a new line for one brings the other. */
static char *spell_lines(const GString *text, const LwLevel *level, const Target *target,
                         const char *value) {
  const LwStatement *above = target->block ? last_entry(target->block) : NULL;
  g_autofree char *line = spell_line(text, above, target->key, value);
  const LwValue *partner = NULL;
  if (g_str_equal(target->key, "small_max"))
    partner = lw_value_get(level->properties, "large_max");
  else if (g_str_equal(target->key, "large_max"))
    partner = lw_value_get(level->properties, "small_max");
  if (!partner || partner->span.line)
    return g_steal_pointer(&line);

  g_autofree char *number = g_strdup_printf("%d", (int)partner->number);
  g_autofree char *second = spell_line(text, above, partner->key, number);
  return g_strconcat(line, "\n", second, NULL);
}

static void set_value(const LwSource *source, const LwLevel *level, const Target *target,
                      const char *value, LwPatch *patch) {
  const GString *text = source->text;
  const LwStatement *entry = lw_dg_find_entry(target->block, target->key);
  if (entry) {
    lw_patch_add(patch, entry->value_span.offset, 0, !entry->value[0] && value[0] ? " " : "", -1);
    lw_patch_add(patch, entry->value_span.offset, entry->value_span.length, value, -1);
    return;
  }

  const LwStatement *above = target->block ? last_entry(target->block) : NULL;
  g_autofree char *line = spell_lines(text, level, target, value);
  if (!target->block)
    add_block(source, lw_dg_spec(level), target, line, patch);
  else if (above || target->kind != LW_DG_BLOCK_MAP)
    lw_patch_add_lines_after(patch, text,
                             (above ? above->keyword_span : target->block->header).offset, line);
  else
    lw_patch_add_lines_before(patch, text, 0, line);
}

static gboolean set(const LwSource *source, const LwLevel *level, const Target *target,
                    const char *text, LwPatch *patch, GError **error) {
  const LwDgSpec *spec = lw_dg_spec(level);
  g_autofree char *value = g_strstrip(g_strdup(text));
  if (!target->block && !lw_dg_check_name(target->kind, target->name, error))
    return FALSE;
  if (target->key) {
    g_autofree char *spelled = spell_value(spec, target, value, error);
    if (spelled)
      set_value(source, level, target, spelled, patch);
    return spelled != NULL;
  }

  if (target->kind == LW_DG_BLOCK_MONSTER && *value)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Name one of the monster’s settings, as in monster.%s.hp"), target->name);
  if (target->kind == LW_DG_BLOCK_SPELL && target->block && target->block->code.length == 0 &&
      *value) {
    lw_patch_add_lines_after(patch, source->text, target->block->end, value);
    return TRUE;
  }

  if (target->block)
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” is already defined on line %d"), target->name,
                   target->block->header.line);
  add_block(source, spec, target, value, patch);
  return TRUE;
}

/* Removes @block with the blank lines before it. A monster's count is removed too. */
static void remove_block(const GString *text, const LwDgSpec *spec, const LwDgBlock *block,
                         LwPatch *patch) {
  guint index = 0;
  g_ptr_array_find(spec->blocks, block, &index);
  const LwDgBlock *first = spec->blocks->pdata[0];
  const LwDgBlock *before = spec->blocks->pdata[index - 1];
  if (block->kind == LW_DG_BLOCK_MONSTER && !g_str_equal(block->name, LW_DG_BUILT_IN_MONSTER) &&
      !lw_property_find(lw_dg_map_properties, block->name))
    lw_patch_remove_statements(patch, text, first->entries, block->name);
  for (LwLine line = {0}; lw_text_next_line(text, &line) && line.span.offset < block->end;)
    if (line.span.offset > before->end || before->end == 0)
      lw_patch_remove_line(patch, text, line.span.offset);
}

gboolean lw_dg_compile_edit(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                            LwPatch *patch, GError **error) {
  if (edit->kind != LW_EDIT_SET && edit->kind != LW_EDIT_REMOVE)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("A DunGen game has no cells to change: its maps are generated"));
  if (!g_utf8_validate(edit->path, -1, NULL) ||
      (edit->text && !g_utf8_validate(edit->text, -1, NULL)))
    return lw_fail(error, LW_ERROR_INVALID, _("The text is not valid UTF-8"));

  const LwDgSpec *spec = lw_dg_spec(level);
  g_autofree char *path = g_strstrip(g_utf8_strdown(edit->path, -1));
  Target target = find_target(spec, path);
  if (edit->kind == LW_EDIT_SET)
    return set(source, level, &target, edit->text, patch, error);
  if (target.block && target.key)
    lw_patch_remove_statements(patch, source->text, target.block->entries, target.key);
  else if (target.block)
    remove_block(source->text, spec, target.block, patch);
  return TRUE;
}
