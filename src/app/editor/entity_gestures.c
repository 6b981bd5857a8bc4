#include "app/editor/entity_gestures.h"
#include "app/editor/cells.h"
#include "app/editor/fields.h"
#include "app/editor/handles.h"
#include "app/editor/teams.h"

/* How far a new one goes, in cells. */
static const int first_ways[ENTITY_TYPE_COUNT] = {
    [ENTITY_PLATFORM] = 6, [ENTITY_AIRSHIP] = 40, [ENTITY_MACHINE] = 16};

/* A platform's whole width stays on the map, at both ends of its way. */
static SDL_Point cell_for(const Document *document, const Entity *entity, SDL_Point cell) {
    cell = cell_on_map(document, cell);
    if (entity->type != ENTITY_PLATFORM) {
        return standing_cell(document, cell);
    }
    cell.x = SDL_min(cell.x, document_width(document) - entity->size);
    return cell_on_map(document, cell);
}

static void route(Editor *editor, SDL_Point cell) {
    const Entity *entity = editor_selection(editor);
    cell.y = entity->type == ENTITY_MACHINE ? entity->y : cell.y;
    SDL_Point to = cell_for(editor->document, entity, cell);
    document_set_cell(editor->document, editor->selected, "to", to.x, to.y);
}

/* A platform or a machine takes its way along. Any other far end is a place of its own. */
static void move(Editor *editor, SDL_Point cell) {
    Entity was = *editor_selection(editor);
    SDL_Point held = editor->drag.grasp;
    SDL_Point to = cell_for(editor->document, &was, (SDL_Point){cell.x - held.x, cell.y - held.y});
    document_move_entity(editor->document, editor->selected, to.x, to.y);
    if ((was.type == ENTITY_PLATFORM || was.type == ENTITY_MACHINE) &&
        (was.to_x != was.x || was.to_y != was.y)) {
        route(editor, (SDL_Point){was.to_x + to.x - was.x, was.to_y + to.y - was.y});
    }
}

static void size(Editor *editor, SDL_Point cell) {
    const Entity *entity = editor_selection(editor);
    const Property *property = size_property(entity->type);
    cell = cell_on_map(editor->document, cell);
    double cells = 1 + (entity->type == ENTITY_PLATFORM ? cell.x - entity->x : entity->y - cell.y);
    document_set_number(editor->document, editor->selected, property,
                        SDL_clamp(cells, property->least, property->most));
}

static void ask_for_text(Editor *editor) {
    const Property *properties = entity_kinds[editor_selection(editor)->type].properties;
    const Property *text = property_of_kind(properties, VALUE_TEXT);
    if (text) {
        field_type_into(editor, (int)(text - properties));
    }
}

const Gesture moving = {move, NULL};
const Gesture routing = {route, NULL};
const Gesture sizing = {size, NULL};
static const Gesture placing = {move, ask_for_text};

static void grasp(Editor *editor, int32_t index, SDL_Point cell) {
    editor->selected = index;
    const Entity *entity = editor_selection(editor);
    if (entity) {
        editor->drag.grasp = (SDL_Point){cell.x - entity->x, cell.y - entity->y};
    }
}

bool start_moving(Editor *editor) {
    grasp(editor, entity_over(editor->document, editor->drag.from), editor->drag.from);
    return editor->selected != NO_ENTITY;
}

const Gesture *start_placing(Editor *editor) {
    Document *document = editor->document;
    SDL_Point cell = standing_cell(document, editor->drag.from);
    if (!same_cell(cell, cell_on_map(document, cell))) {
        return NULL;
    }
    int32_t there = entity_like(document, editor->placing, cell);
    if (there != NO_ENTITY) {
        grasp(editor, there, cell);
        return &moving;
    }
    editor->selected = document_add_entity(document, editor->placing, cell.x, cell.y);
    if (editor->selected == NO_ENTITY) {
        editor_tell(editor, true, "The level has no room for another entity");
        return NULL;
    }
    if (first_ways[editor->placing] > 0) {
        route(editor, (SDL_Point){cell.x + first_ways[editor->placing], cell.y});
    } else if (editor->placing == ENTITY_TEAM) {
        enlist(document, editor->selected, editor->placing_team);
    }
    return &placing;
}

static void join(Editor *editor, int32_t source, int32_t aim) {
    Document *document = editor->document;
    const char *source_name = entity_type_name(document_entity(document, source)->type);
    const char *aim_name = entity_type_name(document_entity(document, aim)->type);
    editor->selected = source;
    if (is_targeting(document, source, aim)) {
        document_clear(document, source, "target");
        editor_tell(editor, false, "Unlinked the %s from the %s", source_name, aim_name);
    } else if (wiring_join(document, source, aim)) {
        editor_tell(editor, false, "Linked the %s to the %s", source_name, aim_name);
    }
}

/* Let go where it began, the link waits for a second click. Either end may come first. */
static void finish_link(Editor *editor) {
    int32_t first = editor->linking;
    int32_t second = entity_over(editor->document, editor->drag.last);
    if (second == first) {
        return;
    }
    editor->linking = NO_ENTITY;
    if (can_target(editor->document, first, second)) {
        join(editor, first, second);
    } else if (can_target(editor->document, second, first)) {
        join(editor, second, first);
    } else if (second != NO_ENTITY) {
        editor_tell(editor, true,
                    "Link a plate or a perch to a door or a platform, or a bell to hens");
    }
}

static const Gesture linking = {NULL, finish_link};

const Gesture *start_linking(Editor *editor) {
    if (editor->linking == NO_ENTITY) {
        editor->linking = editor->selected = entity_over(editor->document, editor->drag.from);
    }
    return editor->linking == NO_ENTITY ? NULL : &linking;
}

void remove_entity(Editor *editor, int32_t entity) {
    if (entity != NO_ENTITY && document_remove_entity(editor->document, entity)) {
        editor->selected = editor->linking = NO_ENTITY;
    }
}

static void remove_along(Editor *editor, SDL_Point cell) {
    SDL_Point from = editor->drag.last;
    for (int i = 1; i <= line_steps(from, cell); i++) {
        remove_entity(editor, entity_in(editor->document, line_cell(from, cell, i)));
    }
}

static const Gesture removing = {remove_along, NULL};

const Gesture *start_removing(Editor *editor, int32_t entity) {
    remove_entity(editor, entity);
    return &removing;
}
