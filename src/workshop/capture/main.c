/* Draws a stretch of a replay as numbered pictures, for scripts/make-animation. */
#include "app/play/run.h"
#include "app/shell/offscreen.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/view/hud.h"
#include <SDL_image.h>
#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 360, FRAMES_PER_SECOND = 25 };

static const char usage[] =
    "usage: capture LEVEL REPLAY CUE TICKS FRAMES PREFIX\n"
    "Writes PREFIX000.png and on, 25 to a second, from TICKS after the cue, or before it if\n"
    "negative. The cue is `start`, `end`, or a form's name for when it is first built.\n";

static bool has_built(const World *world, const char *form) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_FORM_BUILT &&
            SDL_strcmp(form_name((Form)events.items[i].amount), form) == 0) {
            return true;
        }
    }
    return false;
}

/* -1 when it never comes, or the files will not open. */
static int32_t tick_of_cue(const RunOptions *options, const char *cue) {
    Run run;
    if (SDL_strcmp(cue, "start") == 0) {
        return 0;
    }
    if (!run_open(&run, options)) {
        return -1;
    }
    while (!run_is_over(&run) && !has_built(run.world, cue)) {
        run_step(&run);
    }
    bool came = has_built(run.world, cue) || SDL_strcmp(cue, "end") == 0;
    int32_t tick = came ? world_info(run.world).tick : -1;
    run_close(&run);
    return tick;
}

/* It is drawn at twice the size and halved, since the software renderer has jagged edges. */
static bool save_frame(const Offscreen *offscreen, Hud *hud, float blend, const char *path) {
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, offscreen->surface->format->format);
    canvas_begin_frame(offscreen->canvas);
    scene_draw(offscreen->scene, blend);
    hud_draw(hud, NULL, blend);
    bool saved = frame && canvas_end_frame(offscreen->canvas) &&
                 SDL_SoftStretchLinear(offscreen->surface, NULL, frame, NULL) == 0 &&
                 IMG_SavePNG(frame, path) == 0;
    SDL_FreeSurface(frame);
    return saved;
}

static bool save_frames(Run *run, const Offscreen *offscreen, int32_t first_tick, int32_t frames,
                        const char *prefix) {
    Hud *hud = hud_create(offscreen->canvas, offscreen->font, run->world, "");
    bool saved = hud != NULL;
    for (int32_t frame = 0; saved && frame < frames; frame++) {
        int32_t tick = first_tick + frame * TICKS_PER_SECOND / FRAMES_PER_SECOND;
        float blend = (float)(frame * TICKS_PER_SECOND % FRAMES_PER_SECOND) / FRAMES_PER_SECOND;
        while (world_info(run->world).tick <= tick && !run_is_over(run)) {
            scene_tick(offscreen->scene, run_step(run));
            hud_tick(hud);
        }
        char path[4096];
        SDL_snprintf(path, sizeof path, "%s%03d.png", prefix, (int)frame);
        saved = run_is_over(run) ? SDL_SetError("the replay ends before the last frame") == 0
                                 : save_frame(offscreen, hud, blend, path);
    }
    hud_destroy(hud);
    return saved;
}

int main(int count, char **arguments) {
    if (count != 7) {
        fputs(usage, stderr);
        return 2;
    }
    RunOptions options = {arguments[1], arguments[2], .ticks = -1};
    int32_t cue = tick_of_cue(&options, arguments[3]);
    Run run;
    if (cue < 0 || !run_open(&run, &options)) {
        fprintf(stderr, "%s: cannot play it to the cue \"%s\"\n", options.replay, arguments[3]);
        return 1;
    }
    Offscreen offscreen;
    bool saved = offscreen_open(&offscreen, run.world, 2 * WIDTH, 2 * HEIGHT) &&
                 save_frames(&run, &offscreen, cue + SDL_atoi(arguments[4]), SDL_atoi(arguments[5]),
                             arguments[6]);
    if (!saved) {
        fprintf(stderr, "%s: %s\n", options.replay, SDL_GetError());
    }
    offscreen_close(&offscreen);
    run_close(&run);
    return saved ? 0 : 1;
}
