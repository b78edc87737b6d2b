/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/level-preview.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/app/library.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define LARGEST_TILE 64

typedef struct {
  GtkWidget *box;
  GtkWidget *name;
  GtkWidget *area;
  LwPainter *painter;
} Side;

struct _LwLevelPreview {
  AdwBin parent_instance;
  const LwFileKind *kind;
  GPtrArray *levels;
  GtkDropDown *chooser;
  Side sides[LW_N_SIDES];
};

G_DEFINE_FINAL_TYPE(LwLevelPreview, lw_level_preview, ADW_TYPE_BIN)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  LwLevelPreview *self = data;
  guint chosen = gtk_drop_down_get_selected(self->chooser);
  if (chosen >= self->levels->len)
    return;
  const LwLevel *level = self->levels->pdata[chosen];
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  double tile = MIN(lw_tile_to_fit(level, width * scale, height * scale), LARGEST_TILE * scale);
  g_autoptr(cairo_surface_t) picture =
      lw_render_level(self->sides[lw_widget_get_index(area)].painter, self->kind, level,
                      &(LwView){.as_player = TRUE, .seed = 1}, tile);
  int left = (width * scale - cairo_image_surface_get_width(picture)) / 2;
  cairo_scale(cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface(cr, picture, left, 0);
  cairo_paint(cr);
}

static void redraw(LwLevelPreview *self) {
  for (int side = 0; side < LW_N_SIDES; side++)
    gtk_widget_queue_draw(self->sides[side].area);
}

static void offer(LwLevelPreview *self, GtkStringList *names, const char *name,
                  const LwLevel *level) {
  g_ptr_array_add(self->levels, lw_level_ref(level));
  gtk_string_list_append(names, name);
}

static void offer_open_levels(LwLevelPreview *self, GtkStringList *names) {
  LwProject *project = lw_application_get_project(LW_APPLICATION_DEFAULT);
  LwDocument *document = NULL;
  for (guint i = 0; self->kind->editing && (document = lw_project_get_document(project, i)); i++) {
    const LwSource *source = lw_document_get_source(document);
    if (source->format == self->kind->format)
      offer(self, names, lw_document_get_name(document),
            lw_source_level(source, lw_document_get_level(document)));
  }
}

static void offer_examples(LwLevelPreview *self, GtkStringList *names) {
  g_auto(GStrv) examples = lw_list_examples();
  for (char **name = examples; *name; name++) {
    g_autoptr(LwSource) source = lw_load_example(*name, NULL);
    g_autofree char *file_name = g_path_get_basename(*name);
    if (source && source->format == self->kind->format)
      offer(self, names, file_name, lw_source_level(source, 0));
  }
}

/* The other tabs can have changed only while this one was out of sight. */
static void list_levels(LwLevelPreview *self) {
  GtkStringObject *item = gtk_drop_down_get_selected_item(self->chooser);
  g_autofree char *chosen = item ? g_strdup(gtk_string_object_get_string(item)) : NULL;
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  g_ptr_array_set_size(self->levels, 0);
  offer_open_levels(self, names);
  offer_examples(self, names);
  gtk_drop_down_set_model(self->chooser, G_LIST_MODEL(names));
  for (guint i = self->levels->len; i-- > 0;)
    if (g_strcmp0(chosen, gtk_string_list_get_string(names, i)) == 0)
      gtk_drop_down_set_selected(self->chooser, i);
  redraw(self);
}

const LwLevel *lw_level_preview_get_level(LwLevelPreview *self) {
  list_levels(self);
  guint chosen = gtk_drop_down_get_selected(self->chooser);
  return chosen < self->levels->len ? self->levels->pdata[chosen] : NULL;
}

LwPainter *lw_level_preview_get_painter(LwLevelPreview *self) {
  return self->sides[LW_SIDE_OWN].painter;
}

void lw_level_preview_show(LwLevelPreview *self, const LwDisplay *display) {
  for (int i = 0; i < LW_N_SIDES; i++) {
    const Side *side = &self->sides[i];
    gtk_widget_set_visible(side->box, display->sides[i] != NULL);
    gtk_widget_set_visible(side->name, display->sides[LW_SIDE_OTHER] != NULL);
    if (display->sides[i]) {
      const LwArtworkSet *set = lw_artwork_get_set(display->sides[i]);
      lw_painter_use_set(side->painter, set);
      gtk_label_set_label(GTK_LABEL(side->name), set->name);
    }
  }
  redraw(self);
}

static void lw_level_preview_finalize(GObject *object) {
  LwLevelPreview *self = LW_LEVEL_PREVIEW(object);
  g_ptr_array_unref(self->levels);
  for (int side = 0; side < LW_N_SIDES; side++)
    lw_painter_free(self->sides[side].painter);
  G_OBJECT_CLASS(lw_level_preview_parent_class)->finalize(object);
}

static void lw_level_preview_class_init(LwLevelPreviewClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_level_preview_finalize;
}

static void lw_level_preview_init(LwLevelPreview *self) {
  self->levels = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_unref);
  self->chooser = g_object_new(GTK_TYPE_DROP_DOWN, "halign", GTK_ALIGN_CENTER, NULL);
  lw_drop_down_share_name(GTK_WIDGET(self->chooser));
  lw_widget_set_name(GTK_WIDGET(self->chooser), _("The Level to Show"));
  g_signal_connect_object(self->chooser, "notify::selected", G_CALLBACK(redraw), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect(self, "map", G_CALLBACK(list_levels), NULL);
}

static Side new_side(LwLevelPreview *self, int index) {
  Side side = {gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), lw_label_new("", "heading"),
               g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_IMG, NULL),
               lw_painter_new(lw_artwork_new(self->kind->game, NULL))};
  gtk_widget_set_halign(side.name, GTK_ALIGN_CENTER);
  lw_set_spoken_name(side.area, _("The level, drawn with the set"));
  lw_widget_set_index(side.area, index);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(side.area), draw, self, NULL);
  gtk_box_append(GTK_BOX(side.box), side.name);
  gtk_box_append(GTK_BOX(side.box), side.area);
  return side;
}

LwLevelPreview *lw_level_preview_new(const LwFileKind *kind) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
  LwLevelPreview *self = g_object_new(LW_TYPE_LEVEL_PREVIEW, "child", box, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "level-preview");
  self->kind = kind;
  GtkBox *sides = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL);
  for (int i = 0; i < LW_N_SIDES; i++) {
    self->sides[i] = new_side(self, i);
    gtk_box_append(sides, self->sides[i].box);
  }

  GtkBox *bar = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 6, NULL);
  gtk_box_append(bar, GTK_WIDGET(self->chooser));
  gtk_box_append(bar, g_object_new(GTK_TYPE_BUTTON, "label", _("Play"), "tooltip-text",
                                   _("Play This Level with This Set (F5)"), "action-name",
                                   "win.play", NULL));
  gtk_box_append(box, GTK_WIDGET(bar));
  gtk_box_append(box, GTK_WIDGET(sides));
  return self;
}
