/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What another Lode Runner game can hold of a `.lev` file, and what it cannot. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/pyrunner/convert/target.h"
#include "engine/games/pyrunner/world/world.h"
#include "engine/play/editing.h"
#include "formats/pyrunner/lev-notes.h"
#include "formats/text/error.h"

#define UNLIMITED_DIGGING 99

LwClassicCell lw_py_nearest_cell(const LwLevel *level, LwSymbol symbol) {
  LwLevThing thing = lw_lev_thing(symbol);
  int stage = lw_lev_appears_after(thing);
  if (stage > lw_py_option(level, "numstages"))
    return LW_CLASSIC_EMPTY;

  for (int cell = 0; cell < LW_CLASSIC_N_CELLS; cell++)
    if (lw_py_classic_symbol(cell) == symbol)
      return cell;

  if (thing.variant == LW_LEV_FALSE)
    return thing.kind == LW_LEV_STONE ? LW_CLASSIC_FALSE_BRICK : LW_CLASSIC_EMPTY;
  if (thing.kind == LW_LEV_LADDER || thing.kind == LW_LEV_POLE)
    return stage > 0 ? LW_CLASSIC_LATE_LADDER : LW_CLASSIC_LADDER;
  return LW_CLASSIC_EMPTY;
}

gboolean lw_py_may_be_outside(LwSymbol symbol) {
  LwLevThing thing = lw_lev_thing(symbol);
  return thing.variant == LW_LEV_REAL && (thing.kind == LW_LEV_STONE || thing.kind == LW_LEV_REGEN);
}

static gboolean has_gold(const LwLevel *level) {
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = lw_py_thing_at(level, cell);
    if (thing.kind == LW_LEV_GOLD && thing.variant == LW_LEV_REAL)
      return TRUE;
  }
  return FALSE;
}

GPtrArray *lw_py_list_unfit_options(const LwLevel *level) {
  static const LwPyFixedOption options[] = {
      {"numstages", "1", N_("A second stage")},
      {"numstages", "1", N_("Gold that need not be collected")},
      {"diglimit", G_STRINGIFY(UNLIMITED_DIGGING), N_("A dig limit")},
      {"exitattop", "true", N_("A top row that is no exit")},
      {"horizwrap", "false", N_("Wrapping sideways")},
      {"vertwrap", "false", N_("Wrapping vertically")},
  };
  int stages = lw_py_option(level, "numstages");
  const gboolean is_unfit[G_N_ELEMENTS(options)] = {
      stages > 1,
      stages == 0 && has_gold(level),
      lw_py_option(level, "diglimit") < UNLIMITED_DIGGING,
      !lw_py_option(level, "exitattop"),
      lw_py_option(level, "horizwrap"),
      lw_py_option(level, "vertwrap"),
  };

  GPtrArray *unfit = g_ptr_array_new();
  for (guint i = 0; i < G_N_ELEMENTS(options); i++)
    if (is_unfit[i])
      g_ptr_array_add(unfit, (gpointer)&options[i]);
  return unfit;
}

gboolean lw_py_lacks_room_to_return(const LwPyTarget *target, const LwClassicLevel *level) {
  if (!target->returns_only_there ||
      !memchr(level->cells, LW_CLASSIC_ENEMY, (gsize)target->width * target->height))
    return FALSE;

  for (int x = 0; x < target->width; x++) {
    LwClassicCell cell = level->cells[target->return_row * target->width + x];
    if (cell == LW_CLASSIC_EMPTY || cell == LW_CLASSIC_START || cell == LW_CLASSIC_ENEMY)
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  const LwPyTarget *target;
  const LwLevel *level;
  const LwObjects *objects;
  LwTally *losses;
  LwRect frame; /* the cells that go to the game */
  gboolean plays_otherwise;
} Fit;

/* The edges of the frame are walls, so permanent floor beyond them is not missed. */
static gboolean is_missed_outside(LwLevThing thing) {
  return thing.kind != LW_LEV_EMPTY && thing.kind != LW_LEV_REGEN &&
         !(thing.kind == LW_LEV_STONE && thing.variant == LW_LEV_REAL);
}

/* The start outweighs all other cells together. */
static int weigh_frame(const LwLevel *level, LwRect frame) {
  int weight = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = lw_py_thing_at(level, cell);
    if (lw_rect_contains(frame, lw_py_point(cell)) && is_missed_outside(thing))
      weight += thing.kind == LW_LEV_PLAYER ? LW_PY_CELLS : 1;
  }
  return weight;
}

