/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/app/application.h"

#include <glib/gi18n.h>

#include "config.h"
#include "editor/app/imported-sets.h"
#include "editor/app/library.h"
#include "editor/app/settings.h"
#include "editor/document/draft.h"
#include "editor/input/stray-input.h"
#include "editor/input/type-ahead.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/catalogue.h"
#include "engine/publish/bundle/archive.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/text/paths.h"

struct _LwApplication {
  AdwApplication parent_instance;
  LwProject *project;
  LwFolderModel *folder;
  GMenu *recent_menu;
  guint untitled_count;
};

G_DEFINE_FINAL_TYPE(LwApplication, lw_application, ADW_TYPE_APPLICATION)

LwProject *lw_application_get_project(LwApplication *self) {
  return self->project;
}

GtkWindow *lw_application_get_window(LwApplication *self) {
  return gtk_application_get_active_window(GTK_APPLICATION(self));
}

void lw_application_show_document(LwApplication *self, LwDocument *document) {
  g_signal_emit_by_name(self, "show-document", document);
}

void lw_application_show_problem(LwApplication *self, LwDocument *document,
                                 const LwProblem *problem) {
  g_signal_emit_by_name(self, "show-problem", document, problem);
}

void lw_application_show_line(LwApplication *self, LwDocument *document, int line, int column) {
  g_signal_emit_by_name(self, "show-line", document, line, column);
}

void lw_application_show_artwork(LwApplication *self, const char *folder, const char *bitmap) {
  g_signal_emit_by_name(self, "show-artwork", folder, bitmap);
}

void lw_application_toast(LwApplication *self, const char *text) {
  g_signal_emit_by_name(self, "toast", text);
}

void lw_application_inform(LwApplication *self, const char *title, const char *detail) {
  g_signal_emit_by_name(self, "inform", title, detail);
}

void lw_application_complain(LwApplication *self, const char *title, const char *path,
                             const GError *error) {
  g_signal_emit_by_name(self, "complain", title, path, error);
}

static void fill_recent_menu(LwApplication *self) {
  g_auto(GStrv) paths = lw_list_recent_files();
  g_menu_remove_all(self->recent_menu);
  for (char **path = paths; *path; path++) {
    g_autofree char *name = g_filename_display_basename(*path);
    g_autofree char *folder = lw_describe_folder(*path);
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "%s — %s", name, folder);
    g_string_replace(label, "_", "__", 0);
    lw_menu_append(self->recent_menu, label->str, "win.open-path", g_variant_new_bytestring(*path));
  }
  if (!paths[0])
    g_menu_append(self->recent_menu, _("No Recent Files"), "win.none");
}

GMenuModel *lw_application_get_recent_menu(LwApplication *self) {
  return G_MENU_MODEL(self->recent_menu);
}

void lw_application_add_recent(LwApplication *self, const char *path) {
  lw_add_recent_file(path);
  fill_recent_menu(self);
}

void lw_application_add_document(LwApplication *self, LwDocument *document) {
  lw_drafts_watch(document);
  lw_project_add(self->project, document);
  lw_application_show_document(self, document);
}

void lw_application_close_document(LwApplication *self, LwDocument *document) {
  lw_drafts_forget(document);
  lw_project_close(self->project, document);
}

void lw_application_recover(LwApplication *self, GString *complaints) {
  g_autoptr(GPtrArray) documents = lw_drafts_recover(complaints);
  for (guint i = 0; i < documents->len; i++) {
    LwDocument *document = documents->pdata[i];
    const char *path = lw_document_get_path(document);
    /* Two editors may each have left changes to one file. Both are kept, but only one has it. */
    if (path && lw_project_find(self->project, path))
      lw_document_leave_file(document);
    lw_application_add_document(self, document);
  }
}

/* Takes @source, which was imported from @path, and shows it as a level without a file. */
static void add_import(LwApplication *self, LwSource *source, const char *path) {
  g_autofree char *shown = g_filename_display_basename(path);
  g_autofree char *stem = lw_path_stem(shown);
  g_autofree char *name = g_strconcat(stem, source->format->extension, NULL);
  g_autoptr(LwDocument) document = lw_document_new(source, name);
  lw_document_leave_file(document);
  lw_application_add_document(self, document);
}

static void import_map(LwApplication *self, const char *path) {
  g_autoptr(GError) error = NULL;
  LwSource *source = lw_exchange_import(path, &error);
  if (source)
    add_import(self, source, path);
  else
    lw_application_complain(self, _("Could not import the map"), path, error);
}

static void open_bitmap(LwApplication *self, const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *bitmap = g_path_get_basename(path);
  lw_application_show_artwork(self, folder, bitmap);
}

