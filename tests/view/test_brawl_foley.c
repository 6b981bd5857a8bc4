#include "pecking/sim/tuning.h"
#include "support/check.h"
#include "support/yard.h"
#include "view/audio/foley.h"

enum { MINE = 3, HERS = 8, ANOTHER = 9 };

static Listener player_at(int32_t x) {
    return (Listener){.at = {x, 0},
                      .brawl = {.on = true, .ears = {{MINE, {x, 0}}}, .ear_count = 1}};
}

static Playlist hear(Foley *foley, Listener listener, Event event) {
    return foley_tick(foley, (EventList){&event, 1}, listener);
}

static bool plays(Event event, Effect effect) {
    return hear(&(Foley){0}, player_at(0), event).of[effect].volume > 0;
}

TEST(a_peck_sounds_different_to_the_pecker_the_pecked_and_a_bystander) {
    assert_true(plays((Event){EVENT_HEN_HIT, HERS, .amount = MINE}, EFFECT_STRIKE));
    assert_true(plays((Event){EVENT_HEN_HIT, MINE, .amount = HERS}, EFFECT_OUCH));
    assert_true(plays((Event){EVENT_HEN_HIT, HERS, .amount = ANOTHER}, EFFECT_HIT));
    assert_true(plays((Event){EVENT_HEN_CAPTURED, HERS, .amount = MINE}, EFFECT_RECRUIT));
    assert_true(plays((Event){EVENT_HEN_CAPTURED, HERS, .amount = ANOTHER}, EFFECT_CAPTURE));
}

TEST(a_player_hears_her_capture_though_she_has_another_hen_by_then) {
    Foley foley = {0};
    Listener listener = player_at(0);
    foley_tick(&foley, (EventList){0}, listener);
    listener.brawl.ears[0].hen = ANOTHER;
    Playlist playlist = hear(&foley, listener, (Event){EVENT_HEN_CAPTURED, MINE, .amount = HERS});
    assert_true(playlist.of[EFFECT_CAUGHT].volume == 1);
}

TEST(other_hens_never_use_up_a_players_sound) {
    const struct {
        EventKind kind;
        Effect effect;
    } cases[] = {{EVENT_PECKED, EFFECT_LUNGE},
                 {EVENT_CORN_TAKEN, EFFECT_CORN},
                 {EVENT_SPRUNG, EFFECT_BOING},
                 {EVENT_PECK_CHARGED, EFFECT_CHARGED},
                 {EVENT_HEN_RETURNED, EFFECT_SENT_HOME}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Foley foley = {0};
        Event hers = {.kind = cases[i].kind, .hen = HERS};
        Event mine = {.kind = cases[i].kind, .hen = MINE};
        assert_true(hear(&foley, player_at(0), hers).of[cases[i].effect].volume == 0);
        assert_true(hear(&foley, player_at(0), mine).of[cases[i].effect].volume > 0);
    }
}

TEST(a_fight_is_heard_near_any_player_or_by_an_onlooker_but_not_from_afar) {
    const Event far = {EVENT_HEN_HIT, HERS, {200 * TILE, 0}, ANOTHER + 1};
    Listener listener = player_at(0);
    assert_true(hear(&(Foley){0}, listener, far).of[EFFECT_HIT].volume == 0);
    listener.brawl.ears[listener.brawl.ear_count++] = (Ear){ANOTHER, {195 * TILE, 0}};
    Play play = hear(&(Foley){0}, listener, far).of[EFFECT_HIT];
    assert_true(play.volume > 0 && play.pan > 0);
    listener.brawl.ear_count = 0;
    assert_true(hear(&(Foley){0}, listener, far).of[EFFECT_HIT].volume > 0);
}

TEST(endless_pecking_is_heard_a_few_times_a_second_and_unevenly) {
    Foley foley = {0};
    int heard = 0;
    int last = 0;
    int gaps[60] = {0};
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        Event hit = {EVENT_HEN_HIT, HERS, .amount = ANOTHER};
        if (hear(&foley, player_at(0), hit).of[EFFECT_HIT].volume > 0) {
            assert_in_range(tick - last, 0, 59);
            assert_in_range(++gaps[tick - last], 1, 60);
            last = tick;
            heard++;
        }
    }
    assert_in_range(heard, 4 * 60, 7 * 60);
}

