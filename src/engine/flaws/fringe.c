/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pixel's tint is how far its red and blue both stand above its green: 255 for magenta and 0 for
 * grey. A rim pixel that is part magenta has a higher tint than the sprite's body, and the two say
 * how large that part is. Pink and purple that an artist has chosen are told from a fringe in two
 * ways: they are the body's own tint, or they are laid on in solid patches, which mixing never
 * makes. */
#include "engine/flaws/fringe.h"

#include "engine/render/bitmap.h"

#define FULL_TINT 255
#define ALMOST_MAGENTA_TINT 190
/* Within this gap, no eye tells a colour from magenta. */
#define UNSEEN_GAP 16
/* These two are tints above that of the body. */
#define FAINT_TINT 16
#define PLAIN_TINT 48
/* Mixing makes many shades, and some of them strong. */
#define FEWEST_MIXED_SHADES 4
#define STRONG_TINT 150
#define STRONG_RIM_TINT 110
#define OUTLINE_SHARE 0.25
/* Of the pixels in a rim, fewer than this have only their like all round them. */
#define THICK_SHARE 0.1
/* A pixel with more magenta in it than this is background. */
#define BACKGROUND_SHARE 0.6
#define FEWEST_BODY_PIXELS 8
#define MOST_PASSES 4

typedef struct {
  const LwPixels *pixels;
  int reach;           /* how wide a fringe may be */
  guint8 *depths;      /* steps from what is transparent or almost magenta */
  GHashTable *painted; /* the tinted colours that fill a solid patch */
  int body_tint;
} Sprite;

static void clear_sprite(Sprite *sprite) {
  g_free(sprite->depths);
  g_hash_table_unref(sprite->painted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sprite, clear_sprite)

static int tint_of(guint32 colour) {
  int tint =
      MIN(lw_channel(colour, LW_RED), lw_channel(colour, LW_BLUE)) - lw_channel(colour, LW_GREEN);
  return MAX(tint, 0);
}

gboolean lw_is_almost_magenta(guint32 colour) {
  return tint_of(colour) >= ALMOST_MAGENTA_TINT;
}

static gboolean looks_magenta(guint32 colour) {
  return lw_colour_gap(colour, LW_BITMAP_MAGENTA) <= UNSEEN_GAP;
}

static gboolean is_middle_of_patch(const LwPixels *pixels, int x, int y) {
  const guint32 *middle = &pixels->at[y * pixels->width + x];
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (middle[dy * pixels->width + dx] != *middle)
        return FALSE;
  return TRUE;
}

static guint add_one(GHashTable *counts, guint32 colour) {
  guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, GUINT_TO_POINTER(colour))) + 1;
  g_hash_table_insert(counts, GUINT_TO_POINTER(colour), GUINT_TO_POINTER(count));
  return count;
}

/* A ring of one colour makes a few patches too, where it fills the nooks of an outline. */
static GHashTable *list_painted(const LwPixels *pixels) {
  g_autoptr(GHashTable) totals = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < pixels->count; i++)
    if (tint_of(pixels->at[i]) > 0)
      add_one(totals, pixels->at[i]);

  g_autoptr(GHashTable) middles = g_hash_table_new(NULL, NULL);
  GHashTable *painted = g_hash_table_new(NULL, NULL);
  for (int y = 1; y < pixels->height - 1; y++)
    for (int x = 1; x < pixels->width - 1; x++) {
      guint32 colour = pixels->at[y * pixels->width + x];
      if (tint_of(colour) == 0 || looks_magenta(colour) || !is_middle_of_patch(pixels, x, y))
        continue;
      guint total = GPOINTER_TO_UINT(g_hash_table_lookup(totals, GUINT_TO_POINTER(colour)));
      if (add_one(middles, colour) > THICK_SHARE * total)
        g_hash_table_add(painted, GUINT_TO_POINTER(colour));
    }
  return painted;
}

static gboolean is_painted(const Sprite *sprite, guint32 colour) {
  return tint_of(colour) > 0 && g_hash_table_contains(sprite->painted, GUINT_TO_POINTER(colour));
}

