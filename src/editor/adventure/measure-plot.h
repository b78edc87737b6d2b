/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One measure across the levels of an adventure: a bar for each, and a button that sorts by it.
 *
 * Signal: "chosen", with the place of the level whose bar was clicked. */
#pragma once

#include <adwaita.h>

#include "editor/adventure/adventure-model.h"

#define LW_TYPE_MEASURE_PLOT (lw_measure_plot_get_type())
G_DECLARE_FINAL_TYPE(LwMeasurePlot, lw_measure_plot, LW, MEASURE_PLOT, GtkBox)

/* The bars of the levels that @selection has stand out. */
GtkWidget *lw_measure_plot_new(LwAdventureModel *model, GtkSelectionModel *selection,
                               LwMeasure measure);
