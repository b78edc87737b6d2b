/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a cave's whole map: in the place of its objects and random fill, or at another size. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-edit.h"
#include "formats/boulderdash/maps-outline.h"
#include "formats/text/error.h"

#define SIZE_WORDS 6

static const LwBdcffLine *find_mapcode(const LwBdcffFile *file, gunichar letter) {
  return g_hash_table_lookup(file->letters, GUINT_TO_POINTER(letter));
}

gunichar lw_bdcff_letter_for(const LwBdcffFile *file, int element) {
  if (element < 0)
    return 0;
  gunichar standard = (guchar)lw_element_symbol(LW_DIALECT_BDCFF, element);
  const LwBdcffLine *code = find_mapcode(file, standard);
  if (!code || lw_bdcff_classic_element(code->words[0]) == element)
    return standard;

  for (guint i = 0; i < file->mapcodes->len; i++) {
    code = file->mapcodes->pdata[i];
    gunichar letter = g_utf8_get_char(code->key);
    if (find_mapcode(file, letter) == code && lw_bdcff_classic_element(code->words[0]) == element)
      return letter;
  }
  return 0;
}

gboolean lw_bdcff_append_letter(GString *row, const LwBdcffFile *file, LwSymbol symbol,
                                GError **error) {
  int element = lw_element_for_symbol(LW_DIALECT_BDCFF, symbol);
  gunichar letter = lw_bdcff_letter_for(file, element);
  if (element < 0)
    return lw_fail(error, LW_ERROR_UNSUPPORTED,
                   _("The map would lose an element that Levelwright does not have"));
  if (!letter)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The file’s map codes leave no letter for %s; give it one in the source"),
                   lw_bdcff_element_name(element));
  g_string_append_unichar(row, letter);
  return TRUE;
}

gboolean lw_bdcff_check_drawn(const LwLevel *level, GError **error) {
  if (lw_grid_row(&level->grids[0], 0)->length > 0)
    return TRUE;
  g_propagate_error(error, g_error_copy(level->refusal));
  return FALSE;
}

gboolean lw_bdcff_is_plain_map(const LwLevel *level) {
  const LwBdcffCave *cave = ((const LwBdcffModel *)level->model)->cave;
  return cave->rows->len > 0 && cave->objects->len == 0;
}

/* Another seed is tried, since a fill of one element takes from the generator but never differs. */
static gboolean differs_with_seed(const LwLevel *level, const LwCave *shown) {
  g_autoptr(LwCave) other = lw_bdcff_build(level, 2, NULL);
  return !other || memcmp(other->cells, shown->cells, (gsize)shown->width * shown->height) != 0;
}

static gboolean starts_as(const LwLevel *level, int difficulty, guint32 seed, const LwCave *shown) {
  g_autoptr(LwLevel) varied = lw_bdcff_format.vary(level, difficulty);
  g_autoptr(LwCave) cave = lw_bdcff_build(varied, seed, NULL);
  return cave && memcmp(cave->cells, shown->cells, (gsize)shown->width * shown->height) == 0;
}

static void add_loss(GStrvBuilder *losses, char *sentence) {
  g_strv_builder_add(losses, sentence);
  g_free(sentence);
}

static void list_lost_grids(const LwLevel *level, const LwCave *shown, GStrvBuilder *losses) {
  g_autoptr(GString) others = g_string_new(NULL);
  guint count = 0;
  for (int difficulty = 1; difficulty <= LW_BDCFF_DIFFICULTIES; difficulty++)
    if (!starts_as(level, difficulty, 1, shown))
      g_string_append_printf(others, "%s%d", count++ ? ", " : "", difficulty);

  if (count > 0)
    add_loss(
        losses,
        g_strdup_printf(
            ngettext("Difficulty %s has another layout, and gets that of difficulty %d instead.",
                     "Difficulties %s have other layouts, and get that of difficulty %d instead.",
                     count),
            others->str, level->difficulty));
  if (differs_with_seed(level, shown))
    g_strv_builder_add(losses, _("The cave is filled anew for each game, and will always be as it "
                                 "is shown now."));
}

