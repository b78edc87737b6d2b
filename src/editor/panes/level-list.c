/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels of a pack, each with its verdict. Thumbnails are drawn one at a time while the editor
 * is idle, and again only when a row's level has changed. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/pack-verdicts.h"
#include "editor/workspace/pack.h"
#include "editor/workspace/painters.h"

#define THUMBNAIL_WIDTH 84
#define THUMBNAIL_HEIGHT 48
#define MARK_SIZE 12
#define LINE_KEY "lw-line"

/* The parts of a row. The list's items are the positions of the levels, counted from 1. */
typedef struct {
  GtkWidget *row;
  GtkWidget *thumbnail;
  GtkWidget *name;
  GtkWidget *detail;
  GtkImage *mark;
  guint index;      /* of the level that it shows */
  gboolean checked; /* against the text as it is now */
  guint drawn_from; /* a hash of that */
} Line;

struct _LwLevelList {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwPackVerdicts *verdicts;
  LwPainters *painters; /* its own, so as not to push the canvas's tiles out of their cache */
  const LwSlots *slots; /* if the file is its game's pack */
  GArray *order;        /* the index of the level at each position */
  GArray *selected;     /* positions */
  GPtrArray *lines;     /* those of the rows that exist */
  guint drawing;
  guint dragged;
  AdwBin *frame;
  LwItemList *list;
  GtkWidget *rename;
  GtkPopover *menu;
};

G_DEFINE_FINAL_TYPE(LwLevelList, lw_level_list, ADW_TYPE_BIN)

static const LwSource *source_of(LwLevelList *self) {
  return lw_document_get_source(self->workspace->document);
}

static guint position_of(gpointer item) {
  return GPOINTER_TO_UINT(item) - 1;
}

static guint index_of(LwLevelList *self, gpointer item) {
  return g_array_index(self->order, guint, position_of(item));
}

/* Returns whether it had to be drawn. */
static gboolean check_thumbnail(LwLevelList *self, Line *line) {
  const LwSource *source = source_of(self);
  if (line->checked || line->index >= source->levels->len)
    return FALSE;

  const LwLevel *level = lw_source_level(source, line->index);
  g_autoptr(GBytes) text =
      g_bytes_new_static(source->text->str + level->span.offset, level->span.length);
  guint hash = g_bytes_hash(text) + level->difficulty + g_direct_hash(level->artwork);
  line->checked = TRUE;
  if (hash == line->drawn_from)
    return FALSE;

  line->drawn_from = hash;
  const LwFileKind *kind = self->workspace->kind;
  lw_thumbnail_show(
      line->thumbnail,
      lw_painters_get(self->painters, kind, level, lw_workspace_home(self->workspace)), kind,
      level);
  return TRUE;
}

/* The list keeps rows ready far beyond those in sight, so the ones on the screen go first. */
static gboolean draw_next_thumbnail(gpointer data) {
  LwLevelList *self = data;
  gboolean can_draw = gtk_widget_get_mapped(data) && !source_of(self)->fault;
  for (int pass = 0; can_draw && pass < 2; pass++) {
    for (guint i = 0; i < self->lines->len; i++) {
      Line *line = self->lines->pdata[i];
      if ((pass > 0 || gtk_widget_get_mapped(line->row)) && check_thumbnail(self, line))
        return G_SOURCE_CONTINUE;
    }
  }
  self->drawing = 0;
  return G_SOURCE_REMOVE;
}

static void draw_soon(LwLevelList *self) {
  if (!self->drawing)
    self->drawing = g_idle_add_full(G_PRIORITY_LOW, draw_next_thumbnail, self, NULL);
}

static void on_mapped_changed(LwLevelList *self) {
  if (!self->verdicts)
    return;
  lw_pack_verdicts_set_active(self->verdicts, gtk_widget_get_mapped(GTK_WIDGET(self)));
  draw_soon(self);
}

