/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bundle of a level that names other files, as its game lists them through LwBundling. */
#pragma once

#include "engine/publish/bundle/bundle.h"

LwBundle *lw_bundle_new_for_linked(LwFiledLevel filed, GError **error);
