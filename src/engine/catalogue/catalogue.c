/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/catalogue/catalogue.h"

#include "engine/catalogue/plain-text.h"
#include "engine/play/campaign.h"

const LwFileKind *lw_kind_for_format(const LwFormat *format) {
  if (format == &lw_plain_text_format)
    return &lw_plain_text_kind;
  for (const LwGame *const *game = lw_games(); *game; game++)
    for (const LwFileKind *const *kind = (*game)->kinds; *kind; kind++)
      if ((*kind)->format == (format->lists ? format->lists : format))
        return *kind;
  g_assert_not_reached();
}

static void add_formats(GPtrArray *formats, const LwGame *game, gboolean sharing_extension) {
  for (const LwFileKind *const *kind = game->kinds; *kind; kind++) {
    const LwFormat *format = (*kind)->format;
    if (format->shares_extension != sharing_extension)
      continue;

    g_ptr_array_add(formats, (gpointer)format);
    if (game->campaign && game->campaign->listing->lists == format)
      g_ptr_array_add(formats, (gpointer)game->campaign->listing);
  }
}

/* Detection gives a tie to the earlier format, so those without an extension of their own, which
 * recognise the loosest texts, come last. */
const LwFormat *const *lw_formats(void) {
  static GPtrArray *all;
  if (g_once_init_enter(&all)) {
    GPtrArray *formats = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const LwGame *const *game = lw_games(); *game; game++)
      add_formats(formats, *game, FALSE);
    for (const LwGame *const *game = lw_games(); *game; game++)
      add_formats(formats, *game, TRUE);
    g_once_init_leave(&all, formats);
  }
  return (const LwFormat *const *)all->pdata;
}

const LwFormat *lw_format_called(const char *name) {
  const LwFormat *const *format = lw_formats();
  while (*format && !g_str_equal((*format)->name, name))
    format++;
  return *format;
}

const LwFormat *lw_format_listing(const LwFormat *format) {
  const LwFormat *const *listing = lw_formats();
  while (*listing && (*listing)->lists != format)
    listing++;
  return *listing;
}

const LwFormat *lw_format_for_name(const char *name) {
  for (const LwFormat *const *format = lw_formats(); name && *format; format++)
    if (lw_format_fits_name(*format, name))
      return *format;
  return NULL;
}
