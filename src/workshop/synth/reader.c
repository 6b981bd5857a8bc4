#include "workshop/synth/reader.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

char *next_word(char **text) {
    char *word = *text + strspn(*text, BLANKS);
    if (*word == '\0' || *word == '#') {
        return NULL;
    }
    char *end = word + strcspn(word, BLANKS);
    *text = *end != '\0' ? end + 1 : end;
    *end = '\0';
    return word;
}

bool reader_fail(Reader *reader, const char *format, ...) {
    char cause[2 * LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    snprintf(reader->book->error, sizeof reader->book->error, "%s:%d: %s", reader->path,
             reader->line_number, cause);
    return false;
}

bool read_name(Reader *reader, char name[NAME_SIZE]) {
    const char *word = next_word(&reader->rest);
    if (word == NULL || strlen(word) >= NAME_SIZE || strpbrk(word, "=/\\") != NULL) {
        return reader_fail(reader, "expected a name of under %d letters", NAME_SIZE);
    }
    snprintf(name, NAME_SIZE, "%s", word);
    return true;
}

static bool read_value(Reader *reader, const Setting *setting, const char *text) {
    List list = {0};
    int room = setting->list != NULL ? MAX_LIST : 1;
    for (bool more = true; more;) {
        char *end = NULL;
        double value = strtod(text, &end);
        more = *end == ',';
        bool in_range = value >= setting->least && value <= setting->most;
        if (end == text || (!more && *end != '\0') || !in_range || list.count == room) {
            return reader_fail(reader, "%s takes %s from %g to %g", setting->name,
                               room == 1 ? "one number" : "up to ten numbers", setting->least,
                               setting->most);
        }
        list.values[list.count++] = value;
        text = end + 1;
    }
    if (setting->list != NULL) {
        *setting->list = list;
    } else {
        *setting->number = list.values[0];
    }
    return true;
}

bool read_settings(Reader *reader, const Setting *settings) {
    for (char *word = next_word(&reader->rest); word != NULL; word = next_word(&reader->rest)) {
        char *equals = strchr(word, '=');
        if (equals == NULL) {
            return reader_fail(reader, "expected NAME=VALUE, not \"%s\"", word);
        }
        *equals = '\0';
        const Setting *setting = settings;
        while (setting->name != NULL && strcmp(setting->name, word) != 0) {
            setting++;
        }
        if (setting->name == NULL) {
            return reader_fail(reader, "there is no setting \"%s\" here", word);
        }
        if (!read_value(reader, setting, equals + 1)) {
            return false;
        }
    }
    return true;
}
