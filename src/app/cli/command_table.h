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
    VALUE_NONE,  /* bool */
    VALUE_TEXT,  /* const char * */
    VALUE_WORDS, /* MapWords: text, and the option may be repeated */
    VALUE_COUNT, /* int32_t */
    VALUE_SEED,  /* int64_t */
    VALUE_SIZE,  /* the shot's width and height */
    VALUE_FORMS, /* uint32_t, with a bit for each Form named; given again, it adds more */
} ValueKind;

typedef struct {
    const char *name;
    const char *value_name; /* NULL for VALUE_NONE */
    ValueKind kind;
    bool required;       /* only of VALUE_TEXT */
    size_t offset;       /* in Arguments */
    int64_t least, most; /* of a number */
    const char *help;
} Option;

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
    const Option *options; /* the last one's name is NULL */
    ExitCode (*run)(Arguments *arguments);
} Command;

/* The first is what runs when none is named. The last one's name is NULL. */
extern const Command command_table[];

extern const Arguments default_arguments;
