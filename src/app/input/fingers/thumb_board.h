/* The buttons that a touch screen shows: which there are just now, and where. In screen units. */
#pragma once
#include "app/input/controls.h"
#include "pecking/sim/world.h"
#include "pecking/view/painter.h"

enum { MOST_THUMB_BUTTONS = 20 };

typedef enum { THUMB_READY, THUMB_IN_USE, THUMB_SHORT_OF_HENS } ThumbState;

typedef struct {
    Controls control;
    Vec2 at;
    float radius;
    Form form; /* the one it makes, or FORM_LINE */
    ThumbState state;
} ThumbButton;

/* Empty when zeroed. */
typedef struct {
    Vec2 size;
    bool steers; /* it is over a level, where a finger is never a pointer */
    int count;
    ThumbButton buttons[MOST_THUMB_BUTTONS];
} ThumbBoard;

/* A button keeps its place for the whole of a level, whichever others come and go. */
ThumbBoard thumb_board_for_play(const World *world, Vec2 size);
/* The way back, for a menu that has one. */
ThumbBoard thumb_board_for_menu(Vec2 size);
/* How much of the right edge is taken by buttons in the upper half, where news is shown. */
float thumb_board_right_margin(const ThumbBoard *board);

/* What a finger that lands here presses, or 0. It need not be exact. Anywhere in the steering
 * corner is CONTROL_DIRECTIONS. */
Controls thumb_board_at(const ThumbBoard *board, Vec2 place);
/* The one direction, or none, of a steering thumb, however far it has strayed. */
Controls thumb_board_steer(const ThumbBoard *board, Vec2 place);

/* What is printed on a control's button: "Jump", "←". */
KeyCap thumb_key_cap(Controls control);

void thumb_board_draw(const ThumbBoard *board, const Painter *painter, Controls held);
