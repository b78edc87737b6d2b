/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/playtest.h"

#include <glib/gi18n.h>

#include "editor/app/settings.h"
#include "editor/input/latin-keys.h"
#include "editor/playtest/gamepad.h"
#include "editor/playtest/keys.h"
#include "editor/playtest/screen.h"
#include "editor/playtest/speaker.h"
#include "editor/playtest/timeline.h"
#include "editor/playtest/turn-pane.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/search/solver.h"

#define GAMEPAD_POLL_MS 30

struct _LwPlaytest {
  AdwBin parent_instance;
  LwRun *run;
  LwLevel *level;
  LwSpeaker *speaker;
  guint frame_callback; /* a game in turns has none, but polls a gamepad if there is one */
  guint gamepad_timer;
  gint64 last_frame;
  guint announced; /* the state that "changed" was last emitted for */
  const char *announced_place;
  char *keys_help;

  LwScreen *screen;
  LwTimeline *timeline;
  GtkWidget *time_controls;
  GtkWidget *turn_controls;
  GtkWidget *status_lines;
  LwTurnPane *turn_pane;
  GtkLabel *script_error;
  GtkWidget *hit_boxes;
  GtkWidget *keep;
  GtkLabel *keys;
  GtkLabel *counters;
  GtkLabel *message;
  GtkLabel *clock;
  GtkWidget *banner;
  GtkLabel *banner_title;
  GtkLabel *banner_detail;
};

G_DEFINE_FINAL_TYPE(LwPlaytest, lw_playtest, ADW_TYPE_BIN)

static guint changed_signal;

