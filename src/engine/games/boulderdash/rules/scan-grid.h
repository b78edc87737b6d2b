/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a scan changes the grid: marks, waking, work and chance. Only for scan.c. */
#pragma once

#include "engine/games/boulderdash/rules/scan.h"

/* Added to an element. As a marked one equals no plain one, most rules need not mention marks. */
#define MARK 64
/* Added, while an explosion spreads, to a cell whose TNT is still to go off. */
#define LIT 128
#define EXPLOSION_WORK 1200
#define CRUSHED_VOODOO_WORK 1000

typedef struct {
  const LwCaveWorld *world;
  const LwCaveRules *rules;
  const LwCaveNeighbours *neighbours;
  LwCaveState *state;
  uint8_t *cells;
  uint64_t *awake;
  LwCaveDice *dice;
  const LwCaveWatcher *watcher; /* or NULL */
  LwInput input;
  int at; /* the cell being handled */
  int starts_met;
  bool has_blast;
  bool amoeba_is_cut_off;
  LwScanReport report;
} Scan;

#define TWO(first, value) [first] = (value), [(first) + 1] = (value)
#define FOUR(first, value) TWO(first, value), TWO((first) + 2, value)

/* The microseconds that the C64 spent on an element. */
static const uint16_t work_of[MARK] = {
    FOUR(LW_BD_ROCK, 156),      FOUR(LW_BD_FIREFLY, 384),   FOUR(LW_BD_BUTTERFLY, 384),
    [LW_BD_AMOEBA] = 260,       [LW_BD_SLIME] = 211,        [LW_BD_GROWING_WALL] = 111,
    [LW_BD_PLAYER] = 32,        FOUR(LW_BD_BLAST, 280),     FOUR(LW_BD_BLAST + 4, 280),
    FOUR(LW_BD_BLAST + 8, 280), TWO(LW_BD_BLAST + 12, 280), TWO(LW_BD_VERTICAL_GROWING_WALL, 111),
};

static const uint8_t can_sleep[2 * MARK] = {
    [LW_BD_ROCK] = true, [LW_BD_DIAMOND] = true,      [LW_BD_MONOLITH] = true,
    [LW_BD_TNT] = true,  [LW_BD_GROWING_WALL] = true, TWO(LW_BD_VERTICAL_GROWING_WALL, true),
};

static inline int beside(const Scan *scan, int cell, int direction) {
  return scan->neighbours[cell].to[direction];
}

static inline void wake_if(Scan *scan, unsigned cell, bool wanted) {
  scan->awake[cell / 64] |= (uint64_t)wanted << cell % 64;
}

static inline void disturb(Scan *scan, int cell) {
  wake_if(scan, cell, can_sleep[scan->cells[cell]]);
}

/* The scan's work starts as that of the whole grid, sleepers included, so it loses that of whatever
 * goes before the scan has come to it. */
static inline void replace(Scan *scan, int cell, int element) {
  int old = scan->cells[cell];
  if (cell >= scan->world->first_scanned && cell < scan->world->end_scanned) {
    scan->state->work += work_of[element % MARK] - work_of[old % MARK];
    if (cell > scan->at && old < MARK)
      scan->report.work -= work_of[old];
  }
  scan->cells[cell] = (uint8_t)element;
}

static inline void create(Scan *scan, int cell, int element) {
  replace(scan, cell, cell == scan->at ? element : element + MARK);
  wake_if(scan, cell, true);
  if (can_sleep[element])
    disturb(scan, beside(scan, cell, LW_BD_UP));
}

static inline void empty(Scan *scan, int cell) {
  replace(scan, cell, LW_BD_EMPTY);
  int above = beside(scan, cell, LW_BD_UP);
  disturb(scan, above);
  disturb(scan, beside(scan, cell, LW_BD_LEFT));
  disturb(scan, beside(scan, cell, LW_BD_RIGHT));
  disturb(scan, beside(scan, above, LW_BD_LEFT));
  disturb(scan, beside(scan, above, LW_BD_RIGHT));

  int below = beside(scan, cell, LW_BD_DOWN);
  wake_if(scan, below, lw_cave_is_growing_wall(scan->cells[below]));
}

static inline void arrive(Scan *scan, int cell, int element, int direction) {
  create(scan, cell, element);
  if (scan->watcher)
    scan->watcher->came[cell] = (uint8_t)(1 + direction);
}

/* Moves the thing that is being handled. */
static inline void move(Scan *scan, int direction, int element) {
  empty(scan, scan->at);
  arrive(scan, beside(scan, scan->at, direction), element, direction);
}

static inline void report_event(Scan *scan, LwEventKind kind, int cell) {
  if (scan->watcher)
    lw_events_add(scan->watcher->events, kind, lw_cave_point(scan->world, cell));
}

static inline uint32_t draw_output(Scan *scan) {
  LwCaveDice *dice = scan->dice;
  uint32_t index = scan->state->draws++;
  if (index < dice->n_taped)
    return dice->tape[index];

  uint32_t output = lw_twister_next(dice->twister);
  if (dice->n_taped < dice->tape_size)
    dice->tape[dice->n_taped++] = output;
  return output;
}

static inline int draw_below(Scan *scan, uint32_t count) {
  uint64_t limit = ((uint64_t)1 << 32) / count * count;
  uint32_t output = draw_output(scan);
  while (output >= limit)
    output = draw_output(scan);
  return (int)(output % count);
}

static inline bool roll(Scan *scan, int chance) {
  return draw_below(scan, LW_CERTAIN) < chance;
}
