/* The ceremony's clock, its sounds and its picture. */
#include "pecking/view/ceremony.h"
#include "pecking/view/teams.h"
#include "sim/brawl/pecks.h"
#include "support/check.h"
#include "support/sketch.h"
#include "view/audio/device.h"
#include "view/audio/reel.h"
#include "view/audio/sound.h"
#include "view/bout.h"
#include "view/easel.h"

typedef struct {
    Easel easel;
    Font *font;
    Ceremony *ceremony;
} Theatre;

/* It takes over the world, and destroys it at once. */
static Theatre theatre_open(World *world) {
    Theatre theatre = {.easel = easel_open(640, 360)};
    theatre.font = font_create(theatre.easel.canvas, TEST_ASSETS);
    theatre.ceremony = ceremony_create(theatre.easel.canvas, theatre.font, world);
    assert_non_null(theatre.ceremony);
    world_finish(world);
    return theatre;
}

static Theatre theatre_after(int32_t suns, int32_t moons) {
    return theatre_open(bout_played(bout_level(suns, moons, "0", true), 30));
}

static void theatre_close(Theatre *theatre) {
    ceremony_destroy(theatre->ceremony);
    font_destroy(theatre->font);
    easel_close(&theatre->easel);
}

static Easel *staged(Theatre *theatre) {
    easel_wipe(&theatre->easel);
    ceremony_draw(theatre->ceremony, 0);
    return &theatre->easel;
}

typedef struct {
    int ticks;
    int count[CEREMONY_CUE_COUNT], first_at[CEREMONY_CUE_COUNT];
} Heard;

static void hear_tick(Ceremony *ceremony, Heard *heard) {
    ceremony_tick(ceremony);
    heard->ticks++;
    for (CeremonyCue cue = 0; cue < CEREMONY_CUE_COUNT; cue++) {
        if (ceremony_cued(ceremony, cue) && heard->count[cue]++ == 0) {
            heard->first_at[cue] = heard->ticks;
        }
    }
}

static Heard sit_through(Ceremony *ceremony) {
    Heard heard = {0};
    while (!ceremony_finished(ceremony)) {
        assert_in_range(heard.ticks, 0, 11 * TICKS_PER_SECOND);
        hear_tick(ceremony, &heard);
    }
    return heard;
}

TEST(it_lasts_about_ten_seconds_and_its_sounds_come_in_order) {
    Theatre theatre = theatre_after(4, 7);
    Heard heard = sit_through(theatre.ceremony);
    assert_in_range(heard.ticks, 9 * TICKS_PER_SECOND, 11 * TICKS_PER_SECOND);
    assert_int_equal(heard.count[CEREMONY_CUE_WON] + heard.count[CEREMONY_CUE_DRAWN], 0);
    assert_int_equal(heard.count[CEREMONY_CUE_LOST], 1);
    assert_int_equal(heard.count[CEREMONY_CUE_ROW], 7);
    assert_in_range(heard.count[CEREMONY_CUE_VOTE], 7, 11);
    assert_int_equal(heard.count[CEREMONY_CUE_CROWNED], 1);
    for (CeremonyCue cue = CEREMONY_CUE_ROW; cue < CEREMONY_CUE_CROWNED; cue++) {
        assert_in_range(heard.first_at[cue], heard.first_at[CEREMONY_CUE_LOST] + 1,
                        heard.first_at[cue + 1] - 1);
    }
    theatre_close(&theatre);
}

/* The tick in which the shipped drum roll is last at a quarter of its peak. */
static int last_stroke_of_the_drum_roll(void) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(device_open());
    Reel reel;
    assert_true(reel_load(&reel, TEST_ASSETS "/sound/effects/drum_roll.reel"));
    Mix_Chunk *chunk = reel_decode(&reel, 0);
    Sound roll = sound_in(chunk->abuf, chunk->alen);
    float peak = 0;
    size_t last = 0;
    for (size_t frame = 0; frame < roll.frames; frame++) {
        float level = SDL_fabsf(roll.samples[2 * frame]);
        peak = SDL_max(peak, level);
        last = level > peak / 4 ? frame : last;
    }
    Mix_FreeChunk(chunk);
    reel_free(&reel);
    device_close();
    return (int)last * TICKS_PER_SECOND / MIX_RATE;
}

