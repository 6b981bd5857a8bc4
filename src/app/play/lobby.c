#include "app/play/lobby.h"
#include "app/files/shelf.h"
#include "pecking/view/painter.h"

/* Each list ends in 0. */
static const int32_t team_sizes[] = {5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 0};
static const int32_t round_seconds[] = {30, 60, 90, 120, 180, 300, 600, 0};
enum { SMALLEST_TEAM = 5, LARGEST_TEAM = 500 };

/* Changing weather comes after the five kinds. */
enum { WEATHER_CHANGING = WEATHER_COUNT, WEATHER_CHOICES };

static void add_arena(Lobby *lobby, const char *path) {
    Course *arena = &lobby->arenas[lobby->arena_count];
    arena->origin = ORIGIN_SET_UP;
    if (course_open(arena, path) && arena->level->mode == MODE_BRAWL) {
        lobby->arena_count++;
        return;
    }
    fprintf(stderr, "%s: warning: %s, so it is not among the arenas\n", path,
            arena->level ? "its mode is not \"brawl\"" : "it cannot be played");
    course_close(arena);
}

static int by_theme(const void *a, const void *b) {
    const Course *first = a;
    const Course *second = b;
    int order = (int)first->level->theme - (int)second->level->theme;
    return order ? order : SDL_strcasecmp(first->source.path, second->source.path);
}

static void add_guest(Lobby *lobby, const Course *guest) {
    int32_t at = 0;
    while (at < lobby->arena_count && !levels_are_alike(lobby->arenas[at].level, guest->level)) {
        at++;
    }
    if (at == lobby->arena_count) {
        add_arena(lobby, guest->source.path);
    }
    if (at < lobby->arena_count) {
        lobby->arena = at;
        lobby->arenas[at].record_path = guest->record_path;
    }
}

bool lobby_open(Lobby *lobby, const char *folder, const Course *guest) {
    Shelf shelf = {0};
    if (!shelf_open_at(&shelf, folder)) {
        fprintf(stderr, "pecking-order: warning: playing without arenas: %s\n", SDL_GetError());
    }
    lobby->arenas = SDL_calloc((size_t)shelf.count + 1, sizeof *lobby->arenas);
    for (int i = 0; i < shelf.count && lobby->arenas; i++) {
        add_arena(lobby, shelf.items[i].path);
    }
    shelf_close(&shelf);
    if (!lobby->arenas) {
        SDL_OutOfMemory();
        return false;
    }
    SDL_qsort(lobby->arenas, (size_t)lobby->arena_count, sizeof *lobby->arenas, by_theme);
    if (guest) {
        add_guest(lobby, guest);
    }
    if (lobby->arena_count > 0) {
        BrawlSetup *choices = &lobby->choices;
        *choices = brawl_setup_of(lobby->arenas[lobby->arena].level);
        choices->team_size = SDL_clamp(choices->team_size, SMALLEST_TEAM, LARGEST_TEAM);
    }
    lobby->party = (Party){{{GRIP_ARROWS, 0}}, 1};
    lobby->is_open = true;
    return true;
}

void lobby_close(Lobby *lobby) {
    for (int32_t i = 0; i < lobby->arena_count; i++) {
        course_close(&lobby->arenas[i]);
    }
    SDL_free(lobby->arenas);
    *lobby = (Lobby){0};
}

static int32_t stepped(int32_t index, int32_t count, int step) {
    return (index + step + count) % count;
}

/* An arena's own figure need not be in the list. */
static int32_t stepped_along(const int32_t *list, int32_t unit, int32_t value, int step) {
    int32_t count = 0;
    int32_t below = 0;
    int32_t up_to = 0;
    for (; list[count]; count++) {
        below += list[count] * unit < value;
        up_to += list[count] * unit <= value;
    }
    return list[stepped(step < 0 ? below : up_to - 1, count, step)] * unit;
}

static int32_t weather_choice(const Lobby *lobby) {
    return lobby->choices.weather_changes ? WEATHER_CHANGING : (int32_t)lobby->choices.weather;
}

void lobby_step(Lobby *lobby, Choice choice, int step) {
    BrawlSetup *choices = &lobby->choices;
    if (choice == CHOICE_ARENA) {
        lobby->arena = stepped(lobby->arena, lobby->arena_count, step);
    } else if (choice == CHOICE_TEAM_SIZE) {
        choices->team_size = stepped_along(team_sizes, 1, choices->team_size, step);
    } else if (choice == CHOICE_ROUND) {
        choices->round_ticks =
            stepped_along(round_seconds, TICKS_PER_SECOND, choices->round_ticks, step);
    } else if (choice == CHOICE_WEATHER) {
        int32_t weather = stepped(weather_choice(lobby), WEATHER_CHOICES, step);
        choices->weather_changes = weather == WEATHER_CHANGING;
        choices->weather = choices->weather_changes ? WEATHER_CLEAR : (Weather)weather;
    } else {
        choices->difficulty =
            (Difficulty)stepped((int32_t)choices->difficulty, DIFFICULTY_COUNT, step);
    }
}

const char *choice_title(Choice choice) {
    static const char *const titles[CHOICE_COUNT] = {"Arena", "Teams", "Round", "Weather",
                                                     "Rivals"};
    return titles[choice];
}

Phrase lobby_choice_text(const Lobby *lobby, Choice choice) {
    static const char *const weathers[WEATHER_CHOICES] = {"Clear", "Wind",  "Rain",
                                                          "Fog",   "Storm", "Changing"};
    static const char *const difficulties[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    const BrawlSetup *choices = &lobby->choices;
    Phrase teams;
    SDL_snprintf(teams.text, sizeof teams.text, "%d against %d", choices->team_size,
                 choices->team_size);
    Caption round = caption_time(choices->round_ticks);
    const char *texts[CHOICE_COUNT] = {lobby->arenas[lobby->arena].name, teams.text, round.text,
                                       weathers[weather_choice(lobby)],
                                       difficulties[choices->difficulty]};
    Phrase phrase;
    SDL_utf8strlcpy(phrase.text, texts[choice], sizeof phrase.text);
    return phrase;
}

BrawlSetup lobby_setup(const Lobby *lobby) {
    BrawlSetup setup = lobby->choices;
    if (setup.weather_changes) {
        setup.weather = lobby->arenas[lobby->arena].level->weather;
    }
    setup.player_count = lobby->party.count;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        setup.player_teams[i] = lobby->party.players[i].team;
    }
    return setup;
}
