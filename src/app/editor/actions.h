/* What the editor's keys and buttons do. Those with no use for their argument ignore it. */
#pragma once
#include "app/editor/editor.h"

void act_choose_tool(Editor *editor, int tool);
void act_choose_tile(Editor *editor, int tile);
void act_choose_entity(Editor *editor, int type);
void act_choose_team(Editor *editor, int team);
/* The palette's next entity, or with -1 the one before. */
void act_next_entity(Editor *editor, int direction);
/* Takes up the entity or the tile under the cursor. */
void act_pick(Editor *editor, int unused);

void act_remove(Editor *editor, int unused);
/* Puts a copy of the selection at the cursor, or beside it when the pointer is off the map. */
void act_copy(Editor *editor, int unused);
void act_deselect(Editor *editor, int unused);
void act_undo(Editor *editor, int unused);
void act_redo(Editor *editor, int unused);
void act_save(Editor *editor, int unused);

void act_zoom(Editor *editor, int steps);
void act_fit(Editor *editor, int unused);
void act_toggle_grid(Editor *editor, int unused);
void act_toggle_keys(Editor *editor, int unused);
void act_next_reach(Editor *editor, int unused);
/* Selects and looks at what the nth problem is about. */
void act_show_problem(Editor *editor, int nth);

/* In exits.c. */
void act_play(Editor *editor, int unused);
void act_play_here(Editor *editor, int unused);
void act_leave(Editor *editor, int unused);
/* Gives up a link, else a selection, else the editor. */
void act_escape(Editor *editor, int unused);
