/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/file-notice.h"

#include <glib/gi18n.h>

#include "editor/widgets/bar.h"

struct _LwFileNotice {
  AdwBin parent_instance;
  LwDocument *document;
  LwBar *bar;
  LwBar *protection; /* It has a bar of its own, so that no other message can hide it. */
  gboolean unprotected;
  gboolean recovered;
  gboolean over_source;
  const char *shown; /* the title */
};

G_DEFINE_FINAL_TYPE(LwFileNotice, lw_file_notice, ADW_TYPE_BIN)

/* FALSE if that is on show already, or has been dismissed. */
static gboolean show(LwFileNotice *self, const char *style, const char *title, const char *detail,
                     gboolean closable) {
  if (title == self->shown)
    return FALSE;
  self->shown = title;
  lw_bar_show(self->bar, style, title, detail, closable);
  return TRUE;
}

static void update(LwFileNotice *self) {
  LwDocument *document = self->document;
  LwDiskState disk = lw_document_get_disk_state(document);
  self->recovered &= lw_document_is_modified(document);
  if (disk == LW_DISK_CHANGED) {
    if (show(self, "warning", _("The file has changed on disk, and so has the text here"),
             _("Nothing is saved or reloaded until you choose. Loading the file can be undone."),
             FALSE)) {
      lw_bar_add_button(self->bar, _("_Load the Disk’s Version"), "win.use-disk");
      lw_bar_add_button(self->bar, _("Keep _My Version"), "win.keep-mine");
    }
  } else if (disk == LW_DISK_UNREADABLE) {
    if (show(self, "warning", _("The file on disk is cut short or cannot be read"),
             _("It may be half written. It is reloaded as soon as it is whole."), FALSE)) {
      lw_bar_add_button(self->bar, _("_Load the Disk’s Version"), "win.use-disk");
      lw_bar_add_button(self->bar, _("Keep _My Version"), "win.keep-mine");
    }
  } else if (disk == LW_DISK_GONE && !self->recovered) {
    show(self, "warning", _("The file has been deleted or moved"),
         _("Your work is still here, and saving writes it again."), TRUE);
  } else if (lw_document_get_source(document)->fault && !self->over_source) {
    if (show(self, "error", _("The text has an error"),
             _("The map is shown as it last was. Correct the text to go on drawing."), FALSE))
      lw_bar_add_button(self->bar, _("Show the _Source"), "win.view::source");
  } else if (self->recovered) {
    if (show(self, "info", _("Unsaved changes were recovered"),
             _("The editor did not close properly last time. No file has been touched."), TRUE))
      lw_bar_add_button(self->bar, _("_Discard Them"), "win.discard-recovered");
  } else {
    self->shown = NULL;
    lw_bar_hide(self->bar);
  }
}

static void update_protection(LwFileNotice *self) {
  const char *failure = lw_document_get_recovery_failure(self->document);
  gboolean was_unprotected = self->unprotected;
  self->unprotected = failure != NULL;

  if (failure) {
    g_autofree char *detail = g_strdup_printf(
        /* Translators: %s is a folder and the reason why it cannot be written to. */
        _("A crash would lose them, so save often. Levelwright keeps trying to write a recovery "
          "copy.\n%s"),
        failure);
    lw_bar_show(self->protection, "error", _("Unsaved changes are not protected"), detail, FALSE);
    lw_bar_add_button(self->protection, _("_Save"), "win.save");
  } else if (!lw_document_is_modified(self->document)) {
    lw_bar_hide(self->protection);
  } else if (was_unprotected) {
    lw_bar_show(self->protection, "info", _("Unsaved changes are protected again"),
                _("The recovery copy has been written."), TRUE);
  }
}

static void on_file_changed(LwFileNotice *self) {
  update(self);
  update_protection(self);
}

void lw_file_notice_tell_of_recovery(LwFileNotice *self) {
  self->recovered = TRUE;
  update(self);
}

gboolean lw_file_notice_is_of_recovery(LwFileNotice *self) {
  return self->recovered;
}

void lw_file_notice_set_over_source(LwFileNotice *self, gboolean over_source) {
  self->over_source = over_source;
  update(self);
}

static void lw_file_notice_class_init(LwFileNoticeClass *class) {
}

static void lw_file_notice_init(LwFileNotice *self) {
  self->bar = g_object_new(LW_TYPE_BAR, NULL);
  self->protection = g_object_new(LW_TYPE_BAR, "visible", FALSE, NULL);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->protection));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->bar));
  adw_bin_set_child(ADW_BIN(self), box);
}

LwFileNotice *lw_file_notice_new(LwDocument *document) {
  LwFileNotice *self = g_object_new(LW_TYPE_FILE_NOTICE, NULL);
  self->document = document;
  g_signal_connect_object(document, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "file-changed", G_CALLBACK(on_file_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "recovery-changed", G_CALLBACK(update_protection), self,
                          G_CONNECT_SWAPPED);
  on_file_changed(self);
  return self;
}
