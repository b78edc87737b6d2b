/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A JSON level's legends, and the ready-made entries, as objects in a designer's words. */
#include <glib/gi18n.h>
#include <math.h>

#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/rules/picture.h"
#include "formats/text/json.h"

#define READY_STRENGTH 5
#define DEGREES (180 / G_PI)

static char *name_direction(double dx, double dy) {
  double slope = atan2(fabs(dy), fabs(dx)) * DEGREES;
  if (slope < 0.5)
    return g_strdup(dx < 0 ? _("left") : _("right"));
  if (slope > 89.5)
    return g_strdup(dy < 0 ? _("up") : _("down"));

  const char *upper = dx < 0 ? _("up-left") : _("up-right");
  const char *lower = dx < 0 ? _("down-left") : _("down-right");
  const char *corner = dy < 0 ? upper : lower;
  return fabs(slope - 45) < 0.5 ? g_strdup(corner) : g_strdup_printf("%.0f° %s", slope, corner);
}

static void describe_current(LwObject *object, const LwSeaEntry *entry) {
  double strength = hypot(entry->dx, entry->dy);
  g_autofree char *direction =
      strength > 0 ? name_direction(entry->dx, entry->dy) : g_strdup(_("still"));
  object->name =
      g_strdup_printf(_("Current, %s, strength %g"), direction, round(strength * 10) / 10);
  object->short_name = g_strdup_printf("%s · %g", direction, round(strength * 10) / 10);
  object->short_name[0] = g_ascii_toupper(object->short_name[0]);
  object->help = g_strdup(_("Pushes the player, and fish twice as hard"));
  object->follows_drag = strength > 0;
}

static void describe(LwObject *object, const LwSeaEntry *entry) {
  static const char *const directions[] = {N_("up"), N_("right"), N_("down"), N_("left")};
  const char *direction = _(directions[entry->direction]);
  switch (entry->kind) {

  case LW_SEA_CURRENT:
    describe_current(object, entry);
    return;
  case LW_SEA_SPIKE:
    object->name = g_strdup_printf(_("Spike, %s"), direction);
    object->help =
        g_strdup(_("Kills when the player’s foot is in its cell, whichever way it points"));
    break;
  case LW_SEA_FISH:
    if (entry->symbol)
      object->name = g_strdup(entry->harmful ? _("Deadly fish") : _("Harmless fish"));
    else
      object->name = g_strdup(entry->harmful ? _("New deadly fish") : _("New harmless fish"));
    object->help =
        g_strdup(_("One fish, which swims to and fro through all its cells in reading order"));
    object->individual = TRUE;
    break;
  case LW_SEA_GRASS:
    object->name = g_strdup_printf(_("Grass, %s × %d"), direction, entry->count);
    object->help = g_strdup(_("Scenery"));
    break;
  default:
    object->name = g_strdup_printf(_("Unknown type “%s”"),
                                   lw_value_string(lw_value_get(entry->value, "type"), ""));
    object->help = g_strdup(_("The game ignores it"));
  }
  object->short_name = g_strdup(object->name);
}

LwObject *lw_sea_object_new(LwSeaGrid grid, const LwSeaEntry *entry) {
  LwObject *object = lw_object_new();
  object->grid = object->layer = grid;
  object->symbol = entry->symbol;
  object->definition = lw_sea_entry_define(entry);
  object->sprite = lw_sea_sprite(entry);
  object->has_place = !isnan(entry->x) || !isnan(entry->y);
  object->x = entry->x;
  object->y = entry->y;
  describe(object, entry);
  return object;
}

LwSeaEntry lw_sea_object_entry(const LwObject *object, LwValue **parsed) {
  *parsed = lw_json_parse(object->definition, NULL);
  return lw_sea_entry_read(object->grid, *parsed);
}

static LwObject *add_terrain(LwObjects *objects, LwSymbol symbol, const char *picture,
                             const char *name, const char *help) {
  LwObject *object = lw_object_new();
  *object = (LwObject){.symbol = symbol,
                       .name = g_strdup(name),
                       .short_name = g_strdup(name),
                       .help = g_strdup(help),
                       .sprite = {picture},
                       .unique = symbol != LW_SEA_WALL};
  lw_objects_add(objects, object);
  return object;
}

static void add_ready_made(LwObjects *objects, LwSeaEntry entry) {
  entry.x = entry.y = NAN;
  g_autoptr(LwObject) object = lw_sea_object_new(lw_sea_grid_for(entry.kind), &entry);
  if (object->individual || !lw_objects_find_like(objects, object))
    lw_objects_add(objects, g_steal_pointer(&object));
}

