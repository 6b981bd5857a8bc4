#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "view/audio/foley.h"

static const Listener STILL = {.followers = TOWER_FOLLOWERS};

static Playlist hear(Foley *foley, EventKind kind, int32_t amount) {
    return foley_tick(foley, (EventList){&(Event){.kind = kind, .amount = amount}, 1}, STILL);
}

static Playlist hear_once(EventKind kind, int32_t amount) {
    return hear(&(Foley){0}, kind, amount);
}

static int effects_in(Playlist playlist) {
    int count = 0;
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        count += playlist.of[effect].volume > 0;
    }
    return count;
}

static int plays_over(Foley *foley, int ticks, Listener listener, Effect effect) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        count += foley_tick(foley, (EventList){0}, listener).of[effect].volume > 0;
    }
    return count;
}

/* The one effect in it. */
static Effect only_effect_in(Playlist playlist) {
    assert_int_equal(effects_in(playlist), 1);
    Effect effect = 0;
    while (playlist.of[effect].volume == 0) {
        effect++;
    }
    return effect;
}

TEST(every_kind_of_event_has_a_sound_of_its_own) {
    int kinds_heard_as[EFFECTS] = {0};
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        Playlist playlist = hear_once(kind, kind == EVENT_LANDED ? FALL_SPEED_CAP : FORM_TOWER);
        assert_int_not_equal(effects_in(playlist), 0);
        for (Effect effect = 0; effect < EFFECTS; effect++) {
            kinds_heard_as[effect] += playlist.of[effect].volume > 0;
            assert_in_range(kinds_heard_as[effect], 0, 1);
        }
    }
}

TEST(each_form_unlocks_starts_fills_stands_and_ends_with_sounds_of_its_own) {
    const EventKind kinds[] = {EVENT_FORM_UNLOCKED, EVENT_FORM_STARTED, EVENT_HENS_STACKED,
                               EVENT_FORM_BUILT, EVENT_FORM_ENDED};
    bool heard[EFFECTS] = {0};
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        for (int i = 0; i < 5; i++) {
            Event event = {.kind = kinds[i], .amount = (int32_t)form};
            Effect effect = only_effect_in(
                foley_tick(&(Foley){0}, (EventList){&event, 1}, (Listener){.form = form}));
            assert_false(heard[effect]);
            heard[effect] = true;
        }
    }
}

TEST(cracked_stone_and_crumbling_tiles_break_differently) {
    assert_int_equal(only_effect_in(hear_once(EVENT_TILE_BROKEN, TILE_CRACKED)), EFFECT_SMASH);
    assert_int_equal(only_effect_in(hear_once(EVENT_TILE_BROKEN, TILE_STONE)), EFFECT_SHATTER);
    assert_int_equal(only_effect_in(hear_once(EVENT_TILE_BROKEN, TILE_CRUMBLING)), EFFECT_CRUMBLE);
}

TEST(a_fully_charged_peck_is_higher_and_louder_than_any_other) {
    Play nearly = hear_once(EVENT_PECKED, FACTOR_ONE - 1).of[EFFECT_LUNGE];
    Play full = hear_once(EVENT_PECKED, FACTOR_ONE).of[EFFECT_LUNGE];
    assert_true(full.variant > nearly.variant && full.volume > nearly.volume);
}

TEST(a_gust_is_heard_from_the_side_it_blows_from) {
    assert_true(hear_once(EVENT_GUST, 1).of[EFFECT_GUST].pan < 0);
    assert_true(hear_once(EVENT_GUST, -1).of[EFFECT_GUST].pan > 0);
}

TEST(a_bridge_creaks_underfoot_and_no_ball_or_giant_patters) {
    Listener on_bridge = {.running = true, .form = FORM_BRIDGE};
    assert_in_range(plays_over(&(Foley){0}, 120, on_bridge, EFFECT_CREAK), 5, 10);
    const Form forms[] = {FORM_BRIDGE, FORM_BALL, FORM_GIANT};
    for (int i = 0; i < 3; i++) {
        Listener listener = {.running = true, .form = forms[i]};
        assert_int_equal(plays_over(&(Foley){0}, 120, listener, EFFECT_PATTER), 0);
    }
}

