/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "engine/render/level-picture.h"
#include "formats/error.h"
#include "formats/file.h"

#define DEFAULT_TILE 32
#define MAX_TILE 256
#define MAX_SIDE 16384

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length) {
  g_byte_array_append(bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean save_png(cairo_surface_t *picture, const char *path, GError **error) {
  /* The same pixels without the alpha channel, which says nothing. */
  g_autoptr(cairo_surface_t) opaque = cairo_image_surface_create_for_data(
      cairo_image_surface_get_data(picture), CAIRO_FORMAT_RGB24,
      cairo_image_surface_get_width(picture), cairo_image_surface_get_height(picture),
      cairo_image_surface_get_stride(picture));
  GByteArray *collected = g_byte_array_new();
  cairo_status_t status = cairo_surface_write_to_png_stream(opaque, collect, collected);
  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(collected);
  if (status != CAIRO_STATUS_SUCCESS)
    return lw_fail(error, LW_ERROR_UNWRITABLE, _("Cannot make the picture: %s"),
                   cairo_status_to_string(status));
  return lw_file_write(path, bytes, error);
}

static LwExit run(int argc, char **argv) {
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
      {NULL},
  };
  g_auto(LwCall) call = {0};
  if (!lw_call_parse(&call, &lw_render_command, entries, 1, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!output)
    return lw_complain(_("Name the picture to write with -o OUT.png"));

  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  LwFiledLevel filed;
  if (!lw_input_level_open(&file, &filed, &call))
    return LW_EXIT_BAD_CALL;

  const char *path = filed.home.level_path;
  const LwLevel *level = lw_filed_level(filed);
  int most_tile = MIN(MAX_TILE, MAX_SIDE / MAX(MAX(level->width, level->height), 1));
  gint64 tile = MIN(DEFAULT_TILE, most_tile);
  gint64 stage = 0;
  gint64 seed = 1;
  if (!lw_parse_number("tile", tile_text, 1, most_tile, &tile, &error) ||
      !lw_parse_number("seed", seed_text, 0, G_MAXUINT32, &seed, &error) ||
      !lw_parse_number("stage", stage_text, 0, file.game->max_stages, &stage, &error))
    return lw_complain_about(path, error);
  g_autoptr(LwArtwork) artwork = lw_artwork_new(file.game->artwork, folder);
  if (!lw_artwork_check(artwork, &error))
    return lw_complain_about(folder, error);

  g_autoptr(LwPainter) painter = lw_painter_new(g_steal_pointer(&artwork));
  LwView view = {.as_player = stage_text != NULL, .stage = (int)stage, .seed = seed};
  g_autoptr(cairo_surface_t) picture =
      lw_render_level(painter, file.game, level, &view, (double)tile);
  if (!save_png(picture, output, &error))
    return lw_complain_about(output, error);
  if (call.json) {
    cJSON *json = cJSON_CreateObject();
    lw_json_add_path(json, "file", output);
    cJSON_AddNumberToObject(json, "width", cairo_image_surface_get_width(picture));
    cJSON_AddNumberToObject(json, "height", cairo_image_surface_get_height(picture));
    lw_print_json(json);
  }
  return LW_EXIT_DONE;
}

const LwSubcommand lw_render_command = {"render", "FILE -o OUT.png",
                                        N_("Draw a level as a PNG picture"), run};
