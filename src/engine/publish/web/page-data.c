/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a page is told of its game and of the set of levels. The game's texts are not translated:
 * the page is in English, and the same in every locale. */
#include "engine/publish/web/page-data.h"

#include "engine/play/moves.h"
#include "engine/play/tunes.h"
#include "engine/publish/web/parts.h"
#include "formats/text/paths.h"

#define ID_LENGTH 16

static const char *const control_names[LW_N_CONTROLS] = {
    [LW_CONTROL_NONE] = "",
    [LW_CONTROL_LEFT] = "left",
    [LW_CONTROL_RIGHT] = "right",
    [LW_CONTROL_UP] = "up",
    [LW_CONTROL_DOWN] = "down",
    [LW_CONTROL_GRAB_LEFT] = "grab-left",
    [LW_CONTROL_GRAB_RIGHT] = "grab-right",
    [LW_CONTROL_GRAB_UP] = "grab-up",
    [LW_CONTROL_GRAB_DOWN] = "grab-down",
    [LW_CONTROL_ACT_LEFT] = "act-left",
    [LW_CONTROL_ACT_RIGHT] = "act-right",
    [LW_CONTROL_BUTTON] = "button",
    [LW_CONTROL_HINT] = "hint",
};

void lw_page_add_text(cJSON *object, const char *key, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  cJSON_AddStringToObject(object, key, valid);
}

static cJSON *list_moves(const LwRules *rules) {
  cJSON *list = cJSON_CreateArray();
  for (const LwMove *move = rules->moves; move->token; move++) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "token", move->token);
    cJSON_AddStringToObject(json, "control", control_names[move->control]);
    cJSON_AddBoolToObject(json, "instant", move->instant);
    cJSON_AddItemToArray(list, json);
  }
  return list;
}

/* Unless a difficulty is asked for, it is the one that the levels were opened at. */
static cJSON *list_switches(const LwWebRequest *request) {
  const LwLevel *level = lw_filed_level(request->levels[0]);
  cJSON *list = cJSON_CreateArray();

  for (const LwProperty *rule = lw_kind_switches(request->kind); rule->key; rule++) {
    g_autoptr(LwValue) value = lw_property_parse(rule, rule->fallback, NULL);

    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "key", rule->key);
    cJSON_AddStringToObject(json, "title", rule->title);
    cJSON_AddItemToObject(json, "value", lw_json_from_value(value));

    if (level && g_str_equal(rule->key, LW_DIFFICULTY_RULE))
      value->number = level->difficulty;
    value->number = lw_value_number(lw_value_get(request->options.rules, rule->key), value->number);
    cJSON_AddItemToObject(json, "chosen", lw_json_from_value(value));

    if (rule->type == LW_PROPERTY_INTEGER) {
      cJSON_AddNumberToObject(json, "min", rule->min);
      cJSON_AddNumberToObject(json, "max", rule->max);
    }
    cJSON_AddItemToArray(list, json);
  }
  return list;
}

/* They are in the order of LwSound. */
static cJSON *list_tunes(void) {
  cJSON *tunes = cJSON_CreateObject();
  for (const LwTune *tune = lw_tunes; tune < lw_tunes + LW_N_SOUNDS; tune++) {
    cJSON *json = cJSON_AddObjectToObject(tunes, tune->name);
    cJSON_AddItemToObject(json, "noteSeconds", lw_json_number(tune->note_seconds));
    cJSON_AddItemToObject(json, "volume", lw_json_number(tune->volume));
    cJSON_AddItemToObject(json, "noise", lw_json_number(tune->noise));

    cJSON *pitches = cJSON_AddArrayToObject(json, "pitches");
    for (const double *pitch = tune->pitches; *pitch > 0; pitch++)
      cJSON_AddItemToArray(pitches, lw_json_number(*pitch));
  }
  return tunes;
}

