/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ids that the real game asks its `levels.json` for, and plain levels to fill them with. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/anemone/anemone.h"
#include "formats/model/slots.h"
#include "formats/text/json.h"

/* The size of the game's own levels. */
#define WIDTH 21
#define HEIGHT 12
#define FLOOR (HEIGHT - 1)
#define N_PLAYED 12

static const LwSlot slots[] = {
    {.id = "level1"},
    {.id = "level2"},
    {.id = "level3"},
    {.id = "level4"},
    {.id = "level5"},
    {.id = "level5b"},
    {.id = "level6"},
    {.id = "level7"},
    {.id = "level8b"},
    {.id = "level8"},
    {.id = "level9"},
    {.id = "level10"},
    {"menu", N_("Behind the menu"), .is_needed_to_start = TRUE},
    {"demo", .use = N_("In the level tester")},
};

typedef struct {
  char cells[LW_SEA_N_GRIDS][HEIGHT][WIDTH + 1];
} Drawing;

/* One current carries the player from the start to the far side, where he floats up to the goal. */
static void draw_open_sea(Drawing *drawing) {
  for (int y = 0; y < HEIGHT; y++) {
    memset(drawing->cells[LW_SEA_LAYOUT][y], y == FLOOR ? LW_SEA_WALL : LW_SEA_BLANK, WIDTH);
    memset(drawing->cells[LW_SEA_CURRENTS][y], y == FLOOR ? LW_SEA_BLANK : 'r', WIDTH);
    memset(drawing->cells[LW_SEA_HAZARDS][y], LW_SEA_BLANK, WIDTH);
    memset(drawing->cells[LW_SEA_ENTITIES][y], LW_SEA_BLANK, WIDTH);
  }

  drawing->cells[LW_SEA_LAYOUT][FLOOR - 1][1] = LW_SEA_START;
  drawing->cells[LW_SEA_LAYOUT][1][WIDTH - 1] = LW_SEA_GOAL;
  for (int x = 3; x < WIDTH; x += 4)
    drawing->cells[LW_SEA_ENTITIES][FLOOR - 1][x] = 'g';
}

/* A rock to float over and then one to sink under, which differ from slot to slot. */
static void draw_rocks(Drawing *drawing, int index) {
  int rising_x = 4 + index % 3;
  int hanging_x = 12 + index % 5;
  for (int i = 0; i < 3 + index % 4; i++) {
    drawing->cells[LW_SEA_LAYOUT][FLOOR - 1 - i][rising_x] = LW_SEA_WALL;
    drawing->cells[LW_SEA_LAYOUT][i][hanging_x] = LW_SEA_WALL;
    drawing->cells[LW_SEA_LAYOUT][i + 2][hanging_x] = LW_SEA_WALL;
  }
}

static char *make_spare(int index) {
  Drawing drawing = {0};
  draw_open_sea(&drawing);
  if (!slots[index].is_needed_to_start)
    draw_rocks(&drawing, index);

  cJSON *level = cJSON_CreateObject();
  cJSON_AddStringToObject(level, "name",
                          slots[index].is_needed_to_start ? _("Backdrop") : _("Spare level"));
  cJSON *layers = cJSON_AddObjectToObject(level, "layers");
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    cJSON *rows = cJSON_AddArrayToObject(layers, lw_sea_grid_name(grid));
    for (int y = 0; y < HEIGHT; y++)
      cJSON_AddItemToArray(rows, cJSON_CreateString(drawing.cells[grid][y]));
  }

  cJSON_AddRawToObject(level, lw_sea_legend_key(LW_SEA_CURRENTS), "{\"r\":{\"dx\":3,\"dy\":0}}");
  cJSON_AddRawToObject(level, lw_sea_legend_key(LW_SEA_HAZARDS), "{}");
  cJSON_AddRawToObject(level, lw_sea_legend_key(LW_SEA_ENTITIES),
                       "{\"g\":{\"type\":\"grass\",\"direction\":\"up\",\"count\":2}}");
  return lw_json_print(level);
}

static void put(const LwSource *source, const char *id, const char *level, LwPatch *patch) {
  const LwValue *pack = lw_source_level(source, 0)->pack;
  const LwValue *old = lw_value_get(pack, id);
  if (old)
    lw_json_replace(patch, source->text, old, level);
  else
    lw_json_insert(patch, source->text, pack, NULL, id, level);
}

const LwSlots lw_sea_slots = {
    .name = "anemone-game",
    .title = N_("Pack for the Anemone Game"),
    .summary = N_("A levels.json that the real game starts with and plays in order"),
    .file_name = "levels.json",
    .slots = slots,
    .count = G_N_ELEMENTS(slots),
    .n_played = N_PLAYED,
    .make_spare = make_spare,
    .leads_pack = lw_sea_leads_pack,
    .put = put,
};
