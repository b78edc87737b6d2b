/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is wrong with a specification as a whole; its reader has found what is wrong with a line. */
#include <glib/gi18n.h>

#include "engine/games/dungen/dungen.h"

#define BEST_LUCK 1 /* the most that chance adds to a blow */
#define MOST_CONJURED_MANA 99
#define SQUARES_A_MONSTER 4
#define SAFE_SCATTERED_ROOMS 25

static const LwSpan top = {.line = 1, .column = 1};

static const LwValue *value_of(const LwLevel *level, const char *key) {
  return lw_value_get(level->properties, key);
}

static gboolean is_written(const LwValue *value) {
  return value->span.line > 0;
}

/* Takes @name. */
static void offer_set(LwProblem *problem, char *name, const char *path, int number) {
  lw_command_set_number(lw_problem_offer_fix(problem, name), path, number);
  g_free(name);
}

static int count_sized_rooms(const LwDgSpec *spec) {
  int count = 0;
  for (int size = 0; size < LW_DG_N_SIZES; size++)
    count += MAX(spec->sizes[size].count, 0);
  return count;
}

static int count_rooms(const LwDgSpec *spec) {
  return MAX(spec->rooms, count_sized_rooms(spec));
}

static void check_rooms(const LwLevel *level, GPtrArray *problems) {
  const LwDgSpec *spec = lw_dg_spec(level);
  const LwValue *rooms = value_of(level, "rooms");
  int sized = count_sized_rooms(spec);
  if (spec->rooms != LW_DG_NOT_GIVEN && sized > spec->rooms)
    offer_set(
        lw_problems_add(problems, LW_SEVERITY_ERROR, "room-count", rooms->span,
                        _("The small, medium and large rooms add up to %d, but the total is %d"),
                        sized, spec->rooms),
        g_strdup_printf(_("Raise the Total to %d"), sized), "rooms", sized);
  /* A `rooms` that is no number has had its error. */
  if (sized > 0 || spec->rooms != LW_DG_NOT_GIVEN || !is_written(rooms))
    lw_dg_check_fit(level, problems);
}

static gint64 count_monsters(const LwDgSpec *spec) {
  gint64 count = 0;
  for (guint i = 0; i < spec->monsters->len; i++)
    count += g_array_index(spec->monsters, LwDgCreature, i).count;
  return count;
}

/* The squares of floor that a map has on average. */
static double estimate_floor(const LwDgSpec *spec) {
  double given = 0;
  double drawn = 0;
  int sizes_drawn = 0;
  for (int size = 0; size < LW_DG_N_SIZES; size++) {
    const LwDgRooms *rooms = &spec->sizes[size];
    double side = (rooms->min_side + rooms->max_side) / 2.0 - 2;
    if (rooms->count == LW_DG_NOT_GIVEN) {
      drawn += side * side;
      sizes_drawn++;
    } else {
      given += side * side * rooms->count;
    }
  }
  return given + drawn / MAX(sizes_drawn, 1) * (count_rooms(spec) - count_sized_rooms(spec));
}

/* DunGen 1.00 never finishes placing 300 monsters in 10 rooms, which have some 870 squares of
 * floor. Where exactly it gives out is not known, so the bound is our own. */
static void check_crowd(const LwLevel *level, GPtrArray *problems) {
  const LwDgSpec *spec = lw_dg_spec(level);
  gint64 monsters = count_monsters(spec);
  gint64 space = (gint64)(estimate_floor(spec) / SQUARES_A_MONSTER);
  if (monsters <= space || space == 0 || lw_problems_have(problems, "too-many-monsters"))
    return;

  LwProblem *problem =
      lw_problems_add(problems, LW_SEVERITY_WARNING, LW_DG_COMPATIBILITY, top,
                      _("DunGen 1.00 may never find space for %.0f monsters; these rooms have "
                        "space for about %.0f"),
                      (double)monsters, (double)space);
  LwCommand *fix = lw_problem_offer_fix(problem, _("Thin Them Out"));
  int most = 0;
  for (guint i = 0; i < spec->monsters->len; i++) {
    const LwDgCreature *monster = &g_array_index(spec->monsters, LwDgCreature, i);
    if (monster->count > most) {
      most = monster->count;
      lw_problem_move_to(problem, value_of(level, monster->name)->span);
    }
    if (monster->count > 1)
      lw_command_set_number(fix, monster->name, (int)MAX(monster->count * space / monsters, 1));
  }
}

