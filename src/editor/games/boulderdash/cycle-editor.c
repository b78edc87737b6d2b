/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/games/boulderdash/cave-panels.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/pulse.h"
#include "engine/games/boulderdash/rules/sprites.h"
#include "formats/boulderdash/maps.h"

#define N_COLOURS LW_CAVE_CYCLE_COLOURS
#define CHIPS_A_ROW 8
#define SAMPLE_SIZE 32
#define N_STOPS 4

static const struct {
  const char *word;
  const char *icon;
  const char *name;
} directions[] = {
    [LW_CYCLE_UP] = {"up", "go-up-symbolic", N_("Scroll up")},
    [LW_CYCLE_DOWN] = {"down", "go-down-symbolic", N_("Scroll down")},
    [LW_CYCLE_STOP] = {"stop", "media-playback-pause-symbolic", N_("Stand still")},
};

static const struct {
  LwElement element;
  const char *label;
  const char *title;
} cycles[] = {
    {LW_BD_DIAMOND, N_("Diamond"), N_("Diamond Colours")},
    {LW_BD_BUTTERFLY, N_("Butterfly"), N_("Butterfly Colours")},
};

struct _LwCycleEditor {
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwElement element;
  const char *title;
  LwColourCycle cycle;
  LwSprite sprite;
  int anchor;      /* the chip last used, from which a blend starts */
  GtkBox *colours; /* holds the sample and the grid of chips */
  GtkGrid *grid;
  GtkWidget *sample;
  LwColourChip *chips[N_COLOURS];
  GtkWidget *cycles; /* this and the next two are boxes of toggle buttons */
  GtkWidget *windows;
  GtkWidget *directions;
};

G_DEFINE_FINAL_TYPE(LwCycleEditor, lw_cycle_editor, GTK_TYPE_BOX)

static void show_sample(LwCycleEditor *self) {
  lw_swatch_show(self->sample, self->workspace->painter, self->workspace->kind, &self->sprite);
}

static gboolean on_beat(GtkWidget *widget, guint beat) {
  LwCycleEditor *self = LW_CYCLE_EDITOR(widget);
  self->sprite.beat = beat;
  show_sample(self);
  return lw_sprite_moves(&self->sprite);
}

static void show_level(LwCycleEditor *self) {
  LwCaveLook look = lw_maps_look(lw_workspace_level(self->workspace));
  guint beat = self->sprite.beat;
  self->cycle = self->element == LW_BD_DIAMOND ? look.diamonds : look.butterflies;
  self->sprite = lw_element_sprite(self->element, &look);
  self->sprite.beat = beat;
  show_sample(self);
  for (int i = 0; i < N_COLOURS; i++)
    lw_colour_chip_set(self->chips[i], self->cycle.colours[i]);
  lw_toggles_show(self->windows, self->cycle.window);
  lw_toggles_show(self->directions, self->cycle.direction);
}

static void store(LwCycleEditor *self, const char *title, const char *key, const char *text,
                  gconstpointer gesture) {
  if (!lw_workspace_set_property(self->workspace, title, key, text, gesture))
    show_level(self);
}

static void store_colours(LwCycleEditor *self, gconstpointer gesture) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < N_COLOURS; i++)
    g_string_append_printf(text, "%s%03x", i > 0 ? " " : "", self->cycle.colours[i]);
  store(self, self->title, self->element == LW_BD_DIAMOND ? "dicolor" : "bfcolor", text->str,
        gesture);
}

static void store_mode(LwCycleEditor *self, int window, LwCycleDirection direction) {
  g_autofree char *text = g_strdup_printf("%d %s", window, directions[direction].word);
  if (window != self->cycle.window || direction != self->cycle.direction)
    store(self, window != self->cycle.window ? _("Colours shown") : _("Direction"),
          self->element == LW_BD_DIAMOND ? "dimode" : "bfmode", text, NULL);
}

/* Fills the colours between two, of which @last may be the first again, a whole cycle on. */
static void blend(guint16 *colours, int first, int last) {
  int span = MAX(last - first, 1);
  for (int i = first + 1; i < last; i++) {
    colours[i] = 0;
    for (int shift = 0; shift < 12; shift += 4) {
      int sum = (colours[first] >> shift & 0xf) * (last - i) +
                (colours[last % N_COLOURS] >> shift & 0xf) * (i - first);
      colours[i] |= (sum + span / 2) / span << shift;
    }
  }
}

/* The parameter is how far apart the colours are that stay. */
static void blend_action(GtkWidget *widget, const char *name, GVariant *parameter) {
  LwCycleEditor *self = LW_CYCLE_EDITOR(widget);
  int stride = CLAMP(g_variant_get_int32(parameter), 1, N_COLOURS);
  for (int first = 0; first + stride <= N_COLOURS; first += stride)
    blend(self->cycle.colours, first, first + stride);
  store_colours(self, NULL);
}

/* The @stops are spread evenly round the cycle, and blended. */
static void preset_action(GtkWidget *widget, const char *name, GVariant *stops) {
  LwCycleEditor *self = LW_CYCLE_EDITOR(widget);
  for (int i = 0; i < N_STOPS; i++)
    g_variant_get_child(stops, i, "q", &self->cycle.colours[i * N_COLOURS / N_STOPS]);
  gtk_widget_activate_action(widget, "cycle.blend", "i", N_COLOURS / N_STOPS);
}

