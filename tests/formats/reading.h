/* Files written inside tests. In their text and in expected messages, ` stands for ". */
#pragma once
#include "pecking/formats/level_file.h"
#include "pecking/formats/replay.h"
#include "support/check.h"

/* The keys of a small, faultless level, and that level with more keys or another entity. */
#define TILES "`tiles`: [`.....`, `.....`, `#####`]"
#define LEADER_AND_COOP "{`type`: `leader`, `x`: 0, `y`: 1}, {`type`: `coop`, `x`: 4, `y`: 1}"
#define ENTITIES "`entities`: [" LEADER_AND_COOP "]"
#define LEVEL_WITH(keys) "{" keys ", " TILES ", " ENTITIES "}"
#define LEVEL_WITH_ENTITY(keys) "{" TILES ", `entities`: [" LEADER_AND_COOP ", {" keys "}]}"
/* A larger one, 12 cells wide with its floor in row 9, and the start of an entity to put in it. */
#define YARD_TILES "`tiles`: [``, ``, ``, ``, ``, ``, ``, ``, ``, `############`]"
#define YARD_WITH(entities)                                                                        \
    "{" YARD_TILES ", `entities`: [" AT(leader, 0, 8) "}," AT(coop, 11, 8) "}," entities "]}"
#define AT(type, x, y) "{`type`: `" #type "`, `x`: " #x ", `y`: " #y
/* A brawl in that yard, of three against two, with more keys or more entities after a comma. */
#define SUNS AT(team, 1, 8) ", `count`: 3}"
#define MOONS AT(team, 10, 8) ", `team`: 1, `count`: 2}"
#define ARENA_OF(keys, entities)                                                                   \
    "{`mode`: `brawl`" keys ", " YARD_TILES ", `entities`: [" entities "]}"
#define ARENA_WITH(keys, entities) ARENA_OF(keys, SUNS "," MOONS entities)

typedef struct {
    char text[16384];
} Printed;

Printed with_quotes(const char *text);
/* As they are printed for a file called "a". */
Printed printed_problems(const Problems *problems);
/* Reads the stream from its start, and closes it. */
Printed printed_to(FILE *stream);

/* These fail the test on any problem. */
Level *clean_level(const char *text);
Replay *clean_replay(const char *text);
/* This lets warnings pass. */
Level *loaded_level(const char *text);

/* What reading it prints, checking on the way that exactly an error stops it from loading. */
Printed level_says(const char *text);
Printed replay_says(const char *text);

#define assert_says(printed, lines)                                                                \
    assert_string_equal((printed).text, with_quotes(lines "\n").text)

/* `start`, then `middle` so many times, then `end`, for the caller to free. */
char *repeated(const char *start, const char *middle, size_t times, const char *end);

/* The next of a seeded series, from 0 to below `bound`. */
uint32_t roll(uint64_t *seed, uint32_t bound);
