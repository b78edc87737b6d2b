/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/item-list.h"

#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-model.h"
#include "editor/widgets/parts.h"

/* An embedded list of up to this many items stands at its full height. A list view has widgets for
 * about 200, so a longer one must scroll by itself, at the height that follows. */
#define LONGEST_UNSCROLLED 100
#define SCROLLING_HEIGHT 420

#define SLOT_KEY "lw-slot"

struct _LwItemList {
  GtkBox parent_instance;
  const LwListKind *kind;
  gpointer owner;
  GPtrArray *items;
  guint version;    /* counts the refreshes */
  GPtrArray *slots; /* those that are bound to a position */
  LwItemModel *model;
  GtkSingleSelection *selection; /* NULL unless the rows can be selected */
  GtkWidget *placeholder;
  GtkWidget *frame; /* holds the scroller, and decides its height */
  GtkWidget *view;
  guint wanted_in_sight; /* a position to scroll to after the next layout */
};

/* The child of one of the view's recycled widgets: a box of a heading and a row. */
typedef struct {
  LwItemList *list;
  GtkListItem *list_item;
  GtkWidget *box;
  GtkWidget *heading; /* NULL in a list that has none */
  GtkBox *row;
  gpointer item; /* that it was last filled with, at this position and version of the list */
  guint position;
  guint version;
} Slot;

G_DEFINE_FINAL_TYPE(LwItemList, lw_item_list, GTK_TYPE_BOX)

static guint activated_signal;
static guint selected_signal;

static Slot *slot_of(GtkWidget *widget) {
  while (widget && !g_object_get_data(G_OBJECT(widget), SLOT_KEY))
    widget = gtk_widget_get_parent(widget);
  return widget ? g_object_get_data(G_OBJECT(widget), SLOT_KEY) : NULL;
}

/* The view's own widget for the row, which takes the focus and has the accessible name. */
static GtkWidget *holder_of(const Slot *slot) {
  return gtk_widget_get_parent(slot->box);
}

static Slot *slot_at(LwItemList *self, guint position) {
  for (guint i = 0; i < self->slots->len; i++) {
    Slot *slot = self->slots->pdata[i];
    if (slot->position == position)
      return slot;
  }
  return NULL;
}

static const char *heading_at(LwItemList *self, guint position) {
  if (position >= self->items->len)
    return NULL;
  return self->kind->heading_of(self->owner, self->items->pdata[position]);
}

static void show_heading(LwItemList *self, Slot *slot, guint position) {
  const char *heading = heading_at(self, position);
  gboolean is_first = heading && (position == 0 || heading != heading_at(self, position - 1));
  gtk_label_set_label(GTK_LABEL(slot->heading), is_first ? heading : "");
  gtk_widget_set_visible(slot->heading, is_first);
  lw_widget_set_style(slot->box, "first", is_first);
  lw_widget_set_style(slot->box, "last", heading != heading_at(self, position + 1));
}

/* The view activates a row on a double click. Its single clicks are not used, since with them it
 * would select whatever the pointer passes over, and lose a slow click. */
static void on_row_released(GtkWidget *row, int presses, double x, double y) {
  if (presses < 2 && gtk_widget_contains(row, x, y))
    gtk_widget_activate(holder_of(slot_of(row)));
}

static void build_row(LwItemList *self, Slot *slot) {
  if (slot->row)
    gtk_box_remove(GTK_BOX(slot->box), GTK_WIDGET(slot->row));
  slot->row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_widget_add_css_class(GTK_WIDGET(slot->row), "line");
  gtk_box_append(GTK_BOX(slot->box), GTK_WIDGET(slot->row));

  if (self->kind->behaviour == LW_ROWS_BUTTONS || self->kind->behaviour == LW_ROWS_CHOICES) {
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_row_released), slot->row);
    gtk_widget_add_controller(GTK_WIDGET(slot->row), GTK_EVENT_CONTROLLER(click));
  }
  self->kind->build(self->owner, slot->row, slot->item);
}

