/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level of another Lode Runner game as a `.lev` file that plays alike. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/pyrunner/convert/target.h"
#include "engine/games/pyrunner/world/world.h"
#include "formats/pyrunner/lev-notes.h"

#define MOST_REGENERATION_POINTS 4

typedef struct {
  const LwPyTarget *target;
  const LwClassicLevel *level;
  char map[LW_LEV_HEIGHT][LW_LEV_WIDTH];
} Import;

static LwClassicCell cell_at(const Import *import, int x, int y) {
  return import->level->cells[y * import->target->width + x];
}

static int count_cells(const Import *import, LwClassicCell wanted) {
  int count = 0;
  for (int i = 0; i < import->target->width * import->target->height; i++)
    count += import->level->cells[i] == wanted;
  return count;
}

static void put_regeneration_point(Import *import, int x, int y) {
  import->map[y][x] = (char)lw_lev_symbol(LW_LEV_REGEN, LW_LEV_REAL);
}

/* Spreads a few points along the first row that has room, from the game's own row down. */
static void regenerate_at_top(Import *import) {
  const LwPyTarget *target = import->target;
  for (int step = 0; step < target->height; step++) {
    int y = (target->return_row + step) % target->height;
    int columns[LW_LEV_WIDTH];
    int count = 0;
    for (int x = 0; x < target->width; x++)
      if (cell_at(import, x, y) == LW_CLASSIC_EMPTY)
        columns[count++] = x;

    int wanted = MIN(count, MOST_REGENERATION_POINTS);
    for (int i = 0; i < wanted; i++)
      put_regeneration_point(import, columns[(2 * i + 1) * count / (2 * wanted)], y);
    if (count > 0)
      return;
  }
}

/* A cell cannot be both an enemy's start and its regeneration point, so the nearest empty one is.
 */
static void regenerate_beside(Import *import, LwPoint start) {
  int width = import->target->width;
  LwPoint best = start;
  int least = G_MAXINT;
  for (int i = 0; i < width * import->target->height; i++) {
    LwPoint cell = {i % width, i / width};
    int distance = lw_point_distance(cell, start);
    if (import->level->cells[i] == LW_CLASSIC_EMPTY && distance < least) {
      best = cell;
      least = distance;
    }
  }
  if (least < G_MAXINT)
    put_regeneration_point(import, best.x, best.y);
}

static void draw_map(Import *import, const LwClassicSet *set) {
  const LwPyTarget *target = import->target;
  memset(import->map, lw_py_classic_symbol(LW_CLASSIC_STONE), sizeof import->map);
  for (int y = 0; y < target->height; y++)
    for (int x = 0; x < target->width; x++)
      import->map[y][x] = (char)lw_py_classic_symbol(cell_at(import, x, y));

  for (int i = 0; set->restarts_enemies && i < target->width * target->height; i++)
    if (import->level->cells[i] == LW_CLASSIC_ENEMY)
      regenerate_beside(import, (LwPoint){i % target->width, i / target->width});
  if (!set->restarts_enemies && count_cells(import, LW_CLASSIC_ENEMY) > 0)
    regenerate_at_top(import);

  /* PyRunner needs a point even in a level without one empty cell, so that gets it in the wall. */
  gboolean is_full = count_cells(import, LW_CLASSIC_EMPTY) == 0;
  if (is_full && count_cells(import, LW_CLASSIC_ENEMY) > 0)
    put_regeneration_point(import, LW_LEV_WIDTH - 1, LW_LEV_HEIGHT - 1);
}

static void append_line(GString *text, const char *start, const char *words) {
  g_autofree char *one_line = g_strdelimit(g_strdup(words), "\r\n", ' ');
  g_string_append_printf(text, "%s%s%s\n", start, *one_line ? " " : "", one_line);
}

static void note_secrets(GString *text, const Import *import, LwClassicCell secret,
                         const char *key) {
  if (count_cells(import, secret) == 0)
    return;
  int width = import->target->width;
  g_string_append_printf(text, LW_LEV_NOTE "%s", key);
  for (int i = 0; i < width * import->target->height; i++)
    if (import->level->cells[i] == secret)
      g_string_append_printf(text, " %d,%d", i % width, i / width);
  g_string_append_c(text, '\n');
}

static void note_set(GString *text, const LwClassicSet *set) {
  if (set->name)
    append_line(text, LW_LEV_NOTE LW_PY_NOTE_SET, set->name);
  g_auto(GStrv) lines = g_strsplit(set->about ? set->about : "", "\n", 0);
  for (char **line = lines; *line; line++)
    append_line(text, LW_LEV_NOTE LW_PY_NOTE_ABOUT, *line);
}

/* Breaks @paragraph between words, into hints that fit on PyRunner's screen. */
static void append_hints(GString *text, const char *paragraph) {
  g_auto(GStrv) words = g_strsplit_set(paragraph, " \t\r", 0);
  glong length = 0;
  for (char **word = words; *word; word++) {
    glong more = g_utf8_strlen(*word, -1);
    if (more == 0)
      continue;
    if (length > 0 && length + 1 + more > LW_PY_HINT_LENGTH) {
      g_string_append_c(text, '\n');
      length = 0;
    }
    g_string_append_printf(text, "%s %s", length == 0 ? "hint" : "", *word);
    length += more + (length > 0);
  }
  if (length > 0)
    g_string_append_c(text, '\n');
}

