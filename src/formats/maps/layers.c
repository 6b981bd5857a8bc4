/* Which layers make the ground. */
#include "formats/maps/draft.h"
#include "formats/maps/members.h"
#include "formats/maps/tally.h"
#include <string.h>

static bool is_letter(char letter, bool capital) {
    return letter >= (capital ? 'A' : 'a') && letter <= (capital ? 'Z' : 'z');
}

/* A word ends with its letters, or at a capital, as in "LevelCollision". */
static size_t word_length(const char *text) {
    size_t length = 0;
    while (is_letter(text[length], true)) {
        length++;
    }
    while (is_letter(text[length], false)) {
        length++;
    }
    return length;
}

static bool is_named_like_collision(const char *path) {
    static const char *const anywhere[] = {"collision", "collisions", "collide",
                                           "collides",  "collider",   "colliders",
                                           "solid",     "solids",     NULL};
    /* These also begin the names of pictures, such as "Wall shadows". */
    static const char *const alone[] = {"ground",   "terrain",   "wall", "walls",
                                        "platform", "platforms", NULL};
    static const char *const denials[] = {"no", "non", "not", "without", NULL};
    bool is_denied = false;
    for (const char *at = path; *at;) {
        size_t length = word_length(at);
        if (!is_denied && names_find((Names){anywhere, sizeof *anywhere}, at, length) != NO_NAME) {
            return true;
        }
        if (length > 0) {
            is_denied = names_find((Names){denials, sizeof *denials}, at, length) != NO_NAME;
        }
        at += length ? length : 1;
    }
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    return names_find((Names){alone, sizeof *alone}, name, strlen(name)) != NO_NAME;
}

static NameList list_layers(const Map *map, bool only_chosen) {
    Tally names = {0};
    for (const Layer *layer = map->layers; layer; layer = layer->next) {
        if (layer->chosen || !only_chosen) {
            tally_add(&names, layer->path);
        }
    }
    return tally_names(&names);
}

typedef bool LayerTest(const char *path, const char *wanted);

static bool choose_where(Map *map, LayerTest *test, const char *wanted) {
    bool any = false;
    for (Layer *layer = map->layers; layer; layer = layer->next) {
        if (test(layer->path, wanted)) {
            any = layer->chosen = true;
        }
    }
    return any;
}

static bool has_path(const char *path, const char *wanted) {
    return strcmp(path, wanted) == 0;
}

static bool is_in_group(const char *path, const char *group) {
    size_t length = strlen(group);
    return strlen(path) > length && path[length] == '/' && word_is(path, length, group);
}

static void choose_wanted(Map *map, const char *wanted) {
    if (!choose_where(map, has_path, wanted) && !choose_where(map, path_ends_with, wanted) &&
        !choose_where(map, is_in_group, wanted)) {
        map_error(map, "no %s is named %s; the map has %s", map->layer_noun, in_quotes(wanted).text,
                  list_layers(map, false).text);
    }
}

/* Gives the reason, for the note. */
static const char *choose_usual(Map *map) {
    bool any = false;
    for (Layer *layer = map->layers; layer; layer = layer->next) {
        layer->chosen = is_named_like_collision(layer->path);
        any |= layer->chosen;
    }
    for (Layer *layer = map->layers; layer && !any; layer = layer->next) {
        layer->chosen = true;
    }
    return any ? " (named like collision)" : " (all there are)";
}

static bool find_cell_size(Draft *draft) {
    const Layer *first = NULL;
    for (const Layer *layer = draft->map->layers; layer; layer = layer->next) {
        if (layer->chosen && !first) {
            first = layer;
            draft->cell_size = layer->cell_size;
        } else if (layer->chosen && layer->cell_size.x != first->cell_size.x) {
            map_error(draft->map,
                      "the layers %s and %s have cells of %.0f and %.0f pixels, so they cannot "
                      "share a grid; pick one with --layer",
                      in_quotes(first->path).text, in_quotes(layer->path).text, first->cell_size.x,
                      layer->cell_size.x);
            return false;
        }
    }
    return true;
}

bool choose_layers(Draft *draft) {
    Map *map = draft->map;
    const MapWords *wanted = &map->options->layers;
    if (!map->layers) {
        map_error(map, "there is no %s to make the ground from", map->layer_noun);
        return false;
    }
    for (int32_t i = 0; i < wanted->count; i++) {
        choose_wanted(map, wanted->items[i]);
    }
    const char *reason = wanted->count ? "" : choose_usual(map);
    char *note = map->problems->note;
    size_t used = strlen(note);
    snprintf(note + used, sizeof map->problems->note - used, "layers %s%s",
             list_layers(map, true).text, reason);
    return map_is_sound(map) && find_cell_size(draft);
}
