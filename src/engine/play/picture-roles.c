/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/picture-roles.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

static const LwRoles known[] = {
    {
        .telltale = "runner-stand",
        .groups = {{N_("Terrain"), "background brick* stone ladder bar pole gate-* switch*"},
                   {N_("Objects")},
                   {N_("Runner"), "runner-*"},
                   {N_("Enemy"), "enemy-*"}},
        .background = "background",
        .floors = "background brick stone",
        .distinct = "background brick stone ladder bar pole gate-* switch* spikes gold exit* "
                    "*-stand *-run-1",
        .loops = "*-run-1 *-climb-1 *-hang-1",
        .figures = "runner-* enemy-*",
    },
    {
        .telltale = "fish-deadly-1",
        .groups = {{N_("Terrain"), "water rock*"},
                   {N_("Objects"), "goal spike grass-*"},
                   {N_("Player")},
                   {N_("Fish"), "fish-*"}},
        .background = "water",
        .floors = "water rock",
        .distinct = "water rock goal spike grass-1 fish-*-1",
        .loops = "fish-*-1",
        .variants = "grass-*",
    },
    {
        .telltale = "miner-stand",
        .groups = {{N_("Terrain"), "background dirt* brick steel *-wall* limbo blackness"},
                   {N_("Objects")},
                   {N_("Player"), "miner-* birth-*"},
                   {N_("Enemies"), "*fly-* amoeba-*"}},
        .background = "background",
        .floors = "background dirt brick steel limbo blackness",
        .distinct = "background dirt brick steel rock diamond-0 tnt exit exit-open-1 miner-stand "
                    "*fly-1 amoeba-1 slime-1",
        .inked = "dirt diamond-* butterfly-* sparkle-*",
        .loops = "magic-wall-1 slime-1 amoeba-1 exit-open-1 *fly-1 miner-*-1",
        .figures = "miner-*",
        .variants = "diamond-*",
    },
    {
        .telltale = "wall-stone",
        .groups = {{N_("Terrain"), "*-? *-edge *-corner background boards canopy corridor shore "
                                   "road-* unseen-* wall-*"},
                   {N_("Objects")},
                   {N_("Player"), "player"},
                   {N_("Beings"), "bat dragon ghost goblin knight rat skeleton slime snake "
                                  "sorcerer spider toadstool troll wolf"}},
        .background = "background",
        .floors = "background boards canopy corridor road-* unseen-* cave-? earth-? meadow-? "
                  "rough-? swamp-? water-?",
        .distinct = "player goblin knight door stairs-* water-0 meadow-0 wall-stone",
        .variants = "*",
    },
};

const LwRoles *lw_roles_of(const char *const *pictures) {
  static const LwRoles plain = {.groups = {{N_("Pictures")}}};
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
    if (g_strv_contains(pictures, known[i].telltale))
      return &known[i];
  return &plain;
}

gboolean lw_picture_is_among(const char *picture, const char *patterns) {
  g_auto(GStrv) each = g_strsplit(patterns ? patterns : "", " ", -1);
  for (char **pattern = each; *pattern; pattern++)
    if (g_pattern_match_simple(*pattern, picture))
      return TRUE;
  return FALSE;
}

int lw_roles_group_of(const LwRoles *roles, const char *picture) {
  int rest = 0;
  for (int i = 0; i < LW_MAX_PICTURE_GROUPS && roles->groups[i].title; i++) {
    if (lw_picture_is_among(picture, roles->groups[i].pictures))
      return i;
    if (!roles->groups[i].pictures)
      rest = i;
  }
  return rest;
}

int lw_picture_frame(const char *picture, gsize *stem_length) {
  const char *dash = strrchr(picture, '-');
  int frame = dash ? (int)strtol(dash + 1, NULL, 10) : 0;
  if (stem_length)
    *stem_length = frame > 0 ? (gsize)(dash - picture) : strlen(picture);
  return frame;
}

int lw_roles_frame_of(const LwRoles *roles, const char *picture) {
  return lw_picture_is_among(picture, roles->variants) ? 0 : lw_picture_frame(picture, NULL);
}

gboolean lw_roles_show_one_thing(const LwRoles *roles, const char *first, const char *second) {
  g_auto(GStrv) figures = g_strsplit(roles->figures ? roles->figures : "", " ", -1);
  for (char **poses = figures; *poses; poses++)
    if (lw_picture_is_among(first, *poses) && lw_picture_is_among(second, *poses))
      return TRUE;

  return lw_roles_frame_of(roles, first) > 0 && lw_roles_frame_of(roles, second) > 0 &&
         lw_frame_name(first, 1) == lw_frame_name(second, 1);
}

const char *lw_frame_name(const char *frame, int number) {
  gsize length = 0;
  lw_picture_frame(frame, &length);
  g_autofree char *name = g_strdup_printf("%.*s-%d", (int)length, frame, number);
  return g_intern_string(name);
}