static void fill_slot(LwItemList *self, Slot *slot) {
  const LwListKind *kind = self->kind;
  guint position = gtk_list_item_get_position(slot->list_item);
  gpointer item = self->items->pdata[position];
  gboolean is_same = slot->item && kind->equal && kind->equal(slot->item, item);
  slot->item = item;
  slot->position = position;
  slot->version = self->version;

  if (!slot->row || !(kind->show || is_same))
    build_row(self, slot);
  if (kind->show)
    kind->show(self->owner, slot->row, item);
  if (slot->heading)
    show_heading(self, slot, position);
}

static void on_setup(LwItemList *self, GtkListItem *list_item) {
  Slot *slot = g_new0(Slot, 1);
  slot->list = self;
  slot->list_item = list_item;
  slot->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  g_object_set_data_full(G_OBJECT(slot->box), SLOT_KEY, slot, g_free);
  if (self->kind->heading_of) {
    /* The shadow of a row must not fall on its neighbours. */
    gtk_widget_set_overflow(slot->box, GTK_OVERFLOW_HIDDEN);
    slot->heading = lw_label_new("", "pane-heading");
    gtk_box_append(GTK_BOX(slot->box), slot->heading);
  }

  gtk_list_item_set_child(list_item, slot->box);
  gtk_list_item_set_activatable(list_item, self->kind->behaviour >= LW_ROWS_BUTTONS);
}

static void on_bind(LwItemList *self, GtkListItem *list_item) {
  Slot *slot = slot_of(gtk_list_item_get_child(list_item));
  GtkWidget *holder = holder_of(slot);
  gtk_widget_set_focusable(holder, self->kind->behaviour != LW_ROWS_FORM);
  gtk_widget_set_focus_on_click(holder, self->kind->behaviour == LW_ROWS_FILES);

  g_ptr_array_add(self->slots, slot);

  /* GTK also binds a row again when it is selected, and then its widgets must stay. */
  if (slot->row && slot->version == self->version &&
      slot->position == gtk_list_item_get_position(list_item))
    return;
  slot->item = NULL;
  fill_slot(self, slot);
}

static void on_unbind(LwItemList *self, GtkListItem *list_item) {
  g_ptr_array_remove_fast(self->slots, slot_of(gtk_list_item_get_child(list_item)));
}

/* Whoever answers may replace the array that the item is in. */
static void on_activated(LwItemList *self, guint position) {
  g_autoptr(GPtrArray) items = g_ptr_array_ref(self->items);
  Slot *slot = slot_at(self, position);
  if (slot)
    g_signal_emit(self, activated_signal, 0, items->pdata[position], slot->row);
}

static void on_selection_changed(LwItemList *self) {
  g_signal_emit(self, selected_signal, 0);
}

/* Space does what Return does, as it does on a button. */
static gboolean activate_focused_row(GtkWidget *view, GVariant *unused, gpointer data) {
  GtkWidget *holder = gtk_widget_get_focus_child(view);
  return holder && gtk_widget_is_focus(holder) && gtk_widget_activate(holder);
}

/* The rows are measured one by one, since a scrolled window would not let their text wrap. */
static int measure_rows(LwItemList *self, int width) {
  int total = 0;
  for (guint i = 0; i < self->slots->len; i++) {
    int height = 0;
    gtk_widget_measure(holder_of(self->slots->pdata[i]), GTK_ORIENTATION_VERTICAL, width, &height,
                       NULL, NULL, NULL);
    total += height;
  }
  return total;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *frame) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_frame(GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline) {
  LwItemList *self = LW_ITEM_LIST(gtk_widget_get_parent(frame));
  gtk_widget_measure(gtk_widget_get_first_child(frame), orientation, -1, minimum, natural, NULL,
                     NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || !self->kind->is_embedded)
    return;

  int height =
      self->items->len > LONGEST_UNSCROLLED ? SCROLLING_HEIGHT : measure_rows(self, for_size);
  *minimum = *natural = MAX(*minimum, height);
}

