/* Winning needs no perfect timing. docs/routes.md has the method. */
#include "pecking/sim/reach.h"
#include "pecking/tools/timing.h"
#include "shipped.h"
#include "support/check.h"
#include <stdlib.h>

typedef struct {
    const Shipped *shipped;
    JumpWatch watch;
    int32_t faults;
    /* For trying a jump again. */
    World *double_world;
    Input *inputs;
} Notes;

static void complain(Notes *notes, const Jump *jump, const char *complaint) {
    notes->faults++;
    fault(notes->shipped, "the jump from %d %d to %d %d %s", (int)cell_of(jump->from.x),
          (int)cell_of(jump->from.y - 1), (int)cell_of(jump->to.x), (int)cell_of(jump->to.y - 1),
          complaint);
}

static void note_reach(const World *world, void *notebook) {
    Notes *notes = notebook;
    jump_watch_step(&notes->watch, world);
    for (int32_t i = 0; i < notes->watch.landed; i++) {
        if (!jump_is_within(world, &notes->watch.jumps[i], FAIR_REACH_PERCENT)) {
            complain(notes, &notes->watch.jumps[i], "needs too much of her reach");
        }
    }
}

static bool has_fair_jumps(const Shipped *shipped) {
    Notes notes = {.shipped = shipped};
    play_through(shipped->level, shipped->replay, note_reach, &notes);
    return notes.faults == 0;
}

TEST(no_jump_of_a_winning_replay_needs_more_than_85_percent_of_her_reach) {
    assert_of_every_level(has_fair_jumps);
}

/* The double follows behind, and waits at the start of each attempt. */
static bool is_forgiving(const Notes *notes, int32_t landing) {
    World *world = notes->double_world;
    int32_t first = timing_last_press(notes->inputs, landing) - TIMING_SLACK_TICKS;
    assert_in_range(first, world_info(world).tick, landing);
    while (world_info(world).tick < first) {
        world_step(world, notes->inputs[world_info(world).tick]);
    }
    void *snapshot = test_malloc(world_snapshot_size(world));
    world_save(world, snapshot);
    bool forgives =
        timing_is_forgiving(world, (Attempt){snapshot, notes->inputs + first, landing - first});
    world_restore(world, snapshot);
    test_free(snapshot);
    return forgives;
}

static void note_timing(const World *world, void *notebook) {
    Notes *notes = notebook;
    jump_watch_step(&notes->watch, world);
    for (int32_t i = 0; i < notes->watch.landed; i++) {
        if (notes->watch.jumps[i].hen == world_info(world).focus &&
            !is_forgiving(notes, world_info(world).tick)) {
            complain(notes, &notes->watch.jumps[i], "needs exact timing");
        }
    }
}

static bool forgives_if_it_is_in_the_first_world(const Shipped *shipped) {
    if (shipped->world > 0) {
        return true;
    }
    Playback playback = playback_start(shipped->replay);
    Notes notes = {.shipped = shipped,
                   .double_world = world_create(shipped->level, shipped->replay->seed),
                   .inputs = test_calloc((size_t)playback.length, sizeof(Input))};
    assert_non_null(notes.double_world);
    for (Input *input = notes.inputs; !playback_finished(&playback); input++) {
        *input = playback_next(&playback);
    }
    play_through(shipped->level, shipped->replay, note_timing, &notes);
    test_free(notes.inputs);
    world_destroy(notes.double_world);
    return notes.faults == 0;
}

TEST(in_the_first_world_each_jump_may_be_pressed_four_ticks_early_or_late) {
    assert_of_every_level(forgives_if_it_is_in_the_first_world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_jump_of_a_winning_replay_needs_more_than_85_percent_of_her_reach),
        cmocka_unit_test(in_the_first_world_each_jump_may_be_pressed_four_ticks_early_or_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
