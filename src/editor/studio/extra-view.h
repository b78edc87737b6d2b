/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A view of a game's own that can take the preview's place. It is made when it is first shown, and
 * must do with 480 by 440 pixels. */
#pragma once

#include <adwaita.h>

#include "editor/studio/studio.h"

typedef struct {
  const char *name;  /* the target of `win.preview` */
  const char *title; /* one short word, marked for translation */
  GtkWidget *(*create)(LwStudio *studio);
} LwExtraView;
