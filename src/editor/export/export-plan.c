/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/export-plan.h"

#include <glib/gi18n.h>

#include "editor/document/store.h"
#include "engine/catalogue/catalogue.h"
#include "engine/publish/bundle/scores.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/model/slots.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define LAST_TARGETS "export" /* The group of the state file. It has a key for each format. */

const LwTarget lw_bundle_target = {"bundle", N_("Bundle"),
                                   N_("A zip with every file that it uses, ready to share"),
                                   .extension = ".zip"};

LwExportSubject *lw_export_subject_new(LwProject *project, const char *name, const char *path,
                                       const char *adventure) {
  LwExportSubject *subject = g_atomic_rc_box_new(LwExportSubject);
  *subject =
      (LwExportSubject){g_strdup(name),
                        g_strdup(path),
                        g_strdup(adventure),
                        g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_file_free),
                        g_array_new(FALSE, FALSE, sizeof(LwFiledLevel)),
                        .runs = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                        .labels = g_ptr_array_new_with_free_func(g_free),
                        .search = lw_project_get_search_options(project)};
  lw_verdict_cache_ref(subject->search.cache);
  return subject;
}

static char *label_level(const LwLevelFile *file, LwFiledLevel filed, const char *name) {
  const LwLevel *level = lw_filed_level(filed);
  if (file->adventure)
    return g_strdup(filed.id);
  if (!level->pack)
    return g_strdup(name);
  gboolean needs_title = file->source->format->numbers_levels && *level->title;
  return g_strconcat(name, " › ", filed.id, needs_title ? " · " : NULL, level->title, NULL);
}

void lw_export_subject_add(LwExportSubject *subject, LwLevelFile *file, const char *name) {
  g_ptr_array_add(subject->files, file);
  for (guint i = 0; i < lw_level_file_count(file); i++) {
    LwFiledLevel filed = lw_level_file_get(file, i);
    if (!file->adventure && subject->files->len == 1)
      filed.home.adventure_path = subject->adventure;
    g_array_append_val(subject->levels, filed);
    g_ptr_array_add(subject->labels, label_level(file, filed, name));
  }
  if (subject->files->len == 1)
    subject->own_levels = subject->levels->len;
}

static void clear_subject(gpointer data) {
  LwExportSubject *subject = data;
  g_free(subject->name);
  g_free(subject->path);
  g_free(subject->adventure);
  g_ptr_array_unref(subject->files);
  g_array_unref(subject->levels);
  g_ptr_array_unref(subject->labels);
  g_ptr_array_unref(subject->runs);
  lw_verdict_cache_unref(subject->search.cache);
}

void lw_export_subject_unref(LwExportSubject *subject) {
  g_atomic_rc_box_release_full(subject, clear_subject);
}

static const LwLevelFile *front_of(const LwExportSubject *subject) {
  return subject->files->len > 0 ? subject->files->pdata[0] : NULL;
}

gboolean lw_export_subject_is_in(const LwExportSubject *subject, const LwTarget *target) {
  const LwFormat *own = front_of(subject) ? front_of(subject)->kind->format : NULL;
  return own && (g_str_equal(own->name, target->name) || target->game_pack == own);
}

gboolean lw_export_subject_needs_pick(const LwExportSubject *subject, const LwTarget *target) {
  return subject->own_levels > 1 && target != &lw_bundle_target && !target->takes_many;
}

/* Another game is offered only to those who have it, or whose levels are designed for it. */
static void sort_out_other_games(const LwExportSubject *subject, GPtrArray *targets) {
  if (subject->own_levels == 0)
    return;
  const LwForeignGame *designed_for = lw_kind_find_target(
      front_of(subject)->kind, lw_filed_level(g_array_index(subject->levels, LwFiledLevel, 0)));
  for (guint i = targets->len; i-- > 0;) {
    const LwForeignGame *game = lw_foreign_game_called(((const LwTarget *)targets->pdata[i])->name);
    if (game && game != designed_for && !lw_foreign_game_is_installed(game))
      g_ptr_array_remove_index(targets, i);
  }
  if (designed_for && g_ptr_array_remove(targets, (gpointer)lw_target_for_name(designed_for->name)))
    g_ptr_array_insert(targets, 0, (gpointer)lw_target_for_name(designed_for->name));
}

GPtrArray *lw_export_subject_list_targets(const LwExportSubject *subject) {
  const LwLevelFile *front = front_of(subject);
  GPtrArray *targets = front ? lw_exchange_targets(front->source->format) : g_ptr_array_new();
  /* A web page comes first, then a bundle, and then what the game itself takes. */
  for (guint i = 0, own = 0; i < targets->len; i++)
    if (lw_export_subject_is_in(subject, targets->pdata[i]))
      g_ptr_array_insert(targets, (int)own++, g_ptr_array_remove_index(targets, i));
  if (!front || lw_can_bundle(front->source))
    g_ptr_array_insert(targets, 0, (gpointer)&lw_bundle_target);
  if (g_ptr_array_remove(targets, (gpointer)&lw_web_target))
    g_ptr_array_insert(targets, 0, (gpointer)&lw_web_target);
  sort_out_other_games(subject, targets);
  for (guint i = 0, whole = 0; i < targets->len; i++)
    if (!lw_export_subject_needs_pick(subject, targets->pdata[i]))
      g_ptr_array_insert(targets, (int)whole++, g_ptr_array_remove_index(targets, i));
  return targets;
}

