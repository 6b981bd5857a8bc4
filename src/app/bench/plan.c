#include "app/bench/plan.h"
#include "app/cli/help.h"
#include "pecking/formats/words.h"
#include <string.h>

enum { USUAL_MEMBERS = 10000, SCENE_TICKS_PER_FRAME = 20 };

static const Command *bench_command(void) {
    return &command_table[names_find(NAMES(command_table), "bench", strlen("bench"))];
}

/* NO_NAME when it has said that the word is none of these. */
static int choose(const char *option, const char *word, const char *const *choices) {
    Names names = {choices, sizeof *choices};
    size_t length = strlen(word);
    int row = names_find(names, word, length);
    if (row == NO_NAME) {
        refuse_usage(bench_command(), "%s: unknown %s; %s", option, quoted(word, length).text,
                     names_hint(names, word, length).text);
    }
    return row;
}

int32_t bench_members(const BenchOptions *options) {
    return options->members > 0 ? options->members : USUAL_MEMBERS;
}

static bool plan_scene(const BenchOptions *options, BenchPlan *plan) {
    const char *names[BENCH_SCENE_COUNT + 1] = {NULL};
    for (int i = 0; i < BENCH_SCENE_COUNT; i++) {
        names[i] = bench_scenes[i]->name;
    }
    int row = options->scene ? choose("--scene", options->scene, names) : 0;
    if (row == NO_NAME) {
        return false;
    }
    const BenchScene *scene = plan->scene = bench_scenes[row];
    int32_t members = bench_members(options);
    return (members >= scene->fewest && members <= scene->most) ||
           refuse_usage(bench_command(), "--members: the scene \"%s\" takes from %d to %d",
                        scene->name, (int)scene->fewest, (int)scene->most);
}

static bool plan_drawing(const BenchOptions *options, BenchPlan *plan) {
    enum { LOW, HIGH };
    static const char *const details[] = {[LOW] = "low", [HIGH] = "high", NULL};
    int detail = options->detail ? choose("--detail", options->detail, details) : HIGH;
    int32_t usual = options->level ? 1 : SCENE_TICKS_PER_FRAME;
    plan->ticks_per_frame = options->every > 0 ? options->every : usual;
    plan->low_detail = detail == LOW;
    return detail != NO_NAME;
}

static const char *clash_among(const BenchOptions *options) {
    if (options->level && (options->scene || options->members > 0)) {
        return "--level has its own hens, so it goes with neither --scene nor --members";
    }
    if (options->replay && !options->level) {
        return "--replay needs --level";
    }
    return !options->draw && (options->detail || options->every > 0)
               ? "--detail and --every need --draw"
               : NULL;
}

bool bench_plan(const BenchOptions *options, BenchPlan *plan) {
    *plan = (BenchPlan){.clock = options->cpu ? processor_clock : wall_clock};
    const char *clash = clash_among(options);
    if (clash) {
        return refuse_usage(bench_command(), "%s", clash);
    }
    return (options->level || plan_scene(options, plan)) &&
           (!options->draw || plan_drawing(options, plan));
}
