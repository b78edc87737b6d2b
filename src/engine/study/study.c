/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/study/study.h"

#include "engine/analysis/best-run.h"
#include "engine/analysis/questions.h"
#include "engine/analysis/solving.h"

/* The parts of the budget that follow the verdict. */
#define MEASURES_SHARE 0.05
#define MECHANICS_SHARE 0.25
#define IDLE_SHARE 0.25

LwStudyRequest *lw_study_request_new(const LwFileKind *kind, const LwLevel *level, guint32 seed,
                                     LwBudget budget) {
  LwStudyRequest request = {kind, lw_level_ref(level), seed, .budget = budget};
  return g_memdup2(&request, sizeof request);
}

void lw_study_request_free(LwStudyRequest *request) {
  lw_level_unref(request->level);
  g_clear_pointer(&request->solution, lw_solution_free);
  g_free(request);
}

LwStudy *lw_study_ref(const LwStudy *study) {
  return g_atomic_rc_box_acquire((gpointer)study);
}

static void clear_study(gpointer data) {
  LwStudy *study = data;
  lw_solution_free(study->solution);
  g_array_unref(study->mechanics);
  g_array_unref(study->idle.things);
  g_ptr_array_unref(study->wins);
}

void lw_study_unref(LwStudy *study) {
  g_atomic_rc_box_release_full(study, clear_study);
}

const char *lw_need_name(LwNeed need) {
  static const char *const names[] = {"unknown", "needed", "avoidable"};
  return names[need];
}

static void clear_need(gpointer data) {
  g_clear_pointer(&((LwMechanicNeed *)data)->win, g_byte_array_unref);
}

static GByteArray *copy_inputs(const GByteArray *inputs) {
  return g_byte_array_append(g_byte_array_new(), inputs->data, inputs->len);
}

static LwBudget share_of(const LwStudyRequest *request, double fraction) {
  LwBudget whole = request->budget;
  lw_budget_start(&whole);
  return lw_budget_share(&whole, fraction);
}

static LwSolution *find_verdict(const LwStudyRequest *request, const LwSetup *setup) {
  g_autoptr(LwSolution) known = request->solution ? lw_solution_copy(request->solution) : NULL;
  if (known && (known->verdict != LW_VERDICT_WINNABLE ||
                lw_inputs_win(request->kind, request->level, setup, known->inputs)))
    return g_steal_pointer(&known);
  return lw_solve(request->kind, request->level, request->seed, request->budget);
}

static LwStudy *begin(const LwStudyRequest *request, const LwSetup *setup) {
  LwStudy *study = g_atomic_rc_box_new0(LwStudy);
  study->solution = find_verdict(request, setup);
  study->mechanics = g_array_new(FALSE, FALSE, sizeof(LwMechanicNeed));
  study->idle.things = g_array_new(FALSE, FALSE, sizeof(LwIdleThing));
  study->wins = lw_wins_new();
  if (study->solution->verdict == LW_VERDICT_WINNABLE)
    g_ptr_array_add(study->wins, copy_inputs(study->solution->inputs));
  return study;
}

/* The copy shares what @earlier has found, so a stage replaces those arrays and never adds to them.
 */
static LwStudy *carry_on(const LwStudy *earlier) {
  LwStudy *study = g_atomic_rc_box_new(LwStudy);
  *study = *earlier;
  study->stage++;
  study->solution = lw_solution_copy(earlier->solution);
  g_array_ref(study->mechanics);
  g_array_ref(study->idle.things);
  study->wins = lw_wins_new();
  for (guint i = 0; i < earlier->wins->len; i++)
    g_ptr_array_add(study->wins, g_byte_array_ref(earlier->wins->pdata[i]));
  return study;
}

static void measure_best_run(const LwStudyRequest *request, const LwSubject *subject,
                             LwStudy *study) {
  LwSolution *solution = study->solution;
  study->is_shortest = request->is_shortest;
  if (!request->keeps_win) {
    study->is_shortest =
        lw_find_best_run(subject, lw_best_run_effort(request->budget), solution->inputs);
    g_ptr_array_insert(study->wins, 0, copy_inputs(solution->inputs));
  }

  study->measures = lw_measure_win(subject, solution->inputs, share_of(request, MEASURES_SHARE));
  solution->play_seconds = study->measures.values[LW_MEASURE_SECONDS];
}

