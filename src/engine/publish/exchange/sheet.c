/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A contact sheet: every level of an adventure or pack on a card, with its number and title;
 * or the maps that a run of seeds makes of a generated level. */
#include <glib/gi18n.h>
#include <math.h>

#include "engine/generate/generator.h"
#include "engine/publish/exchange/converter.h"
#include "engine/render/caption.h"
#include "formats/text/array.h"
#include "formats/text/error.h"

#define DEFAULT_TILE 12
#define SEEDS 12
#define MIN_CARD_WIDTH 144
#define MAX_CARD_SIDE 4096
#define USUAL_CARD_SIDE 480
#define SHAPE 1.5 /* of the whole sheet: its width over its height */
/* Cards shrink to keep to the first. With very many they cannot, and the second is the limit. */
#define USUAL_PIXELS 16e6
#define MAX_PIXELS 64e6

#define CARD 0x262b36
#define WELL 0x0c0e13
#define FAINT_INK 0x98a2b3
#define ACCENT 0xf6c445
#define ALARM 0xff7b72

/* In pixels. */
typedef struct {
  int columns;
  int card_width;
  int picture_height;
  int text; /* the height of a caption's letters, which the rest is in proportion to */
  int gap;
  int card_height;
  int top;
  int width;
  int height;
} Layout;

static Layout lay_out_cards(guint count, double width, double height) {
  Layout layout = {.card_width = MAX((int)width, MIN_CARD_WIDTH),
                   .picture_height = MAX((int)height, MIN_CARD_WIDTH / 3)};
  layout.text = CLAMP(layout.card_width / 30, 11, 28);
  layout.gap = layout.text * 3 / 2;
  layout.card_height = layout.picture_height + layout.text * 5 / 2;
  double wanted = sqrt(SHAPE * count * layout.card_height / layout.card_width);
  int columns = MAX(MIN((int)lround(wanted), (int)count), 1);
  int rows = MAX(((int)count + columns - 1) / columns, 1);
  layout.columns = ((int)count + rows - 1) / rows;
  layout.top = layout.text * 7;
  layout.width = layout.columns * (layout.card_width + layout.gap) + 3 * layout.gap;
  layout.height = layout.top + rows * (layout.card_height + layout.gap) + layout.gap;
  return layout;
}

/* The size in cells that nine levels in ten fit, so that one giant does not dwarf the rest. */
static int usual_side(const LwExchangeRequest *request, gboolean height) {
  g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < request->n_levels; i++) {
    const LwLevel *level = lw_filed_level(request->levels[i]);
    if (level && level->width > 0)
      g_array_append_vals(sides, height ? &level->height : &level->width, 1);
  }
  g_array_sort(sides, lw_compare_ints);
  if (sides->len == 0)
    return height ? 18 : 32;
  return g_array_index(sides, int, sides->len * 9 / 10);
}

static double count_pixels(Layout layout) {
  return (double)layout.width * layout.height;
}

static Layout lay_out(const LwExchangeRequest *request, guint count, const LwMap *map) {
  int width = map ? map->width : usual_side(request, FALSE);
  int height = map ? map->height : usual_side(request, TRUE);
  double side = MAX(width, height);
  double tile = request->tile ? request->tile : MAX(DEFAULT_TILE, floor(USUAL_CARD_SIDE / side));
  tile = MIN(tile, (request->tile ? MAX_CARD_SIDE : 2 * USUAL_CARD_SIDE) / side);
  for (;;) {
    tile = tile >= 1 ? floor(tile) : tile;
    Layout layout = lay_out_cards(count, width * tile, height * tile);
    if (count_pixels(layout) <= (request->tile ? MAX_PIXELS : USUAL_PIXELS) ||
        side * tile <= MIN_CARD_WIDTH / 2.0)
      return layout;
    tile *= 0.9;
  }
}

static void draw_picture(cairo_t *cr, const LwExchangeRequest *request, LwFiledLevel filed,
                         const LwMap *map, const Layout *layout) {
  const LwLevel *level = lw_filed_level(filed);
  double fit = MIN((double)layout->card_width / MAX(map ? map->width : level->width, 1),
                   (double)layout->picture_height / MAX(map ? map->height : level->height, 1));
  double tile = fit >= 1 ? floor(fit) : fit;
  g_autoptr(cairo_surface_t) picture = lw_request_render(request, filed, map, tile);
  cairo_set_source_surface(
      cr, picture, floor((layout->card_width - cairo_image_surface_get_width(picture)) / 2.0),
      floor((layout->picture_height - cairo_image_surface_get_height(picture)) / 2.0));
  cairo_paint(cr);
}

static void draw_absence(cairo_t *cr, LwFiledLevel filed, const Layout *layout) {
  gboolean exists = filed.home.level_path && g_file_test(filed.home.level_path, G_FILE_TEST_EXISTS);
  int text = layout->text;
  LwRect box = {text, layout->picture_height / 2 - 2 * text, layout->card_width - 2 * text,
                2 * text};
  const char *why_unread = exists ? _("Unreadable") : _("Missing");
  lw_caption_write(cr, filed.source ? _("Skipped") : why_unread, box,
                   (LwCaptionStyle){text * 3 / 2, ALARM, .bold = TRUE, .centred = TRUE});
  box.y += box.height;
  lw_caption_write(cr, filed.error ? filed.error->message : "", box,
                   (LwCaptionStyle){text, FAINT_INK, .centred = TRUE});
}

