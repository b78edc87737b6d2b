/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a scan changes the grid: marks, waking, work and chance. Only for scan.c. */
#pragma once

#include "engine/games/boulderdash/scan.h"

/* Added to an element. As a marked one equals no plain one, most rules need not mention marks. */
#define MARK 64
#define EXPLOSION_WORK 1200

typedef struct {
  const LwCaveWorld *world;
  const LwCaveRules *rules;
  const LwCaveNeighbours *neighbours;
  LwCaveState *state;
  guint8 *cells;
  guint64 *awake;
  LwCaveDice *dice;
  guint8 *came;
  LwInput input;
  int at; /* the cell being handled */
  int starts_met;
  gboolean has_blast;
  gboolean amoeba_is_cut_off;
  LwScanReport report;
} Scan;

#define TWO(first, value) [first] = (value), [(first) + 1] = (value)
#define FOUR(first, value) TWO(first, value), TWO((first) + 2, value)

/* The microseconds that the C64 spent on an element. */
static const guint16 work_of[MARK] = {
    FOUR(LW_BD_ROCK, 156),     FOUR(LW_BD_FIREFLY, 384), FOUR(LW_BD_BUTTERFLY, 384),
    [LW_BD_AMOEBA] = 260,      [LW_BD_SLIME] = 211,      [LW_BD_GROWING_WALL] = 111,
    [LW_BD_PLAYER] = 32,       FOUR(LW_BD_BLAST, 280),   FOUR(LW_BD_BLAST + 4, 280),
    TWO(LW_BD_BLAST + 8, 280),
};

static const guint8 can_sleep[2 * MARK] = {
    [LW_BD_ROCK] = TRUE, [LW_BD_DIAMOND] = TRUE,      [LW_BD_MONOLITH] = TRUE,
    [LW_BD_TNT] = TRUE,  [LW_BD_GROWING_WALL] = TRUE,
};

static inline int beside(const Scan *scan, int cell, int direction) {
  return scan->neighbours[cell].to[direction];
}

static inline void wake_if(Scan *scan, guint cell, gboolean wanted) {
  scan->awake[cell / 64] |= (guint64)wanted << cell % 64;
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
  scan->cells[cell] = (guint8)element;
}

static inline void create(Scan *scan, int cell, int element) {
  replace(scan, cell, cell == scan->at ? element : element + MARK);
  wake_if(scan, cell, TRUE);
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
}

static inline void arrive(Scan *scan, int cell, int element, int direction) {
  create(scan, cell, element);
  if (scan->came)
    scan->came[cell] = (guint8)(1 + direction);
}

/* Moves the thing that is being handled. */
static inline void move(Scan *scan, int direction, int element) {
  empty(scan, scan->at);
  arrive(scan, beside(scan, scan->at, direction), element, direction);
}

static inline void sound(Scan *scan, LwSound heard) {
  scan->state->sounds |= 1U << heard;
}

static inline guint32 draw_output(Scan *scan) {
  GArray *tape = scan->dice->tape;
  guint32 index = scan->state->draws++;
  if (tape && index < tape->len)
    return g_array_index(tape, guint32, index);
  guint32 output = lw_twister_next(scan->dice->twister);
  if (tape)
    g_array_append_val(tape, output);
  return output;
}

static inline int draw_below(Scan *scan, guint32 count) {
  guint64 limit = ((guint64)1 << 32) / count * count;
  guint32 output = draw_output(scan);
  while (output >= limit)
    output = draw_output(scan);
  return (int)(output % count);
}

static inline gboolean roll(Scan *scan, int chance) {
  return draw_below(scan, LW_CERTAIN) < chance;
}
