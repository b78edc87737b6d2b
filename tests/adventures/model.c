/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An adventure's tab, without its widgets: editing the list, its reports, and playing it. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "editor/adventure/adventure-edits.h"
#include "editor/adventure/new-adventure.h"
#include "editor/adventure/playthrough.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"
#include "support/editing.h"
#include "support/files.h"

/* Writes trip.gam in @folder, with one level. */
static void create_adventure(const char *folder) {
  const LwFormat *format = lw_format_called("adventure");
  g_autofree char *levels = g_build_filename(folder, "trip", NULL);
  g_autofree char *level = g_build_filename(levels, "level01.lev", NULL);
  g_autofree char *path = g_build_filename(folder, "trip.gam", NULL);
  g_autofree char *text = format->lists->create();

  g_assert_no_errno(g_mkdir(levels, 0700));
  lw_test_write(level, text);
  g_assert_true(lw_create_adventure(format, path, (const char *[]){level, NULL}, NULL));
}

static LwAdventureModel *new_adventure(void) {
  create_adventure(".");
  g_autoptr(LwDocument) document = lw_document_open("trip.gam", NULL);
  return lw_adventure_model_new(lw_test_project(), document);
}

static const char *text_of(LwAdventureModel *model) {
  return lw_document_get_source(model->document)->text->str;
}

static gboolean exists(const char *path) {
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

LW_TEST(new_levels_get_files_of_their_own) {
  g_autoptr(LwAdventureModel) model = new_adventure();
  lw_test_write("trip/LEVEL02.lev", "mine");
  g_assert_true(lw_adventure_model_create(model, 1, NULL));
  g_assert_true(lw_adventure_model_duplicate(model, 1, NULL));
  g_assert_cmpstr(text_of(model), ==, "trip/level01.lev\ntrip/level04.lev\ntrip/level03.lev\n");
  lw_assert_file("trip/LEVEL02.lev", "mine");
  lw_assert_file("trip/level04.lev", lw_adventure_entry(model->adventure, 0)->source->text->str);
  lw_assert_file("trip.gam", "trip/level01.lev\n");
}

LW_TEST(undo_takes_a_new_file_away_only_if_nothing_is_lost) {
  g_autoptr(LwAdventureModel) model = new_adventure();
  lw_adventure_model_create(model, 1, NULL);
  lw_document_undo(model->document);
  g_assert_false(exists("trip/level02.lev"));
  lw_document_redo(model->document);
  g_assert_nonnull(lw_adventure_entry(model->adventure, 1)->source);

  lw_test_write("trip/level02.lev", "map @0\n");
  lw_document_undo(model->document);
  lw_assert_file("trip/level02.lev", "map @0\n");

  lw_adventure_model_create(model, 1, NULL);
  g_assert_true(lw_document_save(model->document, NULL, NULL));
  lw_document_undo(model->document);
  g_autoptr(GArray) first = lw_places_new(0, 1);
  lw_adventure_model_remove(model, first, NULL);
  g_assert_cmpstr(text_of(model), ==, "");
  g_assert_true(exists("trip/level01.lev") && exists("trip/level03.lev"));
}

LW_TEST(only_levels_can_be_added) {
  g_autoptr(LwAdventureModel) model = new_adventure();
  g_autoptr(GError) error = NULL;
  lw_test_write("b.lev", "map @0\n");
  g_assert_true(lw_adventure_model_add(model, 0, "b.lev", NULL));
  g_assert_false(lw_adventure_model_add(model, 0, "trip.gam", &error));
  lw_assert_refused(error, "lists only .lev files");
  g_assert_cmpstr(text_of(model), ==, "b.lev\ntrip/level01.lev\n");
}

static LwVerdict await_verdict(LwAdventureModel *model, guint index, LwVerdict old) {
  for (;; g_main_context_iteration(NULL, TRUE)) {
    const LwReport *report = model->reports->pdata[index];
    const LwSolution *solution =
        report && report->known.analysis ? report->known.analysis->solution : NULL;
    if (solution && solution->verdict != old)
      return solution->verdict;
  }
}

LW_TEST(verdicts_fill_in_survive_a_move_and_follow_the_disk) {
  g_autoptr(LwAdventureModel) model = new_adventure();
  lw_adventure_model_create(model, 1, NULL);
  lw_adventure_model_set_active(model, TRUE);
  g_assert_cmpint(await_verdict(model, 1, LW_VERDICT_UNKNOWN), ==, LW_VERDICT_WINNABLE);
  gpointer second = model->reports->pdata[1];
  g_autoptr(GArray) moved = lw_places_new(1, 1);
  lw_adventure_model_move(model, moved, 0, NULL);
  g_assert_true(model->reports->pdata[0] == second);

  lw_test_write("trip/level01.lev", "exitattop false\nmap @%$0\nmap %%%%\n");
  g_assert_cmpint(await_verdict(model, 1, LW_VERDICT_WINNABLE), ==, LW_VERDICT_UNWINNABLE);
  g_autoptr(GPtrArray) problems = lw_adventure_model_list_problems(model);
  const LwProblem *gravest = problems->pdata[0];
  lw_assert_contains(gravest->message, "Level 2: ");
  lw_assert_contains(gravest->elsewhere, "level01.lev");
}

static void play(LwRun *run, const char *moves) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(run->kind, moves, NULL);
  lw_session_play(run->session, inputs->data, inputs->len);
}

