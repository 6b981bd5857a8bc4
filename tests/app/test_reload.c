/* Saving the level while it is played. */
#include "rig.h"
#include <string.h>

/* In the folder that ctest runs the test in. */
#define LEVEL "reload.json"
#define RECORDING "reload.replay.json"

#define FLAT "........................"
#define HEAP ", {\"type\": \"hen\", \"x\": 4, \"y\": 1, \"count\": 3}"

typedef struct {
    char text[512];
} Draft;

static Draft draft(const char *name, const char *row, const char *entities) {
    Draft made;
    snprintf(made.text, sizeof made.text,
             "{\"name\": \"%s\", \"tiles\": [\"\", \"%s\", \"########################\"],\n"
             "\"entities\": [{\"type\": \"leader\", \"x\": 1, \"y\": 1}, "
             "{\"type\": \"coop\", \"x\": 23, \"y\": 1}%s]}",
             name, row, entities);
    return made;
}

static void write_to(const char *path, const char *mode, const char *text, size_t size) {
    FILE *file = fopen(path, mode);
    assert_non_null(file);
    fwrite(text, 1, size, file);
    assert_int_equal(fclose(file), 0);
}

static void save_as(const char *path, const char *text) {
    write_to(path, "wb", text, strlen(text));
}

static void save_and_wait(Rig *rig, const char *text) {
    save_as(LEVEL, text);
    rig_run(rig, 0.5);
}

static const Course *course(const Rig *rig) {
    return &rig->game->named;
}

/* She stands beside the heap that she has just woken. */
static Rig *open_and_gather(const char *record) {
    save_as(LEVEL, draft("One", FLAT, HEAP).text);
    Rig *rig = rig_open((PlayOptions){.level = LEVEL, .record = record});
    send_key(SDL_SCANCODE_RIGHT, true);
    RUN_UNTIL(rig, rig_flock(rig).feet.x > 4 * TILE);
    send_key(SDL_SCANCODE_RIGHT, false);
    rig_run(rig, 1);
    assert_int_equal(rig_flock(rig).follower_count, 3);
    return rig;
}

TEST(a_save_shows_within_half_a_second_with_the_flock_in_its_place) {
    Rig *rig = open_and_gather(NULL);
    int32_t column = cell_of(rig_flock(rig).feet.x);
    save_and_wait(rig, draft("Two", "...............#........", HEAP).text);
    assert_string_equal(course(rig)->name, "Two");
    assert_int_equal(world_tile(rig_world(rig), 15, 1), TILE_SOLID);
    assert_int_equal(cell_of(rig_flock(rig).feet.x), column);
    assert_int_equal(rig_flock(rig).follower_count, 3);
    assert_int_equal(rig_info(rig).hens, 4);
    rig_close(rig);
}

TEST(a_flock_whose_place_is_now_a_wall_starts_again) {
    Rig *rig = open_and_gather(NULL);
    save_and_wait(rig, draft("Two", "...######...............", "").text);
    assert_int_equal(cell_of(rig_flock(rig).feet.x), 1);
    assert_int_equal(rig_flock(rig).follower_count, 0);
    rig_close(rig);
}

TEST(a_broken_save_is_shown_and_play_goes_on_undisturbed_when_it_is_taken_back) {
    Rig *rig = open_and_gather(NULL);
    int32_t tick = rig_info(rig).tick;
    save_and_wait(rig, "{\n\"name\": 1 \"tiles\": []}");
    assert_true(course(rig)->source.is_broken);
    assert_string_equal(course(rig)->source.remark, "line 2, column 10: expected a comma");
    save_and_wait(rig, draft("One", FLAT, HEAP).text);
    assert_false(course(rig)->source.is_broken);
    assert_true(rig_info(rig).tick > tick + TICKS_PER_SECOND / 2);
    rig_close(rig);
}

TEST(an_editor_that_renames_a_new_file_into_place_is_followed_every_time) {
    Rig *rig = open_and_gather(NULL);
    static const char *const names[] = {"Two", "Six"};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(rename(LEVEL, LEVEL "~"), 0);
        rig_run(rig, 1);
        assert_false(course(rig)->source.is_broken);
        save_as(LEVEL ".new", draft(names[i], FLAT, HEAP).text);
        assert_int_equal(rename(LEVEL ".new", LEVEL), 0);
        rig_run(rig, 0.5);
        assert_string_equal(course(rig)->name, names[i]);
    }
    rig_close(rig);
}

TEST(a_file_that_is_emptied_and_slowly_written_is_left_alone_until_it_is_whole) {
    Rig *rig = open_and_gather(NULL);
    Draft next = draft("Two", FLAT, HEAP);
    save_as(LEVEL, "");
    rig_run(rig, 1);
    for (size_t at = 0, size = strlen(next.text); at < size; at += 40) {
        assert_false(course(rig)->source.is_broken);
        assert_string_equal(course(rig)->name, "One");
        write_to(LEVEL, "ab", next.text + at, SDL_min(size - at, 40));
        rig_run(rig, 0.2);
    }
    assert_string_equal(course(rig)->name, "Two");
    rig_close(rig);
}

