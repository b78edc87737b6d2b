/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/artwork-sheets.h"

#include <pango/pango.h>
#include <string.h>

#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/catalogue.h"
#include "engine/render/artwork-check.h"
#include "engine/render/sheets/sheet-export.h"
#include "engine/render/sheets/sheet-import.h"
#include "engine/render/sheets/sheet-layout.h"
#include "formats/text/error.h"

void lw_sheet_options_clear(LwSheetOptions *options) {
  g_free(options->tile);
  g_free(options->margin);
  g_free(options->spacing);
  g_free(options->key);
  g_strfreev(options->takes);
}

static void add_cells(cJSON *json, const LwCut *cut) {
  cJSON *pictures = cJSON_AddArrayToObject(json, "pictures");
  for (guint i = 0; i < cut->takes->len; i++) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "name", lw_cut_get(cut, i)->picture);
    cJSON_AddNumberToObject(item, "cell", lw_cut_get(cut, i)->cell);
    cJSON_AddItemToArray(pictures, item);
  }
}

LwExit lw_export_sheet(const LwCall *call, const LwArtworkSet *set, const char *output) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwCut) cut = NULL;
  g_autoptr(LwOutputs) outputs = lw_sheet_export(set, output, &cut, &error);
  if (!outputs)
    return lw_complain_about(
        g_error_matches(error, LW_ERROR, LW_ERROR_UNREADABLE) ? call->files[1] : output, error);
  if (!lw_call_write(call, outputs))
    return LW_EXIT_BAD_CALL;

  const char *guide = lw_outputs_get(outputs, 1)->path;
  if (!call->json) {
    lw_print(ngettext("Wrote %u picture to %s, and its guide to %s\n",
                      "Wrote %u pictures to %s, and their guide to %s\n", cut->takes->len),
             cut->takes->len, output, guide);
    return LW_EXIT_DONE;
  }

  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", output);
  lw_json_add_path(json, "guide", guide);
  cJSON_AddNumberToObject(json, "width", cut->sheet_width);
  cJSON_AddNumberToObject(json, "height", cut->sheet_height);
  cJSON_AddNumberToObject(json, "tile", cut->slicing.width);
  add_cells(json, cut);
  lw_print_json(json);
  return LW_EXIT_DONE;
}

static gboolean parse_tile(const char *text, LwSlicing *slicing, GError **error) {
  g_auto(GStrv) sides = g_strsplit(text, "x", 2);
  guint64 width = 0;
  guint64 height = 0;
  if (!sides[0] || !g_ascii_string_to_unsigned(sides[0], 10, 1, LW_BITMAP_MAX_SIDE, &width, NULL) ||
      !g_ascii_string_to_unsigned(sides[sides[1] ? 1 : 0], 10, 1, LW_BITMAP_MAX_SIDE, &height,
                                  NULL))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("--tile takes a size such as 32x32, from 1 to %d pixels a side, not “%s”"),
                   LW_BITMAP_MAX_SIDE, text);

  if (slicing->by_frames || slicing->width != (int)width || slicing->height != (int)height)
    *slicing = (LwSlicing){.width = (int)width, .height = (int)height};
  return TRUE;
}

static gboolean parse_key(const char *text, LwSlicing *slicing, GError **error) {
  g_autofree char *with_hash = g_strconcat("#", text, NULL);
  PangoColor colour;
  slicing->key = 0;
  slicing->key_is_guessed = FALSE;
  if (g_str_equal(text, "none"))
    return TRUE;
  if (!pango_color_parse(&colour, text) && !pango_color_parse(&colour, with_hash))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("--key takes a colour such as #00ff00 or black, or none, not “%s”"), text);

  slicing->key =
      LW_PIXEL_OPAQUE | (colour.red >> 8) << 16 | (colour.green >> 8) << 8 | colour.blue >> 8;
  return TRUE;
}

