#include "pecking/view/story.h"

struct Story {
    const Painter *painter;
    int32_t ticks;
};

Story *story_create(const Painter *painter, Tale tale, Feats feats) {
    (void)tale;
    (void)feats;
    Story *story = SDL_calloc(1, sizeof *story);
    if (!story) {
        SDL_OutOfMemory();
        return NULL;
    }
    story->painter = painter;
    return story;
}

void story_destroy(Story *story) {
    SDL_free(story);
}

void story_tick(Story *story, Audio *audio) {
    (void)audio;
    story->ticks++;
}

bool story_is_over(const Story *story) {
    return story->ticks >= 2 * TICKS_PER_SECOND;
}

void story_draw(Story *story, float blend) {
    (void)blend;
    paint_shade(story->painter, 1);
}
