#include "app/play/sideshow.h"
#include "app/files/load.h"
#include "app/game.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/placing.h"

static bool raise_curtain(Sideshow *show, Game *game, uint32_t seed, int32_t head_start) {
    show->world = show->level ? world_create(show->level, seed) : NULL;
    if (!show->world) {
        SDL_OutOfMemory();
        return false;
    }
    world_lend_crew(show->world, game->crew);
    for (int32_t tick = 0; tick < head_start; tick++) {
        world_step(show->world, (Input){0});
    }
    show->playback = playback_start(show->replay);
    show->scene = scene_create(game->painter.canvas, game->painter.font, show->world);
    return show->scene != NULL;
}

bool sideshow_open_brawl(Sideshow *show, Game *game, const Level *arena, BrawlSetup setup,
                         int32_t head_start) {
    sideshow_close(show);
    setup.player_count = 0;
    /* A designer may have saved another kind of level over the arena. */
    show->level = arena->mode == MODE_BRAWL ? level_set_up(arena, setup) : level_copy(arena);
    return raise_curtain(show, game, game_new_seed(game), head_start);
}

bool sideshow_open_farm(Sideshow *show, Game *game) {
    sideshow_close(show);
    char *level_path = NULL;
    char *round_path = NULL;
    if (SDL_asprintf(&level_path, "%s/title/farm.json", game->assets_folder) >= 0 &&
        SDL_asprintf(&round_path, "%s/title/farm.replay.json", game->assets_folder) >= 0) {
        show->level = load_level(level_path);
        show->replay = load_replay(round_path);
    }
    SDL_free(level_path);
    SDL_free(round_path);
    if (!show->level || !show->replay) {
        SDL_SetError("cannot make the farm behind the title");
        return false;
    }
    return raise_curtain(show, game, DEFAULT_SEED, 0);
}

void sideshow_close(Sideshow *show) {
    scene_destroy(show->scene);
    world_destroy(show->world);
    replay_destroy(show->replay);
    level_destroy(show->level);
    *show = (Sideshow){0};
}

void sideshow_tick(Sideshow *show) {
    if (playback_finished(&show->playback)) {
        show->playback = playback_start(show->replay);
    }
    Input input = playback_next(&show->playback);
    world_step(show->world, input);
    scene_tick(show->scene, input);
}

bool sideshow_is_through(const Sideshow *show) {
    return show->replay ? playback_finished(&show->playback)
                        : world_info(show->world).status != STATUS_PLAYING;
}
