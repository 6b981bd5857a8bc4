/* Good files, damaged at random. Each either loads as something safe to use, or says why not. */
#include "formats/reading.h"
#include "pecking/formats/campaign.h"
#include "pecking/formats/words.h"
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 20000, ROOM = 2048 };

static const char level_text[] =
    "{`format`:1,`name`:`É\\u00e9`,`theme`:`farm`,`goal`:{`hens`:4},`forms`:[`tower`],`par`:9.5,\n"
    "`leash`:2,`tiles`:[`..o.==..`,`........`,`###^~###`],`entities`:[\n"
    "{`type`:`leader`,`x`:1,`y`:1,`followers`:2,`boost`:1.5},{`type`:`coop`,`x`:7,`y`:1},\n"
    "{`type`:`hen`,`x`:2,`y`:1,`count`:3},{`type`:`sign`,`x`:0,`y`:0,`text`:`Hi`}]}";
static const char devices_text[] =
    "{`weather`:`storm`,`wind`:-1,`tiles`:[`......`,`...%@*`,`......`,`######`],`entities`:[\n"
    "{`type`:`leader`,`x`:0,`y`:2},{`type`:`hen`,`x`:1,`y`:2,`id`:2},\n"
    "{`type`:`plate`,`x`:1,`y`:2,`hens`:2,`target`:`a`,`latch`:true},\n"
    "{`type`:`door`,`x`:2,`y`:2,`id`:`a`,`height`:2},{`type`:`door`,`x`:2,`y`:0},\n"
    "{`type`:`platform`,`x`:2,`y`:0,`width`:2,`to`:[4,2],`speed`:1},\n"
    "{`type`:`platform`,`x`:4,`y`:0},{`type`:`fan`,`x`:0,`y`:2,`height`:2},\n"
    "{`type`:`bell`,`x`:0,`y`:0,`target`:2},{`type`:`splitter`,`x`:4,`y`:2,`to`:[4,0]}]}";
static const char replay_text[] =
    "{`format`:1,`seed`:7,`rules_version`:1,`level_hash`:`0123456789abcdef`,`inputs`:[\n"
    "[40,`right jump`],[1,`retry`],[5,``,[100,-20]]],`hashes`:[[46,`0123456789abcdef`]]}";
static const char campaign_text[] = "{`worlds`:[{`name`:`Farm`,`levels`:[`a.json`,`b.json`]}]}";

/* Puts `piece` in place of `removed` bytes at `at`. */
static void splice(char *text, size_t *size, size_t at, size_t removed, const char *piece,
                   size_t length) {
    removed = removed < *size - at ? removed : *size - at;
    memmove(text + at + length, text + at + removed, *size - at - removed);
    memcpy(text + at, piece, length);
    *size += length - removed;
}

/* Most damage to bytes stops at the syntax, so half of it swaps a value for a well-formed one. */
static void damage(char *text, size_t *size, uint64_t *seed) {
    static const char *const values[] = {"null",       "true",   "[]",       "{}",    "\"\"",
                                         "-1",         "0",      "2",        "0.5",   "1e999",
                                         "2147483648", "999999", "[[]]",     "[1,2]", "\"hen\"",
                                         "\"sign\"",   "\"#\"",  "\"\\n%s\""};
    static const char bytes[] = "{}[]\":,\\u0-.e \n\0\xff\xc3\xe2";
    size_t at = roll(seed, (uint32_t)*size + 1);
    const char *value = values[roll(seed, sizeof values / sizeof values[0])];
    text[*size] = '\0';
    switch (roll(seed, 8)) {
    case 0:
        *size = at;
        break;
    case 1:
        splice(text, size, at, roll(seed, 30), "", 0);
        break;
    case 2:
    case 3:
        splice(text, size, at, roll(seed, 2), &bytes[roll(seed, sizeof bytes)], 1);
        break;
    default:
        at += strcspn(text + at, ":[");
        at += at < *size;
        splice(text, size, at, strcspn(text + at, ",]}"), value, strlen(value));
    }
}

static void assert_explained(const Problems *problems, bool loaded) {
    assert_int_equal(loaded, problems->errors == 0);
    for (int32_t i = 0; i < problems->count; i++) {
        const char *text = problems->items[i].text;
        /* That would mean that cJSON refused something which had passed the syntax check. */
        assert_null(strstr(text, "out of memory"));
        for (; *text; text += utf8_length(text)) {
            assert_true(utf8_length(text) > 0 && (unsigned char)*text >= ' ');
        }
    }
}

