/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdio.h>

#include "cli/cli.h"
#include "cli/conversion-report.h"
#include "engine/catalogue/catalogue.h"
#include "engine/generate/generator.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/model/slots.h"
#include "formats/text/error.h"

static guint find_first_unrefused(const LwLevelFile *file) {
  for (guint i = 0; i < lw_level_file_count(file); i++) {
    const LwLevel *level = lw_filed_level(lw_level_file_get(file, i));
    if (!level || !level->refusal)
      return i;
  }
  return 0;
}

/* The levels that --level names, or else the first that is not refused or, with @all, every one. */
static gboolean pick_levels(const LwCall *call, const LwLevelFile *file, gboolean all,
                            GArray *picked, GError **error) {
  guint first = all ? 0 : find_first_unrefused(file);
  guint most = all ? G_MAXUINT : 1;
  guint count = call->levels ? g_strv_length(call->levels) : MIN(lw_level_file_count(file), most);
  for (guint i = 0; i < count; i++) {
    int index = call->levels ? lw_level_file_find(file, call->levels[i], error) : (int)(first + i);
    if (index < 0)
      return FALSE;
    LwFiledLevel filed = lw_level_file_get(file, index);
    g_array_append_val(picked, filed);
  }
  return TRUE;
}

static LwExit finish(const LwCall *call, const LwConversion *conversion, const LwTarget *target,
                     const char *output, gboolean dry_run) {
  if (!call->json) {
    lw_print_losses(conversion);
    (void)fflush(stdout);
  }
  if (!dry_run && !lw_call_write(call, conversion->outputs))
    return LW_EXIT_BAD_CALL;
  if (call->json) {
    cJSON *json = lw_conversion_to_json(conversion, output, target->name);
    cJSON_AddBoolToObject(json, "written", !dry_run);
    lw_print_json(json);
  }
  return LW_EXIT_DONE;
}

static gboolean is_named_zip(const char *path) {
  const char *extension = strrchr(path, '.');
  return extension && g_ascii_strcasecmp(extension, ".zip") == 0;
}

/* A file with the name that a game loads must be one that it can play. A map, though, goes back
 * into the pack that it came from. */
static const LwTarget *imply_target(const LwCall *call, const char *output) {
  const LwTarget *game_pack = lw_game_pack_target_for_path(output);
  gboolean is_returning =
      lw_exchange_can_import(call->files[0]) && g_file_test(output, G_FILE_TEST_EXISTS);
  return game_pack && !is_returning ? game_pack : lw_target_for_path(output);
}

/* The pack of the game whose format @plain is, or else @plain. */
static const LwTarget *game_pack_of(const LwTarget *plain) {
  const LwFormat *format = lw_format_called(plain->name);
  return format && format->slots ? lw_target_for_name(format->slots->name) : plain;
}

/* A name such as game_one.txt stands for another game only if the levels can go there. A
 * file that goes to a name of its own kind stays in its format. */
static const LwTarget *reconsider(const LwTarget *implied, const LwFileKind *kind,
                                  const char *output) {
  const LwForeignGame *game = lw_foreign_game_called(implied->name);
  const LwFormat *named = lw_format_for_name(output);
  if (named == kind->format && g_str_equal(implied->extension, named->extension) && !game &&
      !implied->game_pack)
    return lw_target_for_name(named->name);
  return game && named && lw_foreign_game_kind(game) != kind ? lw_target_for_name(named->name)
                                                             : implied;
}