static void scroll_now(LwItemList *self, guint position) {
  if (position < self->items->len)
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
}

static gboolean scroll_to_wanted(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  LwItemList *self = LW_ITEM_LIST(widget);
  scroll_now(self, self->wanted_in_sight);
  self->wanted_in_sight = GTK_INVALID_LIST_POSITION;
  return G_SOURCE_REMOVE;
}

static void allocate_frame(GtkWidget *frame, int width, int height, int baseline) {
  LwItemList *self = LW_ITEM_LIST(gtk_widget_get_parent(frame));
  GtkWidget *scroller = gtk_widget_get_first_child(frame);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
  double top = gtk_adjustment_get_value(adjustment);
  int old_height = gtk_widget_get_height(scroller);
  gtk_widget_allocate(scroller, width, height, baseline, NULL);

  /* GTK scrolls a list whose height changes, which would move the rows under the pointer. */
  gboolean was_resized = old_height > 0 && old_height != gtk_widget_get_height(scroller);
  if (was_resized && gtk_adjustment_get_value(adjustment) != top) {
    gtk_adjustment_set_value(adjustment, top);
    gtk_widget_allocate(scroller, width, height, baseline, NULL);
  }

  if (self->wanted_in_sight != GTK_INVALID_LIST_POSITION)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_wanted, NULL, NULL);
}

/* The keyboard enters at the selected row, or else at the nearer end. */
static guint entry_position(LwItemList *self, gboolean is_forward) {
  if (lw_item_list_get_selected(self))
    return gtk_single_selection_get_selected(self->selection);
  return is_forward ? 0 : self->items->len - 1;
}

static gboolean lw_item_list_grab_focus(GtkWidget *widget) {
  return lw_item_list_focus(LW_ITEM_LIST(widget), entry_position(LW_ITEM_LIST(widget), TRUE));
}

static gboolean goes_forward(GtkDirectionType direction) {
  return direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN ||
         direction == GTK_DIR_RIGHT;
}

/* A row comes before the controls in it. */
static gboolean move_focus_in_slot(Slot *slot, GtkDirectionType direction) {
  GtkWidget *holder = holder_of(slot);
  gboolean takes_focus = gtk_widget_get_focusable(holder);
  if (goes_forward(direction)) {
    gboolean is_entering = !gtk_widget_is_focus(holder) && !gtk_widget_get_focus_child(holder);
    return is_entering && takes_focus ? gtk_widget_grab_focus(holder)
                                      : gtk_widget_child_focus(slot->box, direction);
  }

  if (gtk_widget_is_focus(holder))
    return FALSE;
  return gtk_widget_child_focus(slot->box, direction) ||
         (takes_focus && gtk_widget_grab_focus(holder));
}

static gboolean move_focus_in_rows(LwItemList *self, GtkDirectionType direction) {
  GtkWidget *holder = gtk_widget_get_focus_child(self->view);
  gboolean has_focus = holder && gtk_widget_get_focus_child(GTK_WIDGET(self)) == self->frame;
  guint position = entry_position(self, goes_forward(direction));
  if (has_focus)
    position = slot_of(gtk_widget_get_first_child(holder))->position;

  scroll_now(self, position);
  /* Tab would take too long to get past a long list, in which the arrow keys move. */
  if (self->items->len > LONGEST_UNSCROLLED && self->kind->behaviour != LW_ROWS_FORM)
    return slot_at(self, position) && move_focus_in_slot(slot_at(self, position), direction);

  for (Slot *slot; (slot = slot_at(self, position)); position += goes_forward(direction) ? 1 : -1)
    if (move_focus_in_slot(slot, direction))
      return TRUE;
  return FALSE;
}

