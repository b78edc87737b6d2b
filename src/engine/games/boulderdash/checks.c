/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a cave of either format has what a win needs. */
#include <glib/gi18n.h>

#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/checks-maps.h"
#include "engine/games/boulderdash/replays.h"
#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/games/boulderdash/solver/cave-reach.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps-outline.h"

#define BIRTH_TICKS 4 /* from the start signal until the player can move */
#define SHORTEST_TICK_MS 40
#define TIME_STEP 10
#define REACTION_MS 1000
#define MOST_OPENING_TICKS 100

typedef struct {
  const LwLevel *level;
  const LwCave *cave;
  const LwCaveReach *reach;
  gboolean is_maps; /* and so has one start and one exit */
  GPtrArray *problems;
} Check;

static LwPoint point_of(const LwCave *cave, int cell) {
  return (LwPoint){cell % cave->width, cell / cave->width};
}

/* A hidden exit counts as an exit. */
static GArray *find_cells(const LwCave *cave, LwElement element) {
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (int cell = 0; cell < cave->width * cave->height; cell++) {
    LwPoint point = point_of(cave, cell);
    if (cave->cells[cell] == element ||
        (element == LW_BD_EXIT && cave->cells[cell] == LW_BD_HIDDEN_EXIT))
      g_array_append_val(cells, point);
  }
  return cells;
}

/* Takes @message. It is placed at the option @key if that is written, and else at the map. */
static LwProblem *report(const Check *check, LwSeverity severity, const char *rule, const char *key,
                         char *message) {
  const LwValue *option = key ? lw_value_get(check->level->properties, key) : NULL;
  LwSpan place = option ? option->span : (LwSpan){0};
  if (place.line == 0 && check->is_maps)
    place = lw_maps_outline(check->level)->markers[LW_MAPS_MAPSTART];
  LwProblem *problem = lw_problems_add(check->problems, severity, rule,
                                       place.line ? place : check->level->span, "%s", message);
  problem->property = option ? g_strdup(key) : NULL;
  g_free(message);
  return problem;
}

/* Adds the cells of @element to @problem, starting with the one at index @first. A cell that a
 * BDCFF object draws has no place in the text, so the problem may have to point at the whole
 * cave. */
static void point_at(const Check *check, LwProblem *problem, LwElement element, guint first) {
  g_autoptr(GArray) cells = find_cells(check->cave, element);
  for (guint i = 0; i < cells->len; i++)
    lw_problem_add_cell(problem, check->level, 0,
                        g_array_index(cells, LwPoint, (first + i) % cells->len));
  if (problem->line == 0)
    lw_problem_move_to(problem, check->level->span);
}

static void offer_number(LwProblem *problem, const char *name, int number) {
  lw_command_set_number(lw_problem_offer_fix(problem, name), problem->property, number);
}

/* A start goes in the first free cell inside the border, and an exit in the last. */
static void offer_to_add(const Check *check, LwProblem *problem, LwElement element) {
  const LwCave *cave = check->cave;
  int count = cave->width * cave->height;
  for (int i = 0; i < count; i++) {
    int cell = element == LW_BD_START ? i : count - 1 - i;
    LwPoint place = point_of(cave, cell);
    if (cave->cells[cell] <= LW_BD_DIRT &&
        lw_rect_contains((LwRect){1, 1, cave->width - 2, cave->height - 2}, place)) {
      lw_command_set_cell(lw_problem_offer_fix(problem, _("Add One")), 0, place.x, place.y,
                          lw_element_symbol(lw_cave_dialect(check->level), element));
      return;
    }
  }
}

static void report_extras(const Check *check, const char *rule, LwElement element, char *message) {
  LwProblem *problem = report(check, LW_SEVERITY_ERROR, rule, NULL, message);
  point_at(check, problem, element, 1);
  lw_problem_offer_to_keep_one(problem, _("Keep the First"),
                               lw_element_symbol(LW_DIALECT_MAPS, LW_BD_DIRT));
}

/* Each of these says why the cave cannot be won, or is NULL. */

