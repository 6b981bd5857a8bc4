#include "view/romp.h"
#include "support/check.h"
#include "support/sketch.h"

enum { WIDTH = 160, HEIGHT = 64, START = 30, STRETCH = 8, FLAT_UNTIL = 48 };

static int32_t below(Romp *romp, int32_t limit) {
    romp->random = romp->random * 1664525 + 1013904223;
    return (int32_t)(romp->random >> 12) % limit;
}

static void furnish(Romp *romp, Level *level, int32_t left, int32_t floor) {
    int32_t choice = below(romp, 7);
    if (choice < 2) {
        level_paint(level, left + 3, floor - 9, left + 5, floor - 2 - below(romp, 4), TILE_SOLID);
    } else if (choice == 2) {
        level_paint(level, left + 2, floor - 3, left + 5, floor - 3, TILE_ONE_WAY);
    } else if (choice == 3) {
        level_paint(level, left + 4, floor - 1, left + 4, floor - 1, TILE_SPIKES);
    }
    if (below(romp, 4) == 0) {
        level_add(level, ENTITY_HEN, left + 1, floor - 1, 1 + below(romp, 12));
    }
}

Romp romp_begin(uint32_t seed, int32_t leaders, int32_t followers) {
    static const int32_t steps[] = {-2, -1, 0, 0, 1, 3, 12};
    Romp romp = {.random = seed * 2654435761U};
    Level *level = level_create(WIDTH, HEIGHT, 0);
    assert_non_null(level);
    int32_t floor = 24;
    for (int32_t nth = 0; nth < leaders; nth++) {
        level_add(level, ENTITY_LEADER, START - nth * 13, floor - 1, nth ? 3 : followers);
    }
    for (int32_t left = 0; left < WIDTH; left += STRETCH) {
        if (left >= FLAT_UNTIL) {
            floor += steps[below(&romp, sizeof steps / sizeof *steps)];
            floor = floor > HEIGHT - 2 ? HEIGHT - 2 : floor;
            furnish(&romp, level, left, floor);
        }
        level_paint(level, left, floor, left + STRETCH - 1, HEIGHT - 1, TILE_SOLID);
    }
    romp.world = world_begin(level);
    return romp;
}

void romp_step(Romp *romp) {
    static const uint16_t moves[] = {
        BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_LEFT, 0};
    static const uint16_t extras[] = {0,           0,           0,
                                      0,           BUTTON_JUMP, BUTTON_JUMP,
                                      BUTTON_JUMP, BUTTON_JUMP, BUTTON_TOWER,
                                      BUTTON_UP,   BUTTON_DOWN, BUTTON_SWITCH};
    if (romp->hold_ticks-- == 0) {
        romp->hold_ticks = 2 + below(romp, 50);
        romp->input = (Input){.buttons = moves[below(romp, sizeof moves / sizeof *moves)]};
        romp->input.buttons |= extras[below(romp, sizeof extras / sizeof *extras)];
        if (below(romp, 8) == 0) {
            romp->input.look_x = (int8_t)(below(romp, 255) - 127);
            romp->input.look_y = (int8_t)(below(romp, 255) - 127);
        }
    }
    world_step(romp->world, romp->input);
}
