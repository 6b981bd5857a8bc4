#include "app/play/ghost.h"
#include "pecking/sim/observe.h"

enum { FADE_OUT_TICKS = TICKS_PER_SECOND, LONGEST_TICKS = 60 * 60 * TICKS_PER_SECOND };

struct Ghost {
    Replay *replay;
    Level *level;
    World *world;
    Playback playback;
    Apparition *pages; /* one for each tick from 0 that the world has played */
    int32_t last_page;
    bool has_ended;
    int32_t tick_before, tick;
};

static void note_page(Ghost *ghost) {
    ghost->pages[ghost->last_page] = apparition_of(ghost->world);
    ghost->has_ended = ghost->last_page == SDL_min(ghost->playback.length, LONGEST_TICKS);
}

Ghost *ghost_create(const Level *level, Replay *replay) {
    Ghost *ghost = replay ? SDL_calloc(1, sizeof *ghost) : NULL;
    if (!ghost) {
        replay_destroy(replay);
        return NULL;
    }
    ghost->replay = replay;
    ghost->playback = playback_start(replay);
    ghost->level = replay_level(replay, level, &(Problems){0});
    ghost->world = ghost->level ? world_create(ghost->level, replay->seed) : NULL;
    size_t pages = (size_t)SDL_min(ghost->playback.length, LONGEST_TICKS) + 1;
    ghost->pages = SDL_calloc(pages, sizeof *ghost->pages);
    if (!ghost->world || !ghost->pages) {
        ghost_destroy(ghost);
        return NULL;
    }
    note_page(ghost);
    return ghost;
}

void ghost_destroy(Ghost *ghost) {
    if (ghost) {
        SDL_free(ghost->pages);
        world_destroy(ghost->world);
        level_destroy(ghost->level);
        replay_destroy(ghost->replay);
        SDL_free(ghost);
    }
}

static void play_on(Ghost *ghost) {
    Problems problems = {0};
    world_step(ghost->world, playback_next(&ghost->playback));
    ghost->last_page++;
    note_page(ghost);
    ghost->has_ended |= !playback_verify(&ghost->playback, ghost->world, &problems);
}

void ghost_keep_up(Ghost *ghost, int32_t tick) {
    if (!ghost) {
        return;
    }
    ghost->tick_before = ghost->tick;
    ghost->tick = tick;
    while (!ghost->has_ended && ghost->last_page < tick) {
        play_on(ghost);
    }
}

Apparition ghost_apparition(const Ghost *ghost, float blend) {
    int32_t last = ghost->last_page;
    Apparition apparition = apparition_between(&ghost->pages[SDL_min(ghost->tick_before, last)],
                                               &ghost->pages[SDL_min(ghost->tick, last)], blend);
    int32_t overtime = SDL_clamp(ghost->tick - last, 0, FADE_OUT_TICKS);
    apparition.presence *= 1 - (float)overtime / FADE_OUT_TICKS;
    apparition.seconds = ((float)ghost->tick + blend) / TICKS_PER_SECOND;
    return apparition;
}
