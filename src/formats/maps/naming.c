#include "formats/maps/naming.h"
#include "formats/maps/members.h"
#include "pecking/formats/vocabulary.h"
#include <string.h>

static const char joints[] = " -_";

bool name_is(const char *word, size_t length, const char *name) {
    const char *end = word + length;
    for (;; word++, name++) {
        while (word < end && strchr(joints, *word)) {
            word++;
        }
        name += strspn(name, joints);
        if (word == end || !word_is(word, 1, (char[]){*name, '\0'})) {
            return word == end && !*name;
        }
    }
}

bool path_ends_with(const char *path, const char *tail) {
    size_t whole = strlen(path);
    size_t length = strlen(tail);
    return length <= whole && word_is(path + whole - length, length, tail) &&
           (length == whole || path[whole - length - 1] == '/');
}

Kind kind_named(const char *name) {
    Kind kind = {NO_NAME, NO_NAME};
    size_t length = strlen(name);
    for (int row = 0; tile_kinds[row].name; row++) {
        kind.tile = name_is(name, length, tile_kinds[row].name) ? row : kind.tile;
    }
    for (int row = 0; entity_kinds[row].name; row++) {
        kind.entity = name_is(name, length, entity_kinds[row].name) ? row : kind.entity;
    }
    return kind;
}

static Phrase kind_hint(const char *word) {
    Guess guess = guess_start(word, strlen(word));
    for (const EntityKind *kind = entity_kinds; kind->name; kind++) {
        guess_offer(&guess, kind->name);
    }
    return guess.nearest ? names_hint(NAMES(entity_kinds), word, strlen(word))
                         : names_hint(NAMES(tile_kinds), word, strlen(word));
}

bool map_alias_is_valid(const char *alias, Problems *problems) {
    const char *equals = strrchr(alias, '=');
    if (!equals || equals == alias) {
        problems_add(problems, SEVERITY_ERROR, "--as takes NAME=KIND, as in ladder=air, not %s",
                     in_quotes(alias).text);
        return false;
    }
    if (!kind_is_known(kind_named(equals + 1))) {
        problems_add(problems, SEVERITY_ERROR, "--as: %s is no kind of tile or entity; %s",
                     in_quotes(equals + 1).text, kind_hint(equals + 1).text);
        return false;
    }
    return true;
}

Kind aliases_look_up(Aliases *aliases, const char *name) {
    const MapWords *words = &aliases->map->options->aliases;
    Kind kind = {NO_NAME, NO_NAME};
    for (int32_t i = 0; i < words->count; i++) {
        const char *equals = strrchr(words->items[i], '=');
        if (*name && name_is(words->items[i], (size_t)(equals - words->items[i]), name)) {
            aliases->used[i] = true;
            kind = kind_named(equals + 1);
        }
    }
    return kind;
}

void aliases_warn_of_unused(const Aliases *aliases) {
    const MapWords *words = &aliases->map->options->aliases;
    for (int32_t i = 0; i < words->count; i++) {
        if (!aliases->used[i]) {
            map_warning(aliases->map, "--as %s names nothing in the chosen layers or the objects",
                        in_quotes(words->items[i]).text);
        }
    }
}
