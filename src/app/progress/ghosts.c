#include "app/progress/ghosts.h"
#include "pecking/formats/file.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/system.h"
#include <SDL.h>
#include <stdlib.h>

typedef struct {
    char text[80];
} Name;

typedef struct {
    char text[PATH_ROOM + sizeof(Name)];
} Path;

struct WaitingGhost {
    Name name;
    Replay *run;
    WaitingGhost *next;
};

/* A level's path may hold anything, so only its plain letters are used, and its hash. */
static Name name_for(const char *level_path) {
    char plain[48];
    const char *ending = SDL_strrchr(level_path, '.');
    size_t length = ending ? (size_t)(ending - level_path) : SDL_strlen(level_path);
    SDL_strlcpy(plain, level_path, SDL_min(length + 1, sizeof plain));
    for (char *letter = plain; *letter; letter++) {
        *letter = *letter > ' ' && SDL_isalnum(*letter) ? *letter : '-';
    }
    Name name;
    SDL_snprintf(name.text, sizeof name.text, "%s-%08x.replay.json", plain, word_hash(level_path));
    return name;
}

static Path path_for(const Ghosts *ghosts, Name name) {
    Path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s", ghosts->folder, name.text);
    return path;
}

static void *copy_items(const void *items, int32_t count, size_t item_size) {
    void *copy = calloc((size_t)count + 1, item_size);
    return copy && count > 0 ? SDL_memcpy(copy, items, (size_t)count * item_size) : copy;
}

static Replay *copy_run(const Replay *run) {
    Replay *copy = copy_items(run, 1, sizeof *run);
    if (!copy) {
        return NULL;
    }
    SDL_zeroa(copy->others); /* a rescue has one player */
    copy->inputs = copy_items(run->inputs, run->input_count, sizeof *run->inputs);
    copy->checks = copy_items(run->checks, run->check_count, sizeof *run->checks);
    if (!copy->inputs || !copy->checks) {
        replay_destroy(copy);
        return NULL;
    }
    return copy;
}

static void drop(WaitingGhost **link) {
    WaitingGhost *ghost = *link;
    *link = ghost->next;
    replay_destroy(ghost->run);
    SDL_free(ghost);
}

static void stop_waiting(Ghosts *ghosts, Name name) {
    for (WaitingGhost **link = &ghosts->waiting; *link; link = &(*link)->next) {
        if (SDL_strcmp((*link)->name.text, name.text) == 0) {
            drop(link);
            return;
        }
    }
}

void ghosts_open(Ghosts *ghosts, const char *preference_folder, int slot_number) {
    *ghosts = (Ghosts){0};
    if (preference_folder) {
        SDL_asprintf(&ghosts->folder, "%sslot-%d-ghosts", preference_folder, slot_number);
    }
}

void ghosts_close(Ghosts *ghosts) {
    while (ghosts->waiting) {
        drop(&ghosts->waiting);
    }
    SDL_free(ghosts->folder);
    ghosts->folder = NULL;
}

bool ghosts_keep(Ghosts *ghosts, const char *level_path, const Replay *run) {
    WaitingGhost *ghost = SDL_malloc(sizeof *ghost);
    Replay *copy = ghost ? copy_run(run) : NULL;
    if (!copy) {
        SDL_free(ghost);
        return false;
    }
    stop_waiting(ghosts, name_for(level_path));
    *ghost = (WaitingGhost){name_for(level_path), copy, ghosts->waiting};
    ghosts->waiting = ghost;
    return true;
}

bool ghosts_write(Ghosts *ghosts, Problems *problems) {
    while (ghosts->folder && ghosts->waiting) {
        Path path = path_for(ghosts, ghosts->waiting->name);
        if (!file_make_folder(ghosts->folder, problems) ||
            !replay_write(ghosts->waiting->run, path.text, problems)) {
            return false;
        }
        drop(&ghosts->waiting);
    }
    return true;
}

static Replay *find(const Ghosts *ghosts, Name name, Problems *problems) {
    for (const WaitingGhost *ghost = ghosts->waiting; ghost; ghost = ghost->next) {
        if (SDL_strcmp(ghost->name.text, name.text) == 0) {
            return copy_run(ghost->run);
        }
    }
    return ghosts->folder ? replay_read(path_for(ghosts, name).text, problems) : NULL;
}

Replay *ghosts_load(const Ghosts *ghosts, const char *level_path, const Level *level) {
    Problems unheard = {0};
    Replay *run = find(ghosts, name_for(level_path), &unheard);
    Level *as_played = run ? replay_level(run, level, &unheard) : NULL;
    bool fits = as_played && run->rules_version == RULES_VERSION && run->has_level_hash &&
                run->level_hash == level_hash(as_played);
    level_destroy(as_played);
    if (!fits) {
        replay_destroy(run);
        return NULL;
    }
    return run;
}

void ghosts_erase(Ghosts *ghosts, const char *level_path) {
    stop_waiting(ghosts, name_for(level_path));
    if (ghosts->folder) {
        remove(path_for(ghosts, name_for(level_path)).text);
    }
}
