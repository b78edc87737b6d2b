/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The JSON of a page, which src/web/engine/data.js describes and reads. Private to this folder. */
#pragma once

#include "engine/publish/web/page.h"
#include "engine/publish/web/payload.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* A page's data while it is gathered. */
typedef struct {
  const LwWebRequest *request;
  LwPayload *payload;
  cJSON *levels;
  cJSON *artworks;
  GPtrArray *sets; /* the LwArtworkSet of each of those */
} LwPageDraft;

/* page-data.c */
cJSON *lw_page_data_new(const LwWebRequest *request, GError **error);
/* Adds @text with any bytes that are not UTF-8 replaced, as a file's name may have them. */
void lw_page_add_text(cJSON *object, const char *key, const char *text);

/* page-levels.c. It fails if no level can be played. */
gboolean lw_page_add_levels(LwPageDraft *draft, GError **error);

/* page-artwork.c. Returns the index of the level's artwork, which it adds if that is new. */
guint lw_page_add_artwork(LwPageDraft *draft, LwFiledLevel filed);