static void append_options(GString *text, const Import *import, const LwClassicSet *set) {
  const LwClassicLevel *level = import->level;
  g_autofree char *numbered =
      g_strdup_printf("%s %d", set->name ? set->name : import->target->game->title, level->number);
  append_line(text, "meta", level->name ? level->name : numbered);
  g_string_append(text, "numstages 1\ndiglimit 99\nexitattop true\n");

  g_auto(GStrv) paragraphs = g_strsplit(level->hint ? level->hint : "", "\n", 0);
  for (char **paragraph = paragraphs; *paragraph; paragraph++)
    append_hints(text, *paragraph);
}

char *lw_py_import_level(const LwPyTarget *target, const LwClassicSet *set, guint index) {
  Import import = {.target = target, .level = lw_classic_set_get(set, index)};
  draw_map(&import, set);

  GString *text = g_string_new(NULL);
  append_line(text, LW_LEV_NOTE LW_LEV_TARGET, target->game->name);
  if (index == 0)
    note_set(text, set);
  if (set->restarts_enemies)
    append_line(text, LW_LEV_NOTE LW_PY_NOTE_ENEMIES_RESTART, "");
  if (target == &lw_py_kgoldrunner_target && !import.level->digs_in_fall)
    append_line(text, LW_LEV_NOTE LW_PY_NOTE_NO_DIGGING_IN_FALL, "");
  note_secrets(text, &import, LW_CLASSIC_FLASHING_GOLD, LW_PY_NOTE_FLASHING_GOLD);
  note_secrets(text, &import, LW_CLASSIC_HIDDEN_MONSTER, LW_PY_NOTE_HIDDEN_MONSTERS);

  append_options(g_string_append_c(text, '\n'), &import, set);
  g_string_append_c(text, '\n');
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    g_string_append_printf(text, "map  %.*s\n", LW_LEV_WIDTH, import.map[y]);
  return g_string_free(text, FALSE);
}

void lw_py_import_set(const LwPyTarget *target, const LwClassicSet *set, const char *id_prefix,
                      LwForeignLevels *levels) {
  for (guint i = 0; i < set->levels->len; i++) {
    g_ptr_array_add(levels->ids,
                    g_strdup_printf("%s%d", id_prefix, lw_classic_set_get(set, i)->number));
    g_ptr_array_add(levels->texts, lw_py_import_level(target, set, i));
  }
}

void lw_py_tally_import(const LwLevel *level, LwTally *losses, LwTally *added) {
  g_autoptr(GArray) gold = lw_py_list_secrets(level, LW_CLASSIC_FLASHING_GOLD);
  g_autoptr(GArray) monsters = lw_py_list_secrets(level, LW_CLASSIC_HIDDEN_MONSTER);
  lw_tally(losses, (int)gold->len, _("Flashing gold, which plays here as plain gold"));
  lw_tally(losses, (int)monsters->len, _("Hidden monster, which plays here as diggable floor"));
  if (lw_py_find_target(level) == &lw_py_kgoldrunner_target &&
      !lw_lev_find_note(level, LW_PY_NOTE_NO_DIGGING_IN_FALL))
    lw_tally(losses, 1, _("Digging during a fall, which the level allows in KGoldrunner"));

  lw_tally(losses, lw_py_thing_at(level, LW_PY_CELLS - 1).kind == LW_LEV_REGEN,
           _("The return of dead enemies, in a level with no empty cell for it"));

  int points = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    points += lw_py_thing_at(level, cell).kind == LW_LEV_REGEN;
  lw_tally(added, 1, _("Permanent floor round the level, for its edges"));
  lw_tally(added, 1, _("Exit at the top"));
  lw_tally(added, points, "%s", _(lw_lev_kind_name(LW_LEV_REGEN)));
}

/* A floor with a runner, gold and a ladder to the top, so that it can be won from the first moment.
 * It has a regeneration point already, since the palette offers none. */
char *lw_py_create_for(const LwPyTarget *target) {
  g_autoptr(LwClassicSet) set = lw_classic_set_new();
  LwClassicLevel *level = lw_classic_set_add(set);
  level->name = g_strdup(_("Untitled level"));
  level->digs_in_fall = TRUE;

  gsize width = target->width;
  gsize floor = target->height - 1;
  memset(level->cells + floor * width, LW_CLASSIC_STONE, width);
  level->cells[(floor - 1) * width + 2] = LW_CLASSIC_START;
  level->cells[(floor - 1) * width + width / 2] = LW_CLASSIC_GOLD;
  for (gsize y = 0; y < floor; y++)
    level->cells[y * width + width - 3] = LW_CLASSIC_LATE_LADDER;

  char *text = lw_py_import_level(target, set, 0);
  char *top_row = strstr(text, "\nmap  ") + strlen("\nmap  ");
  top_row[width / 2] = (char)lw_lev_symbol(LW_LEV_REGEN, LW_LEV_REAL);
  return text;
}