guint lw_export_subject_find_last_target(const LwExportSubject *subject, const GPtrArray *targets) {
  if (!front_of(subject))
    return 0;

  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  g_autofree char *name =
      g_key_file_get_string(keys, LAST_TARGETS, front_of(subject)->source->format->name, NULL);
  for (guint i = 0; name && i < targets->len; i++)
    if (g_str_equal(name, ((const LwTarget *)targets->pdata[i])->name))
      return i;
  return 0;
}

/* The window already tells of a state file that cannot be written. */
void lw_export_subject_remember_target(const LwExportSubject *subject, const LwTarget *target) {
  if (!front_of(subject))
    return;

  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  g_key_file_set_string(keys, LAST_TARGETS, front_of(subject)->source->format->name, target->name);
  lw_store_save(LW_STORE_STATE, keys, NULL);
}

LwExportPlan *lw_export_plan_new(LwExportSubject *subject, const LwTarget *target) {
  LwExportPlan *plan = g_rc_box_new(LwExportPlan);
  *plan = (LwExportPlan){g_atomic_rc_box_acquire(subject), target,
                         g_array_new(FALSE, FALSE, sizeof(LwFiledLevel)),
                         .review = lw_review_new(subject->search)};
  return plan;
}

gboolean lw_export_plan_makes_own_format(const LwExportPlan *plan) {
  const LwLevelFile *front = front_of(plan->subject);
  return front && lw_kind_is_alternative(front->kind) && lw_format_called(plan->target->name);
}

static void clear_plan(gpointer data) {
  LwExportPlan *plan = data;
  lw_export_subject_unref(plan->subject);
  g_array_unref(plan->levels);
  g_free(plan->choices.title);
  g_free(plan->choices.author);
  g_free(plan->output);
  g_clear_pointer(&plan->bundle, lw_bundle_free);
  g_clear_pointer(&plan->zip, lw_outputs_free);
  g_clear_pointer(&plan->conversion, lw_conversion_free);
  g_clear_error(&plan->error);
  lw_review_free(plan->review);
}

void lw_export_plan_unref(LwExportPlan *plan) {
  g_rc_box_release_full(plan, clear_plan);
}

const LwFileKind *lw_export_plan_get_kind(const LwExportPlan *plan) {
  return front_of(plan->subject) ? front_of(plan->subject)->kind : NULL;
}

static GPtrArray *find_saved_runs(const LwExportPlan *plan, guint index) {
  const LwExportSubject *subject = plan->subject;
  for (guint i = 0; index < plan->levels->len && i < subject->runs->len; i++) {
    LwFiledLevel picked = g_array_index(plan->levels, LwFiledLevel, index);
    LwFiledLevel own = g_array_index(subject->levels, LwFiledLevel, i);
    if (own.source == picked.source && own.index == picked.index)
      return subject->runs->pdata[i];
  }
  return NULL;
}

GPtrArray *lw_export_plan_get_saved_runs(const LwExportPlan *plan) {
  return find_saved_runs(plan, 0);
}

static char *suggest_stem(const LwExportPlan *plan) {
  if (!front_of(plan->subject))
    return g_strdup(plan->subject->name);
  if (plan->target == &lw_bundle_target || plan->target->takes_all)
    return lw_path_stem(plan->subject->name);
  if (plan->levels->len != 1 || plan->as_pack)
    return g_strdup("pack");
  LwFiledLevel filed = g_array_index(plan->levels, LwFiledLevel, 0);
  if (filed.source && filed.source->format->numbers_levels) {
    g_autofree char *stem = lw_path_stem(plan->subject->name);
    return g_strconcat(stem, "-", filed.id, NULL);
  }
  if (filed.source && lw_filed_level(filed)->pack)
    return g_strdelimit(g_strdup(filed.id), "/", '-');
  return lw_path_stem(filed.home.level_path ? filed.home.level_path : plan->subject->name);
}

char *lw_export_plan_suggest_name(const LwExportPlan *plan) {
  /* A game that looks for one name gets it, unless that is the file which is being exported. */
  const LwFormat *format = lw_format_called(plan->target->name);
  if (format && format->file_name && !g_str_equal(format->file_name, plan->subject->name))
    return g_strdup(format->file_name);

  const LwFormat *game = plan->target->game_pack;
  g_autofree char *stem = game ? lw_path_stem(game->slots->file_name) : suggest_stem(plan);
  g_autofree char *shown = g_filename_display_name(stem);
  const char *extension = plan->choices.as_zip ? "-web.zip" : plan->target->extension;
  g_autofree char *name = g_strconcat(shown, extension, NULL);
  gboolean is_input = g_str_equal(name, plan->subject->name);
  return g_strconcat(shown, is_input ? "-export" : "", extension, NULL);
}

