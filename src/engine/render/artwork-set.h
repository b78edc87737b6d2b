/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an artwork set holds: for each picture that a game draws, the bitmap that shows it.
 *
 * A set is a read-only snapshot that any thread may share. Opening one again is cheap, and gives
 * another set only if its files may have changed. */
#pragma once

#include "engine/files/output.h"
#include "engine/play/game.h"
#include "engine/play/picture-roles.h"
#include "engine/render/artwork.h"
#include "engine/render/bitmap.h"

#define LW_LOOP_MAX_FRAMES 32

typedef enum {
  LW_MATCH_NONE,     /* the built-in picture stands in */
  LW_MATCH_NAME,     /* the bitmap has the picture's name */
  LW_MATCH_GUESSED,  /* from the words of its name */
  LW_MATCH_ASSIGNED, /* by the artist */
} LwMatch;

typedef struct {
  const char *name; /* interned */
  LwMatch match;
  const char *file;  /* in the set's folder, or NULL for the built-in picture */
  LwBitmapInfo info; /* zero if the file cannot be read */
  GError *error;     /* why not */
} LwSetPicture;

struct LwArtworkSet {
  const LwGame *game;
  char *name;       /* for people */
  char *folder;     /* absolute; NULL for a built-in set */
  const char *base; /* interned: the built-in set that it is, or that fills its gaps */
  GStrv bitmaps;    /* the names of all in the folder, sorted */
  LwSetPicture *pictures;
  guint n_pictures; /* those that the game draws, which every set has */
  /* These follow them in `pictures`. Each lengthens a loop, and has a readable bitmap. */
  guint n_extra_frames;
  const LwRoles *roles;
  GPtrArray *assignment_errors; /* GError */
};

/* The bitmaps in @folder over @base, which names one of the game's built-in sets or is NULL for its
 * usual one. If @folder is NULL, it is that set itself. */
LwArtworkSet *lw_artwork_set_open(const LwGame *game, const char *base, const char *folder);
LwArtworkSet *lw_artwork_set_ref(const LwArtworkSet *set);
void lw_artwork_set_unref(LwArtworkSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwArtworkSet, lw_artwork_set_unref)

/* Where a level is kept. Either may be NULL. */
typedef struct {
  const char *level_path;
  const char *adventure_path;
} LwLevelHome;

/* The name of the set that @level asks for, or NULL if it leaves that to its game. */
const char *lw_artwork_name(const LwLevel *level);
/* The folder called @name, in any letter case, beside the level or its adventure or one folder up;
 * else the game's built-in set of that name; else NULL. A NULL @name finds the game's usual set. */
LwArtworkSet *lw_artwork_set_find(const LwFileKind *kind, const char *name, LwLevelHome home);

const LwSetPicture *lw_artwork_set_picture(const LwArtworkSet *set, const char *name);
gboolean lw_artwork_set_uses(const LwArtworkSet *set, const char *file);
/* Whether @picture has a bitmap that no earlier one has. A guess may give one bitmap to many. */
gboolean lw_artwork_set_is_first_use(const LwArtworkSet *set, const LwSetPicture *picture);
/* How many frames there are in the animation that @frame belongs to, extra ones included. */
int lw_artwork_set_count_frames(const LwArtworkSet *set, const char *frame);

static inline gboolean lw_artwork_set_is_extra(const LwArtworkSet *set,
                                               const LwSetPicture *picture) {
  return picture >= set->pictures + set->n_pictures;
}

/* Whether the folder has no readable bitmap for @picture, though the artist has not asked for the
 * built-in one. */
gboolean lw_artwork_set_lacks(const LwArtworkSet *set, const LwSetPicture *picture);
/* Reads one of the set's bitmaps into a new surface. @info may be NULL. */
cairo_surface_t *lw_artwork_set_decode(const LwArtworkSet *set, const char *file,
                                       LwBitmapInfo *info, GError **error);

/* Whether @set is built in, or at least half of its bitmaps have Levelwright's names. */
gboolean lw_artwork_set_has_our_names(const LwArtworkSet *set);

typedef struct {
  char *name;
  GBytes *bytes;
} LwSetFile;

/* The LwSetFiles of its folder, sorted by name: bitmaps, assignments, readme and licence. */
GPtrArray *lw_artwork_set_read_files(const LwArtworkSet *set, GError **error);
/* The built-in bitmap for @picture, at the size of the set's own tiles. */
GBytes *lw_artwork_set_fill_gap(const LwArtworkSet *set, const LwSetPicture *picture);