static void draw_card(cairo_t *cr, const LwExchangeRequest *request, guint index, const LwMap *map,
                      const Layout *layout) {
  double radius = layout->text / 2.0;
  for (int corner = 0; corner < 4; corner++)
    cairo_arc(cr, corner == 0 || corner == 3 ? layout->card_width - radius : radius,
              corner < 2 ? layout->card_height - radius : radius, radius, corner * G_PI / 2,
              (corner + 1) * G_PI / 2);
  cairo_clip(cr);
  lw_cairo_set_rgb(cr, CARD);
  cairo_paint(cr);
  lw_cairo_set_rgb(cr, WELL);
  cairo_rectangle(cr, 0, 0, layout->card_width, layout->picture_height);
  cairo_fill(cr);

  LwFiledLevel filed = request->levels[map ? 0 : index];
  const LwLevel *level = lw_filed_level(filed);
  if (filed.source && !lw_filed_level(filed)->refusal)
    draw_picture(cr, request, filed, map, layout);
  else
    draw_absence(cr, filed, layout);

  int margin = layout->text * 3 / 4;
  LwRect box = {margin, layout->picture_height, layout->card_width - 2 * margin,
                layout->card_height - layout->picture_height};
  g_autofree char *number =
      map ? g_strdup_printf(_("Seed %u"), map->seed) : g_strdup_printf("%u", index + 1);
  int taken = margin + lw_caption_write(cr, number, box,
                                        (LwCaptionStyle){layout->text, ACCENT, .bold = TRUE});
  box.x += taken;
  box.width -= taken;
  if (!map)
    lw_caption_write(
        cr, level && *level->title ? level->title : filed.id, box,
        (LwCaptionStyle){layout->text, level ? LW_CAPTION_INK_RGB : ALARM, .bold = FALSE});
}

static void draw_heading(cairo_t *cr, const LwExchangeRequest *request, const Layout *layout) {
  int text = layout->text;
  LwRect box = {2 * layout->gap, text * 3 / 2, layout->width - 4 * layout->gap, text * 5 / 2};
  const char *heading = request->title && *request->title ? request->title : request->heading;
  lw_caption_write(cr, heading ? heading : _("Levels"), box,
                   (LwCaptionStyle){2 * text, LW_CAPTION_INK_RGB, .bold = TRUE});
  g_autofree char *line =
      lw_kind_is_generated(request->kind)
          ? g_strdup_printf(_("%s · %d seeds"), _(request->kind->game->title), SEEDS)
          : g_strdup_printf(ngettext("%s · %u level", "%s · %u levels", request->n_levels),
                            _(request->kind->game->title), request->n_levels);
  box.y += box.height;
  box.height = 2 * text;
  lw_caption_write(cr, line, box, (LwCaptionStyle){text, FAINT_INK, .bold = FALSE});
}

static gboolean generate_maps(const LwExchangeRequest *request, GPtrArray *maps, GError **error) {
  for (guint32 i = 0; i < SEEDS; i++) {
    LwMap *map = lw_kind_generate(request->kind, lw_filed_level(request->levels[0]),
                                  request->view.seed + i, error);
    if (!map)
      return FALSE;
    g_ptr_array_add(maps, map);
  }
  return TRUE;
}

gboolean lw_convert_to_sheet(const LwExchangeRequest *request, LwConversion *conversion,
                             GError **error) {
  g_autoptr(GPtrArray) maps = g_ptr_array_new_with_free_func((GDestroyNotify)lw_map_unref);
  if (lw_kind_is_generated(request->kind) && request->levels[0].source &&
      !generate_maps(request, maps, error))
    return FALSE;
  guint count = maps->len ? maps->len : request->n_levels;
  Layout layout = lay_out(request, count, maps->len ? maps->pdata[0] : NULL);
  if (count_pixels(layout) > MAX_PIXELS)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("%u levels are too many for one sheet"),
                   request->n_levels);
  g_autoptr(cairo_surface_t) sheet =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, layout.width, layout.height);
  g_autoptr(cairo_t) cr = cairo_create(sheet);
  lw_cairo_set_rgb(cr, LW_CAPTION_PAGE_RGB);
  cairo_paint(cr);
  draw_heading(cr, request, &layout);
  for (guint i = 0; i < count; i++) {
    int column = (int)i % layout.columns;
    int row = (int)i / layout.columns;
    cairo_save(cr);
    cairo_translate(cr, 2 * layout.gap + column * (layout.card_width + layout.gap),
                    layout.top + row * (layout.card_height + layout.gap));
    cairo_new_path(cr);
    draw_card(cr, request, i, maps->len ? maps->pdata[i] : NULL, &layout);
    cairo_restore(cr);
  }
  return lw_conversion_add_png(conversion, request->output, sheet, TRUE, error);
}
