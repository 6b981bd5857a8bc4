/* A brawl and huge rescues on the app's real threads. */
#include "app/shell/thread_crew.h"
#include "pecking/tools/bench_scenes.h"
#include "pecking/tools/melee.h"
#include "sim/shares.h"
#include "support/check.h"
#include "support/yard.h"

enum { HENS = 2000, TICKS = 360, HASH_EVERY = 20, HASHES = TICKS / HASH_EVERY };

static void play(const Level *level, int32_t threads, uint64_t *hashes) {
    World *world = world_create(level, 5);
    Crew *crew = thread_crew_create(threads, NO_DEADLINE);
    assert_int_equal(crew->size, threads);
    world_lend_crew(world, crew);
    for (int32_t i = 0; i < HASHES; i++) {
        hold(world, i % 2 ? BUTTON_RIGHT | BUTTON_TOWER : BUTTON_PECK | BUTTON_JUMP, HASH_EVERY);
        hashes[i] = world_hash(world);
    }
    assert_true(brawl_info(world).over && brawl_info(world).captures > 0);
    yard_check(world);
    world_destroy(world);
    thread_crew_destroy(crew);
}

TEST(one_two_and_eight_threads_give_the_same_hashes) {
    Level *level = melee_level(HENS);
    level->round_ticks = TICKS;
    level->weather = WEATHER_STORM;
    level->entities[0].player = true;
    level_add(level, ENTITY_SPRING, 12, 11, 0);
    level_add_platform(level, (Point){16, 11}, (Point){16, 5}, 4, 3);
    uint64_t alone[HASHES];
    play(level, 1, alone);
    for (int32_t threads = 2; threads <= 8; threads *= 4) {
        uint64_t hashes[HASHES];
        play(level, threads, hashes);
        assert_memory_equal(hashes, alone, sizeof alone);
    }
    level_destroy(level);
}

static uint64_t march(const BenchScene *scene, const Level *level, int32_t threads) {
    enum { MARCH_TICKS = 100 };
    World *world = world_create(level, 1);
    Crew *crew = thread_crew_create(threads, NO_DEADLINE);
    world_lend_crew(world, crew);
    for (int32_t tick = 0; tick < MARCH_TICKS; tick++) {
        world_step(world, scene->input(world));
    }
    uint64_t hash = world_hash(world);
    world_destroy(world);
    thread_crew_destroy(crew);
    return hash;
}

TEST(they_do_so_in_every_rescue_scene_of_the_benchmark_too) {
    enum { CROWD = 2 * LIGHT_SHARE_HENS + 999 };
    for (int32_t i = 0; i < BENCH_SCENE_COUNT; i++) {
        const BenchScene *scene = bench_scenes[i];
        if (scene->most >= CROWD) {
            Level *level = scene->level(CROWD);
            uint64_t alone = march(scene, level, 1);
            assert_int_equal(march(scene, level, 2), alone);
            assert_int_equal(march(scene, level, 8), alone);
            level_destroy(level);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_two_and_eight_threads_give_the_same_hashes),
        cmocka_unit_test(they_do_so_in_every_rescue_scene_of_the_benchmark_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
