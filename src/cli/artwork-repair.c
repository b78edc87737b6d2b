/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/artwork-repair.h"

#include "engine/catalogue/artwork-folder.h"
#include "engine/flaws/flaws.h"
#include "engine/publish/bundle/named-set.h"

#define BACKUP_FOLDER "before-fix"

static gboolean is_flaw_rule(const char *rule) {
  for (LwFlawKind kind = 0; kind < LW_N_FLAW_KINDS; kind++)
    if (g_str_equal(rule, lw_flaw_rules[kind].rule))
      return TRUE;
  return FALSE;
}

static gboolean is_wanted(const LwFlaw *flaw, char **only) {
  const LwFlawRule *rule = &lw_flaw_rules[flaw->kind];
  return only ? g_strv_contains((const char *const *)only, rule->rule)
              : rule->severity != LW_SEVERITY_NOTE;
}

/* Adds to @change a copy of the set as it is, in a new folder inside it. Returns its name. */
static char *back_up(const LwArtworkSet *set, LwSetChange *change, GError **error) {
  g_autoptr(GPtrArray) files = lw_artwork_set_read_files(set, error);
  if (!files)
    return NULL;

  char *backup = g_strdup(BACKUP_FOLDER);
  for (int number = 2;; number++) {
    g_autofree char *path = g_build_filename(set->folder, backup, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
      break;
    g_free(backup);
    backup = g_strdup_printf(BACKUP_FOLDER "-%d", number);
  }

  for (guint i = 0; i < files->len; i++) {
    const LwSetFile *file = files->pdata[i];
    g_autofree char *name = g_build_filename(backup, file->name, NULL);
    lw_set_change_put_file(change, name, g_bytes_ref(file->bytes));
  }
  return backup;
}

static void print_fixes_as_json(const char *folder, const GPtrArray *flaws, const char *backup) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", folder);
  cJSON *list = cJSON_AddArrayToObject(json, "fixed");
  for (guint i = 0; i < flaws->len; i++) {
    const LwFlaw *flaw = flaws->pdata[i];
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "rule", lw_flaw_rules[flaw->kind].rule);
    cJSON_AddStringToObject(item, "picture", flaw->picture->name);
    lw_json_add_path(item, "file", flaw->picture->file);
    cJSON_AddItemToArray(list, item);
  }
  if (backup)
    lw_json_add_path(json, "backup", backup);
  lw_print_json(json);
}

static void print_fixes(const char *folder, const GPtrArray *flaws, const char *backup) {
  for (guint i = 0; i < flaws->len; i++) {
    const LwFlaw *flaw = flaws->pdata[i];
    g_autofree char *path = g_build_filename(folder, flaw->picture->file, NULL);
    lw_print("%s: %s [%s]\n", path, _(lw_flaw_rules[flaw->kind].fix),
             lw_flaw_rules[flaw->kind].rule);
  }
  if (backup)
    lw_print(ngettext("%s: made %u fix. The set as it was is in %s\n",
                      "%s: made %u fixes. The set as it was is in %s\n", flaws->len),
             folder, flaws->len, backup);
  else
    lw_print(_("%s: there is nothing to fix\n"), folder);
}

LwExit lw_artwork_fix(const char *folder, char **only, const LwCall *call) {
  for (char **rule = only; rule && *rule; rule++)
    if (!is_flaw_rule(*rule))
      return lw_complain(_("--only takes artwork-fringe, artwork-opaque, artwork-seam or "
                           "artwork-alike, not “%s”"),
                         *rule);

  g_autoptr(GError) error = NULL;
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, &error);
  if (!set)
    return lw_complain_about(folder, error);
  g_autoptr(GPtrArray) flaws = lw_artwork_set_find_flaws(set);
  for (guint i = flaws->len; i-- > 0;)
    if (!is_wanted(flaws->pdata[i], only))
      g_ptr_array_remove_index(flaws, i);

  g_autofree char *backup = NULL;
  if (flaws->len > 0) {
    g_autoptr(LwSetChange) change = lw_flaws_fix(flaws, set, &error);
    g_autofree char *name = change ? back_up(set, change, &error) : NULL;
    if (!name || !lw_set_change_write(change, &error))
      return lw_complain_about(folder, error);
    backup = g_build_filename(folder, name, NULL);
  }
  (call->json ? print_fixes_as_json : print_fixes)(folder, flaws, backup);
  return LW_EXIT_DONE;
}

static void add_names(cJSON *json, const char *key, const GPtrArray *names) {
  cJSON *list = cJSON_AddArrayToObject(json, key);
  for (guint i = 0; i < names->len; i++)
    cJSON_AddItemToArray(list, cJSON_CreateString(names->pdata[i]));
}

LwExit lw_artwork_export_named(const char *folder, const char *game_folder, const char *output,
                               const LwCall *call) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, &error);
  if (!set)
    return lw_complain_about(folder, error);
  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  if (!lw_artwork_check(artwork, &error))
    return lw_complain_about(folder, error);

  g_autoptr(LwNamedSet) named = lw_named_set_new(set, game_folder, output, &error);
  if (!named)
    return lw_complain_about(game_folder, error);
  if (!lw_call_write(call, named->outputs))
    return LW_EXIT_BAD_CALL;

  if (call->json) {
    cJSON *json = cJSON_CreateObject();
    lw_json_add_path(json, "file", output);
    cJSON_AddNumberToObject(json, "count", named->renamed);
    add_names(json, "kept", named->kept);
    add_names(json, "left_out", named->left_out);
    lw_print_json(json);
    return LW_EXIT_DONE;
  }

  g_autofree char *rest = lw_named_set_describe_rest(named);
  lw_print(ngettext("Wrote %u picture to %s under the game’s name\n",
                    "Wrote %u pictures to %s under the game’s names\n", named->renamed),
           named->renamed, output);
  lw_print("%s", rest);
  return LW_EXIT_DONE;
}
