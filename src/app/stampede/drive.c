#include "app/game.h"
#include "pecking/sim/observe.h"
#include <inttypes.h>

enum { FRESH_SEEDS = 1000000 };

Place drive_begin(Drive *drive, uint32_t seed) {
    drive->starts_anew = true;
    drive->next_seed = seed;
    drive->course.origin = ORIGIN_STAMPEDE;
    return (Place){&play_screen, NULL, &drive->course};
}

uint32_t drive_fresh_seed(Game *game) {
    return game_new_seed(game) % FRESH_SEEDS;
}

static void narrate_run(Narrator *narrator, const Stampede *run) {
    static const char *const phases[] = {
        [STAMPEDE_READY] = "ready",     [STAMPEDE_RUNNING] = "running",
        [STAMPEDE_ARRIVED] = "arrived", [STAMPEDE_OUT_OF_TIME] = "out-of-time",
        [STAMPEDE_HOME] = "home",       [STAMPEDE_GIVEN_UP] = "given-up"};
    narrate(narrator, TOPIC_SEED, "%" PRIu32, run->seed);
    narrate(narrator, TOPIC_STAMPEDE, "%s stage %d flock %d target %d", phases[run->phase],
            run->stage, run->flock, stampede_target(run->set_out_with));
    narrate(narrator, TOPIC_CLOCK, "%d", run->ticks_left / TICKS_PER_SECOND);
}

bool drive_next_stage(Game *game) {
    Drive *drive = &game->drive;
    if (drive->starts_anew) {
        drive->starts_anew = drive->assisted = false;
        drive->run = stampede_start(drive->next_seed);
        drive->to_beat = drive->bests.file;
    }
    course_close(&drive->course);
    drive->course.origin = ORIGIN_STAMPEDE;
    Level *level = stampede_set_out(&drive->run).level;
    drive->gain = drive->run.ticks_given;
    drive->gain_age = 0;
    if (!level || !course_adopt(&drive->course, level, "stampede")) {
        SDL_OutOfMemory();
        return false;
    }
    return true;
}

static void note_gain(Drive *drive, int32_t gain) {
    drive->gain_age += drive->run.phase != STAMPEDE_READY;
    if (gain > 0) {
        drive->gain = gain + (drive->gain_age < GAIN_SHOWN_TICKS ? drive->gain : 0);
        drive->gain_age = 0;
    }
}

void drive_tick(Game *game, const World *world) {
    Drive *drive = &game->drive;
    Stampede *run = &drive->run;
    int32_t earned = run->ticks_earned;
    stampede_tick(run, world, game->controller.seats[0].last.buttons != 0);
    note_gain(drive, run->ticks_earned - earned);
    drive->assisted |= run->phase != STAMPEDE_READY &&
                       (world_level(world)->assists != 0 || game->settings.game_speed < FULL_SPEED);
    if (run->phase > STAMPEDE_RUNNING) {
        bests_offer(&drive->bests, run, drive->assisted);
    }
    narrate_run(&game->narrator, run);
}

void drive_leave(Drive *drive) {
    if (drive->run.phase == STAMPEDE_RUNNING) {
        bests_offer(&drive->bests, &drive->run, drive->assisted);
    }
}

void drive_close(Drive *drive) {
    bests_close(&drive->bests);
    course_close(&drive->course);
}

void choose_new_stampede(Screen *screen) {
    Game *game = screen->game;
    screens_fade_to(&game->screens, drive_begin(&game->drive, drive_fresh_seed(game)));
}

void choose_same_stampede(Screen *screen) {
    Game *game = screen->game;
    screens_fade_to(&game->screens, drive_begin(&game->drive, game->drive.run.seed));
}

void choose_end_stampede(Screen *screen) {
    Game *game = screen->game;
    drive_leave(&game->drive);
    game->drive.run.phase = STAMPEDE_GIVEN_UP;
    narrate_run(&game->narrator, &game->drive.run);
    screens_pop(&game->screens);
    screens_push(&game->screens, &stampede_results_screen, &game->drive.course);
}