gboolean lw_export_plan_can_take_scores(const LwExportPlan *plan) {
  const LwLevelFile *front = plan->target == &lw_bundle_target ? front_of(plan->subject) : NULL;
  g_autofree char *path = front ? lw_bundle_find_scores(front) : NULL;
  return path != NULL;
}

static LwBundle *make_bundle(const LwExportSubject *subject, LwSearchOptions search,
                             GError **error) {
  const LwLevelFile *front = front_of(subject);
  if (!front)
    return lw_bundle_new_for_artwork(subject->path, error);
  if (front->adventure)
    return lw_bundle_new_for_adventure(front, search, NULL, error);
  return lw_bundle_new_for_level(g_array_index(subject->levels, LwFiledLevel, 0), subject->name,
                                 search, error);
}

/* The conversion mends some of an import's faults, so it is the result that is checked. */
static void review_result(LwExportPlan *plan) {
  GBytes *bytes = lw_outputs_get(plan->conversion->outputs, 0)->bytes;
  g_autoptr(LwSource) source = lw_catalogue_read(
      g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), plan->output, NULL);
  for (guint i = 0; source && i < source->levels->len; i++)
    lw_review_add_level(plan->review, (LwFiledLevel){lw_source_level(source, i)->id,
                                                     {.level_path = plan->output},
                                                     .source = source,
                                                     .index = i});
}

/* A picture of one level is not taken for a copy of the whole file. */
static guint count_left_behind(const LwExportPlan *plan) {
  if (lw_target_is_picture(plan->target))
    return 0;
  const LwLevelFile *front = front_of(plan->subject);
  guint taken = 0;
  for (guint i = 0; i < plan->levels->len; i++)
    taken +=
        front->adventure || g_array_index(plan->levels, LwFiledLevel, i).source == front->source;
  return plan->subject->own_levels - taken;
}

static void convert(LwExportPlan *plan) {
  const LwExportChoices *chosen = &plan->choices;
  const LwFileKind *kind = lw_export_plan_get_kind(plan);
  g_autoptr(LwReplay) replay =
      chosen->run ? lw_replay_new_for_proof(chosen->run, kind, &plan->error) : NULL;
  if (plan->error)
    return;

  g_autofree GPtrArray **runs = g_new(GPtrArray *, plan->levels->len);
  for (guint i = 0; i < plan->levels->len; i++)
    runs[i] = find_saved_runs(plan, i);

  g_autofree char *heading = lw_path_stem(plan->subject->name);
  LwExchangeRequest request = {
      kind,
      (const LwFiledLevel *)plan->levels->data,
      plan->levels->len,
      plan->output,
      .as_pack = plan->as_pack,
      .left_behind = count_left_behind(plan),
      .heading = heading,
      .title = chosen->title,
      .tile = chosen->tile,
      .view = {.as_player = chosen->as_player, .seed = plan->subject->seed},
      .web = {.title = chosen->title,
              .author = chosen->author,
              .with_wins = chosen->with_wins,
              .as_zip = chosen->as_zip},
      .runs_of_levels = runs,
      .replay = replay,
      .runs = lw_export_plan_get_saved_runs(plan),
      .search = &plan->review->search,
      .speed = chosen->speed};
  plan->conversion = lw_conversion_new(plan->target, &request, &plan->error);
  if (plan->conversion && lw_export_plan_makes_own_format(plan)) {
    review_result(plan);
    return;
  }
  /* A picture of a faulty level is as good as any. */
  for (guint i = 0; plan->conversion && !plan->conversion->width && i < request.n_levels; i++)
    lw_review_add_level(plan->review, request.levels[i]);
}

void lw_export_plan_work_out(gpointer data, GCancellable *cancellable) {
  LwExportPlan *plan = data;
  LwBudget *budget = &plan->review->search.budget;
  budget->cancellable = cancellable;

  /* The levels of a conversion share their time, or a set of hard caves would keep the dialog
   * waiting for a minute. A verdict that a tab has found already costs none. */
  if (plan->target != &lw_bundle_target)
    budget->seconds /= MAX(plan->levels->len, 1);

  if (plan->target == &lw_bundle_target)
    plan->bundle = make_bundle(plan->subject, plan->review->search, &plan->error);
  else if (plan->levels->len == 0)
    lw_fail(&plan->error, LW_ERROR_INVALID, _("No level is ticked"));
  else
    convert(plan);

  if (plan->bundle && plan->choices.with_scores &&
      !lw_bundle_add_scores(plan->bundle, front_of(plan->subject), &plan->error))
    g_clear_pointer(&plan->bundle, lw_bundle_free);
  if (plan->bundle && !plan->is_preview)
    plan->zip = lw_bundle_to_outputs(plan->bundle, plan->output, &plan->error);
}

const LwReview *lw_export_plan_get_review(const LwExportPlan *plan) {
  return plan->bundle ? plan->bundle->review : plan->review;
}

const LwOutputs *lw_export_plan_get_outputs(const LwExportPlan *plan) {
  return plan->bundle ? plan->zip : plan->conversion->outputs;
}
