/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/draft.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "editor/document/document-private.h"
#include "engine/catalogue/catalogue.h"
#include "engine/catalogue/plain-text.h"
#include "engine/project/design-file.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/json.h"

#define MAGIC "levelwright-recovery "
#define DELAY_MS 800
#define RETRY_MS 2000
#define SUFFIX ".draft"
#define MAX_END_MARKS 65536 /* they pad a file to the end of a disk's block */

/* Drafts are named OWNER.NUMBER.draft, and an owner holds a lock on OWNER.lock while it runs. */
typedef struct {
  LwDocument *document;
  char *path;
  gboolean written;
  guint timer;
  guint retry;
} Draft;

typedef struct {
  char *path;
  GBytes *bytes; /* NULL to delete it */
  GWeakRef document;
  GError *error;
} Chore;

static GThreadPool *writer; /* one thread, so that chores are done in order */

static char *in_folder(const char *name) {
  return g_build_filename(g_get_user_state_dir(), "levelwright", "recovery", name, NULL);
}

static char *lock_path(const char *owner) {
  g_autofree char *name = g_strconcat(owner, ".lock", NULL);
  return in_folder(name);
}

/* FALSE if its owner has the lock. Otherwise *@descriptor is the open lock file, or -1 if the
 * folder does not allow one. */
static gboolean take_lock(const char *owner, int *descriptor) {
  g_autofree char *path = lock_path(owner);
  *descriptor = g_open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
  if (*descriptor < 0 || flock(*descriptor, LOCK_EX | LOCK_NB) == 0)
    return TRUE;
  close(*descriptor);
  *descriptor = -1;
  return FALSE;
}

static const char *own_name(void) {
  static char *name;
  if (!name)
    name = g_uuid_string_random();
  return name;
}

/* This is done before every write, since the folder may have been unusable or removed so far. */
static void prepare_folder(void) {
  static int descriptor = -1;
  g_autofree char *lock = lock_path(own_name());
  if (descriptor >= 0 && g_file_test(lock, G_FILE_TEST_EXISTS))
    return;

  g_autofree char *folder = in_folder(NULL);
  g_mkdir_with_parents(folder, 0700);
  if (descriptor >= 0)
    close(descriptor);
  take_lock(own_name(), &descriptor);
}

static char *new_draft_path(void) {
  static guint count;
  g_autofree char *name = g_strdup_printf("%s.%06u" SUFFIX, own_name(), ++count);
  return in_folder(name);
}

static void free_chore(gpointer data) {
  Chore *chore = data;
  g_weak_ref_clear(&chore->document);
  g_clear_pointer(&chore->bytes, g_bytes_unref);
  g_clear_error(&chore->error);
  g_free(chore->path);
  g_free(chore);
}

static void write_draft(gpointer data);

static void try_again(gpointer data) {
  Draft *draft = data;
  draft->retry = 0;
  if (!draft->timer)
    write_draft(draft);
}

/* Back on the main thread, where the document may have been saved or closed in the meantime. */
static gboolean report_write(gpointer data) {
  Chore *chore = data;
  g_autoptr(LwDocument) document = g_weak_ref_get(&chore->document);
  Draft *draft = document ? g_object_get_data(G_OBJECT(document), "lw-draft") : NULL;
  if (!draft || !draft->written)
    return G_SOURCE_REMOVE;

  g_clear_handle_id(&draft->retry, g_source_remove);
  if (!chore->error) {
    lw_document_set_recovery_failure(document, NULL);
    return G_SOURCE_REMOVE;
  }

  g_autofree char *folder = in_folder(NULL);
  g_autofree char *shown = g_filename_display_name(folder);
  g_autofree char *failure = lw_error_describe(chore->error, shown);
  lw_document_set_recovery_failure(document, failure);
  draft->retry = g_timeout_add_once(RETRY_MS, try_again, draft);
  return G_SOURCE_REMOVE;
}

static void do_chore(gpointer data, gpointer unused) {
  Chore *chore = data;
  if (!chore->bytes) {
    g_unlink(chore->path);
    free_chore(chore);
    return;
  }
  lw_file_write(chore->path, chore->bytes, &chore->error);
  g_idle_add_full(G_PRIORITY_DEFAULT, report_write, chore, free_chore);
}

/* Takes @bytes. */
static void queue_chore(Draft *draft, GBytes *bytes) {
  if (!writer)
    writer = g_thread_pool_new(do_chore, NULL, 1, FALSE, NULL);
  if (!draft->path)
    draft->path = new_draft_path();
  if (bytes)
    prepare_folder();
  draft->written = bytes != NULL;

  Chore *chore = g_new0(Chore, 1);
  chore->path = g_strdup(draft->path);
  chore->bytes = bytes;
  g_weak_ref_init(&chore->document, draft->document);
  g_thread_pool_push(writer, chore, NULL);
}

