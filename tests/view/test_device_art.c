#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "view/diorama.h"

enum { CELL_PIXELS = 16 * 16, GATE = 1, NEAR = MEADOW_START + 2, FAR = MEADOW_START + 12 };

static int painted_in(Diorama *diorama, int32_t column, int32_t row) {
    return diorama_painted(diorama, (CellRange){column, row, column, row});
}

static Entity *add_door(Level *level, int32_t height) {
    Entity *door = level_add(level, ENTITY_DOOR, FAR, MEADOW_ROW, 0);
    door->id = GATE;
    door->size = height;
    return door;
}

static Entity *add_switch(Level *level, EntityType type, int32_t column, int32_t hens) {
    Entity *entity = level_add(level, type, column, MEADOW_ROW, hens);
    entity->target = GATE;
    return entity;
}

static Entity *add_platform(Level *level, int32_t column, int32_t to_column) {
    Entity *platform = level_add(level, ENTITY_PLATFORM, column, MEADOW_ROW - 5, 0);
    platform->size = 3;
    platform->to_x = to_column;
    platform->to_y = platform->y;
    platform->speed = LEVEL_MAX_PLATFORM_SPEED;
    return platform;
}

static uint32_t picture_of_devices(Diorama *diorama, float blend) {
    diorama_draw_devices(diorama, blend);
    return easel_checksum(&diorama->easel);
}

TEST(near_ids_differ_in_colour_and_emblem_and_the_first_42_in_one_of_them) {
    for (int32_t first = 1; first <= 42; first++) {
        for (int32_t second = first + 1; second <= 42; second++) {
            Badge a = badge_of(first);
            Badge b = badge_of(second);
            int differences = !same_colour(a.colour, b.colour) + (a.emblem != b.emblem);
            assert_in_range(differences, second - first < 6 ? 2 : 1, 2);
        }
    }
}

TEST(a_way_of_any_length_is_visited_only_near_the_view) {
    Easel easel = easel_open(640, 360);
    Way way = way_between(easel.canvas, (Vec2){-50000, 100}, (Vec2){80000, 100}, 10);
    assert_true(way_place(&way, (float)way.first * 10).x < 0);
    assert_true(way_place(&way, (float)way.last * 10).x > 640);
    assert_in_range(way.last - way.first, 64, 100);
    easel_close(&easel);
}

TEST(every_type_of_entity_that_the_rules_count_as_a_device_is_drawn) {
    for (EntityType type = 0; (int)type < ENTITY_TYPE_COUNT; type++) {
        if (!entity_is_device(&(Entity){.type = type})) {
            continue;
        }
        Level *level = meadow_level(0);
        level_add(level, type, FAR, MEADOW_ROW, 1)->size = 2;
        Diorama *diorama = diorama_open(level);
        diorama_draw_devices(diorama, 1);
        assert_true(painted_in(diorama, FAR, MEADOW_ROW) > 0);
        diorama_close(diorama);
    }
}

TEST(a_door_fills_its_cells_until_its_plate_is_pressed) {
    Level *level = meadow_level(0);
    add_switch(level, ENTITY_PLATE, NEAR, 1)->latch = true;
    add_door(level, 7);
    Diorama *diorama = diorama_open(level);
    diorama_draw_devices(diorama, 1);
    assert_int_equal(diorama_painted(diorama, (CellRange){FAR, MEADOW_ROW - 6, FAR, MEADOW_ROW}),
                     7 * CELL_PIXELS);
    assert_int_equal(painted_in(diorama, FAR, MEADOW_ROW - 8), 0);
    int wood = easel_count(&diorama->easel, RGB_COLOUR(0xDDA866));
    diorama_play(diorama, BUTTON_RIGHT, 40);
    diorama_draw_devices(diorama, 1);
    assert_in_range(easel_count(&diorama->easel, RGB_COLOUR(0xDDA866)), 0, wood / 10);
    diorama_close(diorama);
}

TEST(a_plate_shows_each_hen_that_it_weighs) {
    uint32_t pictures[4];
    for (int32_t hens = 0; hens < 4; hens++) {
        Level *level = meadow_level(0);
        add_switch(level, ENTITY_PLATE, FAR, 3);
        level_add(level, ENTITY_HEN, hens ? FAR : FAR + 4, MEADOW_ROW, SDL_max(hens, 1));
        Diorama *diorama = diorama_open(level);
        diorama_play(diorama, 0, 20);
        pictures[hens] = picture_of_devices(diorama, 1);
        for (int32_t fewer = 0; fewer < hens; fewer++) {
            assert_int_not_equal(pictures[hens], pictures[fewer]);
        }
        diorama_close(diorama);
    }
}

TEST(a_heap_is_tagged_only_if_a_bell_wakes_it) {
    for (int bells = 0; bells < 2; bells++) {
        Level *level = meadow_level(0);
        level_add(level, ENTITY_HEN, FAR, MEADOW_ROW, 3)->id = GATE;
        add_switch(level, bells ? ENTITY_BELL : ENTITY_PLATE, NEAR, 1);
        Diorama *diorama = diorama_open(level);
        diorama_draw_devices(diorama, 1);
        assert_int_equal(painted_in(diorama, FAR, MEADOW_FLOOR) > 0, bells);
        diorama_close(diorama);
    }
}

