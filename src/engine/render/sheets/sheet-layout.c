/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/sheet-layout.h"

#include <glib/gi18n.h>

#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-guess.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define COLUMNS 10

/* An animation is kept on one row, so that it can be drawn and previewed as a strip. */
LwCut *lw_layout_new(const LwArtworkSet *set, int tile) {
  LwCut *cut = lw_cut_new(&(LwSpriteSheet){0}, (LwSlicing){.width = tile, .height = tile});
  g_autoptr(GPtrArray) strips = lw_strips_list(set);
  int next = 0;
  for (guint i = 0; i < strips->len; i++) {
    const LwStrip *strip = strips->pdata[i];
    int length = (int)strip->pictures->len;
    if (next % COLUMNS > 0 && next % COLUMNS + length > COLUMNS)
      next += COLUMNS - next % COLUMNS;
    lw_cut_take_run(cut, strip, next, next + length - 1);
    next += length;
  }

  cut->sheet_width = COLUMNS * tile;
  cut->sheet_height = (next + COLUMNS - 1) / COLUMNS * tile;
  return cut;
}

/* Fits @cut to @sheet, which must have as many square cells. */
static gboolean stretch(LwCut *cut, const LwSpriteSheet *sheet) {
  int columns = cut->sheet_width / cut->slicing.width;
  int rows = cut->sheet_height / cut->slicing.height;
  int tile = columns > 0 ? sheet->width / columns : 0;
  if (sheet->width != columns * tile || sheet->height != rows * tile)
    return FALSE;

  g_free(cut->path);
  cut->path = g_strdup(sheet->path);
  cut->sheet_width = sheet->width;
  cut->sheet_height = sheet->height;
  cut->slicing = (LwSlicing){.width = tile, .height = tile};
  cut->is_linked = TRUE;
  return TRUE;
}

LwCut *lw_layout_read(const LwSpriteSheet *sheet, GError **error) {
  g_autoptr(LwCut) cut = sheet->layout ? lw_cut_from_text(sheet->layout, sheet, error) : NULL;
  if (!cut || stretch(cut, sheet))
    return g_steal_pointer(&cut);

  lw_fail(error, LW_ERROR_INVALID,
          _("The sheet was exported at %d × %d pixels and is now %d × %d, so its cells no longer "
            "line up; give it its old size again"),
          cut->sheet_width, cut->sheet_height, sheet->width, sheet->height);
  return NULL;
}

static gboolean is_empty(const LwSpriteSheet *sheet, LwRect area) {
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (lw_sprite_sheet_row(sheet, y)[x])
        return FALSE;
  return TRUE;
}

LwCut *lw_layout_recognise(const LwSpriteSheet *sheet, const LwArtworkSet *set) {
  g_autoptr(LwCut) cut = lw_layout_new(set, 1);
  if (!stretch(cut, sheet))
    return NULL;

  int count = lw_slicing_count(&cut->slicing, sheet);
  g_autofree gboolean *is_used = g_new0(gboolean, count);
  for (guint i = 0; i < cut->takes->len; i++)
    is_used[lw_cut_get(cut, i)->cell] = TRUE;
  for (int i = 0; i < count; i++)
    if (is_used[i] == is_empty(sheet, lw_slicing_get_cell(&cut->slicing, sheet, i).area))
      return NULL;
  return (int)cut->takes->len < count ? g_steal_pointer(&cut) : NULL;
}

static gboolean is_named(const LwStrip *strip, const LwSheetTag *tag) {
  g_autofree char *name = g_strdelimit(g_ascii_strdown(tag->name, -1), " _", '-');
  return g_str_equal(name, strip->name);
}

static void take_named_frames(LwCut *cut, const GArray *tags, const LwArtworkSet *set) {
  for (guint i = 0; i < tags->len; i++) {
    const LwSheetTag *tag = &g_array_index(tags, LwSheetTag, i);
    g_autofree char *name = g_strdelimit(g_ascii_strdown(tag->name, -1), " _", '-');
    if (lw_artwork_set_picture(set, name))
      lw_cut_take(cut, name, tag->first);
  }
}

/* Each tag is guessed at as if it were a bitmap's name, with @prefix before it. */
static void take_likely(LwCut *cut, const GArray *tags, const char *prefix,
                        const LwArtworkSet *set) {
  g_auto(GStrv) names = g_new0(char *, tags->len + 1);
  for (guint i = 0; i < tags->len; i++)
    names[i] = g_strconcat(prefix, " ", g_array_index(tags, LwSheetTag, i).name, ".bmp", NULL);
  g_auto(GStrv) pictures = lw_built_in_pictures(set->base);
  g_autofree const char **guesses =
      lw_guess_bitmaps((const char *const *)pictures, (const char *const *)names);

  g_autoptr(GPtrArray) strips = lw_strips_list(set);
  for (guint i = 0; i < strips->len; i++) {
    const LwStrip *strip = strips->pdata[i];
    guint first = 0;
    while (pictures[first] && !g_str_equal(pictures[first], strip->pictures->pdata[0]))
      first++;
    for (guint j = 0; j < tags->len; j++) {
      const LwSheetTag *tag = &g_array_index(tags, LwSheetTag, j);
      if (guesses[first] == names[j])
        lw_cut_take_run(cut, strip, tag->first, tag->last);
    }
  }
}

static void take_named_strips(LwCut *cut, const GArray *tags, const LwArtworkSet *set) {
  g_autoptr(GPtrArray) strips = lw_strips_list(set);
  for (guint i = 0; i < strips->len; i++)
    for (guint j = 0; j < tags->len; j++) {
      const LwSheetTag *tag = &g_array_index(tags, LwSheetTag, j);
      if (is_named(strips->pdata[i], tag))
        lw_cut_take_run(cut, strips->pdata[i], tag->first, tag->last);
    }
}

void lw_cut_take_by_names(LwCut *cut, const LwSpriteSheet *sheet, const LwArtworkSet *set) {
  const LwSlicing *slicing = &cut->slicing;
  int count = lw_slicing_count(slicing, sheet);
  g_autofree char *path = g_filename_display_name(sheet->path);
  g_autofree char *stem = lw_path_stem(path);
  gboolean has_tags = slicing->by_frames && sheet->tags->len > 0;
  if (count == 0 || !lw_slicing_is_strip(slicing, sheet))
    return;

  g_autoptr(GArray) tags =
      has_tags ? g_array_ref(sheet->tags) : g_array_new(FALSE, FALSE, sizeof(LwSheetTag));
  if (!has_tags)
    g_array_append_vals(tags, &(LwSheetTag){stem, 0, count - 1}, 1);

  /* A file with one of our names is meant for that alone. Among tags, ours overrule the guesses. */
  if (has_tags) {
    take_likely(cut, tags, "", set);
    take_likely(cut, tags, stem, set);
  }
  take_named_frames(cut, tags, set);
  if (has_tags || count > 1 || cut->takes->len == 0)
    take_named_strips(cut, tags, set);
  if (cut->takes->len == 0)
    take_likely(cut, tags, "", set);
}