void lw_drafts_flush(void) {
  if (writer)
    g_thread_pool_free(g_steal_pointer(&writer), FALSE, TRUE);
}

static void write_draft(gpointer data) {
  Draft *draft = data;
  const LwSource *source = lw_document_get_source(draft->document);
  const char *path = lw_document_get_path(draft->document);
  g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
  const char *sum = lw_document_get_disk_sum(draft->document);

  cJSON *about = cJSON_CreateObject();
  cJSON_AddBoolToObject(about, "mark", source->encoding.byte_order_mark);
  cJSON_AddNumberToObject(about, "end-marks", (double)source->encoding.end_marks);
  cJSON_AddStringToObject(about, "charset", lw_charset_name(source->encoding.charset));
  cJSON_AddStringToObject(about, "format", source->format->name);
  cJSON_AddStringToObject(about, "extension", source->format->extension);
  cJSON_AddStringToObject(about, "name", lw_document_get_name(draft->document));
  if (uri)
    cJSON_AddStringToObject(about, "file", uri);
  if (sum)
    cJSON_AddStringToObject(about, "file-md5", sum);

  g_autofree char *designs = lw_designs_to_text(lw_source_get_designs(source));
  cJSON_AddStringToObject(about, "designs", designs);
  cJSON_AddStringToObject(about, "designs-md5", draft->document->design_sum);

  const LwMapOrigin *origin = lw_map_origin(source);
  if (origin)
    cJSON_AddStringToObject(about, "map-original", origin->packed);
  if (origin && origin->level_id)
    cJSON_AddStringToObject(about, "map-level", origin->level_id);

  GString *text = g_string_new(NULL);
  g_string_printf(text, MAGIC "%d\n", LW_DRAFT_VERSION);
  lw_json_append(text, about, &(LwJsonStyle){.space = " "});
  g_string_append_len(g_string_append_c(text, '\n'), source->text->str, (gssize)source->text->len);
  draft->timer = 0;
  queue_chore(draft, g_string_free_to_bytes(text));
}

static void withdraw(Draft *draft) {
  g_clear_handle_id(&draft->timer, g_source_remove);
  g_clear_handle_id(&draft->retry, g_source_remove);
  if (draft->written)
    queue_chore(draft, NULL);
  lw_document_set_recovery_failure(draft->document, NULL);
}

static void on_document_changed(Draft *draft) {
  if (!lw_document_is_modified(draft->document))
    withdraw(draft);
  else if (!draft->timer)
    draft->timer = g_timeout_add_once(DELAY_MS, write_draft, draft);
}

static void free_draft(gpointer data) {
  Draft *draft = data;
  g_clear_handle_id(&draft->timer, g_source_remove);
  g_clear_handle_id(&draft->retry, g_source_remove);
  g_free(draft->path);
  g_free(draft);
}

static Draft *draft_of(LwDocument *document) {
  Draft *draft = g_object_get_data(G_OBJECT(document), "lw-draft");
  if (draft)
    return draft;
  draft = g_memdup2(&(Draft){.document = document}, sizeof(Draft));
  g_object_set_data_full(G_OBJECT(document), "lw-draft", draft, free_draft);
  g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), draft);
  g_signal_connect_swapped(document, "file-changed", G_CALLBACK(on_document_changed), draft);
  return draft;
}

void lw_drafts_watch(LwDocument *document) {
  on_document_changed(draft_of(document));
}

void lw_drafts_forget(LwDocument *document) {
  Draft *draft = draft_of(document);
  withdraw(draft);
  g_signal_handlers_disconnect_by_data(document, draft);
  g_object_set_data(G_OBJECT(document), "lw-draft", NULL);
}