static void show_banner(LwPlaytest *self, const LwStatus *status) {
  const LwRun *run = self->run;
  const char *title = run->paused && !run->scrubbed ? _("Paused") : NULL;
  const char *detail = _("F6 goes on · F7 plays one tick");
  if (run->script && lw_session_inputs(run->session)->len == run->script->len && run->paused) {
    title = run->script_source == LW_SCRIPT_OF_SEARCH && !run->title ? _("The search got this far")
                                                                     : _("The run ends here");
    detail = _("Press a control to take over");
  } else if (run->waits_for_key && !run->script && !run->paused) {
    title = _("Ready");
    detail = _("Nothing moves until you press a control");
  }
  g_autofree char *question = status->aiming ? g_strdup_printf(_("Aim %s"), status->aiming) : NULL;
  if (question) {
    title = question;
    detail = _("Press a direction · Esc cancels");
  } else if (lw_run_is_in_turns(run) && status->outcome == LW_OUTCOME_DIED) {
    title = _("You died");
    detail = _("Backspace takes back a turn · Enter plays again");
  } else if (run->rewinding) {
    title = _("Rewinding");
    detail = _("Let go of Backspace to play on");
  } else if (status->outcome == LW_OUTCOME_WON && run->place > 0) {
    gboolean last = run->place == run->series_length;
    title = last ? _("That was the last level") : _("Level complete");
    detail = last ? _("Enter goes back to the editor") : _("On to the next level");
  } else if (status->game_over && run->place > 0) {
    title = _("Game over");
    detail = _("Enter goes back to the editor · hold Backspace to rewind");
  } else if (status->outcome == LW_OUTCOME_WON) {
    title = _("Level complete");
    detail = _("Enter plays again · Esc goes back to the editor");
  } else if (status->outcome == LW_OUTCOME_DIED) {
    title = status->game_over ? _("Game over") : _(status->cause);
    detail = status->game_over ? _("Enter plays again · hold Backspace to rewind")
                               : _("Hold Backspace to rewind");
  }
  gtk_widget_set_visible(self->banner, title != NULL);
  gtk_label_set_label(self->banner_title, title);
  gtk_label_set_label(self->banner_detail, detail);
  /* It keeps out of the player's half. */
  int rows = status->height > 0 ? status->height : self->level->height;
  gtk_widget_set_valign(self->banner, status->y < rows / 2.0 ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static char *describe_keys(const LwPlaytest *self) {
  const LwRun *run = self->run;
  if (!run->script)
    return g_strdup_printf(_("%s · Backspace rewinds"), self->keys_help);
  if (run->paused && run->scrubbed)
    return g_strdup(
        _("F6 goes on · comma and full stop step a tick · Page Up and Page Down jump to an event"));
  if (run->title)
    /* Translators: %s is the name of a run. */
    return g_strdup_printf(_("Watching “%s” · press a control to take over"), run->title);
  if (run->script_source != LW_SCRIPT_OF_SEARCH || !run->kind->solver ||
      !run->kind->solver->plain_title)
    return g_strdup(_("Watching · press a control to take over"));
  return g_strdup_printf(_("Watching, %s · press a control to take over"),
                         run->plain ? _(run->kind->solver->plain_title) : _("as you played it"));
}

static void play_sounds(LwPlaytest *self) {
  if (self->speaker)
    lw_speaker_play(self->speaker, self->run->sounds);
  self->run->sounds = 0;
}

static void show_turn(LwPlaytest *self, const LwStatus *status) {
  g_autofree char *error =
      status->error ? g_strdup_printf(_("A script was stopped. %s"), status->error) : NULL;
  gtk_label_set_label(self->script_error, error);
  gtk_widget_set_visible(GTK_WIDGET(self->script_error), error != NULL);
  lw_turn_pane_show(self->turn_pane, self->run->session);
  play_sounds(self);
}

static void show_status_lines(LwPlaytest *self, const LwStatus *status) {
  const LwRun *run = self->run;
  g_autoptr(GString) counters = g_string_new(NULL);
  /* A game that plays in sequence has the level among its own counters. */
  if (run->place > 0 && !run->kind->rules->plays_in_sequence)
    g_string_append_printf(counters, _("Level %u of %u"), run->place, run->series_length);
  for (const LwCounter *counter = status->counters; counter < status->counters + LW_MAX_COUNTERS;
       counter++)
    if (counter->title)
      g_string_append_printf(counters, "%s%s %d", counters->len ? "     " : "", _(counter->title),
                             counter->value);
  double seconds = status->seconds;
  g_autofree char *clock = run->paused
                               ? g_strdup_printf(_("Tick %d"), status->ticks)
                               : g_strdup_printf("%d:%02d", (int)seconds / 60, (int)seconds % 60);
  gtk_label_set_label(self->counters, counters->str);
  const char *clock_help =
      run->paused ? _("A tick is the game’s smallest step of time. F7 plays one more.") : NULL;
  gtk_label_set_label(self->clock, clock);
  lw_widget_set_tooltip(GTK_WIDGET(self->clock), clock_help);
  gtk_label_set_label(self->message, status->message);
}

/* The timeline goes when the designer takes over, since the rest of the run is then not known. */
static void show_timeline(LwPlaytest *self) {
  const LwRun *run = self->run;
  gboolean is_shown = run->script && run->route.story && !lw_run_is_in_turns(run);
  gtk_widget_set_visible(GTK_WIDGET(self->timeline), is_shown);
  if (is_shown)
    lw_timeline_show_step(self->timeline, lw_session_inputs(run->session)->len);
}

static void on_sought(LwPlaytest *self, guint step) {
  lw_run_seek(self->run, step);
  lw_playtest_refresh(self);
}

void lw_playtest_refresh(LwPlaytest *self) {
  const LwRun *run = self->run;
  const LwStatus *status = lw_session_status(run->session);
  if (lw_run_is_in_turns(run))
    show_turn(self, status);
  else
    show_status_lines(self, status);
  g_autofree char *keys = describe_keys(self);
  gtk_label_set_label(self->keys, keys);
  show_banner(self, status);
  show_timeline(self);
  gtk_widget_set_visible(self->keep, lw_run_is_pasted(run) && status->outcome == LW_OUTCOME_WON);
  gtk_widget_queue_draw(GTK_WIDGET(self->screen));

  guint state = status->outcome << 3 | run->over << 2 | run->paused << 1 | run->slow;
  if (run->paused)
    state |= (guint)status->ticks << 5;
  if (state != self->announced || status->place != self->announced_place) {
    self->announced_place = status->place;
    self->announced = state;
    g_signal_emit(self, changed_signal, 0);
  }
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  LwPlaytest *self = LW_PLAYTEST(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  gboolean changed = lw_gamepad_poll(self->run);
  changed |= lw_run_advance(
      self->run, self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0);
  self->last_frame = now;
  play_sounds(self);
  if (changed)
    lw_playtest_refresh(self);
  return G_SOURCE_CONTINUE;
}

static gboolean on_gamepad_timer(gpointer data) {
  LwPlaytest *self = data;
  guint played = lw_session_inputs(self->run->session)->len;
  lw_gamepad_poll(self->run);
  if (played != lw_session_inputs(self->run->session)->len)
    lw_playtest_refresh(self);
  return G_SOURCE_CONTINUE;
}

/* The game's own keys come first. Those do not repeat, but walking, waiting and going back do. */
static gboolean press_in_turns(LwPlaytest *self, guint key, guint code) {
  LwRun *run = self->run;
  gunichar character = gdk_keyval_to_unicode(key);
  LwInput own = character ? lw_session_input_for_key(run->session, character) : 0;
  LwControl control = lw_control_for_key(key);
  if (control == LW_CONTROL_NONE && key == GDK_KEY_period)
    control = LW_CONTROL_BUTTON;
  LwInput move = lw_input_for_control(run->kind, control);
  gboolean is_new = lw_controls_press(&run->controls, code, LW_CONTROL_NONE);
  if (own) {
    if (is_new)
      lw_run_take_turn(run, own);
  } else if (key == GDK_KEY_BackSpace) {
    lw_run_take_back_turn(run);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    if (is_new)
      lw_run_restart(run);
  } else if (control != LW_CONTROL_NONE && run->kind->rules->moves[move].control == control) {
    lw_run_take_turn(run, move);
  } else {
    return !is_new;
  }
  lw_playtest_refresh(self);
  return TRUE;
}

static void on_key_chosen(LwPlaytest *self, guint character) {
  LwRun *run = self->run;
  /* The first press would only take back the question that is open. */
  for (int presses = lw_session_status(run->session)->aiming ? 2 : 1; presses > 0; presses--) {
    LwInput input = lw_session_input_for_key(run->session, character);
    if (input)
      lw_run_take_turn(run, input);
  }
  lw_playtest_refresh(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->screen));
}

static void on_take_back(LwPlaytest *self) {
  lw_run_take_back_turn(self->run);
  lw_playtest_refresh(self);
}

static gboolean has_meaning(const LwRun *run, guint key) {
  gunichar character = gdk_keyval_to_unicode(key);
  return lw_control_for_key(key) != LW_CONTROL_NONE ||
         (character && lw_session_input_for_key(run->session, character));
}

static gboolean on_key_pressed(LwPlaytest *self, guint typed, guint code, GdkModifierType state,
                               GtkEventController *keys) {
  /* A spell or a control may have been given a letter of the user's own alphabet. */
  guint key = has_meaning(self->run, typed) ? typed : lw_latin_key(keys);
  if (lw_run_is_in_turns(self->run))
    return !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && press_in_turns(self, key, code);
  LwControl control = lw_control_for_key(key);
  /* The spare letters do not grab, since Ctrl with a letter is a command. */
  gboolean is_arrow =
      control >= LW_CONTROL_LEFT && control <= LW_CONTROL_DOWN &&
      (control == lw_control_for_chosen_key(key) || !g_unichar_isalpha(gdk_keyval_to_unicode(key)));
  if (is_arrow && state & GDK_CONTROL_MASK &&
      lw_input_for_control(self->run->kind, LW_CONTROL_GRAB_LEFT))
    control += LW_CONTROL_GRAB_LEFT - LW_CONTROL_LEFT;
  else if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_BackSpace) {
    self->run->rewinding = TRUE;
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    if (lw_controls_press(&self->run->controls, code, LW_CONTROL_NONE))
      lw_run_restart(self->run);
  } else if (control != LW_CONTROL_NONE) {
    lw_run_press(self->run, code, control);
  } else {
    return gtk_widget_get_visible(GTK_WIDGET(self->timeline)) &&
           lw_timeline_press(self->timeline, key);
  }
  lw_playtest_refresh(self);
  return TRUE;
}

static void on_key_released(LwPlaytest *self, guint key, guint code) {
  lw_controls_release(&self->run->controls, code);
  self->run->rewinding &= key != GDK_KEY_BackSpace;
  lw_playtest_refresh(self);
}

/* No release arrives for a key once the focus has moved. */
static void on_focus_left(LwPlaytest *self) {
  self->run->controls = (LwControls){0};
  self->run->rewinding = FALSE;
}

static void update_speaker(LwPlaytest *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !g_settings_get_boolean(lw_settings(), "sound"))
    g_clear_pointer(&self->speaker, lw_speaker_free);
  else if (!self->speaker)
    self->speaker = lw_speaker_new();
}

