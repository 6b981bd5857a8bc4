#include "formats/replay/parts.h"
#include "pecking/formats/file.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define TOO_LONG "longer than the limit of 24 hours (5,184,000 ticks)"
_Static_assert(REPLAY_MAX_TICKS == 5184000, "as TOO_LONG says");
#define TOO_MANY_PLAYERS "more players than the limit of 4, counting the first, who is \"inputs\""
_Static_assert(MAX_PLAYERS == 4, "as TOO_MANY_PLAYERS says");

enum { HASH_DIGITS = 16 };

static const Choice buttons[] = {
    {"left", BUTTON_LEFT},     {"right", BUTTON_RIGHT}, {"up", BUTTON_UP},
    {"down", BUTTON_DOWN},     {"jump", BUTTON_JUMP},   {"tower", BUTTON_TOWER},
    {"bridge", BUTTON_BRIDGE}, {"ball", BUTTON_BALL},   {"kite", BUTTON_KITE},
    {"giant", BUTTON_GIANT},   {"drop", BUTTON_DROP},   {"switch", BUTTON_SWITCH},
    {"peck", BUTTON_PECK},     {"retry", BUTTON_RETRY}, {0},
};

static const Choice assists[] = {
    {"safe_followers", ASSIST_SAFE_FOLLOWERS}, {"no_hazards", ASSIST_NO_HAZARDS}, {0}};

uint16_t replay_button_named(const char *word, size_t length) {
    int row = names_find(NAMES(buttons), word, length);
    return row == NO_NAME ? 0 : (uint16_t)buttons[row].value;
}

/* Reading */

static void read_buttons(const Field *field, Input *input) {
    static const char spaces[] = " \t";
    const char *word = field_text(field);
    if (word && strpbrk(word, ",+;|")) {
        field_mismatch(field, "buttons with only spaces between them");
        return;
    }
    while (word && *(word += strspn(word, spaces))) {
        size_t length = strcspn(word, spaces);
        int row = field_word(field, word, length, NAMES(buttons));
        if (row != NO_NAME) {
            input->buttons |= (uint16_t)buttons[row].value;
        }
        word += length;
    }
}

static int8_t read_axis(const Field *field) {
    int32_t axis = 0;
    field_int32(field, -LOOK_MAX, LOOK_MAX, &axis);
    return (int8_t)axis;
}

static void read_look(const Field *field, Input *input) {
    if (field_is_tuple(field, 2, 2, "look input such as [100, -20]")) {
        Field axis = field_first(field);
        input->look_x = read_axis(&axis);
        field_advance(&axis);
        input->look_y = read_axis(&axis);
    }
}

static void read_held_input(const Field *entry, HeldInput *held) {
    if (!field_is_tuple(entry, 2, 3, "ticks and buttons such as [40, \"right jump\"]")) {
        return;
    }
    Field part = field_first(entry);
    if (cJSON_GetNumberValue(part.json) > REPLAY_MAX_TICKS) {
        field_error(&part, TOO_LONG);
    } else {
        field_int32(&part, 0, REPLAY_MAX_TICKS, &held->ticks);
    }
    field_advance(&part);
    read_buttons(&part, &held->input);
    field_advance(&part);
    if (part.json && !cJSON_IsNull(part.json)) {
        read_look(&part, &held->input);
    }
}

static Track read_track(const Field *list) {
    Track track = {.inputs = field_allocate_items(list, sizeof *track.inputs)};
    if (!track.inputs) {
        return track;
    }
    int64_t ticks = 0;
    for (Field entry = field_first(list); entry.json; field_advance(&entry)) {
        HeldInput *held = &track.inputs[track.input_count++];
        read_held_input(&entry, held);
        ticks += held->ticks;
    }
    if (ticks > REPLAY_MAX_TICKS) {
        field_error(list, TOO_LONG);
    }
    return track;
}

static void read_inputs(const Field *list, void *replay) {
    replay_keep_track(replay, 0, read_track(list));
}

static void read_other_players(const Field *list, void *replay) {
    if (!field_is_list(list)) {
        return;
    }
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        if (cJSON_IsArray(item.json) && cJSON_IsNumber(item.json->child)) {
            field_error(&item, "each player has a list of entries, such as [[40, \"right\"]]");
        } else {
            replay_keep_track(replay, item.index + 1, read_track(&item));
        }
    }
}

static bool read_hash(const Field *field, uint64_t *hash) {
    const char *text = cJSON_GetStringValue(field->json);
    if (!text || strspn(text, "0123456789abcdefABCDEF") != HASH_DIGITS || text[HASH_DIGITS]) {
        return field_mismatch(field, "a hash of 16 hexadecimal digits in quotes");
    }
    *hash = strtoull(text, NULL, 16);
    return true;
}

static void read_checks(const Field *list, void *target) {
    Replay *replay = target;
    replay->checks = field_allocate_items(list, sizeof *replay->checks);
    if (!replay->checks) {
        return;
    }
    int32_t latest = -1;
    for (Field entry = field_first(list); entry.json; field_advance(&entry)) {
        if (!field_is_tuple(&entry, 2, 2,
                            "a tick and a hash such as [300, \"9f3c1e0a5b7d2c44\"]")) {
            continue;
        }
        HashCheck *check = &replay->checks[replay->check_count++];
        Field part = field_first(&entry);
        if (field_int32(&part, 0, REPLAY_MAX_TICKS, &check->tick) && check->tick <= latest) {
            field_error(&part, "tick %d is out of order, after tick %d", check->tick, latest);
        }
        latest = check->tick;
        field_advance(&part);
        read_hash(&part, &check->hash);
    }
}