static LwPlaythrough *new_playthrough(const char *text) {
  lw_test_write("rich.lev",
                "exitattop false\nmap ^@$$$$$$$$$$$$$$$$$$0\nmap %%%%%%%%%%%%%%%%%%%%%\n");
  g_autoptr(LwSource) source = lw_catalogue_read(text, -1, "a.gam", NULL);
  return lw_playthrough_new(lw_adventure_new(source, "a.gam", lw_test_disk()), 0,
                            &(LwSetup){.seed = 1});
}

LW_TEST(lives_and_score_are_carried_on) {
  g_autoptr(LwPlaythrough) playthrough = new_playthrough("rich.lev\ngone.lev\nrich.lev\n");
  g_autoptr(LwRun) first = lw_playthrough_go_on(playthrough);
  play(first, "l");
  lw_run_restart(first);
  play(first, "r19");
  for (int frame = 0; frame < 10; frame++)
    lw_run_advance(first, 0.2);
  g_assert_true(first->over && lw_playthrough_note(playthrough, first));

  g_autoptr(LwRun) second = lw_playthrough_go_on(playthrough);
  g_assert_cmpuint(second->place, ==, 3);
  g_assert_cmpint(lw_session_status(second->session)->score, ==, 6000);
  g_assert_cmpint(lw_session_status(second->session)->carried.lives, ==, 4);
  play(second, "r19");
  g_assert_true(lw_playthrough_note(playthrough, second));
  g_assert_cmpint(playthrough->carried.lives, ==, 5);
  g_assert_null(lw_playthrough_go_on(playthrough));
  g_assert_true(playthrough->score.score == 12000 && playthrough->score.finished &&
                !playthrough->score.assisted);
  lw_assert_contains(playthrough->skipped->str, "gone.lev: ");
}

LW_TEST(giving_up_the_last_life_ends_the_playthrough) {
  g_autoptr(LwPlaythrough) playthrough = new_playthrough("rich.lev\n");
  g_autoptr(LwRun) run = lw_playthrough_go_on(playthrough);
  for (int life = 5; life > 0; life--) {
    g_assert_false(run->over);
    lw_run_restart(run);
  }
  g_assert_true(run->over);
  g_assert_false(lw_playthrough_note(playthrough, run));
}

LW_TEST(the_ten_best_scores_are_kept_for_each_adventure) {
  lw_test_use_private_folders();
  int place = 0;
  for (int i = 1; i <= 11; i++)
    g_assert_true(
        lw_scores_add("a [1].gam", &(LwScore){.score = 100 * i, .last_level = i}, &place, NULL));
  lw_scores_add("a [1].gam", &(LwScore){.score = 200}, &place, NULL);
  g_assert_cmpint(place, ==, -1);
  lw_scores_add("a [1].gam", &(LwScore){.score = 1000, .assisted = TRUE}, &place, NULL);
  g_assert_cmpint(place, ==, 2);
  g_autoptr(GArray) scores = lw_scores_load("./a [1].gam");
  g_autoptr(GArray) others = lw_scores_load("b.gam");
  g_assert_cmpuint(scores->len, ==, 10);
  g_assert_cmpint(g_array_index(scores, LwScore, 0).last_level, ==, 11);
  g_assert_true(g_array_index(scores, LwScore, 2).assisted);
  g_assert_cmpuint(others->len, ==, 0);
}

