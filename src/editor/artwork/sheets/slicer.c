/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/sheets/slicer.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/artwork/sheets/sheet-view.h"
#include "editor/artwork/sheets/slicer-target.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-check.h"
#include "engine/render/sheets/sheet-layout.h"
#include "formats/text/array.h"
#include "formats/text/paths.h"

#define SLICER_KEY "lw-slicer"
#define MOST_NAMED_BITMAPS 6

struct _LwSlicer {
  AdwWindow parent_instance;
  GtkWidget *page;
  LwSetHistory *history;
  LwArtwork *artwork; /* of the set as it was when the window opened */
  GPtrArray *strips;
  GArray *cuts;         /* LwSheetCut, one for each sheet */
  gboolean is_updating; /* The controls are being brought into line with the cut. */

  LwBar *bar;
  GtkDropDown *sheets;
  GtkStringList *sheet_names;
  LwSheetView *view;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *margin;
  GtkSpinButton *spacing;
  GtkLabel *key;
  GtkToggleButton *pick;
  GtkWidget *no_key;
  GtkLabel *status;
  GtkCheckButton *link;
  GtkFlowBox *targets;
  GtkWidget *accept;
};

G_DEFINE_FINAL_TYPE(LwSlicer, lw_slicer, ADW_TYPE_WINDOW)

static LwSheetCut cut_at(LwSlicer *self, guint index) {
  return g_array_index(self->cuts, LwSheetCut, index);
}

static LwSheetCut current(LwSlicer *self) {
  return cut_at(self, gtk_drop_down_get_selected(self->sheets));
}

static const LwArtworkSet *set_of(LwSlicer *self) {
  return lw_artwork_get_set(self->artwork);
}

static guint count_takes(LwSlicer *self) {
  guint count = 0;
  for (guint i = 0; i < self->cuts->len; i++)
    count += cut_at(self, i).cut->takes->len;
  return count;
}

static void show_status(LwSlicer *self) {
  const LwSlicing *slicing = &current(self).cut->slicing;
  int tile = lw_artwork_set_tile_size(set_of(self));
  gboolean scales =
      tile > 0 && tile != MAX(slicing->width, slicing->height) &&
      !lw_cuts_make_whole_set((const LwSheetCut *)self->cuts->data, self->cuts->len, set_of(self));
  g_autofree char *scaling =
      g_strdup_printf(_("The cells will be scaled to the set’s %d × %d pixels"), tile, tile);
  const char *usual =
      scales ? scaling : _("Shift+click selects a run of cells, and a double click a row");

  g_autoptr(GError) error = NULL;
  lw_sheet_cut_check(current(self), &error);
  gtk_label_set_text(self->status, error ? error->message : usual);
  lw_widget_set_style(GTK_WIDGET(self->status), "error", error != NULL);
  lw_widget_set_style(GTK_WIDGET(self->status), "dim-label", !error && !scales);
}

static void show_slicing(LwSlicer *self) {
  const LwSlicing *slicing = &current(self).cut->slicing;
  self->is_updating = TRUE;
  gtk_spin_button_set_value(self->width, slicing->width);
  gtk_spin_button_set_value(self->height, slicing->height);
  gtk_spin_button_set_value(self->margin, slicing->margin);
  gtk_spin_button_set_value(self->spacing, slicing->spacing);
  self->is_updating = FALSE;

  guint32 rgb = slicing->key & ~LW_PIXEL_OPAQUE;
  g_autofree char *swatch =
      g_strdup_printf("<span background=\"#%06x\">\u2003</span> #%06X", rgb, rgb);
  if (slicing->key)
    gtk_label_set_markup(self->key, swatch);
  else
    gtk_label_set_text(self->key, _("Magenta Only"));
  gtk_widget_set_sensitive(self->no_key, slicing->key != 0);
}

static void update(LwSlicer *self) {
  lw_sheet_view_show(self->view, current(self));
  show_slicing(self);
  show_status(self);
  GtkFlowBoxChild *target = NULL;
  for (int i = 0; (target = gtk_flow_box_get_child_at_index(self->targets, i)); i++)
    lw_slicer_target_show(LW_SLICER_TARGET(target), self->artwork, self->cuts);

  guint count = count_takes(self);
  g_autofree char *label =
      g_strdup_printf(ngettext("C_ut %u Picture", "C_ut %u Pictures", count), count);
  gtk_button_set_label(GTK_BUTTON(self->accept), count ? label : _("C_ut"));
  gtk_widget_set_sensitive(self->accept, count > 0);
}