TEST(a_platform_is_drawn_between_its_last_two_places) {
    Level *level = meadow_level(0);
    add_platform(level, MEADOW_START - 15, MEADOW_START + 15);
    Diorama *diorama = diorama_open(level);
    diorama_play(diorama, 0, PLATFORM_PAUSE_TICKS + 20);
    uint32_t older = picture_of_devices(diorama, 1);
    diorama_play(diorama, 0, 1);
    assert_int_equal(picture_of_devices(diorama, 0), older);
    uint32_t between = picture_of_devices(diorama, 0.5F);
    assert_int_not_equal(between, older);
    assert_int_not_equal(between, picture_of_devices(diorama, 1));
    diorama_close(diorama);
}

TEST(a_retry_cuts_a_platform_home_with_no_slide) {
    Level *level = meadow_level(0);
    add_platform(level, MEADOW_START - 15, MEADOW_START + 15);
    Diorama *diorama = diorama_open(level);
    diorama_play(diorama, 0, 90);
    diorama_play(diorama, BUTTON_RETRY, 1);
    assert_int_equal(picture_of_devices(diorama, 0), picture_of_devices(diorama, 1));
    diorama_close(diorama);
}

TEST(a_rope_and_a_column_of_air_are_seen_far_from_their_devices) {
    Level *level = meadow_level(0);
    add_platform(level, 0, 150);
    level_add(level, ENTITY_FAN, NEAR, MEADOW_ROW, 0)->size = 22;
    Diorama *diorama = diorama_open(level);
    diorama_draw_devices(diorama, 1);
    assert_true(painted_in(diorama, FAR, MEADOW_ROW - 5) > 0);
    diorama->viewpoint.centre = cell_foot(NEAR, 0);
    diorama_draw_devices(diorama, 1);
    assert_int_equal(diorama_painted(diorama, (CellRange){NEAR - 3, 7, NEAR + 3, 7}),
                     3 * CELL_PIXELS);
    assert_int_equal(diorama_painted(diorama, (CellRange){NEAR - 3, 0, NEAR + 3, 3}), 0);
    diorama_close(diorama);
}

/* With the leader running toward it, or away. */
static uint32_t picture_after_a_run(EntityType type, unsigned buttons) {
    Level *level = meadow_level(4);
    level_add(level, ENTITY_HEN, 2, MEADOW_ROW, 1)->id = GATE;
    Entity *device = add_switch(level, type, NEAR, 0);
    device->to_x = NEAR;
    device->to_y = MEADOW_ROW - 5;
    level_paint(level, NEAR, MEADOW_ROW - 4, NEAR + 9, MEADOW_ROW - 4, TILE_ONE_WAY);
    Diorama *diorama = diorama_open(level);
    diorama_play(diorama, buttons, 30);
    uint32_t picture = picture_of_devices(diorama, 1);
    diorama_close(diorama);
    return picture;
}

TEST(a_bell_a_spring_a_splitter_and_a_perch_each_move_when_used) {
    const EntityType types[] = {ENTITY_BELL, ENTITY_SPRING, ENTITY_SPLITTER, ENTITY_PERCH};
    for (size_t i = 0; i < SDL_arraysize(types); i++) {
        assert_int_not_equal(picture_after_a_run(types[i], BUTTON_RIGHT),
                             picture_after_a_run(types[i], BUTTON_LEFT));
    }
}

TEST(a_crumbling_floor_trembles_leaves_an_outline_and_returns) {
    Level *level = meadow_level(0);
    level_paint(level, MEADOW_START, MEADOW_FLOOR, MEADOW_START, MEADOW_FLOOR, TILE_CRUMBLING);
    Diorama *diorama = diorama_open(level);
    diorama_draw_blocks(diorama);
    uint32_t at_rest = easel_checksum(&diorama->easel);
    int whole = painted_in(diorama, MEADOW_START, MEADOW_FLOOR);
    diorama_play(diorama, 0, CRUMBLE_TICKS / 2);
    diorama_draw_blocks(diorama);
    assert_int_not_equal(easel_checksum(&diorama->easel), at_rest);

    diorama_play(diorama, BUTTON_RIGHT, CRUMBLE_TICKS + 8);
    diorama_draw_blocks(diorama);
    assert_true(painted_in(diorama, MEADOW_START, MEADOW_FLOOR + 2) > whole / 3);
    diorama_play(diorama, 0, 60);
    diorama_draw_blocks(diorama);
    assert_int_equal(painted_in(diorama, MEADOW_START, MEADOW_FLOOR + 2), 0);
    assert_true(painted_in(diorama, MEADOW_START, MEADOW_FLOOR) > 0);
    assert_int_equal(easel_count(&diorama->easel, RGB_COLOUR(0xF4DC9C)), 0);

    diorama_play(diorama, 0, CRUMBLE_RETURN_TICKS);
    diorama_draw_blocks(diorama);
    assert_int_equal(easel_checksum(&diorama->easel), at_rest);
    diorama_close(diorama);
}

