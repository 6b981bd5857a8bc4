#include "formats/reading.h"

static uint64_t hash_and_destroy(Level *level) {
    uint64_t hash = level_hash(level);
    level_destroy(level);
    return hash;
}

static uint64_t hash_of(const char *text) {
    return hash_and_destroy(clean_level(text));
}

static uint64_t hash_despite_warnings(const char *text) {
    return hash_and_destroy(loaded_level(text));
}

TEST(tiles_and_entities_are_all_that_a_level_needs) {
    Level *level = clean_level("{" TILES ", " ENTITIES "}");
    assert_null(level->name);
    assert_int_equal(level->goal_hens, 1);
    assert_int_equal(level->forms, ALL_FORMS);
    assert_int_equal(level->par_ticks, 0);
    assert_int_equal(level->weather, WEATHER_CLEAR);
    assert_int_equal(level->wind, -FACTOR_ONE);
    assert_int_equal(level->leash, FACTOR_ONE);
    assert_int_equal(level->entities[0].count, 0);
    assert_int_equal(level->entities[0].boost, FACTOR_ONE);
    level_destroy(level);
}

TEST(every_setting_is_read) {
    Level *level = clean_level(
        "{`format`: 1, `name`: `Première \\ud83d\\udc14`, `theme`: `farm`, `weather`: `storm`, "
        "`wind`: 0.5,"
        " `mode`: `rescue`, `goal`: {`hens`: 4}, `par`: 12.5, `leash`: 2.5, " TILES
        ", `entities`: [" LEADER_AND_COOP ", {`type`: `hen`, `x`: 2, `y`: 1, `count`: 3}]}");
    assert_string_equal(level->name, "Première \U0001F414");
    assert_int_equal(level->goal_hens, 4);
    assert_int_equal(level->weather, WEATHER_STORM);
    assert_int_equal(level->wind, FACTOR_ONE / 2);
    assert_int_equal(level->par_ticks, 750);
    assert_int_equal(level->leash, FACTOR_ONE * 5 / 2);
    level_destroy(level);
}

TEST(every_tile_is_read_and_short_rows_are_padded_with_air) {
    Level *level = clean_level("{`tiles`: [``, `. #=.^~o`, `#%@*`], " ENTITIES "}");
    const uint8_t expected[3][8] = {{TILE_AIR},
                                    {TILE_AIR, TILE_AIR, TILE_SOLID, TILE_ONE_WAY, TILE_AIR,
                                     TILE_SPIKES, TILE_WATER, TILE_CORN},
                                    {TILE_SOLID, TILE_CRACKED, TILE_STONE, TILE_CRUMBLING}};
    assert_int_equal(level->width, 8);
    assert_int_equal(level->height, 3);
    assert_memory_equal(level->tiles, expected, sizeof expected);
    level_destroy(level);
}

TEST(every_entity_is_read_in_order) {
    Level *level = clean_level(
        "{" TILES ", `entities`: [{`type`: `leader`, `x`: 3, `y`: 0, `followers`: 7, `boost`: 1.5},"
        "{`type`: `hen`, `x`: 0, `y`: 1}, {`type`: `owlet`, `x`: 0, `y`: 1},"
        "{`type`: `coop`, `x`: 0, `y`: 1}, {`type`: `checkpoint`, `x`: 0, `y`: 1},"
        "{`type`: `sign`, `x`: 0, `y`: 1, `text`: `100%s`}, {`type`: `grain`, `x`: 0, `y`: 1}]}");
    const EntityType types[] = {ENTITY_LEADER,     ENTITY_HEN,  ENTITY_OWLET, ENTITY_COOP,
                                ENTITY_CHECKPOINT, ENTITY_SIGN, ENTITY_GRAIN};
    assert_int_equal(level->entity_count, 7);
    for (int32_t i = 0; i < level->entity_count; i++) {
        assert_int_equal(level->entities[i].type, types[i]);
    }
    assert_int_equal(level->entities[0].x, 3);
    assert_int_equal(level->entities[0].y, 0);
    assert_int_equal(level->entities[0].count, 7);
    assert_int_equal(level->entities[0].boost, FACTOR_ONE * 3 / 2);
    assert_int_equal(level->entities[1].count, 1);
    assert_string_equal(level->entities[5].text, "100%s");
    level_destroy(level);
}

TEST(a_forms_list_allows_the_line_and_what_it_names) {
    Level *two = clean_level(LEVEL_WITH("`forms`: [`bridge`, `giant`]"));
    Level *tower = clean_level(LEVEL_WITH("`forms`: [`tower`]"));
    assert_int_equal(two->forms, 1 << FORM_LINE | 1 << FORM_BRIDGE | 1 << FORM_GIANT);
    assert_int_equal(tower->forms, 1 << FORM_LINE | 1 << FORM_TOWER);
    level_destroy(two);
    level_destroy(tower);
}

TEST(a_tiny_leash_does_not_round_to_never) {
    Level *level = clean_level(LEVEL_WITH("`leash`: 0.0001"));
    assert_int_equal(level->leash, 1);
    level_destroy(level);
}

TEST(a_level_as_people_save_it_reads_like_a_clean_one) {
    uint64_t clean = hash_of("{`tiles`: [`o....`, `.....`, `#####`], " ENTITIES "}");
    assert_int_equal(hash_of("\ufeff{\r\n\t`ENTITIES`: [{`Type`: `LEADER`, `X`: 0.0, `Y`: 1e0},\r\n"
                             "{`y`: 1, `x`: 4, `type`: `Coop`}], `Theme`: `Farm`, `goal`: null,\r\n"
                             "`Tiles`: [`O`, `     `, `#####`]}\r\n\r\n"),
                     clean);
}

