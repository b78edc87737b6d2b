/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who is waiting for a dialog's answer. Only the files of compat.h use this. */
#pragma once

#include "editor/widgets/compat.h"

typedef struct LwAsker LwAsker;

/* It keeps a reference to @object. */
LwAsker *lw_asker_new(LwAnswered answered, gpointer object);
void lw_asker_free(LwAsker *asker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwAsker, lw_asker_free)

/* The answer arrives once the dialog is gone, since it may close the dialog's window. */
void lw_asker_reply_soon(const LwAsker *asker, const char *answer);