static void describe_game(cJSON *json, const LwWebRequest *request) {
  const LwGame *game = request->kind->game;
  const LwRules *rules = request->kind->rules;

  cJSON_AddStringToObject(json, "gameTitle", game->title);
  cJSON_AddStringToObject(json, "keysHelp", rules->keys_help);
  cJSON_AddItemToObject(json, "tickSeconds", lw_json_number(rules->tick_seconds));
  cJSON_AddItemToObject(json, "cellCentre", lw_json_number(rules->cell_centre));
  cJSON_AddNumberToObject(json, "leastTile", rules->least_play_tile);
  cJSON_AddNumberToObject(json, "maxMoves", LW_MAX_MOVES);
  cJSON_AddBoolToObject(json, "carriesLives", game->campaign && request->n_levels > 1);
  cJSON_AddBoolToObject(json, "playsInSequence", rules->plays_in_sequence);
  cJSON_AddBoolToObject(json, "seedsEachPlay", rules->seeds_each_play);
  cJSON_AddItemToObject(json, "switches", list_switches(request));
  cJSON_AddItemToObject(json, "moves", list_moves(rules));
  cJSON_AddItemToObject(json, "tunes", list_tunes());
  cJSON_AddStringToObject(json, "licence",
                          "The engine is Levelwright’s, which is free software under the GNU "
                          "General Public License, version 3 or later.");
}

/* The name of the file that the levels came from, without its extension. */
static char *find_stem(const LwWebRequest *request) {
  LwLevelHome home = request->levels[0].home;
  gboolean is_adventure = home.adventure_path && request->n_levels > 1;
  const char *path = is_adventure ? home.adventure_path : home.level_path;
  g_autofree char *stem = lw_path_stem(path ? path : request->kind->game->title);
  return g_utf8_make_valid(stem, -1);
}

/* A file called "tide-pools" gives "Tide pools". */
static char *choose_title(const LwWebRequest *request, const char *stem) {
  const LwLevel *level = lw_filed_level(request->levels[0]);
  if (request->options.title && *request->options.title)
    return g_strdup(request->options.title);
  if (request->n_levels == 1 && level && *level->title)
    return g_strdup(level->title);

  char *title = g_strdelimit(g_strdup(stem), "-_", ' ');
  title[0] = g_ascii_toupper(title[0]);
  return title;
}

/* The levels' own author counts only if they all name the same. */
static const char *choose_author(const LwWebRequest *request) {
  if (request->options.author && *request->options.author)
    return request->options.author;

  const char *common = NULL;
  for (guint i = 0; i < request->n_levels; i++) {
    const LwLevel *level = lw_filed_level(request->levels[i]);
    const char *own = level ? lw_value_string(lw_value_get(level->properties, "author"), "") : "";
    if (common && !g_str_equal(common, own))
      return "";
    common = own;
  }
  return common;
}

/* A browser keeps progress under the id, so editing the levels must not change that. */
static void describe_set(cJSON *json, const LwWebRequest *request) {
  g_autofree char *stem = find_stem(request);
  g_autofree char *title = choose_title(request, stem);
  g_autofree char *names = g_strjoin("\n", request->kind->format->name, stem, title, NULL);
  g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA1, names, -1);
  id[ID_LENGTH] = '\0';

  cJSON_AddStringToObject(json, "id", id);
  lw_page_add_text(json, "title", title);
  lw_page_add_text(json, "author", choose_author(request));
}

cJSON *lw_page_data_new(const LwWebRequest *request, GError **error) {
  g_autoptr(cJSON) json = cJSON_CreateObject();
  describe_set(json, request);
  describe_game(json, request);

  g_autoptr(LwPayload) payload = lw_payload_new();
  gsize module_size = 0;
  const void *module = lw_web_module(request->kind, &module_size);
  cJSON_AddItemToObject(json, "module", lw_payload_add(payload, module, module_size));

  g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func((GDestroyNotify)lw_artwork_set_unref);
  LwPageDraft draft = {request, payload, .sets = sets};
  draft.levels = cJSON_AddArrayToObject(json, "levels");
  draft.artworks = cJSON_AddArrayToObject(json, "artworks");
  if (!lw_page_add_levels(&draft, error))
    return NULL;

  g_autofree char *encoded = lw_payload_encode(payload, error);
  if (!encoded)
    return NULL;
  cJSON_AddStringToObject(json, "payload", encoded);
  return g_steal_pointer(&json);
}
