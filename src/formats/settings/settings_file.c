#include "formats/settings/parts.h"
#include <stdlib.h>
#include <string.h>

static void read_option(const Field *field, void *settings) {
    Option option = (Option)names_find(NAMES(option_kinds), field->key, strlen(field->key));
    const OptionKind *kind = &option_kinds[option];
    bool truth = false;
    int32_t number = 0;
    if (kind->choices) {
        settings_set(settings, option, field_name(field, NAMES(kind->choices)));
    } else if (option_is_switch(option) ? field_truth(field, &truth)
                                        : field_int32(field, kind->least, kind->most, &number)) {
        settings_set(settings, option, option_is_switch(option) ? truth : number);
    }
}

static void *parse(const char *text, size_t size, Problems *problems) {
    Key keys[OPTION_COUNT + 3] = {[OPTION_COUNT] = {"bindings", read_bindings, OPTIONAL_KEY},
                                  {"format", NULL, OPTIONAL_KEY}};
    for (Option option = 0; option < OPTION_COUNT; option++) {
        keys[option] = (Key){option_kinds[option].name, read_option, OPTIONAL_KEY};
    }
    Settings *settings = malloc(sizeof *settings);
    if (settings) {
        *settings = settings_default();
    }
    if (!json_read(text, size, &(Format){.keys = keys}, settings, problems)) {
        free(settings);
        return NULL;
    }
    return settings;
}

static void print(FILE *out, const void *content) {
    const Settings *settings = content;
    fputs("{\n  \"format\": 1,\n", out);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const char *name = option_kinds[option].name;
        int32_t value = settings_get(settings, option);
        if (option_is_switch(option)) {
            fprintf(out, "  \"%s\": %s,\n", name, value ? "true" : "false");
        } else if (option_kinds[option].choices) {
            fprintf(out, "  \"%s\": \"%s\",\n", name, option_kinds[option].choices[value].name);
        } else {
            fprintf(out, "  \"%s\": %d,\n", name, value);
        }
    }
    print_bindings(out, &settings->bindings);
    fputs("}\n", out);
}

const KeptFormat settings_format = {parse, free, print};
