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

static int32_t new_id(const Builder *b) {
    return b->level->entity_count + 1;
}

static Entity *stand(Builder *b, EntityType type) {
    return level_add(b->level, type, lay_ground(b, roll(b->dice, 1, 3)), b->floor - 1, 0);
}

/* Worked by a plate that the line files over, so it often shuts across the line. */
static void lay_door(Builder *b) {
    int32_t id = new_id(b);
    Entity *plate = stand(b, one_in(b->dice, 8) ? ENTITY_PERCH : ENTITY_PLATE);
    plate->count = one_in(b->dice, 4) ? roll(b->dice, 2, 12) : 1;
    plate->latch = one_in(b->dice, 6);
    plate->target = id;
    lay_ground(b, roll(b->dice, 1, 3));
    int32_t height = roll(b->dice, 1, 7);
    level_add_door(b->level, lay_ground(b, 1), b->floor - 1, height, id);
    if (one_in(b->dice, 3)) {
        level_paint(b->level, b->x - 1, 0, b->x - 1, b->floor - 1 - height, TILE_SOLID);
    }
    b->x += one_in(b->dice, 5) ? 2 : 0;
}

static void add_driver(Builder *b, int32_t platform, int32_t bank) {
    const Entity design = b->level->entities[platform];
    int32_t id = new_id(b);
    int32_t choice = roll(b->dice, 0, 7);
    if (choice == 0) {
        level_add(b->level, ENTITY_PERCH, design.x + design.size - 1, design.y - 1, 0)->target = id;
    } else if (choice == 1) {
        level_add_plate(b->level, bank, design.y - 1, 1, id);
    } else if (choice == 2) {
        level_add(b->level, ENTITY_HEN, design.x, design.y - 1, 3);
    }
    b->level->entities[platform].id = id;
}

/* Ferries, lifts and slanting ones. Some scrape past a pillar or press up into a ceiling. */
static void lay_platform(Builder *b) {
    int32_t bank = lay_ground(b, 1);
    int32_t width = roll(b->dice, 2, 6);
    int32_t across = one_in(b->dice, 3) ? 0 : roll(b->dice, 1, 6);
    int32_t rise = across == 0 || one_in(b->dice, 3) ? roll(b->dice, -6, 6) : 0;
    Point from = {b->x, b->floor};
    Point to = {b->x + across, clamp(b->floor - rise, HIGHEST_FLOOR, LOWEST_FLOOR)};
    add_driver(b,
               level_add_platform(b->level, from, to, width,
                                  one_in(b->dice, 5) ? 16 : roll(b->dice, 2, 6)),
               bank);
    if (one_in(b->dice, 5) && (across > 1 || to.y < from.y - 2)) {
        level_paint(b->level, to.x + width - 1, to.y - 2, to.x + width - 1, to.y - 1, TILE_SOLID);
    }
    b->x = to.x + width;
    if (one_in(b->dice, 2)) {
        level_paint(b->level, from.x, HEIGHT - 1, b->x - 1, HEIGHT - 1, TILE_SOLID);
    }
    b->floor = to.y;
}

static void lay_blocks(Builder *b) {
    Tile tile = (Tile)roll(b->dice, TILE_CRACKED, TILE_CRUMBLING);
    int32_t length = roll(b->dice, 1, 6);
    if (one_in(b->dice, 3)) {
        lay_over_ground(b, least(length, 2), roll(b->dice, 1, 3), 1, tile);
        return;
    }
    level_paint(b->level, b->x, b->floor, b->x + length - 1, b->floor, tile);
    if (one_in(b->dice, 2)) {
        level_paint(b->level, b->x, b->floor + 3, b->x + length - 1, HEIGHT - 1, TILE_SOLID);
    }
    b->x += length;
}

