#include "view/lettering/typeface.h"
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* Every glyph lies below the end of Unicode's first plane, so one array finds them all. */
enum { CHARACTER_LIMIT = 0x10000 };

typedef struct {
    uint32_t lefts[MAX_KERN_SET], rights[MAX_KERN_SET]; /* each ends with 0 */
    float amount;
} Kern;

struct Typeface {
    char *source; /* the file, cut into words; paths point into it */
    Glyph glyphs[MAX_GLYPHS];
    uint16_t glyph_count;
    uint16_t slot[CHARACTER_LIMIT]; /* a character's place in glyphs, plus one */
    Kern kerns[MAX_KERNS];
    int kern_count;
};

uint32_t *characters_of(const char *text) {
    const char *native = SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UCS-4LE" : "UCS-4BE";
    return (uint32_t *)(void *)SDL_iconv_string(native, "UTF-8", text, SDL_strlen(text) + 1);
}

const Glyph *typeface_find(const Typeface *typeface, uint32_t character) {
    if (character >= CHARACTER_LIMIT || typeface->slot[character] == 0) {
        return NULL;
    }
    return &typeface->glyphs[typeface->slot[character] - 1];
}

const Glyph *typeface_compose(const Typeface *typeface, const Glyph *base, const Glyph *mark) {
    for (int i = 0; i < typeface->glyph_count; i++) {
        if (typeface->glyphs[i].base == base && typeface->glyphs[i].mark == mark) {
            return &typeface->glyphs[i];
        }
    }
    return NULL;
}

static bool set_holds(const uint32_t *set, uint32_t character) {
    while (*set != 0 && *set != character) {
        set++;
    }
    return *set != 0;
}

float typeface_kerning(const Typeface *typeface, const Glyph *left, const Glyph *right) {
    for (int i = 0; i < typeface->kern_count; i++) {
        const Kern *kern = &typeface->kerns[i];
        if (set_holds(kern->lefts, left->character) && set_holds(kern->rights, right->character)) {
            return kern->amount;
        }
    }
    return 0;
}

size_t typeface_glyph_number(const Typeface *typeface, const Glyph *glyph) {
    return (size_t)(glyph - typeface->glyphs);
}

/* Each reader takes the rest of a line, and returns what is wrong with it or NULL. */

static char *take_word(char **line) {
    char *word = *line + strspn(*line, " \t\r");
    char *end = word + strcspn(word, " \t\r");
    *line = *end != '\0' ? end + 1 : end;
    *end = '\0';
    return word;
}

static bool take_number(char **line, float *number) {
    const char *word = take_word(line);
    char *end = NULL;
    *number = strtof(word, &end);
    return end != word && *end == '\0';
}

/* Returns how many characters the next word has, or 0 when they and a final 0 do not fit. */
static size_t take_characters(char **line, uint32_t *characters, size_t room) {
    const char *word = take_word(line);
    if (SDL_strncmp(word, "U+", 2) == 0) {
        characters[0] = (uint32_t)SDL_strtoul(word + 2, NULL, 16);
        characters[1] = 0;
        return 1;
    }
    uint32_t *decoded = characters_of(word);
    size_t count = 0;
    while (decoded != NULL && decoded[count] != 0 && count < room) {
        characters[count] = decoded[count];
        count++;
    }
    SDL_free(decoded);
    count = count < room ? count : 0;
    characters[count] = 0;
    return count;
}

/* The character's glyph, new if need be. NULL when there is no room for it. */
static Glyph *glyph_for(Typeface *typeface, uint32_t character) {
    if (character >= CHARACTER_LIMIT) {
        return NULL;
    }
    if (typeface->slot[character] == 0) {
        if (typeface->glyph_count == MAX_GLYPHS) {
            return NULL;
        }
        typeface->glyphs[typeface->glyph_count].character = character;
        typeface->slot[character] = ++typeface->glyph_count;
    }
    return &typeface->glyphs[typeface->slot[character] - 1];
}

