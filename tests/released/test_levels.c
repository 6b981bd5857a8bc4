#include "pecking/formats/document.h"
#include "pecking/formats/file.h"
#include "pecking/formats/level_file.h"
#include "released.h"
#include <stdlib.h>

#define FACTOR(number) ((int32_t)((number)*FACTOR_ONE))

/* The loader numbers ids as it likes, so here a target is the place of its entity in the list. */
enum { HEAP = 1, GATE = 8, LIFT = 9 };

/* As an Entity. A number that is left out is not compared. */
typedef struct {
    EntityType type;
    int32_t x, y, count, boost, target, size, to_x, to_y, speed, team;
    bool latch, player;
    const char *text;
} Expected;

static const Expected rescue_cast[] = {
    {ENTITY_LEADER, 1, 9, .count = 55, .boost = FACTOR(1.5)},
    {ENTITY_HEN, 20, 9, .count = 6},
    {ENTITY_OWLET, 3, .y = 8},
    {ENTITY_COOP, 38, .y = 9},
    {ENTITY_CHECKPOINT, 5, .y = 9},
    {ENTITY_SIGN, 6, 9, .text = "Press {jump}, 100% привет"},
    {ENTITY_GRAIN, 13, .y = 9},
    {ENTITY_PLATE, 14, 9, .count = 3, .target = GATE, .latch = true},
    {ENTITY_DOOR, 30, 9, .size = 5},
    {ENTITY_PLATFORM, 15, 4, .size = 4, .to_x = 22, .to_y = 2, .speed = FACTOR(2.25)},
    {ENTITY_PERCH, 16, 9, .target = LIFT},
    {ENTITY_BELL, 17, 9, .target = HEAP},
    {ENTITY_SPLITTER, 18, 9, .to_x = 2, .to_y = 4},
    {ENTITY_SPRING, 19, .y = 9},
    {ENTITY_FAN, 23, 9, .size = 6},
    {ENTITY_FOX, 33, .y = 9},
    {ENTITY_HAWK, 25, .y = 1},
    {ENTITY_AIRSHIP, 12, 3, .to_x = 36, .to_y = 7, .speed = FACTOR(6.5), .target = GATE},
    {ENTITY_GREAT_HAWK, 35, 1, .count = 9, .target = LIFT},
    {ENTITY_MACHINE, 34, 9, .to_x = 26, .to_y = 9, .count = 2, .target = GATE},
};

static const Expected arena_cast[] = {
    {ENTITY_TEAM, 2, 1, .count = 9},
    {ENTITY_TEAM, 21, 1, .count = 11, .team = 1, .player = true},
};

static void assert_if_given(int32_t found, int32_t expected) {
    if (expected != 0) {
        assert_int_equal(found, expected);
    }
}

static void assert_entity(const Entity *found, const Expected *expected) {
    assert_int_equal(found->type, expected->type);
    assert_int_equal(found->x, expected->x);
    assert_int_equal(found->y, expected->y);
    assert_int_equal(found->latch, expected->latch);
    assert_int_equal(found->team, expected->team);
    assert_int_equal(found->player, expected->player);
    assert_if_given(found->count, expected->count);
    assert_if_given(found->boost, expected->boost);
    assert_if_given(found->size, expected->size);
    assert_if_given(found->to_x, expected->to_x);
    assert_if_given(found->to_y, expected->to_y);
    assert_if_given(found->speed, expected->speed);
    if (expected->text) {
        assert_string_equal(found->text, expected->text);
    }
}

static void assert_cast(const Level *level, const Expected *cast, size_t count) {
    assert_int_equal(level->entity_count, count);
    for (size_t i = 0; i < count; i++) {
        assert_entity(&level->entities[i], &cast[i]);
        if (cast[i].target) {
            assert_int_not_equal(level->entities[i].target, NO_ID);
            assert_int_equal(level->entities[i].target, level->entities[cast[i].target].id);
        }
    }
}

