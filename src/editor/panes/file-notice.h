/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bar above a tab that tells of its file: changed on disk, gone, recovered, or not parsing.
 * None of its buttons is a default, so no key that is pressed in passing can choose a version. */
#pragma once

#include <adwaita.h>

#include "editor/document/document.h"

#define LW_TYPE_FILE_NOTICE (lw_file_notice_get_type())
G_DECLARE_FINAL_TYPE(LwFileNotice, lw_file_notice, LW, FILE_NOTICE, AdwBin)

/* @document must outlive it. */
LwFileNotice *lw_file_notice_new(LwDocument *document);
void lw_file_notice_tell_of_recovery(LwFileNotice *self);
gboolean lw_file_notice_is_of_recovery(LwFileNotice *self);
/* Above the source, a bar that came and went with each typing error would only make it jump. */
void lw_file_notice_set_over_source(LwFileNotice *self, gboolean over_source);
