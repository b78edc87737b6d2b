/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The GListModel of an array of plain items. Its objects stand for positions and are made on
 * demand, so it costs the same at any length. It only ever grows or shrinks at the end, which is
 * why a view of it keeps its focus, its selection and its scroll position. */
#pragma once

#include <gio/gio.h>

#define LW_TYPE_ITEM_MODEL (lw_item_model_get_type())
G_DECLARE_FINAL_TYPE(LwItemModel, lw_item_model, LW, ITEM_MODEL, GObject)

void lw_item_model_set_length(LwItemModel *self, guint length);
