/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One monster and the player in a small room, a turn at a time. */
#include <glib/gi18n.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define ROOM_WIDTH 13
#define ROOM_HEIGHT 9
#define SMALLEST_SQUARE 16
#define LOG_HEIGHT 112

static const LwRect room = {0, 0, ROOM_WIDTH, ROOM_HEIGHT};
static const LwRect room_floor = {1, 1, ROOM_WIDTH - 2, ROOM_HEIGHT - 2};

G_DECLARE_FINAL_TYPE(LwSandboxView, lw_sandbox_view, LW, SANDBOX_VIEW, AdwBin)

struct _LwSandboxView {
  AdwBin parent_instance;
  LwStudio *studio;
  LwDgSandbox *sandbox;
  gboolean is_showing;
  GtkDropDown *monsters;
  GtkDropDown *behaviours; /* the monster's own, and then all of them */
  GtkWidget *step;
  GtkWidget *area;
  GtkToggleButton *places_player;
  GtkSpinButton *player_hp;
  GtkSpinButton *monster_hp;
  LwItemList *log;
};

G_DEFINE_FINAL_TYPE(LwSandboxView, lw_sandbox_view, ADW_TYPE_BIN)

static const LwDgCreature *monster_of(const LwDgSandbox *sandbox) {
  return &g_array_index(lw_dg_spec(sandbox->level)->monsters, LwDgCreature, sandbox->type);
}

static void show_hp(GtkSpinButton *spin, int hp, int full) {
  gtk_spin_button_set_range(spin, 0, MAX(hp, full));
  gtk_spin_button_set_value(spin, hp);
}

static void show(LwSandboxView *self) {
  const LwDgSandbox *sandbox = self->sandbox;
  self->is_showing = TRUE;
  show_hp(self->player_hp, sandbox->player_hp, lw_dg_spec(sandbox->level)->player.hp);
  show_hp(self->monster_hp, sandbox->monster_hp, monster_of(sandbox)->hp);
  self->is_showing = FALSE;
  gtk_widget_set_sensitive(self->step, sandbox->player_hp > 0);
  gtk_widget_queue_draw(self->area);
}

static guint find_first_on_map(const LwDgSpec *spec) {
  for (guint i = 0; i < spec->monsters->len; i++)
    if (g_array_index(spec->monsters, LwDgCreature, i).count > 0)
      return i;
  return spec->monsters->len - 1;
}

static void fill_choosers(LwSandboxView *self, const LwDgSpec *spec) {
  g_autoptr(GPtrArray) monsters = g_ptr_array_new();
  g_autoptr(GPtrArray) behaviours = g_ptr_array_new();
  for (guint i = 0; i < spec->monsters->len; i++)
    g_ptr_array_add(monsters, g_array_index(spec->monsters, LwDgCreature, i).name);
  g_ptr_array_add(behaviours, _("Own Behaviour"));
  for (guint i = 0; i < spec->behaviours->len; i++)
    g_ptr_array_add(behaviours, g_array_index(spec->behaviours, LwDgBehaviour, i).name);
  lw_dg_chooser_fill(self->monsters, monsters, find_first_on_map(spec));
  lw_dg_chooser_fill(self->behaviours, behaviours, 0);
}

/* The fight goes on under the new text; only whoever has another full hp starts afresh. */
static void refresh(LwSandboxView *self) {
  const LwLevel *level = lw_studio_level(self->studio);
  fill_choosers(self, lw_dg_spec(level));
  g_autoptr(LwDgSandbox) old = self->sandbox;
  LwDgSandbox *sandbox =
      lw_dg_sandbox_new(level, gtk_drop_down_get_selected(self->monsters), ROOM_WIDTH, ROOM_HEIGHT);
  guint behaviour = gtk_drop_down_get_selected(self->behaviours);
  if (behaviour > 0)
    sandbox->behaviour = behaviour - 1;
  if (old) {
    sandbox->player = old->player;
    sandbox->monster = old->monster;
    sandbox->turns = old->turns;
    sandbox->random = old->random;
    if (lw_dg_spec(old->level)->player.hp == lw_dg_spec(level)->player.hp)
      sandbox->player_hp = old->player_hp;
    if (monster_of(old)->hp == monster_of(sandbox)->hp)
      sandbox->monster_hp = old->monster_hp;
  }
  self->sandbox = sandbox;
  show(self);
}

