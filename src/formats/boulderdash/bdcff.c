/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Caves as levels. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-edit.h"
#include "formats/text/error.h"
#include "formats/text/extent.h"

#define MAX_BYTES ((gsize)8 << 20)
#define MAX_CELLS 4000000

/* What all the caves of a file start from, at one difficulty. */
typedef struct {
  LwBdcffParameters parameters;
  const LwBdcffLine *colours;
  gboolean is_old;
} Game;

/* A level's model. It begins with the part that building needs. */
typedef struct {
  LwBdcffModel model;
  Game games[LW_BDCFF_DIFFICULTIES];
} Model;

static void clear_model(gpointer data) {
  LwBdcffModel *model = data;
  lw_bdcff_file_unref(model->file);
  g_array_unref(model->warnings);
}

/* Cells that no map spells are placed at the end of their row's text, or at the cave's start. A
 * cave that is too large to draw has no @symbols. */
static LwRow *make_row(const LwLevel *level, const char *symbols, int y) {
  const LwBdcffCave *written = ((const LwBdcffModel *)level->model)->cave;
  const LwBdcffLine *line = (guint)y < written->rows->len ? written->rows->pdata[y] : NULL;
  LwRow *row =
      lw_row_new(symbols ? level->width : 0,
                 line ? line->span : (LwSpan){written->span.offset, 0, written->span.line, 1});
  row->places = g_new0(LwCellPlace, row->length + 1);

  for (int x = 0; symbols && x < row->length; x++) {
    row->cells[x] = (guchar)symbols[y * level->width + x];
    LwCellPlace place = row->places[x];
    if (line && line->value[place.bytes])
      place = (LwCellPlace){g_utf8_next_char(line->value + place.bytes) - line->value, x + 1};
    row->places[x + 1] = place;
  }
  lw_row_note_symbols(row);
  return row;
}

static void add_grid(LwLevel *level) {
  const LwBdcffModel *model = level->model;
  const LwBdcffParameters *parameters = &model->parameters;
  gboolean fits = MAX(parameters->width, parameters->height) <= LW_BDCFF_MAX_SIDE;
  level->width = fits ? parameters->width : LW_BDCFF_USUAL_WIDTH;
  level->height = fits ? parameters->height : LW_BDCFF_USUAL_HEIGHT;
  g_autofree char *symbols = lw_bdcff_draw_symbols(level, &level->refusal);
  LwGrid *grid = lw_level_add_grid(level, "map", ' ');
  for (int y = 0; y < level->height; y++)
    g_ptr_array_add(grid->rows, make_row(level, symbols, y));
}

static void copy_warnings(GArray *to, const GArray *from) {
  for (guint i = 0; i < from->len; i++) {
    const LwFault *warning = &g_array_index(from, LwFault, i);
    lw_bdcff_warn(to, warning->span, "%s", warning->message);
  }
}

static void give_usual_size(LwBdcffParameters *parameters) {
  parameters->width = LW_BDCFF_USUAL_WIDTH;
  parameters->height = LW_BDCFF_USUAL_HEIGHT;
}

static Model *new_model(LwBdcffFile *file, const LwBdcffCave *cave, const Game *games,
                        int difficulty) {
  const Game *game = &games[difficulty - 1];
  const LwBdcffLine *colours = lw_bdcff_find(cave->keys, "Colors");
  Model *whole = g_atomic_rc_box_new(Model);
  memcpy(whole->games, games, sizeof whole->games);

  LwBdcffModel *model = &whole->model;
  *model = (LwBdcffModel){.file = g_atomic_rc_box_acquire(file),
                          .cave = cave,
                          .parameters = game->parameters,
                          .look = lw_bdcff_look(colours ? colours : game->colours),
                          .warnings = lw_faults_new()};
  if (cave == file->caves->pdata[0])
    copy_warnings(model->warnings, file->warnings);
  lw_bdcff_apply_cave(&model->parameters, cave, difficulty, model->warnings);
  copy_warnings(model->warnings, cave->warnings);
  model->is_old_intermission =
      game->is_old && model->parameters.rules.intermission && cave->rows->len == 0;
  if (model->is_old_intermission)
    give_usual_size(&model->parameters);
  return whole;
}