static void select_alone(LwLevelList *self, guint position) {
  lw_pack_select(self->workspace, lw_places_new(position, 1), position);
}

static void on_activated(LwLevelList *self, gpointer item) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  select_alone(self, position_of(item));
}

static GtkWidget *widget_at(LwLevelList *self, double x, double y) {
  return gtk_widget_pick(GTK_WIDGET(self->frame), x, y, GTK_PICK_DEFAULT);
}

/* Ctrl and Shift select several levels, and the secondary button offers what to do with them. */
static void on_pressed(LwLevelList *self, int presses, double x, double y, GtkGesture *click) {
  gpointer item = lw_item_of(widget_at(self, x, y));
  GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click));
  gboolean asks_for_menu =
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click)) == GDK_BUTTON_SECONDARY;
  if (!item || !(asks_for_menu || keys & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
    return;

  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (asks_for_menu) {
    if (!lw_places_have(self->selected, position_of(item)))
      select_alone(self, position_of(item));
    gtk_popover_set_pointing_to(self->menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(self->menu);
  } else if (keys & GDK_SHIFT_MASK) {
    lw_pack_extend_selection(self->workspace, position_of(item));
  } else {
    lw_pack_toggle_selected(self->workspace, position_of(item));
  }
}

static gboolean open_menu_by_keys(GtkWidget *list, GVariant *unused, gpointer owner) {
  LwLevelList *self = owner;
  GtkWidget *row = gtk_root_get_focus(gtk_widget_get_root(list));
  gpointer item = lw_item_of(gtk_widget_get_first_child(row));
  if (!item)
    return FALSE;

  if (!lw_places_have(self->selected, position_of(item)))
    select_alone(self, position_of(item));
  lw_menu_open_on_item(self->menu, row);
  return TRUE;
}

static GdkContentProvider *on_drag_prepare(LwLevelList *self, double x, double y,
                                           GtkDragSource *drag) {
  GtkBox *row = lw_item_row_of(widget_at(self, x, y));
  if (!row)
    return NULL;

  const Line *line = g_object_get_data(G_OBJECT(row), LINE_KEY);
  self->dragged = position_of(lw_item_of(row));
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(line->thumbnail);
  gtk_drag_source_set_icon(drag, picture, 0, 0);
  return gdk_content_provider_new_typed(LW_TYPE_LEVEL_LIST, self);
}

static gboolean on_drop(LwLevelList *self, const GValue *value, double x, double y) {
  if (g_value_get_object(value) != self || self->dragged >= self->order->len)
    return FALSE;

  gpointer item = lw_item_of(widget_at(self, x, y));
  guint to = item ? position_of(item) : self->order->len - 1;
  if (!lw_places_have(self->selected, self->dragged))
    select_alone(self, self->dragged);
  if (!lw_pack_can_move_level(self->workspace, to)) {
    lw_workspace_notify(self->workspace,
                        _("Only the levels that the game plays can be moved; rename the others"));
    return FALSE;
  }
  lw_pack_move_level(self->workspace, to);
  return TRUE;
}

static void forget_line(LwLevelList *self, GtkWidget *row) {
  if (self->lines)
    g_ptr_array_remove(self->lines, g_object_get_data(G_OBJECT(row), LINE_KEY));
}

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  LwLevelList *self = owner;
  Line *line = g_new(Line, 1);
  *line = (Line){.row = GTK_WIDGET(row),
                 .thumbnail = lw_thumbnail_new(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT),
                 .name = lw_label_new("", NULL),
                 .detail = lw_label_new("", "caption dim-label"),
                 .mark = g_object_new(GTK_TYPE_IMAGE, "pixel-size", MARK_SIZE, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)};
  g_object_set_data_full(G_OBJECT(row), LINE_KEY, line, g_free);
  g_ptr_array_add(self->lines, line);
  g_signal_connect_object(row, "destroy", G_CALLBACK(forget_line), self, G_CONNECT_SWAPPED);

  GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(line->name), 1);
  gtk_label_set_max_width_chars(GTK_LABEL(line->detail), 1);
  gtk_box_append(words, line->name);
  gtk_box_append(words, line->detail);

  gtk_box_append(row, line->thumbnail);
  gtk_box_append(row, GTK_WIDGET(words));
  gtk_box_append(row, GTK_WIDGET(line->mark));
}

