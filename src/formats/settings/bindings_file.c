/* The `bindings` of a settings file. A key is the number of its position, and a button its name. */
#include "formats/settings/parts.h"
#include <string.h>

#define CHORD_PREFIX "lb+"

static const Choice pad_inputs[] = {
    {"a", PAD_A},
    {"b", PAD_B},
    {"x", PAD_X},
    {"y", PAD_Y},
    {"back", PAD_BACK},
    {"left_stick", PAD_LEFT_STICK},
    {"right_stick", PAD_RIGHT_STICK},
    {"rb", PAD_RIGHT_SHOULDER},
    {"up", PAD_UP},
    {"down", PAD_DOWN},
    {"left", PAD_LEFT},
    {"right", PAD_RIGHT},
    {"lt", PAD_LEFT_TRIGGER},
    {"rt", PAD_RIGHT_TRIGGER},
    {0},
};

#define NAMED(name)                                                                                \
    { name, NULL, OPTIONAL_KEY }
static const Key sets[SET_COUNT + 1] = {NAMED("arrows"), NAMED("wasd"), NAMED("pad"), {0}};
static const Key verbs[VERB_COUNT + 1] = {
    [VERB_LEFT] = NAMED("left"),     [VERB_RIGHT] = NAMED("right"),   [VERB_UP] = NAMED("up"),
    [VERB_DOWN] = NAMED("down"),     [VERB_JUMP] = NAMED("jump"),     [VERB_PECK] = NAMED("peck"),
    [VERB_DROP] = NAMED("drop"),     [VERB_SWITCH] = NAMED("switch"), [VERB_TOWER] = NAMED("tower"),
    [VERB_BRIDGE] = NAMED("bridge"), [VERB_BALL] = NAMED("ball"),     [VERB_KITE] = NAMED("kite"),
    [VERB_GIANT] = NAMED("giant"),   [VERB_REWIND] = NAMED("rewind"), [VERB_RETRY] = NAMED("retry"),
};

/* These two are UNBOUND after an error. */
static Binding read_key(const Field *field) {
    int32_t key = UNBOUND;
    if (field_int32(field, FIRST_KEY, KEY_LIMIT - 1, &key) &&
        !binding_is_allowed(SET_ARROWS, key)) {
        field_error(field, "Esc (%d) and F11 (%d) cannot be bound", KEY_ESCAPE, KEY_F11);
        return UNBOUND;
    }
    return (Binding)key;
}

static Binding read_button(const Field *field) {
    const size_t prefix = strlen(CHORD_PREFIX);
    const char *name = field_text(field);
    if (!name) {
        return UNBOUND;
    }
    bool is_chord = strlen(name) > prefix && word_is(name, prefix, CHORD_PREFIX);
    name += is_chord ? prefix : 0;
    int row = field_word(field, name, strlen(name), NAMES(pad_inputs));
    return row == NO_NAME ? UNBOUND : (Binding)(pad_inputs[row].value | (is_chord ? PAD_CHORD : 0));
}

static void read_verb(const Field *list, Bindings *bindings, ControlSet set, Verb verb) {
    if (!field_is_tuple(list, 0, MOST_BINDINGS, "a list of up to 3 keys or buttons")) {
        return;
    }
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        Binding binding = set == SET_PAD ? read_button(&item) : read_key(&item);
        Verb owner = bindings_owner(bindings, set, binding);
        if (owner != VERB_COUNT && owner != verb) {
            field_error(&item, "this is already bound to \"%s\"", verbs[owner].name);
        } else if (binding != UNBOUND) {
            bindings_add(bindings, set, verb, binding);
        }
    }
}

static void keep_free_defaults(Bindings *bindings, ControlSet set, Verb verb) {
    for (int i = 0; i < MOST_BINDINGS; i++) {
        Binding usual = default_bindings.of[set][verb][i];
        Verb owner = bindings_owner(bindings, set, usual);
        if (usual != UNBOUND && (owner == VERB_COUNT || owner == verb)) {
            bindings_add(bindings, set, verb, usual);
        }
    }
}

void read_bindings(const Field *field, void *target) {
    Bindings *bindings = &((Settings *)target)->bindings;
    bool given[SET_COUNT][VERB_COUNT] = {0};
    if (!field_read_keys(field, sets, NULL)) {
        return;
    }
    *bindings = (Bindings){0};
    for (ControlSet set = 0; set < SET_COUNT; set++) {
        Field object = field_member(field, sets[set].name);
        bool usable = object.json && field_read_keys(&object, verbs, NULL);
        for (Verb verb = 0; usable && verb < VERB_COUNT; verb++) {
            Field list = field_member(&object, verbs[verb].name);
            given[set][verb] = list.json != NULL;
            if (list.json) {
                read_verb(&list, bindings, set, verb);
            }
        }
    }
    for (ControlSet set = 0; set < SET_COUNT; set++) {
        for (Verb verb = 0; verb < VERB_COUNT; verb++) {
            if (!given[set][verb]) {
                keep_free_defaults(bindings, set, verb);
            }
        }
    }
}

static void print_binding(FILE *out, ControlSet set, Binding binding) {
    if (set != SET_PAD) {
        fprintf(out, "%d", binding);
        return;
    }
    for (const Choice *input = pad_inputs; input->name; input++) {
        if (input->value == (binding & ~PAD_CHORD)) {
            fprintf(out, "\"%s%s\"", binding & PAD_CHORD ? CHORD_PREFIX : "", input->name);
        }
    }
}

static void print_set(FILE *out, const Bindings *bindings, ControlSet set) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        const Binding *list = bindings->of[set][verb];
        fprintf(out, "      \"%s\": [", verbs[verb].name);
        for (int i = 0; i < MOST_BINDINGS && list[i] != UNBOUND; i++) {
            fputs(i ? ", " : "", out);
            print_binding(out, set, list[i]);
        }
        fputs(verb + 1 < VERB_COUNT ? "],\n" : "]\n", out);
    }
}

void print_bindings(FILE *out, const Bindings *bindings) {
    fputs("  \"bindings\": {\n", out);
    for (ControlSet set = 0; set < SET_COUNT; set++) {
        fprintf(out, "    \"%s\": {\n", sets[set].name);
        print_set(out, bindings, set);
        fputs(set + 1 < SET_COUNT ? "    },\n" : "    }\n", out);
    }
    fputs("  }\n", out);
}
