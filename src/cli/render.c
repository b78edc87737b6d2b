/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "cli/input-run.h"
#include "engine/play/editing.h"
#include "engine/publish/animation/animation.h"
#include "engine/publish/exchange/exchange.h"
#include "engine/render/artwork-built-in.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define MAX_TILE 256

/* As they were typed. */
typedef struct {
  char *output;
  char *tile;
  char *artwork;
  char *stage;
  char *seed;
  char *title;
  char *moves;
  char *replay;
  char *run;
  char *speed;
  gboolean as_player;
  gboolean settled;
  gboolean sheet;
} Options;

static void clear_options(Options *options) {
  g_free(options->output);
  g_free(options->tile);
  g_free(options->artwork);
  g_free(options->stage);
  g_free(options->seed);
  g_free(options->title);
  g_free(options->moves);
  g_free(options->replay);
  g_free(options->run);
  g_free(options->speed);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

/* NULL after a complaint about options that do not go together. */
static const LwTarget *choose_target(const Options *options) {
  gboolean is_gif = options->output && lw_target_for_path(options->output) == &lw_gif_target;
  if (!options->output)
    lw_complain(_("Name the picture to write with -o OUT.png, or the animation with -o OUT.gif"));
  else if (lw_refuse_web_page(options->output))
    return NULL;
  else if (options->moves && options->replay)
    lw_complain(_("Give only one of --moves and --replay"));
  else if (options->run && !options->replay)
    lw_complain(LW_RUN_NEEDS_PROOFS);
  else if (is_gif && (options->sheet || options->settled))
    lw_complain(_("--sheet and --settle make a still picture; name it with -o OUT.png"));
  else if (!is_gif && (options->moves || options->replay || options->speed))
    lw_complain(_("--moves, --replay and --speed make an animation; name it with -o OUT.gif"));
  else if (is_gif && options->stage && !options->moves && !options->replay)
    lw_complain(_("A win starts at the beginning; with --stage, give --moves or --replay"));
  else if (is_gif)
    return &lw_gif_target;
  else
    return options->sheet ? &lw_sheet_target : &lw_png_target;
  return NULL;
}

/* Opens every level that the call picks for a sheet, and otherwise one, with the run to play on it
 * if there is any. Returns FALSE after a complaint. */
static gboolean open_levels(LwInputFile *file, const LwCall *call, const Options *options,
                            LwReplay **replay) {
  if (options->sheet) {
    g_autoptr(GError) error = NULL;
    if (!lw_input_file_open(file, call, call->files[0], &error))
      lw_complain_about(call->files[0], error);
    return !error;
  }

  LwFiledLevel filed;
  gboolean has_run = options->moves || options->replay;
  if (has_run)
    *replay = lw_input_run_open(
        file, &filed, call,
        (LwRunOptions){options->moves, options->replay, options->seed, options->run});
  gboolean opened = has_run ? *replay != NULL : lw_input_level_open(file, &filed, call);
  file->end = file->first + 1;
  return opened;
}

static gboolean parse_speed(const char *text, double *speed, GError **error) {
  char *end = NULL;
  *speed = text ? g_ascii_strtod(text, &end) : 1;
  if (!text || (!*end && *speed >= LW_ANIMATION_MIN_SPEED && *speed <= LW_ANIMATION_MAX_SPEED))
    return TRUE;
  return lw_fail(error, LW_ERROR_INVALID, _("--speed takes a number from %s to %s, not “%s”"),
                 G_STRINGIFY(LW_ANIMATION_MIN_SPEED), G_STRINGIFY(LW_ANIMATION_MAX_SPEED), text);
}

static gboolean read_numbers(const Options *options, const LwTarget *target,
                             LwExchangeRequest *request, GError **error) {
  const LwFileKind *kind = request->kind;
  int most_tile = target == &lw_gif_target ? LW_ANIMATION_MAX_TILE : MAX_TILE;
  int most_stages = kind->editing ? kind->editing->max_stages : 0;
  if (request->replay)
    most_stages = lw_kind_count_stages(kind, lw_filed_level(request->levels[0]));

  gint64 tile = 0;
  gint64 stage = 0;
  gint64 seed = 1;
  if (!lw_parse_number("tile", options->tile, 1, most_tile, &tile, error) ||
      !lw_parse_number("seed", options->seed, 0, G_MAXUINT32, &seed, error) ||
      !lw_parse_number("stage", options->stage, 0, most_stages, &stage, error) ||
      !parse_speed(options->speed, &request->speed, error))
    return FALSE;

  request->tile = (int)tile;
  request->view = (LwView){.settled = options->settled,
                           .as_player = options->as_player || options->stage,
                           .stage = (int)stage,
                           .seed = seed};
  return TRUE;
}

static void print_json(const LwTarget *target, const char *output, const LwConversion *conversion) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", output);
  cJSON_AddNumberToObject(json, "width", conversion->width);
  cJSON_AddNumberToObject(json, "height", conversion->height);
  if (target == &lw_gif_target) {
    cJSON_AddItemToObject(json, "seconds", lw_json_number(conversion->seconds));
    cJSON_AddStringToObject(json, "outcome", lw_outcome_name(conversion->outcome));
  }
  lw_print_json(json);
}

