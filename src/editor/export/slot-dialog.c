/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Putting one level into the game's pack. The pack is changed in a tab, so that Undo brings back
 * the level that was in the slot. */
#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/export/export-dialogs.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "formats/model/slots.h"
#include "formats/text/error.h"

#define REQUEST_KEY "lw-slot-request"

/* It hangs on the list of slots, which the file chooser and the question keep alive. */
typedef struct {
  const LwFormat *format;
  char *level; /* its whole text */
  char *id;
  LwDocument *pack; /* once it is chosen */
} Request;

static void free_request(gpointer data) {
  Request *request = data;
  g_free(request->level);
  g_free(request->id);
  g_clear_object(&request->pack);
  g_free(request);
}

static void complain(const char *path, const GError *error) {
  lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not put the level into the pack"), path,
                          error);
}

static void on_slot_chosen(gpointer list, const char *answer) {
  const Request *request = g_object_get_data(list, REQUEST_KEY);
  if (!g_str_equal(answer, "put"))
    return;

  LwDocument *pack = request->pack;
  const char *id = request->format->slots->slots[gtk_drop_down_get_selected(list)].id;
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) changed =
      lw_slots_put(lw_document_get_source(pack), id, request->level, &error);
  if (!changed) {
    complain(lw_document_get_name(pack), error);
    return;
  }

  /* Other changes that wait in its tab are not ours to save. */
  gboolean was_saved = !lw_document_is_modified(pack);
  lw_document_replace_text(pack, _("Put a Level into the Pack"), changed->text->str);
  if (was_saved && !lw_document_save(pack, NULL, &error)) {
    complain(lw_document_get_name(pack), error);
    return;
  }

  g_autofree char *message =
      g_strdup_printf(was_saved ? _("The level is now “%s” in “%s”")
                                : _("The level is now “%s” in “%s”, which has unsaved changes"),
                      id, lw_document_get_name(pack));
  lw_application_toast(LW_APPLICATION_DEFAULT, message);
}

static char *describe_slot(const LwSource *pack, int index) {
  const LwSlot *slot = &pack->format->slots->slots[index];
  int held = lw_source_find_level(pack, slot->id, NULL);
  const char *title = held < 0 ? _("empty") : lw_source_level(pack, held)->title;
  g_autofree char *number = g_strdup_printf("%d", index + 1);
  return g_strjoin(" · ", slot->use ? _(slot->use) : number, slot->id, *title ? title : NULL, NULL);
}

/* The level's own slot, or else one in which nothing of the author's is replaced. */
static int propose_slot(const LwSource *pack, const char *id) {
  int slot = lw_slots_find(pack->format->slots, id);
  if (slot < 0)
    slot = lw_slots_find_empty(pack->format->slots, lw_source_level(pack, 0)->pack);
  if (slot < 0)
    slot = lw_slots_find_spare(pack);
  return MAX(slot, 0);
}

static void on_pack_chosen(gpointer list, const char *path) {
  Request *request = g_object_get_data(list, REQUEST_KEY);
  LwDocument *document =
      path && !request->pack ? lw_application_open(LW_APPLICATION_DEFAULT, path) : NULL;
  if (!document)
    return;

  const LwSource *pack = lw_document_get_source(document);
  if (pack->format != request->format || !lw_source_level(pack, 0)->pack) {
    g_autoptr(GError) error = NULL;
    lw_fail(&error, LW_ERROR_INVALID, _("This file is not a pack of levels for the game"));
    complain(path, error);
    return;
  }

  request->pack = g_object_ref(document);
  const LwSlots *slots = pack->format->slots;
  for (int i = 0; i < slots->count; i++)
    gtk_string_list_take(GTK_STRING_LIST(gtk_drop_down_get_model(list)), describe_slot(pack, i));
  gtk_drop_down_set_selected(list, propose_slot(pack, request->id));

  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"put", _("_Put It There"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  lw_ask(GTK_WIDGET(lw_application_get_window(LW_APPLICATION_DEFAULT)), _("Choose a Slot"),
         _("The level replaces the one in this slot. Nothing else in the pack changes."), list,
         answers, on_slot_chosen, list);
}

void lw_ask_for_slot(GtkWidget *parent, const LwSource *source, guint index, const char *near) {
  const LwLevel *level = lw_source_level(source, index);
  Request *request = g_new(Request, 1);
  *request =
      (Request){source->format, source->format->extract(source, level), .id = g_strdup(level->id)};

  g_autoptr(GtkWidget) list =
      g_object_ref_sink(gtk_drop_down_new_from_strings((const char *[]){NULL}));
  lw_widget_set_name(list, _("Slot"));
  lw_drop_down_share_name(list);
  g_object_set_data_full(G_OBJECT(list), REQUEST_KEY, request, free_request);
  lw_choose_files_of(parent, _("Choose the Game’s Pack"), source->format, near, on_pack_chosen,
                     list);
}
