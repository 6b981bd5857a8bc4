#include "formats/reading.h"
#include <stdlib.h>
#include <string.h>

enum { FIRST = 2 }; /* after the leader and the coop */

TEST(devices_have_their_defaults) {
    Level *level = loaded_level(YARD_WITH(AT(plate, 1, 8) "}," AT(door, 2, 8) "}," AT(
        platform, 3, 8) "}," AT(fan, 4, 8) "}," AT(splitter, 5, 8) "}"));
    const Entity *entities = &level->entities[FIRST];
    assert_int_equal(entities[0].count, 1);
    assert_int_equal(entities[0].target, NO_ID);
    assert_false(entities[0].latch);
    assert_int_equal(entities[1].size, 3);
    assert_int_equal(entities[1].id, NO_ID);
    assert_int_equal(entities[2].size, 3);
    assert_int_equal(entities[2].speed, 3 * FACTOR_ONE);
    assert_int_equal(entities[3].size, 8);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(entities[i].to_x, i + 1);
        assert_int_equal(entities[i].to_y, 8);
    }
    level_destroy(level);
}

TEST(every_key_of_a_device_is_read) {
    Level *level = loaded_level(YARD_WITH(
        AT(plate, 1, 8) ", `hens`: 7, `latch`: true}," AT(door, 2, 8) ", `height`: 5}," AT(
            platform, 3,
            8) ", `width`: 2, `to`: [6, 1], `speed`: 0.5}," AT(fan, 4,
                                                               8) ", `height`: 4}," AT(splitter, 5,
                                                                                       8) ", `to`: "
                                                                                          "[7, "
                                                                                          "2]}"));
    const Entity *entities = &level->entities[FIRST];
    assert_int_equal(entities[0].count, 7);
    assert_true(entities[0].latch);
    assert_int_equal(entities[1].size, 5);
    assert_int_equal(entities[2].size, 2);
    assert_int_equal(entities[2].to_x, 6);
    assert_int_equal(entities[2].to_y, 1);
    assert_int_equal(entities[2].speed, FACTOR_ONE / 2);
    assert_int_equal(entities[3].size, 4);
    assert_int_equal(entities[4].to_x, 7);
    assert_int_equal(entities[4].to_y, 2);
    level_destroy(level);
}

TEST(every_type_of_a_rescue_is_read_by_its_name) {
    for (int type = 0; type < ENTITY_TEAM; type++) {
        char text[512];
        snprintf(text, sizeof text, YARD_WITH("{`type`: `%s`, `x`: 1, `y`: 8}"),
                 entity_type_name((EntityType)type));
        Level *level = loaded_level(text);
        assert_int_equal(level->entities[FIRST].type, type);
        level_destroy(level);
    }
}

TEST(a_name_is_the_same_in_any_letter_case_and_as_a_number) {
    Level *level =
        loaded_level(YARD_WITH(AT(door, 1, 8) ", `id`: `7`}," AT(door, 2, 8) ", `id`: `GATE`}," AT(
            door, 3, 8) ", `id`: `gate`}," AT(plate, 4,
                                              8) ", `target`: `Gate`}," AT(plate, 5,
                                                                           8) ", `target`: 7.0}"));
    const Entity *entities = &level->entities[FIRST];
    assert_int_equal(entities[3].target, 1);
    assert_int_equal(entities[4].target, 2);
    assert_int_equal(entities[0].id, 2);
    assert_int_equal(entities[1].id, 1);
    assert_int_equal(entities[2].id, 1);
    level_destroy(level);
}

TEST(as_many_names_as_entities_all_get_their_own_number) {
    enum { HEAPS = LEVEL_MAX_ENTITIES - FIRST, HEAP_BYTES = 64 };
    char *heaps = malloc((size_t)HEAPS * HEAP_BYTES);
    assert_non_null(heaps);
    char *end = heaps;
    for (int i = 0; i < HEAPS; i++) {
        end += snprintf(end, HEAP_BYTES, "," AT(hen, 1, 1) ", `id`: %d}", i);
    }
    char *text = repeated("{" TILES ", `entities`: [" LEADER_AND_COOP, heaps, 1, "]}");
    Level *level = clean_level(text);
    for (int i = 0; i < HEAPS; i++) {
        assert_int_equal(level->entities[FIRST + i].id, i + 1);
    }
    level_destroy(level);
    free(text);
    free(heaps);
}

