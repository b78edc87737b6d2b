/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "cli/progress.h"
#include "engine/publish/bundle/bundle.h"
#include "engine/publish/bundle/scores.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

static void show_progress(guint number, guint count) {
  lw_progress_show(_("Checking level %u of %u…"), number, count);
}

static LwBundle *make_bundle_with_scores(const LwCall *call, GError **error) {
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, call->files[0], error))
    return NULL;
  if (!file.levels->adventure || call->levels || file.imported) {
    lw_fail(error, LW_ERROR_INVALID, _("Only a whole adventure has high scores to include"));
    return NULL;
  }

  g_autoptr(LwBundle) bundle =
      lw_bundle_new_for_adventure(file.levels, LW_USUAL_SEARCH, show_progress, error);
  return bundle && lw_bundle_add_scores(bundle, file.levels, error) ? g_steal_pointer(&bundle)
                                                                    : NULL;
}

static LwBundle *make_bundle(const LwCall *call, GError **error) {
  const char *path = call->files[0];
  if (g_file_test(path, G_FILE_TEST_IS_DIR) && !call->levels)
    return lw_bundle_new_for_artwork(path, error);
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, path, error))
    return NULL;
  if (file.levels->adventure && !call->levels && file.imported) {
    lw_fail(error, LW_ERROR_INVALID,
            _("These levels are another game’s; convert them to an adventure first"));
    return NULL;
  }
  if (file.levels->adventure && !call->levels)
    return lw_bundle_new_for_adventure(file.levels, LW_USUAL_SEARCH, show_progress, error);

  LwFiledLevel filed = lw_level_file_get(file.levels, file.first);
  /* A map of Tiled's goes in as the level that it holds, so its extension does not. */
  g_autofree char *stem = lw_path_stem(filed.home.level_path);
  g_autofree char *name = file.imported ? g_strconcat(stem, filed.source->format->extension, NULL)
                                        : g_strdup(filed.home.level_path);
  return lw_bundle_new_for_level(filed, name, LW_USUAL_SEARCH, error);
}

static void print_json(const LwBundle *bundle, const char *path, const char *output,
                       gboolean written) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", path);
  lw_json_add_path(json, "output", output);
  cJSON_AddBoolToObject(json, "written", written);
  cJSON *files = cJSON_AddArrayToObject(json, "files");
  for (GTreeNode *file = g_tree_node_first(bundle->files); file; file = g_tree_node_next(file))
    cJSON_AddItemToArray(files, cJSON_CreateString(g_tree_node_key(file)));
  cJSON *left_out = cJSON_AddArrayToObject(json, "left_out");
  for (guint i = 0; i < bundle->left_out->len; i++)
    cJSON_AddItemToArray(left_out, cJSON_CreateString(bundle->left_out->pdata[i]));

  cJSON *problems = cJSON_AddArrayToObject(json, "problems");
  for (guint i = 0; i < bundle->review->problems->len; i++) {
    LwProblemPlace place = g_array_index(bundle->review->places, LwProblemPlace, i);
    cJSON *problem = lw_problem_to_json(bundle->review->problems->pdata[i], place.level);
    lw_json_add_path(problem, "file", place.path ? place.path : path);
    cJSON_AddItemToArray(problems, problem);
  }
  lw_print_json(json);
}

static void print_lines(const LwBundle *bundle, const char *path, const char *output,
                        gboolean written) {
  for (guint i = 0; i < bundle->review->problems->len; i++) {
    const LwProblem *problem = bundle->review->problems->pdata[i];
    const char *place = g_array_index(bundle->review->places, LwProblemPlace, i).path;
    if (problem->severity != LW_SEVERITY_NOTE)
      lw_print_problem(place ? place : path, problem);
  }

  if (!written) {
    guint errors = lw_review_count(bundle->review, LW_SEVERITY_ERROR);
    lw_print(ngettext("%s was not written, because of %u error; --force packs it anyway\n",
                      "%s was not written, because of %u errors; --force packs it anyway\n",
                      errors),
             output, errors);
    return;
  }
  for (guint i = 0; i < bundle->left_out->len; i++)
    lw_print(_("%s cannot be read, and was left out\n"), (const char *)bundle->left_out->pdata[i]);
  int count = g_tree_nnodes(bundle->files);
  lw_print(ngettext("Packed %d file in %s\n", "Packed %d files in %s\n", count), count, output);
}

static LwExit run(int argc, char **argv) {
  g_autofree char *output = NULL;
  gboolean force = FALSE;
  gboolean with_scores = FALSE;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The zip to write"), N_("OUT.zip")},
      {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Write it in spite of errors"), NULL},
      {"scores", 0, 0, G_OPTION_ARG_NONE, &with_scores,
       N_("Include the game’s high scores for the adventure"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1, .writes = TRUE};
  if (!lw_call_parse(&call, &lw_pack_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!output)
    return lw_complain(_("Name the zip to write with -o OUT.zip"));
  if (lw_refuse_web_page(output))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GError) error = NULL;
  g_autoptr(LwBundle) bundle = (with_scores ? make_bundle_with_scores : make_bundle)(&call, &error);
  if (!bundle)
    return lw_complain_about(call.files[0], error);
  gboolean wanted = force || lw_review_count(bundle->review, LW_SEVERITY_ERROR) == 0;
  g_autoptr(LwOutputs) outputs = wanted ? lw_bundle_to_outputs(bundle, output, &error) : NULL;
  if (error)
    return lw_complain_about(output, error);
  if (outputs && !lw_call_write(&call, outputs))
    return LW_EXIT_BAD_CALL;

  (call.json ? print_json : print_lines)(bundle, call.files[0], output, wanted);
  return wanted ? LW_EXIT_DONE : LW_EXIT_FOUND_FAULT;
}

const LwSubcommand lw_pack_command = {"pack", "PATH -o OUT.zip",
                                      N_("Bundle an adventure, a level or a set of bitmaps"), run};
