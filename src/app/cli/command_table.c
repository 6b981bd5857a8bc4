#include "app/cli/command_table.h"
#include "pecking/formats/replay.h"

enum { MAX_THREADS = 256, SHOT_MIN_SIDE = 16, SHOT_MAX_SIDE = 8192 };

#define INTO(field) .offset = offsetof(Arguments, field)
#define FLAG(word, field, text)                                                                    \
    { (word), INTO(field), .help = (text) }
#define TEXT(word, value, field, text)                                                             \
    { (word), (value), TAKES_TEXT, INTO(field), .help = (text) }
#define COUNT(word, field, least, most, text)                                                      \
    { (word), "N", TAKES_COUNT, INTO(field), (least), (most), (text) }

static const char replay_help[] = "take the input from the replay F (default: hold nothing)";

static const CommandOption play_options[] = {
    TEXT("--replay", "F", play.replay, "watch the replay F"),
    TEXT("--record", "F", play.record, "save the run as the replay F"),
    TEXT("--campaign", "F", play.campaign, "offer the levels of the campaign F on the map"),
    TEXT("--arenas", "FOLDER", play.arenas, "offer the brawls in FOLDER on the set-up screen"),
    FLAG("--narrate", play.narrate, "print a line whenever something changes, for scripts"),
    {0},
};

static const CommandOption stampede_options[] = {
    {"--seed", "N", TAKES_SEED, INTO(play.stampede_seed), 0, UINT32_MAX,
     .help = "play the stages of this seed (default: a fresh one)"},
    FLAG("--narrate", play.narrate, "print a line whenever something changes, for scripts"),
    {0},
};

static const CommandOption edit_options[] = {
    FLAG("--narrate", edit.narrate, "print a line whenever something changes, for scripts"),
    {0},
};

static const CommandOption check_options[] = {
    FLAG("--strict", check.strict, "fail on warnings too"),
    {0},
};

static const CommandOption sim_options[] = {
    TEXT("--replay", "F", sim.replay, replay_help),
    COUNT("--ticks", sim.ticks, 0, REPLAY_MAX_TICKS,
          "stop after N ticks (default: the replay's length, else 600)"),
    {"--seed", "N", TAKES_SEED, INTO(sim.seed), 0, UINT32_MAX,
     .help = "the random seed (default: the replay's, else 1)"},
    COUNT("--threads", sim.threads, 1, MAX_THREADS,
          "use at most N threads; the result is the same"),
    COUNT("--every", sim.every, 1, INT32_MAX, "print a line after every Nth tick, and the last"),
    FLAG("--members", sim.members, "list every living hen and following owlet"),
    {0},
};

static const CommandOption shot_options[] = {
    TEXT("--replay", "F", shot.replay, replay_help),
    COUNT("--ticks", shot.ticks, 0, REPLAY_MAX_TICKS,
          "draw after N ticks (default: the replay's length, else 0)"),
    {"--size", "WxH", TAKES_SIZE, INTO(shot), SHOT_MIN_SIDE, SHOT_MAX_SIDE,
     .help = "the picture's size in pixels (default 1280x720)"},
    FLAG("--whole", shot.whole, "fit the entire level into the picture"),
    {"-o", "F.png", TAKES_TEXT, INTO(shot.output), .help = "the picture to write",
     .required = true},
    {0},
};

static const CommandOption import_options[] = {
    TEXT("--level", "NAME", import.choices.level,
         "the LDtk level, as NAME or WORLD/NAME (default: the first)"),
    {"--layer", "NAME", TAKES_WORDS, INTO(import.choices.layers),
     .help = "take the ground from this layer, as NAME or GROUP/NAME; may be repeated"},
    {"--as", "NAME=KIND", TAKES_WORDS, INTO(import.choices.aliases),
     .help = "what a name stands for, as in ladder=air or Player=leader; may be repeated"},
    {"-o", "LEVEL", TAKES_TEXT, INTO(import.output), .help = "the level to write",
     .required = true},
    {0},
};

