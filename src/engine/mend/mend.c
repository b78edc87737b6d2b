/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The few options are tried first, since a search of terrain that cannot succeed takes all the time
 * that it is given. Objects are looked at only if neither has given a mend. */
#include "engine/mend/mend.h"

#include "engine/mend/drafts.h"
#include "engine/mend/options.h"
#include "engine/mend/words.h"

/* Each is a share of what is left of the budget. */
#define OPTIONS_SHARE 0.5
#define TERRAIN_SHARE 0.85

const char *lw_mend_kind_name(LwMendKind kind) {
  static const char *const names[] = {
      [LW_MEND_TERRAIN] = "terrain", [LW_MEND_OPTION] = "option", [LW_MEND_OBJECT] = "object"};
  return names[kind];
}

static void free_mend(gpointer data) {
  LwMend *mend = data;
  g_free(mend->words);
  lw_command_free(mend->command);
  g_array_unref(mend->cells);
  lw_level_unref(mend->level);
  lw_proof_free(mend->proof);
  g_free(mend);
}

static GPtrArray *new_mends(void) {
  return g_ptr_array_new_with_free_func(free_mend);
}

/* Takes @command, which is named already. */
static LwMend *make_mend(LwWorkbench *bench, LwMendKind kind, LwCommand *command,
                         const GByteArray *win) {
  const LwMendRequest *request = bench->request;
  LwMend *mend = g_new0(LwMend, 1);
  mend->kind = kind;
  mend->words = g_strdup(command->name);
  mend->command = command;
  mend->level = lw_workbench_run(bench, command);
  mend->proof = request->own_run
                    ? lw_proof_copy(request->own_run)
                    : lw_proof_new(request->kind, mend->level, win,
                                   (LwProofOrigin){.seed = request->seed, .plain = TRUE});

  mend->cells = g_array_new(FALSE, FALSE, sizeof(LwCellEdit));
  for (guint i = 0; i < command->edits->len; i++) {
    const LwEdit *edit = &g_array_index(command->edits, LwEdit, i);
    if (edit->kind == LW_EDIT_CELLS)
      g_array_append_vals(mend->cells, edit->cells->data, edit->cells->len);
  }
  return mend;
}

/* A mend that is much larger than the best is not worth offering. */
static gboolean is_presentable(const GArray *findings, guint index) {
  guint smallest = lw_findings_get(findings, 0)->changes->len;
  return lw_findings_get(findings, index)->changes->len <= smallest + 1 + smallest / 4;
}

static gboolean has_words(gconstpointer mend, gconstpointer words) {
  return g_str_equal(((const LwMend *)mend)->words, words);
}

static GPtrArray *mend_cells(LwWorkbench *bench, LwMendKind kind) {
  g_autoptr(GArray) findings =
      lw_search_drafts(bench, kind == LW_MEND_TERRAIN ? LW_PROPOSE_LIKELY : LW_PROPOSE_OBJECTS);

  GPtrArray *mends = new_mends();
  for (guint i = 0; i < MIN(findings->len, bench->request->count) && is_presentable(findings, i);
       i++) {
    const LwFinding *finding = lw_findings_get(findings, i);
    g_autofree char *words = lw_describe_changes(bench, finding->changes);
    /* Two mends that read the same are no choice. */
    if (g_ptr_array_find_with_equal_func(mends, words, has_words, NULL))
      continue;

    LwCommand *command = lw_workbench_compile(bench, finding->changes);
    g_free(command->name);
    command->name = g_steal_pointer(&words);
    g_ptr_array_add(mends, make_mend(bench, kind, command, finding->win));
  }
  return mends;
}

static GPtrArray *mend_options(LwWorkbench *bench, guint most) {
  g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(LwOptionRange));
  if (bench->mending->list_options)
    bench->mending->list_options(bench->site.level, ranges);

  GPtrArray *mends = new_mends();
  for (guint i = 0; i < ranges->len && mends->len < most && !bench->budget.exhausted; i++) {
    g_autoptr(GByteArray) win = NULL;
    LwCommand *command = lw_search_option(bench, &g_array_index(ranges, LwOptionRange, i), &win);
    if (command)
      g_ptr_array_add(mends, make_mend(bench, LW_MEND_OPTION, command, win));
  }
  return mends;
}

static void begin_part(LwWorkbench *bench, LwBudget *whole, double share) {
  lw_budget_spend(whole, bench->budget.spent);
  bench->budget = lw_budget_share(whole, share);
  lw_budget_start(&bench->budget);
}

GPtrArray *lw_find_mends(const LwMendRequest *request) {
  g_autoptr(LwWorkbench) bench = lw_workbench_new(request);
  LwBudget whole = request->budget;
  lw_budget_start(&whole);

  if (lw_mend_request_closes_shortcut(request)) {
    begin_part(bench, &whole, 1);
    return mend_cells(bench, LW_MEND_TERRAIN);
  }

  begin_part(bench, &whole, OPTIONS_SHARE);
  GPtrArray *options = mend_options(bench, request->count);
  begin_part(bench, &whole, TERRAIN_SHARE);
  GPtrArray *mends = mend_cells(bench, LW_MEND_TERRAIN);

  /* An option is another kind of idea, so it takes the last place from a mend of terrain. */
  if (options->len > 0 && request->count > 1)
    g_ptr_array_set_size(mends, (int)MIN(mends->len, request->count - 1));
  g_ptr_array_extend_and_steal(mends, options);
  g_ptr_array_set_size(mends, (int)MIN(mends->len, request->count));

  begin_part(bench, &whole, 1);
  if (mends->len == 0)
    g_ptr_array_extend_and_steal(mends, mend_cells(bench, LW_MEND_OBJECT));
  return mends;
}