static void on_size_changed(LwSlicer *self) {
  if (self->is_updating || self->cuts->len == 0)
    return;

  LwSlicing *slicing = &current(self).cut->slicing;
  slicing->by_frames = FALSE;
  slicing->width = gtk_spin_button_get_value_as_int(self->width);
  slicing->height = gtk_spin_button_get_value_as_int(self->height);
  slicing->margin = gtk_spin_button_get_value_as_int(self->margin);
  slicing->spacing = gtk_spin_button_get_value_as_int(self->spacing);
  if (slicing->key_is_guessed)
    lw_slicing_guess_key(slicing, current(self).sheet);
  update(self);
}

static void on_key_picked(LwSlicer *self, guint32 pixel) {
  current(self).cut->slicing.key = pixel;
  current(self).cut->slicing.key_is_guessed = FALSE;
  gtk_toggle_button_set_active(self->pick, FALSE);
  update(self);
}

static void on_no_key_clicked(LwSlicer *self) {
  on_key_picked(self, 0);
}

static void on_pick_toggled(LwSlicer *self) {
  lw_sheet_view_set_picking(self->view, gtk_toggle_button_get_active(self->pick));
}

static void drop_strip(LwSlicer *self, const LwStrip *strip) {
  for (guint i = 0; i < self->cuts->len; i++)
    lw_cut_drop_strip(cut_at(self, i).cut, strip);
}

static void on_target_cleared(LwSlicer *self, LwSlicerTarget *target) {
  drop_strip(self, lw_slicer_target_get_strip(target));
  update(self);
}

static void on_target_activated(LwSlicer *self, LwSlicerTarget *target) {
  const LwStrip *strip = lw_slicer_target_get_strip(target);
  LwCellRun run = lw_sheet_view_get_run(self->view);
  drop_strip(self, strip);
  lw_cut_take_run(current(self).cut, strip, run.first, run.last);
  update(self);
}

/* A sheet that has been cut before comes back as it was left, unless its size has changed. */
static LwCut *find_old_cut(LwSlicer *self, const LwSpriteSheet *sheet) {
  g_autoptr(GPtrArray) cuts = lw_cuts_read(set_of(self)->folder, NULL);
  for (guint i = cuts ? cuts->len : 0; i-- > 0;) {
    const LwCut *cut = cuts->pdata[i];
    if (lw_paths_meet(cut->path, sheet->path) && cut->sheet_width == sheet->width &&
        cut->sheet_height == sheet->height)
      return g_ptr_array_steal_index(cuts, i);
  }
  return NULL;
}

static LwCut *propose_cut(LwSlicer *self, const LwSpriteSheet *sheet) {
  const LwArtworkSet *set = set_of(self);
  g_autoptr(GError) error = NULL;
  LwCut *cut = sheet->layout ? lw_layout_read(sheet, &error) : lw_layout_recognise(sheet, set);
  if (error)
    lw_bar_show(self->bar, "warning", _("Drag its cells onto the pictures that they show"),
                error->message, TRUE);
  cut = cut ? cut : find_old_cut(self, sheet);
  if (!cut) {
    cut = lw_cut_new(sheet, lw_slicing_guess(sheet, lw_artwork_set_tile_size(set)));
    lw_cut_take_by_names(cut, sheet, set);
  }

  /* The sheet may be another game's. */
  for (guint i = cut->takes->len; i-- > 0;)
    if (!lw_artwork_set_can_take(set, lw_cut_get(cut, i)->picture))
      g_array_remove_index(cut->takes, i);
  return cut;
}

static const LwStrip *find_strip(LwSlicer *self, const char *picture) {
  for (guint i = 0; i < self->strips->len; i++) {
    const LwStrip *strip = self->strips->pdata[i];
    if (g_ptr_array_find_with_equal_func(strip->pictures, picture, g_str_equal, NULL))
      return strip;
  }
  return NULL;
}

