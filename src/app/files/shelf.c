#include "app/files/shelf.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/system.h"
#include "pecking/formats/words.h"
#include <SDL.h>
#include <errno.h>
#include <string.h>

static bool ends_with(const char *name, const char *ending) {
    size_t length = strlen(name);
    return length >= strlen(ending) && SDL_strcasecmp(name + length - strlen(ending), ending) == 0;
}

static bool add(Shelf *shelf, const char *file) {
    OwnLevel *items = SDL_realloc(shelf->items, ((size_t)shelf->count + 1) * sizeof *items);
    char *path = NULL;
    shelf->items = items ? items : shelf->items;
    if (!items || SDL_asprintf(&path, "%s%s", shelf->folder, file) < 0) {
        SDL_OutOfMemory();
        return false;
    }
    items[shelf->count++] = (OwnLevel){.path = path, .file = path + strlen(shelf->folder)};
    return true;
}

static int by_file(const void *a, const void *b) {
    return SDL_strcasecmp(((const OwnLevel *)a)->file, ((const OwnLevel *)b)->file);
}

typedef struct {
    Shelf *shelf;
    bool complete;
} Listing;

static void add_if_level(void *context, const char *file) {
    Listing *listing = context;
    if (file[0] != '.' && ends_with(file, ".json") && !ends_with(file, ".replay.json")) {
        listing->complete = listing->complete && add(listing->shelf, file);
    }
}

static bool list_folder(Shelf *shelf) {
    if (!shelf->folder) {
        return false;
    }
    Listing listing = {shelf, true};
    if (!system_list_folder(shelf->folder, add_if_level, &listing)) {
        SDL_SetError("%s: %s", shelf->folder, strerror(errno));
        return false;
    }
    if (shelf->count > 1) {
        SDL_qsort(shelf->items, (size_t)shelf->count, sizeof *shelf->items, by_file);
    }
    return listing.complete;
}

bool shelf_open(Shelf *shelf) {
    shelf->folder = SDL_GetPrefPath("pecking-order", "levels");
    return list_folder(shelf);
}

bool shelf_open_at(Shelf *shelf, const char *folder) {
    return SDL_asprintf(&shelf->folder, "%s%s", folder, *path_name(folder) ? "/" : "") >= 0 &&
           list_folder(shelf);
}

void shelf_close(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        SDL_free(shelf->items[i].path);
    }
    SDL_free(shelf->items);
    SDL_free(shelf->folder);
    *shelf = (Shelf){0};
}

static void take_thumbnail(OwnLevel *own, const Level *level) {
    const Entity *leader = level->entities;
    while (leader->type != ENTITY_LEADER && leader->type != ENTITY_TEAM) {
        leader++;
    }
    int32_t left = SDL_max(SDL_min(leader->x - 4, level->width - THUMBNAIL_WIDTH), 0);
    int32_t top = SDL_min(leader->y + 6, level->height) - THUMBNAIL_HEIGHT;
    for (int32_t y = 0; y < THUMBNAIL_HEIGHT; y++) {
        for (int32_t x = 0; x < THUMBNAIL_WIDTH; x++) {
            int32_t column = SDL_min(left + x, level->width - 1);
            own->thumbnail[y][x] = (uint8_t)level_tile(level, column, top + y);
        }
    }
}

static const char *first_error(const Problems *problems) {
    const Problem *problem = problems->items;
    while (problem->severity != SEVERITY_ERROR) {
        problem++;
    }
    return problem->text;
}

void own_level_read(OwnLevel *own) {
    if (own->read) {
        return;
    }
    Problems problems = {0};
    Level *level = level_read(own->path, &problems);
    bool named = level && level->name && *level->name;
    own->read = true;
    own->playable = level != NULL;
    SDL_utf8strlcpy(own->name, named ? level->name : own->file, sizeof own->name);
    if (level) {
        int32_t hens = level_hen_count(level);
        SDL_snprintf(own->about, sizeof own->about, "%s%s%d × %d, %s %s", named ? own->file : "",
                     named ? ", " : "", level->width, level->height, grouped(hens).text,
                     hens == 1 ? "hen" : "hens");
        take_thumbnail(own, level);
    } else {
        SDL_utf8strlcpy(own->about, first_error(&problems), sizeof own->about);
    }
    level_destroy(level);
}
