/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What levels can be turned into, and how a name or a path picks one of those targets. */
#pragma once

#include "engine/convert/exchange.h"

/* Something that levels can be turned into. Targets are constant. */
typedef struct {
  const char *name;          /* as the command line spells it */
  const char *title;         /* marked for translation, as is the next */
  const char *summary;       /* a line on what it is for */
  const char *extension;     /* with its dot */
  gboolean takes_many;       /* levels; the others take exactly one */
  gboolean takes_all;        /* of a file's levels, unless some are picked */
  const LwFormat *game_pack; /* set if it is the pack that this format's game loads; see slots.h */
} LwTarget;

extern const LwTarget lw_gif_target, lw_png_target, lw_sheet_target, lw_tmj_target, lw_tmx_target,
    lw_web_target;

/* The name of the target that keeps a generated map, in a game that has one. */
#define LW_LAYOUT_TARGET "layout"

static inline gboolean lw_target_is_tiled(const LwTarget *target) {
  return target == &lw_tmx_target || target == &lw_tmj_target;
}

static inline gboolean lw_target_is_picture(const LwTarget *target) {
  return target == &lw_png_target || target == &lw_sheet_target || target == &lw_gif_target;
}

/* The LwTargets that levels of @format, or those that it lists, can go to. */
GPtrArray *lw_exchange_targets(const LwFormat *format);
/* Among the targets of any format: the one with this @name, or the one that @path is named for. */
const LwTarget *lw_target_for_name(const char *name);
const LwTarget *lw_target_for_path(const char *path);
/* The pack for a game that loads a file of the name that @path has, or NULL. */
const LwTarget *lw_game_pack_target_for_path(const char *path);
/* Whether the name of @path promises something other than a file of the format @own. */
gboolean lw_is_named_for_another_format(const char *path, const LwFormat *own);
/* "a, b, c" */
char *lw_target_list_names(void);

/* The converters that @kind has to other formats of levels. The last one's `to` is NULL. */
const LwConverter *lw_kind_converters(const LwFileKind *kind);
