/* The commands of the program, each given its parsed command line. */
#pragma once
#include "pecking/formats/maps.h"
#include <stdbool.h>
#include <stdint.h>

typedef enum { EXIT_DONE = 0, EXIT_BAD_FILE = 1, EXIT_BAD_USAGE = 2 } ExitCode;

typedef struct {
    const char *level;       /* NULL opens the title screen */
    const char *replay;      /* or NULL */
    const char *record;      /* or NULL */
    const char *campaign;    /* NULL for the shipped one */
    const char *arenas;      /* a folder; NULL for the shipped one */
    const char *preferences; /* the folder for saves and settings; NULL for the player's own */
    bool narrate;            /* print a line whenever something changes, for a script to wait on */
    bool edit;               /* open the level in the editor */
    bool in_page;  /* of a browser: nothing quits, and full screen and vsync are not the game's */
    bool stampede; /* start one at once, in place of the title screen */
    int64_t stampede_seed; /* -1 for a fresh one */
} PlayOptions;

typedef struct {
    const char *level;
    bool narrate;
} EditOptions;

typedef struct {
    const char *level, *output;
    const char *replay; /* or NULL */
    int32_t ticks;      /* -1 when not given */
    int width, height;  /* 0 when not given */
    bool whole;
} ShotOptions;

typedef struct {
    const char *scene; /* or NULL */
    int32_t members;   /* 0 when not given */
    int32_t threads;
    bool draw, json;
    bool cpu;
    int32_t every;                       /* 0 when not given */
    const char *level, *replay, *detail; /* or NULL */
} BenchOptions;

typedef struct {
    char *const *levels;
    int level_count;
    bool strict;
} CheckOptions;

typedef struct {
    const char *level;
    const char *replay; /* or NULL */
    int32_t ticks;      /* -1 when not given */
    int64_t seed;       /* -1 when not given */
    int32_t threads;
    int32_t every; /* 0 when not given */
    bool members;
} SimOptions;

typedef struct {
    const char *map, *output;
    MapOptions choices;
} ImportOptions;

typedef struct {
    const char *level, *output;
    const char *route, *picture; /* or NULL */
    int32_t seconds, states;
    int32_t threads;  /* 0 for all cores */
    uint32_t without; /* bit 1 << Form is set for each form left out */
    bool perfect;
} SolveOptions;

ExitCode command_solve(const SolveOptions *options);
ExitCode command_check(const CheckOptions *options);
ExitCode command_sim(const SimOptions *options);
ExitCode command_play(const PlayOptions *options);
ExitCode command_edit(const EditOptions *options);
ExitCode command_shot(const ShotOptions *options);
ExitCode command_import(const ImportOptions *options);
ExitCode command_bench(const BenchOptions *options);
ExitCode command_schema(void);
