/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pack of a game that has the ids of its levels fixed in its code. Each such id is a slot. The
 * game fails if one is empty, and never shows a level under any other id. */
#pragma once

#include "formats/model/source.h"

typedef struct {
  const char *id;
  const char *use; /* marked for translation: what a slot that is not played is for; else NULL */
  gboolean is_needed_to_start;
} LwSlot;

struct LwSlots {
  const char *name;      /* of the game's pack as a target, as the command line spells it */
  const char *title;     /* marked for translation, as is the next */
  const char *summary;   /* a line on what it is for */
  const char *file_name; /* that the game loads */
  const LwSlot *slots;   /* those that are played come first, in the order of play */
  int count;
  int n_played;

  /* The text of a complete level of our own, which can stand in slot @index. */
  char *(*make_spare)(int index);
  /* Whether @level is the first of its pack, which may hold other things before it. */
  gboolean (*leads_pack)(const LwLevel *level);
  /* Adds to @patch what makes @level, a complete text, the one called @id in @pack. */
  void (*put)(const LwSource *pack, const char *id, const char *level, LwPatch *patch);
};

/* The index of the slot called @id, or -1. */
int lw_slots_find(const LwSlots *slots, const char *id);
/* The index of the first played slot that @pack leaves empty, or -1. */
int lw_slots_find_empty(const LwSlots *slots, const LwValue *pack);

/* The slots of @format if @level is in a pack that is meant for the game, and otherwise NULL. That
 * is told by the name of its file or by its ids. @path may be NULL. */
const LwSlots *lw_slots_of_pack(const LwFormat *format, const LwLevel *level, const char *path);
gboolean lw_slots_fit_name(const LwSlots *slots, const char *path);

/* The index of the first played slot of @pack that still has its spare level, or -1. */
int lw_slots_find_spare(const LwSource *pack);

/* A copy of @pack that has @level, a complete text, in the slot @id, and is otherwise the same. */
LwSource *lw_slots_put(const LwSource *pack, const char *id, const char *level, GError **error);
