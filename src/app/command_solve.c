/* `solve`: searches a copy of the level that lacks the forms left out, then proves the run on the
 * level itself. */
#include "app/commands.h"
#include "app/files/load.h"
#include "app/files/record_path.h"
#include "app/solve/journey.h"
#include "app/solve/shortfall.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include <SDL.h>

typedef struct {
    World *world;
    Recorder recorder;
    uint32_t forms_used;
} Proof;

static uint16_t buttons_of(uint32_t forms) {
    uint16_t buttons = 0;
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (forms >> form & 1) {
            buttons |= form_button(form);
        }
    }
    return buttons;
}

/* A route's `hold` may name a form that is left out, which in the search did nothing. */
static bool prove(Proof *proof, const Replay *found, const SolveOptions *options) {
    World *world = proof->world;
    uint16_t allowed = (uint16_t)~buttons_of(options->without);
    Playback playback = playback_start(found);
    while (!playback_finished(&playback) && world_info(world).status == STATUS_PLAYING) {
        Input input = playback_next(&playback);
        input.buttons &= allowed;
        world_step(world, input);
        if (!recorder_add(&proof->recorder, input, world)) {
            return false;
        }
        for (int32_t i = 0; i < world_info(world).leaders; i++) {
            proof->forms_used |= 1U << flock_info(world, i).form;
        }
    }
    return world_info(world).status == STATUS_WON && (!options->perfect || world_is_perfect(world));
}

static void print_win(const Proof *proof, const Effort *effort) {
    WorldInfo info = world_info(proof->world);
    printf("%s: won in %.1f s of play with %s of %s hens and %d of %d owlets; forms used:",
           effort->options->level, (double)info.tick / TICKS_PER_SECOND,
           grouped(info.members_count + world_hens_on_plates(proof->world)).text,
           grouped(info.hens).text, (int)info.owlets,
           (int)level_count_entities(world_level(proof->world), ENTITY_OWLET));
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (proof->forms_used >> form & 1) {
            printf(" %s", form_name(form));
        }
    }
    printf("%s\n%s: found in %s and %.1f s\n", proof->forms_used >> FORM_TOWER ? "" : " none",
           effort->options->output, how_many(effort->states, "state").text, effort_seconds(effort));
}

static bool prove_and_save(Journey *journey, const Effort *effort, const Level *level) {
    const SolveOptions *options = effort->options;
    Proof proof = {.world = world_create(level, DEFAULT_SEED)};
    if (!proof.world) {
        return journey_fail(journey, "out of memory");
    }
    proof.recorder = recorder_start(proof.world);
    bool saved = false;
    if (!prove(&proof, recorder_finish(&journey->recorder, journey->recorded), options)) {
        journey_fail(journey, "the run is no %swin when played from the start, so it is not saved",
                     options->perfect ? "perfect " : "");
    } else if (save_replay(recorder_finish(&proof.recorder, proof.world), options->output)) {
        print_win(&proof, effort);
        saved = true;
    }
    recorder_release(&proof.recorder);
    world_destroy(proof.world);
    return saved;
}

/* From wherever the route has left the flock. */
static bool find_the_rest(Journey *journey, Effort *effort) {
    Leg leg = effort_find_leg(effort, journey->searched, NULL);
    journey->line = 0;
    if (leg.outcome == SEARCH_OUT_OF_MEMORY) {
        return journey_fail(journey, "out of memory");
    }
    return leg.outcome == SEARCH_FOUND && journey_play(journey, leg);
}

static bool solve(const Level *level, const SolveOptions *options) {
    Level restricted = *level;
    restricted.forms &= ~options->without;
    Effort effort;
    Journey journey = {.path = options->route ? options->route : options->level,
                       .find_leg = effort_find_leg,
                       .context = &effort,
                       .perfect = options->perfect};
    bool solved = (effort_begin(&effort, options) || journey_fail(&journey, "out of memory")) &&
                  journey_open(&journey, &restricted) &&
                  (!options->route || journey_follow_route(&journey)) &&
                  find_the_rest(&journey, &effort) && prove_and_save(&journey, &effort, level);
    if (effort.solver) {
        shortfall_report(&effort, level);
    }
    effort_end(&effort);
    journey_close(&journey);
    return solved;
}

static bool has_a_way_to_win(const Level *level, const char *path) {
    if (level->mode == MODE_BRAWL) {
        fprintf(stderr, "%s: a brawl has no way to win to search for; sim plays a round of it\n",
                path);
    }
    return level->mode != MODE_BRAWL;
}

ExitCode command_solve(const SolveOptions *options) {
    const char *extension = options->picture ? SDL_strrchr(options->picture, '.') : ".png";
    if (!extension || SDL_strcasecmp(extension, ".png") != 0) {
        fprintf(stderr, "%s: --picture names the PNG file to write, so it must end in .png\n",
                options->picture);
        return EXIT_BAD_USAGE;
    }
    Level *level = load_level(options->level);
    bool solved = level && has_a_way_to_win(level, options->level) &&
                  can_record_to(options->output) && solve(level, options);
    level_destroy(level);
    return solved ? EXIT_DONE : EXIT_BAD_FILE;
}
