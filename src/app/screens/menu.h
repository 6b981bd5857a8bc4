/* A page of entries, of which one is selected. Keys and pads move by where the entries are drawn,
 * so a row, a column and a grid are all the same menu. */
#pragma once
#include "app/input/controls.h"
#include "pecking/view/painter.h"

typedef struct Screen Screen;

typedef struct {
    const char *label;
    void (*choose)(Screen *screen);           /* may close the screen */
    void (*adjust)(Screen *screen, int step); /* a dial's, for left (-1) and right; else NULL */
    Box box;                                  /* in screen units, set by the screen's layout */
    float glow;                               /* eases to 1 while it is selected, and back to 0 */
} MenuEntry;

typedef struct {
    MenuEntry *entries;
    int count;
    int selected;
} Menu;

/* The label must outlive the menu. False when out of memory. */
bool menu_add(Menu *menu, const char *label, void (*choose)(Screen *screen));
/* An entry whose value is turned by left and right, or by a click on either side of it. */
bool menu_add_dial(Menu *menu, const char *label, void (*choose)(Screen *screen),
                   void (*adjust)(Screen *screen, int step));
void menu_release(Menu *menu);

/* Selects the nearest entry in a direction, or past the edge the farthest the other way. */
void menu_move(Menu *menu, Controls direction);
/* Selects the entry under the pointer. False when there is none. */
bool menu_point(Menu *menu, Vec2 pointer);
void menu_tick(Menu *menu);

/* Gives the first entry this box, and each next one the same box a step further. */
void menu_lay_out(Menu *menu, Box first, Vec2 step);
/* A row of buttons, centred on a place however many there are. */
void menu_lay_out_row(Menu *menu, Vec2 centre);
/* Draws the entries as buttons, with a hen on the selected one. One of no width is not drawn. */
void menu_draw(const Menu *menu, const Painter *painter, float seconds);

/* The pieces, for a screen whose entries differ. */
void menu_draw_button(const MenuEntry *entry, const Painter *painter, SDL_Color colour);
void menu_draw_hen(const MenuEntry *entry, const Painter *painter, float seconds);
void menu_draw_dial(const MenuEntry *entry, const Painter *painter, Icon icon, const char *value);
/* The step that a click here gives a dial. */
int menu_dial_side(const MenuEntry *entry, Vec2 pointer);
