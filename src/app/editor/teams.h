/* What the editor does for a brawl alone. */
#pragma once
#include "app/editor/editor.h"

Mode mode_of(const Document *document);
/* One step that also swaps the hens for the new mode's, so that the level can be played at once. */
void change_mode(Editor *editor, Mode mode);
/* For a `team` entity that has just been added: it gets as many hens as the first start has. */
void enlist(Document *document, int32_t start, int32_t team);

/* A copy of the arena, for level_destroy, in which the first player starts in this cell, with up
 * to `hens` of those who started with her, counting herself. An arena with no player gets one.
 * NULL when the cell is off the map or a wall, or memory runs out. */
Level *arena_starting_at(const Level *arena, SDL_Point cell, int32_t hens);
