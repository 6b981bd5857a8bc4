/* What every level of the campaign has, and what its winning replay shows. Loading one fails on
 * any warning, as `check --strict` does. */
#include "pecking/sim/arithmetic.h"
#include "shipped.h"
#include "support/check.h"
#include "support/watch.h"

enum { OWLETS = 3, SHORTEST_PATH_TILES = 250, LONGEST_REST_SECONDS = 5, MOST_WON_BY_HOPPING = 4 };

static bool is_furnished(const Shipped *shipped) {
    const Level *level = shipped->level;
    return ((int32_t)level->theme == shipped->world || fault(shipped, "not its world's theme")) &&
           (level->name || fault(shipped, "no name")) &&
           (level_count_entities(level, ENTITY_OWLET) == OWLETS ||
            fault(shipped, "not three owlets")) &&
           (level_count_entities(level, ENTITY_CHECKPOINT) >= 2 ||
            fault(shipped, "fewer than two checkpoints"));
}

TEST(each_level_has_its_worlds_theme_a_name_three_owlets_and_checkpoints) {
    assert_of_every_level(is_furnished);
}

TEST(there_are_four_worlds_of_eight_levels_and_their_replays_last_25_minutes) {
    Problems problems = {0};
    Campaign *campaign = campaign_read(PECKING_SOURCE_DIR "/levels/campaign.json", &problems);
    assert_int_equal(campaign->world_count, THEME_COUNT);
    int32_t ticks = 0;
    for (int32_t world = 0; world < campaign->world_count; world++) {
        assert_true(campaign->worlds[world].level_count >= 8);
        for (int32_t i = 0; i < campaign->worlds[world].level_count; i++) {
            Replay *replay = shipped_replay(campaign->worlds[world].levels[i]);
            ticks += playback_start(replay).length;
            replay_destroy(replay);
        }
    }
    assert_true(ticks >= 25 * 60 * TICKS_PER_SECOND);
    campaign_destroy(campaign);
}

static bool allows_only_forms_that_are_due(const Shipped *shipped) {
    static const Form newest[THEME_COUNT] = {FORM_TOWER, FORM_BALL, FORM_KITE, FORM_GIANT};
    return shipped->level->forms < 2U << newest[shipped->level->theme] ||
           fault(shipped, "allows a form of a later world");
}

TEST(no_level_allows_a_form_before_the_world_that_brings_it_in) {
    assert_of_every_level(allows_only_forms_that_are_due);
}

static bool wins_within_par(const Shipped *shipped) {
    WorldInfo end = play_as_recorded(shipped->level, shipped->replay).info;
    return (end.status == STATUS_WON || fault(shipped, "the replay does not win")) &&
           (end.tick <= shipped->level->par_ticks || fault(shipped, "the replay misses par"));
}

TEST(each_winning_replay_wins_as_recorded_and_within_par) {
    assert_of_every_level(wins_within_par);
}

/* The path is measured in straight lines between footholds that are two tiles or more apart, so
 * that the arcs of jumps and shuffling on the spot add nothing. */
typedef struct {
    MemberId focus;
    Point place, foothold;
    int32_t path, rest, longest_rest;
} Walk;

static void note_walk(const World *world, void *notes) {
    Walk *walk = notes;
    FlockInfo flock = focus_flock(world);
    int32_t stride =
        most(abs(flock.base.x - walk->foothold.x), abs(flock.base.y - walk->foothold.y));
    if (flock.leader != walk->focus) {
        walk->foothold = flock.base;
    } else if (flock.grounded && stride >= 2 * TILE) {
        walk->path += stride;
        walk->foothold = flock.base;
    }
    bool rests = flock.feet.x == walk->place.x && flock.feet.y == walk->place.y && !flock.perched;
    walk->rest = rests ? walk->rest + 1 : 0;
    walk->longest_rest = most(walk->longest_rest, walk->rest);
    walk->place = flock.feet;
    walk->focus = flock.leader;
}

static bool goes_far_without_idling(const Shipped *shipped) {
    Walk walk = {.focus = NO_MEMBER};
    play_through(shipped->level, shipped->replay, note_walk, &walk);
    return (walk.path >= SHORTEST_PATH_TILES * TILE ||
            fault(shipped, "a path of only %d tiles", (int)(walk.path / TILE))) &&
           (walk.longest_rest <= LONGEST_REST_SECONDS * TICKS_PER_SECOND ||
            fault(shipped, "the replay stands still for %d ticks", (int)walk.longest_rest));
}

TEST(each_winning_replay_goes_250_tiles_and_never_stands_still_for_five_seconds) {
    assert_of_every_level(goes_far_without_idling);
}

typedef struct {
    int32_t held, period;
} Rhythm;

/* It is given up once it has got no farther right for a while. */
static bool hopping_wins(World *world, Rhythm rhythm) {
    enum { PATIENCE_TICKS = 10 * TICKS_PER_SECOND };
    int32_t farthest = 0;
    int32_t deadline = PATIENCE_TICKS;
    world_restart(world);
    for (int32_t tick = 0; tick < deadline && world_info(world).status == STATUS_PLAYING; tick++) {
        if (cell_of(focus_flock(world).feet.x) > farthest) {
            farthest = cell_of(focus_flock(world).feet.x);
            deadline = tick + PATIENCE_TICKS;
        }
        bool jumps = tick % rhythm.period < rhythm.held;
        world_step(world, (Input){.buttons = jumps ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT});
    }
    return world_info(world).status == STATUS_WON;
}

static bool is_won_by_hopping(const Shipped *shipped) {
    static const Rhythm rhythms[] = {{20, 36}, {20, 22}, {8, 25}, {20, 50}, {20, 75}};
    World *world = world_create(shipped->level, DEFAULT_SEED);
    assert_non_null(world);
    bool is_won = false;
    for (size_t i = 0; i < sizeof rhythms / sizeof *rhythms && !is_won; i++) {
        is_won = hopping_wins(world, rhythms[i]);
    }
    world_destroy(world);
    if (is_won) {
        print_message("%s is won by hopping to the right\n", shipped->name);
    }
    return is_won;
}

TEST(holding_right_and_hopping_in_any_of_five_rhythms_wins_four_levels_at_most) {
    assert_in_range(count_levels(is_won_by_hopping), 0, MOST_WON_BY_HOPPING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_has_its_worlds_theme_a_name_three_owlets_and_checkpoints),
        cmocka_unit_test(there_are_four_worlds_of_eight_levels_and_their_replays_last_25_minutes),
        cmocka_unit_test(no_level_allows_a_form_before_the_world_that_brings_it_in),
        cmocka_unit_test(each_winning_replay_wins_as_recorded_and_within_par),
        cmocka_unit_test(
            each_winning_replay_goes_250_tiles_and_never_stands_still_for_five_seconds),
        cmocka_unit_test(holding_right_and_hopping_in_any_of_five_rhythms_wins_four_levels_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
