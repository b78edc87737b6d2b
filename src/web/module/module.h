/* SPDX-License-Identifier: GPL-3.0-or-later */
/* This folder makes a WebAssembly module of one game's LwMechanics, whose name the build gives as
 * LW_MECHANICS. Only numbers and addresses cross to the script in src/web/engine/, so that knows
 * the layout of no struct. It also chooses where the world and the state are in memory. */
#pragma once

#include "engine/play/mechanics.h"

extern const LwMechanics LW_MECHANICS;

/* These go before a function that the script calls, and one that the script provides. */
#define LW_EXPORT(name) __attribute__((export_name(name)))
#define LW_IMPORT(name) __attribute__((import_module("page"), import_name(name)))