/* A level that is designed for the game shows its frame. Of any other, the fullest part goes. */
static LwRect choose_frame(const LwPyTarget *target, const LwLevel *level) {
  LwRect best = {0, 0, target->width, target->height};
  if (lw_py_find_target(level) == target)
    return best;

  int most = weigh_frame(level, best);
  for (int y = 0; y + target->height <= LW_LEV_HEIGHT; y++) {
    for (int x = 0; x + target->width <= LW_LEV_WIDTH; x++) {
      LwRect frame = {x, y, target->width, target->height};
      int weight = weigh_frame(level, frame);
      if (weight > most) {
        best = frame;
        most = weight;
      }
    }
  }
  return best;
}

static void lose_symbol(Fit *fit, LwSymbol symbol, LwClassicCell substitute) {
  const LwObject *object = lw_objects_find(fit->objects, 0, symbol);
  const LwObject *other = lw_objects_find(fit->objects, 0, lw_py_classic_symbol(substitute));
  if (!object)
    return;

  /* Those of a level that is designed for such a game only stand in for its own way. */
  if (lw_lev_thing(symbol).kind == LW_LEV_REGEN) {
    lw_tally(fit->losses, !lw_py_find_target(fit->level), "%s", object->name);
    return;
  }

  if (other)
    lw_tally(fit->losses, 1, _("%s, replaced with “%s”"), object->name, other->name);
  else
    lw_tally(fit->losses, 1, "%s", object->name);
  fit->plays_otherwise = TRUE;
}

static guint8 *place_in_frame(const Fit *fit, LwPoint cell, LwClassicLevel *result) {
  return &result->cells[(cell.y - fit->frame.y) * fit->frame.width + cell.x - fit->frame.x];
}

static void fit_cells(Fit *fit, LwClassicLevel *result) {
  LwRect frame = fit->frame;
  int outside = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwPoint place = lw_py_point(cell);
    LwSymbol symbol = lw_grid_get(&fit->level->grids[0], place.x, place.y);
    if (!lw_rect_contains(frame, place)) {
      outside += is_missed_outside(lw_lev_thing(symbol));
      fit->plays_otherwise |= !lw_py_may_be_outside(symbol);
      continue;
    }

    LwClassicCell nearest = lw_py_nearest_cell(fit->level, symbol);
    *place_in_frame(fit, place, result) = nearest;
    if (lw_py_classic_symbol(nearest) != symbol)
      lose_symbol(fit, symbol, nearest);
  }

  lw_tally(fit->losses, outside, _("Object outside the %d × %d cells that start at %d,%d"),
           frame.width, frame.height, frame.x, frame.y);
}

/* Erases all but the first @most of @wanted, and returns how many that were. */
static int keep_at_most(Fit *fit, LwClassicLevel *result, LwClassicCell wanted, int most) {
  int count = 0;
  for (int i = 0; i < fit->frame.width * fit->frame.height; i++)
    if (result->cells[i] == wanted && ++count > most)
      result->cells[i] = LW_CLASSIC_EMPTY;
  fit->plays_otherwise |= count > most;
  return MAX(count - most, 0);
}

/* Returns how many there are for which the game has no cell. */
static int fit_secrets(const Fit *fit, LwClassicCell secret, LwClassicLevel *result) {
  g_autoptr(GArray) cells = lw_py_list_secrets(fit->level, secret);
  if (!fit->target->has_secrets)
    return (int)cells->len;

  for (guint i = 0; i < cells->len; i++)
    if (lw_rect_contains(fit->frame, g_array_index(cells, LwPoint, i)))
      *place_in_frame(fit, g_array_index(cells, LwPoint, i), result) = secret;
  return 0;
}

/* A hint goes on from the one before it if its first word would not have fitted there. */
static char *join_hints(const LwValue *hints) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < lw_value_count(hints); i++) {
    const char *hint = lw_value_at(hints, i)->string;
    if (i > 0) {
      glong length = g_utf8_strlen(lw_value_at(hints, i - 1)->string, -1) + 1 +
                     g_utf8_strlen(hint, (gssize)strcspn(hint, " "));
      g_string_append_c(text, length > LW_PY_HINT_LENGTH ? ' ' : '\n');
    }
    g_string_append(text, hint);
  }
  return g_string_free(text, text->len == 0);
}