TEST(the_drum_roll_lasts_until_the_crowns_land) {
    Theatre theatre = theatre_after(3, 3);
    Heard heard = sit_through(theatre.ceremony);
    int wait = heard.first_at[CEREMONY_CUE_CROWNED] - heard.first_at[CEREMONY_CUE_DRUMROLL];
    assert_in_range(last_stroke_of_the_drum_roll(), wait - 5, wait + 20);
    theatre_close(&theatre);
}

TEST(a_skip_gives_the_picture_that_waiting_gives) {
    Theatre waited = theatre_after(14, 3);
    Theatre skipped = theatre_after(14, 3);
    sit_through(waited.ceremony);
    assert_int_not_equal(easel_checksum(staged(&skipped)), easel_checksum(staged(&waited)));
    ceremony_skip(skipped.ceremony);
    assert_true(ceremony_finished(skipped.ceremony));
    assert_int_equal(easel_checksum(staged(&skipped)), easel_checksum(staged(&waited)));
    theatre_close(&waited);
    theatre_close(&skipped);
}

TEST(wherever_it_is_skipped_the_crowning_is_heard_once) {
    for (int skip_at = 0; skip_at < 700; skip_at += 68) {
        Theatre theatre = theatre_after(3, 3);
        Heard heard = {0};
        while (heard.ticks < 800) {
            if (heard.ticks >= skip_at) {
                ceremony_skip(theatre.ceremony);
            }
            hear_tick(theatre.ceremony, &heard);
        }
        assert_int_equal(heard.count[CEREMONY_CUE_CROWNED], 1);
        theatre_close(&theatre);
    }
}

static World *swept_by_suns(void) {
    World *world = world_begin(bout_level(4, 1, "", true));
    pecks_capture(world, brawl_info(world).top[1], brawl_info(world).top[0]);
    hold(world, 0, 1);
    assert_int_equal(brawl_info(world).team_sizes[1], 0);
    return world;
}

TEST(only_a_team_with_hens_has_a_podium) {
    for (int swept = 0; swept < 2; swept++) {
        Theatre theatre = swept ? theatre_open(swept_by_suns()) : theatre_after(4, 1);
        ceremony_skip(theatre.ceremony);
        assert_true(easel_count(staged(&theatre), team_trim(0)) > 2000);
        assert_int_equal(easel_count(&theatre.easel, team_trim(1)) > 2000, !swept);
        theatre_close(&theatre);
    }
}

TEST(nothing_but_shade_is_ever_drawn_where_the_menu_goes) {
    Theatre theatre = theatre_after(200, 1);
    for (int tick = 0; tick < 800; tick++) {
        ceremony_tick(theatre.ceremony);
        if (tick % 40 == 0) {
            SDL_Color shade = easel_pixel(staged(&theatre), 0, 359);
            for (int x = 0; x < 640; x++) {
                int y = 360 - (int)CEREMONY_MENU_ROOM;
                assert_true(same_colour(easel_pixel(&theatre.easel, x, y), shade));
            }
        }
    }
    theatre_close(&theatre);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lasts_about_ten_seconds_and_its_sounds_come_in_order),
        cmocka_unit_test(the_drum_roll_lasts_until_the_crowns_land),
        cmocka_unit_test(a_skip_gives_the_picture_that_waiting_gives),
        cmocka_unit_test(wherever_it_is_skipped_the_crowning_is_heard_once),
        cmocka_unit_test(only_a_team_with_hens_has_a_podium),
        cmocka_unit_test(nothing_but_shade_is_ever_drawn_where_the_menu_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