/* The changes are put on top of the file, if that is still there, so that undo leads back to it. */
static LwDocument *revive(const LwValue *about, const LwFormat *format, const char *text) {
  g_autofree char *path =
      g_filename_from_uri(lw_value_string(lw_value_get(about, "file"), ""), NULL, NULL);
  LwDocument *document = path ? lw_document_open(path, NULL) : NULL;
  if (document && lw_document_get_source(document)->format != format)
    g_clear_object(&document);
  if (!document)
    document =
        lw_document_new(lw_source_create(format), lw_value_string(lw_value_get(about, "name"), ""));

  /* A level that came from a map of Tiled's must still find its place in its pack. */
  const char *original = lw_value_string(lw_value_get(about, "map-original"), NULL);
  if (original)
    lw_map_origin_restore(document->source, original,
                          lw_value_string(lw_value_get(about, "map-level"), NULL));

  LwEncoding encoding = {
      .byte_order_mark = lw_value_number(lw_value_get(about, "mark"), 0) != 0,
      .end_marks =
          (gsize)CLAMP(lw_value_number(lw_value_get(about, "end-marks"), 0), 0, MAX_END_MARKS)};
  for (LwCharset charset = 0; charset <= LW_CHARSET_UTF16_BE; charset++)
    if (g_str_equal(lw_charset_name(charset), lw_value_string(lw_value_get(about, "charset"), "")))
      encoding.charset = charset;
  lw_document_set_encoding(document, encoding);

  /* A draft of version 1 has no designs, so those of the file follow its changes. */
  g_autoptr(LwDesigns) designs =
      lw_designs_from_text(lw_value_string(lw_value_get(about, "designs"), ""), NULL);
  const char *design_sum = lw_value_string(lw_value_get(about, "designs-md5"), NULL);
  lw_document_replace(document, &(LwReplacement){_("Recovered Changes"), text, .designs = designs});
  if (designs && design_sum && !g_str_equal(design_sum, document->design_sum)) {
    g_free(document->design_sum);
    document->design_sum = g_strdup(design_sum);
    document->history.saved_at = -1;
  }
  lw_document_resume(document, path, lw_value_string(lw_value_get(about, "file-md5"), NULL));
  return document;
}

/* A game's formats may share a name. */
static const LwFormat *find_format(const LwValue *about) {
  const char *name = lw_value_string(lw_value_get(about, "format"), "");
  if (g_str_equal(name, lw_plain_text_format.name))
    return &lw_plain_text_format;
  const LwFormat *format =
      lw_format_for_name(lw_value_string(lw_value_get(about, "extension"), NULL));
  return format && g_str_equal(format->name, name) ? format : lw_format_called(name);
}

static LwDocument *read_draft(const char *path, GError **error) {
  g_autoptr(GString) bytes = lw_file_read(path, 4 * LW_MAX_FILE_BYTES, error);
  if (!bytes)
    return NULL;
  gboolean whole =
      g_utf8_validate_len(bytes->str, bytes->len, NULL) && g_str_has_prefix(bytes->str, MAGIC);
  if (whole && g_ascii_strtoll(bytes->str + strlen(MAGIC), NULL, 10) > LW_DRAFT_VERSION) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("It is from a newer version of Levelwright"));
    return NULL;
  }
  g_auto(GStrv) parts = g_strsplit(whole ? bytes->str : "", "\n", 3);
  g_autoptr(LwValue) about = g_strv_length(parts) == 3 ? lw_json_parse(parts[1], NULL) : NULL;
  const LwFormat *format = find_format(about);
  if (format)
    return revive(about, format, parts[2]);
  lw_fail(error, LW_ERROR_UNREADABLE, _("It is damaged"));
  return NULL;
}

static void recover(const char *name, GPtrArray *documents, GString *complaints) {
  g_autofree char *path = in_folder(name);
  g_autoptr(GError) error = NULL;
  LwDocument *document = read_draft(path, &error);
  if (!document) {
    g_autofree char *shown = g_filename_display_name(path);
    g_string_append_printf(complaints, "%s%s: %s", complaints->len ? "\n" : "", shown,
                           error->message);
    return;
  }
  /* The old draft becomes ours, so that there is no moment without one. */
  Draft *draft = draft_of(document);
  prepare_folder();
  draft->path = new_draft_path();
  draft->written = g_rename(path, draft->path) == 0;
  on_document_changed(draft);
  if (lw_document_is_modified(document))
    g_ptr_array_add(documents, document);
  else
    g_object_unref(document);
}

GPtrArray *lw_drafts_recover(GString *complaints) {
  GPtrArray *documents = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *folder = in_folder(NULL);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; listing && (name = g_dir_read_name(listing));)
    if (g_str_has_suffix(name, SUFFIX) || g_str_has_suffix(name, ".lock"))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, lw_compare_strings);

  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *owner = g_strndup(name, strcspn(name, "."));
    g_autofree char *lock = lock_path(owner);
    int descriptor = -1;
    if (!take_lock(owner, &descriptor))
      continue;
    if (g_str_has_suffix(name, SUFFIX))
      recover(name, documents, complaints);
    g_unlink(lock);
    if (descriptor >= 0)
      close(descriptor);
  }
  return documents;
}
