#include "app/shell/pacer.h"
#include "pecking/sim/units.h"
#include <SDL.h>

static int64_t real_now(void *context) {
    (void)context;
    double seconds = (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
    return (int64_t)(seconds * NANOSECONDS_PER_SECOND);
}

static void real_sleep(void *context, int64_t duration) {
    (void)context;
    SDL_Delay((Uint32)(duration / (NANOSECONDS_PER_SECOND / 1000)));
}

Clock real_clock(void) {
    return (Clock){real_now, real_sleep, NULL};
}

Pacer pacer_start(Clock clock) {
    int64_t now = clock.now(clock.context);
    return (Pacer){.clock = clock, .last_frame = now, .next_frame = now, .speed = 100};
}

int pacer_take_ticks(Pacer *pacer) {
    int64_t now = pacer->clock.now(pacer->clock.context);
    int64_t elapsed = SDL_clamp(now - pacer->last_frame, 0, NANOSECONDS_PER_SECOND);
    pacer->last_frame = now;
    pacer->owed += elapsed * TICKS_PER_SECOND * pacer->speed / 100;
    int ticks = (int)(pacer->owed / NANOSECONDS_PER_SECOND);
    pacer->owed %= NANOSECONDS_PER_SECOND;
    return SDL_min(ticks, PACER_MAX_TICKS_PER_FRAME);
}

float pacer_blend(const Pacer *pacer) {
    return (float)((double)pacer->owed / NANOSECONDS_PER_SECOND);
}

void pacer_wait(Pacer *pacer, int frames_per_second) {
    int64_t now = pacer->clock.now(pacer->clock.context);
    int64_t period = NANOSECONDS_PER_SECOND / frames_per_second;
    /* Counted from the last deadline, so sleeps that end early or late even out. */
    pacer->next_frame = SDL_clamp(pacer->next_frame + period, now, now + 2 * period);
    if (pacer->next_frame > now) {
        pacer->clock.sleep(pacer->clock.context, pacer->next_frame - now);
    }
}