static void check_compatibility(const LwLevel *level, GPtrArray *problems) {
  const LwDgSpec *spec = lw_dg_spec(level);
  if (level->byte_order_mark)
    lw_problems_add(problems, LW_SEVERITY_WARNING, LW_DG_COMPATIBILITY, top,
                    _("DunGen 1.00 cannot read a file that starts with a byte-order mark; save it "
                      "as plain UTF-8"));
  if (spec->map_type == 1 && count_rooms(spec) > SAFE_SCATTERED_ROOMS)
    offer_set(lw_problems_add(problems, LW_SEVERITY_WARNING, LW_DG_COMPATIBILITY,
                              value_of(level, "rooms")->span,
                              _("DunGen 1.00 seldom finds space to scatter more than %d rooms"),
                              SAFE_SCATTERED_ROOMS),
              g_strdup(_("Use a Grid That Grows")), "map_type", 2);
  lw_problems_add_faults(problems, spec->failures);
  check_crowd(level, problems);
}

/* A spell with errors may do anything once it is mended. */
static gboolean has_spell_that_hits(const LwDgSpec *spec) {
  for (guint i = 0; i < spec->spells->len; i++) {
    const LwScript *script = g_array_index(spec->spells, LwDgSpell, i).script;
    if (!script || lw_script_calls(script, LW_CALL_HIT))
      return TRUE;
  }
  return FALSE;
}

static void tell_of_harmless(const LwDgCreature *monster, const LwDgCreature *player, LwSpan place,
                             GPtrArray *problems) {
  LwProblem *problem = lw_problems_add(
      problems, LW_SEVERITY_WARNING, "harmless-monster", place,
      _("“%s” can never hurt the player: its attack is %d, and the player’s defence is %d"),
      monster->name, monster->attack, player->defence);

  int attack = MIN(player->defence + 1, LW_DG_MAX_NUMBER);
  g_autofree char *path = g_strdup_printf("monster.%s.attack", monster->name);
  offer_set(problem, g_strdup_printf(_("Raise Its Attack to %d"), attack), path, attack);
}

static void tell_of_invincible(const LwDgCreature *monster, const LwDgCreature *player,
                               LwSpan place, GPtrArray *problems) {
  LwProblem *problem = lw_problems_add(
      problems, LW_SEVERITY_WARNING, "invincible-monster", place,
      _("The player can never hurt “%s”: its defence is %d, the player’s attack is %d, and no "
        "spell hits"),
      monster->name, monster->defence, player->attack);

  int defence = MAX(player->attack - 1, 0);
  g_autofree char *path = g_strdup_printf("monster.%s.defence", monster->name);
  offer_set(problem, g_strdup_printf(_("Lower Its Defence to %d"), defence), path, defence);
}

static void check_fight(const LwLevel *level, const LwDgCreature *monster, GPtrArray *problems) {
  const LwDgSpec *spec = lw_dg_spec(level);
  const LwDgCreature *player = &spec->player;
  const LwScript *script =
      g_array_index(spec->behaviours, LwDgBehaviour, monster->behaviour).script;
  LwSpan place = monster->span.line ? monster->span : value_of(level, monster->name)->key_span;
  if (script && monster->attack + BEST_LUCK <= player->defence && !lw_script_sets_damage(script) &&
      !lw_script_writes(script, LW_STAT_PHEALTH))
    tell_of_harmless(monster, player, place, problems);

  if (player->attack + BEST_LUCK <= monster->defence && !has_spell_that_hits(spec))
    tell_of_invincible(monster, player, place, problems);
}