static gboolean apply_options(const LwSheetOptions *options, const LwSpriteSheet *sheet,
                              LwSlicing *slicing, GError **error) {
  if (options->tile && !parse_tile(options->tile, slicing, error))
    return FALSE;

  gint64 margin = slicing->margin;
  gint64 spacing = slicing->spacing;
  if (!lw_parse_number("margin", options->margin, 0, LW_BITMAP_MAX_SIDE, &margin, error) ||
      !lw_parse_number("spacing", options->spacing, 0, LW_BITMAP_MAX_SIDE, &spacing, error))
    return FALSE;
  slicing->margin = (int)margin;
  slicing->spacing = (int)spacing;

  if (options->tile || options->margin || options->spacing) {
    slicing->by_frames = FALSE;
    lw_slicing_guess_key(slicing, sheet);
  }
  return (!options->key || parse_key(options->key, slicing, error)) &&
         lw_slicing_check(slicing, sheet, error);
}

/* One cell goes to the picture of that name, if there is one, and a run to the animation. */
static gboolean add_take(LwCut *cut, const LwArtworkSet *set, const char *text, GError **error) {
  g_auto(GStrv) parts =
      g_regex_split_simple("^([\\w-]+)=(\\d{1,8})(?:-(\\d{1,8}))?\\z", text, G_REGEX_RAW, 0);
  if (g_strv_length(parts) < 4)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("--take takes PICTURE=CELL or ANIMATION=FIRST-LAST, not “%s”"), text);
  g_autofree char *name = g_ascii_strdown(parts[1], -1);
  int first = (int)g_ascii_strtoll(parts[2], NULL, 10);
  int last = *parts[3] ? (int)g_ascii_strtoll(parts[3], NULL, 10) : first;

  gboolean is_picture = lw_artwork_set_picture(set, name) != NULL;
  if (is_picture && first == last) {
    lw_cut_take(cut, name, first);
    return TRUE;
  }

  g_autoptr(GPtrArray) strips = lw_strips_list(set);
  for (guint i = 0; i < strips->len; i++) {
    const LwStrip *strip = strips->pdata[i];
    if (strip->pictures->len > 1 && g_str_equal(strip->name, name)) {
      lw_cut_take_run(cut, strip, first, last);
      return TRUE;
    }
  }
  if (is_picture)
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” is one picture, so it takes one cell"), name);
  return lw_fail(
      error, LW_ERROR_INVALID,
      _("The set has no picture or animation “%s”; “artwork check --json” lists its pictures"),
      name);
}

static LwCut *plan_cut(const LwSpriteSheet *sheet, const LwArtworkSet *set,
                       const LwSheetOptions *options, GError **error) {
  g_autoptr(GError) misfit = NULL;
  g_autoptr(LwCut) cut =
      sheet->layout ? lw_layout_read(sheet, &misfit) : lw_layout_recognise(sheet, set);
  if (misfit && !(options->takes && options->tile)) {
    g_propagate_error(error, g_steal_pointer(&misfit));
    return NULL;
  }
  if (!cut)
    cut = lw_cut_new(sheet, lw_slicing_guess(sheet, lw_artwork_set_tile_size(set)));

  int n_cells = lw_slicing_count(&cut->slicing, sheet);
  if (!apply_options(options, sheet, &cut->slicing, error))
    return NULL;
  if (options->takes || lw_slicing_count(&cut->slicing, sheet) != n_cells)
    g_array_set_size(cut->takes, 0);
  for (char **take = options->takes; take && *take; take++)
    if (!add_take(cut, set, *take, error))
      return NULL;

  if (cut->takes->len == 0)
    lw_cut_take_by_names(cut, sheet, set);
  cut->is_linked = !options->stays_unlinked;
  if (cut->takes->len > 0)
    return g_steal_pointer(&cut);

  n_cells = lw_slicing_count(&cut->slicing, sheet);
  lw_fail(
      error, LW_ERROR_INVALID,
      ngettext(
          "The sheet has %d cell of %d × %d pixels; say which picture it is with --take PICTURE=0",
          "The sheet has %d cells of %d × %d pixels; say which is which with --take PICTURE=CELL",
          n_cells),
      n_cells, cut->slicing.width, cut->slicing.height);
  return NULL;
}

