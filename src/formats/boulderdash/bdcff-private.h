/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of BDCFF's reading and editing share. The text is sorted into sections once; a
 * cave's parameters are then worked out for one difficulty, and its grid drawn for one seed. */
#pragma once

#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/shapes.h"
#include "formats/model/source.h"

#define LW_BDCFF_MAX_CAVES 1000
#define LW_BDCFF_FIXED_VALUES 27
#define LW_BDCFF_USUAL_WIDTH 40
#define LW_BDCFF_USUAL_HEIGHT 22
#define LW_BDCFF_EVERY_DIFFICULTY ((1U << LW_BDCFF_DIFFICULTIES) - 1)
/* An old intermission is border from this column and from this row onwards. */
#define LW_BDCFF_OLD_INTERMISSION_RIGHT 19
#define LW_BDCFF_OLD_INTERMISSION_BOTTOM 11
#define LW_BDCFF_MAX_TIME 1000000
#define LW_BDCFF_MAX_DELAY 10000
#define LW_BDCFF_MAX_POINTS 9999
/* The `RecordedWith` of the replays that are written here. */
#define LW_BDCFF_RECORDER "Levelwright"

/* A line of the form `key=value`, or a map's row, which has only a value. */
typedef struct {
  char *key;
  char *value;
  char **words; /* of the value */
  LwSpan span;
  guint difficulties; /* of an object: a bit for each on which it is drawn, the first in bit 0 */
} LwBdcffLine;

typedef struct {
  LwSpan span;
  GPtrArray *keys; /* LwBdcffLine, as are the next two */
  GPtrArray *rows;
  GPtrArray *objects;
  GArray *replays;         /* LwCaveReplay */
  GArray *warnings;        /* LwFault */
  GStrvBuilder *silencing; /* gathers the next while the cave is read */
  char **silenced;

  /* The rest is for edits. A span that is not written has line 0. */
  LwSpan closing_tag;
  GArray *drawing_tags;   /* LwSpan: those of its map, its objects and their difficulties */
  LwSpan end_of_objects;  /* the last line of its last [objects], not counting the closing tag */
  gboolean ends_in_level; /* a [Level] would still apply to an object that was added */
} LwBdcffCave;

/* Elements are named here, and numbered only while a grid is drawn. */
typedef struct {
  const char *fallback;
  const char *elements[LW_BDCFF_FILL_PAIRS];
  int thresholds[LW_BDCFF_FILL_PAIRS];
} LwBdcffFill;

/* It points into the lines that it was read from. */
typedef struct {
  LwCaveRules rules;
  int width;
  int height;
  int fill_seed;
  int slime_seed;
  gboolean objects_wrap;
  LwBdcffFill fill;
  const char *border;
  const LwBdcffLine *other_engine;
  const LwBdcffLine *altered[LW_BDCFF_FIXED_VALUES]; /* see bdcff-fixed.c */
} LwBdcffParameters;

typedef struct {
  GPtrArray *header; /* LwBdcffLine, as are the next two */
  GPtrArray *game;
  GPtrArray *mapcodes;
  GHashTable *letters; /* a character -> the last of the mapcodes for it */
  GPtrArray *caves;    /* LwBdcffCave */
  GArray *warnings;    /* LwFault */
  LwSpan game_tag;
} LwBdcffFile;

/* bdcff-sections.c. The file is a GAtomicRcBox. */
LwBdcffFile *lw_bdcff_file_read(const GString *text, GError **error);
void lw_bdcff_file_unref(LwBdcffFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBdcffFile, lw_bdcff_file_unref)

/* The words of @text, which any run of the characters in @gaps parts. */
char **lw_bdcff_split_words(const char *text, const char *gaps);

/* bdcff-values.c. Whatever takes warnings also takes NULL. */
static inline gboolean lw_bdcff_same(const char *a, const char *b) {
  return g_ascii_strcasecmp(a, b) == 0;
}
/* The last line with @key, or NULL. */
const LwBdcffLine *lw_bdcff_find(const GPtrArray *lines, const char *key);
/* This reader and the next leave *@value as it is if they fail. */
gboolean lw_bdcff_read_integer(const char *word, int min, int max, int *value);
gboolean lw_bdcff_read_boolean(const char *word, gboolean *value);
void lw_bdcff_warn(GArray *warnings, LwSpan span, const char *format, ...) G_GNUC_PRINTF(3, 4);
void lw_bdcff_warn_of_value(GArray *warnings, const LwBdcffLine *line, const char *word);

/* All that keeps a cave from being built. Start with a zeroed one. */
typedef struct {
  GPtrArray *causes; /* NULL while there is none */
  LwSpan place;      /* of the first */
} LwBdcffFaults;