static void check_monster(const LwLevel *level, const LwDgCreature *monster, GPtrArray *problems) {
  if (monster->count > 0)
    check_fight(level, monster, problems);
  if (!monster->span.line)
    return;
  if (!is_written(value_of(level, monster->name)))
    offer_set(lw_problems_add(problems, LW_SEVERITY_WARNING, "unused-definition", monster->span,
                              _("“%s” never appears, since no number is given for it"),
                              monster->name),
              g_strdup(_("Put One on Each Map")), monster->name, 1);

  g_autofree char *path = g_strdup_printf("monster.%s.behav", monster->name);
  if (is_written(value_of(level, path)))
    return;
  LwProblem *problem =
      lw_problems_add(problems, LW_SEVERITY_WARNING, LW_DG_COMPATIBILITY, monster->span,
                      _("In DunGen 1.00 a monster without a behaviour never acts"));
  lw_command_set(lw_problem_offer_fix(problem, _("Give It the Basic Behaviour")), path, "basic");
}

static void check_behaviour_is_used(const LwDgSpec *spec, guint index, GPtrArray *problems) {
  const LwDgBehaviour *behaviour = &g_array_index(spec->behaviours, LwDgBehaviour, index);
  if (!behaviour->span.line)
    return;
  for (guint i = 0; i < spec->monsters->len; i++)
    if (g_array_index(spec->monsters, LwDgCreature, i).behaviour == index)
      return;

  LwProblem *problem =
      lw_problems_add(problems, LW_SEVERITY_WARNING, "unused-definition", behaviour->span,
                      _("No monster has the behaviour “%s”"), behaviour->name);
  g_autofree char *path = g_strconcat("behav.", behaviour->name, NULL);
  lw_command_remove(lw_problem_offer_fix(problem, _("Remove the Behaviour")), path);
}

static void check_costs(const LwDgSpec *spec, GPtrArray *problems) {
  int mana = spec->player.mana;
  for (guint i = 0; i < spec->spells->len; i++) {
    const LwDgSpell *spell = &g_array_index(spec->spells, LwDgSpell, i);
    if (spell->cost <= mana && (!spell->script || lw_script_writes(spell->script, LW_STAT_MANA)))
      mana = MAX(mana, MOST_CONJURED_MANA);
  }

  for (guint i = 0; i < spec->spells->len; i++) {
    const LwDgSpell *spell = &g_array_index(spec->spells, LwDgSpell, i);
    if (spell->cost <= mana)
      continue;

    LwProblem *problem =
        lw_problems_add(problems, LW_SEVERITY_WARNING, "unaffordable-spell", spell->span,
                        _("“%s” costs %d mana, and on the first map the player has at most %d"),
                        spell->name, spell->cost, mana);
    g_autofree char *key = g_ucs4_to_utf8(&spell->key, 1, NULL, NULL, NULL);
    g_autofree char *path = g_strdup_printf("spell.%s.cost", key);
    offer_set(problem, g_strdup_printf(_("Lower Its Cost to %d"), mana), path, mana);
  }
}

void lw_dg_check(const LwLevel *level, GPtrArray *problems) {
  const LwDgSpec *spec = lw_dg_spec(level);
  lw_problems_add_faults(problems, spec->faults);
  check_rooms(level, problems);
  check_compatibility(level, problems);
  for (guint i = 0; i < spec->monsters->len; i++)
    check_monster(level, &g_array_index(spec->monsters, LwDgCreature, i), problems);
  for (guint i = 0; i < spec->behaviours->len; i++)
    check_behaviour_is_used(spec, i, problems);
  check_costs(spec, problems);
}

char *lw_dg_summarise(const LwLevel *level) {
  const LwDgSpec *spec = lw_dg_spec(level);
  guint rooms = count_rooms(spec);
  guint monsters = (guint)count_monsters(spec);
  g_autofree char *first = g_strdup_printf(ngettext("%u room", "%u rooms", rooms), rooms);
  g_autofree char *second =
      g_strdup_printf(ngettext("%u monster", "%u monsters", monsters), monsters);
  g_autofree char *third =
      g_strdup_printf(ngettext("%u spell", "%u spells", spec->spells->len), spec->spells->len);
  return g_strjoin(", ", first, second, third, NULL);
}
