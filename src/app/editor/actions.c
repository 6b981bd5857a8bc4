#include "app/editor/actions.h"
#include "app/editor/cells.h"
#include "app/editor/entity_gestures.h"
#include "app/editor/teams.h"
#include <math.h>

static const float zoom_step = 1.25F;

void act_choose_tool(Editor *editor, int tool) {
    if (editor->tool != TOOL_PLAY) {
        editor->tool_before_play = editor->tool;
    }
    editor->tool = (Tool)tool;
    editor->linking = NO_ENTITY;
    if (tool <= TOOL_ERASE) {
        editor->selected = NO_ENTITY;
    }
}

void act_choose_tile(Editor *editor, int tile) {
    editor->tile = (Tile)tile;
    act_choose_tool(editor, editor->tool <= TOOL_FILL ? (int)editor->tool : TOOL_BRUSH);
}

void act_choose_entity(Editor *editor, int type) {
    editor->placing = (EntityType)type;
    act_choose_tool(editor, TOOL_PLACE);
}

void act_choose_team(Editor *editor, int team) {
    editor->placing_team = team;
    act_choose_entity(editor, ENTITY_TEAM);
}

/* The round has TEAM_COUNT places for each type. Only `team` uses more than its first. */
static bool is_on_offer(int place, Mode mode) {
    EntityType type = (EntityType)(place / TEAM_COUNT);
    return entity_type_suits(type, mode) && (type == ENTITY_TEAM || place % TEAM_COUNT == 0);
}

void act_next_entity(Editor *editor, int direction) {
    enum { PLACES = ENTITY_TYPE_COUNT * TEAM_COUNT };
    int place = (int)editor->placing * TEAM_COUNT +
                (editor->placing == ENTITY_TEAM ? editor->placing_team : 0);
    int step = editor->tool == TOOL_PLACE ? direction : 0;
    do {
        place = (place + step + PLACES) % PLACES;
        step = direction;
    } while (!is_on_offer(place, mode_of(editor->document)));
    if (place / TEAM_COUNT == ENTITY_TEAM) {
        act_choose_team(editor, place % TEAM_COUNT);
    } else {
        act_choose_entity(editor, place / TEAM_COUNT);
    }
}

void act_pick(Editor *editor, int unused) {
    (void)unused;
    SDL_Point cell = editor_cursor(editor);
    int32_t entity = entity_in(editor->document, cell);
    if (entity != NO_ENTITY) {
        editor->placing_team = document_entity(editor->document, entity)->team;
        act_choose_entity(editor, (int)document_entity(editor->document, entity)->type);
    } else {
        act_choose_tile(editor, (int)document_tile(editor->document, cell.x, cell.y));
    }
}

void act_remove(Editor *editor, int unused) {
    (void)unused;
    remove_entity(editor, editor->selected);
}

void act_copy(Editor *editor, int unused) {
    (void)unused;
    const Entity *entity = editor_selection(editor);
    if (!entity) {
        return;
    }
    SDL_Point cell = editor_cursor(editor);
    if (!editor_points_at_map(editor) || same_cell(cell, (SDL_Point){entity->x, entity->y})) {
        cell = (SDL_Point){entity->x + entity_cells(entity).w + 1, entity->y};
    }
    cell = standing_cell(editor->document, cell_on_map(editor->document, cell));
    editor->selected = document_copy_entity(editor->document, editor->selected, cell.x, cell.y);
}

void act_deselect(Editor *editor, int unused) {
    (void)unused;
    editor->selected = editor->linking = NO_ENTITY;
}

/* Entities are known by their numbers, which hold only while none comes or goes. */
static void travel(Editor *editor, bool (*step)(Document *), const char *nothing) {
    int32_t count = document_entity_count(editor->document);
    Mode mode = mode_of(editor->document);
    if (!step(editor->document)) {
        editor_tell(editor, false, "%s", nothing);
    } else if (document_entity_count(editor->document) != count ||
               mode_of(editor->document) != mode) {
        act_deselect(editor, 0);
    }
}

void act_undo(Editor *editor, int unused) {
    (void)unused;
    travel(editor, document_undo, "Nothing to undo");
}

void act_redo(Editor *editor, int unused) {
    (void)unused;
    travel(editor, document_redo, "Nothing to redo");
}

void act_save(Editor *editor, int unused) {
    (void)unused;
    editor_save(editor);
}

void act_zoom(Editor *editor, int steps) {
    Vec2 about = editor_points_at_map(editor) ? editor->pointer : box_centre(editor->lens.frame);
    lens_zoom(&editor->lens, powf(zoom_step, (float)steps), about);
}

void act_fit(Editor *editor, int unused) {
    (void)unused;
    lens_fit(&editor->lens, cells_of(editor->document));
}

void act_toggle_grid(Editor *editor, int unused) {
    (void)unused;
    editor->grid_hidden = !editor->grid_hidden;
}

void act_toggle_keys(Editor *editor, int unused) {
    (void)unused;
    editor->keys_shown = !editor->keys_shown;
}

void act_next_reach(Editor *editor, int unused) {
    (void)unused;
    int last = mode_of(editor->document) == MODE_BRAWL ? FORM_TOWER : FORM_COUNT - 1;
    editor->reach_form = editor->reach_form < last ? editor->reach_form + 1 : NO_REACH;
}

void act_show_problem(Editor *editor, int nth) {
    Subject subject = problem_subject(&editor->proofreader.problems.items[nth], editor->document);
    if (subject.entity != NO_ENTITY) {
        act_choose_tool(editor, TOOL_SELECT);
    }
    editor->selected = subject.entity;
    if (subject.has_cell) {
        lens_look_at(&editor->lens, subject.cell);
    }
}
