/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/animation/animation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/play/session.h"
#include "engine/publish/animation/camera.h"
#include "engine/publish/animation/gif-writer.h"
#include "engine/render/caption.h"
#include "formats/text/error.h"

/* A GIF counts time in hundredths of a second. */
#define FRAME_TIME 4
#define FIRST_FRAME_TIME 50
#define LAST_FRAME_TIME 150
#define SECONDS_A_TURN 0.2

#define MAX_SECONDS 180
#define MAX_MEBIBYTES 32

/* Unless a tile is asked for, it is the largest of these at which the level fits the usual size. */
static const int usual_tiles[] = {32, 16};
#define USUAL_WIDTH 800
#define USUAL_HEIGHT 600

/* The view holds as many cells as fit its size in pixels, but never fewer than a screen's worth. */
#define VIEW_WIDTH 1280
#define VIEW_HEIGHT 720
#define SCREEN_COLUMNS 40
#define SCREEN_ROWS 23

/* A run that is being played for the camera. */
typedef struct {
  const LwAnimationRequest *request;
  LwSession *session;
  double played; /* The game's time at the end of the last tick, in seconds. */
  double tick;   /* The length of that tick. */
  int tile;
  LwCamera across;
  LwCamera down;
} Take;

static gboolean is_in_turns(const Take *take) {
  return take->request->kind->rules->tick_seconds <= 0;
}

static gboolean is_over(const Take *take) {
  return lw_session_status(take->session)->outcome != LW_OUTCOME_PLAYING ||
         lw_session_inputs(take->session)->len == take->request->replay->inputs->len;
}

/* Plays on until the game's time has reached @seconds, or the run is over. */
static void play_until(Take *take, double seconds) {
  const LwStatus *status = lw_session_status(take->session);
  while (take->played < seconds && !is_over(take)) {
    int ticks_before = status->ticks;
    guint next = lw_session_inputs(take->session)->len;
    lw_session_step(take->session, take->request->replay->inputs->data[next]);

    /* Some inputs take no time, such as asking for a hint. */
    if (status->ticks != ticks_before) {
      take->tick = is_in_turns(take) ? SECONDS_A_TURN : status->tick_seconds;
      take->played += take->tick;
    }
  }
}

/* The size in cells of the level, or of the map that was generated from it. */
static LwPoint measure_level(const Take *take) {
  const LwStatus *status = lw_session_status(take->session);
  const LwLevel *level = take->request->level;
  return status->width > 0 ? (LwPoint){status->width, status->height}
                           : (LwPoint){MAX(level->width, 1), MAX(level->height, 1)};
}

static int choose_tile(LwPoint cells) {
  const int *tile = usual_tiles;
  const int *smallest = usual_tiles + G_N_ELEMENTS(usual_tiles) - 1;
  while (tile < smallest && (cells.x * *tile > USUAL_WIDTH || cells.y * *tile > USUAL_HEIGHT))
    tile++;
  return *tile;
}

/* A level that does not fit is shown a screen at a time, since a wider view that moves would only
 * make the file larger. So is a generated map, of which the player sees only a little. */
static void set_up_cameras(Take *take) {
  LwPoint cells = measure_level(take);
  int tile = take->request->tile ? take->request->tile : choose_tile(cells);
  gboolean is_generated = lw_session_status(take->session)->width > 0;
  gboolean fits = !is_generated && cells.x <= MAX(VIEW_WIDTH / tile, SCREEN_COLUMNS) &&
                  cells.y <= MAX(VIEW_HEIGHT / tile, SCREEN_ROWS);

  take->tile = tile;
  take->across.shown = (fits ? cells.x : MIN(cells.x, SCREEN_COLUMNS)) * tile;
  take->down.shown = (fits ? cells.y : MIN(cells.y, SCREEN_ROWS)) * tile;
}

