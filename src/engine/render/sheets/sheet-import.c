/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/sheet-import.h"

#include <glib/gi18n.h>

#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-check.h"
#include "engine/render/artwork-guess.h"
#include "engine/render/background.h"
#include "engine/render/cairo-drawing.h"
#include "engine/render/sheets/sheet-layout.h"
#include "formats/text/error.h"

#define VIVID_SPREAD 128 /* between a colour's strongest channel and its weakest */

typedef struct {
  LwSheetImport *result;
  const LwArtworkSet *set;
  LwArtwork *artwork;
  const GPtrArray *old_cuts;
} Importer;

void lw_sheet_import_free(LwSheetImport *import) {
  g_clear_pointer(&import->change, lw_set_change_free);
  g_ptr_array_unref(import->hand_made);
  g_free(import);
}

static gboolean has_built_in(const LwArtworkSet *set, const char *picture) {
  const LwSetPicture *found = lw_artwork_set_picture(set, picture);
  return found && !lw_artwork_set_is_extra(set, found);
}

static cairo_surface_t *decode_built_in(const char *set, const char *picture) {
  g_autoptr(GBytes) bytes = lw_built_in_bitmap(set, picture);
  return lw_bitmap_decode(bytes, NULL, NULL);
}

/* The built-in picture that shows what shape @picture has. An extra frame goes by the first. */
static LwPixels *find_model(const LwArtworkSet *set, const char *picture) {
  g_autoptr(cairo_surface_t) usual =
      decode_built_in(set->base, has_built_in(set, picture) ? picture : lw_frame_name(picture, 1));
  return lw_pixels_new(usual);
}

static gboolean is_solid(const LwPixels *picture) {
  for (int i = 0; i < picture->count; i++)
    if (picture->at[i] == 0)
      return FALSE;
  return TRUE;
}

/* An artist picks a vivid background because the drawing lacks that colour. Black, white and dull
 * colours are drawn with too. */
static gboolean is_vivid(guint32 colour) {
  int red = lw_channel(colour, LW_RED);
  int green = lw_channel(colour, LW_GREEN);
  int blue = lw_channel(colour, LW_BLUE);
  return MAX(ABS(red - green), MAX(ABS(green - blue), ABS(blue - red))) >= VIVID_SPREAD;
}

cairo_surface_t *lw_take_cut_out(const LwTake *take, LwSheetCut from, const LwArtworkSet *set) {
  const LwSlicing *slicing = &from.cut->slicing;
  g_autoptr(cairo_surface_t) cell = lw_slicing_cut(slicing, from.sheet, take->cell);
  g_autoptr(LwPixels) model = slicing->key ? find_model(set, take->picture) : NULL;
  if (!model || (slicing->key_is_guessed && is_solid(model)))
    return g_steal_pointer(&cell);

  g_autoptr(LwPixels) pixels = lw_pixels_new(cell);
  g_autofree guint8 *cleared = g_malloc0(pixels->count);
  for (int i = 0; i < pixels->count; i++)
    cleared[i] = pixels->at[i] == slicing->key || pixels->at[i] == 0;
  if (!is_vivid(slicing->key))
    lw_mask_keep_background(cleared, pixels, model);

  for (int i = 0; i < pixels->count; i++)
    if (cleared[i])
      pixels->at[i] = 0;
  return lw_pixels_to_surface(pixels);
}

