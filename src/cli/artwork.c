/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/artwork-repair.h"
#include "cli/artwork-sheets.h"
#include "cli/cli.h"
#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/catalogue.h"
#include "engine/flaws/flaws.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-check.h"
#include "engine/render/artwork-copy.h"
#include "formats/text/error.h"

static const char *const match_names[] = {[LW_MATCH_NONE] = "none",
                                          [LW_MATCH_NAME] = "name",
                                          [LW_MATCH_GUESSED] = "guessed",
                                          [LW_MATCH_ASSIGNED] = "assigned"};

/* Returns the path of the file that @problem is about, starting with @folder as the user wrote
 * it. */
static char *locate(const char *folder, const LwProblem *problem) {
  g_autofree char *name = problem->elsewhere ? g_path_get_basename(problem->elsewhere) : NULL;
  return g_build_filename(folder, name, NULL);
}

static cJSON *picture_to_json(const LwSetPicture *picture) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "name", picture->name);
  cJSON_AddStringToObject(json, "match", match_names[picture->match]);
  if (picture->file)
    lw_json_add_path(json, "file", picture->file);
  if (picture->file && !picture->error) {
    cJSON_AddNumberToObject(json, "width", picture->info.width);
    cJSON_AddNumberToObject(json, "height", picture->info.height);
    cJSON_AddNumberToObject(json, "depth", picture->info.depth);
  }
  return json;
}

static void print_json(const char *folder, const LwArtworkSet *set, const GPtrArray *problems) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", folder);
  cJSON_AddStringToObject(json, "format", "artwork");
  cJSON_AddNumberToObject(json, "tile", lw_artwork_set_tile_size(set));
  cJSON *pictures = cJSON_AddArrayToObject(json, "pictures");
  for (guint i = 0; i < set->n_pictures; i++)
    cJSON_AddItemToArray(pictures, picture_to_json(&set->pictures[i]));

  cJSON *list = cJSON_AddArrayToObject(json, "problems");
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    cJSON *item = lw_problem_to_json(problem, NULL);
    g_autofree char *path = locate(folder, problem);
    lw_json_add_path(item, "file", path);
    if (problem->property)
      cJSON_AddStringToObject(item, "picture", problem->property);
    cJSON_AddItemToArray(list, item);
  }
  lw_print_json(json);
}

static void print_lines(const char *folder, const LwArtworkSet *set, const GPtrArray *problems) {
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *path = locate(folder, problems->pdata[i]);
    lw_print_problem(path, problems->pdata[i]);
  }

  guint found = 0;
  for (guint i = 0; i < set->n_pictures; i++) {
    const LwSetPicture *picture = &set->pictures[i];
    found += picture->file && !picture->error;
    if (picture->match == LW_MATCH_GUESSED)
      lw_print(_("%s: %s is taken to be “%s”\n"), folder, picture->file, picture->name);
  }
  int tile = lw_artwork_set_tile_size(set);
  lw_print(ngettext("%s: %u of %u picture", "%s: %u of %u pictures", set->n_pictures), folder,
           found, set->n_pictures);
  lw_print(tile ? _(", %d × %d pixels\n") : "\n", tile, tile);
}

static LwExit check_folder(const char *folder, gboolean json, gboolean strict) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, &error);
  if (!set)
    return lw_complain_about(folder, error);
  g_autoptr(GPtrArray) problems = lw_artwork_set_check(set);
  g_autoptr(GPtrArray) flaws = lw_artwork_set_find_flaws(set);
  lw_flaws_add_problems(flaws, set, problems);
  (json ? print_json : print_lines)(folder, set, problems);
  guint faults = lw_problems_count(problems, LW_SEVERITY_ERROR) +
                 (strict ? lw_problems_count(problems, LW_SEVERITY_WARNING) : 0);

  /* Among names that are not ours, a picture that seems to be missing may only want assigning. */
  gboolean lacks_bitmap =
      lw_artwork_set_has_our_names(set) && lw_problems_have(problems, "artwork-incomplete");
  return faults || lacks_bitmap ? LW_EXIT_FOUND_FAULT : LW_EXIT_DONE;
}

