/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/sheet-links.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/render/artwork-check.h"
#include "engine/render/artwork-copy.h"
#include "engine/render/cairo-drawing.h"
#include "engine/render/sheets/sheet-import.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

typedef struct {
  LwRecut *result;
  const LwArtworkSet *set;
  LwArtwork *artwork;
  LwClashRule rule;
  gboolean has_changed_sums;
} Cutter;

void lw_recut_clear(LwRecut *recut) {
  g_clear_pointer(&recut->change, lw_set_change_free);
  g_clear_pointer(&recut->clashes, g_ptr_array_unref);
  g_clear_error(&recut->fault);
}

static gboolean recut_take(Cutter *cutter, LwSheetCut from, LwTake *take, GError **error) {
  const LwSetPicture *picture = lw_artwork_set_picture(cutter->set, take->picture);
  g_autoptr(cairo_surface_t) cell = picture ? lw_take_cut_out(take, from, cutter->set) : NULL;
  if (!cell || lw_picture_sum(cell) == take->cell_sum)
    return TRUE;

  int tile = lw_artwork_set_tile_size(cutter->set);
  g_autoptr(cairo_surface_t) wanted =
      lw_picture_scale(cell, tile ? tile : cairo_image_surface_get_width(cell));
  guint64 sum = picture->error ? 0 : lw_picture_sum(lw_artwork_get(cutter->artwork, take->picture));
  gboolean was_chosen = picture->file || picture->match == LW_MATCH_ASSIGNED;
  gboolean clashes = was_chosen && sum != take->bitmap_sum && sum != lw_picture_sum(wanted);
  if (clashes && cutter->rule == LW_CLASH_ASK) {
    g_ptr_array_add(cutter->result->clashes, (gpointer)take->picture);
    return TRUE;
  }

  /* A bitmap that is kept still counts as changed by hand, when its cell next changes. */
  if (!clashes || cutter->rule == LW_CLASH_USE_SHEET) {
    if (!lw_set_change_put_picture(cutter->result->change, take->picture, lw_bitmap_encode(wanted),
                                   error))
      return FALSE;
    take->bitmap_sum = lw_picture_sum(wanted);
  }
  take->cell_sum = lw_picture_sum(cell);
  cutter->has_changed_sums = TRUE;
  return TRUE;
}

/* Rows may be added to a grid, and cells to a strip, since the old cells keep their numbers. */
static gboolean check_size(const LwCut *cut, const LwSpriteSheet *sheet, GError **error) {
  gboolean is_strip =
      cut->sheet_height < 2 * cut->slicing.height && sheet->height == cut->sheet_height;
  if (cut->slicing.by_frames || is_strip || sheet->width == cut->sheet_width)
    return TRUE;
  return lw_fail(
      error, LW_ERROR_INVALID,
      _("The sheet was %d × %d pixels and is now %d × %d; give it its old size, or cut it anew"),
      cut->sheet_width, cut->sheet_height, sheet->width, sheet->height);
}

static gboolean recut_sheet(Cutter *cutter, LwCut *cut, GError **error) {
  g_autoptr(LwSpriteSheet) sheet = lw_sprite_sheet_read(cut->path, error);
  LwSheetCut from = {sheet, cut};
  if (!sheet || !check_size(cut, sheet, error) || !lw_sheet_cut_check(from, error))
    return FALSE;

  for (guint i = 0; i < cut->takes->len; i++)
    if (!recut_take(cutter, from, lw_cut_get(cut, i), error))
      return FALSE;
  return TRUE;
}

static void stamp_sheet(LwFileStamps *stamps, const LwCut *cut) {
  g_autofree char *frames_path = lw_sheet_frames_path(cut->path);
  lw_file_stamps_add_exact(stamps, cut->path);
  if (cut->slicing.by_frames)
    lw_file_stamps_add_exact(stamps, frames_path);
}

LwRecut lw_sheets_recut(const LwArtworkSet *set, LwClashRule rule, LwFileStamps *stamps) {
  LwRecut result = {lw_set_change_new(set), g_ptr_array_new(), NULL};
  g_autofree char *path = g_build_filename(set->folder, LW_CUTS_FILE, NULL);
  if (stamps)
    lw_file_stamps_add_exact(stamps, path);
  g_autoptr(GPtrArray) cuts = lw_cuts_read(set->folder, &result.fault);
  if (!cuts)
    return result;
  for (guint i = 0; i < cuts->len; i++)
    lw_set_change_spare(result.change, ((const LwCut *)cuts->pdata[i])->path);

  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  Cutter cutter = {&result, set, artwork, rule, FALSE};
  for (guint i = 0; i < cuts->len; i++) {
    LwCut *cut = cuts->pdata[i];
    g_autoptr(GError) error = NULL;
    if (cut->is_linked && stamps)
      stamp_sheet(stamps, cut);
    if (cut->is_linked && !recut_sheet(&cutter, cut, &error) && !result.fault) {
      g_autofree char *name = g_filename_display_basename(cut->path);
      g_propagate_prefixed_error(&result.fault, g_steal_pointer(&error), "%s: ", name);
    }
  }

  if (cutter.has_changed_sums)
    lw_cuts_store(cuts, set->folder, result.change);
  return result;
}