static LwExit draw(const LwCall *call, const LwTarget *target, const LwExchangeRequest *request) {
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) pictures = lw_built_in_pictures(request->kind->game->artwork);
  if (request->artwork && !pictures[0])
    return lw_complain(_("%s has no artwork sets, so --artwork does not apply"),
                       _(request->kind->game->title));
  g_autoptr(LwArtwork) artwork =
      request->artwork ? lw_artwork_new(request->kind->game, request->artwork) : NULL;
  if (artwork && !lw_artwork_check(artwork, &error))
    return lw_complain_about(request->artwork, error);

  g_autoptr(LwConversion) conversion = lw_conversion_new(target, request, &error);
  if (!conversion)
    return lw_complain_about(call->files[0], error);
  for (guint i = 0; i < request->n_levels; i++)
    lw_tell_of_defaults(request->levels[i],
                        request->artwork ? LW_WITHOUT_ARTWORK : LW_WITH_ARTWORK);

  if (!lw_call_write(call, conversion->outputs))
    return LW_EXIT_BAD_CALL;
  if (call->json)
    print_json(target, request->output, conversion);
  return LW_EXIT_DONE;
}

static LwExit render(const LwCall *call, const Options *options) {
  const LwTarget *target = choose_target(options);
  g_auto(LwInputFile) file = {0};
  g_autoptr(LwReplay) replay = NULL;
  if (!target || !open_levels(&file, call, options, &replay))
    return LW_EXIT_BAD_CALL;

  g_autofree LwFiledLevel *levels = g_new(LwFiledLevel, file.end - file.first);
  for (guint i = file.first; i < file.end; i++)
    levels[i - file.first] = lw_level_file_get(file.levels, i);

  g_autofree char *name = g_filename_display_basename(call->files[0]);
  g_autofree char *heading = lw_path_stem(name);
  LwSearchOptions search = LW_USUAL_SEARCH;
  LwExchangeRequest request = {.kind = file.kind,
                               .levels = levels,
                               .n_levels = file.end - file.first,
                               .output = options->output,
                               .heading = heading,
                               .title = options->title,
                               .artwork = options->artwork,
                               .replay = replay,
                               .search = &search};
  g_autoptr(GError) error = NULL;
  if (!read_numbers(options, target, &request, &error))
    return lw_complain_about(call->files[0], error);

  search.seed = request.view.seed;
  search.plain_only = call->rules && lw_kind_rules_are_plain(file.kind, file.rules);
  return draw(call, target, &request);
}

static LwExit run(int argc, char **argv) {
  g_auto(Options) options = {0};
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
       N_("The PNG picture or GIF animation to write"), N_("OUT")},
      {"tile", 0, 0, G_OPTION_ARG_FILENAME, &options.tile,
       N_("The size of a cell (default 32 in a picture)"), N_("PIXELS")},
      {"artwork", 0, 0, G_OPTION_ARG_FILENAME, &options.artwork,
       N_("Use the bitmaps in this folder"), N_("DIR")},
      {"title", 0, 0, G_OPTION_ARG_FILENAME, &options.title, N_("Write this above it"), N_("TEXT")},
      {"player", 0, 0, G_OPTION_ARG_NONE, &options.as_player,
       N_("Draw it as the player sees it, with no secret given away"), NULL},
      {"stage", 0, 0, G_OPTION_ARG_FILENAME, &options.stage,
       N_("Draw it as the player sees it after N stages"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed,
       N_("Seed what is random in the picture (default 1)"), "N"},
      {"settle", 0, 0, G_OPTION_ARG_NONE, &options.settled,
       N_("Draw it after its first seconds with no input"), NULL},
      {"sheet", 0, 0, G_OPTION_ARG_NONE, &options.sheet,
       N_("Draw a contact sheet of all the levels, or of twelve seeds"), NULL},
      {"moves", 0, 0, G_OPTION_ARG_FILENAME, &options.moves,
       N_("Animate these moves instead of a win"), N_("TEXT")},
      {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options.replay,
       N_("Animate a saved run, or the moves in a file"), N_("FILE")},
      {"run", 0, 0, G_OPTION_ARG_FILENAME, &options.run,
       N_("Which of a .proof file’s runs, by name or number"), N_("NAME")},
      {"speed", 0, 0, G_OPTION_ARG_FILENAME, &options.speed,
       N_("Play the animation this many times as fast (default 1)"), N_("FACTOR")},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1, .writes = TRUE};
  if (!lw_call_parse(&call, &lw_render_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  return render(&call, &options);
}

const LwSubcommand lw_render_command = {
    "render", "FILE -o OUT", N_("Draw a level or a sheet of all as a PNG, or a run as a GIF"), run};
