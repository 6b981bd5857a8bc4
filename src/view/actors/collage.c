#include "view/actors/collage.h"
#include "pecking/view/palette.h"
#include <math.h>

enum { FIRST_CAPACITY = 4096, COLOUR_DIGITS = 6 };

static void append(Collage *collage, const char *text, size_t length) {
    if (collage->text && collage->length + length >= collage->capacity) {
        collage->capacity = 2 * (collage->length + length);
        char *grown = SDL_realloc(collage->text, collage->capacity);
        if (!grown) {
            SDL_free(collage->text);
        }
        collage->text = grown;
    }
    if (collage->text) {
        SDL_memcpy(collage->text + collage->length, text, length);
        collage->length += length;
        collage->text[collage->length] = '\0';
    }
}

static void append_text(Collage *collage, const char *text) {
    append(collage, text, SDL_strlen(text));
}

/* In thousandths, since the way a fraction is printed depends on the locale. */
static void append_numbers(Collage *collage, const float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char text[32];
        SDL_snprintf(text, sizeof text, " %lde-3", lroundf(numbers[i] * 1000));
        append_text(collage, text);
    }
}

static void append_tinted(Collage *collage, const char *from, const char *end, SDL_Color tint) {
    for (const char *hash = SDL_strchr(from, '#'); hash && hash < end;
         hash = SDL_strchr(from, '#')) {
        Uint32 hex = (Uint32)SDL_strtoul(hash + 1, NULL, 16);
        SDL_Color colour = colour_tinted(RGB_COLOUR(hex), tint);
        char text[COLOUR_DIGITS + 2];
        SDL_snprintf(text, sizeof text, "#%02X%02X%02X", colour.r, colour.g, colour.b);
        append(collage, from, (size_t)(hash - from));
        append_text(collage, text);
        from = SDL_min(hash + 1 + COLOUR_DIGITS, end);
    }
    append(collage, from, (size_t)(end - from));
}

Collage collage_begin(Canvas *canvas, Box box) {
    Collage collage = {canvas, SDL_malloc(FIRST_CAPACITY), 0, FIRST_CAPACITY};
    char head[96];
    SDL_snprintf(head, sizeof head, "<svg viewBox='%d %d %d %d'>", (int)box.x, (int)box.y,
                 (int)box.w, (int)box.h);
    append_text(&collage, head);
    return collage;
}

void collage_add(Collage *collage, SpriteId sprite, Placement placement) {
    const char *root = SDL_strstr(canvas_sprite_svg(collage->canvas, sprite), "<svg");
    const char *inside = root ? SDL_strchr(root, '>') : NULL;
    const char *end = inside ? SDL_strstr(inside, "</svg>") : NULL;
    if (!end) {
        return;
    }
    float sine = sinf(placement.angle);
    float cosine = cosf(placement.angle);
    Vec2 scale = placement.scale;
    const float matrix[] = {cosine * scale.x, sine * scale.x, -sine * scale.y,
                            cosine * scale.y, placement.at.x, placement.at.y};
    append_text(collage, "<g transform='matrix(");
    append_numbers(collage, matrix, SDL_arraysize(matrix));
    append_text(collage, ")'>");
    append_tinted(collage, inside + 1, end, placement.tint);
    append_text(collage, "</g>");
}

SpriteId collage_end(Collage *collage, float detail) {
    append_text(collage, "</svg>");
    SpriteId sprite =
        canvas_sprite_shared(collage->canvas, collage->text ? collage->text : "", detail);
    SDL_free(collage->text);
    collage->text = NULL;
    return sprite;
}
