/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels of a page: a world for each difficulty, and a win if that is asked for. */
#include <glib/gi18n.h>

#include "engine/analysis/saved-runs.h"
#include "engine/analysis/solving.h"
#include "engine/play/editing.h"
#include "engine/play/moves.h"
#include "engine/play/world.h"
#include "engine/publish/web/page-data.h"
#include "formats/text/error.h"

#define SUM_LENGTH 12

/* The page sets the switches itself. The plain ones leave what is random blank, which is small. */
static cJSON *add_world(LwPageDraft *draft, const LwLevel *level, GChecksum *sum, GError **error) {
  if (level->refusal) {
    g_propagate_error(error, g_error_copy(level->refusal));
    return NULL;
  }

  const LwFileKind *kind = draft->request->kind;
  g_autoptr(LwValue) plain = lw_kind_plain_rules(kind);
  LwWorldHeader *world =
      kind->rules->world_new(level, &(LwSetup){.seed = 1, .rules = plain}, error);
  if (!world)
    return NULL;

  cJSON *json = cJSON_CreateObject();
  cJSON_AddNumberToObject(json, "width", level->width);
  cJSON_AddNumberToObject(json, "height", level->height);
  cJSON_AddItemToObject(json, "bytes", lw_payload_add(draft->payload, world, world->size));
  g_checksum_update(sum, (const guchar *)world, world->size);
  kind->rules->world_free(world);
  return json;
}

/* A difficulty that cannot be played is null in the list. It fails if they all are. */
static cJSON *add_worlds(LwPageDraft *draft, LwFiledLevel filed, GChecksum *sum, GError **error) {
  g_autoptr(cJSON) worlds = cJSON_CreateArray();
  g_autoptr(GError) first_error = NULL;
  const LwFormat *format = filed.source->format;
  const LwLevel *level = lw_filed_level(filed);
  int count = MAX(format->difficulties, 1);
  int unplayable = 0;

  for (int difficulty = 1; difficulty <= count; difficulty++) {
    g_autoptr(LwLevel) varied =
        format->vary ? format->vary(level, difficulty) : lw_level_ref(level);
    cJSON *world = add_world(draft, varied, sum, first_error ? NULL : &first_error);
    cJSON_AddItemToArray(worlds, world ? world : cJSON_CreateNull());
    unplayable += !world;
  }

  if (unplayable == count) {
    g_propagate_error(error, g_steal_pointer(&first_error));
    return NULL;
  }
  lw_tally(draft->request->losses, unplayable, _("Difficulty of level “%s” that cannot be played"),
           filed.id);
  return g_steal_pointer(&worlds);
}

/* A win spells out its rules, since the page may have been given other defaults. */
static cJSON *list_usual_rules(const LwValue *plain) {
  cJSON *json = cJSON_CreateObject();
  const LwValue *rule = lw_value_at(plain, 0);
  if (rule)
    cJSON_AddBoolToObject(json, rule->key, rule->number == 0);
  return json;
}

static void add_win(cJSON *json, const LwWebRequest *request, LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  const LwFileKind *kind = request->kind;
  g_autoptr(GPtrArray) runs = lw_load_saved_runs(filed);
  const LwProof *proof = lw_proof_list_choose(runs, kind, level, LW_PROOF_FOR_WATCHING);
  if (!proof) {
    lw_tally(request->losses, 1, _("Run to watch, for a level that has no saved run"));
    return;
  }

  /* It is shown under the real rules if it wins there, whichever it was saved under. */
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, proof->moves, NULL);
  gboolean really_wins =
      inputs && lw_inputs_win(kind, level, &(LwSetup){.seed = proof->seed}, inputs);
  if (!really_wins && !lw_proof_wins(proof, kind, level)) {
    lw_tally(request->losses, 1, _("Saved run that no longer wins"));
    return;
  }

  g_autoptr(LwValue) plain = lw_kind_plain_rules(kind);
  cJSON *rules = really_wins ? list_usual_rules(plain) : lw_json_from_value(plain);
  if (level->difficulty > 0)
    cJSON_AddNumberToObject(rules, LW_DIFFICULTY_RULE, level->difficulty);

  cJSON *win = cJSON_AddObjectToObject(json, "win");
  cJSON_AddNumberToObject(win, "seed", proof->seed);
  cJSON_AddItemToObject(win, "rules", rules);
  cJSON_AddStringToObject(win, "moves", proof->moves);
}

/* An adventure may list a level by a path that tells of the author's disk. */
static void add_id(cJSON *json, const char *id) {
  g_autofree char *name = g_path_get_basename(id);
  lw_page_add_text(json, "id", g_path_is_absolute(id) ? name : id);
}

static gboolean add_level(LwPageDraft *draft, LwFiledLevel filed, GError **error) {
  if (!filed.source)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("Its level “%s” cannot be read: %s"), filed.id,
                   filed.error->message);

  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
  cJSON *worlds = add_worlds(draft, filed, sum, error);
  if (!worlds)
    return FALSE;

  const LwLevel *level = lw_filed_level(filed);
  g_autofree char *short_sum = g_strndup(g_checksum_get_string(sum), SUM_LENGTH);
  cJSON *json = cJSON_CreateObject();
  add_id(json, filed.id);
  lw_page_add_text(json, "title", level->title);
  cJSON_AddStringToObject(json, "sum", short_sum);
  cJSON_AddNumberToObject(json, "artwork", lw_page_add_artwork(draft, filed));
  cJSON_AddNumberToObject(json, "stages", lw_kind_count_stages(draft->request->kind, level));
  cJSON_AddItemToObject(json, "worlds", worlds);

  if (draft->request->options.with_wins && filed.home.level_path &&
      lw_check_saved_runs(filed, NULL))
    add_win(json, draft->request, filed);

  cJSON_AddItemToArray(draft->levels, json);
  return TRUE;
}

/* The levels of a file come one after another, and its runs count as one loss. */
static void tally_unreadable_runs(const LwWebRequest *request, guint index) {
  LwFiledLevel filed = request->levels[index];
  gboolean starts_file = index == 0 || request->levels[index - 1].source != filed.source;
  if (!request->options.with_wins || !starts_file || lw_check_saved_runs(filed, NULL))
    return;

  g_autofree char *path = lw_proof_path(filed.home.level_path);
  g_autofree char *name = g_filename_display_basename(path);
  lw_tally(request->losses, 1, _("Saved runs in “%s”, which cannot be read"), name);
}

gboolean lw_page_add_levels(LwPageDraft *draft, GError **error) {
  const LwWebRequest *request = draft->request;
  g_autoptr(GError) first_error = NULL;

  for (guint i = 0; i < request->n_levels && !lw_payload_is_too_big(draft->payload); i++) {
    LwFiledLevel filed = request->levels[i];
    g_autoptr(GError) fault = NULL;
    tally_unreadable_runs(request, i);
    if (add_level(draft, filed, &fault))
      continue;

    lw_tally(request->losses, 1, _("Level “%s”: %s"), filed.id,
             filed.error ? filed.error->message : fault->message);
    if (!first_error)
      first_error = g_steal_pointer(&fault);
  }

  if (cJSON_GetArraySize(draft->levels) > 0 || !first_error)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&first_error));
  return FALSE;
}