TEST(a_file_that_stays_away_is_reported) {
    Rig *rig = open_and_gather(NULL);
    remove(LEVEL);
    RUN_UNTIL(rig, course(rig)->source.is_broken);
    assert_string_equal(course(rig)->source.remark, "cannot read: No such file or directory");
    rig_close(rig);
}

TEST(it_reloads_under_the_pause_menu_and_restart_goes_to_the_new_levels_start) {
    Rig *rig = open_and_gather(NULL);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    save_and_wait(rig, draft("Two", FLAT, HEAP).text);
    assert_string_equal(rig_screen(rig), "pause");
    assert_string_equal(course(rig)->name, "Two");
    rig_choose(rig, "Restart");
    rig_await(rig, "play");
    assert_int_equal(cell_of(rig_flock(rig).feet.x), 1);
    assert_int_equal(rig_info(rig).inactive, 3);
    rig_close(rig);
}

TEST(a_save_that_is_made_on_the_results_screen_shows_in_the_next_run) {
    Rig *rig = open_and_gather(NULL);
    send_key(SDL_SCANCODE_RIGHT, true);
    rig_await(rig, "results");
    send_key(SDL_SCANCODE_RIGHT, false);
    save_and_wait(rig, draft("Two", FLAT, "").text);
    assert_string_equal(course(rig)->name, "One");
    choose_restart(screens_top(&rig->game->screens));
    rig_await(rig, "play");
    assert_int_equal(rig_info(rig).hens, 1);
    assert_false(course(rig)->won);
    rig_close(rig);
}

TEST(a_recording_ends_at_a_reload_and_still_fits_the_old_level) {
    remove(RECORDING);
    Rig *rig = open_and_gather(RECORDING);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    uint64_t hash = world_hash(rig_world(rig));
    save_and_wait(rig, draft("Two", "..o", HEAP).text);
    rig_choose(rig, "Resume");
    rig_run(rig, 1);
    assert_int_equal(rig_close(rig), EXIT_DONE);
    save_as(LEVEL, draft("One", FLAT, HEAP).text);
    assert_int_equal(plain_hash(LEVEL, RECORDING), hash);
}

TEST(a_replay_starts_again_in_the_new_level) {
    save_as(LEVEL, draft("One", FLAT, "").text);
    save_as(RECORDING, "{\"inputs\": [[600, \"right\"]]}");
    Rig *rig = rig_open((PlayOptions){.level = LEVEL, .replay = RECORDING});
    rig_run(rig, 1);
    save_as(LEVEL, draft("Two", FLAT, HEAP).text);
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_WON);
    assert_int_equal(world_hash(rig_world(rig)), plain_hash(LEVEL, RECORDING));
    rig_close(rig);
}

#define TILESET(kind)                                                                              \
    "{\"type\": \"tileset\", \"tiles\": [{\"id\": 0, \"type\": \"solid\"}, {\"id\": 1, \"type\": " \
    "\"" kind "\"}]}"
#define TILED_MAP(cells)                                                                           \
    "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": 4, \"height\": 2,"            \
    "\"tilewidth\": 16, \"tileheight\": 16,"                                                       \
    "\"tilesets\": [{\"firstgid\": 1, \"source\": \"reload.tsj\"}], \"layers\": [{"                \
    "\"type\": \"tilelayer\", \"name\": \"ground\", \"width\": 4, \"height\": 2, \"data\": [0, "   \
    "0, 0, 0, " cells "]}]}"

TEST(a_map_is_reloaded_when_it_or_a_file_that_it_names_is_saved) {
    save_as("reload.tsj", TILESET("spikes"));
    save_as(LEVEL, TILED_MAP("1, 1, 1, 1"));
    Rig *rig = rig_open((PlayOptions){.level = LEVEL});
    save_and_wait(rig, TILED_MAP("1, 1, 1, 2"));
    assert_int_equal(world_tile(rig_world(rig), 3, 1), TILE_SPIKES);
    save_as("reload.tsj", "{");
    rig_run(rig, 0.5);
    assert_true(course(rig)->source.is_broken);
    save_as("reload.tsj", TILESET("water"));
    rig_run(rig, 0.5);
    assert_int_equal(world_tile(rig_world(rig), 3, 1), TILE_WATER);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_shows_within_half_a_second_with_the_flock_in_its_place),
        cmocka_unit_test(a_flock_whose_place_is_now_a_wall_starts_again),
        cmocka_unit_test(a_broken_save_is_shown_and_play_goes_on_undisturbed_when_it_is_taken_back),
        cmocka_unit_test(an_editor_that_renames_a_new_file_into_place_is_followed_every_time),
        cmocka_unit_test(a_file_that_is_emptied_and_slowly_written_is_left_alone_until_it_is_whole),
        cmocka_unit_test(a_file_that_stays_away_is_reported),
        cmocka_unit_test(it_reloads_under_the_pause_menu_and_restart_goes_to_the_new_levels_start),
        cmocka_unit_test(a_save_that_is_made_on_the_results_screen_shows_in_the_next_run),
        cmocka_unit_test(a_recording_ends_at_a_reload_and_still_fits_the_old_level),
        cmocka_unit_test(a_replay_starts_again_in_the_new_level),
        cmocka_unit_test(a_map_is_reloaded_when_it_or_a_file_that_it_names_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
