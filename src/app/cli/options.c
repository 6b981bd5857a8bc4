#include "app/cli/options.h"
#include "app/cli/help.h"
#include "pecking/formats/words.h"
#include "pecking/sim/observe.h"
#include <stdlib.h>
#include <string.h>

static void *place_of(const CommandOption *option, Arguments *arguments) {
    return (char *)arguments + option->offset;
}

static Phrase shown(const char *word) {
    return quoted(word, strlen(word));
}

/* Plain digits within the option's range, followed by one of `enders` or else by nothing. */
static bool take_number(const CommandOption *option, const char **text, const char *enders,
                        int64_t *number) {
    const char *end = *text + strspn(*text, "0123456789");
    bool well_formed = end > *text && (enders ? *end && strchr(enders, *end) : !*end);
    *number = strtoll(*text, NULL, 10);
    *text = end + (*end != '\0');
    return well_formed && *number >= option->least && *number <= option->most;
}

static bool store_number(const Command *command, const CommandOption *option, const char *value,
                         void *place) {
    const char *rest = value;
    int64_t number = 0;
    if (!take_number(option, &rest, NULL, &number)) {
        return refuse_usage(
            command, "%s takes a whole number within the limits of %s to %s, not %s", option->name,
            grouped(option->least).text, grouped(option->most).text, shown(value).text);
    }
    if (option->takes == TAKES_SEED) {
        *(int64_t *)place = number;
    } else {
        *(int32_t *)place = (int32_t)number;
    }
    return true;
}

static bool store_size(const Command *command, const CommandOption *option, const char *value,
                       ShotOptions *shot) {
    const char *rest = value;
    int64_t width = 0;
    int64_t height = 0;
    if (!take_number(option, &rest, "xX", &width) || !take_number(option, &rest, NULL, &height)) {
        return refuse_usage(command,
                            "%s takes a size such as 1280x720, each side within the limits of %s "
                            "to %s, not %s",
                            option->name, grouped(option->least).text, grouped(option->most).text,
                            shown(value).text);
    }
    shot->width = (int)width;
    shot->height = (int)height;
    return true;
}

static bool store_word(const Command *command, const CommandOption *option, const char *value,
                       MapWords *words) {
    if (words->count == MAX_MAP_WORDS) {
        return refuse_usage(command, "%s is given more often than the limit of %d", option->name,
                            MAX_MAP_WORDS);
    }
    words->items[words->count++] = value;
    return true;
}

static bool store_forms(const Command *command, const CommandOption *option, const char *value,
                        uint32_t *forms) {
    const char *names[FORM_COUNT] = {NULL};
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        names[form - FORM_TOWER] = form_name(form);
    }
    Names known = {names, sizeof *names};
    do {
        size_t length = strcspn(value, ", ");
        int row = names_find(known, value, length);
        if (row == NO_NAME) {
            return refuse_usage(command, "%s takes forms, and %s is none; %s", option->name,
                                quoted(value, length).text, names_hint(known, value, length).text);
        }
        *forms |= 1U << (FORM_TOWER + row);
        value += length + strspn(value + length, ", ");
    } while (*value);
    return true;
}

static bool store(const Command *command, const CommandOption *option, const char *value,
                  void *place) {
    if (option->takes == TAKES_NOTHING) {
        *(bool *)place = true;
        return !value || refuse_usage(command, "%s takes no value", option->name);
    }
    if (!value || !*value) {
        return refuse_usage(command, "%s needs a value, as in %s %s", option->name, option->name,
                            option->value_name);
    }
    if (option->takes == TAKES_TEXT) {
        *(const char **)place = value;
        return true;
    }
    if (option->takes == TAKES_WORDS) {
        return store_word(command, option, value, place);
    }
    if (option->takes == TAKES_FORMS) {
        return store_forms(command, option, value, place);
    }
    return option->takes == TAKES_SIZE ? store_size(command, option, value, place)
                                       : store_number(command, option, value, place);
}

/* Moves past the option, and past its value if that is the next word. */
static bool take_option(const Command *command, char ***words, Arguments *arguments) {
    const char *word = *(*words)++;
    size_t length = strcspn(word, "=");
    int row = names_find(NAMES(command->options), word, length);
    if (row == NO_NAME) {
        return refuse_usage(command, "unknown option %s; %s", quoted(word, length).text,
                            names_hint(NAMES(command->options), word, length).text);
    }
    const CommandOption *option = &command->options[row];
    const char *value = word[length] ? word + length + 1 : NULL;
    /* In `--record --narrate` a file name was forgotten; it is not "--narrate". */
    if (!value && option->takes != TAKES_NOTHING && **words && strncmp(**words, "--", 2) != 0) {
        value = *(*words)++;
    }
    return store(command, option, value, place_of(option, arguments));
}

static bool is_complete(const Command *command, Arguments *arguments) {
    int count = arguments->level_count;
    const char *noun = command->levels == LEVELS_ONE_MAP ? "MAP" : "LEVEL";
    bool has_replay = arguments->play.replay || arguments->play.record;
    if (count == 0 && has_replay) {
        return refuse_usage(command, "--replay and --record need a LEVEL");
    }
    if (count == 0 && command->levels != LEVELS_NONE_OR_ONE && command->levels != LEVELS_NONE) {
        return refuse_usage(command, "%s needs a %s", command->name, noun);
    }
    if (count > 0 && command->levels == LEVELS_NONE) {
        return refuse_usage(command, "%s takes no LEVEL, but was given %s", command->name,
                            shown(arguments->levels[0]).text);
    }
    if (count > 1 && command->levels != LEVELS_ONE_OR_MORE) {
        return refuse_usage(command, "%s takes one %s, but was also given %s", command->name, noun,
                            shown(arguments->levels[1]).text);
    }
    for (const CommandOption *option = command->options; option->name; option++) {
        if (option->required && !*(const char **)place_of(option, arguments)) {
            return refuse_usage(command, "%s needs %s %s", command->name, option->name,
                                option->value_name);
        }
    }
    return true;
}

bool options_parse(const Command *command, char **words, Arguments *arguments) {
    char **levels = words;
    *arguments = default_arguments;
    int level_count = 0;
    bool options_ended = false;
    while (*words) {
        if (options_ended || (*words)[0] != '-') {
            levels[level_count++] = *words++;
        } else if (strcmp(*words, "--") == 0) {
            options_ended = true;
            words++;
        } else if (!take_option(command, &words, arguments)) {
            return false;
        }
    }
    arguments->levels = levels;
    arguments->level_count = level_count;
    return is_complete(command, arguments);
}