TEST(each_new_threat_is_announced_once_from_its_side) {
    Foley foley = {0};
    Listener listener = player_at(0);
    listener.brawl.threat_at.x = -3 * TILE;
    const int threats[] = {0, 1, 1, 2, 1, 0, 1};
    const int warnings[] = {0, 1, 0, 1, 0, 0, 1};
    for (size_t i = 0; i < sizeof threats / sizeof *threats; i++) {
        listener.brawl.threats = threats[i];
        int heard = 0;
        for (int tick = 0; tick < 30; tick++) {
            heard += foley_tick(&foley, (EventList){0}, listener).of[EFFECT_WIND_UP].pan < 0;
        }
        assert_int_equal(heard, warnings[i]);
    }
}

TEST(a_player_who_stands_among_opponents_is_warned_before_she_is_pecked) {
    Level *level = yard_level();
    yard_add_player(level, 0, 30);
    yard_add(level, 1, 35, 2);
    World *world = world_begin(level);
    Foley foley = {0};
    bool warned = false;
    bool pecked = false;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND && !pecked; tick++) {
        hold(world, 0, 1);
        Playlist playlist = foley_tick(&foley, world_events(world), listener_in(world));
        pecked = playlist.of[EFFECT_OUCH].volume > 0;
        warned |= !pecked && playlist.of[EFFECT_WIND_UP].volume > 0;
    }
    assert_true(warned && pecked);
    world_finish(world);
}

TEST(the_last_ten_seconds_tick_and_the_last_three_rise) {
    Foley foley = {0};
    Listener listener = player_at(0);
    int32_t next_second = 10;
    for (int32_t left = 30 * TICKS_PER_SECOND; left >= 0; left--) {
        listener.brawl.ticks_left = left;
        Play play = foley_tick(&foley, (EventList){0}, listener).of[EFFECT_LAST_SECONDS];
        if (play.volume > 0) {
            assert_int_equal(left, next_second * TICKS_PER_SECOND);
            assert_int_equal(play.variant, next_second > 3 ? 0 : 4 - next_second);
            next_second--;
        }
    }
    assert_int_equal(next_second, 0);
}

TEST(the_bell_rings_once_however_long_the_world_stays_frozen) {
    Foley foley = {0};
    const Listener over = {.brawl = {.on = true, .over = true}};
    int rings = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        rings +=
            hear(&foley, over, (Event){.kind = EVENT_ROUND_OVER}).of[EFFECT_FINAL_BELL].volume > 0;
    }
    assert_int_equal(rings, 1);
}

TEST(only_the_top_rank_has_the_highest_chime) {
    int below = -1;
    const int32_t ranks[] = {400, 8, 3, 2, 1};
    for (size_t i = 0; i < sizeof ranks / sizeof *ranks; i++) {
        Event event = {EVENT_RANKED_UP, MINE, .amount = ranks[i]};
        int variant = hear(&(Foley){0}, player_at(0), event).of[EFFECT_RANKED_UP].variant;
        assert_true(variant > below);
        below = variant;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peck_sounds_different_to_the_pecker_the_pecked_and_a_bystander),
        cmocka_unit_test(a_player_hears_her_capture_though_she_has_another_hen_by_then),
        cmocka_unit_test(other_hens_never_use_up_a_players_sound),
        cmocka_unit_test(a_fight_is_heard_near_any_player_or_by_an_onlooker_but_not_from_afar),
        cmocka_unit_test(endless_pecking_is_heard_a_few_times_a_second_and_unevenly),
        cmocka_unit_test(each_new_threat_is_announced_once_from_its_side),
        cmocka_unit_test(a_player_who_stands_among_opponents_is_warned_before_she_is_pecked),
        cmocka_unit_test(the_last_ten_seconds_tick_and_the_last_three_rise),
        cmocka_unit_test(the_bell_rings_once_however_long_the_world_stays_frozen),
        cmocka_unit_test(only_the_top_rank_has_the_highest_chime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