static void fit_options(Fit *fit, LwClassicLevel *result) {
  const LwLevel *level = fit->level;
  g_autoptr(GPtrArray) unfit = lw_py_list_unfit_options(level);
  for (guint i = 0; i < unfit->len; i++)
    lw_tally(fit->losses, 1, "%s", _(((const LwPyFixedOption *)unfit->pdata[i])->what));
  fit->plays_otherwise |= unfit->len > 0;
  lw_tally(fit->losses, *lw_value_get(level->properties, "artwork")->string != '\0', _("Artwork"));

  const LwValue *hints = lw_value_get(level->properties, "hint");
  result->digs_in_fall = !lw_lev_find_note(level, LW_PY_NOTE_NO_DIGGING_IN_FALL);
  if (fit->target->has_texts) {
    result->name = *level->title ? g_strdup(level->title) : NULL;
    result->hint = join_hints(hints);
    return;
  }

  /* A level from such a game was only given its title to tell it from the others. */
  gboolean has_own_title =
      *level->title && !g_str_has_prefix(level->title, fit->target->game->title);
  lw_tally(fit->losses, has_own_title, _("Title"));
  lw_tally(fit->losses, (int)lw_value_count(hints), _("Hint"));
}

static gboolean fit_level(Fit *fit, LwClassicLevel *result, GError **error) {
  const LwPyTarget *target = fit->target;
  fit->frame = choose_frame(target, fit->level);
  fit_cells(fit, result);
  fit_options(fit, result);

  lw_tally(fit->losses, fit_secrets(fit, LW_CLASSIC_FLASHING_GOLD, result),
           _("Flashing gold, replaced with plain gold"));
  lw_tally(fit->losses, fit_secrets(fit, LW_CLASSIC_HIDDEN_MONSTER, result), _("Hidden monster"));
  lw_tally(fit->losses, keep_at_most(fit, result, LW_CLASSIC_START, 1),
           _("Player start after the first"));
  if (target->most_enemies > 0)
    lw_tally(fit->losses, keep_at_most(fit, result, LW_CLASSIC_ENEMY, target->most_enemies),
             _("Enemy after the first %d"), target->most_enemies);

  if (!memchr(result->cells, LW_CLASSIC_START, sizeof result->cells))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("%s needs a player start within its %d × %d cells; add one"),
                   target->game->title, target->width, target->height);
  if (lw_py_lacks_room_to_return(target, result))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("%s needs an empty cell in the top row, where dead enemies return"),
                   target->game->title);
  return TRUE;
}

/* Returns the lines of all the notes with @key, or NULL. */
static char *join_notes(const LwLevel *level, const char *key) {
  const GArray *notes = lw_lev_notes(level);
  GString *text = g_string_new(NULL);
  for (guint i = 0; notes && i < notes->len; i++) {
    const LwStatement *note = &g_array_index(notes, LwStatement, i);
    if (g_ascii_strcasecmp(note->keyword, key) == 0)
      g_string_append_printf(text, "%s%s", text->len ? "\n" : "", note->value);
  }
  return g_string_free(text, text->len == 0);
}

/* Several levels that start as an imported set did are taken for that set. */
static void describe_set(const LwDelivery *delivery, LwClassicSet *set) {
  const LwLevel *first = lw_converter_level(&delivery->job, 0);
  const LwStatement *name = lw_lev_find_note(first, LW_PY_NOTE_SET);
  gboolean is_that_set = name && *name->value && delivery->job.n_levels > 1;
  set->name = g_strdup(is_that_set && !delivery->title_is_chosen ? name->value : delivery->title);
  g_strstrip(g_strdelimit(set->name, "\r\n", ' '));
  set->about = is_that_set ? join_notes(first, LW_PY_NOTE_ABOUT) : NULL;
  set->restarts_enemies = lw_lev_find_note(first, LW_PY_NOTE_ENEMIES_RESTART) != NULL;
}

LwClassicSet *lw_py_fit_levels(const LwPyTarget *target, LwDelivery *delivery, GError **error) {
  const LwConverterJob *job = &delivery->job;
  g_autoptr(LwClassicSet) set = lw_classic_set_new();
  g_autoptr(LwObjects) objects = lw_kind_objects(job->kind, lw_converter_level(job, 0));
  describe_set(delivery, set);
  set->restarts_enemies &= target == &lw_py_kgoldrunner_target;

  for (guint i = 0; i < job->n_levels; i++) {
    Fit fit = {target, lw_converter_level(job, i), objects, .losses = job->losses};
    if (!fit_level(&fit, lw_classic_set_add(set), error)) {
      if (job->n_levels > 1)
        g_prefix_error(error, _("Level %u: "), i + 1);
      return NULL;
    }

    gboolean restarts = lw_lev_find_note(fit.level, LW_PY_NOTE_ENEMIES_RESTART) != NULL;
    lw_tally(job->losses, restarts != set->restarts_enemies,
             _("The level’s own rule on where dead enemies return"));
    g_ptr_array_add(delivery->changed,
                    fit.plays_otherwise ? lw_py_import_level(target, set, i) : NULL);
  }
  return g_steal_pointer(&set);
}