void lw_bdcff_fault(LwBdcffFaults *faults, LwSpan place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* bdcff-parameters.c */
typedef enum {
  LW_BDCFF_INTEGER,
  LW_BDCFF_BOOLEAN,
  LW_BDCFF_CHANCE,
  LW_BDCFF_SHARE_OF_CELLS,
  LW_BDCFF_SCHEDULING,
  LW_BDCFF_ELEMENT,
} LwBdcffValueKind;

/* In place of a position: the key has a value for each difficulty. */
#define LW_BDCFF_EACH (-1)

typedef struct {
  const char *option; /* the level's property that it is, or NULL */
  const char *key;
  int position; /* among the key's values */
  LwBdcffValueKind kind;
  gsize offset; /* in LwBdcffParameters */
  int min;
  int max;
} LwBdcffParameter;

/* Those of one key are neighbours, in the order of their positions. NULL if @option is none. */
const LwBdcffParameter *lw_bdcff_find_parameter(const char *option);
/* Returns FALSE, and changes nothing, if @word is no value of @parameter. */
gboolean lw_bdcff_read_value(LwBdcffParameters *parameters, const LwBdcffParameter *parameter,
                             const char *word);
LwBdcffParameters lw_bdcff_game_parameters(const LwBdcffFile *file, int difficulty,
                                           GArray *warnings);
void lw_bdcff_apply_cave(LwBdcffParameters *parameters, const LwBdcffCave *cave, int difficulty,
                         GArray *warnings);

/* bdcff-fixed.c: the keys that alter rules which Levelwright cannot vary. */
void lw_bdcff_note_fixed(LwBdcffParameters *parameters, const LwBdcffLine *line, GArray *warnings);
/* @present has a bit for each LwElement in the finished grid. */
void lw_bdcff_check_fixed(const LwBdcffParameters *parameters, guint64 present,
                          LwBdcffFaults *faults);
/* Returns a bit for each LwElement that this check would refuse. */
guint64 lw_bdcff_find_forbidden(const LwBdcffParameters *parameters);

/* bdcff-canvas.c: a grid while it is drawn, which can hold non-classic elements too. */
typedef struct {
  LwBdcffGrid grid;
  GHashTable *numbers; /* a stranger's name in capitals -> its number */
  GArray *strangers;
  LwSpan place; /* of what is being drawn */
  GArray *log;  /* optional and borrowed: it gets each LwBdcffShape that is drawn */
} LwBdcffCanvas;

LwBdcffCanvas *lw_bdcff_canvas_new(const LwBdcffParameters *parameters, gint64 steps);
void lw_bdcff_canvas_free(LwBdcffCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBdcffCanvas, lw_bdcff_canvas_free)

/* An LwElement, or -1. */
int lw_bdcff_classic_element(const char *name);
LwBdcffElement lw_bdcff_element(LwBdcffCanvas *canvas, const char *name);
/* Returns the element that @letter stands for by the standard, without any mapcodes. */
LwBdcffElement lw_bdcff_letter(LwBdcffCanvas *canvas, gunichar letter);
LwBdcffChoice lw_bdcff_choice(LwBdcffCanvas *canvas, const LwBdcffFill *fill);
/* Returns FALSE if @shape would go over too many cells. */
gboolean lw_bdcff_canvas_draw(LwBdcffCanvas *canvas, const LwBdcffShape *shape, LwCave *cave);
/* Copies the classic cells to @cave, and adds a fault for every other element that is left. */
void lw_bdcff_canvas_finish(LwBdcffCanvas *canvas, LwCave *cave, LwBdcffFaults *faults);

/* bdcff-objects.c. The first returns FALSE for an object that is unknown or cannot be read. */
gboolean lw_bdcff_read_object(LwBdcffCanvas *canvas, const LwBdcffLine *object, int difficulty,
                              LwBdcffShape *shape);
void lw_bdcff_draw_object(LwBdcffCanvas *canvas, const LwBdcffLine *object, int difficulty,
                          LwCave *cave, LwBdcffFaults *faults);

/* bdcff-look.c. @colours may be NULL. */
LwCaveLook lw_bdcff_look(const LwBdcffLine *colours);
gboolean lw_bdcff_check_colours(const char *colours, GError **error);

/* A level's model: one cave at one difficulty. */
typedef struct {
  LwBdcffFile *file;
  const LwBdcffCave *cave;
  LwBdcffParameters parameters;
  gboolean is_old_intermission; /* it fills only a corner of a grid of the usual size */
  LwCaveLook look;
  GArray *warnings;
} LwBdcffModel;

/* bdcff.c */
LwBdcffParameters lw_bdcff_parameters_at(const LwLevel *level, int difficulty);

/* bdcff-build.c */
LwBdcffCanvas *lw_bdcff_canvas_for(const LwLevel *level);
/* Draws the map, or else the random ground, and returns the element of the border. */
LwBdcffElement lw_bdcff_draw_base(LwBdcffCanvas *canvas, const LwLevel *level,
                                  const LwBdcffParameters *parameters, LwCave *cave);
/* The symbols of the cave as seed 1 builds it, row after row, or NULL if it is too large. This sets
 * *@refusal if it cannot be played. */
char *lw_bdcff_draw_symbols(const LwLevel *level, GError **refusal);

/* bdcff-options.c */
#define LW_BDCFF_SET_NAME "setname"
#define LW_BDCFF_RANDOM_FILL "randomfill"
#define LW_BDCFF_RANDOM_SLIME "randomslime"
#define LW_BDCFF_SLIME_CHANCE_KEY "SlimePermeability"
/* A story is shown with a space for each of these. */
#define LW_BDCFF_STORY_BREAKS "\n\r\t"

extern const LwProperty lw_bdcff_properties[];
void lw_bdcff_add_properties(LwLevel *level);
/* The key that a file has for @option, which is one of those properties. */
const char *lw_bdcff_key_for(const char *option);
/* The value of @parameter as a file spells it. */
char *lw_bdcff_spell_value(const LwBdcffParameters *parameters, const LwBdcffParameter *parameter);
/* The text of a `Story`, with its line breaks. @story may be NULL. */
char *lw_bdcff_unescape(const LwBdcffLine *story);
