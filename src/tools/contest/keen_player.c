#include "pecking/sim/tuning.h"
#include "pecking/tools/contest.h"
#include <stdlib.h>

enum { SIGHT_ACROSS = 20, SIGHT_UP = 3, SIGHT_DOWN = 4, OPPONENT_HANDICAP = 4 * TILE };

typedef struct {
    Point way;
    int32_t cost;
} Want;

static void consider(Want *want, Point feet, Point place, int32_t handicap) {
    Point way = {place.x - feet.x, place.y - feet.y};
    int32_t cost = abs(way.x) + 3 * abs(way.y) + handicap;
    if (cost < want->cost && way.y >= -SIGHT_UP * TILE && way.y <= SIGHT_DOWN * TILE) {
        *want = (Want){way, cost};
    }
}

/* With nothing in sight she crosses the arena, one way and then the other. */
static Point way_to_go(const World *world, Point feet, int32_t team) {
    bool goes_right = world_info(world).tick / (8 * TICKS_PER_SECOND) % 2 == 0;
    Want want = {{goes_right ? SIGHT_ACROSS * TILE : -SIGHT_ACROSS * TILE, 0}, SIGHT_ACROSS * TILE};
    Point cell = {cell_of(feet.x), cell_of(feet.y - 1)};
    for (int32_t row = cell.y - SIGHT_UP; row <= cell.y + SIGHT_DOWN; row++) {
        for (int32_t column = cell.x - SIGHT_ACROSS; column <= cell.x + SIGHT_ACROSS; column++) {
            /* A cob under solid ground would keep her standing over it. */
            bool is_buried = row > cell.y && tile_is_wall(world_tile(world, column, cell.y + 1));
            if (world_tile(world, column, row) == TILE_CORN && !is_buried) {
                consider(&want, feet, feet_in_cell(column, row), 0);
            }
        }
    }
    for (MemberId hen = 0; hen < world_info(world).hens; hen++) {
        Point at = member_info(world, hen).feet;
        if (abs(at.y - feet.y) <= TILE && brawler_info(world, hen).team != team) {
            consider(&want, feet, at, OPPONENT_HANDICAP);
        }
    }
    return want.way;
}

static bool must_jump(const World *world, Point feet, int32_t direction) {
    int32_t column = cell_of(feet.x + direction * (HEN_HALF_WIDTH + 2 * PIXEL));
    int32_t row = cell_of(feet.y - 1);
    Tile below = world_tile(world, column, row + 1);
    return direction != 0 && (tile_is_wall(world_tile(world, column, row)) ||
                              (!tile_is_wall(below) && below != TILE_ONE_WAY));
}

Input keen_player_input(const World *world) {
    PlayerInfo player = player_info(world, 0);
    if (player.hen == NO_MEMBER) {
        return (Input){0};
    }
    MemberInfo self = member_info(world, player.hen);
    BrawlerInfo hen = brawler_info(world, player.hen);
    Point way = way_to_go(world, self.feet, player.team);
    int32_t direction = (way.x > 3 * PIXEL) - (way.x < -3 * PIXEL);
    bool is_close = abs(way.x) < 2 * TILE;
    bool drops = is_close && way.y > 0;
    bool jumps =
        drops || (is_close && way.y < 0) || (!is_close && must_jump(world, self.feet, direction));
    /* Jump must be let go between two jumps. */
    bool holds_jump = self.pose == POSE_GROUNDED ? jumps && !self.flapping : hen.velocity.y < 0;

    unsigned buttons = direction > 0 ? BUTTON_RIGHT : 0U;
    buttons |= direction < 0 ? BUTTON_LEFT : 0U;
    buttons |= holds_jump ? BUTTON_JUMP : 0U;
    buttons |= drops ? BUTTON_DOWN : 0U;
    buttons |= hen.target != NO_MEMBER && hen.charge == 0 ? BUTTON_PECK : 0U;
    return (Input){.buttons = (uint16_t)buttons};
}