/* Tab visits the rows and their controls in order. A list view by itself passes over some of them.
 */
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction) {
  LwItemList *self = LW_ITEM_LIST(widget);
  gboolean is_forward = goes_forward(direction);
  GtkWidget *child = gtk_widget_get_focus_child(widget);
  if (!child)
    child = is_forward ? gtk_widget_get_first_child(widget) : gtk_widget_get_last_child(widget);

  while (child) {
    if (child == self->frame ? move_focus_in_rows(self, direction)
                             : gtk_widget_child_focus(child, direction))
      return TRUE;
    child = is_forward ? gtk_widget_get_next_sibling(child) : gtk_widget_get_prev_sibling(child);
  }
  return FALSE;
}

static void lw_item_list_finalize(GObject *object) {
  g_ptr_array_unref(LW_ITEM_LIST(object)->items);
  g_ptr_array_unref(LW_ITEM_LIST(object)->slots);
  G_OBJECT_CLASS(lw_item_list_parent_class)->finalize(object);
}

static void lw_item_list_class_init(LwItemListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_item_list_finalize;
  widget_class->grab_focus = lw_item_list_grab_focus;
  widget_class->focus = move_focus;
  gtk_widget_class_set_css_name(widget_class, "items");

  activated_signal = g_signal_new("activated", LW_TYPE_ITEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, GTK_TYPE_BOX);
  selected_signal = g_signal_new("selected", LW_TYPE_ITEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void lw_item_list_init(LwItemList *self) {
  self->items = g_ptr_array_new();
  self->slots = g_ptr_array_new();
  self->wanted_in_sight = GTK_INVALID_LIST_POSITION;
}

static GtkSelectionModel *new_selection(LwItemList *self) {
  self->model = g_object_new(LW_TYPE_ITEM_MODEL, NULL);
  if (self->kind->behaviour < LW_ROWS_CHOICES)
    return GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->model)));

  self->selection = gtk_single_selection_new(G_LIST_MODEL(self->model));
  gtk_single_selection_set_autoselect(self->selection, FALSE);
  gtk_single_selection_set_can_unselect(self->selection, TRUE);
  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_selection_changed),
                          self, G_CONNECT_SWAPPED);
  return GTK_SELECTION_MODEL(self->selection);
}

static GtkWidget *new_view(LwItemList *self) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), self);

  GtkWidget *view = gtk_list_view_new(new_selection(self), factory);
  g_signal_connect_swapped(view, "activate", G_CALLBACK(on_activated), self);
  lw_widget_capture_keys(view, "space", activate_focused_row, NULL);
  return view;
}

LwItemList *lw_item_list_new(const LwListKind *kind, gpointer owner, const char *name) {
  g_auto(GStrv) styles = g_strsplit(kind->styles, " ", -1);
  LwItemList *self = g_object_new(LW_TYPE_ITEM_LIST, "css-classes", styles, "orientation",
                                  GTK_ORIENTATION_VERTICAL, "overflow", GTK_OVERFLOW_HIDDEN,
                                  "vexpand", !kind->is_embedded, NULL);
  self->kind = kind;
  self->owner = owner;
  self->view = new_view(self);

  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                     "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  if (kind->tallest > 0)
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", kind->tallest,
                 NULL);
  lw_set_spoken_name(self->view, name);
  lw_set_spoken_name(scroller, name);

  self->frame =
      g_object_new(ADW_TYPE_BIN, "child", scroller, "vexpand", TRUE, "visible", FALSE, NULL);
  gtk_widget_set_layout_manager(
      self->frame, gtk_custom_layout_new(get_request_mode, measure_frame, allocate_frame));
  gtk_box_append(GTK_BOX(self), self->frame);
  return self;
}

