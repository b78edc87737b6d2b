/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/save-level.h"

#include "engine/analysis/proof-file.h"
#include "engine/project/design-file.h"
#include "engine/publish/exchange/exchange.h"
#include "engine/publish/move/move.h"
#include "formats/text/paths.h"

gboolean lw_is_stream(const char *path) {
  return g_str_has_prefix(path, "/dev/") ||
         (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR));
}

/* The copy at @output gets the runs of its original. */
static gboolean copy_proofs(const LwSource *source, const char *original, const char *output) {
  g_autoptr(GError) error = NULL;
  if (lw_is_stream(output) || lw_proof_file_copy(source, original, output, &error))
    return TRUE;

  g_autofree char *path = lw_proof_path(output);
  lw_complain_about(path, error);
  lw_complain(_("%s was written, but its saved runs were not copied"), output);
  return FALSE;
}

/* A file that exists is left to the rule on replacing, and a misnamed level may have a copy that is
 * misnamed alike. */
gboolean lw_is_misnamed(const char *output, LwFiledLevel filed) {
  const LwFormat *format = filed.source->format;
  return lw_is_named_for_another_format(output, format) &&
         !lw_is_named_for_another_format(filed.home.level_path, format) &&
         !g_file_test(output, G_FILE_TEST_EXISTS);
}

static gboolean add_level(LwOutputs *outputs, LwFiledLevel filed, const char *target,
                          GError **error) {
  gboolean in_place = lw_paths_meet(filed.home.level_path, target);
  g_autoptr(LwCommand) rebase = in_place || lw_is_stream(target)
                                    ? NULL
                                    : lw_rebase_paths(filed.source, filed.home.level_path, target);
  if (rebase && !lw_change_level(filed.source, rebase, error))
    return FALSE;

  GBytes *bytes = lw_source_encode(filed.source, error);
  if (bytes)
    lw_outputs_add(outputs, target, bytes, in_place ? LW_OUTPUT_IN_PLACE : LW_OUTPUT_NAMED);
  return bytes != NULL;
}

/* The notes that a copy has already are someone's work, as its level is. */
static gboolean add_designs(LwOutputs *outputs, LwFiledLevel filed, const char *target,
                            GError **error) {
  if (lw_paths_meet(filed.home.level_path, target))
    return lw_designs_add_output(outputs, filed.source, filed.home.level_path, error);
  if (lw_is_stream(target))
    return TRUE;

  guint count = outputs->files->len;
  g_autoptr(LwDesigns) replaced = lw_designs_read(target);
  if (!lw_designs_add_output(outputs, filed.source, target, error))
    return FALSE;
  if (outputs->files->len > count && !lw_designs_are_empty(replaced))
    lw_outputs_get(outputs, count)->role = LW_OUTPUT_UNNAMED;
  return TRUE;
}

/* Writes the designs of @filed for @target, and if @with_level is set its text too. */
static gboolean save(const LwCall *call, LwFiledLevel filed, const char *target,
                     gboolean with_level) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  lw_outputs_add_input(outputs, filed.home.adventure_path);
  if ((with_level && !add_level(outputs, filed, target, &error)) ||
      !add_designs(outputs, filed, target, &error)) {
    lw_complain_about(target, error);
    return FALSE;
  }

  if (!lw_call_write(call, outputs))
    return FALSE;
  lw_design_file_tidy(target);
  return TRUE;
}

gboolean lw_save_level(const LwCall *call, LwFiledLevel filed, const char *output) {
  const char *path = filed.home.level_path;
  return save(call, filed, output ? output : path, TRUE) &&
         (!output || copy_proofs(filed.source, path, output));
}

gboolean lw_save_designs(const LwCall *call, LwFiledLevel filed) {
  return save(call, filed, filed.home.level_path, FALSE);
}

cJSON *lw_edited_file_to_json(const char *path, gboolean changed) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", path);
  cJSON_AddBoolToObject(json, "changed", changed);
  return json;
}