static gboolean is_on_rim(const LwPixels *pixels, int index) {
  int beside[4];
  return lw_pixels_beside(pixels, index, beside) < 4;
}

static gboolean is_deep(const Sprite *sprite, int index) {
  return sprite->depths[index] > sprite->reach && !is_on_rim(sprite->pixels, index);
}

/* The tint that three in four reach, of the pixels that lie too deep to be fringe. A thin sprite
 * has no such pixels, and then its least tinted one stands for it. */
static int find_body_tint(const Sprite *sprite) {
  int counts[FULL_TINT + 1] = {0};
  int drawn = 0;
  int deep = 0;
  for (int i = 0; i < sprite->pixels->count; i++)
    deep += is_deep(sprite, i);

  gboolean is_thin = deep < FEWEST_BODY_PIXELS;
  for (int i = 0; i < sprite->pixels->count; i++)
    if (is_thin ? sprite->pixels->at[i] != 0 : is_deep(sprite, i)) {
      counts[tint_of(sprite->pixels->at[i])]++;
      drawn++;
    }

  int tint = 0;
  for (int passed = counts[0]; tint < FULL_TINT && passed <= (is_thin ? 0 : drawn / 4);)
    passed += counts[++tint];
  return tint;
}

static Sprite study(const LwPixels *pixels) {
  Sprite sprite = {pixels, MAX(2, pixels->width / 16), .painted = list_painted(pixels)};
  g_autofree guint8 *background = g_malloc0(pixels->count);
  for (int i = 0; i < pixels->count; i++)
    background[i] = !pixels->at[i] ||
                    (lw_is_almost_magenta(pixels->at[i]) && !is_painted(&sprite, pixels->at[i]));
  sprite.depths = lw_pixels_measure_from(pixels, background);
  sprite.body_tint = find_body_tint(&sprite);
  return sprite;
}

/* Whether shades of magenta are what the sprite is made of, being too thick for a rim. */
static gboolean is_magenta_itself(const Sprite *sprite) {
  const LwPixels *pixels = sprite->pixels;
  g_autofree guint8 *others = g_malloc0(pixels->count);
  for (int i = 0; i < pixels->count; i++)
    others[i] = !lw_is_almost_magenta(pixels->at[i]) || looks_magenta(pixels->at[i]);
  g_autofree guint8 *thickness = lw_pixels_measure_from(pixels, others);

  for (int i = 0; i < pixels->count; i++)
    if (thickness[i] > sprite->reach + 1)
      return TRUE;
  return sprite->body_tint >= ALMOST_MAGENTA_TINT;
}

static gboolean touches_transparency(const LwPixels *pixels, int index) {
  int beside[4];
  for (int i = lw_pixels_beside(pixels, index, beside); i-- > 0;)
    if (!pixels->at[beside[i]])
      return TRUE;
  return FALSE;
}

/* What the drawn pixels along one kind of edge are like. */
typedef struct {
  int length;
  int tinted;
  int almost_magenta;
  int unseen; /* those that look just like magenta */
  int shades; /* of the tinted ones */
  int strongest;
} Edge;

static Edge follow_edge(const Sprite *sprite, gboolean (*is_on_it)(const LwPixels *, int)) {
  const LwPixels *pixels = sprite->pixels;
  g_autoptr(GHashTable) shades = g_hash_table_new(NULL, NULL);
  Edge edge = {0};
  for (int i = 0; i < pixels->count; i++) {
    guint32 colour = pixels->at[i];
    if (!colour || !is_on_it(pixels, i))
      continue;
    edge.length++;
    edge.unseen += looks_magenta(colour);
    if (is_painted(sprite, colour) || tint_of(colour) < sprite->body_tint + PLAIN_TINT)
      continue;

    edge.tinted++;
    edge.almost_magenta += lw_is_almost_magenta(colour);
    edge.strongest = MAX(edge.strongest, tint_of(colour));
    edge.shades += g_hash_table_add(shades, GUINT_TO_POINTER(colour));
  }
  return edge;
}

