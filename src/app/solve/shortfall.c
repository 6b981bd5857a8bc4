#include "app/solve/shortfall.h"
#include "app/solve/reach_picture.h"
#include "pecking/formats/system.h"
#include "pecking/formats/words.h"
#include <SDL.h>
#include <stdio.h>

static const char *const endings[] = {
    [SOLVER_SEARCHING] = "it came to the limit of --states",
    [SOLVER_EXHAUSTED] = "it ran out of new things to try",
    [SOLVER_FULL] = "it can remember no more states",
    [SOLVER_STOPPED] = "it came to the limit of --seconds",
    [SOLVER_OUT_OF_MEMORY] = "it ran out of memory",
};

static void print_nearest(const Effort *effort, const Level *level) {
    Foothold nearest = effort->findings.nearest;
    const char *end = effort->was_for_a_waypoint ? "waypoint" : "coop";
    if (!effort->was_for_a_waypoint && level_count_entities(level, ENTITY_COOP) == 0) {
        fputs("  nearest: the level has no coop\n", stderr);
        return;
    }
    fprintf(stderr, "  nearest: cell %d %d, ", (int)nearest.cell.column, (int)nearest.cell.row);
    if (nearest.tiles == SOLVER_NO_WAY_ROUND) {
        fputs("walled off", stderr);
    } else {
        fputs(how_many(nearest.tiles, "tile").text, stderr);
    }
    fprintf(stderr, " from the %s, with %s\n", end, how_many(nearest.hens, "hen").text);
}

static void print_richest(const Effort *effort, const Level *level) {
    Foothold richest = effort->findings.richest;
    fprintf(stderr, "  most hens: %s of the level's %s", grouped(richest.hens).text,
            grouped(level_hen_count(level)).text);
    if (effort->options->perfect) {
        fprintf(stderr, ", with %d of its %d owlets\n", (int)richest.owlets,
                (int)level_count_entities(level, ENTITY_OWLET));
    } else {
        fprintf(stderr, "; the goal is %s\n", grouped(level->goal_hens).text);
    }
}

/* Beside the replay, unless that is a device such as /dev/null. For SDL_free. */
static char *picture_path(const SolveOptions *options) {
    if (options->picture) {
        return SDL_strdup(options->picture);
    }
    if (path_status(options->output).kind == PATH_DEVICE) {
        return SDL_strdup("reached.png");
    }
    int stem = (int)SDL_strlen(options->output);
    const char *extension = SDL_strrchr(options->output, '.');
    if (extension && SDL_strcasecmp(extension, ".json") == 0) {
        stem = (int)(extension - options->output);
    }
    char *path = NULL;
    return SDL_asprintf(&path, "%.*s.reached.png", stem, options->output) < 0 ? NULL : path;
}

void shortfall_report(const Effort *effort, const Level *level) {
    fprintf(stderr, "%s: no %swin was found in %s and %.1f s: %s\n", effort->options->level,
            effort->options->perfect ? "perfect " : "", how_many(effort->states, "state").text,
            effort_seconds(effort), endings[effort->findings.status]);
    print_nearest(effort, level);
    print_richest(effort, level);
    char *path = picture_path(effort->options);
    if (path && reach_picture_save(level, effort->solver, effort->findings.nearest.cell, path)) {
        fprintf(stderr, "  where it has been: %s\n", path);
    } else {
        fprintf(stderr, "%s: cannot save the picture: %s\n", path ? path : effort->options->output,
                SDL_GetError());
    }
    SDL_free(path);
    fputs("There may still be a way that the search did not try.\n", stderr);
}
