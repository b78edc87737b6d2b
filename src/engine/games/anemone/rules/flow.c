/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/rules/flow.h"

#include "engine/play/random.h"

#define OWN_SHARE 0.6 /* of a current; the rest is the mean of its block */
#define AMBIENT_LENGTH 0.2
#define NOISE_OCTAVES 4
#define FISH_NOISE 1.6

enum { NOISE_STREAM, WALL_STREAM, PHASE_STREAM };

bool lw_sea_current_force(const LwSeaWorld *world, int x, int y, LwVector *force) {
  const LwSeaCurrent *own = lw_sea_current_at(world, x, y);
  if (!own)
    return false;
  LwVector sum = {0, 0};
  int count = 0;
  for (int i = 0; i < 9; i++) {
    const LwSeaCurrent *near = lw_sea_current_at(world, x + i % 3 - 1, y + i / 3 - 1);
    if (near) {
      sum = (LwVector){sum.x + near->dx, sum.y + near->dy};
      count++;
    }
  }
  *force = (LwVector){OWN_SHARE * own->dx + (1 - OWN_SHARE) * sum.x / count,
                      OWN_SHARE * own->dy + (1 - OWN_SHARE) * sum.y / count};
  return true;
}

/* In 0..1, and fixed by the seed and the place, so that there is nothing to store. */
static double random_at(const LwSeaWorld *world, int stream, int64_t x, int64_t y, int64_t z) {
  uint64_t bits = lw_mix((uint64_t)world->header.seed * 4 + stream + 1);
  bits = lw_mix(bits + (uint64_t)x * 0x9e3779b97f4a7c15U + (uint64_t)y * 0xc2b2ae3d27d4eb4fU +
                (uint64_t)z * 0x165667b19e3779f9U);
  return (double)(bits >> 11) / (double)((uint64_t)1 << 53);
}

static double noise(const LwSeaWorld *world, double x, double y, double z) {
  double sum = 0;
  for (int octave = 0; octave < NOISE_OCTAVES; octave++) {
    double place[3] = {x * (1 << octave), y * (1 << octave), z * (1 << octave)};
    int64_t corner[3];
    double ease[3];
    for (int axis = 0; axis < 3; axis++) {
      corner[axis] = lw_floor(place[axis]);
      ease[axis] = 0.5 * (1 - lw_cos(LW_PI * (place[axis] - (double)corner[axis])));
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
  return world->has_ambient_flow
             ? noise_vector(world, 15 * place.x, 15 * place.y, 0.2 * tick * LW_SEA_DT, FISH_NOISE)
             : (LwVector){0, 0};
}

static LwVector first_flow(const LwSeaWorld *world, int x, int y) {
  const LwSeaCurrent *current = lw_sea_current_at(world, x, y);
  if (current)
    return (LwVector){CLAMP(current->dx, -LW_SEA_FAR, LW_SEA_FAR),
                      CLAMP(current->dy, -LW_SEA_FAR, LW_SEA_FAR)};
  int last_x = world->width - 1;
  int last_y = world->height - 1;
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
    if (lw_sea_contains(world, column, y + i / 3 - 1))
      sum = (LwVector){sum.x + weight * rows[i / 3][column].x,
                       sum.y + weight * rows[i / 3][column].y};
  }
  double length = lw_sqrt(sum.x * sum.x + sum.y * sum.y);
  return length > 0 ? (LwVector){sum.x * AMBIENT_LENGTH / length, sum.y * AMBIENT_LENGTH / length}
                    : sum;
}

static LwSeaFlow *ambient_at(const LwSeaWorld *world, int x, int y) {
  return (LwSeaFlow *)lw_world_items(world, world->ambient) + (size_t)y * world->width + x;
}

/* Four vectors that all point inwards would be a trap, and become a whirl. */
static void open_sink(LwSeaWorld *world, int x, int y) {
  LwSeaFlow *block[4];
  for (int i = 0; i < 4; i++) {
    block[i] = ambient_at(world, x + i % 2, y + i / 2);
    if ((i % 2 ? -block[i]->x : block[i]->x) + (i / 2 ? -block[i]->y : block[i]->y) <= 0)
      return;
  }

  for (int i = 0; i < 4; i++)
    *block[i] = (LwSeaFlow){-block[i]->y, block[i]->x};
}

void lw_sea_prepare(LwSeaWorld *world) {
  world->has_ambient_flow = world->ambient.count > 0 && !(world->header.switches & LW_SEA_CALM);
  if (!world->has_ambient_flow)
    return;

  int width = world->width;
  int height = world->height;
  LwVector *ring = lw_world_items(world, world->flow_rows);
  for (int y = -1; y < height; y++) {
    LwVector *const rows[3] = {ring + (size_t)((y + 2) % 3) * width,
                               ring + (size_t)((y + 3) % 3) * width,
                               ring + (size_t)((y + 4) % 3) * width};
    for (int x = 0; x < width && y + 1 < height; x++)
      rows[2][x] = first_flow(world, x, y + 1);
    for (int x = 0; x < width && y >= 0; x++) {
      LwVector flow = smooth_flow(world, rows, x, y);
      *ambient_at(world, x, y) = (LwSeaFlow){(float)flow.x, (float)flow.y};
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
  if (lw_sea_current_force(world, x, y, &force) || !world->has_ambient_flow ||
      !lw_sea_contains(world, x, y))
    return force;

  const LwSeaFlow *flow = ambient_at(world, x, y);
  double phase = tick * LW_SEA_DT + 2 * LW_PI * random_at(world, PHASE_STREAM, x, y, 0);
  return (LwVector){0.5 * flow->x * (1 + 0.2 * lw_sin(phase)),
                    0.5 * flow->y * (1 + 0.2 * lw_cos(phase))};
}
