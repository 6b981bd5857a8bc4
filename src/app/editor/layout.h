/* Where everything in the editor goes: tools on the left, values on the right, commands above. */
#pragma once
#include "app/editor/editor.h"

/* Lists the widgets, and gives the lens the room that is left. */
void editor_lay_out(Editor *editor, Vec2 canvas);
/* For that: the selection's or the level's values, and the list of problems. */
void lay_out_panel(Editor *editor);
void lay_out_problems(Editor *editor);
/* A field that can be typed into, with a button at each end that steps it. */
void lay_out_stepper(Editor *editor, int field, Box box);

/* Such as "brush". */
const char *tool_name(Tool tool);
/* "jump" for the Line, and "off" for NO_REACH. */
const char *reach_name(int form);