gboolean lw_artwork_set_can_take(const LwArtworkSet *set, const char *picture) {
  if (lw_artwork_set_picture(set, picture))
    return TRUE;

  gsize length = 0;
  int frame = lw_picture_frame(picture, &length);
  g_autofree char *first = g_strdup_printf("%.*s-1", (int)length, picture);
  g_autofree char *name = g_strdup_printf("%.*s-%d", (int)length, picture, frame);
  g_autofree char *path = g_strdup_printf("%s/%s.bmp", set->folder, name);
  return g_str_equal(name, picture) && lw_artwork_set_picture(set, first) &&
         !g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean lw_sheet_cut_check(LwSheetCut from, GError **error) {
  if (!lw_slicing_check(&from.cut->slicing, from.sheet, error))
    return FALSE;

  int count = lw_slicing_count(&from.cut->slicing, from.sheet);
  for (guint i = 0; i < from.cut->takes->len; i++) {
    const LwTake *take = lw_cut_get(from.cut, i);
    if (take->cell >= count)
      return lw_fail(error, LW_ERROR_INVALID,
                     _("The sheet has no cell %d for “%s”: its cells go from 0 to %d"), take->cell,
                     take->picture, count - 1);
  }
  return TRUE;
}

static gboolean is_built_in(const LwArtworkSet *set, const LwSetPicture *picture, guint64 sum) {
  if (!has_built_in(set, picture->name))
    return FALSE;

  g_auto(GStrv) sets = lw_built_in_sets_like(set->base);
  for (char **name = sets; *name; name++) {
    g_autoptr(cairo_surface_t) built_in = decode_built_in(*name, picture->name);
    g_autoptr(cairo_surface_t) scaled = lw_picture_scale(built_in, picture->info.width);
    if (lw_picture_sum(scaled) == sum)
      return TRUE;
  }
  return FALSE;
}

static gboolean records(const LwCut *cut, const char *picture, guint64 sum) {
  const LwTake *take = cut ? lw_cut_find(cut, picture) : NULL;
  return take && take->bitmap_sum == sum;
}

/* @exported is the cut that the sheet was exported with, or NULL. */
static gboolean is_hand_made(const Importer *importer, const LwSetPicture *picture,
                             const LwCut *exported) {
  if (!picture->file || picture->error)
    return picture->file != NULL;

  guint64 sum = lw_picture_sum(lw_artwork_get(importer->artwork, picture->name));
  for (guint i = 0; i < importer->old_cuts->len; i++)
    if (records(importer->old_cuts->pdata[i], picture->name, sum))
      return FALSE;
  return !records(exported, picture->name, sum) && !is_built_in(importer->set, picture, sum);
}

/* A bitmap that shows the cell already is left as it is, with whatever depth and size it has. */
static gboolean import_take(const Importer *importer, LwSheetCut from, LwTake *take,
                            const LwCut *exported, GError **error) {
  LwSheetImport *result = importer->result;
  const LwSetPicture *picture = lw_artwork_set_picture(importer->set, take->picture);
  g_autoptr(cairo_surface_t) cell = lw_take_cut_out(take, from, importer->set);
  g_autoptr(cairo_surface_t) wanted = lw_picture_scale(cell, result->tile);
  take->cell_sum = lw_picture_sum(cell);
  take->bitmap_sum = lw_picture_sum(wanted);

  if (!picture) {
    g_autofree char *name = g_strconcat(take->picture, ".bmp", NULL);
    lw_set_change_put_file(result->change, name, lw_bitmap_encode(wanted));
    result->n_changed++;
    return TRUE;
  }

  cairo_surface_t *old = lw_artwork_get(importer->artwork, take->picture);
  g_autoptr(cairo_surface_t) shown = lw_picture_scale(old, result->tile);
  gboolean keeps_size = result->tile == lw_artwork_set_tile_size(importer->set);
  if (picture->file && !picture->error && keeps_size && lw_picture_sum(shown) == take->bitmap_sum) {
    take->bitmap_sum = lw_picture_sum(old);
    return TRUE;
  }

  result->n_changed++;
  if (lw_set_change_would_replace(result->change, take->picture) &&
      is_hand_made(importer, picture, exported))
    g_ptr_array_add(result->hand_made, g_filename_display_name(picture->file));
  return lw_set_change_put_picture(result->change, take->picture, lw_bitmap_encode(wanted), error);
}

/* Returns the cut as it is to be kept: with its sums, and without pictures that a later cut takes.
 */
static LwCut *import_cut(const Importer *importer, const LwSheetCut *from, GHashTable *takers,
                         GError **error) {
  g_autoptr(LwCut) exported = lw_layout_read(from->sheet, NULL);
  g_autoptr(LwCut) kept = lw_cut_new(from->sheet, from->cut->slicing);
  kept->is_linked = from->cut->is_linked;
  for (guint i = 0; i < from->cut->takes->len; i++) {
    LwTake take = *lw_cut_get(from->cut, i);
    if (g_hash_table_lookup(takers, take.picture) != from)
      continue;
    if (!import_take(importer, *from, &take, exported, error))
      return NULL;
    g_array_append_val(kept->takes, take);
  }
  return g_steal_pointer(&kept);
}

/* Notes in @takers the last of @cuts that takes each picture, and returns the size of the largest
 * cell that is taken; or 0 on error. */
static int survey_cuts(const LwArtworkSet *set, const LwSheetCut *cuts, guint n_cuts,
                       GHashTable *takers, GError **error) {
  int largest = 1;
  for (const LwSheetCut *from = cuts; from < cuts + n_cuts; from++) {
    if (from->cut->takes->len > 0 && !lw_sheet_cut_check(*from, error))
      return 0;
    for (guint i = 0; i < from->cut->takes->len; i++) {
      const LwTake *take = lw_cut_get(from->cut, i);
      if (!lw_artwork_set_can_take(set, take->picture))
        return lw_fail(error, LW_ERROR_INVALID,
                       _("The set has no picture “%s”; the sheet may be for another game"),
                       take->picture);
      LwRect cell = lw_slicing_get_cell(&from->cut->slicing, from->sheet, take->cell).cell;
      largest = MAX(largest, MAX(cell.width, cell.height));
      g_hash_table_insert(takers, (gpointer)take->picture, (gpointer)from);
    }
  }
  return largest;
}

gboolean lw_cuts_make_whole_set(const LwSheetCut *cuts, guint n_cuts, const LwArtworkSet *set) {
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++) {
    guint taker = 0;
    while (taker < n_cuts && !lw_cut_find(cuts[taker].cut, set->pictures[i].name))
      taker++;
    if (taker == n_cuts)
      return FALSE;
  }
  return TRUE;
}

