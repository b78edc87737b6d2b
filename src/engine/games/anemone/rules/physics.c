/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A step of the player's six points and of the fish. */
#include "engine/games/anemone/rules/physics.h"

#include "engine/games/anemone/rules/flow.h"

#define TETHER 0.08
#define LONG_TETHER 0.1
#define POINT_RADIUS 0.075
#define FISH_RADIUS 0.18
#define FISH_WEIGHT 0.3
#define FISH_INERTIA 3.0
#define FISH_BUOYANCY (-0.2)
#define FISH_STEERING 17.65
#define WAYPOINT_REACH 0.2

static const struct {
  int parent;
  LwVector offset;
  double spring;
  double weight;
  double inertia;
} parts[LW_SEA_N_POINTS] = {
    {0, {0, 0}, 0, LW_SEA_ROOT_WEIGHT, 1},
    {LW_SEA_ROOT, {0, -0.4}, 0.2, 0.6, 4.8},
    {LW_SEA_LOWER_STEM, {0, -0.4}, 1.2, 0.24, 1.6},
    {LW_SEA_UPPER_STEM, {-0.32, -0.38}, 1.2, 0.15, 0.608},
    {LW_SEA_UPPER_STEM, {0, -0.456}, 1.2, 0.15, 0.608},
    {LW_SEA_UPPER_STEM, {0.32, -0.38}, 1.2, 0.15, 0.608},
};

static LwVector plus(LwVector a, LwVector b, double times) {
  return (LwVector){a.x + times * b.x, a.y + times * b.y};
}

static double length_of(LwVector vector) {
  return lw_sqrt(vector.x * vector.x + vector.y * vector.y);
}

static LwVector spawn_centre(const LwSeaWorld *world) {
  return (LwVector){world->start.x + 0.5, world->start.y + 0.5};
}

size_t lw_sea_state_size(const LwSeaWorld *world) {
  return sizeof(LwSeaState) + world->patrols.count * sizeof(LwSeaFish);
}

void lw_sea_start(const LwSeaWorld *world, LwSeaState *state) {
  for (int i = 0; i < LW_SEA_N_POINTS; i++)
    state->points[i].p = state->points[i].q = plus(spawn_centre(world), parts[i].offset, 1);
  for (unsigned i = 0; i < world->patrols.count; i++) {
    const LwSeaPatrol *patrol = lw_sea_patrol(world, i);
    state->fish[i].body.p = state->fish[i].body.q =
        lw_sea_waypoint(world, patrol, (int)patrol->waypoints.count - 1);
    state->fish[i].heading = 1;
  }
  if (world->has_start)
    lw_sea_judge(world, state, state->fish);
}

/* Of the outside forces, a body that touches a wall loses the part along that axis. */
static LwVector begin_step(LwSeaBody *body, LwVector outside, double weight) {
  LwVector force = {body->touches_x ? 0 : outside.x, (body->touches_y ? 0 : outside.y) + weight};
  body->touches_x = body->touches_y = false;
  return force;
}

static void push_out(const LwSeaWorld *world, LwSeaBody *body, double radius, int column, int row) {
  double u = body->p.x - (column + 0.5);
  double v = body->p.y - (row + 0.5);
  double overlap_x = 0.5 + radius - lw_abs(u);
  double overlap_y = 0.5 + radius - lw_abs(v);
  if (!(overlap_x > 0 && overlap_y > 0) || !lw_sea_is_solid(world, column, row))
    return;
  bool sideways = overlap_x < overlap_y;
  if (sideways) {
    body->touches_x = true;
    body->p.x = u < 0 ? column - 1.1 * radius : column + 1 + 1.1 * radius;
  } else {
    body->touches_y = true;
    body->p.y = v < 0 ? row - 1.1 * radius : row + 1 + radius - 0.0001;
  }
  for (int i = 0; i < 4 && lw_sea_is_solid(world, lw_sea_cell(body->p.x), lw_sea_cell(body->p.y));
       i++)
    *(sideways ? &body->p.x : &body->p.y) += (sideways ? u : v) < 0 ? -0.001 : 0.001;
}