static LwExit run(int argc, char **argv) {
  gboolean as_pack = FALSE;
  gboolean dry_run = FALSE;
  g_autofree char *format_name = NULL;
  g_autofree char *slot = NULL;
  g_autofree char *title = NULL;
  g_autofree char *author = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *output = NULL;
  LwWebOptions web = {0};
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
       N_("The file to write, such as game.html, if it is not named last"), N_("OUT")},
      {"pack", 0, 0, G_OPTION_ARG_NONE, &as_pack, N_("Write a pack, even of one level"), NULL},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &format_name,
       N_("The format to write, if OUT’s name does not tell"), N_("FORMAT")},
      {"slot", 0, 0, G_OPTION_ARG_FILENAME, &slot,
       N_("Put the level into this slot of OUT, the game’s pack, and change nothing else"),
       N_("ID")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
       N_("Which generated map to write (default 1)"), "N"},
      {"dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, N_("Only list what would be lost"), NULL},
      {"title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_("The title of a web page"), N_("TEXT")},
      {"author", 0, 0, G_OPTION_ARG_FILENAME, &author, N_("The author that a web page names"),
       N_("NAME")},
      {"wins", 0, 0, G_OPTION_ARG_NONE, &web.with_wins,
       N_("Put the saved runs in a web page, for players to watch"), NULL},
      {"zip", 0, 0, G_OPTION_ARG_NONE, &web.as_zip, N_("Write a web page as a zip for itch.io"),
       NULL},
      {NULL},
  };
  g_auto(LwCall) call = {.takes_many_levels = TRUE, .writes = TRUE, .lists_losses = TRUE};
  if (!lw_call_parse(&call, &lw_convert_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  guint inputs = g_strv_length(call.files);
  if (!output)
    output = g_strdup(call.files[--inputs]);
  if (inputs == 0)
    return lw_complain(_("Name the file to write after the file to read"));

  as_pack |= inputs > 1 || (call.levels && call.levels[1]);
  const LwTarget *implied = web.as_zip ? &lw_web_target : imply_target(&call, output);
  const LwTarget *target = format_name ? lw_target_for_name(format_name) : implied;
  if (!target) {
    g_autofree char *names = lw_target_list_names();
    return format_name
               ? lw_complain(_("--to takes one of %s, not “%s”"), names, format_name)
               : lw_complain(_("%s: The name does not tell the format; give one of %s with --to"),
                             output, names);
  }

  target = slot ? game_pack_of(target) : target;
  if (slot && !target->game_pack)
    return lw_complain(_("%s: --slot is only for the pack of a game that has fixed slots"), output);

  if (target != &lw_web_target && (title || author || web.with_wins || web.as_zip))
    return lw_complain(_("--title, --author, --wins and --zip are only for a web page"));
  if (web.as_zip && !is_named_zip(output))
    return lw_complain(_("%s: With --zip, give a name that ends in .zip"), output);
  web.title = title;
  web.author = author;
  web.as_zip = is_named_zip(output);

  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_file_free);
  g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(LwFiledLevel));
  g_autoptr(LwValue) rules = NULL;
  guint offered = 0;
  for (guint i = 0; i < inputs; i++) {
    g_auto(LwInputFile) input = {0};
    gboolean opened = lw_input_file_open(&input, &call, call.files[i], &error);
    LwLevelFile *file = opened ? g_steal_pointer(&input.levels) : NULL;
    if (file)
      g_ptr_array_add(files, file);
    if (!file || !pick_levels(&call, file, as_pack || target->takes_all, picked, &error))
      return lw_complain_about(call.files[i], error);
    offered += lw_level_file_count(file);
    if (!rules)
      web.rules = rules = g_steal_pointer(&input.rules);
  }

  if (!format_name)
    target = reconsider(target, ((const LwLevelFile *)files->pdata[0])->kind, output);

  const LwFileKind *kind = ((const LwLevelFile *)files->pdata[0])->kind;
  gint64 seed = kind->generator ? 1 : 0;
  if (seed_text && (!lw_kind_check_generates(kind, &error) ||
                    !lw_parse_number("seed", seed_text, 0, G_MAXUINT32, &seed, &error)))
    return lw_complain_about(call.files[0], error);

  gboolean is_drawn = lw_target_is_picture(target) || target == &lw_web_target;
  for (guint i = 0; i < picked->len; i++)
    lw_tell_of_defaults(g_array_index(picked, LwFiledLevel, i),
                        is_drawn ? LW_WITH_ARTWORK : LW_WITHOUT_ARTWORK);

  LwExchangeRequest request = {kind,
                               (const LwFiledLevel *)picked->data,
                               picked->len,
                               output,
                               .as_pack = as_pack,
                               .view = {.seed = (guint32)seed},
                               .web = web,
                               .slot = slot,
                               .left_behind = call.levels ? 0 : offered - picked->len};
  g_autoptr(LwConversion) conversion = lw_conversion_new(target, &request, &error);
  return conversion ? finish(&call, conversion, target, output, dry_run)
                    : lw_complain_about(call.files[0], error);
}

const LwSubcommand lw_convert_command = {
    "convert", "IN… OUT", N_("Export a web page or another format, and list what is lost"), run};
