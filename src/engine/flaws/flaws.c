/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/flaws/flaws.h"

#include <glib/gi18n.h>

#include "engine/flaws/fringe.h"
#include "engine/flaws/opaque.h"
#include "engine/flaws/seam.h"
#include "engine/play/sprite.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-check.h"

/* A sprite on a background this near to the level's own looks as it should. */
#define SAME_BACKGROUND_GAP 16

const LwFlawRule lw_flaw_rules[] = {
    [LW_FLAW_OPAQUE] = {"artwork-opaque", LW_SEVERITY_WARNING, N_("Make It Transparent")},
    [LW_FLAW_FRINGE] = {"artwork-fringe", LW_SEVERITY_WARNING, N_("Remove the Fringe")},
    [LW_FLAW_SEAM] = {"artwork-seam", LW_SEVERITY_WARNING, N_("Blend the Edges")},
    [LW_FLAW_ALIKE] = {"artwork-alike", LW_SEVERITY_NOTE, N_("Change Its Brightness")},
};

/* A set's pictures, read as they are needed. Fixes change them here, one after another. */
typedef struct {
  const LwArtworkSet *set;
  LwArtwork *artwork;
  GHashTable *pixels; /* a picture's name -> LwPixels */
} Bench;

static Bench open_bench(const LwArtworkSet *set) {
  return (Bench){set, lw_artwork_new_for_set(set),
                 g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free)};
}

