#include "app/screens/story_screens.h"
#include "app/game.h"

/* The way to skip is shown at the start, and whenever the player stirs. */
enum { PROMPT_TICKS = 3 * TICKS_PER_SECOND };

typedef struct {
    Screen screen;
    Story *story;
    int32_t stirred_at;
} Film;

static const ScreenKind films[TALE_COUNT];

static Tale tale_of(const Screen *screen) {
    return (Tale)(screen->kind - films);
}

static void show(Game *game, Tale tale, Showing showing) {
    game->showing = showing;
    screens_fade_to(&game->screens, (Place){&films[tale], NULL, NULL});
}

void show_opening(Game *game, Place next) {
    show(game, TALE_OPENING, (Showing){.next = next});
}

void show_ending(Game *game, Feats feats, Place next) {
    show(game, TALE_ENDING, (Showing){feats, next});
}

static bool film_open(Screen *screen) {
    Film *film = (Film *)screen;
    Game *game = screen->game;
    window_show_level_name(&game->window, NULL);
    audio_play_music(game->audio, tale_of(screen) == TALE_OPENING ? MUSIC_OPENING : MUSIC_ENDING);
    film->story = story_create(&game->painter, tale_of(screen), game->showing.feats);
    return film->story != NULL;
}

static void film_close(Screen *screen) {
    story_destroy(((Film *)screen)->story);
}

static void go_on(Screen *screen) {
    Game *game = screen->game;
    if (tale_of(screen) == TALE_ENDING) {
        show(game, TALE_CREDITS, game->showing);
    } else {
        screens_fade_to(&game->screens, game->showing.next);
    }
}

/* The press that hurried it in was meant for the screen before. */
static void skip(Screen *screen) {
    if (!screen->game->screens.hurried) {
        go_on(screen);
    }
}

static void film_click(Screen *screen, Vec2 pointer) {
    (void)pointer;
    skip(screen);
}

static bool film_hear(Screen *screen, const SDL_Event *event) {
    DeviceEvent heard = screen->game->controller.heard;
    if (heard.pressed || event->type == SDL_KEYDOWN || event->type == SDL_MOUSEMOTION) {
        ((Film *)screen)->stirred_at = screen->age;
    }
    if (!(heard.pressed & CONTROL_CONFIRM)) {
        return false;
    }
    skip(screen);
    return true;
}

static void film_tick(Screen *screen) {
    Story *story = ((Film *)screen)->story;
    story_tick(story, screen->game->audio);
    if (story_is_over(story) && !screens_are_leaving(&screen->game->screens)) {
        go_on(screen);
    }
}

static void film_draw(Screen *screen, float blend) {
    const Film *film = (Film *)screen;
    story_draw(film->story, blend);
    if (screen->age - film->stirred_at < PROMPT_TICKS) {
        screen_draw_prompt(screen, CONTROL_CONFIRM, "Skip");
    }
}

#define FILM(title)                                                                                \
    {                                                                                              \
        .name = (title), .size = sizeof(Film), .open = film_open, .close = film_close,             \
        .back = skip, .pause = skip, .click = film_click, .hear = film_hear, .tick = film_tick,    \
        .draw = film_draw                                                                          \
    }

static const ScreenKind films[TALE_COUNT] = {
    [TALE_OPENING] = FILM("opening"),
    [TALE_ENDING] = FILM("ending"),
    [TALE_CREDITS] = FILM("credits"),
};
