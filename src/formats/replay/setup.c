/* A replay's `brawl`: how the round was set up. A key that is left out is as the arena has it. */
#include "formats/level/parts.h"
#include "formats/replay/parts.h"
#include "pecking/sim/placing.h"

typedef enum { TEAM_SIZE, SECONDS, WEATHER, WEATHER_CHANGES, DIFFICULTY, PLAYER_TEAMS } SetupKey;

static void read_team_size(const Field *field, void *setup) {
    field_int32(field, 1, BRAWL_MAX_HENS / TEAM_COUNT, &((BrawlSetup *)setup)->team_size);
}

/* The level's setting of the same name has the limits and the choices. */
static int32_t setting_value(const Field *field) {
    int32_t value = 0;
    return property_read_number(field, property_named(level_settings, field->key), &value) ? value
                                                                                           : 0;
}

static void read_seconds(const Field *field, void *setup) {
    ((BrawlSetup *)setup)->round_ticks = setting_value(field);
}

static void read_weather(const Field *field, void *setup) {
    ((BrawlSetup *)setup)->weather = (Weather)setting_value(field);
}

static void read_weather_changes(const Field *field, void *setup) {
    ((BrawlSetup *)setup)->weather_changes = setting_value(field);
}

static void read_difficulty(const Field *field, void *setup) {
    ((BrawlSetup *)setup)->difficulty = (Difficulty)setting_value(field);
}

static void read_player_teams(const Field *list, void *target) {
    BrawlSetup *setup = target;
    if (field_is_tuple(list, 0, MAX_PLAYERS,
                       "a team for each of up to 4 players, such as [0, 1]")) {
        for (Field item = field_first(list); item.json; field_advance(&item)) {
            field_int32(&item, 0, TEAM_COUNT - 1, &setup->player_teams[setup->player_count++]);
        }
    }
}

static const Key keys[] = {
    [TEAM_SIZE] = {"team_size", read_team_size, OPTIONAL_KEY},
    [SECONDS] = {"seconds", read_seconds, OPTIONAL_KEY},
    [WEATHER] = {"weather", read_weather, OPTIONAL_KEY},
    [WEATHER_CHANGES] = {"weather_changes", read_weather_changes, OPTIONAL_KEY},
    [DIFFICULTY] = {"difficulty", read_difficulty, OPTIONAL_KEY},
    [PLAYER_TEAMS] = {"player_teams", read_player_teams, OPTIONAL_KEY},
    {0},
};

static bool gives(const Replay *replay, SetupKey key) {
    return !(replay->setup_omits >> key & 1);
}

void read_setup(const Field *field, void *target) {
    Replay *replay = target;
    replay->has_setup = field_read_keys(field, keys, &replay->setup);
    for (int key = 0; replay->has_setup && keys[key].name; key++) {
        replay->setup_omits |= (uint32_t)!field_member(field, keys[key].name).json << key;
    }
}

static const char *choice_name(SetupKey key, int row) {
    return property_named(level_settings, keys[key].name)->choices[row];
}

/* Thousandths tell every tick apart, and whole numbers print alike in every locale. */
static void print_seconds(FILE *out, int32_t ticks) {
    fprintf(out, "%d", ticks / TICKS_PER_SECOND);
    if (ticks % TICKS_PER_SECOND != 0) {
        fprintf(out, ".%03d", ticks % TICKS_PER_SECOND * 1000 / TICKS_PER_SECOND);
    }
}

static void print_value(FILE *out, const BrawlSetup *setup, SetupKey key) {
    switch (key) {
    case TEAM_SIZE:
        fprintf(out, "%d", setup->team_size);
        break;
    case SECONDS:
        print_seconds(out, setup->round_ticks);
        break;
    case WEATHER:
        fprintf(out, "\"%s\"", choice_name(key, (int)setup->weather));
        break;
    case WEATHER_CHANGES:
        fputs(setup->weather_changes ? "true" : "false", out);
        break;
    case DIFFICULTY:
        fprintf(out, "\"%s\"", choice_name(key, (int)setup->difficulty));
        break;
    case PLAYER_TEAMS:
        fputc('[', out);
        for (int32_t player = 0; player < setup->player_count; player++) {
            fprintf(out, "%s%d", player ? ", " : "", setup->player_teams[player]);
        }
        fputc(']', out);
        break;
    }
}

void print_setup(FILE *out, const Replay *replay) {
    const char *comma = "";
    fputs("  \"brawl\": {", out);
    for (SetupKey key = 0; keys[key].name; key++) {
        if (gives(replay, key)) {
            fprintf(out, "%s\n    \"%s\": ", comma, keys[key].name);
            print_value(out, &replay->setup, key);
            comma = ",";
        }
    }
    fputs("\n  },\n", out);
}

static BrawlSetup completed(const Replay *replay, const Level *arena) {
    const BrawlSetup own = brawl_setup_of(arena);
    BrawlSetup setup = gives(replay, PLAYER_TEAMS) ? replay->setup : own;
    setup.team_size = (gives(replay, TEAM_SIZE) ? replay->setup : own).team_size;
    setup.round_ticks = (gives(replay, SECONDS) ? replay->setup : own).round_ticks;
    setup.weather = (gives(replay, WEATHER) ? replay->setup : own).weather;
    setup.weather_changes = (gives(replay, WEATHER_CHANGES) ? replay->setup : own).weather_changes;
    setup.difficulty = (gives(replay, DIFFICULTY) ? replay->setup : own).difficulty;
    return setup;
}

static bool teams_fit(BrawlSetup setup, Problems *problems) {
    int32_t players[TEAM_COUNT] = {0};
    for (int32_t player = 0; player < setup.player_count; player++) {
        if (++players[setup.player_teams[player]] > setup.team_size) {
            problems_add(problems, SEVERITY_ERROR,
                         "brawl.team_size: team %d has more players than its size of %d",
                         setup.player_teams[player], setup.team_size);
            return false;
        }
    }
    if (setup.team_size > BRAWL_MAX_HENS / TEAM_COUNT) {
        problems_add(problems, SEVERITY_ERROR,
                     "brawl.team_size: missing; two teams of the arena's %s would be more than "
                     "the limit of %s hens",
                     grouped(setup.team_size).text, grouped(BRAWL_MAX_HENS).text);
        return false;
    }
    return true;
}

static void warn_of_spare_players(const Replay *replay, const Level *level, Problems *problems) {
    int32_t seats = level->mode == MODE_BRAWL ? brawl_setup_of(level).player_count : 1;
    int32_t players = replay_player_count(replay);
    if (players > 1 && players > seats) {
        problems_add(problems, SEVERITY_WARNING,
                     "players: there are inputs for %d players, and the level has a hen for %d",
                     players, seats);
    }
}

Level *replay_level(const Replay *replay, const Level *level, Problems *problems) {
    bool has_setup = replay && replay->has_setup;
    if (has_setup && level->mode != MODE_BRAWL) {
        problems_add(problems, SEVERITY_ERROR,
                     "brawl: this is a replay of a brawl, and the level is a rescue");
        return NULL;
    }
    if (has_setup && !teams_fit(completed(replay, level), problems)) {
        return NULL;
    }
    Level *made = has_setup ? level_set_up(level, completed(replay, level)) : level_copy(level);
    if (!made) {
        problems_add(problems, SEVERITY_ERROR, "out of memory");
    } else if (replay) {
        made->assists = replay->assists;
        warn_of_spare_players(replay, made, problems);
    }
    return made;
}