static void read_seed(const Field *field, void *replay) {
    int64_t seed = 0;
    if (field_whole(field, 0, UINT32_MAX, &seed)) {
        ((Replay *)replay)->seed = (uint32_t)seed;
    }
}

static void read_assist(const Field *field, void *replay) {
    bool on = false;
    if (field_truth(field, &on) && on) {
        int row = names_find(NAMES(assists), field->key, strlen(field->key));
        ((Replay *)replay)->assists |= (uint32_t)assists[row].value;
    }
}

static void read_rules_version(const Field *field, void *replay) {
    field_int32(field, 0, INT32_MAX, &((Replay *)replay)->rules_version);
}

static void read_level_hash(const Field *field, void *target) {
    Replay *replay = target;
    replay->has_level_hash = read_hash(field, &replay->level_hash);
}

Replay *replay_parse(const char *text, size_t size, Problems *problems) {
    static const Key keys[] = {
        {"format", NULL, OPTIONAL_KEY},
        {"seed", read_seed, OPTIONAL_KEY},
        {"rules_version", read_rules_version, OPTIONAL_KEY},
        {"level_hash", read_level_hash, OPTIONAL_KEY},
        {"safe_followers", read_assist, OPTIONAL_KEY},
        {"no_hazards", read_assist, OPTIONAL_KEY},
        {"brawl", read_setup, OPTIONAL_KEY},
        {"inputs", read_inputs, REQUIRED_KEY},
        {"players", read_other_players, OPTIONAL_KEY},
        {"hashes", read_checks, OPTIONAL_KEY},
        {0},
    };
    static const ListLimit limits[] = {
        {"inputs", REPLAY_MAX_TICKS, true, TOO_LONG},
        {"players", MAX_PLAYERS - 1, false, TOO_MANY_PLAYERS},
        {0},
    };
    static const Format format = {keys, limits, NULL};
    Replay *replay = malloc(sizeof *replay);
    if (replay) {
        *replay = (Replay){.seed = DEFAULT_SEED};
    }
    if (!json_read(text, size, &format, replay, problems)) {
        replay_destroy(replay);
        return NULL;
    }
    return replay;
}

Replay *replay_read(const char *path, Problems *problems) {
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    Replay *replay = text ? replay_parse(text, size, problems) : NULL;
    free(text);
    return replay;
}

void replay_destroy(Replay *replay) {
    if (replay) {
        replay_free_lists(replay);
        free(replay);
    }
}

/* Writing */

Phrase replay_button_names(Input input) {
    Phrase names = {""};
    for (const Choice *button = buttons; button->name; button++) {
        size_t used = strlen(names.text);
        if (input.buttons & button->value) {
            snprintf(names.text + used, sizeof names.text - used, "%s%s", used ? " " : "",
                     button->name);
        }
    }
    return names;
}

static void print_held_input(FILE *out, const HeldInput *held) {
    fprintf(out, "[%d, \"%s", held->ticks, replay_button_names(held->input).text);
    if (held->input.look_x || held->input.look_y) {
        /* A byte can also hold -128, which the format cannot. */
        fprintf(out, "\", [%d, %d]]", held->input.look_x + (held->input.look_x < -LOOK_MAX),
                held->input.look_y + (held->input.look_y < -LOOK_MAX));
    } else {
        fputs("\"]", out);
    }
}

static void print_track(FILE *out, Track track, int indent) {
    fputc('[', out);
    for (int32_t i = 0; i < track.input_count; i++) {
        fprintf(out, "%s\n%*s", i ? "," : "", indent + 2, "");
        print_held_input(out, &track.inputs[i]);
    }
    fprintf(out, "\n%*s]", indent, "");
}

static void print_other_players(FILE *out, const Replay *replay) {
    int32_t count = replay_player_count(replay);
    for (int32_t player = 1; player < count; player++) {
        fputs(player == 1 ? ",\n  \"players\": [\n    " : ",\n    ", out);
        print_track(out, replay_track(replay, player), 4);
    }
    fputs(count > 1 ? "\n  ]" : "", out);
}

static void print_checks(FILE *out, const Replay *replay) {
    for (int32_t i = 0; i < replay->check_count; i++) {
        fprintf(out, "%s\n    [%d, \"%016" PRIx64 "\"]", i ? "," : ",\n  \"hashes\": [",
                replay->checks[i].tick, replay->checks[i].hash);
    }
    fputs(replay->check_count > 0 ? "\n  ]" : "", out);
}

static void print_replay(FILE *out, const void *content) {
    const Replay *replay = content;
    fprintf(out, "{\n  \"format\": 1,\n  \"seed\": %" PRIu32 ",\n", replay->seed);
    if (replay->rules_version) {
        fprintf(out, "  \"rules_version\": %d,\n", replay->rules_version);
    }
    if (replay->has_level_hash) {
        fprintf(out, "  \"level_hash\": \"%016" PRIx64 "\",\n", replay->level_hash);
    }
    for (const Choice *assist = assists; assist->name; assist++) {
        if (replay->assists & (uint32_t)assist->value) {
            fprintf(out, "  \"%s\": true,\n", assist->name);
        }
    }
    if (replay->has_setup) {
        print_setup(out, replay);
    }
    fputs("  \"inputs\": ", out);
    print_track(out, replay_track(replay, 0), 2);
    print_other_players(out, replay);
    print_checks(out, replay);
    fputs("\n}\n", out);
}

bool replay_write(const Replay *replay, const char *path, Problems *problems) {
    return file_replace(path, print_replay, replay, problems);
}
