/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels of a page: a world for each difficulty, and a win if that is asked for. */
#include <glib/gi18n.h>

#include "engine/analysis/proof.h"
#include "engine/play/editing.h"
#include "engine/play/rules.h"
#include "engine/play/world.h"
#include "engine/publish/web/page-data.h"
#include "formats/text/error.h"

#define SUM_LENGTH 12

/* The levels of one file at each of its difficulties, and its proofs. */
typedef struct {
  const LwSource *source;
  GPtrArray *variants; /* LwSource; it is empty if the format has no difficulties */
  LwProofs *proofs;    /* NULL unless wins are asked for */
} OpenFile;

static void close_file(OpenFile *file) {
  g_clear_pointer(&file->variants, g_ptr_array_unref);
  g_clear_pointer(&file->proofs, lw_proofs_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OpenFile, close_file)

static void open_file(OpenFile *file, const LwWebRequest *request, LwFiledLevel filed) {
  close_file(file);
  file->source = filed.source;
  file->variants = g_ptr_array_new_with_free_func((GDestroyNotify)lw_source_free);
  for (int difficulty = 1; difficulty <= filed.source->format->difficulties; difficulty++) {
    LwSource *variant = lw_source_copy(filed.source);
    lw_source_set_difficulty(variant, difficulty);
    g_ptr_array_add(file->variants, variant);
  }

  if (!request->options.with_wins || !filed.home.level_path)
    return;
  g_autofree char *path = lw_proof_path(filed.home.level_path);
  g_autofree char *name = g_filename_display_basename(path);
  file->proofs = lw_proofs_load(path, NULL);
  lw_tally(request->losses, !file->proofs, _("Wins in “%s”, which cannot be read"), name);
}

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
static cJSON *add_worlds(LwPageDraft *draft, const OpenFile *file, LwFiledLevel filed,
                         GChecksum *sum, GError **error) {
  g_autoptr(cJSON) worlds = cJSON_CreateArray();
  g_autoptr(GError) first_error = NULL;
  guint count = MAX(file->variants->len, 1);
  guint unplayable = 0;

  for (guint i = 0; i < count; i++) {
    const LwSource *source = file->variants->len > 0 ? file->variants->pdata[i] : file->source;
    cJSON *world = add_world(draft, lw_source_level(source, filed.index), sum,
                             first_error ? NULL : &first_error);
    cJSON_AddItemToArray(worlds, world ? world : cJSON_CreateNull());
    unplayable += !world;
  }

  if (unplayable == count) {
    g_propagate_error(error, g_steal_pointer(&first_error));
    return NULL;
  }
  lw_tally(draft->request->losses, (int)unplayable,
           _("Difficulty of level “%s” that cannot be played"), filed.id);
  return g_steal_pointer(&worlds);
}

static void add_win(cJSON *json, const LwWebRequest *request, LwProofs *proofs,
                    const LwLevel *level) {
  const LwFileKind *kind = request->kind;
  const LwProof *proof = lw_proofs_find(proofs, kind, level, LW_PROOF_FOR_WATCHING);
  if (!proof)
    return;

  /* A run that was saved with chance in play may still win without it. */
  g_autoptr(GByteArray) inputs = lw_proof_replay(proof, kind, level, proof->plain);
  gboolean is_plain = proof->plain || !inputs;
  if (!inputs && !(inputs = lw_proof_replay(proof, kind, level, TRUE))) {
    lw_tally(request->losses, 1, _("Saved run that no longer wins"));
    return;
  }

  g_autoptr(LwValue) plain = lw_kind_plain_rules(kind);
  cJSON *rules = is_plain ? lw_json_from_value(plain) : cJSON_CreateObject();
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

static gboolean add_level(LwPageDraft *draft, OpenFile *file, LwFiledLevel filed, GError **error) {
  if (!filed.source)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("Its level “%s” cannot be read: %s"), filed.id,
                   filed.error->message);
  if (filed.source != file->source)
    open_file(file, draft->request, filed);

  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
  cJSON *worlds = add_worlds(draft, file, filed, sum, error);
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
  if (file->proofs)
    add_win(json, draft->request, file->proofs, level);

  cJSON_AddItemToArray(draft->levels, json);
  return TRUE;
}

gboolean lw_page_add_levels(LwPageDraft *draft, GError **error) {
  const LwWebRequest *request = draft->request;
  g_auto(OpenFile) file = {0};
  g_autoptr(GError) first_error = NULL;

  for (guint i = 0; i < request->n_levels && !lw_payload_is_too_big(draft->payload); i++) {
    LwFiledLevel filed = request->levels[i];
    g_autoptr(GError) fault = NULL;
    if (add_level(draft, &file, filed, &fault))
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