static gboolean is_fringed(Edge edge, int strong_tint) {
  gboolean is_mixed = edge.shades >= FEWEST_MIXED_SHADES && edge.strongest >= strong_tint;
  return edge.unseen > 0 ||
         (is_mixed ? edge.tinted : edge.almost_magenta) > OUTLINE_SHARE * edge.length;
}

/* Whether the strongly tinted pixels make areas, such as shaded wings, and not just lines. */
static gboolean has_tinted_areas(const Sprite *sprite) {
  const LwPixels *pixels = sprite->pixels;
  g_autofree guint8 *others = g_malloc0(pixels->count);
  for (int i = 0; i < pixels->count; i++)
    others[i] = tint_of(pixels->at[i]) < STRONG_RIM_TINT || is_painted(sprite, pixels->at[i]);
  g_autofree guint8 *thickness = lw_pixels_measure_from(pixels, others);

  int thick = 0;
  for (int i = 0; i < pixels->count; i++)
    thick += thickness[i] >= sprite->reach && !is_on_rim(pixels, i);
  return thick > 2 * THICK_SHARE * (pixels->count - lw_pixels_count_set(pixels, others));
}

/* Smoothing can leave a sprite that nearly fills its tile without one transparent pixel. Its fringe
 * is then on the tile's rim, and fainter. */
static gboolean has_fringe(const Sprite *sprite) {
  Edge outline = follow_edge(sprite, touches_transparency);
  Edge rim = follow_edge(sprite, is_on_rim);
  if (outline.unseen > OUTLINE_SHARE * outline.length || rim.unseen > OUTLINE_SHARE * rim.length)
    return TRUE;
  return (is_fringed(outline, STRONG_TINT) || is_fringed(rim, STRONG_RIM_TINT)) &&
         !has_tinted_areas(sprite);
}

static double magenta_share(const Sprite *sprite, guint32 colour) {
  return (double)(tint_of(colour) - sprite->body_tint) / (FULL_TINT - sprite->body_tint);
}

/* A ring of one or two colours has not been mixed into the sprite, so faint tints are the artist's.
 */
static guint8 *mark(const Sprite *sprite) {
  int shades =
      follow_edge(sprite, touches_transparency).shades + follow_edge(sprite, is_on_rim).shades;
  int faintest = shades >= FEWEST_MIXED_SHADES - 1 ? FAINT_TINT : PLAIN_TINT;
  guint8 *marks = g_malloc0(sprite->pixels->count);
  for (int i = 0; i < sprite->pixels->count; i++) {
    guint32 colour = sprite->pixels->at[i];
    if (tint_of(colour) < sprite->body_tint + faintest || is_painted(sprite, colour))
      continue;
    marks[i] = !is_deep(sprite, i) || magenta_share(sprite, colour) > BACKGROUND_SHARE;
  }
  return marks;
}

guint8 *lw_fringe_find(const LwPixels *pixels) {
  g_auto(Sprite) sprite = study(pixels);
  return has_fringe(&sprite) && !is_magenta_itself(&sprite) ? mark(&sprite) : NULL;
}

static guint32 unmix(guint32 colour, double share) {
  for (int channel = 0; channel < LW_N_CHANNELS; channel++) {
    double own = lw_channel(colour, channel) - share * lw_channel(LW_BITMAP_MAGENTA, channel);
    colour = lw_with_channel(colour, channel, (int)(own / (1 - share)));
  }
  return colour;
}

/* Clearing a rim lays bare what was behind it, so the sprite is looked at again. */
void lw_fringe_remove(LwPixels *pixels) {
  for (int pass = 0; pass < MOST_PASSES; pass++) {
    g_autofree guint8 *marks = lw_fringe_find(pixels);
    if (!marks)
      return;

    g_auto(Sprite) sprite = study(pixels);
    for (int i = 0; i < pixels->count; i++) {
      double share = magenta_share(&sprite, pixels->at[i]);
      if (marks[i])
        pixels->at[i] =
            share > BACKGROUND_SHARE || sprite.depths[i] == 0 ? 0 : unmix(pixels->at[i], share);
    }
  }
}
