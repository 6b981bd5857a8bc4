/* What can be dragged besides tiles and entities: the selection's way and size, and the level's
 * four sides. */
#pragma once
#include "app/editor/editor.h"

typedef enum { HANDLE_WAY, HANDLE_SIZE, HANDLE_SIDE } HandleKind;

typedef struct {
    HandleKind kind;
    Box box;        /* on the screen */
    SDL_Point side; /* outward from the level, such as -1, 0 */
} Handle;

typedef struct {
    Handle items[6];
    int count;
} Handles;

/* Those that the current tool offers. */
Handles handles_of(const Editor *editor);
/* False when the pointer is on none. */
bool handle_at_pointer(const Editor *editor, Handle *handle);

/* Its `height` or `width`, or NULL. */
const Property *size_property(EntityType type);
/* What the level's box of cells would be if the side being dragged were let go now. */
SDL_Rect resized_cells(const Editor *editor);