static void follow_keys(LwPlaytest *self) {
  g_free(self->keys_help);
  self->keys_help = lw_keys_fill_in(_(self->run->kind->rules->keys_help));
  lw_playtest_refresh(self);
}

static void lw_playtest_map(GtkWidget *widget) {
  LwPlaytest *self = LW_PLAYTEST(widget);
  GTK_WIDGET_CLASS(lw_playtest_parent_class)->map(widget);
  lw_gamepad_poll(NULL);
  self->last_frame = 0;
  if (!lw_run_is_in_turns(self->run))
    self->frame_callback = gtk_widget_add_tick_callback(widget, on_frame, NULL, NULL);
  else if (lw_gamepad_is_plugged_in())
    self->gamepad_timer = g_timeout_add(GAMEPAD_POLL_MS, on_gamepad_timer, self);
  update_speaker(self);
}

static void lw_playtest_unmap(GtkWidget *widget) {
  LwPlaytest *self = LW_PLAYTEST(widget);
  if (self->frame_callback)
    gtk_widget_remove_tick_callback(widget, self->frame_callback);
  self->frame_callback = 0;
  g_clear_handle_id(&self->gamepad_timer, g_source_remove);
  GTK_WIDGET_CLASS(lw_playtest_parent_class)->unmap(widget);
  update_speaker(self);
}