TEST(a_released_rescue_keeps_every_setting) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Level *level = released_level(format, "rescue.json");
        assert_string_equal(level->name, "Crème \"brûlée\"");
        assert_int_equal(level->theme, THEME_FACTORY);
        assert_int_equal(level->mode, MODE_RESCUE);
        assert_int_equal(level->goal_hens, 7);
        assert_int_equal(level->forms,
                         1 << FORM_LINE | 1 << FORM_TOWER | 1 << FORM_KITE | 1 << FORM_GIANT);
        assert_int_equal(level->par_ticks, 85 * TICKS_PER_SECOND / 2);
        assert_int_equal(level->leash, FACTOR(2.5));
        assert_int_equal(level->weather, WEATHER_STORM);
        assert_int_equal(level->wind, FACTOR(0.75));
        level_destroy(level);
    }
}

TEST(a_released_rescue_keeps_every_tile_and_entity) {
    static const uint8_t short_row[] = {TILE_AIR,    TILE_AIR,       TILE_SOLID, TILE_ONE_WAY,
                                        TILE_SPIKES, TILE_WATER,     TILE_CORN,  TILE_CRACKED,
                                        TILE_STONE,  TILE_CRUMBLING, TILE_AIR};
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Level *level = released_level(format, "rescue.json");
        assert_int_equal(level->width, 40);
        assert_int_equal(level->height, 11);
        assert_memory_equal(&level->tiles[5 * level->width], short_row, sizeof short_row);
        assert_cast(level, rescue_cast, sizeof rescue_cast / sizeof *rescue_cast);
        level_destroy(level);
    }
}

TEST(a_released_arena_keeps_every_setting_and_team) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Level *level = released_level(format, "arena.json");
        assert_int_equal(level->mode, MODE_BRAWL);
        assert_int_equal(level->round_ticks, 45 * TICKS_PER_SECOND);
        assert_int_equal(level->difficulty, DIFFICULTY_HARD);
        assert_int_equal(level->weather, WEATHER_FOG);
        assert_true(level->weather_changes);
        assert_cast(level, arena_cast, sizeof arena_cast / sizeof *arena_cast);
        level_destroy(level);
    }
}

/* The set is in the level's hash, so one more form in it would part every replay from its level. */
TEST(a_level_that_names_no_forms_allows_those_of_the_first_release) {
    static const char text[] = "{\"tiles\": [\"......\", \"######\"], \"entities\": ["
                               "{\"type\": \"leader\", \"x\": 0, \"y\": 0},"
                               "{\"type\": \"coop\", \"x\": 4, \"y\": 0}]}";
    Problems problems = {0};
    Level *level = level_parse(text, sizeof text - 1, &problems);
    assert_no_problems(&problems, text);
    assert_int_equal(level->forms, 1 << FORM_LINE | 1 << FORM_TOWER | 1 << FORM_BRIDGE |
                                       1 << FORM_BALL | 1 << FORM_KITE | 1 << FORM_GIANT);
    level_destroy(level);
}

TEST(the_editor_opens_a_released_level_and_would_save_it_unchanged) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        ReleasedPath path = released_path(format, "rescue.json");
        Problems problems = {0};
        size_t size = 0;
        Document *document = document_read(path.text, &problems);
        char *released = file_read(path.text, &size, &problems);
        assert_no_problems(&problems, path.text);
        char *saved = document_text(document, &size);
        assert_string_equal(saved, released);
        free(saved);
        free(released);
        document_destroy(document);
    }
}

TEST(a_released_campaign_keeps_its_worlds_and_their_levels) {
    for (int format = 1; format <= NEWEST_KEPT_FORMAT; format++) {
        Problems problems = {0};
        Campaign *campaign = campaign_read(released_path(format, "campaign.json").text, &problems);
        assert_no_problems(&problems, "campaign.json");
        assert_int_equal(campaign->world_count, 2);
        assert_string_equal(campaign->worlds[0].name, "Ferme d'été");
        assert_int_equal(campaign->worlds[0].level_count, 2);
        assert_string_equal(campaign->worlds[0].levels[0], "rescue.json");
        assert_string_equal(campaign->worlds[1].levels[0], "../rules-2/first-light.json");
        campaign_destroy(campaign);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_rescue_keeps_every_setting),
        cmocka_unit_test(a_released_rescue_keeps_every_tile_and_entity),
        cmocka_unit_test(a_released_arena_keeps_every_setting_and_team),
        cmocka_unit_test(a_level_that_names_no_forms_allows_those_of_the_first_release),
        cmocka_unit_test(the_editor_opens_a_released_level_and_would_save_it_unchanged),
        cmocka_unit_test(a_released_campaign_keeps_its_worlds_and_their_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
