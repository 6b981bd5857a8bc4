/* The glyphs of assets/font/letters.txt, which explains their measures. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CAP_HEIGHT = 14, MAX_GLYPHS = 1024, MAX_KERNS = 64, MAX_KERN_SET = 64 };
enum { MISSING_CHARACTER = 0xFFFD };

typedef enum { GLYPH_LETTER, GLYPH_MARK_ABOVE, GLYPH_MARK_BELOW, GLYPH_MARK_TAIL } GlyphKind;

typedef struct Glyph Glyph;
struct Glyph {
    uint32_t character;
    GlyphKind kind;
    float width, top;
    const char *path;  /* NULL on a look-alike, and on a letter built from its base and mark */
    const Glyph *base; /* of an accented letter or a look-alike */
    const Glyph *mark; /* of an accented letter */
};

typedef struct Typeface Typeface;

/* NULL on failure, with the file, line and cause in SDL_GetError. */
Typeface *typeface_load(const char *path);
void typeface_destroy(Typeface *typeface);

/* NULL for a character it lacks. MISSING_CHARACTER is always there. */
const Glyph *typeface_find(const Typeface *typeface, uint32_t character);
/* The accented letter made of these two, or NULL. */
const Glyph *typeface_compose(const Typeface *typeface, const Glyph *base, const Glyph *mark);
float typeface_kerning(const Typeface *typeface, const Glyph *left, const Glyph *right);
/* Below MAX_GLYPHS, and different for each glyph. */
size_t typeface_glyph_number(const Typeface *typeface, const Glyph *glyph);

/* UTF-8 as characters that end with 0, for SDL_free. Malformed text may be cut short. */
uint32_t *characters_of(const char *text);
