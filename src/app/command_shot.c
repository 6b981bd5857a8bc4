/* `shot`: one moment of a level, saved as a PNG. */
#include "app/commands.h"
#include "app/play/run.h"
#include "app/shell/offscreen.h"
#include "pecking/view/ceremony.h"
#include "pecking/view/hud.h"
#include <SDL_image.h>
#include <math.h>
#include <stdio.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };
enum { WHOLE_LONGEST_SIDE = 8192, WHOLE_MOST_PIXELS = 6000000, WHOLE_SHORTEST_SIDE = 64 };
/* For the smoothest edges, a picture is drawn at twice its size and halved. */
enum { MOST_PIXELS_TO_DOUBLE = 3840 * 2160 };

/* Two pixels a unit, or as many as a picture of manageable size allows. */
static SDL_Point size_for_whole(const Level *level) {
    Box box = scene_whole_box(level);
    float scale = fminf(fminf(2, WHOLE_LONGEST_SIDE / fmaxf(box.w, box.h)),
                        sqrtf(WHOLE_MOST_PIXELS / (box.w * box.h)));
    return (SDL_Point){(int)fmaxf(roundf(box.w * scale), WHOLE_SHORTEST_SIDE),
                       (int)fmaxf(roundf(box.h * scale), WHOLE_SHORTEST_SIDE)};
}

static SDL_Point picture_size(const ShotOptions *options, const Level *level) {
    if (options->width > 0) {
        return (SDL_Point){options->width, options->height};
    }
    return options->whole ? size_for_whole(level) : (SDL_Point){USUAL_WIDTH, USUAL_HEIGHT};
}

static bool draw_ceremony(const Offscreen *offscreen, const World *world) {
    Ceremony *ceremony = ceremony_create(offscreen->canvas, offscreen->font, world);
    if (!ceremony) {
        return false;
    }
    ceremony_skip(ceremony);
    ceremony_draw(ceremony, 1);
    ceremony_destroy(ceremony);
    return true;
}

static bool play_and_draw(Run *run, Offscreen *offscreen, bool whole) {
    Hud *hud = hud_create(offscreen->canvas, offscreen->font, run->world, "");
    if (!hud) {
        return false;
    }
    while (!run_is_over(run)) {
        Input input = run_step(run);
        scene_tick(offscreen->scene, input);
        hud_tick(hud);
    }
    canvas_begin_frame(offscreen->canvas);
    bool drawn = true;
    if (whole) {
        scene_draw_whole(offscreen->scene);
    } else if (run->level->mode == MODE_BRAWL && brawl_info(run->world).over) {
        scene_draw(offscreen->scene, 1);
        drawn = draw_ceremony(offscreen, run->world);
    } else {
        scene_draw(offscreen->scene, 1);
        hud_draw(hud, NULL, 1);
    }
    hud_destroy(hud);
    return drawn && canvas_end_frame(offscreen->canvas);
}

/* NULL on failure, with the cause in SDL_GetError. */
static SDL_Surface *take_picture(Run *run, SDL_Point size, bool whole) {
    int factor = size.x * size.y <= MOST_PIXELS_TO_DOUBLE ? 2 : 1;
    Offscreen offscreen;
    if (!offscreen_open(&offscreen, run->world, size.x * factor, size.y * factor)) {
        return NULL;
    }
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, offscreen.surface->format->format);
    if (picture && (!play_and_draw(run, &offscreen, whole) ||
                    SDL_SoftStretchLinear(offscreen.surface, NULL, picture, NULL) != 0)) {
        SDL_FreeSurface(picture);
        picture = NULL;
    }
    offscreen_close(&offscreen);
    return picture;
}

ExitCode command_shot(const ShotOptions *options) {
    const char *extension = SDL_strrchr(options->output, '.');
    if (extension && SDL_strcasecmp(extension, ".json") == 0) {
        fprintf(stderr, "%s: -o names a JSON file, and the picture would replace it; use .png\n",
                options->output);
        return EXIT_BAD_USAGE;
    }
    if (is_map_file(options->output)) {
        fprintf(stderr, "%s: -o names a map, and the picture would replace it; use .png\n",
                options->output);
        return EXIT_BAD_USAGE;
    }
    int32_t ticks = options->ticks < 0 && !options->replay ? 0 : options->ticks;
    Run run;
    if (!run_open(&run, &(RunOptions){options->level, options->replay, .ticks = ticks})) {
        return EXIT_BAD_FILE;
    }
    SDL_Surface *picture = take_picture(&run, picture_size(options, run.level), options->whole);
    bool saved = picture && IMG_SavePNG(picture, options->output) == 0;
    if (!saved) {
        fprintf(stderr, "%s: cannot %s the picture: %s\n", options->output,
                picture ? "save" : "draw", SDL_GetError());
    }
    SDL_FreeSurface(picture);
    run_close(&run);
    return saved ? EXIT_DONE : EXIT_BAD_FILE;
}