static void clear_bench(Bench *bench) {
  lw_artwork_free(bench->artwork);
  g_hash_table_unref(bench->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, clear_bench)

static LwPixels *pixels_of(const Bench *bench, const char *picture) {
  LwPixels *pixels = g_hash_table_lookup(bench->pixels, picture);
  if (!pixels) {
    pixels = lw_pixels_new(lw_artwork_get(bench->artwork, picture));
    g_hash_table_insert(bench->pixels, (gpointer)picture, pixels);
  }
  return pixels;
}

static void free_flaw(gpointer data) {
  LwFlaw *flaw = data;
  g_free(flaw->cause);
  g_free(flaw->marks);
  g_free(flaw);
}

static void add_flaw(GPtrArray *flaws, LwFlaw flaw) {
  g_ptr_array_add(flaws, g_memdup2(&flaw, sizeof flaw));
}

static guint8 *find_opaque(const Bench *bench, const LwSetPicture *picture, guint32 *colour) {
  const LwArtworkSet *set = bench->set;
  const char *like =
      lw_artwork_set_is_extra(set, picture) ? lw_frame_name(picture->name, 1) : picture->name;
  g_autoptr(GBytes) bytes = lw_built_in_bitmap(set->base, like);
  cairo_surface_t *built_in = lw_bitmap_decode(bytes, NULL, NULL);
  g_autoptr(LwPixels) model = lw_pixels_new(built_in);
  cairo_surface_destroy(built_in);

  g_autofree guint8 *marks =
      lw_opaque_background_find(pixels_of(bench, picture->name), model, colour);
  guint32 behind = set->roles->background ? pixels_of(bench, set->roles->background)->at[0] : 0;
  return lw_colour_gap(*colour, behind) > SAME_BACKGROUND_GAP ? g_steal_pointer(&marks) : NULL;
}

static char *describe_opaque(guint32 colour) {
  if (!lw_is_almost_magenta(colour))
    return g_strdup(_("Its background is white, and only magenta (#ff00ff) is transparent"));
  return g_strdup_printf(_("Its background is #%06x, and only #ff00ff is transparent"),
                         colour & 0xffffff);
}

static char *describe_fringe(int count) {
  return g_strdup_printf(
      ngettext("%d pixel round it is nearly magenta, and shows as pink",
               "%d pixels round it are nearly magenta, and show as a pink fringe", count),
      count);
}

static char *describe_seams(LwSeams seams) {
  if (seams == LW_SEAM_SIDES)
    return g_strdup(_("Its left and right edges do not meet, so a floor of it shows lines"));
  if (seams == LW_SEAM_ENDS)
    return g_strdup(_("Its top and bottom edges do not meet, so a floor of it shows lines"));
  return g_strdup(_("None of its edges meet, so a floor of it shows a grid"));
}

static void check_bitmap(const Bench *bench, const LwSetPicture *picture, GPtrArray *flaws) {
  const LwPixels *pixels = pixels_of(bench, picture->name);
  gboolean is_floor = lw_picture_is_among(picture->name, bench->set->roles->floors);
  guint32 colour = 0;
  LwSeams seams = 0;
  guint8 *marks = NULL;

  if (is_floor && (marks = lw_seams_find(pixels, &seams)))
    add_flaw(flaws, (LwFlaw){LW_FLAW_SEAM, picture, describe_seams(seams), .marks = marks});
  else if ((marks = find_opaque(bench, picture, &colour)))
    add_flaw(flaws, (LwFlaw){LW_FLAW_OPAQUE, picture, describe_opaque(colour), .marks = marks});
  else if (!is_floor && (marks = lw_fringe_find(pixels)))
    add_flaw(flaws, (LwFlaw){LW_FLAW_FRINGE, picture,
                             describe_fringe(lw_pixels_count_set(pixels, marks)), .marks = marks});
}

/* Key colours take those of each level, so nothing can be said of how they look. */
static gboolean has_key_colours(const Bench *bench, const char *picture) {
  if (!lw_picture_is_among(picture, bench->set->roles->inked))
    return FALSE;
  const LwPixels *pixels = pixels_of(bench, picture);
  for (int i = 0; i < pixels->count; i++)
    if (lw_channel(pixels->at[i], LW_RED) > 0 &&
        lw_channel(pixels->at[i], LW_RED) <= LW_SPRITE_INKS)
      return TRUE;
  return FALSE;
}

/* Returns a glance for each of the set's pictures that must be told apart, and NULL for others. */
static GPtrArray *take_glances(const Bench *bench) {
  const LwArtworkSet *set = bench->set;
  GPtrArray *glances = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_set_size(glances, (int)set->n_pictures);
  for (guint i = 0; i < set->n_pictures; i++) {
    const char *name = set->pictures[i].name;
    if (lw_picture_is_among(name, set->roles->distinct) && !has_key_colours(bench, name))
      glances->pdata[i] =
          lw_glance_new(pixels_of(bench, name), pixels_of(bench, set->roles->background));
  }
  return glances;
}

static gboolean is_own(const LwSetPicture *picture) {
  return picture->file && !picture->error;
}

static char *describe_likeness(const char *name, const char *twin, LwVision vision) {
  if (vision == LW_VISION_FULL)
    return g_strdup_printf(_("“%s” looks the same as “%s”"), name, twin);
  if (vision == LW_VISION_NO_BLUE)
    return g_strdup_printf(
        _("“%s” looks the same as “%s” to a player with blue–yellow colour blindness"), name, twin);
  return g_strdup_printf(
      _("“%s” looks the same as “%s” to a player with red–green colour blindness"), name, twin);
}

/* Of two pictures, the one that is told of is the artist's own and not the background, and else the
 * later. */
static gboolean is_to_blame(const LwArtworkSet *set, const LwSetPicture *picture,
                            const LwSetPicture *twin) {
  if (!is_own(picture) || picture == twin)
    return FALSE;
  if (!is_own(twin) || g_str_equal(twin->name, set->roles->background))
    return TRUE;
  return picture > twin && !g_str_equal(picture->name, set->roles->background);
}

static void check_likeness(const Bench *bench, GPtrArray *flaws) {
  const LwArtworkSet *set = bench->set;
  g_autoptr(GPtrArray) glances = take_glances(bench);
  for (guint i = 0; i < glances->len; i++)
    for (guint other = 0; glances->pdata[i] && other < glances->len; other++) {
      const LwSetPicture *picture = &set->pictures[i];
      const char *twin = set->pictures[other].name;
      LwVision vision = LW_VISION_FULL;
      if (!glances->pdata[other] || !is_to_blame(set, picture, &set->pictures[other]) ||
          !lw_glances_are_alike(glances->pdata[i], glances->pdata[other], &vision) ||
          lw_roles_show_one_thing(set->roles, picture->name, twin))
        continue;

      add_flaw(flaws,
               (LwFlaw){LW_FLAW_ALIKE, picture, describe_likeness(picture->name, twin, vision),
                        .twin = twin, .vision = vision});
      break;
    }
}

GPtrArray *lw_artwork_set_find_flaws(const LwArtworkSet *set) {
  GPtrArray *flaws = g_ptr_array_new_with_free_func(free_flaw);
  g_auto(Bench) bench = open_bench(set);
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++)
    if (is_own(&set->pictures[i]) && lw_artwork_set_is_first_use(set, &set->pictures[i]))
      check_bitmap(&bench, &set->pictures[i], flaws);
  check_likeness(&bench, flaws);
  return flaws;
}

const LwFlaw *lw_flaws_find(const GPtrArray *flaws, const char *picture, const char *rule) {
  for (guint i = 0; i < flaws->len; i++) {
    const LwFlaw *flaw = flaws->pdata[i];
    if (g_str_equal(flaw->picture->name, picture) &&
        (!rule || g_str_equal(lw_flaw_rules[flaw->kind].rule, rule)))
      return flaw;
  }
  return NULL;
}