static void on_picked(LwCycleEditor *self, LwColourChip *chip) {
  self->cycle.colours[lw_widget_get_index(chip)] = lw_colour_chip_get(chip);
  store_colours(self, chip);
}

static void on_chip_opened(LwCycleEditor *self, LwColourChip *chip) {
  self->anchor = lw_widget_get_index(chip);
}

static void blend_to(LwCycleEditor *self, GtkEventController *on_chip) {
  int index = lw_widget_get_index(gtk_event_controller_get_widget(on_chip));
  blend(self->cycle.colours, MIN(index, self->anchor), MAX(index, self->anchor));
  self->anchor = index;
  store_colours(self, NULL);
}

static void on_chip_pressed(LwCycleEditor *self, int count, double x, double y,
                            GtkEventController *click) {
  if (!(gtk_event_controller_get_current_event_state(click) & GDK_SHIFT_MASK))
    return;
  gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
  blend_to(self, click);
}

static gboolean on_chip_key(LwCycleEditor *self, guint key, guint code, GdkModifierType held,
                            GtkEventController *keys) {
  if (key != GDK_KEY_Return || !(held & GDK_SHIFT_MASK))
    return FALSE;
  blend_to(self, keys);
  return TRUE;
}

static void on_window_clicked(LwCycleEditor *self, GtkWidget *button) {
  store_mode(self, lw_widget_get_index(button), self->cycle.direction);
}

static void on_direction_clicked(LwCycleEditor *self, GtkWidget *button) {
  store_mode(self, self->cycle.window, lw_widget_get_index(button));
}

static void on_cycle_clicked(LwCycleEditor *self, GtkWidget *button) {
  self->element = cycles[lw_widget_get_index(button)].element;
  self->title = _(cycles[lw_widget_get_index(button)].title);
  show_level(self);
}

static GtkWidget *new_chip(LwCycleEditor *self, int index) {
  g_autofree char *name = g_strdup_printf(_("Colour %d"), index + 1);
  GtkWidget *chip = lw_colour_chip_new(name);
  lw_widget_set_index(chip, index);
  g_signal_connect_swapped(chip, "picked", G_CALLBACK(on_picked), self);
  g_signal_connect_swapped(chip, "opened", G_CALLBACK(on_chip_opened), self);
  g_signal_connect_object(chip, "closed", G_CALLBACK(lw_document_end_gesture),
                          self->workspace->document, G_CONNECT_SWAPPED);

  gpointer click = gtk_gesture_click_new();
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_chip_pressed), self);
  gtk_widget_add_controller(chip, click);

  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_chip_key), self);
  gtk_widget_add_controller(chip, keys);
  self->chips[index] = LW_COLOUR_CHIP(chip);
  return chip;
}

static void add_toggles(LwCycleEditor *self) {
  for (int i = 0; i < (int)G_N_ELEMENTS(cycles); i++) {
    GtkWidget *button = lw_toggles_add_choice(self->cycles, i, G_CALLBACK(on_cycle_clicked), self);
    g_object_set(button, "label", _(cycles[i].label), "tooltip-text", _(cycles[i].title), "active",
                 i == 0, NULL);
  }

  for (int window = 1; window <= N_COLOURS; window *= 2) {
    g_autofree char *label = g_strdup_printf("%d", window);
    GtkWidget *button =
        lw_toggles_add_choice(self->windows, window, G_CALLBACK(on_window_clicked), self);
    gtk_button_set_label(GTK_BUTTON(button), label);
  }

  for (int i = 0; i < (int)G_N_ELEMENTS(directions); i++) {
    GtkWidget *button =
        lw_toggles_add_choice(self->directions, i, G_CALLBACK(on_direction_clicked), self);
    gtk_button_set_icon_name(GTK_BUTTON(button), directions[i].icon);
    lw_widget_set_name(button, _(directions[i].name));
  }
}

static void on_workspace_changed(LwCycleEditor *self, LwChange changes) {
  if (changes & (LW_CHANGE_PROPERTIES | LW_CHANGE_ARTWORK))
    show_level(self);
}

static void lw_cycle_editor_class_init(LwCycleEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "cycle.preset", "(qqqq)", preset_action);
  gtk_widget_class_install_action(widget_class, "cycle.blend", "i", blend_action);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/cycle-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, LwCycleEditor, cycles);
  gtk_widget_class_bind_template_child(widget_class, LwCycleEditor, windows);
  gtk_widget_class_bind_template_child(widget_class, LwCycleEditor, directions);
  gtk_widget_class_bind_template_child(widget_class, LwCycleEditor, colours);
  gtk_widget_class_bind_template_child(widget_class, LwCycleEditor, grid);
}

static void lw_cycle_editor_init(LwCycleEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_pulse_attach(GTK_WIDGET(self), on_beat);

  self->sample = lw_swatch_new(SAMPLE_SIZE);
  lw_widget_set_name(self->sample, _("Sample"));
  gtk_box_prepend(self->colours, self->sample);
  add_toggles(self);
}

GtkWidget *lw_cycle_editor_new(LwWorkspace *workspace) {
  LwCycleEditor *self = g_object_new(LW_TYPE_CYCLE_EDITOR, NULL);
  self->workspace = workspace;
  self->element = cycles[0].element;
  self->title = _(cycles[0].title);

  for (int i = 0; i < N_COLOURS; i++)
    gtk_grid_attach(self->grid, new_chip(self, i), i % CHIPS_A_ROW, i / CHIPS_A_ROW, 1, 1);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
