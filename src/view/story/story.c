#include "pecking/view/story.h"
#include "view/story/credits.h"
#include "view/story/film.h"

/* The credits are no film. */
static const Film films[TALE_COUNT] = {
    [TALE_OPENING] = (const Shot *const[]){&raid_shot, &scattering_shot, &dawn_shot, NULL},
    [TALE_ENDING] = (const Shot *const[]){&wreck_shot, &flood_shot, &roost_shot, NULL},
};

struct Story {
    Film film;
    Stage stage;
    Credits credits;
    int32_t ticks, length;
};

Story *story_create(const Painter *painter, Tale tale, Feats feats) {
    Story *story = SDL_calloc(1, sizeof *story);
    if (!story) {
        SDL_OutOfMemory();
        return NULL;
    }
    story->film = films[tale];
    story->length =
        story->film ? (int32_t)lroundf(film_length(story->film) * TICKS_PER_SECOND) : CREDITS_TICKS;
    if (story->film ? !stage_open(&story->stage, painter->canvas)
                    : !credits_open(&story->credits, painter, feats)) {
        story_destroy(story);
        return NULL;
    }
    return story;
}

void story_destroy(Story *story) {
    if (story) {
        stage_close(&story->stage);
        credits_close(&story->credits);
        SDL_free(story);
    }
}

bool story_is_over(const Story *story) {
    return story->ticks == story->length;
}

void story_tick(Story *story, Audio *audio) {
    if (story_is_over(story)) {
        return;
    }
    if (story->film) {
        film_sound(story->film, (Soundtrack){audio, (float)story->ticks / TICKS_PER_SECOND,
                                             (float)(story->ticks + 1) / TICKS_PER_SECOND});
    } else {
        credits_tick(&story->credits, story->ticks, audio);
    }
    story->ticks++;
}

void story_draw(Story *story, float blend) {
    int32_t last_tick = SDL_max(story->ticks - 1, 0);
    blend = story_is_over(story) ? 1 : blend;
    if (story->film) {
        film_draw(story->film, &story->stage, ((float)last_tick + blend) / TICKS_PER_SECOND);
    } else {
        credits_draw(&story->credits, last_tick, blend);
    }
}
