/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The format table. A format reads text into levels and compiles edits into splices. Decoding,
 * saving and the splicing of cells are shared, and it knows nothing of them. */
#pragma once

#include "formats/model/command.h"
#include "formats/model/property.h"

typedef struct LwSource LwSource;

typedef struct LwFormat LwFormat;
typedef struct LwSlots LwSlots; /* formats/model/slots.h */

struct LwFormat {
  const char *name;          /* as the command line spells it */
  const char *extension;     /* with its dot */
  const char *file_name;     /* optional: the one name that its game looks for */
  gboolean shares_extension; /* with files that are no levels, so only the content tells */
  gsize max_bytes;
  int max_side;                /* 0 if levels have one fixed size */
  int max_height;              /* if that is less; else 0 */
  int min_side;                /* if that is more than 1; else 0 */
  LwSymbol rim;                /* what a resize puts all round a level, or 0 */
  gboolean has_comments;       /* and so takes LW_EDIT_SILENCE */
  gboolean numbers_levels;     /* a level's id is its position, and cannot be changed */
  gboolean refuses_only_grids; /* a level with a refusal has its properties, and opens as text */
  int difficulties;            /* how many `vary` can build, or 0 */
  const char *silence_key; /* in one without comments, the property that LW_EDIT_SILENCE adds to */
  const LwSlots *slots;    /* set if its game plays only the levels of a pack that have fixed ids */
  const LwProperty *properties;
  const LwFormat *lists; /* set if its files only list others, of this format; see listing.h */

  /* Whether the text is plainly meant to be in this format, even if it does not parse. */
  gboolean (*recognise)(const GString *text);
  /* A regular expression, without regard to case, for the start of a trimmed line that is typical
   * of this format. Where the name and `recognise` disagree, the format with more such lines wins.
   */
  const char *typical_line;
  /* Appends at least one level to @levels, or fails. */
  gboolean (*read)(const GString *text, GPtrArray *levels, GError **error);
  /* A new level: @level, which is as `read` gave it, at @difficulty. */
  LwLevel *(*vary)(const LwLevel *level, int difficulty);
  /* The text of a complete new level. */
  char *(*create)(void);
  /* Only if it has packs: a level as a complete file, and such texts as a pack (NULL-terminated).
   */
  char *(*extract)(const LwSource *source, const LwLevel *level);
  char *(*bundle)(const char *const *ids, const char *const *levels);
  /* Optional: fails if a command that sets or removes properties has made @after, of @before, into
   * something that the game itself does not accept. The command is then taken back. */
  gboolean (*accepts)(const LwLevel *before, const LwLevel *after, GError **error);
  /* Every kind of edit but LW_EDIT_CELLS, LW_EDIT_REMOVE_LINE and LW_EDIT_REPLACE. */
  gboolean (*compile)(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                      LwPatch *patch, GError **error);
  /* Appends @symbol as a row spells it, or returns FALSE if a row cannot take it. Swapping two
   * symbols that are spelled as their own single byte must change nothing but that cell. It is
   * NULL if a level's cells need not be written one by one: `compile` then takes LW_EDIT_CELLS. */
  gboolean (*spell)(LwSymbol symbol, GString *text);
};

/* Whether @path has the format's extension, or the one file name that its game looks for. */
gboolean lw_format_fits_name(const LwFormat *format, const char *path);
