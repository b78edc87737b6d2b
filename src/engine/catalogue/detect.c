/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells a text's format. A file that looks like what its name says is taken for that. Otherwise
 * the lines vote, each for the formats of which it is typical, so that a title or a stray line
 * cannot outweigh the name and the rest of the text. */
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "formats/text/file.h"

#define SAMPLE_LINES 1000
#define SAMPLE_LINE_BYTES 200

/* The first lines that are neither blank nor comments, trimmed. */
static GPtrArray *take_sample(const GString *text) {
  GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
  for (LwLine line = {0}; lines->len < SAMPLE_LINES && lw_text_next_line(text, &line);) {
    LwSpan span = lw_text_trim(text, line.span);
    const char *start = text->str + span.offset;
    if (span.length > 0 && !strchr(";#", *start))
      g_ptr_array_add(lines, g_strndup(start, MIN(span.length, SAMPLE_LINE_BYTES)));
  }
  return lines;
}

static guint count_votes(const LwFormat *format, const GPtrArray *lines) {
  g_autoptr(GRegex) typical =
      g_regex_new(format->typical_line, G_REGEX_ANCHORED | G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  guint votes = 0;
  for (guint i = 0; i < lines->len; i++)
    votes += g_regex_match(typical, lines->pdata[i], 0, NULL);
  return votes;
}

/* With a name to stand against, a format needs a second line, unless the text has only one. */
static const LwFormat *challenge(const LwFormat *holder, const GString *text,
                                 const GPtrArray *lines) {
  guint most = MAX(holder ? count_votes(holder, lines) : 0, lines->len > 1 ? 1 : 0);
  for (const LwFormat *const *format = lw_formats(); *format; format++) {
    guint votes = *format != holder && (*format)->recognise(text) ? count_votes(*format, lines) : 0;
    if (votes > most) {
      holder = *format;
      most = votes;
    }
  }
  return holder;
}

/* The first format that recognises the text has it, unless another has more votes. */
static const LwFormat *detect_without_name(const GString *text, const GPtrArray *lines) {
  const LwFormat *const *first = lw_formats();
  while (*first && !(*first)->recognise(text))
    first++;
  if (!*first)
    return NULL;

  const LwFormat *best = *first;
  guint most = count_votes(best, lines);
  for (const LwFormat *const *format = lw_formats(); *format; format++) {
    guint votes = *format != best ? count_votes(*format, lines) : 0;
    if (votes > most && (2 * votes > lines->len || (*format)->recognise(text))) {
      best = *format;
      most = votes;
    }
  }
  return best;
}

const LwFormat *lw_format_detect(const GString *text, const char *name) {
  const LwFormat *named = lw_format_for_name(name);
  gboolean fits_name = named && named->recognise(text);
  if (fits_name && !named->shares_extension)
    return named;

  g_autoptr(GPtrArray) lines = take_sample(text);
  if (!named)
    return detect_without_name(text, lines);
  return challenge(named->shares_extension && !fits_name ? NULL : named, text, lines);
}

static LwSource *take_bytes(GString *bytes, const char *name, GError **error) {
  LwEncoding encoding = {0};
  GString *text = lw_decode(bytes, &encoding, error);
  return text ? lw_source_take_text(lw_format_detect(text, name), text, encoding, error) : NULL;
}

LwSource *lw_catalogue_read(const char *bytes, gssize length, const char *name, GError **error) {
  return take_bytes(g_string_new_len(bytes, length), name, error);
}

LwSource *lw_catalogue_load(const char *path, GError **error) {
  GString *bytes = lw_file_read(path, LW_MAX_FILE_BYTES, error);
  return bytes ? take_bytes(bytes, path, error) : NULL;
}
