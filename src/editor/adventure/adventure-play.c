/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing an adventure in its tab. */
#include <glib/gi18n.h>

#include "editor/adventure/adventure-page-private.h"
#include "editor/adventure/summary.h"

static void end_tour(LwAdventurePage *self) {
  g_autoptr(LwTour) tour = g_steal_pointer(&self->tour);
  g_clear_handle_id(&self->go_on_soon, g_source_remove);
  if (!tour)
    return;
  LwBar *bar = lw_tab_get_bar(LW_TAB(self));
  const LwScore *score = &tour->score;
  int place = -1;
  g_autoptr(GError) error = NULL;
  if (score->score > 0 && !lw_scores_add(tour->adventure->path, score, &place, &error))
    lw_bar_show(bar, "error", _("The score could not be kept"), error->message, TRUE);
  else if (tour->skipped->len > 0)
    lw_bar_show(bar, "warning", _("Some levels could not be played"), tour->skipped->str, TRUE);
  adw_bin_set_child(self->scores, lw_score_table_new(tour->adventure->path, error ? -1 : place));
  if (score->last_level > 0)
    lw_adventure_page_select(self, score->last_level - 1);
}

static void show_next_level(LwAdventurePage *self) {
  LwRun *run = lw_tour_go_on(self->tour);
  if (!run) {
    /* The last run has been noted, and must not undo the tour's being finished. */
    end_tour(self);
    lw_tab_stop(LW_TAB(self));
    return;
  }
  const LwAdventure *adventure = self->tour->adventure;
  const LwEntry *entry = lw_adventure_entry(adventure, self->tour->next - 1);
  const LwLevel *level = lw_entry_level(entry);
  LwPainter *painter = lw_painters_get(self->painters, run->kind, level,
                                       (LwLevelHome){entry->path, adventure->path});
  LwPlaytest *playtest = lw_playtest_new(run, level, painter);
  g_signal_connect_object(self->painters, "changed", G_CALLBACK(lw_playtest_redraw), playtest,
                          G_CONNECT_SWAPPED);
  lw_tab_show_playtest(LW_TAB(self), playtest);
}

void lw_adventure_page_play(LwTab *tab, const LwSetup *setup) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(tab);
  lw_tab_stop(tab);
  lw_bar_hide(lw_tab_get_bar(tab));
  self->tour =
      lw_tour_new(lw_roster_read(self->roster),
                  setup->from_cell ? lw_adventure_page_get_next_place(self) - 1 : 0, setup);
  show_next_level(self);
}

static void go_on(gpointer data) {
  LwAdventurePage *self = data;
  self->go_on_soon = 0;
  if (lw_tour_note(self->tour, lw_playtest_get_run(lw_tab_get_playtest(LW_TAB(self)))))
    show_next_level(self);
  else
    lw_tab_stop(LW_TAB(self));
}

void lw_adventure_page_play_ending(LwTab *tab, LwRun *run) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(tab);
  if (self->tour && run->place == self->tour->next)
    lw_tour_note(self->tour, run);
}

void lw_adventure_page_play_changed(LwTab *tab, LwRun *run) {
  LwAdventurePage *self = LW_ADVENTURE_PAGE(tab);
  /* Not at once, since it is the playtest that is calling. */
  if (run && run->over && !self->go_on_soon)
    self->go_on_soon = g_idle_add_once(go_on, self);
  else if (!run)
    end_tour(self);
}
