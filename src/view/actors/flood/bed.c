#include "view/actors/flood/bed.h"
#include "pecking/sim/observe.h"
#include "view/actors/motion.h"
#include <SDL.h>

enum { WIDEST_ISLET = 8, WIDEST_ARCH = 7, LONGEST_RUN_UP = 3 };
/* A floor that gives way, or a path that is found to lie lower, is sunk to at this speed. */
static const float sinking_speed = 7;
static const float arch_height = 22;

typedef struct {
    Bed *bed;
    const Room *room;
    float height;
} Survey;

static bool is_wall(const Survey *survey, int32_t column, int32_t row) {
    return tile_is_wall(world_tile(survey->room->world, column, row));
}

/* A small block in the air, which a flood flows round. */
static bool is_islet(const Survey *survey, int32_t column, int32_t row, int32_t inward) {
    if (is_wall(survey, column, row + inward) && is_wall(survey, column, row + 2 * inward)) {
        return false;
    }
    int32_t width = 1;
    for (int32_t way = -1; way <= 1; way += 2) {
        for (int32_t at = column + way; width <= WIDEST_ISLET && is_wall(survey, at, row);
             at += way) {
            width++;
        }
    }
    return width <= WIDEST_ISLET;
}

static float middle_of(int32_t column) {
    return ((float)column + 0.5F) * TILE_UNITS;
}

/* Ledges count only when there is no ground under them. False when there is neither. */
static bool find_floor(const Survey *survey, int32_t column, float level, float *floor) {
    float reach = fmaxf(survey->height * 0.7F, 6 * TILE_UNITS);
    float ledge = room_underfoot(survey->room, (Vec2){middle_of(column), level}, reach);
    for (int32_t row = cell_at(level - 1); (float)row * TILE_UNITS < level + reach; row++) {
        Tile tile = world_tile(survey->room->world, column, row);
        if (tile == TILE_SPIKES || tile == TILE_WATER) {
            reach = (float)row * TILE_UNITS - level;
        } else if (tile_is_wall(tile) && !is_islet(survey, column, row, 1)) {
            *floor = (float)row * TILE_UNITS;
            return true;
        }
    }
    *floor = level + (ledge < reach ? ledge : 0);
    return ledge < reach;
}

static float find_roof(const Survey *survey, int32_t column, float level) {
    float highest = level - 2 * survey->height - 4 * TILE_UNITS;
    for (int32_t row = cell_at(level - 1) - 1; row >= 0 && (float)row * TILE_UNITS > highest;
         row--) {
        if (is_wall(survey, column, row) && !is_islet(survey, column, row, -1)) {
            return (float)(row + 1) * TILE_UNITS;
        }
    }
    return highest;
}

static Reach *claim(Bed *bed, int32_t column) {
    Reach *reach = &bed->reaches[bed_index(column)];
    if (reach->column != column) {
        *reach = (Reach){.column = column};
    }
    return reach;
}

/* Her leap over a gap begins and ends above the banks. */
static bool is_under_a_leap(const Bed *bed, const Reach *reach, float floor) {
    bool by_a_gap = false;
    for (int32_t column = reach->column - LONGEST_RUN_UP; column <= reach->column + LONGEST_RUN_UP;
         column++) {
        const Reach *near = &bed->reaches[bed_index(column)];
        by_a_gap |= near->column == column && near->surveyed && !near->safe;
    }
    return by_a_gap && reach->visited && reach->path < floor - 4;
}

/* `level` is a height in the open. Returns the one to go on from. */
static float measure(const Survey *survey, Reach *reach, float level) {
    float floor = level;
    reach->safe = find_floor(survey, reach->column, level, &floor);
    reach->footed = reach->safe && !is_under_a_leap(survey->bed, reach, floor);
    reach->roof = find_roof(survey, reach->column, level);
    float underside = reach->footed ? floor : level - (reach->visited ? 0 : arch_height);
    reach->floor = reach->surveyed ? fminf(underside, reach->floor + sinking_speed) : underside;
    if (!reach->surveyed) {
        reach->top = reach->floor;
    }
    reach->surveyed = true;
    return floor;
}

/* Her path is of use while it is open, and on the same storey as the column before. */
static bool path_leads_on(const Survey *survey, const Reach *reach, const Reach *before,
                          float level) {
    return reach->visited && !is_wall(survey, reach->column, cell_at(reach->path - 1)) &&
           reach->path > before->roof &&
           (reach->path <= level || find_roof(survey, reach->column, reach->path) < level);
}

/* Returns the last open column. */
static int32_t walk(const Survey *survey, int32_t from, float level, int32_t way, int32_t columns) {
    Bed *bed = survey->bed;
    float *wall_top = &bed->wall_tops[way > 0];
    for (int32_t last = from; last != from + way * columns; last += way) {
        const Reach *before = &bed->reaches[bed_index(last)];
        Reach *reach = claim(bed, last + way);
        reach->visited = path_leads_on(survey, reach, before, level);
        Vec2 place = {middle_of(reach->column), level};
        float step = reach->visited ? 0 : wall_height(survey->room, place, 2 * survey->height + 64);
        *wall_top = level - step;
        if (step > fmaxf(survey->height * 0.4F, 3 * TILE_UNITS) || *wall_top <= before->roof) {
            return last;
        }
        level = measure(survey, reach, reach->visited ? reach->path : level - step);
    }
    *wall_top = level;
    return from + way * columns;
}

static int32_t firm_end(const Bed *bed, int32_t from, int32_t end, int32_t way) {
    int32_t firm = from;
    for (int32_t column = from; column != end + way && SDL_abs(column - firm) <= WIDEST_ARCH + 1;
         column += way) {
        firm = bed->reaches[bed_index(column)].safe ? column : firm;
    }
    return firm;
}

static void note_path(Bed *bed, int32_t column, float level) {
    Reach *reach = claim(bed, column);
    reach->visited = true;
    reach->path = level;
}

void bed_survey(Bed *bed, const Room *room, Vec2 leader, float height, float length) {
    Survey survey = {bed, room, height};
    int32_t here = cell_at(leader.x);
    int32_t columns = SDL_min(cell_at(length) + 4, BED_REACH);
    Stretch was = bed->open;
    note_path(bed, here, leader.y);
    Reach *reach = claim(bed, here);
    float level = measure(&survey, reach, leader.y);
    bed->open =
        (Stretch){walk(&survey, here, level, -1, columns), walk(&survey, here, level, 1, columns)};
    for (int32_t column = was.first; column <= was.last; column++) {
        Reach *left_out = &bed->reaches[bed_index(column)];
        if (left_out->column == column && (column < bed->open.first || column > bed->open.last)) {
            left_out->surveyed = false;
        }
    }
    bed->last_safe =
        reach->safe ? here : SDL_clamp(bed->last_safe, bed->open.first, bed->open.last);
    bed->firm = (Stretch){firm_end(bed, bed->last_safe, bed->open.first, -1),
                          firm_end(bed, bed->last_safe, bed->open.last, 1)};
}
