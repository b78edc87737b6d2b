/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One monster and the player in a small room, a turn at a time. */
#include <glib/gi18n.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/parts.h"

#define ROOM_WIDTH 13
#define ROOM_HEIGHT 9
#define LOG_HEIGHT 112

static const LwRect room = {0, 0, ROOM_WIDTH, ROOM_HEIGHT};
static const LwRect room_floor = {1, 1, ROOM_WIDTH - 2, ROOM_HEIGHT - 2};

G_DECLARE_FINAL_TYPE(LwSandboxView, lw_sandbox_view, LW, SANDBOX_VIEW, AdwBin)

struct _LwSandboxView {
  AdwBin parent_instance;
  LwStudio *studio;
  LwDgSandbox *sandbox;
  gboolean is_showing;
  GtkBox *page;
  GtkBox *bar;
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

/* The primary button places whoever is chosen under “A Click Places”, and any other button
 * places the other fighter. */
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

static void finalize(GObject *object) {
  g_clear_pointer(&LW_SANDBOX_VIEW(object)->sandbox, lw_dg_sandbox_free);
  G_OBJECT_CLASS(lw_sandbox_view_parent_class)->finalize(object);
}

static void lw_sandbox_view_class_init(LwSandboxViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/sandbox-view.ui");
  gtk_widget_class_bind_template_child(widget_class, LwSandboxView, page);
  gtk_widget_class_bind_template_child(widget_class, LwSandboxView, bar);
  gtk_widget_class_bind_template_child(widget_class, LwSandboxView, step);
  gtk_widget_class_bind_template_child(widget_class, LwSandboxView, area);
  gtk_widget_class_bind_template_child(widget_class, LwSandboxView, places_player);
  gtk_widget_class_bind_template_child(widget_class, LwSandboxView, player_hp);
  gtk_widget_class_bind_template_child(widget_class, LwSandboxView, monster_hp);
  gtk_widget_class_bind_template_callback(widget_class, restart);
  gtk_widget_class_bind_template_callback(widget_class, on_step_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_hp_changed);
  gtk_widget_class_bind_template_callback(widget_class, gtk_widget_queue_draw);
}

static void lw_sandbox_view_init(LwSandboxView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);

  self->monsters = lw_dg_chooser_new(_("Monster"), G_CALLBACK(restart), self);
  self->behaviours = lw_dg_chooser_new(_("Behaviour"), G_CALLBACK(refresh), self);
  gtk_box_prepend(self->bar, GTK_WIDGET(self->behaviours));
  gtk_box_prepend(self->bar, GTK_WIDGET(self->monsters));
}

GtkWidget *lw_sandbox_view_new(LwStudio *studio) {
  LwSandboxView *self = g_object_new(lw_sandbox_view_get_type(), NULL);
  self->studio = studio;
  self->log = lw_turn_log_new(studio);
  gtk_widget_set_size_request(GTK_WIDGET(self->log), -1, LOG_HEIGHT);
  gtk_box_append(self->page, GTK_WIDGET(self->log));

  lw_dg_view_follow(GTK_WIDGET(self), studio, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