static gboolean takes_one_frame_of(const LwCut *cut, const LwStrip *strip) {
  for (int i = 0; cut->takes->len == 1 && lw_strip_get_frame(strip, i); i++)
    if (lw_cut_find(cut, lw_strip_get_frame(strip, i)))
      return TRUE;
  return FALSE;
}

/* A strip that is dropped on a frame is meant for all of that animation. So is a single picture on
 * an animation's card, unless it is named after one of the frames. */
static void take_for_card(LwSlicer *self, LwSheetCut added, LwPictureCard *card) {
  const char *picture = lw_picture_card_get_picture(card);
  const LwStrip *strip = find_strip(self, picture);
  int count = lw_slicing_count(&added.cut->slicing, added.sheet);
  if (!strip || added.sheet->layout || added.sheet->tags->len > 0 ||
      !lw_slicing_is_strip(&added.cut->slicing, added.sheet) || count == 0)
    return;

  gboolean is_animation = lw_picture_card_is_animation(card);
  if (is_animation && count == 1 && takes_one_frame_of(added.cut, strip))
    return;

  g_array_set_size(added.cut->takes, 0);
  if (is_animation || count > 1)
    lw_cut_take_run(added.cut, strip, 0, count - 1);
  else
    lw_cut_take(added.cut, picture, 0);
}

/* Takes @sheet. What it is only guessed to show gives way to the choices made so far. */
static void add_sheet(LwSlicer *self, LwSpriteSheet *sheet, LwPictureCard *card) {
  LwSheetCut added = {sheet, propose_cut(self, sheet)};
  if (card)
    take_for_card(self, added, card);
  for (guint i = 0; i < self->cuts->len; i++)
    for (guint j = 0; j < cut_at(self, i).cut->takes->len; j++)
      lw_cut_drop(added.cut, lw_cut_get(cut_at(self, i).cut, j)->picture);

  g_array_append_val(self->cuts, added);
  gtk_string_list_take(self->sheet_names, g_filename_display_basename(sheet->path));
  gtk_drop_down_set_selected(self->sheets, self->cuts->len - 1);
  update(self);
}

static void add_path(gpointer slicer, const char *path) {
  LwSlicer *self = slicer;
  g_autoptr(GError) error = NULL;
  LwSpriteSheet *sheet = path && self->page ? lw_sprite_sheet_read(path, &error) : NULL;
  if (sheet)
    add_sheet(self, sheet, NULL);
  else if (error)
    lw_bar_add_error(self->bar, _("Could not read the sheet"), path, error);
}

static void on_add_clicked(LwSlicer *self) {
  lw_choose_images(GTK_WIDGET(self), _("Choose Sheets"), current(self).sheet->path, add_path, self);
}

static gboolean on_files_dropped(LwSlicer *self, const GValue *value) {
  for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
    add_path(self, g_file_peek_path(file->data));
  return TRUE;
}

static LwSheetImport *plan_import(LwSlicer *self) {
  g_autoptr(GError) error = NULL;
  for (guint i = 0; i < self->cuts->len; i++) {
    LwSheetCut each = cut_at(self, i);
    each.cut->is_linked = gtk_check_button_get_active(self->link);
    if (each.cut->takes->len > 0 && !lw_sheet_cut_check(each, &error)) {
      gtk_drop_down_set_selected(self->sheets, i);
      break;
    }
  }

  LwSheetImport *import =
      error ? NULL
            : lw_sheet_import_new(lw_set_history_get_set(self->history),
                                  (const LwSheetCut *)self->cuts->data, self->cuts->len, &error);
  if (!import)
    lw_bar_show(self->bar, "error", _("Could not cut the sheet"), error->message, TRUE);
  return import;
}

