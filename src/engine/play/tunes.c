/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/tunes.h"

const LwTune lw_tunes[LW_N_SOUNDS] = {
    [LW_SOUND_PICK_UP] = {"pick-up", 0.07, 0.16, 0, {1319, 1976}},
    [LW_SOUND_DIG] = {"dig", 0.05, 0.2, 0.7, {140, 110, 90}},
    [LW_SOUND_SWITCH] = {"switch", 0.045, 0.2, 0.2, {220, 440}},
    [LW_SOUND_TRAP] = {"trap", 0.05, 0.18, 0, {392, 294, 196}},
    [LW_SOUND_KILL] = {"kill", 0.06, 0.2, 0.4, {196, 147, 98}},
    [LW_SOUND_STAGE] = {"stage", 0.09, 0.16, 0, {659, 831, 988, 1319}},
    [LW_SOUND_WIN] = {"win", 0.12, 0.2, 0, {523, 659, 784, 1047, 784, 1047}},
    [LW_SOUND_DEATH] = {"death", 0.11, 0.22, 0.15, {440, 370, 311, 262, 185, 131}},
};
