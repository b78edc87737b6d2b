/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Work that must never make the editor stutter. */
#pragma once

#include <gio/gio.h>

/* Like g_task_run_in_thread(), but on a thread that yields to all others. */
void lw_task_run_in_background(GTask *task, GTaskThreadFunc work);