TEST(a_longer_fall_lands_louder_and_a_small_step_is_silent) {
    Playlist hop = hear_once(EVENT_LANDED, FALL_SPEED_CAP / 2);
    Playlist drop = hear_once(EVENT_LANDED, FALL_SPEED_CAP);
    assert_int_equal(effects_in(hear_once(EVENT_LANDED, GRAVITY_FALLING)), 0);
    assert_int_equal(effects_in(hop), 1);
    assert_true(drop.of[EFFECT_LAND].volume > hop.of[EFFECT_LAND].volume);
    assert_true(drop.of[EFFECT_THUD].volume > 0);
}

TEST(more_hens_joining_cluck_more_up_to_a_limit) {
    const int32_t hens[] = {1, 3, 20, LEVEL_MAX_HENS};
    const int later_clucks[] = {0, 2, 9, 12};
    for (int i = 0; i < 4; i++) {
        Foley foley = {0};
        Playlist first = hear(&foley, EVENT_HENS_JOINED, hens[i]);
        assert_true(first.of[EFFECT_CLUCK].volume > 0);
        assert_int_equal(first.of[EFFECT_FLURRY].volume > 0, hens[i] >= 20);
        assert_int_equal(plays_over(&foley, 600, STILL, EFFECT_CLUCK), later_clucks[i]);
    }
}

TEST(each_hazard_sounds_different) {
    assert_int_equal(effects_in(hear_once(EVENT_HEN_FREED, HAZARD_SPIKES)), 1);
    assert_true(hear_once(EVENT_HEN_FREED, HAZARD_WATER).of[EFFECT_SPLASH].volume > 0);
    assert_true(hear_once(EVENT_HEN_FREED, HAZARD_PIT).of[EFFECT_FALL].volume > 0);
    assert_true(hear_once(EVENT_HEN_FREED, HAZARD_CRUSHED).of[EFFECT_SQUASH].volume > 0);
    assert_true(hear_once(EVENT_HEN_FREED, HAZARD_FOE).of[EFFECT_GONE].volume > 0);
}

TEST(corn_rises_in_pitch_during_a_run_and_starts_low_after_a_pause) {
    Foley foley = {0};
    int top = effect_info[EFFECT_CORN].variants - 1;
    for (int cob = 0; cob < 12; cob++) {
        Play play = hear(&foley, EVENT_CORN_TAKEN, 0).of[EFFECT_CORN];
        assert_int_equal(play.variant, cob < top ? cob : top);
        plays_over(&foley, 10, STILL, EFFECT_CORN);
    }
    plays_over(&foley, 2 * TICKS_PER_SECOND, STILL, EFFECT_CORN);
    assert_int_equal(hear(&foley, EVENT_CORN_TAKEN, 0).of[EFFECT_CORN].variant, 0);
}

TEST(a_tower_of_any_size_climbs_the_whole_scale) {
    for (int32_t hens = TOWER_FOLLOWERS; hens <= 100000; hens *= 10) {
        for (int tenth = 1; tenth <= 10; tenth++) {
            Event event = {.kind = EVENT_HENS_STACKED, .amount = hens * tenth / 10};
            Playlist playlist =
                foley_tick(&(Foley){0}, (EventList){&event, 1}, (Listener){.followers = hens});
            assert_int_equal(playlist.of[EFFECT_STACK].variant, tenth - 1);
        }
    }
}

TEST(an_effect_rests_between_copies_and_changes_its_pitch) {
    Foley foley = {0};
    int last_variant = -1;
    for (int tick = 0; tick < 100; tick++) {
        Play play = hear(&foley, EVENT_JUMPED, 0).of[EFFECT_JUMP];
        assert_int_equal(play.volume > 0, tick % effect_info[EFFECT_JUMP].rest_ticks == 0);
        if (play.volume > 0) {
            assert_int_not_equal(play.variant, last_variant);
            last_variant = play.variant;
        }
    }
}

