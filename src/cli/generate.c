/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "cli/progress.h"
#include "engine/generate/generator.h"

#define MAX_COUNT 1000000

static const struct {
  const char *key;
  char symbol;
} kinds[LW_N_PLACED_KINDS] = {
    [LW_PLACED_EXIT] = {"exits", '>'},
    [LW_PLACED_MONSTER] = {"monsters", 'm'},
    [LW_PLACED_ITEM] = {"items", '!'},
    [LW_PLACED_TRAP] = {"traps", '^'},
};

static GStrv write_rows(const LwMap *map) {
  GStrv rows = g_new0(char *, map->height + 1);
  for (int y = 0; y < map->height; y++) {
    rows[y] = g_strnfill(map->width, '.');
    for (int x = 0; x < map->width; x++)
      if (lw_map_blocks(map, x, y))
        rows[y][x] = '#';
  }
  return rows;
}

static cJSON *point_to_json(LwPoint point) {
  return cJSON_CreateIntArray((int[]){point.x, point.y}, 2);
}

static cJSON *placed_to_json(const LwPlaced *placed, int kind) {
  if (kind == LW_PLACED_EXIT)
    return point_to_json(placed->place);
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "type", placed->type ? placed->type : "");
  cJSON_AddNumberToObject(json, "x", placed->place.x);
  cJSON_AddNumberToObject(json, "y", placed->place.y);
  if (kind == LW_PLACED_ITEM) {
    cJSON_AddNumberToObject(json, "level", placed->level);
    cJSON_AddNumberToObject(json, "magic", placed->magic);
  }
  return json;
}

static void print_json(const LwMap *map) {
  g_auto(GStrv) rows = write_rows(map);
  cJSON *json = cJSON_CreateObject();
  cJSON_AddNumberToObject(json, "seed", map->seed);
  cJSON_AddNumberToObject(json, "width", map->width);
  cJSON_AddNumberToObject(json, "height", map->height);
  cJSON_AddItemToObject(json, "rows",
                        cJSON_CreateStringArray((const char *const *)rows, map->height));
  cJSON_AddItemToObject(json, "start", point_to_json(map->start));
  cJSON_AddNumberToObject(json, "rooms", map->rooms->len);

  for (int kind = 0; kind < LW_N_PLACED_KINDS; kind++) {
    cJSON *list = cJSON_AddArrayToObject(json, kinds[kind].key);
    for (guint i = 0; i < map->placed[kind]->len; i++)
      cJSON_AddItemToArray(list, placed_to_json(lw_map_placed(map, kind, i), kind));
  }
  lw_print_json(json);
}

/* Solid rock, which has no open square beside it or at a corner. */
static gboolean is_buried(const LwMap *map, int x, int y) {
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (!lw_map_blocks(map, x + dx, y + dy))
        return FALSE;
  return TRUE;
}

static void print_heading(const LwMap *map) {
  guint monsters = map->placed[LW_PLACED_MONSTER]->len;
  guint items = map->placed[LW_PLACED_ITEM]->len;
  guint traps = map->placed[LW_PLACED_TRAP]->len;
  lw_print(_("Seed %u: %d × %d"), map->seed, map->width, map->height);
  if (map->rooms->len)
    lw_print(ngettext(", %u room", ", %u rooms", map->rooms->len), map->rooms->len);
  lw_print(ngettext(", %u monster", ", %u monsters", monsters), monsters);
  if (items)
    lw_print(ngettext(", %u item", ", %u items", items), items);
  if (traps)
    lw_print(ngettext(", %u trap", ", %u traps", traps), traps);
  lw_print("\n");
}

static void print_text(const LwMap *map) {
  g_auto(GStrv) rows = write_rows(map);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (is_buried(map, x, y))
        rows[y][x] = ' ';

  for (int kind = LW_N_PLACED_KINDS - 1; kind >= 0; kind--)
    for (guint i = 0; i < map->placed[kind]->len; i++) {
      LwPoint place = lw_map_placed(map, kind, i)->place;
      rows[place.y][place.x] = kinds[kind].symbol;
    }
  rows[map->start.y][map->start.x] = '@';
  print_heading(map);
  for (char **row = rows; *row; row++)
    lw_print("%s\n", g_strchomp(*row));
}

static LwExit run(int argc, char **argv) {
  g_autofree char *seed_text = NULL;
  g_autofree char *count_text = NULL;
  const GOptionEntry entries[] = {
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The first seed (default 1)"), "N"},
      {"count", 0, 0, G_OPTION_ARG_FILENAME, &count_text, N_("How many maps to make (default 1)"),
       "N"},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1};
  g_auto(LwInputFile) file = {0};
  LwFiledLevel filed;
  if (!lw_call_parse(&call, &lw_generate_command, entries, argc, argv) ||
      !lw_input_level_open(&file, &filed, &call))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GError) error = NULL;
  gint64 seed = 1;
  gint64 count = 1;
  if (!lw_kind_check_generates(file.kind, &error) ||
      !lw_parse_number("seed", seed_text, 0, G_MAXUINT32, &seed, &error) ||
      !lw_parse_number("count", count_text, 1, MIN(MAX_COUNT, G_MAXUINT32 - seed + 1), &count,
                       &error))
    return lw_complain_about(call.files[0], error);

  lw_tell_of_defaults(filed, LW_WITHOUT_ARTWORK);
  for (gint64 i = 0; i < count; i++) {
    lw_progress_show(_("Generating %u of %u…"), (guint)i + 1, (guint)count);
    g_autoptr(LwMap) map =
        lw_kind_generate(file.kind, lw_filed_level(filed), (guint32)(seed + i), &error);
    if (!map)
      return lw_complain_about(call.files[0], error);
    if (i > 0 && !call.json)
      lw_print("\n");
    (call.json ? print_json : print_text)(map);
  }
  return LW_EXIT_DONE;
}

const LwSubcommand lw_generate_command = {
    "generate", "FILE", N_("Make maps from a specification, one for each seed"), run};
