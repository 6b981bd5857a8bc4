/* All that the game keeps for a player, found in the preference folder of a running game. */
#include "app/rig.h"
#include "fuzz/target.h"
#include <stdlib.h>

enum {
    SAVE_PART,
    SETTINGS_PART,
    ACHIEVEMENTS_PART,
    GHOST_PART,
    SAVE_COPY_PART,
    STAMPEDE_PART,
    CAMPAIGN_PART
};

#define FIRST_LEVEL "short-walk.json"

static Rig *rig;

static void close_game(void) {
    rig_close(rig);
}

static Game *the_game(void) {
    if (!rig) {
        SDL_setenv(SDL_HINT_NO_SIGNAL_HANDLERS, "1", true);
        SDL_setenv("XDG_DATA_HOME", target_folder()->path, true);
        rig = rig_open(
            (PlayOptions){.campaign = PECKING_SOURCE_DIR "/tests/app/campaign/two-worlds.json"});
        assert_int_equal(atexit(close_game), 0);
    }
    return rig->game;
}

static void assert_reader_keeps_its_word(const KeptFormat *format, Part part) {
    char *text = part_text(part);
    Problems problems = {0};
    void *content = format->parse(text, part.size, &problems);
    assert_problems_suit(&problems, content);
    if (content) {
        /* The game must be able to read whatever it writes. */
        Scratch file = scratch_file(target_folder(), "written.json");
        assert_true(file_replace(file.path, format->print, content, &problems));
        KeptReading again = kept_read(file.path, format);
        assert_string_equal(again.cause, "");
        format->destroy(again.content);
        format->destroy(content);
    }
    free(text);
}

static void read_campaign(Part part) {
    char *text = part_text(part);
    Problems problems = {0};
    Campaign *campaign = campaign_parse(text, part.size, &problems);
    assert_problems_suit(&problems, campaign);
    campaign_destroy(campaign);
    free(text);
}

static void lay_out_files(const Bundle *bundle, const Scratch *folder) {
    static const char *const names[] = {[SAVE_PART] = "slot-1.json",
                                        [SETTINGS_PART] = "settings.json",
                                        [ACHIEVEMENTS_PART] = "achievements.json",
                                        [SAVE_COPY_PART] = "slot-1.json.last-good",
                                        [STAMPEDE_PART] = "stampede.json"};
    char ghost[64];
    snprintf(ghost, sizeof ghost, "slot-1-ghosts/short-walk-%08x.replay.json",
             word_hash(FIRST_LEVEL));
    scratch_remove(folder);
    assert_true(file_make_folder(folder->path, &(Problems){0}));
    assert_true(file_make_folder(scratch_file(folder, "slot-1-ghosts").path, &(Problems){0}));
    for (int i = 0; i < CAMPAIGN_PART; i++) {
        part_write(bundle->parts[i], scratch_file(folder, i == GHOST_PART ? ghost : names[i]).path);
    }
}

/* Opening a whole game for each input would cost a hundred times as much. */
static void open_preferences(Game *game) {
    game->toasts = (Toasts){0};
    game_read_settings(game);
    progress_open(&game->progress, game->preference_folder, &game->campaign, &game->toasts);
    game->achievements = achievements_recall(
        local_store_open(&game->local_store, game->preference_folder, &game->toasts),
        &game->toasts);
    bests_open(&game->drive.bests, game->preference_folder, &game->toasts);
    game->settings.full_screen = game->settings.vsync = false; /* to keep frames small and quick */
    game_apply_settings(game);
}

static void close_preferences(Game *game) {
    screens_clear(&game->screens);
    game_close_settings(game);
    progress_close(&game->progress);
    local_store_close(&game->local_store);
    bests_close(&game->drive.bests);
}

static void win_a_level(Game *game, uint32_t seed) {
    Course *course = progress_place(&game->progress);
    assert_true(progress_standing(&game->progress, course).unlocked);
    progress_record_win(&game->progress, course, (Score){.hens = 2, .ticks = 500}, NULL, seed & 1);
    slot_add_time(&game->progress.slots[0], 5 * NANOSECONDS_PER_SECOND);
    Totals totals = progress_totals(&game->progress, ALL_WORLDS);
    assert_in_range(totals.medals, 0, totals.medals_offered);
    assert_in_range(totals.hens, 0, totals.all_hens);
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        achievements_add(&game->achievements, (Achievement)i, 1);
    }
}

static void visit_a_screen(Game *game, uint32_t seed) {
    Course *first = &game->campaign.items[0];
    const Place places[] = {{&map_screen, NULL, NULL},
                            {&play_screen, NULL, first},
                            {&play_screen, &pause_screen, first},
                            {&map_screen, &slots_screen, NULL},
                            {&map_screen, &achievements_screen, NULL},
                            {&map_screen, &stampede_screen, NULL},
                            {&map_screen, &settings_screen, NULL}};
    screens_arrive(&game->screens, places[seed % SDL_arraysize(places)]);
    for (int tick = 0; tick < 20; tick++) {
        screens_tick(&game->screens);
    }
    send_tap((SDL_Scancode)game->settings.bindings.of[SET_ARROWS][VERB_RIGHT][0]);
    send_tap(SDL_SCANCODE_RIGHT);
    game_frame(game);
    assert_int_equal(game->exit_code, EXIT_DONE);
    game->running = true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    enum { RUNS_PER_VISIT = 17 };
    Bundle bundle = bundle_of(bytes, size);
    uint32_t seed = part_seed((Part){bytes, size});
    assert_reader_keeps_its_word(&save_format, bundle.parts[SAVE_PART]);
    assert_reader_keeps_its_word(&settings_format, bundle.parts[SETTINGS_PART]);
    assert_reader_keeps_its_word(&achievements_format, bundle.parts[ACHIEVEMENTS_PART]);
    assert_reader_keeps_its_word(&stampede_format, bundle.parts[STAMPEDE_PART]);
    read_campaign(bundle.parts[CAMPAIGN_PART]);

    Game *game = the_game();
    close_preferences(game);
    lay_out_files(&bundle, &rig->preferences);
    open_preferences(game);
    replay_destroy(progress_load_ghost(&game->progress, &game->campaign.items[0]));
    if (seed % RUNS_PER_VISIT == 0) {
        visit_a_screen(game, seed);
    }
    win_a_level(game, seed);
    return 0;
}