static char *explain_start(const LwCaveReach *reach) {
  return reach->starts == 0 ? g_strdup(_("The cave has no player start")) : NULL;
}

static char *explain_exit(const LwCaveReach *reach) {
  return reach->exits == 0 ? g_strdup(_("The cave has no exit")) : NULL;
}

static char *explain_way(const LwCaveReach *reach) {
  if (reach->starts == 0 || reach->exits == 0 || reach->steps_to_exit != LW_CAVE_UNREACHED)
    return NULL;
  return g_strdup(
      _("The player cannot get to the exit: no digging, pushing or explosion opens a way"));
}

static char *explain_diamonds(const LwCaveReach *reach) {
  int required = reach->cave->rules.diamonds_required;
  int most = lw_cave_reach_diamonds(reach);
  if (reach->starts == 0 || required <= most)
    return NULL;
  if (most == reach->yield.lying)
    return g_strdup_printf(ngettext("The exit needs %d diamond, but the player can get to %d",
                                    "The exit needs %d diamonds, but the player can get to %d",
                                    required),
                           required, most);

  return g_strdup_printf(ngettext("The exit needs %d diamond, but there are at most %d, with all "
                                  "that butterflies, amoeba and magic walls could yield",
                                  "The exit needs %d diamonds, but there are at most %d, with all "
                                  "that butterflies, amoeba and magic walls could yield",
                                  required),
                         required, most);
}

static void check_start_and_exit(const Check *check) {
  const LwCaveReach *reach = check->reach;
  if (reach->starts == 0)
    offer_to_add(check,
                 report(check, LW_SEVERITY_ERROR, "player-start", NULL, explain_start(reach)),
                 LW_BD_START);
  if (reach->exits == 0)
    offer_to_add(check, report(check, LW_SEVERITY_ERROR, "no-exit", NULL, explain_exit(reach)),
                 LW_BD_EXIT);
  if (check->is_maps && reach->starts > 1)
    report_extras(check, "player-start", LW_BD_START,
                  g_strdup_printf(_("There are %d player starts, and a cave must have exactly one"),
                                  reach->starts));

  if (check->is_maps && reach->exits > 1)
    report_extras(
        check, "extra-exit", LW_BD_EXIT,
        g_strdup_printf(_("There are %d exits, and a cave must have exactly one"), reach->exits));
  char *no_way = explain_way(reach);
  if (no_way)
    point_at(check, report(check, LW_SEVERITY_ERROR, "unreachable-exit", NULL, no_way), LW_BD_EXIT,
             0);
}

static void add_lost_diamonds(const LwCaveReach *reach, GArray *cells) {
  const LwCave *cave = reach->cave;
  for (int cell = 0; cell < cave->width * cave->height; cell++) {
    LwPoint point = point_of(cave, cell);
    if (cave->cells[cell] == LW_BD_DIAMOND && !lw_cave_reach_frees(reach, cell))
      g_array_append_val(cells, point);
  }
}

static int count_diamonds(const LwCave *cave) {
  return lw_cave_count(cave, LW_BD_DIAMOND, LW_BD_FALLING_DIAMOND);
}

static int count_required(const LwCave *cave) {
  int required = cave->rules.diamonds_required;
  if (required <= 0 && !cave->rules.zero_needs_none)
    return MAX(required + count_diamonds(cave), 0);
  return required;
}

/* GDash opens the exit only as the last diamond that is needed is collected. */
static void check_need(const Check *check) {
  if (check->is_maps || count_required(check->cave) > 0)
    return;
  LwProblem *problem = report(
      check, LW_SEVERITY_NOTE, "no-diamonds-needed", "require",
      g_strdup(_("GDash opens the exit only when a diamond is collected, and this cave needs "
                 "none; make it need at least one")));
  if (check->reach->yield.lying > 0)
    offer_number(problem, _("Ask for One Diamond"), 1);
}

