/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Precompiled for the editor's widgets. */
#include <adwaita.h>