/* A mere number says less than a title, and so goes below it. */
static void name_line(LwLevelList *self, const Line *line, const LwLevel *level,
                      const char *number) {
  gboolean is_numbered = source_of(self)->format->numbers_levels;
  int slot = self->slots ? lw_slots_find(self->slots, level->id) : -1;
  g_autofree char *name = slot >= 0 && slot < self->slots->n_played
                              ? g_strdup_printf("%d · %s", slot + 1, level->id)
                              : g_strdup(level->id);
  gtk_label_set_label(GTK_LABEL(line->name), is_numbered ? level->title : name);
  gtk_label_set_label(GTK_LABEL(line->detail), is_numbered ? number : level->title);
}

/* A level that waits for its verdict has no mark, so that the list does not flicker. */
static char *mark_line(LwLevelList *self, const Line *line, const LwLevel *level) {
  const LwAnalysis *analysis = lw_pack_verdicts_get(self->verdicts, line->index);
  if (level->refusal || !analysis) {
    gtk_image_clear(line->mark);
    return NULL;
  }

  g_autofree char *verdict = lw_image_show_verdict(line->mark, analysis);
  return g_strjoin(" · ", verdict, lw_analysis_needs_luck(analysis) ? _("needs luck") : NULL, NULL);
}

static void show_row(gpointer owner, GtkBox *row, gpointer item) {
  LwLevelList *self = owner;
  Line *line = g_object_get_data(G_OBJECT(row), LINE_KEY);
  if (position_of(item) >= self->order->len)
    return;
  line->checked &= line->index == index_of(self, item);
  line->index = index_of(self, item);
  draw_soon(self);
  lw_widget_set_style(line->row, "chosen",
                      self->selected->len > 1 && lw_places_have(self->selected, position_of(item)));

  const LwLevel *level = lw_source_level(source_of(self), line->index);
  g_autofree char *number =
      g_strdup_printf(level->refusal ? _("%s · skipped") : _("Level %s"), level->id);
  name_line(self, line, level, number);
  g_autofree char *verdict = mark_line(self, line, level);

  g_autofree char *name = g_strjoin(" ", number, level->title, NULL);
  g_autofree char *spoken = g_strjoin(": ", g_strchomp(name), verdict, NULL);
  lw_item_row_set_spoken_name(row, spoken);

  /* Each new tooltip makes GTK ask the display where the pointer is. */
  const char *tip = level->refusal ? level->refusal->message : spoken;
  if (g_strcmp0(tip, gtk_widget_get_tooltip_text(line->row)) != 0)
    gtk_widget_set_tooltip_text(line->row, tip);
}

static const char *heading_of(gpointer owner, gpointer item) {
  LwLevelList *self = owner;
  if (!self->slots || position_of(item) >= self->order->len)
    return NULL;

  int slot = lw_slots_find(self->slots, lw_source_level(source_of(self), index_of(self, item))->id);
  if (slot < 0)
    return _("Never Shown");
  return slot < self->slots->n_played ? _("In the Order of Play") : _("Not Played");
}

static void show_levels(LwLevelList *self) {
  self->slots = lw_pack_get_slots(self->workspace);
  g_clear_pointer(&self->order, g_array_unref);
  self->order = lw_pack_list_order(self->workspace);
  lw_item_list_set_numbers(self->list, self->order->len);
}

