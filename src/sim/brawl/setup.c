/* An arena's own settings, and a copy of it with other ones. */
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/placing.h"

BrawlSetup brawl_setup_of(const Level *arena) {
    BrawlSetup setup = {
        .round_ticks = arena->round_ticks,
        .weather = arena->weather,
        .weather_changes = arena->weather_changes,
        .difficulty = arena->difficulty,
    };
    int32_t sizes[TEAM_COUNT] = {0};
    for (int32_t i = 0; i < arena->entity_count; i++) {
        const Entity *start = &arena->entities[i];
        if (start->type == ENTITY_TEAM) {
            sizes[start->team] += start->count;
            if (start->player && start->count > 0 && setup.player_count < MAX_PLAYERS) {
                setup.player_teams[setup.player_count++] = start->team;
            }
        }
    }
    setup.team_size = most(sizes[0], sizes[1]);
    return setup;
}

static bool is_start_of(const Entity *entity, int32_t team) {
    return entity->type == ENTITY_TEAM && entity->team == team;
}

static int32_t from_middle(const Level *level, const Entity *start) {
    return abs(2 * start->x + 1 - level->width);
}

/* Returns its start nearest the middle, where the camera can hold both teams' players best. */
static Entity share_out(Level *level, int32_t team, int32_t hens) {
    int32_t starts = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        starts += is_start_of(&level->entities[i], team);
    }
    Entity inmost = {.x = -LEVEL_MAX_WIDTH};
    for (int32_t i = level->entity_count - 1; i >= 0 && starts > 0; i--) {
        Entity *start = &level->entities[i];
        if (is_start_of(start, team)) {
            start->count = hens / starts--;
            start->player = false;
            hens -= start->count;
            inmost = from_middle(level, start) <= from_middle(level, &inmost) ? *start : inmost;
        }
    }
    return inmost;
}

/* Each player gets an entity of her own, so that players are numbered as the set-up has them. */
static bool add_players(Level *level, BrawlSetup setup) {
    size_t room = (size_t)level->entity_count + MAX_PLAYERS;
    Entity *entities = realloc(level->entities, room * sizeof *entities);
    if (!entities) {
        return false;
    }
    level->entities = entities;
    int32_t others[TEAM_COUNT] = {setup.team_size, setup.team_size};
    for (int32_t player = 0; player < setup.player_count; player++) {
        others[setup.player_teams[player]]--;
    }
    Entity inmost[TEAM_COUNT] = {share_out(level, 0, others[0]), share_out(level, 1, others[1])};
    for (int32_t player = 0; player < setup.player_count; player++) {
        Entity *own = &entities[level->entity_count++];
        *own = inmost[setup.player_teams[player]];
        own->count = 1;
        own->player = true;
    }
    return true;
}

Level *level_set_up(const Level *arena, BrawlSetup setup) {
    Level *level = level_copy(arena);
    if (!level || !add_players(level, setup)) {
        level_destroy(level);
        return NULL;
    }
    level->round_ticks = setup.round_ticks;
    level->weather = setup.weather;
    level->weather_changes = setup.weather_changes;
    level->difficulty = setup.difficulty;
    return level;
}
