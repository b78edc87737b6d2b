/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A scrolling list of plain items, of any length. Only the items near those in sight have rows. A
 * row is a horizontal box with the style "line", which the list's owner fills. Whatever is appended
 * to the list, which is a vertical box, stands below the rows.
 *
 * Signals: "activated", with the item and its row; "selected", when the selection has changed. */
#pragma once

#include <adwaita.h>

/* What the pointer and the keyboard do with a row. */
typedef enum {
  LW_ROWS_TEXT,    /* it takes the focus, so that it can be read */
  LW_ROWS_FORM,    /* only the controls in it take the focus */
  LW_ROWS_BUTTONS, /* a click activates it */
  LW_ROWS_CHOICES, /* the same, and the owner or the arrow keys select one */
  LW_ROWS_FILES,   /* a click selects it, and a double click activates it */
} LwRowBehaviour;

typedef void (*LwRowFunc)(gpointer owner, GtkBox *row, gpointer item);

typedef struct {
  LwRowBehaviour behaviour;
  const char *styles; /* CSS classes, with spaces between them */
  /* Fills an empty row. */
  LwRowFunc build;
  /* Shows an item in a row that may have been built for another. If this is NULL, a row is built
   * anew for each item, unless `equal` says that it has that item already. */
  LwRowFunc show;
  GEqualFunc equal;
  /* Optional. Neighbours for which it returns the same pointer stand under that one heading,
   * or with NULL under none. */
  const char *(*heading_of)(gpointer owner, gpointer item);
  /* It is part of a pane that scrolls, and has a scroll bar of its own only if it is very long. */
  gboolean is_embedded;
  /* Unless this is 0, it asks for the height of its rows, up to so many pixels. */
  int tallest;
} LwListKind;

#define LW_TYPE_ITEM_LIST (lw_item_list_get_type())
G_DECLARE_FINAL_TYPE(LwItemList, lw_item_list, LW, ITEM_LIST, GtkBox)

/* @kind and @owner must outlive the list. A screen reader calls it @name. */
LwItemList *lw_item_list_new(const LwListKind *kind, gpointer owner, const char *name);
/* Stands in the rows' place while there are none. */
void lw_item_list_set_placeholder(LwItemList *self, GtkWidget *placeholder);

/* Keeps a reference to @items. The focus and the selection stay at their positions. */
void lw_item_list_set_items(LwItemList *self, GPtrArray *items);
/* Makes the items the numbers from 1 to @count, as GUINT_TO_POINTER() gives them. */
void lw_item_list_set_numbers(LwItemList *self, guint count);
GPtrArray *lw_item_list_get_items(LwItemList *self);
/* Adds @item to the array, and leaves the other rows alone. */
void lw_item_list_append(LwItemList *self, gpointer item);
/* Brings the rows up to date after a change to the array, or to what they say of its items. */
void lw_item_list_refresh(LwItemList *self);

/* Scrolls to @position without taking the focus. One past the end selects nothing. */
void lw_item_list_select(LwItemList *self, guint position);
/* The item, or NULL. */
gpointer lw_item_list_get_selected(LwItemList *self);
void lw_item_list_scroll_to(LwItemList *self, guint position);
/* Gives the focus to the row at @position, or in a form to its first control. */
gboolean lw_item_list_focus(LwItemList *self, guint position);

/* The row that @widget is or is in, or NULL. */
GtkBox *lw_item_row_of(gpointer widget);
/* The item of that row. */
gpointer lw_item_of(gpointer widget);
/* Newer GTK builds a row before it puts it in its list, so the row's ancestors cannot tell. */
LwItemList *lw_item_row_get_list(GtkBox *row);
void lw_item_row_set_spoken_name(GtkBox *row, const char *name);
void lw_item_row_set_activatable(GtkBox *row, gboolean activatable);
/* Puts @widget under @row, where it scrolls with the row and takes its own clicks. This is for the
 * `build` of a list that has a `show`. */
void lw_item_row_append_below(GtkBox *row, GtkWidget *widget);
/* Appends a title that wraps, which names the row, over @subtitle, which may be NULL. Returns the
 * subtitle's label, which has one line. */
GtkLabel *lw_item_row_add_titles(GtkBox *row, const char *title, const char *subtitle);