TEST(the_nearest_of_several_copies_is_heard_from_its_side) {
    const Event jumps[] = {{.kind = EVENT_JUMPED, .at = {30 * TILE, 0}},
                           {.kind = EVENT_JUMPED, .at = {-20 * TILE, 0}},
                           {.kind = EVENT_JUMPED, .at = {40 * TILE, 0}}};
    Play play = foley_tick(&(Foley){0}, (EventList){jumps, 3}, STILL).of[EFFECT_JUMP];
    assert_true(play.pan < 0);
    assert_true(play.volume > 0 && play.volume < 1);
}

TEST(a_distant_jump_is_silent_but_a_win_is_heard_anywhere) {
    const Event far[] = {{.kind = EVENT_JUMPED, .at = {500 * TILE, 0}},
                         {.kind = EVENT_WON, .at = {500 * TILE, 0}}};
    Playlist playlist = foley_tick(&(Foley){0}, (EventList){far, 2}, STILL);
    assert_int_equal(effects_in(playlist), 1);
    assert_float_equal(playlist.of[EFFECT_WIN].volume, 1, 0);
}

TEST(a_flock_patters_and_murmurs_only_as_it_runs) {
    const int minute = 60 * TICKS_PER_SECOND;
    const Listener alone = {.running = true};
    const Listener crowd = {.running = true, .followers = 300};
    Foley foley = {0};
    assert_int_equal(plays_over(&foley, minute, STILL, EFFECT_PATTER), 0);
    assert_int_equal(plays_over(&foley, minute, alone, EFFECT_PATTER), 360);
    assert_in_range(plays_over(&foley, minute, crowd, EFFECT_PATTER), 600, 1200);
    assert_int_equal(plays_over(&foley, minute, alone, EFFECT_MURMUR), 0);
    assert_in_range(plays_over(&foley, minute, crowd, EFFECT_MURMUR), 8, 40);
}

TEST(a_larger_crowd_gossips_more_and_a_lone_hen_not_at_all) {
    const int ticks = 600 * TICKS_PER_SECOND;
    int before = plays_over(&(Foley){0}, ticks, (Listener){0}, EFFECT_CACKLE);
    assert_int_equal(before, 0);
    for (int32_t hens = 10; hens <= 10000; hens *= 10) {
        int cackles = plays_over(&(Foley){0}, ticks, (Listener){.crowd = hens}, EFFECT_CACKLE);
        assert_in_range(cackles, before + 1, 600);
        before = cackles;
    }
}

TEST(a_hijacked_flock_pecks) {
    assert_in_range(plays_over(&(Foley){0}, 120, (Listener){.pecking = true}, EFFECT_PECK), 8, 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_event_has_a_sound_of_its_own),
        cmocka_unit_test(each_form_unlocks_starts_fills_stands_and_ends_with_sounds_of_its_own),
        cmocka_unit_test(cracked_stone_and_crumbling_tiles_break_differently),
        cmocka_unit_test(a_fully_charged_peck_is_higher_and_louder_than_any_other),
        cmocka_unit_test(a_gust_is_heard_from_the_side_it_blows_from),
        cmocka_unit_test(a_bridge_creaks_underfoot_and_no_ball_or_giant_patters),
        cmocka_unit_test(a_longer_fall_lands_louder_and_a_small_step_is_silent),
        cmocka_unit_test(more_hens_joining_cluck_more_up_to_a_limit),
        cmocka_unit_test(each_hazard_sounds_different),
        cmocka_unit_test(corn_rises_in_pitch_during_a_run_and_starts_low_after_a_pause),
        cmocka_unit_test(a_tower_of_any_size_climbs_the_whole_scale),
        cmocka_unit_test(an_effect_rests_between_copies_and_changes_its_pitch),
        cmocka_unit_test(the_nearest_of_several_copies_is_heard_from_its_side),
        cmocka_unit_test(a_distant_jump_is_silent_but_a_win_is_heard_anywhere),
        cmocka_unit_test(a_flock_patters_and_murmurs_only_as_it_runs),
        cmocka_unit_test(a_larger_crowd_gossips_more_and_a_lone_hen_not_at_all),
        cmocka_unit_test(a_hijacked_flock_pecks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
