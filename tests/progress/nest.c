#include "nest.h"
#include "support/sketch.h"
#include <SDL.h>
#include <stdlib.h>

static void start(Nest *nest, const char *text) {
    Problems problems = {0};
    CourseList *list = &nest->campaign;
    list->campaign = campaign_parse(text, SDL_strlen(text), &problems);
    assert_non_null(list->campaign);
    for (int32_t world = 0; world < list->campaign->world_count; world++) {
        list->count += list->campaign->worlds[world].level_count;
    }
    list->items = SDL_calloc((size_t)list->count, sizeof *list->items);
    assert_non_null(list->items);
    for (int32_t i = 0; i < list->count; i++) {
        list->items[i] = (Course){.level = meadow_level(PERFECT.hens - 1), .full = PERFECT};
    }
    nest->toasts = (Toasts){0};
    progress_open(&nest->progress, nest->folder.path, list, &nest->toasts);
}

static void quit(Nest *nest) {
    progress_close(&nest->progress);
    course_list_close(&nest->campaign);
}

Nest *nest_open(const char *campaign) {
    Nest *nest = SDL_calloc(1, sizeof *nest);
    assert_non_null(nest);
    nest->scratch = scratch_create();
    nest->folder = scratch_file(&nest->scratch, "");
    start(nest, campaign);
    return nest;
}

void nest_close(Nest *nest) {
    quit(nest);
    scratch_remove(&nest->scratch);
    SDL_free(nest);
}

void nest_restart(Nest *nest, const char *campaign) {
    quit(nest);
    start(nest, campaign);
}

void nest_wait(Nest *nest, int32_t seconds) {
    for (int32_t second = 0; second <= seconds; second++) {
        nest->now += second > 0 ? NANOSECONDS_PER_SECOND : 1;
        progress_tend(&nest->progress, nest->now, false);
    }
}

WinNews nest_win(Nest *nest, int32_t level, Score score) {
    return progress_record_win(&nest->progress, &nest->campaign.items[level], score, NULL, false);
}

WinNews nest_win_with_run(Nest *nest, int32_t level, int32_t ticks) {
    const Course *course = &nest->campaign.items[level];
    World *world = world_create(course->level, DEFAULT_SEED);
    Recorder recorder = recorder_start(world);
    for (int32_t tick = 0; tick < ticks; tick++) {
        Input input = {.buttons = BUTTON_RIGHT};
        world_step(world, input);
        recorder_add(&recorder, input, world);
    }
    WinNews news = progress_record_win(&nest->progress, course, (Score){.hens = 1, .ticks = ticks},
                                       recorder_finish(&recorder, world), false);
    recorder_release(&recorder);
    world_destroy(world);
    return news;
}

int32_t nest_ghost_ticks(const Nest *nest, int32_t level) {
    Replay *ghost = progress_load_ghost(&nest->progress, &nest->campaign.items[level]);
    int32_t ticks = ghost ? playback_start(ghost).length : -1;
    replay_destroy(ghost);
    return ticks;
}

Standing nest_standing(const Nest *nest, int32_t level) {
    return progress_standing(&nest->progress, &nest->campaign.items[level]);
}

void nest_write(const Nest *nest, const char *name, const char *text) {
    FILE *file = fopen(scratch_file(&nest->scratch, name).path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

char *text_of(const char *path) {
    Problems problems = {0};
    size_t size = 0;
    char *text = file_read(path, &size, &problems);
    assert_non_null(text);
    return text;
}

void nest_copy_in(const Nest *nest, const char *name, const char *from_path) {
    char *text = text_of(from_path);
    nest_write(nest, name, text);
    free(text);
}

bool nest_has(const Nest *nest, const char *name) {
    return file_size(scratch_file(&nest->scratch, name).path) >= 0;
}

void assert_file_holds(const Nest *nest, const char *name, const char *text) {
    char *found = text_of(scratch_file(&nest->scratch, name).path);
    assert_string_equal(found, text);
    free(found);
}

void assert_told(Nest *nest, const char *heading) {
    assert_int_equal(nest->toasts.count, 1);
    assert_string_equal(nest->toasts.items[0].heading, heading);
    nest->toasts.count = 0;
}
