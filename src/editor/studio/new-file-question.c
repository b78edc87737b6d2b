/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/new-file-question.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/project/batches.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/loss-list.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/new-file.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define QUESTION_KEY "question"

/* It hangs on the entry in which the name is typed. */
typedef struct {
  LwStudio *origin;
  LwNewFilePurpose purpose;
  const char *title;      /* for the undo history */
  char *path;             /* of the template */
  const LwFormat *format; /* of the new file */
  guint32 seed;
} Question;

static void free_question(gpointer data) {
  Question *question = data;
  g_object_unref(question->origin);
  g_free(question->path);
  g_free(question);
}

static char *path_for(const Question *question, const char *name) {
  g_autofree char *folder = g_path_get_dirname(question->path);
  gboolean has_extension = lw_format_fits_name(question->format, name);
  return g_strconcat(folder, "/", name, has_extension ? "" : question->format->extension, NULL);
}

static LwSource *read_template(const Question *question, LwSnapshot *snapshot, GError **error) {
  LwSource *unsaved = NULL;
  if (!lw_snapshot_find_unsaved(snapshot, question->path, &unsaved, error))
    return NULL;
  return unsaved ? unsaved : lw_catalogue_load(question->path, error);
}

static gboolean make_file(const Question *question, const char *new_path, GError **error) {
  LwStudio *origin = question->origin;
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(origin->project);
  g_autoptr(LwSource) source = read_template(question, snapshot, error);
  if (!source)
    return FALSE;

  g_autoptr(LwBatch) batch = lw_batch_new(question->title);
  g_autoptr(LwTally) losses = lw_tally_new();
  LwNewFileRequest request = {
      .purpose = question->purpose,
      .kind = lw_kind_for_format(source->format),
      .source = source,
      .path = question->path,
      .snapshot = snapshot,
      .new_path = new_path,
      .seed = question->seed,
      .outputs = lw_batch_get_outputs(batch),
      .losses = losses,
  };
  g_autoptr(LwSource) edited = lw_add_new_file(&request, error);
  if (!edited)
    return FALSE;

  lw_batch_edit(batch, question->path, source->text->str, edited->text->str);
  return lw_batches_apply(lw_batches_of(origin->project), g_steal_pointer(&batch), origin->document,
                          error);
}

static void on_answered(gpointer entry, const char *answer) {
  const Question *question = g_object_get_data(entry, QUESTION_KEY);
  if (!g_str_equal(answer, "create"))
    return;

  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
  g_autofree char *new_path = path_for(question, name);
  g_autoptr(GError) error = NULL;
  if (!*name || name[0] == '.' || strchr(name, '/'))
    lw_fail(&error, LW_ERROR_INVALID, _("Type a name that has no “/” and does not start with “.”"));
  else if (g_file_test(new_path, G_FILE_TEST_EXISTS))
    lw_fail(&error, LW_ERROR_EXISTS, _("There is such a file already; choose another name"));

  LwApplication *application = LW_APPLICATION_DEFAULT;
  if (error || !make_file(question, new_path, &error)) {
    lw_application_complain(application, _("Could not create the file"), new_path, error);
    return;
  }

  g_autofree char *shown = g_filename_display_basename(new_path);
  g_autofree char *news = g_strdup_printf(_("Created “%s”"), shown);
  lw_application_toast(application, news);
  if (question->purpose == LW_NEW_LAYOUT)
    lw_application_open(application, new_path);
}

/* Returns @stem, with a number after it if there is such a file. */
static char *suggest_name(const Question *question, const char *stem) {
  for (int number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, number);
    g_autofree char *path = path_for(question, name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&name);
  }
}

/* Takes the path of @question. @losses may be NULL. */
static void ask(GtkWidget *parent, Question question, const char *stem, const char *body,
                const LwTally *losses) {
  g_object_ref(question.origin);
  g_autofree char *name = suggest_name(&question, stem);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);
  lw_widget_set_name(entry, _("Name of the new file"));
  g_object_set_data_full(G_OBJECT(entry), QUESTION_KEY, g_memdup2(&question, sizeof question),
                         free_question);

  GtkBox *form = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
  if (losses)
    gtk_box_append(form, lw_loss_list_new(losses));
  gtk_box_append(form, entry);

  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"create", _("C_reate"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  lw_ask(parent, question.title, body, GTK_WIDGET(form), answers, on_answered, entry);
  gtk_widget_grab_focus(entry);
}

static gboolean check_saved(const char *path) {
  if (!path)
    lw_application_toast(LW_APPLICATION_DEFAULT,
                         _("Save the template first, so that the new file can go beside it"));
  return path != NULL;
}

void lw_ask_for_linked_level(GtkWidget *parent, LwStudio *origin, const char *path) {
  if (!check_saved(path))
    return;

  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *body =
      g_strdup_printf(_("“%s” gets an exit to the new level, which gets one back."), name);
  Question question = {origin, LW_NEW_LINKED_LEVEL, _("New Linked Level"), g_strdup(path),
                       .format = origin->kind->format};
  ask(parent, question, _("new-level"), body, NULL);
}

void lw_ask_to_keep_map(GtkWidget *parent, LwStudio *origin) {
  const char *path = lw_document_get_path(origin->document);
  if (!check_saved(path))
    return;

  g_autoptr(GError) error = NULL;
  g_autoptr(LwMap) map = lw_kind_generate(origin->kind, origin->level, origin->seed, &error);
  if (!map) {
    lw_application_complain(LW_APPLICATION_DEFAULT, _("There Is No Map to Keep"), path, error);
    return;
  }

  const LwWorldBuilding *world = lw_kind_world_building(origin->kind);
  g_autoptr(LwTally) losses = lw_tally_new();
  g_free(world->write_layout(map, losses));
  g_autofree char *body =
      g_strdup_printf(_("The map of seed %u becomes a layout that you can paint. The template then "
                        "uses it, and no longer generates maps."),
                      origin->seed);

  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *stem = lw_path_stem(name);
  Question question = {origin,         LW_NEW_LAYOUT,        _("Keep This Map as a Layout"),
                       g_strdup(path), world->layout_format, origin->seed};
  ask(parent, question, stem, body, losses);
}