static gboolean lw_playtest_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(LW_PLAYTEST(widget)->screen));
}

static void lw_playtest_finalize(GObject *object) {
  LwPlaytest *self = LW_PLAYTEST(object);
  g_free(self->keys_help);
  lw_run_free(self->run);
  lw_level_unref(self->level);
  G_OBJECT_CLASS(lw_playtest_parent_class)->finalize(object);
}

static void lw_playtest_class_init(LwPlaytestClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_playtest_finalize;
  widget_class->map = lw_playtest_map;
  widget_class->unmap = lw_playtest_unmap;
  widget_class->grab_focus = lw_playtest_grab_focus;
  widget_class->focus = lw_focus_within;
  g_type_ensure(LW_TYPE_SCREEN);
  g_type_ensure(LW_TYPE_TIMELINE);
  g_type_ensure(LW_TYPE_TURN_PANE);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/playtest.ui");
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, screen);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, timeline);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, time_controls);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, turn_controls);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, status_lines);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, turn_pane);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, script_error);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, hit_boxes);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, keep);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, keys);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, counters);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, message);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, clock);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, banner);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, banner_title);
  gtk_widget_class_bind_template_child(widget_class, LwPlaytest, banner_detail);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_key_released);
  gtk_widget_class_bind_template_callback(widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback(widget_class, on_key_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_take_back);
  gtk_widget_class_bind_template_callback(widget_class, on_sought);
  gtk_widget_class_bind_template_callback(widget_class, lw_playtest_grab_focus);
  changed_signal = g_signal_new("changed", LW_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void lw_playtest_init(LwPlaytest *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(lw_settings(), "changed::sound", G_CALLBACK(update_speaker), self,
                          G_CONNECT_SWAPPED);
}

void lw_playtest_redraw(LwPlaytest *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self->screen));
}

LwPlaytest *lw_playtest_new(LwRun *run, const LwLevel *level, LwPainter *painter) {
  LwPlaytest *self = g_object_new(LW_TYPE_PLAYTEST, NULL);
  self->run = run;
  self->level = lw_level_ref(level);
  gtk_widget_set_visible(self->hit_boxes, run->kind->rules->mechanics->draw_hit_boxes != NULL);
  gboolean in_turns = lw_run_is_in_turns(run);
  gtk_widget_set_visible(self->time_controls, !in_turns);
  gtk_widget_set_visible(self->status_lines, !in_turns);
  gtk_widget_set_visible(self->turn_controls, in_turns);
  gtk_widget_set_visible(GTK_WIDGET(self->turn_pane), in_turns);
  if (run->route.story)
    lw_timeline_set_route(self->timeline, run->route);
  lw_screen_show(self->screen, run, self->level, painter);
  g_signal_connect_object(lw_settings(), "changed::" LW_KEYS_SETTING, G_CALLBACK(follow_keys), self,
                          G_CONNECT_SWAPPED);
  follow_keys(self);
  return self;
}

LwRun *lw_playtest_get_run(LwPlaytest *self) {
  return self->run;
}