static gboolean check_diamonds(const Check *check) {
  char *message = explain_diamonds(check->reach);
  if (!message)
    return TRUE;
  LwProblem *problem = report(check, LW_SEVERITY_ERROR, "too-few-diamonds", "require", message);
  add_lost_diamonds(check->reach, problem->cells);
  int need = check->reach->yield.lying;
  g_autofree char *name =
      need == 0
          ? g_strdup(_("Ask for No Diamonds"))
          : g_strdup_printf(ngettext("Ask for %d Diamond", "Ask for %d Diamonds", need), need);

  /* In BDCFF a need of 0 or less counts back from all the diamonds of the grid. */
  if (need == 0 && !check->cave->rules.zero_needs_none)
    need = -count_diamonds(check->cave);
  offer_number(problem, name, need);
  return FALSE;
}

static void check_time(const Check *check) {
  const LwCaveRules *rules = &check->cave->rules;
  gint64 tick_ms = rules->scheduling == LW_SCHEDULING_MS ? rules->frame_ms : SHORTEST_TICK_MS;
  gint64 needed_ms = (BIRTH_TICKS + (gint64)lw_cave_reach_estimate_steps(check->reach)) * tick_ms;
  int needed = (int)MIN(needed_ms / (rules->pal_timing ? 1200 : 1000) + 1, G_MAXINT / 4);
  if (rules->time >= needed)
    return;

  LwProblem *problem =
      report(check, LW_SEVERITY_WARNING, "too-little-time", "time",
             g_strdup_printf(ngettext("The time is %d second, but even the shortest way takes %d",
                                      "The time is %d seconds, but even the shortest way takes %d",
                                      rules->time),
                             rules->time, needed));
  int ample = (2 * needed / TIME_STEP + 1) * TIME_STEP;
  g_autofree char *name =
      g_strdup_printf(ngettext("Allow %d Second", "Allow %d Seconds", ample), ample);
  offer_number(problem, name, ample);
}

/* Whether the row of magic walls from @first to @last can be fed, but has nowhere to let anything
 * out. One that nothing can fall on is scenery. */
static gboolean is_choked(const LwCaveReach *reach, int first, int last) {
  const LwCave *cave = reach->cave;
  int count = cave->width * cave->height;
  gboolean can_be_fed = FALSE;
  for (int cell = first; cell <= last; cell++) {
    if (lw_cave_reach_empties(reach, (cell + cave->width) % count))
      return FALSE;
    can_be_fed |= lw_cave_reach_empties(reach, (cell + count - cave->width) % count);
  }
  return can_be_fed;
}

/* Only plain ground inside the border is cleared. */
static void offer_room(const Check *check, LwProblem *problem, int first, int last) {
  const LwCave *cave = check->cave;
  LwCommand *fix = NULL;
  for (int cell = first + cave->width; cell <= last + cave->width; cell++) {
    LwPoint place = point_of(cave, cell);
    if (!lw_rect_contains((LwRect){1, 1, cave->width - 2, cave->height - 2}, place) ||
        cave->cells[cell] > LW_BD_STEEL)
      continue;
    fix = fix ? fix : lw_problem_offer_fix(problem, _("Clear the Cells Beneath"));
    lw_command_set_cell(fix, 0, place.x, place.y, lw_element_symbol(LW_DIALECT_MAPS, LW_BD_EMPTY));
  }
}

static void check_magic_walls(const Check *check) {
  const LwCave *cave = check->cave;
  for (int first = 0, last = 0; first < cave->width * cave->height; first = ++last) {
    if (cave->cells[first] != LW_BD_MAGIC_WALL)
      continue;
    while ((last + 1) % cave->width != 0 && cave->cells[last + 1] == LW_BD_MAGIC_WALL)
      last++;
    if (!is_choked(check->reach, first, last))
      continue;

    LwProblem *problem = report(
        check, LW_SEVERITY_WARNING, "blocked-magic-wall", NULL,
        g_strdup(_("The magic wall has no room beneath it, so whatever falls into it is lost")));
    for (int cell = first; cell <= last; cell++)
      lw_problem_add_cell(problem, check->level, 0, point_of(cave, cell));
    if (problem->line == 0)
      lw_problem_move_to(problem, check->level->span);
    offer_room(check, problem, first, last);
  }
}

