/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One word of the moves that BDCFF records, such as "ur12". */
#pragma once

#include "engine/play/mechanics.h"

/* Returns the input that @word stands for. Its count, and any stray character, mean nothing. */
LwInput lw_cave_input_of_word(const char *word);
/* The same for a word that someone has typed, in which a stray character gives -1. */
int lw_cave_read_word(const char *word);