static const CommandOption bench_options[] = {
    TEXT("--scene", "NAME", bench.scene,
         "line (default), flocks, wake, forms, brawl, heap, merge, loss or stray"),
    COUNT("--members", bench.members, 1, LEVEL_MAX_HENS, "the hens in it (default 10000)"),
    TEXT("--level", "F", bench.level, "time the level F in place of a scene"),
    TEXT("--replay", "F", bench.replay, replay_help),
    COUNT("--threads", bench.threads, 1, MAX_THREADS, "use at most N threads (default 1)"),
    FLAG("--draw", bench.draw, "time the drawing too, at 1280x720 with no GPU"),
    TEXT("--detail", "WORD", bench.detail, "draw in low or high detail (default high)"),
    COUNT("--every", bench.every, 1, REPLAY_MAX_TICKS,
          "draw every Nth tick (default: 20 in a scene, 1 in a level)"),
    FLAG("--cpu", bench.cpu, "count processor time, which a busy machine disturbs less"),
    FLAG("--json", bench.json, "print the result as JSON"),
    {0},
};

static const CommandOption solve_options[] = {
    COUNT("--seconds", solve.seconds, 1, 24 * 60 * 60, "give up after N seconds (default 60)"),
    {"--without", "FORM,...", TAKES_FORMS, INTO(solve.without), .help = "do not use these forms"},
    FLAG("--perfect", solve.perfect, "rescue every hen and owlet"),
    TEXT("--route", "F", solve.route, "first follow the waypoints in the route F"),
    COUNT("--states", solve.states, 1, 1000000000,
          "give up after about N states, which is the same on any machine"),
    COUNT("--threads", solve.threads, 1, MAX_THREADS,
          "use N threads (default: one for each core); the result is the same"),
    TEXT("--picture", "F.png", solve.picture,
         "where to draw a search that fails (default: beside the replay)"),
    {"-o", "REPLAY", TAKES_TEXT, INTO(solve.output), .help = "the replay to write",
     .required = true},
    {0},
};

static const CommandOption no_options[] = {{0}};

const Arguments default_arguments = {
    .play = {.stampede_seed = -1},
    .solve = {.seconds = 60, .states = INT32_MAX},
    .sim = {.ticks = -1, .seed = -1, .threads = 1},
    .shot = {.ticks = -1},
    .bench = {.threads = 1},
};

static ExitCode run_play(Arguments *arguments) {
    arguments->play.level = arguments->level_count ? arguments->levels[0] : NULL;
    return command_play(&arguments->play);
}

static ExitCode run_stampede(Arguments *arguments) {
    arguments->play.stampede = true;
    return command_play(&arguments->play);
}

static ExitCode run_edit(Arguments *arguments) {
    arguments->edit.level = arguments->levels[0];
    return command_edit(&arguments->edit);
}

static ExitCode run_check(Arguments *arguments) {
    arguments->check.levels = arguments->levels;
    arguments->check.level_count = arguments->level_count;
    return command_check(&arguments->check);
}

static ExitCode run_sim(Arguments *arguments) {
    arguments->sim.level = arguments->levels[0];
    return command_sim(&arguments->sim);
}

static ExitCode run_shot(Arguments *arguments) {
    arguments->shot.level = arguments->levels[0];
    return command_shot(&arguments->shot);
}

static ExitCode run_import(Arguments *arguments) {
    arguments->import.map = arguments->levels[0];
    return command_import(&arguments->import);
}

static ExitCode run_solve(Arguments *arguments) {
    arguments->solve.level = arguments->levels[0];
    return command_solve(&arguments->solve);
}

static ExitCode run_bench(Arguments *arguments) {
    return command_bench(&arguments->bench);
}

static ExitCode run_schema(Arguments *arguments) {
    (void)arguments;
    return command_schema();
}

const Command command_table[] = {
    {"play", "play one level at once, or start from the title screen", LEVELS_NONE_OR_ONE,
     play_options, run_play},
    {"stampede", "double a flock stage by stage, up to 100,000 hens", LEVELS_NONE, stampede_options,
     run_stampede},
    {"edit", "open a level in the editor; a new file is created on save", LEVELS_ONE, edit_options,
     run_edit},
    {"check", "list every problem of each level", LEVELS_ONE_OR_MORE, check_options, run_check},
    {"schema", "print the JSON Schema of levels, for a text editor", LEVELS_NONE, no_options,
     run_schema},
    {"sim", "run a level with no window and print a report as JSON", LEVELS_ONE, sim_options,
     run_sim},
    {"shot", "draw one moment of a level to a PNG file, with no display", LEVELS_ONE, shot_options,
     run_shot},
    {"import", "convert a Tiled or LDtk map to a level", LEVELS_ONE_MAP, import_options,
     run_import},
    {"solve", "search for a run that wins a level", LEVELS_ONE, solve_options, run_solve},
    {"bench", "time the simulation of a crowd", LEVELS_NONE, bench_options, run_bench},
    {0},
};