TEST(a_designer_may_keep_her_own_keys_anywhere) {
    assert_int_equal(hash_of("{`$schema`: `x`, `_`: 1, `_`: {`x`: []}, `goal`: {`_why`: 0}, " TILES
                             ", `entities`: [{`type`: `leader`, `x`: 0, `y`: 1, `_note`: `hi`},"
                             "{`type`: `coop`, `x`: 4, `y`: 1}]}"),
                     hash_of("{" TILES ", " ENTITIES "}"));
}

TEST(the_hash_ignores_what_does_not_affect_play) {
    assert_int_equal(hash_of(LEVEL_WITH("`name`: `A`, `par`: 9")), hash_of(LEVEL_WITH("`_`: 0")));
    assert_int_equal(hash_of(LEVEL_WITH_ENTITY("`type`: `sign`, `x`: 1, `y`: 1, `text`: `a`")),
                     hash_of(LEVEL_WITH_ENTITY("`type`: `sign`, `x`: 2, `y`: 0, `text`: `b`")));
    assert_int_equal(hash_despite_warnings(LEVEL_WITH("`wind`: 2")), hash_of(LEVEL_WITH("`_`: 0")));
    assert_int_equal(hash_of(YARD_WITH(AT(hen, 1, 8) "}," AT(door, 2, 8) ", `id`: `a`}," AT(
                         plate, 3, 8) ", `target`: `a`}")),
                     hash_of(YARD_WITH(AT(hen, 1, 8) ", `id`: `ada`}," AT(
                         door, 2, 8) ", `id`: `b`}," AT(plate, 3, 8) ", `target`: `B`}")));
}

TEST(the_hash_changes_with_all_that_affects_play) {
    const char *const levels[] = {
        "{" TILES ", " ENTITIES "}",
        "{`tiles`: [`....o`, `.....`, `#####`], " ENTITIES "}",
        "{`tiles`: [`......`, `.....`, `#####`], " ENTITIES "}",
        LEVEL_WITH("`leash`: 0"),
        LEVEL_WITH("`forms`: []"),
        LEVEL_WITH("`forms`: [`kite`]"),
        LEVEL_WITH("`weather`: `rain`"),
        LEVEL_WITH("`weather`: `storm`"),
        LEVEL_WITH("`weather`: `storm`, `wind`: 1"),
        "{`tiles`: [`....%`, `.....`, `#####`], " ENTITIES "}",
        "{`tiles`: [`....@`, `.....`, `#####`], " ENTITIES "}",
        YARD_WITH(AT(plate, 1, 8) "}"),
        YARD_WITH(AT(plate, 1, 8) ", `hens`: 2}"),
        YARD_WITH(AT(plate, 1, 8) ", `latch`: true}"),
        YARD_WITH(AT(plate, 1, 8) ", `target`: 1}," AT(door, 2, 8) ", `id`: 1}"),
        YARD_WITH(AT(plate, 1, 8) ", `target`: 1}," AT(door, 2, 8) ", `id`: 2}"),
        YARD_WITH(AT(fan, 1, 8) "}"),
        YARD_WITH(AT(fan, 1, 8) ", `height`: 2}"),
        YARD_WITH(AT(platform, 1, 8) "}"),
        YARD_WITH(AT(platform, 1, 8) ", `width`: 2}"),
        YARD_WITH(AT(platform, 1, 8) ", `speed`: 2}"),
        YARD_WITH(AT(platform, 1, 8) ", `to`: [2, 8]}"),
        YARD_WITH(AT(platform, 1, 8) ", `to`: [1, 7]}"),
        LEVEL_WITH_ENTITY("`type`: `grain`, `x`: 1, `y`: 1"),
        LEVEL_WITH_ENTITY("`type`: `grain`, `x`: 2, `y`: 1"),
        LEVEL_WITH_ENTITY("`type`: `grain`, `x`: 1, `y`: 0"),
        LEVEL_WITH_ENTITY("`type`: `leader`, `x`: 1, `y`: 1"),
        LEVEL_WITH_ENTITY("`type`: `leader`, `x`: 1, `y`: 1, `boost`: 2"),
        LEVEL_WITH_ENTITY("`type`: `leader`, `x`: 1, `y`: 1, `followers`: 1"),
        LEVEL_WITH_ENTITY("`type`: `hen`, `x`: 1, `y`: 1"),
        "{`goal`: {`hens`: 2}, " TILES ", `entities`: [" LEADER_AND_COOP
        ", {`type`: `hen`, `x`: 1, `y`: 1}]}",
    };
    for (size_t i = 0; i < sizeof levels / sizeof levels[0]; i++) {
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(hash_despite_warnings(levels[i]),
                                 hash_despite_warnings(levels[j]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_and_entities_are_all_that_a_level_needs),
        cmocka_unit_test(every_setting_is_read),
        cmocka_unit_test(every_tile_is_read_and_short_rows_are_padded_with_air),
        cmocka_unit_test(every_entity_is_read_in_order),
        cmocka_unit_test(a_forms_list_allows_the_line_and_what_it_names),
        cmocka_unit_test(a_tiny_leash_does_not_round_to_never),
        cmocka_unit_test(a_level_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_designer_may_keep_her_own_keys_anywhere),
        cmocka_unit_test(the_hash_ignores_what_does_not_affect_play),
        cmocka_unit_test(the_hash_changes_with_all_that_affects_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