void lw_item_list_set_placeholder(LwItemList *self, GtkWidget *placeholder) {
  gtk_box_prepend(GTK_BOX(self), placeholder);
  g_object_bind_property(self->frame, "visible", placeholder, "visible",
                         G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

void lw_item_list_set_items(LwItemList *self, GPtrArray *items) {
  G_GNUC_UNUSED g_autoptr(GPtrArray) shown_until_now = self->items;
  self->items = g_ptr_array_ref(items);
  lw_item_list_refresh(self);
}

void lw_item_list_set_numbers(LwItemList *self, guint count) {
  g_autoptr(GPtrArray) numbers = g_ptr_array_sized_new(count);
  for (guint number = 1; number <= count; number++)
    g_ptr_array_add(numbers, GUINT_TO_POINTER(number));
  lw_item_list_set_items(self, numbers);
}

GPtrArray *lw_item_list_get_items(LwItemList *self) {
  return self->items;
}

static void follow_length(LwItemList *self) {
  lw_item_model_set_length(self->model, self->items->len);
  gtk_widget_set_visible(self->frame, self->items->len > 0);
  lw_widget_set_style(self->frame, "unscrolled",
                      self->kind->is_embedded && self->items->len <= LONGEST_UNSCROLLED);
}

void lw_item_list_append(LwItemList *self, gpointer item) {
  g_ptr_array_add(self->items, item);
  follow_length(self);
}

void lw_item_list_refresh(LwItemList *self) {
  self->version++;
  for (guint i = 0; i < self->slots->len; i++) {
    Slot *slot = self->slots->pdata[i];
    if (slot->position < self->items->len)
      fill_slot(self, slot);
  }
  follow_length(self);
}

void lw_item_list_select(LwItemList *self, guint position) {
  gtk_single_selection_set_selected(self->selection, position);
  lw_item_list_scroll_to(self, position);
}

gpointer lw_item_list_get_selected(LwItemList *self) {
  if (!self->selection)
    return NULL;
  guint position = gtk_single_selection_get_selected(self->selection);
  return position < self->items->len ? self->items->pdata[position] : NULL;
}

/* New rows have their places only after the next layout. */
void lw_item_list_scroll_to(LwItemList *self, guint position) {
  self->wanted_in_sight = position;
  gtk_widget_queue_allocate(self->frame);
}

gboolean lw_item_list_focus(LwItemList *self, guint position) {
  scroll_now(self, position);
  Slot *slot = slot_at(self, position);
  if (!slot)
    return FALSE;
  if (self->kind->behaviour != LW_ROWS_FORM)
    return gtk_widget_grab_focus(holder_of(slot));

  GtkWidget *row = GTK_WIDGET(slot->row);
  return gtk_widget_grab_focus(gtk_widget_get_first_child(row)) ||
         gtk_widget_child_focus(row, GTK_DIR_TAB_FORWARD);
}

GtkBox *lw_item_row_of(gpointer widget) {
  Slot *slot = slot_of(widget);
  return slot ? slot->row : NULL;
}

gpointer lw_item_of(gpointer widget) {
  Slot *slot = slot_of(widget);
  return slot ? slot->item : NULL;
}

LwItemList *lw_item_row_get_list(GtkBox *row) {
  return slot_of(GTK_WIDGET(row))->list;
}

void lw_item_row_set_spoken_name(GtkBox *row, const char *name) {
  lw_set_spoken_name(holder_of(slot_of(GTK_WIDGET(row))), name);
}

void lw_item_row_set_activatable(GtkBox *row, gboolean activatable) {
  gtk_list_item_set_activatable(slot_of(GTK_WIDGET(row))->list_item, activatable);
}

void lw_item_row_append_below(GtkBox *row, GtkWidget *widget) {
  gtk_box_append(GTK_BOX(slot_of(GTK_WIDGET(row))->box), widget);
}

GtkLabel *lw_item_row_add_titles(GtkBox *row, const char *title, const char *subtitle) {
  GtkWidget *above = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *below = lw_label_new(subtitle, "subtitle");
  gtk_widget_set_visible(below, subtitle && *subtitle);

  GtkBox *titles =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, "valign",
                   GTK_ALIGN_CENTER, "spacing", 3, "margin-top", 6, "margin-bottom", 6, NULL);
  gtk_box_append(titles, above);
  gtk_box_append(titles, below);
  gtk_box_append(row, GTK_WIDGET(titles));
  lw_item_row_set_spoken_name(row, title);
  return GTK_LABEL(below);
}
