/* What --narrate says of the editor: enough for a script to find every cell and button. */
#pragma once
#include "app/editor/editor.h"

/* Call once a frame, after laying out. */
void narrate_editor(Editor *editor);
