/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pattern's rows as text that can be edited, beside a button that shows them as a picture and
 * offers other things to take them from.
 *
 * Signals: "changed", when the text has; "choosing", before the choices are shown, so that the
 * owner can set them; "chosen", with the LwPatternChoice. */
#pragma once

#include <adwaita.h>

#include "editor/find/pattern-choices.h"

#define LW_TYPE_PATTERN_FIELD (lw_pattern_field_get_type())
G_DECLARE_FINAL_TYPE(LwPatternField, lw_pattern_field, LW, PATTERN_FIELD, GtkBox)

/* The text is called @name, and the button @button_name. */
LwPatternField *lw_pattern_field_new(const char *name, const char *button_name);

char *lw_pattern_field_get_text(LwPatternField *self);
void lw_pattern_field_set_text(LwPatternField *self, const char *text);
void lw_pattern_field_set_choices(LwPatternField *self, GPtrArray *choices);
/* Draws the text as it reads in @sample, whose `kind` is NULL if there is no level to go by. */
void lw_pattern_field_draw(LwPatternField *self, LwSampleLevel sample);