static void open_document(LwApplication *self, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwDocument) document = lw_document_open(path, &error);
  if (!document) {
    lw_application_complain(self, _("Could not open the file"), path, error);
    return;
  }

  lw_application_add_document(self, document);
  lw_application_add_recent(self, lw_document_get_path(document));
}

static void import_levels(LwApplication *self, const LwForeignGame *game, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwLevelFile) file = lw_foreign_game_open(game, path, &error);
  g_autofree char *news = NULL;
  g_autofree char *adventure =
      file && file->adventure ? lw_unpack_imported_set(file, &news, &error) : NULL;
  if (!file || error) {
    lw_application_complain(self, _("Could not import the levels"), path, error);
    return;
  }

  if (!adventure) {
    news = lw_describe_import(file);
    add_import(self, lw_source_copy(file->source), path);
  } else if (lw_project_find(self->project, adventure)) {
    lw_application_show_document(self, lw_project_find(self->project, adventure));
  } else {
    open_document(self, adventure);
  }

  g_autofree char *title = g_strdup_printf(_("Imported from %s"), game->title);
  if (news)
    lw_application_inform(self, title, news);
}

LwFolderModel *lw_application_get_folder(LwApplication *self) {
  return self->folder;
}

void lw_application_set_folder(LwApplication *self, const char *path) {
  if (path && self->folder ? lw_paths_meet(path, self->folder->path) : !path && !self->folder)
    return;

  G_GNUC_UNUSED g_autoptr(LwFolderModel) old = self->folder;
  self->folder = path ? lw_folder_model_new(self->project, path) : NULL;
  g_signal_emit_by_name(self, "folder-changed");
}

void lw_application_open_folder(LwApplication *self, const char *path) {
  if (lw_folder_is_artwork_set(path)) {
    lw_application_show_artwork(self, path, NULL);
    return;
  }

  lw_application_set_folder(self, path);
  g_signal_emit_by_name(self, "show-folder");
  lw_application_add_recent(self, self->folder->path);
}

LwDocument *lw_application_open(LwApplication *self, const char *path) {
  LwDocument *open = lw_project_find(self->project, path);
  /* A folder that is named like a level was opened by mistake, and is complained of as one. */
  gboolean is_named_like_level = lw_format_for_name(path) != NULL;
  g_autofree char *name = g_path_get_basename(path);
  const LwForeignGame *game = lw_foreign_game_for_file(path);

  if (open)
    lw_application_show_document(self, open);
  else if (game)
    import_levels(self, game, path);
  else if (!(is_named_like_level && strchr(name, '.')) && g_file_test(path, G_FILE_TEST_IS_DIR))
    lw_application_open_folder(self, path);
  else if (lw_is_bitmap_name(path) && g_file_test(path, G_FILE_TEST_EXISTS))
    open_bitmap(self, path);
  else if (!is_named_like_level && lw_is_archive(path))
    g_signal_emit_by_name(self, "install", path);
  else if (lw_exchange_can_import(path))
    import_map(self, path);
  else
    open_document(self, path);
  return lw_project_find(self->project, path);
}

void lw_application_open_file(LwApplication *self, GFile *file) {
  g_autofree char *name = g_file_peek_path(file) ? g_file_get_path(file) : g_file_get_uri(file);
  lw_application_open(self, name);
}

/* Takes @source. */
static void add_source(LwApplication *self, LwSource *source, const char *name) {
  g_autoptr(LwDocument) document = lw_document_new(source, name);
  lw_application_add_document(self, document);
}

void lw_application_open_example(LwApplication *self, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) source = lw_load_example(name, &error);
  gboolean names_files =
      source && (source->format->lists || lw_kind_for_format(source->format)->link);
  g_autofree char *path = names_files ? lw_unpack_example(name, &error) : NULL;

  if (error)
    lw_application_complain(self, _("Could not open the example"), name, error);
  else if (path)
    lw_application_open(self, path);
  else
    add_source(self, g_steal_pointer(&source), name);
}

static gboolean is_name_taken(LwApplication *self, const char *name) {
  LwDocument *document = NULL;
  for (guint i = 0; (document = lw_project_get_document(self->project, i)); i++)
    if (g_str_equal(name, lw_document_get_name(document)))
      return TRUE;
  return FALSE;
}

static char *next_untitled_name(LwApplication *self, const LwFormat *format) {
  for (;;) {
    g_autofree char *name =
        g_strdup_printf(_("Untitled %u%s"), ++self->untitled_count, format->extension);
    if (!is_name_taken(self, name))
      return g_steal_pointer(&name);
  }
}

