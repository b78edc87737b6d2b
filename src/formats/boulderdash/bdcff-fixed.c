/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys that alter rules which Levelwright cannot vary. A cave in which one of them ends up with
 * another value than the usual one would play wrongly, so it is refused. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-private.h"

#define ALWAYS (-1)
/* Before an element's name, this says that the scan has already handled it in this tick. */
#define SCANNED_PREFIX "SCANN_"

/* An EFFECT is an element that is written `Effect=key element`. */
typedef enum { BOOLEAN, INTEGER, DIRECTION, ELEMENT, EFFECT } Kind;

typedef struct {
  int matters_with; /* an LwElement, or ALWAYS */
  Kind kind;
  const char *key;
  const char *usual;
  int position; /* among the key's values */
  const char *old_key;
} Fixed;

static const Fixed table[] = {
    {ALWAYS, BOOLEAN, "DiagonalMovement", .usual = "false"},
    {ALWAYS, DIRECTION, "Gravitation", .usual = "down"},
    {ALWAYS, ELEMENT, "SnapEffect", .usual = "SPACE"},
    {ALWAYS, BOOLEAN, "SnapExplosions", .usual = "false"},
    {ALWAYS, BOOLEAN, "EnemyDirectionProperties.startbackwards", .usual = "false"},
    {ALWAYS, INTEGER, "EnemyDirectionProperties.time", .usual = "0"},
    {ALWAYS, ELEMENT, "FireflyExplodeTo", .usual = "EXPLOSION1"},
    {ALWAYS, ELEMENT, "ButterflyExplodeTo", .usual = "DIAMONDBIRTH1"},
    {ALWAYS, EFFECT, "BOULDERfallingeffect", .usual = "BOULDERf"},
    {ALWAYS, EFFECT, "BOULDERbouncingeffect", "BOULDER", .old_key = "BOUNCING_BOULDER"},
    {ALWAYS, EFFECT, "DIAMONDfallingeffect", "DIAMONDf", .old_key = "STARTING_FALING_DIAMOND"},
    {ALWAYS, EFFECT, "DIAMONDbouncingeffect", .usual = "DIAMOND"},
    {ALWAYS, EFFECT, "EXPLOSIONEffect", .usual = "SPACE"},
    {ALWAYS, EFFECT, "DIAMONDBIRTHEffect", .usual = "DIAMOND"},
    {ALWAYS, EFFECT, "EXPLOSION3S", .usual = "EXPLOSION4"},
    {LW_BD_AMOEBA, EFFECT, "AMOEBABOULDEReffect", .usual = "BOULDER"},
    {LW_BD_AMOEBA, EFFECT, "AMOEBADIAMONDeffect", .usual = "DIAMOND"},
    {LW_BD_AMOEBA, ELEMENT, "AmoebaProperties", "BOULDER", .position = 0},
    {LW_BD_AMOEBA, ELEMENT, "AmoebaProperties", "DIAMOND", .position = 1},
    {LW_BD_MAGIC_WALL, ELEMENT, "MagicWallProperties", "BOULDERf", .position = 0},
    {LW_BD_MAGIC_WALL, ELEMENT, "MagicWallProperties", "DIAMONDf", .position = 1},
    {LW_BD_SLIME, ELEMENT, "SlimeProperties", "DIAMOND", .position = 0},
    {LW_BD_SLIME, ELEMENT, "SlimeProperties", "DIAMONDf", .position = 1},
    {LW_BD_SLIME, ELEMENT, "SlimeProperties", "BOULDER", .position = 2},
    {LW_BD_SLIME, ELEMENT, "SlimeProperties", "BOULDERf", .position = 3},
    {LW_BD_SLIME, ELEMENT, "SlimeProperties", "NUT", .position = 4},
    {LW_BD_SLIME, ELEMENT, "SlimeProperties", "NUTf", .position = 5},
};

G_STATIC_ASSERT(G_N_ELEMENTS(table) == LW_BDCFF_FIXED_VALUES);

/* The word that @line gives for @fixed, or NULL. */
static const char *word_for(const Fixed *fixed, const LwBdcffLine *line) {
  if (!lw_bdcff_same(line->key, fixed->kind == EFFECT ? "Effect" : fixed->key) || !line->words[0])
    return NULL;
  if (fixed->kind != EFFECT)
    return fixed->position < (int)g_strv_length(line->words) ? line->words[fixed->position] : NULL;
  gboolean is_named = lw_bdcff_same(line->words[0], fixed->key) ||
                      (fixed->old_key && lw_bdcff_same(line->words[0], fixed->old_key));
  return is_named ? line->words[1] : NULL;
}

/* Returns FALSE if @word cannot be read. */
static gboolean compare(const Fixed *fixed, const char *word, int *differs) {
  if (fixed->kind == BOOLEAN)
    return lw_bdcff_read_boolean(word, differs);
  if (fixed->kind == INTEGER)
    return lw_bdcff_read_integer(word, G_MININT, G_MAXINT, differs);

  if (fixed->kind != DIRECTION &&
      g_ascii_strncasecmp(word, SCANNED_PREFIX, strlen(SCANNED_PREFIX)) == 0)
    word += strlen(SCANNED_PREFIX);
  *differs = !lw_bdcff_same(word, fixed->usual);
  if (fixed->kind == DIRECTION)
    return !*differs || lw_bdcff_same(word, "up") || lw_bdcff_same(word, "left") ||
           lw_bdcff_same(word, "right");
  int classic = lw_bdcff_classic_element(word);
  if (classic >= 0)
    *differs = classic != lw_bdcff_classic_element(fixed->usual);
  return TRUE;
}

void lw_bdcff_note_fixed(LwBdcffParameters *parameters, const LwBdcffLine *line, GArray *warnings) {
  for (guint i = 0; i < G_N_ELEMENTS(table); i++) {
    const char *word = word_for(&table[i], line);
    int differs = FALSE;
    if (word && compare(&table[i], word, &differs))
      parameters->altered[i] = differs ? line : NULL;
    else if (word)
      lw_bdcff_warn_of_value(warnings, line, word);
  }
}

static void refuse(LwBdcffFaults *faults, const LwBdcffLine *line) {
  if (line)
    lw_bdcff_fault(faults, line->span, _("the setting %s=%s"), line->key, line->value);
}

void lw_bdcff_check_fixed(const LwBdcffParameters *parameters, guint64 present,
                          LwBdcffFaults *faults) {
  refuse(faults, parameters->other_engine);
  for (guint i = 0; i < G_N_ELEMENTS(table); i++)
    if (table[i].matters_with == ALWAYS || present >> table[i].matters_with & 1)
      refuse(faults, parameters->altered[i]);
}

guint64 lw_bdcff_find_forbidden(const LwBdcffParameters *parameters) {
  guint64 forbidden = 0;
  for (guint i = 0; i < G_N_ELEMENTS(table); i++)
    if (parameters->altered[i])
      forbidden |= table[i].matters_with == ALWAYS ? G_MAXUINT64 : 1ULL << table[i].matters_with;
  return forbidden;
}