static void meet_walls(const LwSeaWorld *world, LwSeaBody *body, double radius) {
  int column = lw_sea_cell(body->p.x);
  int above = lw_sea_cell(body->p.y - radius);
  int below = lw_sea_cell(body->p.y + radius);
  /* Nearly always nothing solid is within reach, and then none of the 18 visits would act. */
  double reach = radius + 1e-9;
  bool near = false;
  for (int y = lw_sea_cell(body->p.y - reach); y <= lw_sea_cell(body->p.y + reach); y++)
    for (int x = lw_sea_cell(body->p.x - reach); x <= lw_sea_cell(body->p.x + reach); x++)
      near |= lw_sea_is_solid(world, x, y);
  for (int j = -1; j <= 1 && near; j++) {
    for (int i = -1; i <= 1; i++) {
      push_out(world, body, radius, column + i, above + j);
      push_out(world, body, radius, column + i, below + j);
    }
  }
}

static double keep_near(double position) {
  return lw_abs(position) < LW_SEA_FAR ? position : LW_SEA_FAR;
}

static void finish_step(const LwSeaWorld *world, LwSeaBody *body, LwVector force, double inertia,
                        double radius) {
  LwVector moved = plus(plus(body->p, plus(body->p, body->q, -1), LW_SEA_DAMPING), force,
                        LW_SEA_DT * LW_SEA_DT / inertia);
  body->q = body->p;
  body->p = (LwVector){keep_near(moved.x), keep_near(moved.y)};
  meet_walls(world, body, radius);
}

void lw_sea_step_fish(const LwSeaWorld *world, const LwSeaPatrol *patrol, LwSeaFish *fish,
                      int tick) {
  LwVector place = fish->body.p;
  LwVector current = {0, 0};
  lw_sea_current_force(world, lw_sea_cell(place.x), lw_sea_cell(place.y), &current);
  LwVector outside = plus(plus((LwVector){0, FISH_BUOYANCY}, current, 2),
                          lw_sea_fish_noise(world, place, tick), 1);

  int count = (int)patrol->waypoints.count;
  LwVector to_target = plus(lw_sea_waypoint(world, patrol, fish->target), place, -1);
  double distance = length_of(to_target);
  if (count > 1 && distance < WAYPOINT_REACH) {
    if (fish->target + fish->heading < 0 || fish->target + fish->heading >= count)
      fish->heading = -fish->heading;
    fish->target += fish->heading;
  } else if (count > 1) {
    outside = plus(outside, to_target, FISH_STEERING / (distance + 0.0001));
  }
  finish_step(world, &fish->body, begin_step(&fish->body, outside, FISH_WEIGHT), FISH_INERTIA,
              FISH_RADIUS);
}

static void pull_link(LwSeaBody *points, LwVector *forces, int child) {
  int parent = parts[child].parent;
  double rest = length_of(parts[child].offset);
  LwVector link = plus(points[child].p, points[parent].p, -1);
  double length = length_of(link);
  if (length > 0) {
    /* The game's springs push a stretched link apart; it is the tether that holds it together. */
    double push = parts[child].spring * (length - rest) / length;
    forces[child] = plus(forces[child], link, push);
    forces[parent] = plus(forces[parent], link, -push);
  }
  LwVector gap = plus(parts[child].offset, link, -1);
  double distance = length_of(gap);
  points[child].p = plus(points[child].p, gap,
                         distance > 2 * rest ? LONG_TETHER * (distance - rest) / distance : TETHER);
}