static GArray *find_needs(const LwStudyRequest *request, const LwSubject *subject,
                          GPtrArray *wins) {
  const LwSolver *solver = subject->kind->solver;
  LwMechanicSet present = solver->mechanics ? solver->mechanics_present(subject->world) : 0;
  g_autoptr(GArray) questions = g_array_new(FALSE, FALSE, sizeof(LwQuestion));
  for (int i = 0; i < lw_solver_count_mechanics(solver); i++) {
    LwQuestion question = {.restrictions = {.without = LW_MECHANIC_BIT(i)}};
    if (present & LW_MECHANIC_BIT(i))
      g_array_append_val(questions, question);
  }
  if (wins->len > 0)
    lw_answer_questions(&(LwQuestioning){subject->kind, subject->level, request->seed, wins,
                                         .budget = share_of(request, MECHANICS_SHARE)},
                        questions);

  GArray *needs = g_array_new(FALSE, FALSE, sizeof(LwMechanicNeed));
  g_array_set_clear_func(needs, clear_need);
  for (guint i = 0; i < questions->len; i++) {
    const LwQuestion *question = &g_array_index(questions, LwQuestion, i);
    const LwMechanic *mechanic =
        &solver->mechanics[g_bit_nth_lsf(question->restrictions.without, -1)];
    LwMechanicNeed need = {mechanic, LW_NEED_UNKNOWN, NULL};
    if (question->win)
      need = (LwMechanicNeed){mechanic, LW_NEED_AVOIDABLE,
                              g_byte_array_ref((GByteArray *)question->win)};
    else if (question->verdict == LW_VERDICT_UNWINNABLE)
      need.need = LW_NEED_NEEDED;
    g_array_append_val(needs, need);
  }
  return needs;
}

static int compare_lengths(gconstpointer first, gconstpointer second) {
  return (int)(*(GByteArray *const *)first)->len - (int)(*(GByteArray *const *)second)->len;
}

static void note_shorter_win(LwStudy *study) {
  g_ptr_array_sort(study->wins, compare_lengths);
  GByteArray *shortest = study->wins->pdata[0];
  study->shorter = shortest->len < study->solution->inputs->len ? shortest : NULL;
}

static void do_stage(const LwStudyRequest *request, const LwSubject *subject, LwStudy *study) {
  gboolean is_won = study->wins->len > 0;
  if (study->stage == LW_STUDY_MEASURES && is_won) {
    measure_best_run(request, subject, study);
  } else if (study->stage == LW_STUDY_MECHANICS) {
    g_array_unref(study->mechanics);
    study->mechanics = find_needs(request, subject, study->wins);
  } else if (study->stage == LW_STUDY_IDLE) {
    g_array_unref(study->idle.things);
    study->idle = lw_find_idle(subject, study->wins, share_of(request, IDLE_SHARE));
  }

  if (is_won)
    note_shorter_win(study);
}

LwStudy *lw_study_advance(const LwStudyRequest *request, const LwStudy *earlier) {
  g_return_val_if_fail(!earlier || earlier->stage < LW_STUDY_COMPLETE, NULL);
  const LwFileKind *kind = request->kind;
  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  LwSetup setup = {.seed = request->seed, .rules = rules};
  if (!earlier)
    return begin(request, &setup);

  LwStudy *study = carry_on(earlier);
  gboolean can_search = kind->solver && !request->level->refusal;
  gpointer world = can_search ? kind->rules->world_new(request->level, &setup, NULL) : NULL;
  if (world) {
    do_stage(request, &(LwSubject){kind, request->level, setup, world}, study);
    kind->rules->world_free(world);
  }
  return study;
}

LwStudy *lw_study(const LwStudyRequest *request, LwStudyStage last) {
  LwStudy *study = lw_study_advance(request, NULL);
  while (study->stage < last) {
    g_autoptr(LwStudy) earlier = study;
    study = lw_study_advance(request, earlier);
  }
  return study;
}