GStrv lw_sheets_list_linked(const LwArtworkSet *set) {
  g_autoptr(GPtrArray) cuts = lw_cuts_read(set->folder, NULL);
  GPtrArray *paths = g_ptr_array_new();
  for (guint i = 0; cuts && i < cuts->len; i++) {
    const LwCut *cut = cuts->pdata[i];
    if (cut->is_linked && !g_ptr_array_find_with_equal_func(paths, cut->path, g_str_equal, NULL))
      g_ptr_array_add(paths, g_strdup(cut->path));
  }
  g_ptr_array_add(paths, NULL);
  return (GStrv)g_ptr_array_free(paths, FALSE);
}

/* A BMP looks like a sheet if a picture uses it, and it is at least two tiles wide or high. */
static gboolean looks_like_sheet(const LwArtworkSet *set, const char *name) {
  if (!lw_is_bitmap_name(name))
    return *name != '.' && lw_is_sheet_name(name) && !lw_is_guide_name(name);

  for (guint i = 0; i < set->n_pictures; i++) {
    LwBitmapInfo info = set->pictures[i].info;
    if (info.width > 0 && g_str_equal(set->pictures[i].file, name))
      return MAX(info.width, info.height) >= 2 * MIN(info.width, info.height);
  }
  return FALSE;
}

static gboolean has_been_cut(const GPtrArray *cuts, const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  for (guint i = 0; i < cuts->len; i++)
    if (lw_paths_meet(((const LwCut *)cuts->pdata[i])->path, path))
      return TRUE;
  return FALSE;
}

char *lw_sheets_find_uncut(const LwArtworkSet *set) {
  g_autoptr(GPtrArray) cuts = lw_cuts_read(set->folder, NULL);
  g_autoptr(GDir) dir = cuts ? g_dir_open(set->folder, 0, NULL) : NULL;
  char *first = NULL;
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if ((!first || strcmp(name, first) < 0) && looks_like_sheet(set, name) &&
        !has_been_cut(cuts, set->folder, name)) {
      g_free(first);
      first = g_strdup(name);
    }
  return first;
}

LwSetChange *lw_sheets_link(const LwArtworkSet *set, LwCut *cut, GError **error) {
  g_autoptr(LwCut) taken = cut;
  g_autoptr(GPtrArray) cuts = lw_cuts_read(set->folder, error);
  if (!cuts)
    return NULL;

  LwSetChange *change = lw_set_change_new(set);
  lw_cuts_add(cuts, g_steal_pointer(&taken));
  lw_cuts_store(cuts, set->folder, change);
  return change;
}

LwSetChange *lw_sheets_unlink(const LwArtworkSet *set, GError **error) {
  g_autoptr(GPtrArray) cuts = lw_cuts_read(set->folder, error);
  if (!cuts)
    return NULL;

  LwSetChange *change = lw_set_change_new(set);
  for (guint i = 0; i < cuts->len; i++)
    ((LwCut *)cuts->pdata[i])->is_linked = FALSE;
  lw_cuts_store(cuts, set->folder, change);
  return change;
}

/* Scaling is no change by hand, so the sums follow it. */
LwSetChange *lw_artwork_set_rescale(const LwArtworkSet *set, int tile, GError **error) {
  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  g_autoptr(GPtrArray) cuts = lw_cuts_read(set->folder, error);
  if (!cuts)
    return NULL;

  LwSetChange *change = lw_set_change_new(set);
  for (const LwSetPicture *picture = set->pictures;
       picture < set->pictures + set->n_pictures + set->n_extra_frames; picture++) {
    if (!lw_set_picture_needs_scaling(picture, tile))
      continue;
    cairo_surface_t *old = lw_artwork_get(artwork, picture->name);
    g_autoptr(cairo_surface_t) scaled = lw_picture_scale(old, tile);
    lw_set_change_put_file(change, picture->file, lw_bitmap_encode(scaled));
    for (guint i = 0; i < cuts->len; i++) {
      LwTake *take = lw_cut_find(cuts->pdata[i], picture->name);
      if (take && take->bitmap_sum == lw_picture_sum(old))
        take->bitmap_sum = lw_picture_sum(scaled);
    }
  }

  if (cuts->len > 0 && !lw_set_change_is_empty(change))
    lw_cuts_store(cuts, set->folder, change);
  return change;
}