TEST(a_wall_of_blocks_has_no_chinks_and_leaves_nothing_when_smashed) {
    Level *level = meadow_level(BALL_FOLLOWERS);
    CellRange wall = {FAR, MEADOW_ROW - 2, FAR + 2, MEADOW_ROW};
    level_paint(level, wall.left, wall.top, wall.right, wall.bottom, TILE_CRACKED);
    Diorama *diorama = diorama_open(level);
    diorama_draw_blocks(diorama);
    assert_int_equal(painted_in(diorama, FAR + 1, MEADOW_ROW - 1), CELL_PIXELS);
    diorama_play(diorama, BUTTON_BALL, 90);
    diorama_play(diorama, BUTTON_RIGHT, 150);
    diorama_draw_blocks(diorama);
    assert_int_equal(diorama_painted(diorama, wall), 0);
    diorama_close(diorama);
}

static Diorama *open_busy_meadow(void) {
    Level *level = meadow_level(2);
    level_paint(level, NEAR, MEADOW_ROW, NEAR, MEADOW_ROW, TILE_CORN);
    level_paint(level, NEAR + 1, MEADOW_FLOOR, NEAR + 1, MEADOW_FLOOR, TILE_CRUMBLING);
    level_add(level, ENTITY_CHECKPOINT, NEAR + 2, MEADOW_ROW, 0);
    add_switch(level, ENTITY_PLATE, NEAR + 3, 1)->latch = true;
    level_add(level, ENTITY_GRAIN, NEAR + 5, MEADOW_ROW, 0);
    add_switch(level, ENTITY_BELL, NEAR + 8, 0);
    level_add(level, ENTITY_HEN, MEADOW_START - 10, MEADOW_ROW, 2)->id = GATE;
    level_add(level, ENTITY_SPRING, FAR + 3, MEADOW_ROW, 0);
    add_door(level, 3);
    add_platform(level, MEADOW_START - 15, MEADOW_START);
    return diorama_open(level);
}

static uint32_t picture_of_all(Diorama *diorama) {
    diorama_draw_all(diorama);
    return easel_checksum(&diorama->easel);
}

TEST(what_a_rewind_undoes_looks_unused_and_does_not_play_again) {
    Diorama *rewound = open_busy_meadow();
    Diorama *untouched = open_busy_meadow();
    diorama_play(rewound, BUTTON_RIGHT, 270);
    assert_true(flock_info_of(rewound->world, 0).feet.x > (FAR + 3) * TILE);
    diorama_rewind(rewound);
    for (int look = 0; look < 10; look++) {
        assert_int_equal(picture_of_all(rewound), picture_of_all(untouched));
        diorama_play(rewound, 0, 30);
        diorama_play(untouched, 0, 30);
    }
    diorama_close(untouched);
    diorama_close(rewound);
}

TEST(what_a_retry_undoes_looks_unused_at_once) {
    Diorama *retried = open_busy_meadow();
    Diorama *untouched = open_busy_meadow();
    diorama_play(retried, BUTTON_RIGHT, 270);
    diorama_play(untouched, 0, 270);
    /* The first goes back to the checkpoint, and the second to the start. */
    for (int press = 0; press < 2; press++) {
        diorama_play(retried, 0, 1);
        diorama_play(retried, BUTTON_RETRY, 1);
        diorama_play(untouched, 0, 1);
        diorama_play(untouched, BUTTON_RETRY, 1);
    }
    assert_int_equal(picture_of_all(retried), picture_of_all(untouched));
    diorama_close(untouched);
    diorama_close(retried);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_ids_differ_in_colour_and_emblem_and_the_first_42_in_one_of_them),
        cmocka_unit_test(a_way_of_any_length_is_visited_only_near_the_view),
        cmocka_unit_test(every_type_of_entity_that_the_rules_count_as_a_device_is_drawn),
        cmocka_unit_test(a_door_fills_its_cells_until_its_plate_is_pressed),
        cmocka_unit_test(a_plate_shows_each_hen_that_it_weighs),
        cmocka_unit_test(a_heap_is_tagged_only_if_a_bell_wakes_it),
        cmocka_unit_test(a_platform_is_drawn_between_its_last_two_places),
        cmocka_unit_test(a_retry_cuts_a_platform_home_with_no_slide),
        cmocka_unit_test(a_rope_and_a_column_of_air_are_seen_far_from_their_devices),
        cmocka_unit_test(a_bell_a_spring_a_splitter_and_a_perch_each_move_when_used),
        cmocka_unit_test(a_crumbling_floor_trembles_leaves_an_outline_and_returns),
        cmocka_unit_test(a_wall_of_blocks_has_no_chinks_and_leaves_nothing_when_smashed),
        cmocka_unit_test(what_a_rewind_undoes_looks_unused_and_does_not_play_again),
        cmocka_unit_test(what_a_retry_undoes_looks_unused_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