LwBdcffParameters lw_bdcff_parameters_at(const LwLevel *level, int difficulty) {
  const Model *whole = level->model;
  LwBdcffParameters parameters = whole->games[difficulty - 1].parameters;
  lw_bdcff_apply_cave(&parameters, whole->model.cave, difficulty, NULL);
  if (whole->model.is_old_intermission)
    give_usual_size(&parameters);
  return parameters;
}

/* Takes @model. */
static LwLevel *new_level(const char *id, Model *model, const LwValue *pack, int difficulty) {
  LwLevel *level = lw_level_new(id);
  level->span = model->model.cave->span;
  level->pack = lw_value_ref(pack);
  level->model = model;
  level->clear_model = clear_model;
  level->difficulty = difficulty;
  level->silenced = g_strdupv(model->model.cave->silenced);
  lw_bdcff_add_properties(level);
  add_grid(level);
  return level;
}

static LwLevel *vary(const LwLevel *level, int difficulty) {
  const Model *easiest = level->model;
  return new_level(level->id,
                   new_model(easiest->model.file, easiest->model.cave, easiest->games, difficulty),
                   level->pack, difficulty);
}

static void read_games(LwBdcffFile *file, Game *games) {
  const LwBdcffLine *version = lw_bdcff_find(file->header, "Version");
  for (int i = 0; i < LW_BDCFF_DIFFICULTIES; i++)
    games[i] = (Game){lw_bdcff_game_parameters(file, i + 1, i == 0 ? file->warnings : NULL),
                      lw_bdcff_find(file->game, "Colors"),
                      !version || g_str_equal(version->value, "0.32")};
}

static gboolean read_caves(const GString *text, GPtrArray *levels, GError **error) {
  if (!lw_text_check_lines(text, LW_MAX_COLLECTION_LINES, error))
    return FALSE;
  g_autoptr(LwBdcffFile) file = lw_bdcff_file_read(text, error);
  if (!file)
    return FALSE;

  Game games[LW_BDCFF_DIFFICULTIES];
  read_games(file, games);
  g_autoptr(LwValue) pack = lw_value_new(LW_VALUE_RECORD);
  int cells = 0;
  for (guint i = 0; i < file->caves->len; i++) {
    const LwBdcffCave *cave = file->caves->pdata[i];
    g_autofree char *id = g_strdup_printf("%u", i + 1);
    LwValue *entry = lw_value_add(pack, id, lw_value_new(LW_VALUE_RECORD));
    entry->span = entry->key_span = cave->span;
    LwLevel *level = new_level(id, new_model(file, cave, games, 1), pack, 1);
    g_ptr_array_add(levels, level);
    cells += level->width * level->height;
    if (cells > MAX_CELLS)
      return lw_fail_at(error, LW_ERROR_TOO_BIG, cave->span.line, 1,
                        _("The caves are too large: the limit is %d cells in all"), MAX_CELLS);
  }
  return TRUE;
}

/* The first line that says anything is one of the tags that a file can begin with. */
static gboolean recognise(const GString *text) {
  static const char *const tags[] = {"[BDCFF]", "[game]", "[cave]", "[mapcodes]"};
  LwLine line = {0};
  if (!lw_text_next_content(text, &line, ';'))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS(tags); i++)
    if (g_ascii_strncasecmp(text->str + line.span.offset, tags[i], strlen(tags[i])) == 0)
      return TRUE;
  return FALSE;
}

const GArray *lw_bdcff_replays(const LwLevel *level) {
  return ((const LwBdcffModel *)level->model)->cave->replays;
}

const GArray *lw_bdcff_warnings(const LwLevel *level) {
  return ((const LwBdcffModel *)level->model)->warnings;
}

const LwFormat lw_bdcff_format = {
    .name = "bdcff",
    .extension = ".bd",
    .max_bytes = MAX_BYTES,
    .max_side = LW_BDCFF_MAX_SIDE,
    .min_side = LW_BDCFF_MIN_SIDE,
    .rim = 'W',
    .has_comments = TRUE,
    .numbers_levels = TRUE,
    .difficulties = LW_BDCFF_DIFFICULTIES,
    .properties = lw_bdcff_properties,
    .recognise = recognise,
    .typical_line =
        "\\[/?(bdcff|game|cave|map|mapcodes|objects)]|(name|size|cavetime|diamonds\\w+)=",
    .read = read_caves,
    .vary = vary,
    .create = lw_bdcff_create,
    .compile = lw_bdcff_compile,
};