TEST(a_name_of_another_type_is_refused_except_on_a_heap) {
    assert_says(
        level_says(YARD_WITH(AT(plate, 1, 8) ", `target`: [`a`, `b`], `latch`: `true`}")),
        "a: entities[2].target: expected one name in quotes, such as `gate`, found a list\n"
        "a: entities[2].latch: expected true or false, with no quotes, found the text `true`");
    assert_says(level_says(YARD_WITH(AT(hen, 1, 8) ", `id`: true}")),
                "a: warning: entities[2].id: no bell can name this; give one name in quotes, such "
                "as `ada`");
}

TEST(what_would_reach_out_of_the_map_is_cut_to_fit) {
    Level *level = loaded_level(YARD_WITH(AT(door, 1, 1) "}," AT(fan, 2, 8) ", `height`: 500}," AT(
        platform, 11, 8) "}," AT(platform, 3, 8) ", `to`: [10, 8]}"));
    const int32_t sizes[] = {2, 9, 1, 2};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(level->entities[FIRST + i].size, sizes[i]);
    }
    level_destroy(level);
}

TEST(a_width_that_was_given_is_never_cut) {
    assert_says(
        level_says(YARD_WITH(AT(platform, 3, 8) ", `width`: 3, `to`: [10, 8]}")),
        "a: entities[2].width: 3 is past the map's right side; from x 10 there is room for 2");
}

TEST(a_way_must_end_on_the_map) {
    assert_says(
        level_says(YARD_WITH(AT(platform, 3, 8) ", `to`: [12, -1]}," AT(
            platform, 3, 8) ", `to`: {`x`: 1, `y`: 2}}," AT(splitter, 3, 8) ", `to`: [3, 9]}")),
        "a: entities[2].to[0]: 12 is outside the map, where x runs from 0 to 11\n"
        "a: entities[2].to[1]: -1 is outside the map, where y runs from 0 to 9\n"
        "a: entities[3].to: expected a cell as [x, y], found an object\n"
        "a: entities[4].to: inside a wall at x 3, y 9; to stand on that solid tile, use y 8");
}

TEST(nothing_may_start_in_a_tile_that_can_break) {
    Printed said = level_says("{`tiles`: [`.....`, `.%@*.`, `#####`], `entities`: [" LEADER_AND_COOP
                              "," AT(hen, 1, 1) "}," AT(fox, 2, 1) "}," AT(plate, 3, 1) "}]}");
    assert_says(said,
                "a: entities[2]: inside a wall at x 1, y 1; to stand on that solid tile, use y 0\n"
                "a: entities[3]: inside a wall at x 2, y 1; to stand on that solid tile, use y 0\n"
                "a: entities[4]: inside a wall at x 3, y 1; to stand on that solid tile, use y 0");
}

TEST(no_two_doors_share_a_cell) {
    const char *stacked = YARD_WITH(
        AT(door, 3, 8) ", `id`: 1}," AT(door, 3, 6) ", `id`: 2}," AT(door, 3, 3) ", `id`: 3}," AT(
            plate, 1, 8) ", `target`: 1}," AT(plate, 5,
                                              8) ", `target`: 2}," AT(plate, 7,
                                                                      8) ", `target`: 3}");
    assert_says(level_says(stacked), "a: warning: entities[2]: overlaps the door above it, "
                                     "entities[3], so its height is cut to 2");
    Level *level = loaded_level(stacked);
    assert_int_equal(level->entities[FIRST].size, 2);
    assert_int_equal(level->entities[FIRST + 1].size, 3);
    level_destroy(level);
    assert_says(level_says(YARD_WITH(AT(door, 3, 8) "}," AT(door, 4, 8) "}," AT(door, 3, 8) "}")),
                "a: entities[4]: two doors are in one cell, this and entities[2]; keep one");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(devices_have_their_defaults),
        cmocka_unit_test(every_key_of_a_device_is_read),
        cmocka_unit_test(every_type_of_a_rescue_is_read_by_its_name),
        cmocka_unit_test(a_name_is_the_same_in_any_letter_case_and_as_a_number),
        cmocka_unit_test(as_many_names_as_entities_all_get_their_own_number),
        cmocka_unit_test(a_name_of_another_type_is_refused_except_on_a_heap),
        cmocka_unit_test(what_would_reach_out_of_the_map_is_cut_to_fit),
        cmocka_unit_test(a_width_that_was_given_is_never_cut),
        cmocka_unit_test(a_way_must_end_on_the_map),
        cmocka_unit_test(nothing_may_start_in_a_tile_that_can_break),
        cmocka_unit_test(no_two_doors_share_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
