/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The binary parts of a page, end to end, so that they are compressed together. The page's JSON
 * refers to a part as [offset, size]. */
#pragma once

#include "formats/text/json.h"

/* A browser holds all of it in memory, also on a phone. */
#define LW_MAX_PAYLOAD_BYTES ((gsize)256 << 20)

typedef struct LwPayload LwPayload;

LwPayload *lw_payload_new(void);
void lw_payload_free(LwPayload *payload);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPayload, lw_payload_free)

/* Returns the JSON that refers to a copy of @bytes. Equal parts are stored once. */
cJSON *lw_payload_add(LwPayload *payload, const void *bytes, gsize size);
/* Whether a part did not fit. Such a payload cannot be encoded. */
gboolean lw_payload_is_too_big(const LwPayload *payload);

/* All of it, compressed as zlib does and then written in base 64. */
char *lw_payload_encode(const LwPayload *payload, GError **error);
