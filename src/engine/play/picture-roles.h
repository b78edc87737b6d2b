/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each picture of a game is for: the group that it belongs in, whether it is a floor that must
 * tile or a frame of a loop, and whether a player has to tell it from others. */
#pragma once

#include "engine/play/game.h"

#define LW_MAX_PICTURE_GROUPS 4

/* The patterns in these are picture names with spaces between them, in which "*" stands for any
 * letters and "?" for one. NULL matches nothing. */
typedef struct {
  const char *title; /* marked for translation */
  const char *pictures;
} LwPictureGroup;

struct LwRoles {
  LwPictureGroup groups[LW_MAX_PICTURE_GROUPS]; /* the one without a pattern takes the rest */
  const char *background;
  const char *floors;
  const char *distinct; /* no two of these may look alike */
  const char *inked;    /* key colours in these take the level's colours */
  const char *loops;    /* the first frames of animations that can have any number of frames */
  const char *figures;  /* the pictures that match one of these patterns are poses of one figure */
  const char *variants; /* numbered pictures that are not frames */
};

gboolean lw_picture_is_among(const char *picture, const char *patterns);
/* An index into the groups. */
int lw_roles_group_of(const LwRoles *roles, const char *picture);
/* The number that ends a frame's name, as in "run-2", or 0. @stem_length may be NULL, and else gets
 * the length of what all frames of the animation share. */
int lw_picture_frame(const char *picture, gsize *stem_length);
/* The picture's place in its animation, from 1; or 0 if it is not a frame. */
int lw_roles_frame_of(const LwRoles *roles, const char *picture);
/* Whether two pictures are frames of one animation, or poses of one figure. */
gboolean lw_roles_show_one_thing(const LwRoles *roles, const char *first, const char *second);
/* The interned name of frame @number of the animation that @frame belongs to. */
const char *lw_frame_name(const char *frame, int number);
