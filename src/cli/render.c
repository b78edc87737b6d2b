/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "engine/play/editing.h"
#include "engine/publish/exchange/exchange.h"
#include "engine/render/artwork-built-in.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define MAX_TILE 256

/* Returns every level that the call picks for a @sheet, and otherwise only the first. If that
 * fails, it says why and returns NULL. */
static GArray *open_levels(LwInputFile *file, const LwCall *call, gboolean sheet) {
  g_autoptr(GError) error = NULL;
  LwFiledLevel filed;
  if (sheet ? !lw_input_file_open(file, call, call->files[0], &error)
            : !lw_input_level_open(file, &filed, call)) {
    if (error)
      lw_complain_about(call->files[0], error);
    return NULL;
  }

  GArray *levels = g_array_new(FALSE, FALSE, sizeof(LwFiledLevel));
  for (guint i = file->first; i < (sheet ? file->end : file->first + 1); i++) {
    filed = lw_level_file_get(file->levels, i);
    g_array_append_val(levels, filed);
  }
  return levels;
}

static LwExit draw(const LwCall *call, const LwTarget *target, const LwExchangeRequest *request) {
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) pictures = lw_built_in_pictures(request->kind->game->artwork);
  if (request->artwork && !pictures[0])
    return lw_complain(_("%s has no artwork sets, so --artwork does not apply"),
                       _(request->kind->game->title));
  g_autoptr(LwArtwork) artwork =
      request->artwork ? lw_artwork_new(request->kind->game->artwork, request->artwork) : NULL;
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

  if (call->json) {
    cJSON *json = cJSON_CreateObject();
    lw_json_add_path(json, "file", request->output);
    cJSON_AddNumberToObject(json, "width", conversion->width);
    cJSON_AddNumberToObject(json, "height", conversion->height);
    lw_print_json(json);
  }
  return LW_EXIT_DONE;
}

static LwExit run(int argc, char **argv) {
  gboolean sheet = FALSE;
  gboolean settled = FALSE;
  g_autofree char *output = NULL;
  g_autofree char *tile_text = NULL;
  g_autofree char *stage_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *folder = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The PNG file to write"),
       N_("OUT.png")},
      {"tile", 0, 0, G_OPTION_ARG_FILENAME, &tile_text, N_("The size of a cell (default 32)"),
       N_("PIXELS")},
      {"artwork", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_("Use the bitmaps in this folder"),
       N_("DIR")},
      {"stage", 0, 0, G_OPTION_ARG_FILENAME, &stage_text,
       N_("Draw it as the player sees it after N stages"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
       N_("Seed what is random in the picture (default 1)"), "N"},
      {"settle", 0, 0, G_OPTION_ARG_NONE, &settled,
       N_("Draw it after its first seconds with no input"), NULL},
      {"sheet", 0, 0, G_OPTION_ARG_NONE, &sheet,
       N_("Draw a contact sheet of all the levels, or of twelve seeds"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1, .writes = TRUE};
  if (!lw_call_parse(&call, &lw_render_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!output)
    return lw_complain(_("Name the picture to write with -o OUT.png"));

  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  g_autoptr(GArray) levels = open_levels(&file, &call, sheet);
  if (!levels)
    return LW_EXIT_BAD_CALL;

  gint64 tile = 0;
  gint64 stage = 0;
  gint64 seed = 1;
  if (!lw_parse_number("tile", tile_text, 1, MAX_TILE, &tile, &error) ||
      !lw_parse_number("seed", seed_text, 0, G_MAXUINT32, &seed, &error) ||
      !lw_parse_number("stage", stage_text, 0,
                       file.kind->editing ? file.kind->editing->max_stages : 0, &stage, &error))
    return lw_complain_about(call.files[0], error);

  g_autofree char *name = g_filename_display_basename(call.files[0]);
  g_autofree char *heading = lw_path_stem(name);
  LwExchangeRequest request = {
      file.kind,
      (const LwFiledLevel *)levels->data,
      levels->len,
      output,
      .heading = heading,
      .tile = (int)tile,
      .artwork = folder,
      .view = {
          .settled = settled, .as_player = stage_text != NULL, .stage = (int)stage, .seed = seed}};
  return draw(&call, sheet ? &lw_sheet_target : &lw_png_target, &request);
}

const LwSubcommand lw_render_command = {
    "render", "FILE -o OUT.png", N_("Draw a level, or a sheet of all, as a PNG picture"), run};
