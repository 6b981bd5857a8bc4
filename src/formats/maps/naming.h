/* Names in a map: how they match, and what they stand for. */
#pragma once
#include "formats/maps/map.h"

/* Ignores letter case, spaces, - and _, so that "One_way" is "one-way". `word` need not end at
 * `length`. */
bool name_is(const char *word, size_t length, const char *name);
/* Whether the last steps of a path such as "World/Cave" are `tail`, in any letter case. */
bool path_ends_with(const char *path, const char *tail);

/* What a name stands for. At most one of the two is not NO_NAME. */
typedef struct {
    int tile;   /* a Tile */
    int entity; /* an EntityType */
} Kind;

static inline bool kind_is_known(Kind kind) {
    return kind.tile != NO_NAME || kind.entity != NO_NAME;
}

Kind kind_named(const char *name);

/* The options' NAME=KIND pairs, which remember whether they were of use. */
typedef struct {
    const Map *map;
    bool used[MAX_MAP_WORDS];
} Aliases;

/* What the last alias of that name says, if there is one. */
Kind aliases_look_up(Aliases *aliases, const char *name);
void aliases_warn_of_unused(const Aliases *aliases);