void lw_flaws_add_problems(const GPtrArray *flaws, const LwArtworkSet *set, GPtrArray *problems) {
  for (guint i = 0; i < flaws->len; i++) {
    const LwFlaw *flaw = flaws->pdata[i];
    const LwFlawRule *rule = &lw_flaw_rules[flaw->kind];
    LwProblem *problem = lw_artwork_blame(problems, rule->severity, rule->rule, set,
                                          flaw->picture->file, flaw->cause);
    problem->property = g_strdup(flaw->picture->name);
    lw_command_set(lw_problem_offer_fix(problem, _(rule->fix)), flaw->picture->name, rule->rule);
  }
  lw_problems_sort(problems);
}

static void clear_background(const Bench *bench, const LwSetPicture *picture) {
  guint32 colour = 0;
  g_autofree guint8 *marks = find_opaque(bench, picture, &colour);
  LwPixels *pixels = pixels_of(bench, picture->name);
  for (int i = 0; marks && i < pixels->count; i++)
    if (marks[i])
      pixels->at[i] = 0;
  lw_fringe_remove(pixels);
}

static gboolean has_twin(const Bench *bench, const LwSetPicture *picture) {
  const LwArtworkSet *set = bench->set;
  g_autoptr(GPtrArray) glances = take_glances(bench);
  const LwGlance *own = glances->pdata[picture - set->pictures];
  LwVision vision = LW_VISION_FULL;
  for (guint i = 0; own && i < glances->len; i++)
    if (glances->pdata[i] && glances->pdata[i] != own &&
        lw_glances_are_alike(own, glances->pdata[i], &vision) &&
        !lw_roles_show_one_thing(set->roles, picture->name, set->pictures[i].name))
      return TRUE;
  return FALSE;
}

/* Everyone sees brightness, so this takes the least change of it that sets the picture apart from
 * all others. Returns that change. */
static double set_apart(const Bench *bench, const LwSetPicture *picture) {
  static const double shares[] = {-0.35, 0.3, -0.55, 0.5, -0.75, 0.7};
  g_autoptr(LwPixels) original = lw_pixels_copy(pixels_of(bench, picture->name));
  double share = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(shares) && has_twin(bench, picture); i++) {
    LwPixels *changed = lw_pixels_copy(original);
    share = shares[i];
    lw_pixels_lighten(changed, share);
    g_hash_table_insert(bench->pixels, (gpointer)picture->name, changed);
  }
  return share;
}

static GBytes *encode(const Bench *bench, const char *picture) {
  cairo_surface_t *surface = lw_pixels_to_surface(pixels_of(bench, picture));
  GBytes *bytes = lw_bitmap_encode(surface);
  cairo_surface_destroy(surface);
  return bytes;
}

/* A figure would flicker if only one of its frames or poses changed, so all of them do. */
static gboolean fix_likeness(const Bench *bench, const LwSetPicture *picture, LwSetChange *change,
                             GError **error) {
  const LwArtworkSet *set = bench->set;
  double share = set_apart(bench, picture);
  for (guint i = 0; share != 0 && i < set->n_pictures + set->n_extra_frames; i++) {
    const char *name = set->pictures[i].name;
    if (name != picture->name) {
      if (!is_own(&set->pictures[i]) || !lw_roles_show_one_thing(set->roles, picture->name, name))
        continue;
      lw_pixels_lighten(pixels_of(bench, name), share);
    }
    if (!lw_set_change_put_picture(change, name, encode(bench, name), error))
      return FALSE;
  }
  return TRUE;
}

/* The fix is to the file, so it is one for every picture that uses it. */
static void fix_bitmap(const Bench *bench, const LwFlaw *flaw, LwSetChange *change) {
  const LwSetPicture *picture = flaw->picture;
  LwPixels *pixels = pixels_of(bench, picture->name);
  if (flaw->kind == LW_FLAW_OPAQUE)
    clear_background(bench, picture);
  else if (flaw->kind == LW_FLAW_FRINGE)
    lw_fringe_remove(pixels);
  else
    lw_seams_blend(pixels);
  lw_set_change_put_file(change, picture->file, encode(bench, picture->name));

  for (const LwSetPicture *other = picture + 1;
       other < bench->set->pictures + bench->set->n_pictures; other++)
    if (other->file == picture->file)
      g_hash_table_insert(bench->pixels, (gpointer)other->name, lw_pixels_copy(pixels));
}

LwSetChange *lw_flaws_fix(const GPtrArray *flaws, const LwArtworkSet *set, GError **error) {
  g_autoptr(LwSetChange) change = lw_set_change_new(set);
  g_auto(Bench) bench = open_bench(set);
  for (guint i = 0; i < flaws->len; i++) {
    const LwFlaw *flaw = flaws->pdata[i];
    if (flaw->kind != LW_FLAW_ALIKE)
      fix_bitmap(&bench, flaw, change);
    else if (!fix_likeness(&bench, flaw->picture, change, error))
      return NULL;
  }
  return g_steal_pointer(&change);
}