static void restart(LwSandboxView *self) {
  g_clear_pointer(&self->sandbox, lw_dg_sandbox_free);
  lw_turn_log_clear(self->log);
  refresh(self);
}

static void take_turn(LwSandboxView *self, LwControl control) {
  if (!lw_dg_sandbox_step(self->sandbox, control))
    return;
  lw_turn_log_add(self->log, self->sandbox);
  show(self);
}

static void on_step_clicked(LwSandboxView *self) {
  take_turn(self, LW_CONTROL_NONE);
}

static void on_hp_changed(LwSandboxView *self) {
  if (self->is_showing || !self->sandbox)
    return;
  self->sandbox->player_hp = gtk_spin_button_get_value_as_int(self->player_hp);
  self->sandbox->monster_hp = gtk_spin_button_get_value_as_int(self->monster_hp);
  show(self);
}

static void place(LwSandboxView *self, LwPoint *who, LwPoint square) {
  if (!lw_rect_contains(room_floor, square) || lw_point_equal(square, self->sandbox->player) ||
      lw_point_equal(square, self->sandbox->monster))
    return;
  *who = square;
  show(self);
}

/* The second button places the other one. */
static void on_pressed(GtkGestureSingle *gesture, int n_presses, double x, double y,
                       LwSandboxView *self) {
  gboolean is_first = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_PRIMARY;
  gboolean is_player = gtk_toggle_button_get_active(self->places_player) == is_first;
  gtk_widget_grab_focus(self->area);
  place(self, is_player ? &self->sandbox->player : &self->sandbox->monster,
        lw_dg_area_square(self->area, room, x, y));
}