static void damage_many(const char *original, bool (*try_it)(const char *, size_t, Problems *)) {
    Printed good = with_quotes(original);
    uint64_t seed = 2;
    int loads = 0;
    int refusals_of_meaning = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char text[ROOM];
        size_t size = strlen(good.text);
        memcpy(text, good.text, size);
        for (uint32_t blows = 1 + roll(&seed, 3); blows > 0; blows--) {
            damage(text, &size, &seed);
        }
        /* A block of just that size lets a sanitizer see any read past the end. */
        char *exact = memcpy(repeated("", " ", size, ""), text, size);
        Problems problems = {0};
        bool loaded = try_it(exact, size, &problems);
        free(exact);
        assert_explained(&problems, loaded);
        loads += loaded;
        refusals_of_meaning += !loaded && problems.items[0].line == 0;
    }
    assert_true(loads > ROUNDS / 100 && refusals_of_meaning > ROUNDS / 20);
}

static void assert_fits(const Level *level, const Entity *entity) {
    assert_in_range(entity->id, NO_ID, level->entity_count);
    assert_in_range(entity->target, NO_ID, level->entity_count);
    assert_in_range(entity->to_x, 0, level->width - 1);
    assert_in_range(entity->to_y, 0, level->height - 1);
    if (entity->type == ENTITY_PLATFORM) {
        assert_in_range(entity->size, 1, level->width - entity->x);
        assert_in_range(entity->size, 1, level->width - entity->to_x);
        assert_in_range(entity->speed, LEVEL_MIN_PLATFORM_SPEED, LEVEL_MAX_PLATFORM_SPEED);
    } else if (entity->type == ENTITY_DOOR || entity->type == ENTITY_FAN) {
        assert_in_range(entity->size, 1, entity->y + 1);
    }
    for (const Entity *other = level->entities; other < entity; other++) {
        if (entity->type == ENTITY_DOOR && other->type == ENTITY_DOOR && other->x == entity->x) {
            assert_true(other->y <= entity->y - entity->size ||
                        entity->y <= other->y - other->size);
        }
    }
}

static bool try_level(const char *text, size_t size, Problems *problems) {
    Level *level = level_parse(text, size, problems);
    if (!level) {
        return false;
    }
    assert_true(level_count_entities(level, ENTITY_LEADER) > 0);
    assert_in_range(level_hen_count(level), 1, LEVEL_MAX_HENS);
    assert_in_range(level->leash, 0, LEVEL_MAX_LEASH);
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        assert_in_range(entity->y, 0, level->height - 1);
        assert_false(tile_is_wall(level_tile(level, entity->x, entity->y)));
        assert_fits(level, entity);
        assert_in_range(entity->boost, LEVEL_MIN_BOOST, LEVEL_MAX_BOOST);
        assert_int_equal(entity->text != NULL, entity->type == ENTITY_SIGN);
    }
    level_destroy(level);
    return true;
}

static bool try_replay(const char *text, size_t size, Problems *problems) {
    Replay *replay = replay_parse(text, size, problems);
    if (!replay) {
        return false;
    }
    Playback playback = playback_start(replay);
    assert_in_range(playback.length, 0, REPLAY_MAX_TICKS);
    while (playback.tick < 100) {
        assert_true(playback_next(&playback).look_x >= -127);
    }
    replay_destroy(replay);
    return true;
}

static bool try_campaign(const char *text, size_t size, Problems *problems) {
    Campaign *campaign = campaign_parse(text, size, problems);
    if (!campaign) {
        return false;
    }
    assert_non_null(campaign->worlds[0].name);
    assert_non_null(campaign->worlds[0].levels[0]);
    campaign_destroy(campaign);
    return true;
}

TEST(a_damaged_level_loads_safely_or_says_why_not) {
    damage_many(level_text, try_level);
    damage_many(devices_text, try_level);
}

TEST(a_damaged_replay_loads_safely_or_says_why_not) {
    damage_many(replay_text, try_replay);
}

TEST(a_damaged_campaign_loads_safely_or_says_why_not) {
    damage_many(campaign_text, try_campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_damaged_level_loads_safely_or_says_why_not),
        cmocka_unit_test(a_damaged_replay_loads_safely_or_says_why_not),
        cmocka_unit_test(a_damaged_campaign_loads_safely_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
