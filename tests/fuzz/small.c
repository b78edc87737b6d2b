/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small readers, each given the same input: proofs, designs, moves, runs, the clipboard's text,
 * artwork assignments, the cuts of sheets, Aseprite's JSON and recovery drafts. */
#include <glib/gstdio.h>

#include "editor/document/draft.h"
#include "engine/analysis/proof.h"
#include "engine/analysis/replay.h"
#include "engine/catalogue/catalogue.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/play/editing.h"
#include "engine/play/moves.h"
#include "engine/project/design-text.h"
#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-change.h"
#include "engine/render/sheets/aseprite.h"
#include "engine/render/sheets/sheet-import.h"
#include "engine/render/sheets/sheet-layout.h"
#include "engine/rewrite/piece.h"
#include "fuzz/fuzz.h"

#define MAX_MOVES_REWRITTEN 1000
#define SHEET_SIDE 32
#define MAX_CELLS_CUT 16

static void read_proofs(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwProofs) proofs = lw_proofs_parse(text, &error);
  lw_fuzz_succeeded(proofs, error);
}

static void read_designs(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) entries = lw_design_entries_parse(text, &error);
  if (!lw_fuzz_succeeded(entries, error))
    return;

  g_autofree char *written = lw_design_entries_print(entries);
  g_autoptr(GArray) again = lw_design_entries_parse(written, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(again->len, ==, entries->len);
  for (guint i = 0; i < entries->len; i++)
    g_assert_true(lw_design_equal(g_array_index(entries, LwDesignEntry, i).design,
                                  g_array_index(again, LwDesignEntry, i).design));
}

static void read_moves(const LwFileKind *kind, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, text, &error);
  if (!lw_fuzz_succeeded(inputs, error) || inputs->len > MAX_MOVES_REWRITTEN)
    return;
  g_autofree char *written = lw_moves_to_text(kind, inputs->data, inputs->len);
  if (!written && kind->rules->read_move)
    return;
  g_autoptr(GByteArray) again = lw_moves_parse(kind, written, &error);
  g_assert_no_error(error);
  g_assert_cmpmem(again->data, again->len, inputs->data, inputs->len);
}

static void read_replay(const LwFileKind *kind, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwReplay) replay = lw_replay_parse(kind, text, &error);
  if (lw_fuzz_succeeded(replay, error))
    g_assert_true(lw_text_holds_replay(text));
}

static void paste(const LwFileKind *kind, const char *text) {
  g_autoptr(LwSource) source = lw_source_create(kind->format);
  const LwLevel *level = lw_source_level(source, 0);
  g_autoptr(LwObjects) objects = lw_kind_objects(kind, level);
  g_autoptr(GError) error = NULL;
  g_autoptr(LwPiece) piece = lw_piece_from_text(text, kind, level, objects, 0, &error);
  if (!lw_fuzz_succeeded(piece, error))
    return;
  g_autoptr(LwPiece) turned = lw_piece_turn(piece, kind, objects, LW_ROTATE);
  g_autofree char *copied = lw_piece_to_text(piece, level);
  lw_fuzz_assert_text(copied);
}

static void read_assignments(const GString *input) {
  lw_fuzz_write("set/" LW_ASSIGNMENTS_FILE, input);
  g_autoptr(GError) error = NULL;
  g_array_unref(lw_assignments_read(lw_fuzz_path("set"), &error));
  if (error)
    lw_fuzz_assert_text(error->message);

  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, NULL, lw_fuzz_path("set"));
  g_autoptr(LwSetChange) change = lw_set_change_new(set);
  if (lw_set_change_assign(change, "brick", "Wall 2.bmp", NULL))
    lw_set_change_write(change, NULL);
}

static LwSpriteSheet *new_sheet(void) {
  return lw_sprite_sheet_new(
      lw_fuzz_path("sheet.png"),
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SHEET_SIDE, SHEET_SIDE));
}

static void cut_sheet(LwSheetCut from, const LwArtworkSet *set) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSheetImport) import =
      from.cut->takes->len <= MAX_CELLS_CUT ? lw_sheet_import_new(set, &from, 1, &error) : NULL;
  if (error)
    lw_fuzz_assert_text(error->message);
}

/* The text is tried as a set's list of cuts, and as the layout that an exported sheet carries. */
static void read_cuts(const GString *input) {
  lw_fuzz_write("cut/" LW_CUTS_FILE, input);
  g_autoptr(LwSpriteSheet) sheet = new_sheet();
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, NULL, lw_fuzz_path("uncut"));
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) cuts = lw_cuts_read(lw_fuzz_path("cut"), &error);
  if (lw_fuzz_succeeded(cuts, error) && cuts->len > 0)
    cut_sheet((LwSheetCut){sheet, cuts->pdata[0]}, set);

  sheet->layout = g_strdup(input->str);
  g_autoptr(LwCut) layout = lw_layout_read(sheet, NULL);
  if (layout)
    cut_sheet((LwSheetCut){sheet, layout}, set);
}

static void read_aseprite(const GString *input) {
  lw_fuzz_write("sheet.json", input);
  g_autoptr(LwSpriteSheet) sheet = new_sheet();
  g_autoptr(GError) error = NULL;
  if (!lw_aseprite_read(sheet, &error)) {
    lw_fuzz_assert_text(error->message);
    return;
  }

  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, NULL, lw_fuzz_path("uncut"));
  g_autoptr(LwCut) cut = lw_cut_new(sheet, lw_slicing_guess(sheet, 0));
  lw_cut_take_by_names(cut, sheet, set);
  cut_sheet((LwSheetCut){sheet, cut}, set);
}

static void recover_draft(const GString *input) {
  lw_fuzz_write("levelwright/recovery/gone.000001.draft", input);
  g_autoptr(GString) complaints = g_string_new(NULL);
  g_autoptr(GPtrArray) documents = lw_drafts_recover(complaints);
  lw_fuzz_assert_text(complaints->str);
  for (guint i = 0; i < documents->len; i++) {
    g_autoptr(GBytes) saved = lw_source_encode(lw_document_get_source(documents->pdata[i]), NULL);
    lw_drafts_forget(documents->pdata[i]);
  }
  lw_drafts_flush();
}

void lw_fuzz_small(const GString *input) {
  /* The readers of files are slow to reach, and refuse what lacks their first word. */
  if (g_str_has_prefix(input->str, "levelwright-r")) {
    recover_draft(input);
    return;
  }
  if (strstr(input->str, "levelwright-a"))
    read_assignments(input);
  if (strstr(input->str, "[Levelwright Sheets]"))
    read_cuts(input);
  if (strstr(input->str, "\"frames\""))
    read_aseprite(input);
  g_autofree char *text = g_utf8_make_valid(input->str, -1);
  read_proofs(text);
  read_designs(text);
  for (const LwGame *const *game = lw_games(); *game; game++) {
    for (const LwFileKind *const *kind = (*game)->kinds; *kind; kind++) {
      read_moves(*kind, text);
      read_replay(*kind, text);
      if ((*kind)->editing && (*kind)->format->create)
        paste(*kind, text);
    }
  }
}
