#include "formats/maps/glance.h"
#include "pecking/formats/words.h"
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    FileKind kind;
} telltales[] = {
    {"orientation", FILE_TILED_MAP},
    {"tilesets", FILE_TILED_MAP},
    {"jsonVersion", FILE_LDTK_PROJECT},
    {"defs", FILE_LDTK_PROJECT},
    {"layerInstances", FILE_LDTK_LEVEL},
    {"tilecount", FILE_TILED_PART},
    {"object", FILE_TILED_PART},
    {"onlyShowAdjacentMaps", FILE_TILED_PART},
    {0},
};

static const char *past_space(const char *at) {
    return at + strspn(at, " \t\r\n");
}

bool looks_like_xml(const char *text, size_t size) {
    bool utf16 =
        size >= 4 && (memcmp(text, "\xff\xfe<\0", 4) == 0 || memcmp(text, "\xfe\xff\0<", 4) == 0);
    return utf16 || *past_space(strncmp(text, "\ufeff", 3) == 0 ? text + 3 : text) == '<';
}

/* The quote that closes a text, or the end of the file. */
static const char *end_of_text(const char *at) {
    for (at += strcspn(at, "\"\\"); *at == '\\'; at += strcspn(at, "\"\\")) {
        at += at[1] ? 2 : 1;
    }
    return at;
}

typedef struct {
    Glance glance;
    bool infinite, is_level;
} Clues;

static void note_key(Clues *clues, const char *key, size_t length, const char *value) {
    int row = names_find(NAMES(telltales), key, length);
    if (row != NO_NAME) {
        clues->glance.kind = telltales[row].kind;
    } else if (word_is(key, length, "width")) {
        clues->glance.width = strtoll(value, NULL, 10);
    } else if (word_is(key, length, "height")) {
        clues->glance.height = strtoll(value, NULL, 10);
    }
    clues->infinite |= word_is(key, length, "infinite") && *value == 't';
    /* No editor's file has this key, and a level may have any others. */
    clues->is_level = word_is(key, length, "entities");
}

static Clues gather_clues(const char *at) {
    Clues clues = {0};
    int64_t depth = 0;
    while (!clues.is_level && *(at += strcspn(at, "\"{}[]"))) {
        char mark = *at++;
        if (mark != '"') {
            depth += mark == '{' || mark == '[' ? 1 : -1;
            continue;
        }
        const char *key = at;
        const char *end = end_of_text(key);
        at = past_space(end + (*end != '\0'));
        if (depth == 1 && *at == ':') {
            note_key(&clues, key, (size_t)(end - key), past_space(at + 1));
        }
    }
    return clues;
}

Glance glance_at(const char *text, size_t size) {
    if (looks_like_xml(text, size)) {
        bool is_part = strstr(text, "<tileset") || strstr(text, "<template");
        FileKind otherwise = is_part ? FILE_TILED_PART : FILE_OTHER;
        return (Glance){.kind = strstr(text, "<map") ? FILE_TILED_XML : otherwise};
    }
    Clues clues = gather_clues(text);
    if (clues.is_level) {
        return (Glance){.kind = FILE_OTHER};
    }
    return clues.infinite ? (Glance){.kind = clues.glance.kind} : clues.glance;
}
