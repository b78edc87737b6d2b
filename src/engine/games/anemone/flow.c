/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The water: currents, the ambient flow between them, and the noise that fish swim with. */
#include "engine/games/anemone/physics.h"
#include "engine/play/random.h"

#define OWN_SHARE 0.6 /* of a current; the rest is the mean of its block */
#define AMBIENT_LENGTH 0.2
#define NOISE_OCTAVES 4
#define FISH_NOISE 1.6

enum { NOISE_STREAM, WALL_STREAM, PHASE_STREAM };

const LwSeaEntry *lw_sea_current_at(const LwSeaWorld *world, int x, int y) {
  if (!lw_level_contains(world->level, x, y))
    return NULL;
  if (world->moved_currents)
    return g_hash_table_lookup(world->moved_currents,
                               GINT_TO_POINTER(y * world->level->width + x + 1));
  const LwSeaEntry *entry = lw_sea_entry_at(world, LW_SEA_CURRENTS, x, y);
  return entry && entry->kind == LW_SEA_CURRENT ? entry : NULL;
}

gboolean lw_sea_current_force(const LwSeaWorld *world, int x, int y, LwVector *force) {
  const LwSeaEntry *own = lw_sea_current_at(world, x, y);
  if (!own)
    return FALSE;
  LwVector sum = {0, 0};
  int count = 0;
  for (int i = 0; i < 9; i++) {
    const LwSeaEntry *near = lw_sea_current_at(world, x + i % 3 - 1, y + i / 3 - 1);
    if (near) {
      sum = (LwVector){sum.x + near->dx, sum.y + near->dy};
      count++;
    }
  }
  *force = (LwVector){OWN_SHARE * own->dx + (1 - OWN_SHARE) * sum.x / count,
                      OWN_SHARE * own->dy + (1 - OWN_SHARE) * sum.y / count};
  return TRUE;
}

/* In 0..1, and fixed by the seed and the place, so that there is nothing to store. */
static double random_at(const LwSeaWorld *world, int stream, gint64 x, gint64 y, gint64 z) {
  guint64 bits = lw_mix((guint64)world->seed * 4 + stream + 1);
  bits = lw_mix(bits + (guint64)x * 0x9e3779b97f4a7c15U + (guint64)y * 0xc2b2ae3d27d4eb4fU +
                (guint64)z * 0x165667b19e3779f9U);
  return (double)(bits >> 11) / (double)((guint64)1 << 53);
}

static double noise(const LwSeaWorld *world, double x, double y, double z) {
  double sum = 0;
  for (int octave = 0; octave < NOISE_OCTAVES; octave++) {
    double place[3] = {x * (1 << octave), y * (1 << octave), z * (1 << octave)};
    gint64 corner[3];
    double ease[3];
    for (int axis = 0; axis < 3; axis++) {
      corner[axis] = (gint64)floor(place[axis]);
      ease[axis] = 0.5 * (1 - cos(G_PI * (place[axis] - (double)corner[axis])));
    }
    for (int i = 0; i < (ease[2] > 0 ? 8 : 4); i++) {
      double weight = (i & 1 ? ease[0] : 1 - ease[0]) * (i & 2 ? ease[1] : 1 - ease[1]) *
                      (i & 4 ? ease[2] : 1 - ease[2]);
      sum += weight *
             random_at(world, NOISE_STREAM, corner[0] + (i & 1), corner[1] + (i >> 1 & 1),
                       corner[2] + (i >> 2)) /
             (2 << octave);
    }
  }
  return sum;
}

static LwVector noise_vector(const LwSeaWorld *world, double x, double y, double z, double scale) {
  return (LwVector){scale * (2 * noise(world, x, y, z) - 1),
                    scale * (2 * noise(world, x + 100, y + 100, z) - 1)};
}

LwVector lw_sea_fish_noise(const LwSeaWorld *world, LwVector place, int tick) {
  return world->ambient
             ? noise_vector(world, 15 * place.x, 15 * place.y, 0.2 * tick * LW_SEA_DT, FISH_NOISE)
             : (LwVector){0, 0};
}

