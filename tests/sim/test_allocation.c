#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/rewind.h"
#include "support/check.h"
#include "support/course.h"
#include "support/sketch.h"
#include "support/yard.h"

static int allocations;

/* The linker's --wrap chooses these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size) {
    allocations++;
    return __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

TEST(a_tick_or_a_rewind_allocates_nothing_whatever_happens_in_it) {
    bool seen[EVENT_KIND_COUNT] = {false};
    for (uint32_t seed = 1; seed <= 30; seed++) {
        Player player = {.dice = {seed}};
        Level *level = course_create_with_works(&player.dice, 200, 3);
        level_add(level, ENTITY_CHECKPOINT, 10, level->entities[0].y, 0);
        level_add(level, ENTITY_OWLET, 11, level->entities[0].y, 0);
        allocations = 0;
        World *world = world_begin(level);
        Rewind *rewind = rewind_create(world, REWIND_BUDGET_BYTES);
        assert_true(allocations > 0);

        allocations = 0;
        for (int32_t tick = 1; tick <= 1500; tick++) {
            Input input = player_next_with_everything(&player, world);
            rewind_back(rewind, tick % 400 == 0 ? 50 : 0);
            rewind_step(rewind, tick % 700 == 0 ? (Input){.buttons = BUTTON_RETRY} : input);
            for (int32_t i = 0; i < world_events(world).count; i++) {
                seen[world_events(world).items[i].kind] = true;
            }
        }
        assert_int_equal(allocations, 0);
        rewind_destroy(rewind);
        world_finish(world);
    }
    assert_true(seen[EVENT_CHECKPOINT] && seen[EVENT_RETRIED] && seen[EVENT_PROMOTED] &&
                seen[EVENT_HENS_JOINED] && seen[EVENT_HENS_STACKED] && seen[EVENT_OWLET_JOINED] &&
                seen[EVENT_LINE_SPLIT] && seen[EVENT_HENS_CUT_OFF] && seen[EVENT_HEN_SNATCHED]);
}

TEST(nor_does_a_tick_of_a_brawl_from_its_start_to_the_vote) {
    Level *level = yard_level();
    level->round_ticks = 900;
    yard_add_player(level, 0, 50);
    yard_add(level, 0, 50, 150);
    yard_add(level, 1, 60, 150);
    World *world = world_begin(level);
    allocations = 0;
    hold(world, 0, level->round_ticks);
    assert_int_equal(allocations, 0);
    assert_true(brawl_info(world).over && brawl_info(world).captures > 0);
    world_finish(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tick_or_a_rewind_allocates_nothing_whatever_happens_in_it),
        cmocka_unit_test(nor_does_a_tick_of_a_brawl_from_its_start_to_the_vote),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
