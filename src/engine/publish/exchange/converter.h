/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the converters of this folder, which serve any game, share. */
#pragma once

#include "engine/generate/map.h"
#include "engine/publish/exchange/exchange.h"
#include "engine/render/painter.h"

/* Adds to @conversion its files and its losses. */
typedef gboolean LwConvert(const LwExchangeRequest *request, LwConversion *conversion,
                           GError **error);

LwConvert lw_convert_to_gif, lw_convert_to_png, lw_convert_to_sheet, lw_convert_to_tmx,
    lw_convert_to_tmj;

/* Keeps the levels' text wherever it can, and puts a map back into the file that it came from. */
LwConvert lw_convert_to_own_format;
/* It cannot take some of the levels of a file whose format has no way to write one by itself. */
gboolean lw_can_keep_own_format(const LwExchangeRequest *request);
/* Writes the levels anew in their own format, whichever files they come from. */
LwConvert lw_conversion_extract_levels;

/* Adds the text that one of a game's converters makes of the levels. */
gboolean lw_conversion_run(LwConvertLevels *convert, const LwExchangeRequest *request,
                           LwConversion *conversion, GError **error);

/* Adds the game's pack to @conversion. @levels has those of @request, in that game's format. */
gboolean lw_conversion_add_game_pack(LwConversion *conversion, const LwExchangeRequest *request,
                                     const LwSource *levels, GError **error);

/* Takes @text. */
void lw_conversion_add_text(LwConversion *conversion, const char *path, char *text);
/* Its bytes, as saving it would give them. */
gboolean lw_conversion_add_source(LwConversion *conversion, const char *path,
                                  const LwSource *source, GError **error);
/* Without its alpha channel, if @opaque. */
gboolean lw_conversion_add_png(LwConversion *conversion, const char *path, cairo_surface_t *picture,
                               gboolean opaque, GError **error);

/* Adds a loss for each level that could be won before, and not in @result, which is the
 * conversion's main file. */
void lw_conversion_tally_lost_wins(LwConversion *conversion, const LwExchangeRequest *request,
                                   const LwSource *result);

/* The same for level @index of @request, which has become the one level of @result. The time is
 * shared among @n_searched such calls. */
void lw_conversion_tally_lost_win(LwConversion *conversion, const LwExchangeRequest *request,
                                  guint index, const LwSource *result, guint n_searched);

/* Puts the levels' saved wins in that file and in @result, if its format holds recorded games. */
gboolean lw_conversion_record_wins(LwConversion *conversion, const LwExchangeRequest *request,
                                   LwSource *result, GError **error);

/* With the artwork that @request asks for, or else the level's own. */
LwPainter *lw_request_painter(const LwExchangeRequest *request, LwFiledLevel filed);
/* The picture of @filed that @request asks for; or of @map, if one was generated from the level. */
cairo_surface_t *lw_request_render(const LwExchangeRequest *request, LwFiledLevel filed,
                                   const LwMap *map, double tile);