static gboolean fill_gaps(const Importer *importer, GHashTable *takers, GError **error) {
  const LwArtworkSet *set = importer->set;
  for (guint i = 0; i < set->n_pictures; i++) {
    const char *picture = set->pictures[i].name;
    g_autoptr(GBytes) built_in = lw_built_in_bitmap(set->base, picture);
    if (!g_hash_table_contains(takers, picture) &&
        !lw_set_change_put_picture(importer->result->change, picture,
                                   lw_bitmap_scale(built_in, importer->result->tile), error))
      return FALSE;
  }
  return TRUE;
}

LwSheetImport *lw_sheet_import_new(const LwArtworkSet *set, const LwSheetCut *cuts, guint n_cuts,
                                   GError **error) {
  g_autoptr(GHashTable) takers = g_hash_table_new(NULL, NULL);
  int cell_size = survey_cuts(set, cuts, n_cuts, takers, error);
  g_autoptr(GPtrArray) all_cuts = cell_size ? lw_cuts_read(set->folder, error) : NULL;
  if (!all_cuts)
    return NULL;

  int tile = lw_cuts_make_whole_set(cuts, n_cuts, set) ? 0 : lw_artwork_set_tile_size(set);
  g_autoptr(LwSheetImport) result = g_new(LwSheetImport, 1);
  *result = (LwSheetImport){lw_set_change_new(set), tile ? tile : cell_size, 0,
                            g_ptr_array_new_with_free_func(g_free)};
  for (guint i = 0; i < n_cuts; i++)
    lw_set_change_spare(result->change, cuts[i].sheet->path);

  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  Importer importer = {result, set, artwork, all_cuts};
  for (guint i = 0; i < n_cuts; i++) {
    g_autoptr(LwCut) kept = import_cut(&importer, &cuts[i], takers, error);
    if (!kept)
      return NULL;
    if (kept->takes->len > 0)
      lw_cuts_add(all_cuts, g_steal_pointer(&kept));
  }
  if (!set->bitmaps[0] && !fill_gaps(&importer, takers, error))
    return NULL;

  lw_cuts_store(all_cuts, set->folder, result->change);
  return g_steal_pointer(&result);
}