/* A built-in set's name wins over a folder's, which "./" can always pick. */
static LwArtworkSet *open_original(const char *from, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (const LwGame *const *game = lw_games(); *game; game++) {
    const char *name = from ? lw_built_in_set_named((*game)->artwork, from) : (*game)->artwork;
    if (name)
      return lw_artwork_set_open(*game, name, NULL);
    g_auto(GStrv) alike = lw_built_in_sets_like((*game)->artwork);
    for (char **each = alike; *each; each++)
      g_string_append_printf(names, "%s%s", names->len ? ", " : "", *each);
  }

  if (g_file_test(from, G_FILE_TEST_EXISTS))
    return lw_artwork_set_open_folder(from, error);
  lw_fail(error, LW_ERROR_INVALID, _("This is neither a folder nor a built-in set (%s)"),
          names->str);
  return NULL;
}

static LwExit start_set(const char *folder, const char *from, const char *size,
                        const LwCall *call) {
  g_autoptr(GError) error = NULL;
  gint64 tile = 0;
  if (!lw_parse_number("tile", size, 1, LW_BITMAP_MAX_SIDE, &tile, &error))
    return lw_complain("%s", error->message);
  g_autoptr(LwArtworkSet) original = open_original(from, &error);
  if (!original)
    return lw_complain_about(from, error);

  guint count =
      lw_artwork_set_copy(original, (LwSetCopy){folder, (int)tile, lw_call_consent(call)}, &error);
  if (count == 0)
    return lw_complain_about(folder, error);
  if (!call->json) {
    lw_print(
        ngettext("Copied %u file from “%s” to %s\n", "Copied %u files from “%s” to %s\n", count),
        count, original->name, folder);
    return LW_EXIT_DONE;
  }

  cJSON *object = cJSON_CreateObject();
  lw_json_add_path(object, "file", folder);
  cJSON_AddStringToObject(object, "from", original->name);
  cJSON_AddNumberToObject(object, "count", count);
  lw_print_json(object);
  return LW_EXIT_DONE;
}

static LwExit check_folders(char **folders, gboolean json, gboolean strict) {
  LwExit worst = LW_EXIT_DONE;
  for (; *folders; folders++) {
    LwExit status = check_folder(*folders, json, strict);
    worst = MAX(worst, status);
  }
  return worst;
}

/* Here a folder wins over a built-in set of its name. */
static LwExit export_set(const LwCall *call, const char *output) {
  const char *name = call->files[1];
  g_autoptr(GError) error = NULL;
  g_autoptr(LwArtworkSet) set = g_file_test(name, G_FILE_TEST_EXISTS)
                                    ? lw_artwork_set_open_folder(name, &error)
                                    : open_original(name, &error);
  if (!set)
    return lw_complain_about(name, error);
  if (set->folder && !set->bitmaps[0])
    return lw_complain(_("%s: The folder holds no BMP file, so it is no artwork set"), name);
  return lw_export_sheet(call, set, output);
}

static LwExit import_sheet(const LwCall *call, const char *from, const LwSheetOptions *options) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwArtworkSet) base = from ? open_original(from, &error) : NULL;
  if (error)
    return lw_complain_about(from, error);
  if (base && base->folder)
    return lw_complain(
        _("With import, --from takes a built-in set; copy a folder with “artwork new” first"));
  return lw_import_sheet(call, (LwImportPaths){call->files[1], call->files[2], base}, options);
}

