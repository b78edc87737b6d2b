/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A step tells what has happened, and where. */
#include "support/anemone.h"
#include "support/caves.h"
#include "support/pyrunner.h"

static void assert_event(const LwTestRun *run, int index, LwEventKind kind, LwPoint cell) {
  g_assert_cmpint(index, <, run->status.events.count);
  LwEvent event = run->status.events.list[index];
  g_assert_cmpint(event.kind, ==, kind);
  g_assert_cmpint(event.x, ==, cell.x);
  g_assert_cmpint(event.y, ==, cell.y);
}

LW_TEST(the_runner_takes_gold_throws_a_switch_and_digs) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@$/.\n####\n", 1);
  LwPoint start = {(int)run->status.x, (int)run->status.y};

  lw_test_play(run, "r");
  assert_event(run, 0, LW_EVENT_TOOK, (LwPoint){start.x + 1, start.y});
  assert_event(run, 1, LW_EVENT_ADVANCED, (LwPoint){start.x + 1, start.y});
  lw_test_play(run, "r");
  assert_event(run, 0, LW_EVENT_SWITCHED, (LwPoint){start.x + 2, start.y});
  lw_test_play(run, "x");
  assert_event(run, 0, LW_EVENT_DUG, (LwPoint){start.x + 3, start.y + 1});
  lw_test_play(run, ".");
  g_assert_cmpint(run->status.events.count, ==, 0);
}

LW_TEST(the_miner_digs_and_grabs) {
  g_autoptr(LwSource) source = lw_test_maps("REQUIRE 2", "P.ddX\n");
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){0});
  lw_test_play(run, ".25 r");
  assert_event(run, 0, LW_EVENT_DUG, (LwPoint){2, 1});
  lw_test_play(run, "R");
  assert_event(run, 0, LW_EVENT_TOOK, (LwPoint){3, 1});
  g_assert_cmpint(run->status.events.count, ==, 1);
}

LW_TEST(the_anemone_lets_go_once) {
  g_autoptr(LwSource) source = lw_test_sea("....\n.S..\n....\n");
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, ". d");
  assert_event(run, 0, LW_EVENT_LET_GO, (LwPoint){1, 1});
  lw_test_play(run, "d");
  g_assert_cmpint(run->status.events.count, ==, 0);
}

LW_TEST(a_crowd_of_one_kind_leaves_room_for_every_other) {
  LwEvents events = {0};
  for (int kind = 0; kind < LW_N_EVENT_KINDS; kind++)
    for (int i = 0; i < 100; i++)
      lw_events_add(&events, kind, (LwPoint){i, 0});

  g_assert_cmpint(events.count, ==, G_N_ELEMENTS(events.list));
  for (int kind = 0; kind < LW_N_EVENT_KINDS; kind++)
    g_assert_true(lw_events_have(&events, kind));
}
