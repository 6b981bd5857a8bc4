/* The rig with a level open in the editor, worked by the events that a mouse and keys would send.
 */
#pragma once
#include "app/editor/editor.h"
#include "rig.h"

/* A new empty folder, which is also where preferences go until the next call. */
const char *desk_new_folder(void);
/* A path in that folder. */
typedef struct {
    char text[512];
} DeskPath;
DeskPath desk_path(const char *name);
void desk_write(const char *path, const char *text);
/* For free; NULL when there is no such file. */
char *desk_read(const char *path);

/* Edits the starter level, as "level.json" in a new folder: 40 by 20, with ground from row 16,
 * a leader at 3, 15 and a coop at 36, 15. */
Rig *desk_open(void);
Rig *desk_open_file(const char *path);

static inline Editor *desk_editor(const Rig *rig) {
    return rig->game->editor;
}

static inline Document *desk_document(const Rig *rig) {
    return rig->game->editor->document;
}

/* These are heard at once, with no frame between, as on a machine that has fallen behind. */
void desk_key(Rig *rig, SDL_Keycode key, Uint16 held);
void desk_text(Rig *rig, const char *text);
void desk_point(Rig *rig, Vec2 on_screen);
void desk_button(Rig *rig, Uint8 button, bool down);
void desk_hover(Rig *rig, int x, int y);
void desk_click(Rig *rig, int x, int y);
void desk_drag(Rig *rig, Uint8 button, SDL_Point from, SDL_Point to);
/* Clicks the widget of that name. */
void desk_press(Rig *rig, const char *name);
/* Types over the field of that name, and presses Enter. */
void desk_fill_in(Rig *rig, const char *name, const char *text);
/* Chooses it from the palette and clicks the cell. Returns the selection. */
int32_t desk_place(Rig *rig, const char *type, int x, int y);

Value desk_value(const Rig *rig, int32_t owner, const char *name);