void lw_sea_step_player(const LwSeaWorld *world, LwSeaState *state, bool held) {
  state->tick++;
  double button = 0;
  if (state->woke_at)
    button = held ? LW_SEA_SINK_FORCE : LW_SEA_FLOAT_FORCE;
  if (held && !state->woke_at)
    state->woke_at = state->tick;

  LwVector forces[LW_SEA_N_POINTS];
  for (int i = 0; i < LW_SEA_N_POINTS; i++) {
    LwVector outside = lw_sea_water_force(world, state->points[i].p, state->tick);
    if (i <= LW_SEA_LOWER_STEM)
      outside.y += i == LW_SEA_ROOT ? button : button / 2;
    forces[i] = begin_step(&state->points[i], outside, parts[i].weight);
  }
  for (int i = LW_SEA_LOWER_STEM; i < LW_SEA_N_POINTS; i++)
    pull_link(state->points, forces, i);
  for (int i = 0; i < LW_SEA_N_POINTS; i++)
    finish_step(world, &state->points[i], forces[i], parts[i].inertia, POINT_RADIUS);
  if (!state->woke_at)
    state->points[LW_SEA_ROOT].p = spawn_centre(world);
}

static bool has_spike(const LwSeaWorld *world, LwPoint cell) {
  if (lw_sea_contains(world, cell.x, cell.y))
    return lw_sea_layer_at(world, world->spike_layer, cell.x, cell.y);

  const LwPoint *outer = lw_world_items(world, world->outer_spikes);
  for (uint32_t i = 0; i < world->outer_spikes.count; i++)
    if (lw_point_equal(outer[i], cell))
      return true;
  return false;
}

bool lw_sea_touches_spike(const LwSeaWorld *world, LwVector place) {
  /* A spike's edges kill too, so on a line between cells both count. */
  int right = lw_sea_cell(place.x);
  int bottom = lw_sea_cell(place.y);
  for (int y = bottom - (bottom == place.y); y <= bottom; y++)
    for (int x = right - (right == place.x); x <= right; x++)
      if (has_spike(world, (LwPoint){x, y}))
        return true;

  for (uint32_t i = 0; i < world->strays.count; i++) {
    const LwSeaStray *stray = lw_sea_stray(world, i);
    bool is_spike = stray->fixture / LW_SEA_FIXTURES_A_LOOK == LW_SEA_LOOK_SPIKE;
    if (is_spike && place.x >= stray->place.x && place.x <= stray->place.x + 1 &&
        place.y >= stray->place.y && place.y <= stray->place.y + 1)
      return true;
  }
  return false;
}

static bool is_bitten(const LwSeaWorld *world, const LwSeaState *state, const LwSeaFish *fish) {
  for (unsigned i = 0; i < world->patrols.count; i++) {
    LwVector corner = fish[i].body.p;
    for (int j = 0; j < LW_SEA_N_POINTS && lw_sea_patrol(world, i)->harmful; j++) {
      LwVector point = state->points[j].p;
      if (point.x >= corner.x - LW_SEA_FISH_BOX && point.x <= corner.x &&
          point.y >= corner.y - LW_SEA_FISH_BOX && point.y <= corner.y)
        return true;
    }
  }
  return false;
}

void lw_sea_judge(const LwSeaWorld *world, LwSeaState *state, const LwSeaFish *fish) {
  LwVector root = state->points[LW_SEA_ROOT].p;
  if (lw_sea_touches_spike(world, root))
    state->death = LW_SEA_SPIKED;
  else if (is_bitten(world, state, fish))
    state->death = LW_SEA_BITTEN;
  else if (MAX(lw_abs(root.x), lw_abs(root.y)) > LW_SEA_FAR / 2)
    state->death = LW_SEA_FLUNG;

  if (state->death != LW_SEA_ALIVE)
    state->outcome = LW_OUTCOME_DIED;
  else if (world->has_goal && lw_abs(root.x - world->goal.x) < 1 &&
           lw_abs(root.y - world->goal.y) < 1)
    state->outcome = LW_OUTCOME_WON;
}

void lw_sea_step(const LwSeaWorld *world, LwSeaState *state, bool held) {
  lw_sea_step_player(world, state, held);
  for (unsigned i = 0; i < world->patrols.count; i++)
    lw_sea_step_fish(world, lw_sea_patrol(world, i), &state->fish[i], state->tick);
  lw_sea_judge(world, state, state->fish);
}
