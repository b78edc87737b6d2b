/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The messages of a walk. A state keeps what happened, and the words are found when read. */
#include "engine/games/hworld/play-state.h"

void lw_hw_log(LwHwState *state, LwHwEventKind kind, int subject, int amount) {
  state->events[state->n_events++ % LW_HW_KEPT_EVENTS] =
      (LwHwEvent){kind, state->node, subject, amount};
}

static const LwPlaced *subject_of(const LwHwPlay *play, const LwHwEvent *event, LwPlacedKind kind) {
  return lw_map_placed(lw_hw_scene(play, event->node)->map, kind, event->subject);
}

static const char *name_of(const LwHwPlay *play, const LwHwEvent *event, LwPlacedKind kind) {
  const char *type = subject_of(play, event, kind)->type;
  const LwHwBeing *being =
      type && kind != LW_PLACED_TRAP ? lw_hw_find_being(play->world->beings, type) : NULL;
  if (being)
    return being->name;
  return type ? type : "?";
}

static char *describe_item(const LwHwPlay *play, const LwHwEvent *event) {
  static const char *const names[LW_HW_N_ATTRIBUTES] = {N_("keen"), N_("sure"), N_("hardy")};
  const LwPlaced *item = subject_of(play, event, LW_PLACED_ITEM);
  int counts[LW_HW_N_ATTRIBUTES] = {0};
  for (int i = 0; i < item->magic; i++)
    counts[lw_hw_nth_attribute(lw_hw_scene(play, event->node)->map, item, i)]++;
  g_autoptr(GString) magic = g_string_new(NULL);
  for (int i = 0; i < LW_HW_N_ATTRIBUTES; i++)
    if (counts[i] > 0)
      g_string_append_printf(magic, ", %s +%d", _(names[i]), counts[i]);
  return g_strdup_printf(_("You pick up the %s (level %d%s)"), name_of(play, event, LW_PLACED_ITEM),
                         item->level, magic->str);
}

static char *describe_broken_exit(const LwHwPlay *play, const LwHwEvent *event) {
  guint target = lw_hw_exit_target(play, event->node, event->subject);
  const LwHwScene *scene = target == G_MAXUINT ? NULL : lw_hw_scene(play, target);
  if (!scene || !scene->error)
    return g_strdup(_("This exit is broken: it leads to no template"));
  return g_strdup_printf(_("The exit to %s is broken: %s"),
                         scene->file_name ? scene->file_name : scene->title, scene->error->message);
}

static char *describe_blow(const LwHwPlay *play, const LwHwEvent *event) {
  const char *name = name_of(play, event, LW_PLACED_MONSTER);
  if (event->kind == LW_HW_KILLED)
    return g_strdup_printf(_("You slay the %s"), name);
  if (event->kind == LW_HW_STRUCK)
    return event->amount < 0 ? g_strdup_printf(_("You miss the %s"), name)
                             : g_strdup_printf(_("You hit the %s for %d"), name, event->amount);
  return event->amount < 0 ? g_strdup_printf(_("The %s misses you"), name)
                           : g_strdup_printf(_("The %s hits you for %d"), name, event->amount);
}

static char *describe(const LwHwPlay *play, const LwHwEvent *event) {
  switch (event->kind) {
  case LW_HW_ARRIVED:
    return g_strdup_printf(_("You enter %s"), lw_hw_scene(play, event->node)->title);
  case LW_HW_PICKED_UP:
    return describe_item(play, event);
  case LW_HW_SPRANG:
    return g_strdup_printf(_("A trap of type %s hurts you for %d"),
                           name_of(play, event, LW_PLACED_TRAP), event->amount);
  case LW_HW_BARRED:
    return describe_broken_exit(play, event);
  case LW_HW_OPENED:
    return g_strdup(_("You open the door"));
  case LW_HW_DIED:
    return g_strdup(_("You die"));
  case LW_HW_LEFT:
    return g_strdup_printf(_("You leave by exit %d"),
                           subject_of(play, event, LW_PLACED_EXIT)->index);
  default:
    return describe_blow(play, event);
  }
}

char *lw_hw_read_log(gconstpointer any_play, gconstpointer any_state) {
  const LwHwState *state = any_state;
  GString *log = g_string_new(NULL);
  for (guint i = state->n_events - MIN(state->n_events, LW_HW_KEPT_EVENTS); i < state->n_events;
       i++) {
    g_autofree char *line = describe(any_play, &state->events[i % LW_HW_KEPT_EVENTS]);
    g_string_append_printf(log, "%s%s", log->len ? "\n" : "", line);
  }
  return g_string_free(log, FALSE);
}
