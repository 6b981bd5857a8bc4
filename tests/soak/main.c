/* soak TICKS SEED SCREEN...: plays the shipped game at random, as docs/testing.md describes. */
#include "soak/soak.h"
#include <inttypes.h>
#include <malloc.h>
#include <stdlib.h>

enum { MOST_LAPS = 10, LEAST_LAPS = 2, TICKS_PER_LAP = 100000, SHORTEST_STAY = 20 };
/* What the saves may gain: an entry for each level won, and the ghosts that wait to be written. */
enum { ALLOWED_GROWTH = 64 * 1024 };

/* NOLINTNEXTLINE(bugprone-reserved-identifier): there only under a sanitizer */
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

static int64_t live_heap(void) {
    if (__sanitizer_get_current_allocated_bytes) {
        return (int64_t)__sanitizer_get_current_allocated_bytes();
    }
    struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
}

/* On the map, without the pictures that are made on first use and kept, and without the sound,
 * whose thread holds more or less of the music from moment to moment. */
static int64_t heap_at_rest(Soak *soak) {
    Game *game = soak->rig->game;
    soak_go_home(soak);
    course_close(&game->own);
    course_close(&game->drive.course);
    game->settings = settings_default();
    game->settings.vsync = false;
    game_settings_changed(game);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    soak_tick(soak, true);
    /* SDL 2.26 adds mappings for a virtual pad each time that it is plugged in, until this. */
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    audio_close(game->audio);
    int64_t heap = live_heap();
    game->audio = audio_open(game->assets_folder);
    assert_non_null(game->audio);
    return heap;
}

static bool run_laps(Soak *soak, int32_t ticks) {
    int32_t laps = SDL_clamp(ticks / TICKS_PER_LAP, LEAST_LAPS, MOST_LAPS);
    soak->stay = SDL_max(ticks / laps / tour_visit_count(soak->rig->game) + 1, SHORTEST_STAY);
    int64_t halfway = 0;
    int64_t last = 0;
    for (int32_t lap = 1; lap <= laps; lap++) {
        tour_lap(soak);
        int64_t busy = live_heap();
        last = heap_at_rest(soak);
        /* The first laps fill what is kept on purpose: the save, and a sprite for each letter. */
        halfway = lap == laps / 2 ? last : halfway;
        printf("lap %d: %" PRId64 " random ticks, %" PRId64 " led, %" PRId64
               " frames; heap %" PRId64 " KiB, and %" PRId64 " KiB at rest\n",
               lap, soak->random_ticks, soak->led_ticks, soak->frames, busy / 1024, last / 1024);
        fflush(stdout);
    }
    assert_true(soak->random_ticks >= ticks);
    if (last - halfway > ALLOWED_GROWTH) {
        printf("THE HEAP HAS GROWN by %" PRId64 " bytes since halfway\n", last - halfway);
    }
    return last - halfway <= ALLOWED_GROWTH;
}

int main(int count, char **arguments) {
    int32_t ticks = count > 3 ? SDL_atoi(arguments[1]) : 0;
    if (ticks <= 0) {
        fputs("usage: soak TICKS SEED SCREEN...\n", stderr);
        return EXIT_BAD_USAGE;
    }
    /* Outside a test of its own, cmocka would exit without saying which check failed. */
    SDL_setenv("CMOCKA_TEST_ABORT", "1", true);
    /* Or Ctrl+C would be taken for a player who quits and stays on. */
    SDL_setenv(SDL_HINT_NO_SIGNAL_HANDLERS, "1", true);
    /* "My levels" is in SDL's own folder, wherever the saves are. */
    Scratch data = scratch_create();
    SDL_setenv("XDG_DATA_HOME", data.path, true);

    Soak *soak = SDL_calloc(1, sizeof *soak);
    assert_non_null(soak);
    soak->watch.seed = (uint32_t)SDL_atoi(arguments[2]);
    soak->hands.dice = (Dice){soak->watch.seed};
    for (int i = 3; i < count; i++) {
        census_expect(&soak->screens, arguments[i]);
    }
    soak->rig = rig_open((PlayOptions){.campaign = PECKING_SOURCE_DIR "/levels/campaign.json",
                                       .arenas = PECKING_SOURCE_DIR "/levels/brawl"});

    bool passed = run_laps(soak, ticks);
    passed = census_report(&soak->screens) && passed;
    passed = census_report(&soak->levels) && passed;
    assert_int_equal(rig_close(soak->rig), EXIT_DONE);
    SDL_free(soak);
    scratch_remove(&data);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