static void lay_bell(Builder *b) {
    int32_t id = new_id(b);
    stand(b, ENTITY_BELL)->target = id;
    lay_over_ground(b, 4, 5, 5, one_in(b->dice, 2) ? TILE_ONE_WAY : TILE_SOLID);
    level_add(b->level, ENTITY_HEN, b->x - 2, b->floor - 6, roll(b->dice, 1, 12))->id = id;
}

static void lay_works(Builder *b) {
    switch (roll(b->dice, 0, 15)) {
    case 0:
    case 1:
    case 2:
        lay_door(b);
        break;
    case 3:
    case 4:
    case 5:
        lay_platform(b);
        break;
    case 6:
    case 7:
        lay_blocks(b);
        break;
    case 8:
        lay_bell(b);
        break;
    case 9:
        lay_over_ground(b, 3, 4, 4, (Tile)roll(b->dice, TILE_AIR, TILE_ONE_WAY));
        level_add(b->level, ENTITY_SPLITTER, b->x - 2, b->floor - 1, 0);
        break;
    case 10:
        stand(b, ENTITY_SPRING);
        break;
    case 11:
        stand(b, ENTITY_FAN)->size = roll(b->dice, 3, 10);
        break;
    case 12:
        level_add(b->level, ENTITY_FOX, lay_ground(b, 9) + 4, b->floor - 1, 0);
        break;
    case 13:
        level_add(b->level, ENTITY_HAWK, lay_ground(b, 3), b->floor - 10, 0);
        break;
    case 14:
        stand(b, ENTITY_CHECKPOINT);
        break;
    default:
        lay_over_ground(b, roll(b->dice, 4, 10), 0, -2, TILE_WATER);
    }
    lay_ground(b, roll(b->dice, 2, 6));
}

Level *course_create_with_works(Dice *dice, int32_t followers, int32_t leaders) {
    Builder b = {dice, level_create(WIDTH, HEIGHT, 0), 0, roll(dice, 16, 28)};
    assert_non_null(b.level);
    b.level->weather = (Weather)most(roll(dice, -3, WEATHER_STORM), WEATHER_CLEAR);
    b.level->wind = one_in(dice, 2) ? FACTOR_ONE : -FACTOR_ONE;
    level_add(b.level, ENTITY_LEADER, lay_ground(&b, 12) + 8, b.floor - 1, followers);
    while (b.x < WIDTH - WIDEST_PIECE) {
        (one_in(dice, 4) ? lay_piece : lay_works)(&b);
        if (--leaders > 0) {
            level_add(b.level, ENTITY_LEADER, b.x - 1, b.floor - 1, roll(dice, 0, 55));
        }
    }
    lay_ground(&b, WIDTH - b.x);
    return b.level;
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

/* Holds a button for a while, now and then. */
static unsigned now_and_then(Dice *dice, int32_t *ticks, int32_t chances, unsigned button) {
    *ticks = *ticks > 0 ? *ticks - 1 : one_in(dice, chances) * roll(dice, 1, 50);
    return *ticks > 0 ? button : 0U;
}

Input player_next_with_everything(Player *player, const World *world) {
    Dice *dice = &player->dice;
    Input input = player_next(player, world);
    unsigned buttons = input.buttons;
    buttons |= one_in(dice, 130) ? form_button((Form)roll(dice, FORM_BRIDGE, FORM_GIANT)) : 0U;
    buttons |= now_and_then(dice, &player->drop_ticks, 700, BUTTON_DROP);
    buttons |= now_and_then(dice, &player->peck_ticks, 200, BUTTON_PECK);
    buttons |= now_and_then(dice, &player->up_ticks, 400, BUTTON_UP);
    buttons |= one_in(dice, world_info(world).leaders > 0 ? 3000 : 20) ? BUTTON_RETRY : 0U;
    input.buttons = (uint16_t)buttons;
    if (one_in(dice, 400)) {
        input.look_x = (int8_t)roll(dice, -LOOK_MAX, LOOK_MAX);
        input.look_y = (int8_t)roll(dice, -LOOK_MAX, LOOK_MAX);
    }
    return input;
}
