/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The map is divided into things by flood fills. A thing is out of reach if the solver's survey,
 * which errs on the player's side, has none of its cells. Of each of the others it is asked whether
 * there is a win that never enters it. */
#include "engine/study/idle.h"

#include "engine/analysis/questions.h"

/* Anything bigger is the level itself, and any more would be of no use to a reader. */
#define MOST_CELLS_A_THING 16384
#define MOST_THINGS 4096

typedef struct {
  const LwThingKind *kind;
  GArray *cells;   /* LwPoint */
  GArray *used_at; /* LwPoint: all but those that are only on the way */
  gboolean is_in_reach;
} Thing;

typedef struct {
  const LwSubject *subject;
  const LwSurvey *survey; /* or NULL */
  guint8 *seen;
} Map;

static void clear_thing(gpointer data) {
  Thing *thing = data;
  g_array_unref(thing->cells);
  g_array_unref(thing->used_at);
}

static void clear_idle_thing(gpointer data) {
  LwIdleThing *thing = data;
  g_array_unref(thing->cells);
  g_clear_pointer(&thing->win, g_byte_array_unref);
}

static gsize index_of(const Map *map, LwPoint cell) {
  return (gsize)cell.y * map->subject->level->width + cell.x;
}

static LwThingPart part_at(const Map *map, LwPoint cell) {
  if (!lw_level_contains(map->subject->level, cell.x, cell.y))
    return (LwThingPart){NULL};
  return map->subject->kind->solver->thing_part(map->subject->world, cell);
}

static void add_cell(const Map *map, Thing *thing, LwPoint cell) {
  g_array_append_val(thing->cells, cell);
  if (!part_at(map, cell).is_on_the_way)
    g_array_append_val(thing->used_at, cell);
  thing->is_in_reach |= !map->survey || map->survey->reachable[index_of(map, cell)];
}

/* Returns the thing that begins at @first, and marks its cells as seen. */
static Thing trace_thing(const Map *map, LwPoint first) {
  LwThingPart part = part_at(map, first);
  Thing thing = {part.kind, g_array_new(FALSE, FALSE, sizeof(LwPoint)),
                 .used_at = g_array_new(FALSE, FALSE, sizeof(LwPoint))};
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  g_array_append_val(stack, first);
  map->seen[index_of(map, first)] = TRUE;

  while (stack->len > 0) {
    LwPoint cell = g_array_index(stack, LwPoint, --stack->len);
    if (thing.cells->len <= MOST_CELLS_A_THING)
      add_cell(map, &thing, cell);

    for (int direction = 0; direction < LW_N_DIRECTIONS; direction++) {
      LwPoint next = lw_point_beside(cell, direction);
      LwThingPart beside = part_at(map, next);
      if (beside.kind != part.kind || beside.group != part.group || map->seen[index_of(map, next)])
        continue;
      map->seen[index_of(map, next)] = TRUE;
      g_array_append_val(stack, next);
    }
  }
  return thing;
}

static GArray *list_things(const LwSubject *subject) {
  const LwLevel *level = subject->level;
  const LwSolver *solver = subject->kind->solver;
  GArray *things = g_array_new(FALSE, FALSE, sizeof(Thing));
  g_array_set_clear_func(things, clear_thing);
  if (!solver->thing_part)
    return things;

  g_autoptr(LwSurvey) survey = solver->survey ? lw_survey_new(level->width, level->height) : NULL;
  if (survey)
    solver->survey(level, survey);
  g_autofree guint8 *seen = g_malloc0((gsize)level->width * level->height);
  Map map = {subject, survey, seen};

  for (LwPoint cell = {0, 0}; cell.y < level->height; cell.y++) {
    for (cell.x = 0; cell.x < level->width && things->len < MOST_THINGS; cell.x++) {
      if (seen[index_of(&map, cell)] || !part_at(&map, cell).kind)
        continue;
      Thing thing = trace_thing(&map, cell);
      if (thing.cells->len >= thing.kind->least_cells && thing.cells->len <= MOST_CELLS_A_THING)
        g_array_append_val(things, thing);
      else
        clear_thing(&thing);
    }
  }
  return things;
}

static LwRestrictions keep_out_of(const GArray *cells) {
  return (LwRestrictions){.avoid = (const LwPoint *)cells->data, .n_avoid = cells->len};
}

/* Returns an LwQuestion for each of @things that is in reach, in their order. */
static GArray *list_questions(const GArray *things) {
  GArray *questions = g_array_new(FALSE, FALSE, sizeof(LwQuestion));
  for (guint i = 0; i < things->len; i++) {
    const Thing *thing = &g_array_index(things, Thing, i);
    LwQuestion question = {.restrictions = keep_out_of(thing->used_at)};
    if (thing->is_in_reach)
      g_array_append_val(questions, question);
  }
  return questions;
}

/* A cell that is on the way is listed only if @win keeps out of it too. */
static LwIdleThing describe_avoided(const LwSubject *subject, const Thing *thing,
                                    const GByteArray *win) {
  gboolean avoids_all = thing->used_at->len == thing->cells->len;
  if (!avoids_all) {
    g_autoptr(LwUsage) usage = lw_usage_new(subject->kind, subject->world, win);
    LwRestrictions whole = keep_out_of(thing->cells);
    avoids_all = lw_usage_obeys(usage, &whole);
  }
  return (LwIdleThing){thing->kind, g_array_ref(avoids_all ? thing->cells : thing->used_at),
                       g_byte_array_ref((GByteArray *)win)};
}

LwIdle lw_find_idle(const LwSubject *subject, GPtrArray *wins, LwBudget budget) {
  g_autoptr(GArray) things = list_things(subject);
  g_autoptr(GArray) questions = list_questions(things);
  gboolean is_winnable = wins->len > 0;
  if (is_winnable)
    lw_answer_questions(&(LwQuestioning){subject->kind, subject->level, subject->setup.seed, wins,
                                         .budget = budget},
                        questions);

  LwIdle idle = {.things = g_array_new(FALSE, FALSE, sizeof(LwIdleThing))};
  g_array_set_clear_func(idle.things, clear_idle_thing);
  for (guint i = 0, asked = 0; i < things->len; i++) {
    const Thing *thing = &g_array_index(things, Thing, i);
    const LwQuestion *question =
        thing->is_in_reach ? &g_array_index(questions, LwQuestion, asked++) : NULL;
    if (question && !question->win) {
      idle.undecided += is_winnable && question->verdict == LW_VERDICT_UNKNOWN;
      continue;
    }

    LwIdleThing found = question ? describe_avoided(subject, thing, question->win)
                                 : (LwIdleThing){thing->kind, g_array_ref(thing->cells), NULL};
    g_array_append_val(idle.things, found);
  }
  return idle;
}
