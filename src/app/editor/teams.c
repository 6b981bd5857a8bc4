#include "app/editor/teams.h"
#include "app/editor/cells.h"
#include "pecking/sim/placing.h"
#include <stdlib.h>

enum { FIRST_TEAM_SIZE = 10 };

static const Property *mode_setting(void) {
    return property_named(level_settings, "mode");
}

Mode mode_of(const Document *document) {
    return (Mode)document_value(document, THE_LEVEL, mode_setting()).number;
}

/* `team` counts only for that type. */
static const Entity *first_of(const Document *document, EntityType type, int32_t team) {
    for (int32_t i = 0; i < document_entity_count(document); i++) {
        const Entity *entity = document_entity(document, i);
        if (entity && entity->type == type && (type != ENTITY_TEAM || entity->team == team)) {
            return entity;
        }
    }
    return NULL;
}

static void set_key(Document *document, int32_t start, const char *key, double number) {
    document_set_number(document, start, property_named(entity_kinds[ENTITY_TEAM].properties, key),
                        number);
}

void enlist(Document *document, int32_t start, int32_t team) {
    int32_t count = FIRST_TEAM_SIZE;
    for (int32_t i = start - 1; i >= 0; i--) {
        const Entity *earlier = document_entity(document, i);
        count = earlier && earlier->type == ENTITY_TEAM ? earlier->count : count;
    }
    set_key(document, start, "team", team);
    set_key(document, start, "count", count);
}

/* A level runs from its leader to its coop, and an arena from team 0 to team 1. */
static EntityType type_at_end(Mode mode, int32_t end) {
    if (mode == MODE_BRAWL) {
        return ENTITY_TEAM;
    }
    return end == 0 ? ENTITY_LEADER : ENTITY_COOP;
}

static void carry_end_over(Document *document, int32_t end, Mode from, Mode to) {
    const Entity *old = first_of(document, type_at_end(from, end), end);
    if (!old || first_of(document, type_at_end(to, end), end)) {
        return;
    }
    int32_t added = document_add_entity(document, type_at_end(to, end), old->x, old->y);
    if (added != NO_ENTITY && to == MODE_BRAWL) {
        enlist(document, added, end);
        if (end == 0) {
            set_key(document, added, "player", true);
        }
    }
}

/* Whatever else does nothing in the mode stays, with a warning. */
static void drop_what_does_not_suit(Document *document, Mode mode) {
    for (int32_t i = document_entity_count(document) - 1; i >= 0; i--) {
        const Entity *entity = document_entity(document, i);
        if (entity && !entity_type_suits(entity->type, mode) &&
            (entity_hen_count(entity) > 0 || entity->type == ENTITY_COOP)) {
            document_remove_entity(document, i);
        }
    }
    for (const Property *setting = level_settings; setting->name; setting++) {
        if (!property_suits(setting, mode)) {
            document_clear(document, THE_LEVEL, setting->name);
        }
    }
}

void change_mode(Editor *editor, Mode mode) {
    Document *document = editor->document;
    Mode other = mode == MODE_BRAWL ? MODE_RESCUE : MODE_BRAWL;
    document_begin_stroke(document);
    document_set_number(document, THE_LEVEL, mode_setting(), mode);
    for (int32_t end = 0; end < TEAM_COUNT; end++) {
        carry_end_over(document, end, other, mode);
    }
    drop_what_does_not_suit(document, mode);
    document_end_stroke(document);
    editor->linking = NO_ENTITY;
    if (editor->tool == TOOL_PLACE && !entity_type_suits(editor->placing, mode)) {
        editor->tool = TOOL_SELECT;
    }
    editor_tell(editor, false, "%s. Ctrl+Z brings them back",
                mode == MODE_BRAWL ? "Teams replace the hens, the coop and the rescue's settings"
                                   : "A leader and a coop replace the teams and their settings");
    editor->notice.ticks_left *= 2;
}

static Entity *first_players_start(Level *level) {
    Entity *first = NULL;
    for (int32_t i = level->entity_count - 1; i >= 0; i--) {
        Entity *start = &level->entities[i];
        if (start->type == ENTITY_TEAM && (start->player || !first || !first->player)) {
            first = start;
        }
    }
    return first;
}

Level *arena_starting_at(const Level *arena, SDL_Point cell, int32_t hens) {
    bool is_open =
        cell.y >= 0 && cell.y < arena->height && !tile_is_wall(level_tile(arena, cell.x, cell.y));
    Level *level = is_open ? level_copy(arena) : NULL;
    size_t count = (size_t)arena->entity_count;
    Entity *entities = level ? realloc(level->entities, (count + 1) * sizeof *entities) : NULL;
    if (!entities) {
        level_destroy(level);
        return NULL;
    }
    level->entities = entities;
    /* Players are numbered in order, so hers keeps its place and the rest go to the end. */
    Entity *own = first_players_start(level);
    Entity *rest = &entities[level->entity_count++];
    *rest = *own;
    own->x = own->to_x = cell.x;
    own->y = own->to_y = cell.y;
    own->count = SDL_min(own->count, hens);
    own->player = true;
    rest->count -= own->count;
    rest->player = false;
    return level;
}