static void list_lost_replays(const LwLevel *level, const LwCave *shown, GStrvBuilder *losses) {
  const GArray *replays = lw_bdcff_replays(level);
  guint count = 0;
  for (guint i = 0; i < replays->len; i++) {
    const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, i);
    count += !starts_as(level, replay->difficulty, replay->seed, shown);
  }
  if (count > 0)
    add_loss(losses,
             g_strdup_printf(ngettext("%u recorded game will no longer fit the cave.",
                                      "%u recorded games will no longer fit the cave.", count),
                             count));
}

GStrv lw_bdcff_list_map_losses(const LwLevel *level) {
  if (lw_bdcff_is_plain_map(level))
    return NULL;

  g_autoptr(GStrvBuilder) losses = g_strv_builder_new();
  g_autoptr(LwCave) shown = lw_bdcff_build(level, 1, NULL);
  if (shown) {
    list_lost_grids(level, shown, losses);
    list_lost_replays(level, shown, losses);
  }
  return g_strv_builder_end(losses);
}

/* A random fill leaves the slime's generator somewhere, whereas a map starts it afresh. */
static void keep_slime_pattern(LwBdcffChanges *changes, const LwCave *shown) {
  if (changes->cave->rows->len > 0 || shown->rules.slime_is_random ||
      lw_cave_count(shown, LW_BD_SLIME, LW_BD_SLIME) == 0)
    return;

  g_autoptr(GString) seeds = g_string_new(NULL);
  for (int difficulty = 1; difficulty <= LW_BDCFF_DIFFICULTIES; difficulty++) {
    g_autoptr(LwLevel) varied = lw_bdcff_format.vary(changes->level, difficulty);
    g_autoptr(LwCave) cave = lw_bdcff_build(varied, 1, NULL);
    LwC64Random random = (cave ? cave : shown)->slime_random;
    g_string_append_printf(seeds, "%d ", random.a << 8 | random.b);
  }
  lw_bdcff_set_option(changes, "slimeseed", seeds->str, NULL);
}

/* The amoeba's limit is written as a share of the cave, and is to stay as many cells. */
static void write_size(LwBdcffChanges *changes, const int size[SIZE_WORDS]) {
  g_autofree char *value =
      g_strdup_printf("%d %d %d %d %d %d", size[0], size[1], size[2], size[3], size[4], size[5]);
  lw_bdcff_write_key(changes, "Size", value);

  const LwBdcffParameter *limit = lw_bdcff_find_parameter("amoebalimit");
  if (!lw_bdcff_find(changes->cave->keys, limit->key))
    return;

  g_auto(GStrv) shares = g_new0(char *, LW_BDCFF_DIFFICULTIES + 1);
  for (int i = 0; i < LW_BDCFF_DIFFICULTIES; i++) {
    LwBdcffParameters parameters = lw_bdcff_parameters_at(changes->level, i + 1);
    parameters.width = size[0];
    parameters.height = size[1];
    shares[i] = lw_bdcff_spell_value(&parameters, limit);
  }
  g_autofree char *joined = g_strjoinv(" ", shares);
  lw_bdcff_write_key(changes, limit->key, joined);
}

static void remove_all(LwBdcffChanges *changes, const GPtrArray *lines) {
  for (guint i = 0; i < lines->len; i++)
    lw_bdcff_remove_lines(changes, ((const LwBdcffLine *)lines->pdata[i])->span);
}

gboolean lw_bdcff_make_map(LwBdcffChanges *changes, GError **error) {
  const LwLevel *level = changes->level;
  const LwBdcffCave *cave = changes->cave;
  if (lw_bdcff_is_plain_map(level))
    return TRUE;
  g_autoptr(LwCave) shown = lw_bdcff_build(level, 1, NULL);
  if (!shown)
    return lw_fail(error, LW_ERROR_UNSUPPORTED,
                   _("Not turned into a map, which could lose part of the cave. %s"),
                   level->refusal->message);

  g_autoptr(GString) map = g_string_new("[map]\n");
  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++)
      if (!lw_bdcff_append_letter(map, changes->model->file, lw_grid_get(&level->grids[0], x, y),
                                  error))
        return FALSE;
    g_string_append_c(map, '\n');
  }
  g_string_append(map, "[/map]");

  keep_slime_pattern(changes, shown);
  if (changes->model->is_old_intermission)
    write_size(changes, (int[]){level->width, level->height, 0, 0, LW_BDCFF_OLD_INTERMISSION_RIGHT,
                                LW_BDCFF_OLD_INTERMISSION_BOTTOM});

  const GArray *tags = cave->drawing_tags;
  if (tags->len > 0)
    lw_bdcff_insert_before(changes, g_array_index(tags, LwSpan, 0), map->str);
  else
    lw_bdcff_add_section(changes, map->str);
  for (guint i = 0; i < tags->len; i++)
    lw_bdcff_remove_lines(changes, g_array_index(tags, LwSpan, i));
  remove_all(changes, cave->rows);
  remove_all(changes, cave->objects);
  return TRUE;
}

