/* Every command and option, once, for both the parser and the help. */
#pragma once
#include "app/commands.h"
#include <stddef.h>

/* Only the chosen command's options matter. */
typedef struct {
    PlayOptions play;
    EditOptions edit;
    CheckOptions check;
    SimOptions sim;
    ShotOptions shot;
    ImportOptions import;
    BenchOptions bench;
    SolveOptions solve;
    char *const *levels; /* the words that are not options */
    int level_count;
} Arguments;

/* What an option takes, and so what it is stored as. */
typedef enum {
    TAKES_NOTHING, /* bool */
    TAKES_TEXT,    /* const char * */
    TAKES_WORDS,   /* MapWords: text, and the option may be repeated */
    TAKES_COUNT,   /* int32_t */
    TAKES_SEED,    /* int64_t */
    TAKES_SIZE,    /* the shot's width and height */
    TAKES_FORMS,   /* uint32_t, with a bit for each Form named; given again, it adds more */
} OptionTakes;

typedef struct {
    const char *name;
    const char *value_name; /* NULL for TAKES_NOTHING */
    OptionTakes takes;
    bool required;       /* only of TAKES_TEXT */
    size_t offset;       /* in Arguments */
    int64_t least, most; /* of a number */
    const char *help;
} CommandOption;

typedef enum {
    LEVELS_NONE_OR_ONE,
    LEVELS_ONE,
    LEVELS_ONE_OR_MORE,
    LEVELS_NONE,
    LEVELS_ONE_MAP
} LevelsTaken;

typedef struct {
    const char *name;
    const char *summary;
    LevelsTaken levels;
    const CommandOption *options; /* the last one's name is NULL */
    ExitCode (*run)(Arguments *arguments);
} Command;

/* The first is what runs when none is named. The last one's name is NULL. */
extern const Command command_table[];

extern const Arguments default_arguments;
