/* What the mouse does on the map, from a button's press to its release. All of one gesture is one
 * step to undo. */
#pragma once
#include "app/editor/editor.h"

/* Either may be NULL. While `move` runs, drag.last is still the cell before. */
struct Gesture {
    void (*move)(Editor *editor, SDL_Point cell);
    void (*release)(Editor *editor);
};

/* These two change nothing until they end, so what they will do is drawn meanwhile. */
extern const Gesture boxing, resizing;
extern const Gesture panning;

void gesture_press(Editor *editor, Uint8 button);
/* Call when the pointer or the view has moved. */
void gesture_move(Editor *editor);
/* Both do nothing when no button is held. The second drops what a release would still have done. */
void gesture_release(Editor *editor);
void gesture_break_off(Editor *editor);

/* Makes these cells the level. What is on the screen stays where it is. */
void resize_level(Editor *editor, SDL_Rect cells);