void lw_sea_entry_aim(LwSeaEntry *entry, double angle, double strength) {
  entry->dx = round(strength * cos(angle) * 100) / 100;
  entry->dy = round(strength * sin(angle) * 100) / 100;
}

void lw_sea_objects(const LwLevel *level, LwObjects *objects) {
  add_terrain(objects, LW_SEA_WALL, "rock", _("Wall"), _("Stops the player and the fish"))->edges =
      &lw_sea_rock_edges;
  add_terrain(objects, LW_SEA_START, "anemone", _("Start"),
              _("Where the player waits until the first key is pressed"));
  add_terrain(objects, LW_SEA_GOAL, "goal", _("Goal"),
              _("The player wins in this cell, or just to the left of it or above it"));

  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++) {
    g_auto(LwSeaLegend) legend = {0};
    lw_sea_legend_init(&legend, level, grid);
    for (guint i = 0; i < legend.entries->len; i++)
      if (g_array_index(legend.entries, LwSeaEntry, i).symbol)
        lw_objects_add(objects,
                       lw_sea_object_new(grid, &g_array_index(legend.entries, LwSeaEntry, i)));
  }

  for (int direction = 0; direction < LW_SEA_N_DIRECTIONS; direction++) {
    LwSeaEntry current = {.kind = LW_SEA_CURRENT};
    lw_sea_entry_aim(&current, (direction - 1) * G_PI / 2, READY_STRENGTH);
    add_ready_made(objects, current);
    add_ready_made(objects, (LwSeaEntry){LW_SEA_SPIKE, .direction = direction});
  }
  add_ready_made(objects, (LwSeaEntry){LW_SEA_FISH, .harmful = TRUE});
  add_ready_made(objects, (LwSeaEntry){LW_SEA_FISH, .harmful = FALSE});
  add_ready_made(objects, (LwSeaEntry){LW_SEA_GRASS, .count = 2});
}

LwSymbol lw_sea_symbol_for(const LwLevel *level, const LwObject *object, LwCommand *command) {
  if (!object->definition)
    return object->symbol;
  /* A fish that this level does not have must not become part of another. */
  gboolean fresh = object->individual && !lw_value_get(lw_sea_legend(level, object->grid),
                                                       lw_symbol_text(object->symbol).text);
  return lw_sea_find_symbol(level, object->grid, object->definition, object->symbol, fresh,
                            command);
}

LwObject *lw_sea_define(int grid, LwSymbol symbol, const char *definition) {
  g_autoptr(LwValue) value = grid == LW_SEA_LAYOUT ? NULL : lw_json_parse(definition, NULL);
  if (!value)
    return NULL;
  LwSeaEntry entry = lw_sea_entry_read(grid, value);
  /* A fish that is brought in is a new one, and no part of one that has its character. */
  entry.symbol = entry.kind == LW_SEA_FISH ? 0 : symbol;
  return lw_sea_object_new(grid, &entry);
}

LwObject *lw_sea_transform(const LwObjects *objects, const LwObject *object, LwTurn turn) {
  if (!object->definition)
    return lw_object_ref(object);
  g_autoptr(LwValue) parsed = NULL;
  LwSeaEntry entry = lw_sea_object_entry(object, &parsed);
  if (entry.kind == LW_SEA_CURRENT) {
    double dx = turn.xx * entry.dx + turn.xy * entry.dy;
    double dy = turn.yx * entry.dx + turn.yy * entry.dy;
    entry.dx = dx;
    entry.dy = dy;
    /* Flips and quarter turns are exact; other angles are rounded to keep the legend tidy. */
    if (fabs(turn.xx) + fabs(turn.xy) != 1)
      lw_sea_entry_aim(&entry, atan2(dy, dx), hypot(dx, dy));
  } else if (entry.kind == LW_SEA_SPIKE || entry.kind == LW_SEA_GRASS) {
    double x = sin(entry.direction * G_PI / 2);
    double y = -cos(entry.direction * G_PI / 2);
    double angle = atan2(turn.xx * x + turn.xy * y, -(turn.yx * x + turn.yy * y));
    entry.direction = (lround(angle / (G_PI / 2)) + LW_SEA_N_DIRECTIONS) % LW_SEA_N_DIRECTIONS;
  } else {
    return lw_object_ref(object);
  }
  g_autoptr(LwObject) turned = lw_sea_object_new(object->grid, &entry);
  return lw_object_ref(g_str_equal(turned->definition, object->definition) ? object : turned);
}
