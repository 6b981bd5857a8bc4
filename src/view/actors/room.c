#include "view/actors/room.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include <SDL.h>
#include <stdlib.h>

static const float half_width = (float)HEN_HALF_WIDTH / PIXEL;
static const float height = (float)HEN_HEIGHT / PIXEL;
/* A hen who touches a tile is not in it. */
static const float hair = 0.05F;

bool room_init(Room *room, const World *world) {
    const Level *level = world_level(world);
    size_t platforms = (size_t)level_count_entities(level, ENTITY_PLATFORM);
    *room = (Room){.world = world, .decks = SDL_calloc(platforms + 1, sizeof(Deck))};
    for (int32_t i = 0; i < level->entity_count && room->decks; i++) {
        if (level->entities[i].type == ENTITY_PLATFORM) {
            room->decks[room->deck_count++].entity = i;
        }
    }
    return room->decks != NULL;
}

void room_free(Room *room) {
    SDL_free(room->decks);
}

static int by_left_end(const void *first, const void *second) {
    const Deck *a = first;
    const Deck *b = second;
    return (a->left > b->left) - (a->left < b->left);
}

void room_survey(Room *room) {
    for (int32_t i = 0; i < room->deck_count; i++) {
        int32_t entity = room->decks[i].entity;
        Vec2 at = vec2_from_point(device_info(room->world, entity).at);
        float width = (float)world_level(room->world)->entities[entity].size * TILE_UNITS;
        room->decks[i] = (Deck){entity, at.x, at.x + width, at.y};
        room->widest_deck = fmaxf(room->widest_deck, width);
    }
    qsort(room->decks, (size_t)room->deck_count, sizeof(Deck), by_left_end);
}

/* The highest within reach that she could stand on, or NULL. */
static const Deck *deck_under(const Room *room, Vec2 feet, float reach) {
    int32_t low = 0;
    for (int32_t high = room->deck_count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (room->decks[middle].left + room->widest_deck + half_width < feet.x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const Deck *found = NULL;
    for (int32_t i = low; i < room->deck_count && room->decks[i].left - half_width < feet.x; i++) {
        const Deck *deck = &room->decks[i];
        float drop = deck->top - feet.y;
        if (feet.x < deck->right + half_width && drop > -hair && drop < reach) {
            found = deck;
            reach = drop;
        }
    }
    return found;
}

static float edge_of(int32_t cell) {
    return (float)cell * TILE_UNITS;
}

static bool is_solid(const Room *room, int32_t column, int32_t row) {
    return tile_is_wall(world_tile(room->world, column, row));
}

static bool is_floor(const Room *room, int32_t column, int32_t row) {
    return is_solid(room, column, row) || world_tile(room->world, column, row) == TILE_ONE_WAY;
}

static bool is_safe_floor(const Room *room, int32_t column, int32_t row) {
    Tile above = world_tile(room->world, column, row - 1);
    return is_floor(room, column, row) && above != TILE_SPIKES && above != TILE_WATER;
}

static float walk(const Room *room, Vec2 feet, int32_t way, float reach, bool on_floor) {
    int32_t head_row = cell_at(feet.y - height + hair);
    int32_t feet_row = cell_at(feet.y - hair);
    for (int32_t column = cell_at(feet.x) + way;; column += way) {
        float gap = fabsf(edge_of(column + (way < 0)) - feet.x);
        if (gap - half_width >= reach) {
            return reach;
        }
        if (is_solid(room, column, head_row) || is_solid(room, column, feet_row) ||
            (on_floor && !is_safe_floor(room, column, feet_row + 1))) {
            return fmaxf(gap - half_width, 0);
        }
    }
}

Leeway room_between_walls(const Room *room, Vec2 feet, float reach) {
    return (Leeway){walk(room, feet, -1, reach, false), walk(room, feet, 1, reach, false)};
}

Leeway room_on_floor(const Room *room, Vec2 feet, float reach) {
    const Deck *deck = deck_under(room, feet, hair);
    if (!deck) {
        return (Leeway){walk(room, feet, -1, reach, true), walk(room, feet, 1, reach, true)};
    }
    return (Leeway){
        walk(room, feet, -1, clamped(feet.x - deck->left - half_width, 0, reach), false),
        walk(room, feet, 1, clamped(deck->right - feet.x - half_width, 0, reach), false)};
}

float room_overhead(const Room *room, Vec2 feet, float reach) {
    int32_t left = cell_at(feet.x - half_width + hair);
    int32_t right = cell_at(feet.x + half_width - hair);
    float head = feet.y - height;
    for (int32_t row = cell_at(head + hair) - 1; head - edge_of(row + 1) < reach; row--) {
        if (is_solid(room, left, row) || is_solid(room, right, row)) {
            return fmaxf(head - edge_of(row + 1), 0);
        }
    }
    return reach;
}

float room_underfoot(const Room *room, Vec2 feet, float reach) {
    const Deck *deck = deck_under(room, feet, reach);
    reach = deck ? fmaxf(deck->top - feet.y, 0) : reach;
    for (int32_t row = cell_at(feet.y - hair) + 1; edge_of(row) - feet.y < reach; row++) {
        if (is_floor(room, cell_at(feet.x), row)) {
            return fmaxf(edge_of(row) - feet.y, 0);
        }
    }
    return reach;
}

float wall_height(const Room *room, Vec2 place, float reach) {
    for (int32_t row = cell_at(place.y - hair); place.y - edge_of(row + 1) < reach; row--) {
        if (!is_solid(room, cell_at(place.x), row)) {
            return fmaxf(place.y - edge_of(row + 1), 0);
        }
    }
    return reach;
}

bool room_is_clear(const Room *room, Vec2 feet) {
    int32_t left = cell_at(feet.x - half_width + hair);
    int32_t right = cell_at(feet.x + half_width - hair);
    int32_t top = cell_at(feet.y - height + hair);
    int32_t bottom = cell_at(feet.y - hair);
    return !is_solid(room, left, top) && !is_solid(room, right, top) &&
           !is_solid(room, left, bottom) && !is_solid(room, right, bottom);
}

Vec2 room_confine(const Room *room, Vec2 feet, Vec2 offset) {
    int32_t way = offset.x < 0 ? -1 : 1;
    offset.x = (float)way * walk(room, feet, way, fabsf(offset.x), false);
    offset.y = -room_overhead(room, (Vec2){feet.x + offset.x, feet.y}, fmaxf(-offset.y, 0));
    return offset;
}

float leeway_spread(Leeway leeway, float width, float side) {
    float half = fminf(width, leeway.left + leeway.right) / 2;
    return clamped(0, half - leeway.left, leeway.right - half) + side * half;
}