/* A cell that stays keeps its letter, which may be that of an element that we do not have. */
static gboolean append_resized_row(const LwBdcffChanges *changes, const LwEdit *edit, int y,
                                   GString *row, GError **error) {
  const LwLevel *level = changes->level;
  const GPtrArray *rows = changes->cave->rows;
  int old_y = y - edit->shift_y;
  gboolean is_written = lw_level_contains(level, 0, old_y) && (guint)old_y < rows->len;
  glong length = 0;
  g_autofree gunichar *letters = g_utf8_to_ucs4_fast(
      is_written ? ((const LwBdcffLine *)rows->pdata[old_y])->value : "", -1, &length);

  for (int x = 0; x < edit->width; x++) {
    int old_x = x - edit->shift_x;
    LwSymbol symbol = lw_cave_cell_after_resize(level, edit, x, y);
    gboolean stays = old_x >= 0 && old_x < MIN(length, level->width) &&
                     symbol == lw_grid_get(&level->grids[0], old_x, old_y);

    /* A row that began with a bracket would be read as a tag. */
    if (stays && (x > 0 || letters[old_x] != '['))
      g_string_append_unichar(row, letters[old_x]);
    else if (!lw_bdcff_append_letter(row, changes->model->file, symbol, error))
      return FALSE;
  }
  return TRUE;
}

/* GDash shows only a window of the cave. A side of it that was the cave's own stays the cave's, and
 * any other moves with the cells. */
static void resize_window(LwBdcffChanges *changes, const LwEdit *edit) {
  const LwBdcffLine *line = lw_bdcff_find(changes->cave->keys, "Size");
  guint count = line ? g_strv_length(line->words) : 0;
  const int old_sides[] = {changes->level->width, changes->level->height};
  const int shifts[] = {edit->shift_x, edit->shift_y};
  int size[SIZE_WORDS] = {edit->width, edit->height, 0, 0, edit->width - 1, edit->height - 1};

  for (guint i = 2; count >= SIZE_WORDS && i < SIZE_WORDS; i++) {
    int axis = (int)i % 2;
    int edge = 0;
    if (lw_bdcff_read_integer(line->words[i], 1, MAX(old_sides[axis] - 2, 1), &edge))
      size[i] = CLAMP(edge + shifts[axis], 0, size[axis] - 1);
  }
  write_size(changes, size);
}

gboolean lw_bdcff_resize(LwBdcffChanges *changes, const LwEdit *edit, GError **error) {
  const LwLevel *level = changes->level;
  if (MIN(edit->width, edit->height) < LW_BDCFF_MIN_SIDE ||
      MAX(edit->width, edit->height) > LW_BDCFF_MAX_SIDE)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("A cave must be %d to %d cells wide and %d to %d high"), LW_BDCFF_MIN_SIDE,
                   LW_BDCFF_MAX_SIDE, LW_BDCFF_MIN_SIDE, LW_BDCFF_MAX_SIDE);
  if (!lw_bdcff_check_drawn(level, error))
    return FALSE;
  if (edit->width == level->width && edit->height == level->height && !edit->shift_x &&
      !edit->shift_y)
    return TRUE;
  if (!lw_bdcff_is_plain_map(level))
    return lw_fail(
        error, LW_ERROR_INVALID,
        _("This cave is drawn by objects or random fill; turn it into a map to resize it"));

  g_autoptr(GString) map = g_string_new(NULL);
  for (int y = 0; y < edit->height; y++)
    if (!append_resized_row(changes, edit, y, g_string_append(map, y ? "\n" : ""), error))
      return FALSE;

  const GPtrArray *rows = changes->cave->rows;
  resize_window(changes, edit);
  lw_bdcff_insert_before(changes, ((const LwBdcffLine *)rows->pdata[0])->span, map->str);
  remove_all(changes, rows);
  return TRUE;
}