void lw_application_new_level(LwApplication *self, const LwFormat *format) {
  g_autofree char *name = next_untitled_name(self, format);
  add_source(self, lw_source_create(format), name);
}

void lw_application_new_from_text(LwApplication *self, const LwFormat *format, const char *text) {
  g_autofree char *name = next_untitled_name(self, format);
  add_source(self, lw_source_new(format, text, -1, NULL), name);
}

void lw_application_new_pack(LwApplication *self, const LwFormat *format) {
  g_autofree char *level = format->create();
  g_autofree char *pack =
      format->bundle((const char *[]){"level1", NULL}, (const char *[]){level, NULL});
  g_autofree char *name = next_untitled_name(self, format);
  add_source(self, lw_catalogue_read(pack, -1, name, NULL), name);
}

void lw_application_duplicate(LwApplication *self, LwDocument *document) {
  const LwSource *source = lw_document_get_source(document);
  g_autofree char *name = next_untitled_name(self, source->format);
  LwSource *text =
      source->fault ? NULL
                    : lw_catalogue_read(source->text->str, (gssize)source->text->len, name, NULL);

  g_autoptr(LwDocument) copy =
      lw_document_new(text ? text : lw_source_create(source->format), name);
  lw_document_replace_all(copy, _("Duplicate"), source->text->str, lw_source_get_designs(source));
  lw_document_set_encoding(copy, source->encoding);
  lw_document_leave_file(copy);
  lw_application_add_document(self, copy);
}

static void read_icon_theme(GTask *task, gpointer theme, gpointer unused, GCancellable *none) {
  gtk_icon_theme_has_icon(theme, LW_APP_ID);
  g_task_return_boolean(task, TRUE);
}

/* GTK reads the icon theme on a thread, but drops it when an application adds its own icons. It is
 * read again in the same way here, while the window is built. */
static void start_reading_icon_theme(void) {
  GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
  g_autoptr(GTask) task = g_task_new(theme, NULL, NULL, NULL);
  g_task_run_in_thread(task, read_icon_theme);
}

static void lw_application_startup(GApplication *application) {
  LwApplication *self = LW_APPLICATION(application);
  G_APPLICATION_CLASS(lw_application_parent_class)->startup(application);
  lw_settings_apply();
  start_reading_icon_theme();
  lw_guard_against_stray_input();
  lw_allow_typing_ahead();
  lw_name_toolkit_parts();

  self->project = lw_project_new();
  g_settings_bind(lw_settings(), "solver-seconds", self->project, "solver-seconds",
                  G_SETTINGS_BIND_GET);
  self->recent_menu = g_menu_new();
  fill_recent_menu(self);
}

static void lw_application_shutdown(GApplication *application) {
  lw_drafts_flush();
  g_settings_sync();
  G_APPLICATION_CLASS(lw_application_parent_class)->shutdown(application);
}

static void lw_application_finalize(GObject *object) {
  g_clear_object(&LW_APPLICATION(object)->folder);
  g_clear_object(&LW_APPLICATION(object)->project);
  g_clear_object(&LW_APPLICATION(object)->recent_menu);
  G_OBJECT_CLASS(lw_application_parent_class)->finalize(object);
}

#define ADD_SIGNAL(name, ...)                                                                  \
  g_signal_new(name, LW_TYPE_APPLICATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, \
               __VA_ARGS__)

static void lw_application_class_init(LwApplicationClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_application_finalize;
  G_APPLICATION_CLASS(class)->startup = lw_application_startup;
  G_APPLICATION_CLASS(class)->shutdown = lw_application_shutdown;

  ADD_SIGNAL("show-document", 1, LW_TYPE_DOCUMENT);
  ADD_SIGNAL("show-problem", 2, LW_TYPE_DOCUMENT, G_TYPE_POINTER);
  ADD_SIGNAL("show-line", 3, LW_TYPE_DOCUMENT, G_TYPE_INT, G_TYPE_INT);
  ADD_SIGNAL("show-artwork", 2, G_TYPE_STRING, G_TYPE_STRING);
  ADD_SIGNAL("folder-changed", 0);
  ADD_SIGNAL("show-folder", 0);
  ADD_SIGNAL("install", 1, G_TYPE_STRING);
  ADD_SIGNAL("toast", 1, G_TYPE_STRING);
  ADD_SIGNAL("inform", 2, G_TYPE_STRING, G_TYPE_STRING);
  ADD_SIGNAL("complain", 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_ERROR);
}

static void lw_application_init(LwApplication *self) {
}

LwApplication *lw_application_new(void) {
  return g_object_new(LW_TYPE_APPLICATION, "application-id", LW_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}
