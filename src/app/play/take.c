#include "app/play/take.h"
#include "app/files/load.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/placing.h"
#include "pecking/sim/surroundings.h"
#include <SDL.h>

/* In ticks undone each tick. Rewind starts slowly, to pick a moment, and gathers speed. */
enum { REWIND_SLOWEST = 2, REWIND_FASTEST = 4, REWIND_TICKS_PER_GEAR = 3 * TICKS_PER_SECOND / 4 };
/* Nobody wants to watch the wait after a loss, so one part in this many goes each tick. */
enum { LOST_TIME_EASE = 6 };
enum { LOST_SETTLING_TICKS = 5 * TICKS_PER_SECOND };

/* NULL on failure, with the cause in SDL_GetError. */
static Level *arena_for(const Course *course) {
    Level *arena = course->origin == ORIGIN_SET_UP
                       ? level_set_up(course->level, course->setup)
                       : level_for_replay(course->level, course->replay, course->replay_path);
    if (!arena) {
        SDL_SetError("cannot set up a round of %s", course->name);
    }
    return arena;
}

static bool is_set_up(const Course *course) {
    return course->origin == ORIGIN_SET_UP || (course->replay && course->replay->has_setup);
}

/* NULL on failure, with the cause in SDL_GetError. */
static Level *rescue_for(const Course *course, Level *resumed, uint32_t assists) {
    Level *level = resumed ? resumed : level_copy(course->level);
    if (level) {
        level->assists = course->replay ? course->replay->assists : assists;
    } else {
        SDL_OutOfMemory();
    }
    return level;
}

bool take_open(Take *take, const Course *course, Level *resumed, uint32_t seed, uint32_t assists) {
    bool is_brawl = course->level->mode == MODE_BRAWL;
    *take = (Take){.level = is_brawl ? arena_for(course) : rescue_for(course, resumed, assists)};
    if (!take->level) {
        return false;
    }
    take->world = world_create(take->level, seed);
    if (take->world && !is_brawl) {
        take->rewind = rewind_create(take->world, REWIND_BUDGET_BYTES);
    }
    if (!take->world || (!is_brawl && !take->rewind)) {
        SDL_OutOfMemory();
        return false;
    }
    take->recorder = recorder_start(take->world);
    if (is_brawl && is_set_up(course)) {
        recorder_keep_setup(&take->recorder, brawl_setup_of(take->level));
    }
    take->record_path = resumed ? NULL : course->record_path;
    take->is_recorded = take->record_path || (!resumed && course->world_name);
    take->unsaved = true;
    return true;
}

void take_close(Take *take) {
    recorder_release(&take->recorder);
    rewind_destroy(take->rewind);
    world_destroy(take->world);
    level_destroy(take->level);
}

bool take_is_brawl(const Take *take) {
    return world_level(take->world)->mode == MODE_BRAWL;
}

bool take_is_over(const Take *take) {
    Status status = world_info(take->world).status;
    return take_is_brawl(take) ? status != STATUS_PLAYING : status == STATUS_WON;
}

bool take_must_wait(const Take *take) {
    /* Not on a tick with events, which would be seen and heard again and again. */
    return take->ticks_lost > rewind_reach(take->rewind) / 2 &&
           take->ticks_lost >= LOST_SETTLING_TICKS && world_events(take->world).count == 0;
}

static void record(Take *take, Inputs inputs) {
    take->unsaved = true;
    bool was_full = take->recorder.full;
    if (take->is_recorded && !recorder_add_together(&take->recorder, inputs, take->world) &&
        !was_full && take->record_path) {
        fprintf(stderr, "%s: warning: the recording is full, and ends here\n", take->record_path);
    }
}

void take_step(Take *take, Input input) {
    rewind_step(take->rewind, input);
    take->ticks_rewinding = 0;
    take->ticks_lost = world_info(take->world).status == STATUS_LOST ? take->ticks_lost + 1 : 0;
    record(take, (Inputs){{input}});
}

void take_step_together(Take *take, Inputs inputs) {
    world_step_together(take->world, inputs);
    record(take, inputs);
}

int32_t take_step_back(Take *take) {
    int32_t gear = take->ticks_rewinding++ / REWIND_TICKS_PER_GEAR;
    int32_t speed = SDL_min(REWIND_SLOWEST + gear, REWIND_FASTEST);
    int32_t undone = rewind_back(take->rewind, SDL_max(speed, take->ticks_lost / LOST_TIME_EASE));
    take->ticks_lost = SDL_max(take->ticks_lost - undone, 0);
    if (take->is_recorded) {
        recorder_rewind(&take->recorder, take->world);
    }
    return undone;
}

bool take_save(Take *take) {
    if (!take->record_path || !take->unsaved) {
        return true;
    }
    take->unsaved = !save_replay(recorder_finish(&take->recorder, take->world), take->record_path);
    return !take->unsaved;
}

const Replay *take_whole_run(Take *take) {
    bool is_whole = take->is_recorded && !take->recorder.full;
    return is_whole ? recorder_finish(&take->recorder, take->world) : NULL;
}

/* The flock that reached the coop need not be the one under the firefly. */
static MemberId winner(const World *world) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_WON) {
            return events.items[i].hen;
        }
    }
    return world_info(world).focus;
}

Score take_score(const Take *take) {
    const World *world = take->world;
    WorldInfo info = world_info(world);
    int32_t on_plates = world_hens_on_plates(world);
    return (Score){.hens = flock_info_of(world, winner(world)).follower_count + 1 + on_plates,
                   .owlets = info.owlets,
                   .corn = info.corn,
                   .ticks = info.tick,
                   .on_plates = on_plates};
}