/* The picture at the game's time @seconds, which is not before that of the last picture. */
static cairo_surface_t *shoot(Take *take, double seconds) {
  play_until(take, seconds);
  gboolean is_mid_tick = seconds < take->played && !is_in_turns(take);
  double blend = is_mid_tick ? 1 - (take->played - seconds) / take->tick : 1;

  const GArray *trail = lw_session_trail(take->session);
  LwTrailPoint player = g_array_index(trail, LwTrailPoint, trail->len - 1);
  LwPoint cells = measure_level(take);
  lw_camera_follow(&take->across, player.x * take->tile, cells.x * take->tile);
  lw_camera_follow(&take->down, player.y * take->tile, cells.y * take->tile);

  LwPainter *painter = take->request->painter;
  lw_painter_begin(painter, take->across.shown, take->down.shown, take->tile,
                   (LwPoint){-take->across.start, -take->down.start});
  lw_session_draw(take->session, blend, lw_painter_drawing(painter));
  return lw_picture_add_title(lw_painter_finish(painter), take->request->title);
}

/* The run's length in the game's time. It is played without drawing, which is quick. */
static gboolean time_run(Take *take, double speed, double *seconds, GError **error) {
  play_until(take, MAX_SECONDS * speed);
  if (!is_over(take))
    return lw_fail(
        error, LW_ERROR_TOO_BIG,
        _("An animation lasts at most %d minutes; choose a higher speed or a shorter run"),
        MAX_SECONDS / 60);

  *seconds = take->played;
  lw_session_rewind(take->session, 0);
  take->played = 0;
  return TRUE;
}

static gboolean check_progress(const Take *take, const LwGifWriter *writer, GError **error) {
  if (g_cancellable_set_error_if_cancelled(take->request->cancellable, error))
    return FALSE;
  return lw_gif_writer_size(writer) <= (gsize)MAX_MEBIBYTES << 20 ||
         lw_fail(error, LW_ERROR_TOO_BIG,
                 _("An animation takes at most %d MiB; choose a smaller size or a higher speed"),
                 MAX_MEBIBYTES);
}

static gboolean film(Take *take, LwAnimation *animation, GError **error) {
  double speed = take->request->speed > 0 ? take->request->speed : 1;
  double seconds = 0;
  if (!time_run(take, speed, &seconds, error))
    return FALSE;

  set_up_cameras(take);
  g_autoptr(cairo_surface_t) first = shoot(take, 0);
  animation->width = cairo_image_surface_get_width(first);
  animation->height = cairo_image_surface_get_height(first);
  g_autoptr(LwGifWriter) writer = lw_gif_writer_new(animation->width, animation->height);
  lw_gif_writer_add(writer, first, FIRST_FRAME_TIME);

  int frames = (int)lround(seconds / speed * 100 / FRAME_TIME);
  for (int i = 1; i <= frames; i++) {
    g_autoptr(cairo_surface_t) picture = shoot(take, seconds * i / frames);
    lw_gif_writer_add(writer, picture, FRAME_TIME);
    if (!check_progress(take, writer, error))
      return FALSE;
  }

  g_autoptr(cairo_surface_t) last = shoot(take, INFINITY);
  lw_gif_writer_add(writer, last, LAST_FRAME_TIME);

  animation->seconds = (FIRST_FRAME_TIME + frames * FRAME_TIME + LAST_FRAME_TIME) / 100.0;
  animation->outcome = lw_session_status(take->session)->outcome;
  animation->gif = lw_gif_writer_finish(writer, error);
  return animation->gif != NULL;
}

gboolean lw_animate(const LwAnimationRequest *request, LwAnimation *animation, GError **error) {
  if (request->tile > LW_ANIMATION_MAX_TILE)
    return lw_fail(error, LW_ERROR_TOO_BIG,
                   _("In an animation, a cell can have at most %d pixels a side"),
                   LW_ANIMATION_MAX_TILE);

  LwSetup setup = lw_replay_setup(request->replay);
  setup.stage = request->stage;
  g_autoptr(LwSession) session = lw_session_new(request->kind, request->level, &setup, error);
  return session && film(&(Take){.request = request, .session = session}, animation, error);
}