static gboolean on_key_pressed(LwSandboxView *self, guint key, guint code, GdkModifierType state) {
  static const struct {
    guint key;
    LwControl control;
    LwPoint step;
  } keys[] = {
      {GDK_KEY_Left, LW_CONTROL_LEFT, {-1, 0}}, {GDK_KEY_Right, LW_CONTROL_RIGHT, {1, 0}},
      {GDK_KEY_Up, LW_CONTROL_UP, {0, -1}},     {GDK_KEY_Down, LW_CONTROL_DOWN, {0, 1}},
      {GDK_KEY_space, LW_CONTROL_NONE, {0, 0}},
  };
  LwPoint *monster = &self->sandbox->monster;
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    if (keys[i].key != key || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      continue;
    if (state & GDK_SHIFT_MASK)
      place(self, monster, (LwPoint){monster->x + keys[i].step.x, monster->y + keys[i].step.y});
    else
      take_turn(self, keys[i].control);
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static void paint_one(LwPainter *painter, LwDgLook look, LwPoint square, int hp) {
  if (hp > 0)
    lw_dg_draw_look(painter, look, square.x, square.y);
  else
    lw_dg_draw_corpse(painter, square.x, square.y);
}

static void paint(LwPainter *painter, gpointer data) {
  const LwSandboxView *self = data;
  const LwDgSandbox *sandbox = self->sandbox;
  lw_dg_draw_room(sandbox->level, ROOM_WIDTH, ROOM_HEIGHT, painter);
  paint_one(painter, monster_of(sandbox)->look, sandbox->monster, sandbox->monster_hp);
  paint_one(painter, lw_dg_spec(sandbox->level)->player.look, sandbox->player, sandbox->player_hp);
  if (!gtk_widget_has_focus(self->area))
    return;
  cairo_t *cr = lw_painter_cairo(painter);
  cairo_save(cr);
  cairo_set_source_rgb(cr, 0.47, 0.68, 0.93);
  cairo_set_line_width(cr, 0.08);
  cairo_rectangle(cr, sandbox->player.x, sandbox->player.y, 1, 1);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  LwSandboxView *self = data;
  lw_dg_area_paint(self->area, cr, lw_studio_painter(self->studio), room, paint, self);
}

static GtkWidget *build_bar(LwSandboxView *self) {
  GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  self->monsters = lw_dg_chooser_new(_("Monster"), G_CALLBACK(restart), self);
  self->behaviours = lw_dg_chooser_new(_("Behaviour"), G_CALLBACK(refresh), self);
  GtkWidget *again = lw_icon_button_new(GTK_TYPE_BUTTON, "view-refresh-symbolic", _("Start Again"));
  g_object_set(again, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  g_signal_connect_swapped(again, "clicked", G_CALLBACK(restart), self);
  self->step = gtk_button_new_with_label(_("Next Turn"));
  g_signal_connect_swapped(self->step, "clicked", G_CALLBACK(on_step_clicked), self);
  gtk_box_append(bar, GTK_WIDGET(self->monsters));
  gtk_box_append(bar, GTK_WIDGET(self->behaviours));
  gtk_box_append(bar, again);
  gtk_box_append(bar, self->step);
  return GTK_WIDGET(bar);
}

static GtkWidget *build_room(LwSandboxView *self) {
  self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "focusable",
                            TRUE, "content-width", ROOM_WIDTH * SMALLEST_SQUARE, "content-height",
                            ROOM_HEIGHT * SMALLEST_SQUARE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Room"), -1);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
  g_signal_connect(self->area, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
  GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
  g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(self->area, click);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(self->area, keys);
  return self->area;
}

static GtkSpinButton *add_hp(LwSandboxView *self, GtkBox *column, const char *title) {
  GtkWidget *spin = gtk_spin_button_new_with_range(0, 1, 1);
  lw_widget_set_name(spin, title);
  g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_hp_changed), self);
  gtk_box_append(column, lw_label_new(title, "caption-heading"));
  gtk_box_append(column, spin);
  return GTK_SPIN_BUTTON(spin);
}

static GtkWidget *build_controls(LwSandboxView *self) {
  GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(pair), "linked");
  self->places_player =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Player"), "active", TRUE, NULL);
  gtk_box_append(pair, GTK_WIDGET(self->places_player));
  gtk_box_append(pair, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Monster"), "group",
                                    self->places_player, NULL));
  gtk_box_append(column, lw_label_new(_("A Click Places"), "caption-heading"));
  gtk_box_append(column, GTK_WIDGET(pair));
  self->player_hp = add_hp(self, column, _("Player’s HP"));
  self->monster_hp = add_hp(self, column, _("Monster’s HP"));
  return GTK_WIDGET(column);
}

static void lw_sandbox_view_init(LwSandboxView *self) {
}

static void finalize(GObject *object) {
  g_clear_pointer(&LW_SANDBOX_VIEW(object)->sandbox, lw_dg_sandbox_free);
  G_OBJECT_CLASS(lw_sandbox_view_parent_class)->finalize(object);
}

static void lw_sandbox_view_class_init(LwSandboxViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

GtkWidget *lw_sandbox_view_new(LwStudio *studio) {
  LwSandboxView *self = g_object_new(lw_sandbox_view_get_type(), NULL);
  self->studio = studio;
  self->log = lw_turn_log_new(studio);
  gtk_widget_set_size_request(GTK_WIDGET(self->log), -1, LOG_HEIGHT);
  GtkBox *middle = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, LW_DG_SPACING));
  gtk_box_append(middle, build_room(self));
  gtk_box_append(middle, build_controls(self));
  GtkBox *page = lw_dg_page_new();
  gtk_box_append(page, build_bar(self));
  gtk_box_append(page, GTK_WIDGET(middle));
  gtk_box_append(page, GTK_WIDGET(self->log));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(page));
  lw_dg_view_follow(GTK_WIDGET(self), studio, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