static gboolean has_player(const LwCaveWorld *world, const LwCaveState *state) {
  for (int cell = 0; cell < world->n_cells; cell++)
    if (state->cells[cell] >= LW_BD_START && state->cells[cell] <= LW_BD_PLAYER)
      return TRUE;
  return FALSE;
}

/* Plays the opening with no input, until someone at the controls has had time to react. */
static void check_opening(const Check *check) {
  g_autoptr(LwCaveWorld) world = lw_cave_world_new(lw_cave_build(check->level, 1, NULL));
  g_autofree LwCaveState *state = g_malloc0(world->state_size);
  LwCaveDice dice = {.twister = &world->cave.random};
  lw_cave_start(world, state);

  int ticks_started = 0;
  int ms_in_control = 0;
  while (state->ticks < MOST_OPENING_TICKS && ms_in_control < REACTION_MS &&
         state->outcome == LW_OUTCOME_PLAYING) {
    ticks_started += state->started;
    lw_cave_tick(world, state, &dice, LW_BD_WAIT, NULL);
    ms_in_control += ticks_started > BIRTH_TICKS ? state->tick_ms : 0;
    if (has_player(world, state) && !state->is_doomed)
      continue;
    const char *message =
        ticks_started > BIRTH_TICKS
            ? _("The player dies within a second of appearing, unless he moves at once")
            : _("The player is killed before he can move");
    point_at(check, report(check, LW_SEVERITY_WARNING, "dies-at-start", NULL, g_strdup(message)),
             LW_BD_START, 0);
    return;
  }
}

void lw_cave_check(const LwLevel *level, GPtrArray *problems) {
  gboolean is_maps = lw_cave_dialect(level) == LW_DIALECT_MAPS;
  if (is_maps) {
    lw_maps_check(level, problems);
  } else {
    lw_problems_add_faults(problems, lw_bdcff_warnings(level));
    lw_cave_check_replays(level, problems);
  }

  g_autoptr(LwCave) cave = lw_cave_build(level, 1, NULL);
  if (!cave || lw_cave_varies_with_seed(cave))
    return;

  g_autoptr(LwCaveReach) reach = lw_cave_reach_new(cave);
  Check check = {level, cave, reach, is_maps, problems};
  check_start_and_exit(&check);
  check_need(&check);
  if (check_diamonds(&check) && reach->steps_to_exit != LW_CAVE_UNREACHED)
    check_time(&check);
  if (reach->starts > 0) {
    check_magic_walls(&check);
    check_opening(&check);
  }
}

char *lw_cave_summarise(const LwLevel *level) {
  g_autoptr(LwCave) cave = lw_cave_build(level, 1, NULL);
  if (!cave)
    return g_strdup("");
  int diamonds = count_diamonds(cave);
  int required = count_required(cave);
  return g_strdup_printf(
      ngettext("%d diamond, %d needed, %d s", "%d diamonds, %d needed, %d s", diamonds), diamonds,
      required, cave->rules.time);
}

gboolean lw_cave_refute(const LwCave *cave, LwSolution *solution) {
  static const struct {
    const char *refutation;
    char *(*explain)(const LwCaveReach *reach);
  } tests[] = {{"player-start", explain_start},
               {"no-exit", explain_exit},
               {"unreachable-exit", explain_way},
               {"too-few-diamonds", explain_diamonds}};
  if (lw_cave_varies_with_seed(cave))
    return FALSE;

  g_autoptr(LwCaveReach) reach = lw_cave_reach_new(cave);
  for (guint i = 0; i < G_N_ELEMENTS(tests); i++) {
    g_autofree char *reason = tests[i].explain(reach);
    if (!reason)
      continue;
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, tests[i].refutation, "%s", reason);
    if (tests[i].explain == explain_diamonds) {
      add_lost_diamonds(reach, solution->cells);
    } else {
      g_autoptr(GArray) exits = find_cells(cave, LW_BD_EXIT);
      g_array_append_vals(solution->cells, exits->data, exits->len);
    }
    return TRUE;
  }
  return FALSE;
}
