/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/picture-roles.h"

#include <stdlib.h>
#include <string.h>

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