static const char *read_drawing(Typeface *typeface, char *line, bool is_mark) {
    uint32_t name[2];
    if (take_characters(&line, name, SDL_arraysize(name)) != 1) {
        return "expected one character";
    }
    if (typeface_find(typeface, name[0]) != NULL) {
        return "this character is already defined";
    }
    Glyph *glyph = glyph_for(typeface, name[0]);
    if (glyph == NULL) {
        return "the font has no room for this character";
    }
    if (is_mark) {
        const char *place = take_word(&line);
        glyph->kind = SDL_strcmp(place, "above") == 0   ? GLYPH_MARK_ABOVE
                      : SDL_strcmp(place, "below") == 0 ? GLYPH_MARK_BELOW
                      : SDL_strcmp(place, "tail") == 0  ? GLYPH_MARK_TAIL
                                                        : GLYPH_LETTER;
        if (glyph->kind == GLYPH_LETTER) {
            return "expected above, below or tail";
        }
    } else if (!take_number(&line, &glyph->width) || !take_number(&line, &glyph->top)) {
        return "expected a width and a top";
    }
    glyph->path = line + strspn(line, " \t");
    return glyph->path[0] == 'M' ? NULL : "expected a path that starts with M";
}

static const char *read_pairs(Typeface *typeface, char *line, const Glyph *mark) {
    while (line[strspn(line, " \t\r")] != '\0') {
        uint32_t pair[3];
        if (take_characters(&line, pair, SDL_arraysize(pair)) != 2) {
            return "expected pairs of characters";
        }
        const Glyph *base = typeface_find(typeface, pair[1]);
        if (base == NULL || base->kind != GLYPH_LETTER) {
            return "the second of a pair must be a letter defined above";
        }
        Glyph *glyph = glyph_for(typeface, pair[0]);
        if (glyph == NULL) {
            return "the font has no room for this character";
        }
        if (glyph->base != NULL) {
            return "the first of a pair already has a base";
        }
        glyph->base = base;
        glyph->mark = mark;
    }
    return NULL;
}

static const char *read_accent(Typeface *typeface, char *line) {
    uint32_t name[2];
    take_characters(&line, name, SDL_arraysize(name));
    const Glyph *mark = typeface_find(typeface, name[0]);
    if (mark == NULL || mark->kind == GLYPH_LETTER) {
        return "expected a mark defined above";
    }
    return read_pairs(typeface, line, mark);
}

static const char *read_kern(Typeface *typeface, char *line) {
    if (typeface->kern_count == MAX_KERNS) {
        return "the font has no room for more kerning";
    }
    Kern *kern = &typeface->kerns[typeface->kern_count++];
    bool complete = take_characters(&line, kern->lefts, MAX_KERN_SET) > 0 &&
                    take_characters(&line, kern->rights, MAX_KERN_SET) > 0 &&
                    take_number(&line, &kern->amount);
    return complete ? NULL : "expected two sets of under 64 characters, and an amount";
}

static const char *read_line(Typeface *typeface, char *line) {
    const char *keyword = take_word(&line);
    if (keyword[0] == '\0' || keyword[0] == '#') {
        return NULL;
    }
    if (SDL_strcmp(keyword, "letter") == 0 || SDL_strcmp(keyword, "mark") == 0) {
        return read_drawing(typeface, line, keyword[0] == 'm');
    }
    if (SDL_strcmp(keyword, "accent") == 0) {
        return read_accent(typeface, line);
    }
    if (SDL_strcmp(keyword, "same") == 0) {
        return read_pairs(typeface, line, NULL);
    }
    if (SDL_strcmp(keyword, "kern") == 0) {
        return read_kern(typeface, line);
    }
    return "expected letter, mark, accent, same or kern";
}

static bool read_source(Typeface *typeface, const char *path) {
    char *line = typeface->source;
    line += SDL_strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (int number = 1; line != NULL; number++) {
        char *next = SDL_strchr(line, '\n');
        if (next != NULL) {
            *next++ = '\0';
        }
        const char *problem = read_line(typeface, line);
        if (problem != NULL) {
            SDL_SetError("%s:%d: %s", path, number, problem);
            return false;
        }
        line = next;
    }
    if (typeface_find(typeface, MISSING_CHARACTER) == NULL) {
        SDL_SetError("%s: U+FFFD, which stands in for other characters, is not defined", path);
        return false;
    }
    return true;
}

Typeface *typeface_load(const char *path) {
    Typeface *typeface = SDL_calloc(1, sizeof *typeface);
    if (typeface == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    typeface->source = SDL_LoadFile(path, NULL);
    if (typeface->source == NULL) {
        SDL_SetError("%s: the font is missing or cannot be read", path);
    }
    if (typeface->source == NULL || !read_source(typeface, path)) {
        typeface_destroy(typeface);
        return NULL;
    }
    return typeface;
}

void typeface_destroy(Typeface *typeface) {
    if (typeface != NULL) {
        SDL_free(typeface->source);
        SDL_free(typeface);
    }
}
