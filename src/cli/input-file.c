/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening the file that a call names, with the levels and the rules that it picks. */
#include "cli/cli.h"
#include "engine/catalogue/catalogue.h"
#include "engine/generate/generator.h"
#include "engine/play/rules.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/text/error.h"

#define MOST_DEFAULTS_TOLD 10

void lw_input_file_clear(LwInputFile *file) {
  g_clear_pointer(&file->levels, lw_level_file_free);
  g_clear_pointer(&file->rules, lw_value_unref);
}

static LwValue *parse_rules(const LwFileKind *kind, char **assignments, GError **error) {
  g_autoptr(LwValue) rules = lw_value_new(LW_VALUE_RECORD);
  for (; assignments && *assignments; assignments++) {
    g_auto(GStrv) parts = g_strsplit(*assignments, "=", 2);
    const LwProperty *rule =
        parts[0] && parts[1] ? lw_property_find(lw_kind_switches(kind), parts[0]) : NULL;
    if (!rule) {
      g_autofree char *keys = lw_property_list_keys(lw_kind_switches(kind));
      lw_fail(error, LW_ERROR_INVALID,
              _("--rule takes KEY=VALUE with one of this game’s rules (%s), not “%s”"),
              *keys ? keys : _("it has none"), *assignments);
      return NULL;
    }

    LwValue *value = lw_property_parse(rule, parts[1], error);
    if (!value)
      return NULL;
    lw_value_add(rules, rule->key, value);
  }
  return g_steal_pointer(&rules);
}

static void tell_of_map_losses(const LwLevelFile *file) {
  const LwMapOrigin *origin = lw_map_origin(file->source);
  for (guint i = 0; origin && i < origin->losses->rows->len; i++) {
    const LwTallyRow *row = origin->losses->rows->pdata[i];
    lw_complain(_("%s: Left out: %d × %s"), file->path, row->count, row->what);
  }
}

gboolean lw_input_file_open(LwInputFile *file, const LwCall *call, const char *path,
                            GError **error) {
  file->levels = lw_exchange_open(path, error);
  if (!file->levels)
    return FALSE;
  if (!call->lists_losses)
    tell_of_map_losses(file->levels);

  file->kind = file->levels->kind;
  file->rules = parse_rules(file->kind, call->rules, error);
  if (!file->rules)
    return FALSE;

  const LwValue *difficulty = lw_value_get(file->rules, LW_DIFFICULTY_RULE);
  if (difficulty)
    lw_source_set_difficulty(file->levels->source, (int)difficulty->number);
  const LwForeignGame *game = lw_foreign_game_for_file(path);
  const char *other_format = game ? game->name : lw_exchange_import_format(path);
  file->imported = other_format != NULL;
  file->format = other_format ? other_format : file->levels->source->format->name;
  int picked = call->levels ? lw_level_file_find(file->levels, call->levels[0], error) : 0;
  file->first = MAX(picked, 0);
  file->end = call->levels ? file->first + 1 : lw_level_file_count(file->levels);

  /* The levels of an adventure in a folder are done as files of their own. */
  if (call->found && g_hash_table_contains(call->found, path)) {
    file->levels->listed_by = g_strdup(g_hash_table_lookup(call->found, path));
    if (file->levels->adventure)
      file->end = file->first;
  }
  return picked >= 0;
}

gboolean lw_input_level_open(LwInputFile *file, LwFiledLevel *level, const LwCall *call) {
  g_autoptr(GError) error = NULL;
  if (lw_input_file_open(file, call, call->files[0], &error))
    return lw_input_level_pick(file, level, call);
  lw_complain_about(call->files[0], error);
  return FALSE;
}

gboolean lw_input_level_pick(LwInputFile *file, LwFiledLevel *level, const LwCall *call) {
  if (file->first == file->end) {
    lw_complain(_("%s: The adventure lists no level"), call->files[0]);
    return FALSE;
  }

  for (;; file->first++) {
    *level = lw_level_file_get(file->levels, file->first);
    const GError *fault = level->error ? level->error : lw_filed_level(*level)->refusal;
    if (!fault)
      return TRUE;
    lw_complain_about(level->home.level_path, fault);
    if (level->error || file->first + 1 == file->end)
      return FALSE;
  }
}

void lw_tell_of_defaults(LwFiledLevel filed, LwArtworkUse use) {
  const LwLevel *level = lw_filed_level(filed);
  if (!level)
    return;
  const LwFileKind *kind = lw_kind_for_format(filed.source->format);
  g_autoptr(GPtrArray) problems = use == LW_WITH_ARTWORK
                                      ? lw_kind_check_at_home(kind, level, filed.home)
                                      : lw_kind_check(kind, level);

  guint count = 0;
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    /* A generated level is nothing but values, so each of its errors changes the result. */
    gboolean counts = lw_problem_is_bad_value(problem) ||
                      (lw_kind_is_generated(kind) && problem->severity == LW_SEVERITY_ERROR);
    if (counts && ++count <= MOST_DEFAULTS_TOLD)
      lw_complain("%s:%d:%d: %s: %s [%s]", filed.home.level_path, problem->line, problem->column,
                  lw_severity_name(problem->severity), problem->message, problem->rule);
  }

  if (count > 0)
    lw_complain(ngettext("%s: %u value is wrong, so its default is used",
                         "%s: %u values are wrong, so their defaults are used", count),
                filed.home.level_path, count);
}
