#include "pecking/view/ceremony.h"
#include "pecking/view/painter.h"
#include "view/ceremony/schedule.h"

struct Ceremony {
    Painter painter;
    int32_t now;
    bool crowning_owed;
    uint32_t cues;
};

Ceremony *ceremony_create(Canvas *canvas, Font *font, const World *world) {
    (void)world;
    Ceremony *ceremony = SDL_calloc(1, sizeof *ceremony);
    if (!ceremony) {
        SDL_OutOfMemory();
        return NULL;
    }
    ceremony->painter = painter_for(canvas, font);
    return ceremony;
}

void ceremony_destroy(Ceremony *ceremony) {
    SDL_free(ceremony);
}

void ceremony_tick(Ceremony *ceremony) {
    ceremony->now++;
    bool crowned = ceremony->now == CROWNED_AT || ceremony->crowning_owed;
    ceremony->cues = crowned ? 1U << CEREMONY_CUE_CROWNED : 0;
    ceremony->crowning_owed = false;
}

void ceremony_skip(Ceremony *ceremony) {
    ceremony->crowning_owed |= ceremony->now < CROWNED_AT;
    ceremony->now = SDL_max(ceremony->now, FINISHED_AT);
}

bool ceremony_finished(const Ceremony *ceremony) {
    return ceremony->now >= FINISHED_AT;
}

bool ceremony_cued(const Ceremony *ceremony, CeremonyCue cue) {
    return ceremony->cues & 1U << cue;
}

void ceremony_draw(const Ceremony *ceremony, float blend) {
    canvas_use_screen(ceremony->painter.canvas);
    paint_shade(&ceremony->painter, SDL_min(((float)ceremony->now + blend) / BOARDS_AT, 1) * 0.6F);
}