static LwExit complain_of_usage(void) {
  return lw_complain(
      _("Usage: levelwright-cli artwork check DIR… [--strict]\n"
        "   or: levelwright-cli artwork fix DIR [--only RULE]…\n"
        "   or: levelwright-cli artwork new DIR [--from SET] [--tile PIXELS]\n"
        "   or: levelwright-cli artwork export DIR -o SHEET.png\n"
        "   or: levelwright-cli artwork export DIR --names-from GAME-DIR -o NEW-DIR\n"
        "   or: levelwright-cli artwork import SHEET DIR [--tile WxH] [--key "
        "COLOUR] [--take PICTURE=N]…"));
}

static LwExit run(int argc, char **argv) {
  g_autofree char *from = NULL;
  g_autofree char *output = NULL;
  g_autofree char *names_from = NULL;
  g_auto(GStrv) only = NULL;
  gboolean strict = FALSE;
  g_auto(LwSheetOptions) sheet = {0};
  const GOptionEntry entries[] = {
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, N_("With new or import: the set to start from"),
       N_("SET")},
      {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("With check: let warnings fail it too"),
       NULL},
      {"tile", 0, 0, G_OPTION_ARG_FILENAME, &sheet.tile,
       N_("With new: the size of a tile; with import: that of a cell"), N_("PIXELS|WxH")},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("With export: the sheet to write"),
       N_("SHEET.png")},
      {"names-from", 0, 0, G_OPTION_ARG_FILENAME, &names_from,
       N_("With export: write a folder, under the names of the game’s own bitmaps"), N_("DIR")},
      {"only", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &only, N_("With fix: the kind of problem to fix"),
       N_("RULE")},
      {"take", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &sheet.takes,
       N_("With import: the cell for a picture, or the cells for an animation"),
       N_("PICTURE=N[-M]")},
      {"key", 0, 0, G_OPTION_ARG_FILENAME, &sheet.key,
       N_("With import: the transparent colour, or none"), N_("COLOUR")},
      {"margin", 0, 0, G_OPTION_ARG_FILENAME, &sheet.margin,
       N_("With import: the gap before the first cell"), N_("PIXELS")},
      {"spacing", 0, 0, G_OPTION_ARG_FILENAME, &sheet.spacing,
       N_("With import: the gap between cells"), N_("PIXELS")},
      {"no-link", 0, 0, G_OPTION_ARG_NONE, &sheet.stays_unlinked,
       N_("With import: do not update the set when the sheet is saved"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {.writes = TRUE};
  if (!lw_call_parse(&call, &lw_artwork_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  const char *verb = call.levels ? "" : call.files[0];
  guint n_paths = g_strv_length(call.files) - 1;
  gboolean slices =
      sheet.takes || sheet.key || sheet.margin || sheet.spacing || sheet.stays_unlinked;
  gboolean makes_set = slices || from || sheet.tile;
  if (g_str_equal(verb, "fix") && n_paths == 1 && !makes_set && !strict && !output && !names_from)
    return lw_artwork_fix(call.files[1], only, &call);
  if (g_str_equal(verb, "export") && n_paths == 1 && names_from && output && !makes_set &&
      !strict && !only)
    return lw_artwork_export_named(call.files[1], names_from, output, &call);
  if (only || names_from)
    return complain_of_usage();

  if (g_str_equal(verb, "check") && n_paths > 0 && !makes_set && !output)
    return check_folders(call.files + 1, call.json, strict);
  if (g_str_equal(verb, "new") && n_paths == 1 && !slices && !strict && !output)
    return start_set(call.files[1], from, sheet.tile, &call);
  if (g_str_equal(verb, "export") && n_paths == 1 && output && !makes_set && !strict)
    return export_set(&call, output);
  if (g_str_equal(verb, "import") && n_paths == 2 && !strict && !output)
    return import_sheet(&call, from, &sheet);

  return complain_of_usage();
}

const LwSubcommand lw_artwork_command = {
    "artwork", "check|fix|new|export|import …",
    N_("Check, fix or start a set of bitmaps, or work with its sheet"), run};
