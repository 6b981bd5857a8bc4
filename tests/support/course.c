#include "support/course.h"
#include "sim/body.h"
#include "sim/hive/member.h"
#include "support/check.h"
#include "support/sketch.h"

enum { WIDTH = 160, HEIGHT = 44, HIGHEST_FLOOR = 12, LOWEST_FLOOR = HEIGHT - 4, WIDEST_PIECE = 24 };

typedef struct {
    Dice *dice;
    Level *level;
    int32_t x, floor;
} Builder;

/* Returns the first column of the new stretch. */
static int32_t lay_ground(Builder *b, int32_t length) {
    level_paint(b->level, b->x, b->floor, b->x + length - 1, HEIGHT - 1, TILE_SOLID);
    b->x += length;
    return b->x - length;
}

static void lay_over_ground(Builder *b, int32_t length, int32_t top, int32_t bottom, Tile tile) {
    int32_t left = lay_ground(b, length);
    level_paint(b->level, left, b->floor - top, b->x - 1, b->floor - bottom, tile);
}

static void lay_stairs(Builder *b, int32_t rise) {
    for (int32_t steps = roll(b->dice, 1, 6); steps > 0; steps--) {
        b->floor = clamp(b->floor - rise, HIGHEST_FLOOR, LOWEST_FLOOR);
        lay_ground(b, roll(b->dice, 1, 3));
    }
}

static void lay_piece(Builder *b) {
    int32_t length = roll(b->dice, 1, 3);
    int32_t height = roll(b->dice, 1, 3);
    switch (roll(b->dice, 0, 9)) {
    case 0:
        b->x += length + 1;
        break;
    case 1:
        lay_over_ground(b, length, 1, 1, TILE_SPIKES);
        break;
    case 2:
        lay_over_ground(b, length, 0, -1, TILE_WATER);
        break;
    case 3:
        lay_over_ground(b, length, height, 1, TILE_SOLID);
        break;
    case 4:
        lay_over_ground(b, 2 * length, height + 2, height + 1, TILE_SOLID);
        break;
    case 5:
        lay_over_ground(b, 2 * length, height + 1, height + 1, TILE_ONE_WAY);
        break;
    case 6:
        lay_stairs(b, height);
        break;
    case 7:
        lay_stairs(b, -height - 1);
        break;
    case 8:
        b->floor = least(b->floor + roll(b->dice, 5, 14), LOWEST_FLOOR);
        break;
    default:
        level_add(b->level, one_in(b->dice, 4) ? ENTITY_GRAIN : ENTITY_HEN, lay_ground(b, 2),
                  b->floor - 1, height * length);
    }
    lay_ground(b, roll(b->dice, 2, 6));
}

Level *course_create(Dice *dice, int32_t followers, int32_t leaders) {
    Builder b = {dice, level_create(WIDTH, HEIGHT, 0), 0, roll(dice, 16, 28)};
    assert_non_null(b.level);
    level_add(b.level, ENTITY_LEADER, lay_ground(&b, 12) + 8, b.floor - 1, followers);
    while (b.x < WIDTH - WIDEST_PIECE) {
        lay_piece(&b);
        if (--leaders > 0) {
            level_add(b.level, ENTITY_LEADER, b.x - 1, b.floor - 1, roll(dice, 0, 20));
        }
    }
    lay_ground(&b, WIDTH - b.x);
    return b.level;
}

static bool should_jump(Player *player, const World *world) {
    MemberId focus = world_info(world).focus;
    if (focus == NO_MEMBER) {
        return false;
    }
    const Body *body = &member_flock(world, focus)->body;
    bool blocked = body->velocity.x == 0 && one_in(&player->dice, 6);
    return body->grounded &&
           (body_runs_into_danger(body, world, 2) || blocked || one_in(&player->dice, 70));
}

Input player_next(Player *player, const World *world) {
    static const uint16_t directions[] = {BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT,
                                          BUTTON_RIGHT, BUTTON_LEFT,  BUTTON_DOWN,  0};
    Dice *dice = &player->dice;
    if (--player->direction_ticks <= 0) {
        player->buttons = directions[roll(dice, 0, 7)];
        player->direction_ticks = roll(dice, 2, player->buttons == BUTTON_RIGHT ? 120 : 50);
    }
    if (--player->jump_ticks < 0 && should_jump(player, world)) {
        player->jump_ticks = one_in(dice, 5) ? roll(dice, 1, 10) : 20;
    }
    unsigned buttons = player->buttons | (player->jump_ticks > 0 ? BUTTON_JUMP : 0U);
    buttons |= one_in(dice, 250) ? BUTTON_TOWER : 0U;
    buttons |= one_in(dice, 300) ? BUTTON_SWITCH : 0U;
    return (Input){.buttons = (uint16_t)buttons};
}
