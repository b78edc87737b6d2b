/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/web/page.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/publish/bundle/archive.h"
#include "engine/publish/web/page-data.h"
#include "engine/publish/web/parts.h"
#include "formats/text/error.h"

#define SHA256_BYTES 32
#define NAME_IN_ZIP "index.html"
/* page.html has this near its start, by which our pages are told from other people's. */
#define GENERATOR_MARK "<meta name=\"generator\" content=\"Levelwright\">"

/* What takes the place of a mark in page.html. */
typedef struct {
  const char *mark;
  const char *text;
} Filling;

gboolean lw_web_can_play(const LwFileKind *kind) {
  return lw_web_module(kind, NULL) != NULL;
}

/* It goes through the outline once, so a mark in a user's text stays as it is. */
static GBytes *fill_in(const char *outline, const Filling *fillings) {
  GString *page = g_string_new(NULL);
  while (*outline) {
    const Filling *filling = fillings;
    while (filling->mark && !g_str_has_prefix(outline, filling->mark))
      filling++;

    if (filling->mark) {
      g_string_append(page, filling->text);
      outline += strlen(filling->mark);
    } else {
      g_string_append_c(page, *outline++);
    }
  }
  return g_string_free_to_bytes(page);
}

/* Takes @json. Without a "<", no text in it can end the script element or start a comment. */
static char *print_for_script(cJSON *json) {
  g_autofree char *plain = lw_json_print(json);
  g_auto(GStrv) pieces = g_strsplit(plain, "<", -1);
  return g_strjoinv("\\u003c", pieces);
}

/* The policy follows the mark. It lets the page run its one script, and fetch nothing at all. */
static char *write_mark_and_policy(const char *script) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  guint8 digest[SHA256_BYTES];
  gsize length = sizeof digest;
  g_checksum_update(checksum, (const guchar *)script, -1);
  g_checksum_get_digest(checksum, digest, &length);

  g_autofree char *hash = g_base64_encode(digest, length);
  return g_strdup_printf(GENERATOR_MARK
                         "\n<meta http-equiv=\"Content-Security-Policy\" content=\""
                         "default-src 'none'; script-src 'sha256-%s' 'wasm-unsafe-eval'; "
                         "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "
                         "form-action 'none'\">",
                         hash);
}

static GBytes *zip_page(GBytes *page, GError **error) {
  g_autoptr(GTree) files = g_tree_new((GCompareFunc)strcmp);
  g_tree_insert(files, NAME_IN_ZIP, page);
  return lw_zip(files, error);
}

static gboolean check_game(const LwFileKind *kind, GError **error) {
  if (!lw_web_has_modules())
    return lw_fail(error, LW_ERROR_UNSUPPORTED,
                   _("This Levelwright was built without web pages; build it with clang and lld"));
  return lw_web_can_play(kind) ||
         lw_fail(error, LW_ERROR_UNSUPPORTED, _("%s levels cannot be played in a web page"),
                 _(kind->game->title));
}

static GBytes *make_bytes(const LwWebRequest *request, GError **error) {
  cJSON *json = check_game(request->kind, error) ? lw_page_data_new(request, error) : NULL;
  if (!json)
    return NULL;

  g_autofree char *title =
      g_markup_escape_text(cJSON_GetObjectItem(json, "title")->valuestring, -1);
  g_autofree char *data = print_for_script(json);
  const char *script = lw_web_text("page.js");
  g_autofree char *policy = write_mark_and_policy(script);
  const Filling fillings[] = {
      {GENERATOR_MARK, policy}, {"{{title}}", title},   {"{{style}}", lw_web_text("page.css")},
      {"{{data}}", data},       {"{{script}}", script}, {NULL},
  };
  g_autoptr(GBytes) page = fill_in(lw_web_text("page.html"), fillings);
  return request->options.as_zip ? zip_page(page, error) : g_steal_pointer(&page);
}

gboolean lw_web_page_make(const LwWebRequest *request, const char *path, LwOutputs *outputs,
                          GError **error) {
  GBytes *bytes = make_bytes(request, error);
  if (!bytes)
    return FALSE;

  lw_outputs_add(outputs, path, bytes, LW_OUTPUT_DERIVED);
  lw_outputs_get(outputs, outputs->files->len - 1)->mark =
      request->options.as_zip ? NAME_IN_ZIP : GENERATOR_MARK;
  return TRUE;
}