/* A new set is for the first of the games whose pictures the sheet gives most of. */
static const LwGame *guess_game(const LwSpriteSheet *sheet, const LwSheetOptions *options) {
  const LwGame *best = NULL;
  guint most = 0;
  for (const LwGame *const *game = lw_games(); *game; game++) {
    if (!(*game)->artwork)
      continue;
    g_autoptr(LwArtworkSet) set = lw_artwork_set_open((*game), NULL, NULL);
    g_autoptr(LwCut) cut = plan_cut(sheet, set, options, NULL);
    guint count = 0;
    for (guint i = 0; cut && i < cut->takes->len; i++)
      count += lw_artwork_set_picture(set, lw_cut_get(cut, i)->picture) != NULL;
    if (!best || count > most) {
      best = *game;
      most = count;
    }
  }
  return best;
}

static LwArtworkSet *open_target(LwImportPaths paths, const LwSpriteSheet *sheet,
                                 const LwSheetOptions *options, GError **error) {
  if (g_file_test(paths.folder, G_FILE_TEST_EXISTS)) {
    g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(paths.folder, error);
    if (!set || (set->bitmaps[0] && !paths.base))
      return g_steal_pointer(&set);
  }
  if (paths.base)
    return lw_artwork_set_open(paths.base->game, paths.base->base, paths.folder);
  return lw_artwork_set_open(guess_game(sheet, options), NULL, paths.folder);
}

static LwExit refuse_to_replace(const char *folder, const GPtrArray *names) {
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    lw_complain(_("%s: This bitmap has been painted or changed by hand"), path);
  }
  return lw_complain(_("Nothing was written; add --overwrite to replace such bitmaps"));
}

static void report_import(const LwCall *call, LwImportPaths paths, const LwCut *cut,
                          const LwSheetImport *import) {
  const LwSlicing *slicing = &cut->slicing;
  g_autofree char *key =
      slicing->key ? g_strdup_printf("#%06x", slicing->key & ~LW_PIXEL_OPAQUE) : NULL;
  if (!call->json) {
    lw_print(ngettext("Cut %u picture from %s into %s, in cells of %d × %d pixels\n",
                      "Cut %u pictures from %s into %s, in cells of %d × %d pixels\n",
                      cut->takes->len),
             cut->takes->len, paths.sheet, paths.folder, slicing->width, slicing->height);
    if (import->tile != MAX(slicing->width, slicing->height))
      lw_print(_("They were scaled to the set’s %d × %d pixels\n"), import->tile, import->tile);
    if (key && slicing->key_is_guessed)
      lw_print(_("%s was taken to be transparent; --key chooses another colour, or none\n"), key);
    return;
  }

  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", paths.folder);
  lw_json_add_path(json, "sheet", paths.sheet);
  cJSON_AddNumberToObject(json, "tile", import->tile);
  cJSON_AddNumberToObject(json, "cell_width", slicing->width);
  cJSON_AddNumberToObject(json, "cell_height", slicing->height);
  cJSON_AddNumberToObject(json, "margin", slicing->margin);
  cJSON_AddNumberToObject(json, "spacing", slicing->spacing);
  if (key)
    cJSON_AddStringToObject(json, "key", key);
  cJSON_AddNumberToObject(json, "changed", import->n_changed);
  add_cells(json, cut);
  lw_print_json(json);
}

LwExit lw_import_sheet(const LwCall *call, LwImportPaths paths, const LwSheetOptions *options) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSpriteSheet) sheet = lw_sprite_sheet_read(paths.sheet, &error);
  if (!sheet)
    return lw_complain_about(paths.sheet, error);
  g_autoptr(LwArtworkSet) set = open_target(paths, sheet, options, &error);
  if (!set)
    return lw_complain_about(paths.folder, error);

  g_autoptr(LwCut) cut = plan_cut(sheet, set, options, &error);
  if (!cut || !lw_sheet_cut_check((LwSheetCut){sheet, cut}, &error))
    return lw_complain_about(paths.sheet, error);
  g_autoptr(LwSheetImport) import = lw_sheet_import_new(set, &(LwSheetCut){sheet, cut}, 1, &error);
  if (import && import->hand_made->len > 0 && !call->overwrite)
    return refuse_to_replace(paths.folder, import->hand_made);
  if (!import || !lw_set_change_write(import->change, &error))
    return lw_complain_about(paths.folder, error);

  report_import(call, paths, cut, import);
  return LW_EXIT_DONE;
}
