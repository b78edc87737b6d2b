/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels of a walk, each generated when it is first needed. */
#include "engine/games/hworld/play-state.h"

#define HUNTING_RADIUS 12
#define SQUARES_A_NOTE 4
#define FEWEST_NOTES 2048
#define MOST_NOTES 16384

static gpointer key_of(const LwMap *map, LwPoint square) {
  return GINT_TO_POINTER(square.y * map->width + square.x);
}

static void name_scene(LwHwScene *scene, const char *path, const LwLevel *level) {
  const char *title = level ? level->title : NULL;
  scene->file_name = path ? g_filename_display_basename(path) : NULL;
  if (!title || !title[0])
    title = path ? scene->file_name : _("Untitled");
  scene->title = g_strdup(title);
}

static void index_scene(LwHwScene *scene) {
  for (int kind = 0; kind < LW_N_PLACED_KINDS; kind++) {
    scene->placed[kind] = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < (int)scene->map->placed[kind]->len; i++)
      g_hash_table_insert(scene->placed[kind],
                          key_of(scene->map, lw_map_placed(scene->map, kind, i)->place),
                          GINT_TO_POINTER(i + 1));
  }
}

const LwHwScene *lw_hw_scene(const LwHwPlay *play, guint node) {
  LwHwScene *scene = &play->scenes[node];
  if (scene->title)
    return scene;
  const LwHwFile *file = &lw_hw_node(play->world, node)->template;
  name_scene(scene, file->path, file->level);
  if (file->level)
    scene->map = lw_hw_generate_node(play->world, node, play->setup.seed, &scene->error);
  else if (file->error)
    scene->error = g_error_copy(file->error);
  if (scene->map)
    index_scene(scene);
  return scene;
}

static guint count_notes(const LwHwWorld *world, const LwMap *first) {
  gint64 squares = (gint64)first->width * first->height;
  for (guint i = 1; i < world->nodes->len; i++) {
    const LwLevel *level = lw_hw_node(world, i)->template.level;
    if (level)
      squares += (gint64)lw_hw_template(level)->width * lw_hw_template(level)->height;
  }
  return CLAMP(squares / SQUARES_A_NOTE, FEWEST_NOTES, MOST_NOTES);
}

gpointer lw_hw_play_new(const LwLevel *level, const LwMap *first, const LwSetup *setup) {
  LwHwWorld *world = lw_hw_world_of(level);
  LwHwPlay *play = g_new(LwHwPlay, 1);
  *play = (LwHwPlay){lw_level_ref(level), world, *setup, count_notes(world, first),
                     .n_scenes = MAX(world->nodes->len, 1)};
  play->setup.rules = NULL;
  play->scenes = g_new0(LwHwScene, play->n_scenes);
  name_scene(play->scenes, world->path, level);
  play->scenes->map = lw_map_ref(first);
  index_scene(play->scenes);
  return play;
}

void lw_hw_play_free(gpointer any_play) {
  LwHwPlay *play = any_play;
  for (LwHwScene *scene = play->scenes; scene < play->scenes + play->n_scenes; scene++) {
    g_free(scene->file_name);
    g_free(scene->title);
    g_clear_pointer(&scene->map, lw_map_unref);
    g_clear_error(&scene->error);
    for (int kind = 0; kind < LW_N_PLACED_KINDS; kind++)
      g_clear_pointer(&scene->placed[kind], g_hash_table_unref);
  }

  g_free(play->scenes);
  lw_hw_world_unref(play->world);
  lw_level_unref(play->level);
  g_free(play);
}

gsize lw_hw_state_size(gconstpointer any_play) {
  const LwHwPlay *play = any_play;
  return sizeof(LwHwState) + play->most_notes * sizeof(LwHwNote);
}

int lw_hw_placed_at(const LwHwPlay *play, const LwHwState *state, LwPlacedKind kind,
                    LwPoint square) {
  const LwHwScene *scene = &play->scenes[state->node];
  return GPOINTER_TO_INT(g_hash_table_lookup(scene->placed[kind], key_of(scene->map, square))) - 1;
}

guint lw_hw_exit_target(const LwHwPlay *play, guint node, int exit) {
  const GArray *targets = lw_hw_node(play->world, node)->targets;
  guint index = lw_map_placed(play->scenes[node].map, LW_PLACED_EXIT, exit)->index;
  return index < targets->len ? g_array_index(targets, guint, index) : G_MAXUINT;
}

void lw_hw_look_around(const LwHwPlay *play, const LwHwState *state, LwHwSurroundings *around) {
  const LwMap *map = lw_hw_current_map(play, state);
  LwPoint eye = state->player;
  LwRect bounds = {.x = MAX(eye.x - HUNTING_RADIUS, 0), .y = MAX(eye.y - HUNTING_RADIUS, 0)};
  bounds.width = MIN(eye.x + HUNTING_RADIUS + 1, map->width) - bounds.x;
  bounds.height = MIN(eye.y + HUNTING_RADIUS + 1, map->height) - bounds.y;
  *around = (LwHwSurroundings){bounds, .map = lw_map_new(bounds.width, bounds.height, 0, 0)};

  for (int y = 0; y < bounds.height; y++) {
    for (int x = 0; x < bounds.width; x++) {
      LwPoint at = {bounds.x + x, bounds.y + y};
      guint8 square = *lw_map_square(map, at.x, at.y);
      if (square == LW_HW_DOOR)
        square = lw_hw_is_marked(state, LW_HW_SPENT, at) ? LW_HW_FLOOR : LW_HW_WALL;
      *lw_map_square(around->map, x, y) = square;
    }
  }

  lw_sight_look(&around->sight, around->map, (LwPoint){eye.x - bounds.x, eye.y - bounds.y},
                LW_HW_SIGHT_RADIUS);
  around->sight.window.x += bounds.x;
  around->sight.window.y += bounds.y;
}

void lw_hw_surroundings_clear(LwHwSurroundings *around) {
  g_clear_pointer(&around->map, lw_map_unref);
  lw_sight_clear(&around->sight);
}
