/* The editor's keyboard and mouse. */
#pragma once
#include "app/editor/editor.h"

/* True for an event of the keyboard or the mouse, which nothing else should then act on. */
bool editor_hear(Editor *editor, const SDL_Event *event);
/* Call on each tick: pans while an arrow is held, or a drag has left the map. */
void editor_drift(Editor *editor);
/* Ends any drag, and keeps what was typed if it can be kept. */
void editor_settle(Editor *editor);
