/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bundle of an H-World template: the template and every file that it leads to. They keep their
 * names and their places relative to each other, so that no path in them has to change. */
#pragma once

#include "engine/publish/bundle/bundle.h"

/* Whether files of @format are templates, layouts or beings. */
gboolean lw_is_part_of_world(const LwFormat *format);
/* Whether they are templates, which alone can be bundled. */
gboolean lw_leads_into_world(const LwFormat *format);

LwBundle *lw_bundle_new_for_world(LwFiledLevel filed, GError **error);