/* After a failure the window stays, so that the choices made in it are not lost. */
static void apply(LwSlicer *self, LwSheetImport *import) {
  if (lw_set_history_apply(self->history, _("Cut Sheet"), g_steal_pointer(&import->change)))
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_replace_answered(gpointer slicer, const char *answer) {
  LwSlicer *self = slicer;
  g_autoptr(LwSheetImport) import =
      self->page && g_str_equal(answer, "replace") ? plan_import(self) : NULL;
  if (import)
    apply(self, import);
}

static void ask_to_replace(LwSlicer *self, const GPtrArray *names) {
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                              {NULL}};
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < MIN(names->len, MOST_NAMED_BITMAPS); i++)
    g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
  g_string_append(list, names->len > MOST_NAMED_BITMAPS ? "…" : "");

  g_autofree char *heading =
      g_strdup_printf(ngettext("Replace %u Bitmap That Was Changed by Hand?",
                               "Replace %u Bitmaps That Were Changed by Hand?", names->len),
                      names->len);
  lw_ask(GTK_WIDGET(self), heading, list->str, NULL, answers, on_replace_answered, self);
}

static void on_accept_clicked(LwSlicer *self) {
  g_autoptr(LwSheetImport) import = plan_import(self);
  if (import && import->hand_made->len > 0)
    ask_to_replace(self, import->hand_made);
  else if (import)
    apply(self, import);
}

static void clear_cut(gpointer data) {
  LwSheetCut *each = data;
  lw_sprite_sheet_free(each->sheet);
  lw_cut_free(each->cut);
}

/* The window is gone once it has been unrealized, though a file chooser may still refer to it. */
static void lw_slicer_unrealize(GtkWidget *widget) {
  LwSlicer *self = LW_SLICER(widget);
  if (self->page)
    g_object_set_data(G_OBJECT(self->page), SLICER_KEY, NULL);
  g_clear_weak_pointer(&self->page);
  GTK_WIDGET_CLASS(lw_slicer_parent_class)->unrealize(widget);
}

static void lw_slicer_finalize(GObject *object) {
  LwSlicer *self = LW_SLICER(object);
  g_object_unref(self->history);
  lw_artwork_free(self->artwork);
  g_ptr_array_unref(self->strips);
  g_array_unref(self->cuts);
  G_OBJECT_CLASS(lw_slicer_parent_class)->finalize(object);
}

static void lw_slicer_class_init(LwSlicerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_slicer_finalize;
  widget_class->unrealize = lw_slicer_unrealize;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure(LW_TYPE_BAR);
  g_type_ensure(LW_TYPE_SHEET_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/slicer.ui");
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, bar);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, sheets);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, sheet_names);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, view);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, width);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, height);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, margin);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, spacing);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, key);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, pick);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, no_key);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, status);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, link);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, targets);
  gtk_widget_class_bind_template_child(widget_class, LwSlicer, accept);
  gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_key_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_no_key_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_pick_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_target_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_accept_clicked);
}

static void lw_slicer_init(LwSlicer *self) {
  self->cuts = lw_array_new(sizeof(LwSheetCut), clear_cut);
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_drop_down_share_name(GTK_WIDGET(self->sheets));
  lw_list_make_one_stop(self->targets);
  g_signal_connect_object(self->sheets, "notify::selected", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);

  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_files_dropped), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static LwSlicer *new_slicer(GtkWidget *page, LwSetHistory *history) {
  LwSlicer *self = g_object_new(LW_TYPE_SLICER, "transient-for", gtk_widget_get_root(page), NULL);
  g_set_weak_pointer(&self->page, page);
  g_object_set_data(G_OBJECT(page), SLICER_KEY, self);
  self->history = g_object_ref(history);
  self->artwork = lw_artwork_new_for_set(lw_set_history_get_set(history));
  self->strips = lw_strips_list(set_of(self));

  for (guint i = 0; i < self->strips->len; i++) {
    LwSlicerTarget *target = lw_slicer_target_new(self->strips->pdata[i]);
    g_signal_connect_swapped(target, "cleared", G_CALLBACK(on_target_cleared), self);
    gtk_flow_box_append(self->targets, GTK_WIDGET(target));
  }
  return self;
}

void lw_slicer_show_sheet(GtkWidget *page, LwSetHistory *history, const char *path,
                          LwPictureCard *card) {
  g_autoptr(GError) error = NULL;
  LwSpriteSheet *sheet = lw_sprite_sheet_read(path, &error);
  if (!sheet) {
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not read the sheet"), path, error);
    return;
  }

  LwSlicer *open = g_object_get_data(G_OBJECT(page), SLICER_KEY);
  LwSlicer *self = open ? open : new_slicer(page, history);
  add_sheet(self, sheet, open ? NULL : card);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
}