LW_TEST(behind_a_link_new_paths_start_from_the_real_folder) {
  g_assert_no_errno(g_mkdir("home", 0700));
  create_adventure("home");
  g_assert_no_errno(symlink("home/trip.gam", "trip.gam"));
  g_autoptr(LwDocument) document = lw_document_open("trip.gam", NULL);
  g_autoptr(LwAdventureModel) model = lw_adventure_model_new(lw_test_project(), document);

  lw_test_write("b.lev", "map @0\n");
  g_assert_true(lw_adventure_model_create(model, 1, NULL));
  g_assert_true(lw_adventure_model_add(model, 2, "b.lev", NULL));
  g_assert_true(lw_document_save(document, NULL, NULL));
  lw_assert_file("home/trip.gam", "trip/level01.lev\ntrip/level02.lev\n../b.lev\n");
  g_assert_true(exists("home/trip/level02.lev"));
}

LW_TEST(levels_are_sorted_by_a_measure_in_one_step) {
  const char *levels[][2] = {
      {"long.lev", "@...$0\n%%%%%%\n"}, {"lost.lev", "@%$0\n%%%%\n"}, {"short.lev", "@$0\n%%%\n"}};
  for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
    g_autofree char *text = lw_test_lev_text((LwPoint){0, 0}, "exitattop false\n", levels[i][1]);
    lw_test_write(levels[i][0], text);
  }
  lw_test_write("trip.gam", "; trip\nlost.lev\ngone.lev\n.\\long.lev\nshort.lev");
  g_autoptr(LwDocument) document = lw_document_open("trip.gam", NULL);
  g_autoptr(LwAdventureModel) model = lw_adventure_model_new(lw_test_project(), document);
  lw_adventure_model_set_active(model, TRUE);
  while (!lw_adventure_model_is_measured(model))
    g_main_context_iteration(NULL, TRUE);

  const char *rising = "; trip\nshort.lev\n.\\long.lev\nlost.lev\ngone.lev";
  g_assert_true(lw_adventure_model_sort(model, LW_MEASURE_SECONDS, NULL));
  g_assert_cmpstr(text_of(model), ==, rising);
  g_assert_true(lw_adventure_model_sort(model, LW_MEASURE_SECONDS, NULL));
  g_assert_cmpstr(text_of(model), ==, "; trip\n.\\long.lev\nshort.lev\nlost.lev\ngone.lev");
  lw_document_undo(document);
  g_assert_cmpstr(text_of(model), ==, rising);
}

LW_TEST(a_new_adventure_is_one_file_and_several_levels_move_in_one_step) {
  const LwFormat *format = lw_format_called("adventure");
  g_assert_true(lw_create_adventure(format, "trip.gam", (const char *[]){NULL}, NULL));
  g_autoptr(GPtrArray) written = lw_test_list(".", "");
  g_assert_cmpuint(written->len, ==, 1);

  lw_test_write("trip.gam", "a\nb\nc\nd\ne");
  g_autoptr(LwDocument) document = lw_document_open("trip.gam", NULL);
  g_autoptr(LwAdventureModel) model = lw_adventure_model_new(lw_test_project(), document);
  g_autoptr(GArray) places = lw_places_new(0, 2);
  lw_places_add(places, 4);

  g_assert_true(lw_adventure_model_move(model, places, lw_places_find_start(places, 3), NULL));
  g_assert_cmpstr(text_of(model), ==, "c\na\nb\ne\nd");
  lw_document_undo(document);
  g_assert_true(lw_adventure_model_remove(model, places, NULL));
  g_assert_cmpstr(text_of(model), ==, "c\nd");
}
