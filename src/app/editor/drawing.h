/* The layers of the editor's picture, in the order they are drawn. All are in screen space. */
#pragma once
#include "app/editor/editor.h"

/* Over the scene: the grid, the level's edge, teams, links, faults and the selection. */
void draw_overlays(const Editor *editor, const Painter *painter);
/* For that: a few hens at each start of a brawl. */
void draw_teams(const Editor *editor, const Painter *painter);
/* What a click would do at the pointer, or a drag is doing. */
void draw_cursor(const Editor *editor, const Painter *painter);
void draw_reach(const Editor *editor, const Painter *painter);
void draw_widgets(const Editor *editor, const Painter *painter, float seconds);
/* The keys along the bottom, any notice, the tip under a resting pointer and the sheet of keys. */
void draw_hints(const Editor *editor, const Painter *painter);