static LwVector first_flow(const LwSeaWorld *world, int x, int y) {
  const LwSeaEntry *current = lw_sea_current_at(world, x, y);
  if (current)
    return (LwVector){CLAMP(current->dx, -LW_SEA_FAR, LW_SEA_FAR),
                      CLAMP(current->dy, -LW_SEA_FAR, LW_SEA_FAR)};
  int last_x = world->level->width - 1;
  int last_y = world->level->height - 1;
  if (x == 0 || y == 0 || x == last_x || y == last_y)
    return (LwVector){(x == 0) - (x == last_x), (y == 0) - (y == last_y)};
  if (lw_sea_is_solid(world, x, y))
    return (LwVector){0, 0};

  LwPoint away[9];
  int walls = 0;
  for (int i = 0; i < 9; i++)
    if (lw_sea_is_solid(world, x + i % 3 - 1, y + i / 3 - 1))
      away[walls++] = (LwPoint){1 - i % 3, 1 - i / 3};
  if (walls == 0)
    return noise_vector(world, 0.15 * x, 0.15 * y, 0, AMBIENT_LENGTH);
  LwPoint picked = away[(int)(random_at(world, WALL_STREAM, x, y, 0) * walls)];
  return (LwVector){picked.x, picked.y};
}

/* @rows are the first flow of the rows above, at and below @y. */
static LwVector smooth_flow(const LwSeaWorld *world, LwVector *const rows[3], int x, int y) {
  if (lw_sea_current_at(world, x, y))
    return rows[1][x];
  LwVector sum = {0, 0};
  for (int i = 0; i < 9 && !lw_sea_is_solid(world, x, y); i++) {
    int column = x + i % 3 - 1;
    int weight = (i % 3 + 1) * (i / 3 + 1);
    if (lw_level_contains(world->level, column, y + i / 3 - 1))
      sum = (LwVector){sum.x + weight * rows[i / 3][column].x,
                       sum.y + weight * rows[i / 3][column].y};
  }
  double length = sqrt(sum.x * sum.x + sum.y * sum.y);
  return length > 0 ? (LwVector){sum.x * AMBIENT_LENGTH / length, sum.y * AMBIENT_LENGTH / length}
                    : sum;
}

/* Four vectors that all point inwards would be a trap, and become a whirl. */
static void open_sink(LwSeaWorld *world, int x, int y) {
  float *block[4];
  for (int i = 0; i < 4; i++) {
    block[i] = world->ambient[(gsize)(y + i / 2) * world->level->width + x + i % 2];
    if ((i % 2 ? -block[i][0] : block[i][0]) + (i / 2 ? -block[i][1] : block[i][1]) <= 0)
      return;
  }
  for (int i = 0; i < 4; i++) {
    float across = block[i][0];
    block[i][0] = -block[i][1];
    block[i][1] = across;
  }
}

void lw_sea_make_ambient_flow(LwSeaWorld *world) {
  int width = world->level->width;
  int height = world->level->height;
  world->ambient = g_malloc_n((gsize)width * height + 1, sizeof *world->ambient);
  g_autofree LwVector *ring = g_new0(LwVector, 3 * width + 1);
  for (int y = -1; y < height; y++) {
    LwVector *const rows[3] = {ring + (gsize)((y + 2) % 3) * width,
                               ring + (gsize)((y + 3) % 3) * width,
                               ring + (gsize)((y + 4) % 3) * width};
    for (int x = 0; x < width && y + 1 < height; x++)
      rows[2][x] = first_flow(world, x, y + 1);
    for (int x = 0; x < width && y >= 0; x++) {
      LwVector flow = smooth_flow(world, rows, x, y);
      world->ambient[(gsize)y * width + x][0] = (float)flow.x;
      world->ambient[(gsize)y * width + x][1] = (float)flow.y;
    }
  }
  for (int y = 0; y + 1 < height; y++)
    for (int x = 0; x + 1 < width; x++)
      open_sink(world, x, y);
}

LwVector lw_sea_water_force(const LwSeaWorld *world, LwVector place, int tick) {
  int x = lw_sea_cell(place.x);
  int y = lw_sea_cell(place.y);
  LwVector force = {0, 0};
  if (lw_sea_current_force(world, x, y, &force) || !world->ambient ||
      !lw_level_contains(world->level, x, y))
    return force;
  const float *flow = world->ambient[(gsize)y * world->level->width + x];
  double phase = tick * LW_SEA_DT + 2 * G_PI * random_at(world, PHASE_STREAM, x, y, 0);
  return (LwVector){0.5 * flow[0] * (1 + 0.2 * sin(phase)), 0.5 * flow[1] * (1 + 0.2 * cos(phase))};
}