static void follow_selection(LwLevelList *self) {
  g_autoptr(GArray) old = self->selected;
  self->selected = lw_pack_list_selected(self->workspace);
  gboolean is_same = old->len == self->selected->len &&
                     memcmp(old->data, self->selected->data, old->len * sizeof(guint)) == 0;
  if (!is_same && (old->len > 1 || self->selected->len > 1))
    show_levels(self);
}

static void on_artwork_changed(LwLevelList *self) {
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = self->lines->pdata[i];
    line->checked = FALSE;
    line->drawn_from = 0;
  }
  draw_soon(self);
}

static void on_workspace_changed(LwLevelList *self, LwChange changes) {
  for (guint i = 0; changes & LW_CHANGE_TEXT && i < self->lines->len; i++) {
    Line *line = self->lines->pdata[i];
    line->checked &=
        line->index != self->workspace->level_index && !(changes & LW_CHANGE_PROPERTIES);
  }
  if (changes & LW_CHANGE_TEXT)
    draw_soon(self);

  /* A new name can make it the game's pack. */
  gboolean is_renamed =
      changes & LW_CHANGE_FILE && self->slots != lw_pack_get_slots(self->workspace);
  if (changes & LW_CHANGE_PROPERTIES || is_renamed) {
    show_levels(self);
    lw_item_list_select(self->list, lw_pack_get_position(self->workspace));
  }
  if (changes & (LW_CHANGE_TEXT | LW_CHANGE_PROPERTIES | LW_CHANGE_MARKS))
    follow_selection(self);
}

static void lw_level_list_dispose(GObject *object) {
  LwLevelList *self = LW_LEVEL_LIST(object);
  g_clear_object(&self->verdicts);
  g_clear_pointer(&self->lines, g_ptr_array_unref);
  G_OBJECT_CLASS(lw_level_list_parent_class)->dispose(object);
  g_clear_handle_id(&self->drawing, g_source_remove);
  g_clear_pointer(&self->order, g_array_unref);
  g_clear_pointer(&self->selected, g_array_unref);
  g_clear_object(&self->painters);
}

static void lw_level_list_class_init(LwLevelListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_level_list_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/level-list.ui");
  gtk_widget_class_bind_template_child(widget_class, LwLevelList, frame);
  gtk_widget_class_bind_template_child(widget_class, LwLevelList, rename);
  gtk_widget_class_bind_template_child(widget_class, LwLevelList, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_prepare);
  gtk_widget_class_bind_template_callback(widget_class, on_drop);
  gtk_widget_class_bind_template_callback(widget_class, on_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_mapped_changed);
}

static void lw_level_list_init(LwLevelList *self) {
  static const LwListKind kind = {LW_ROWS_CHOICES, "sidebar levels", .build = build_row,
                                  .show = show_row, .heading_of = heading_of};
  self->lines = g_ptr_array_new();
  self->selected = lw_places_new(0, 0);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->menu));
  self->list = lw_item_list_new(&kind, self, _("Levels"));
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_activated), self);
  lw_widget_capture_keys(GTK_WIDGET(self->list), LW_MENU_KEYS, open_menu_by_keys, self);
  adw_bin_set_child(self->frame, GTK_WIDGET(self->list));
}

GtkWidget *lw_level_list_new(LwWorkspace *workspace) {
  LwLevelList *self = g_object_new(LW_TYPE_LEVEL_LIST, NULL);
  self->workspace = workspace;
  self->painters = lw_painters_new(workspace->project);
  g_signal_connect_object(self->painters, "changed", G_CALLBACK(on_artwork_changed), self,
                          G_CONNECT_SWAPPED);
  gtk_widget_set_visible(self->rename, !workspace->kind->format->numbers_levels);

  /* The prover may announce a change to the verdicts before the list has heard of its cause. */
  self->verdicts = lw_pack_verdicts_new(workspace);
  g_signal_connect_object(self->verdicts, "changed", G_CALLBACK(show_levels), self,
                          G_CONNECT_SWAPPED);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
