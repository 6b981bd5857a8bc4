#include "view/lettering/layout.h"
#include <SDL.h>

enum { NO_BREAK_SPACE = 0xA0, DOTLESS_I = 0x131, DOTLESS_J = 0x237, ELLIPSIS = 0x2026 };
enum { SMALL_LETTER_TOP = 4 };

/* From a letter's top to the foot of its accent, and from one accent to the next. */
#define MARK_RISE 4.1F
/* So that a text fits a width that was measured from it. */
#define ROUNDING 0.01F

typedef struct {
    const Typeface *typeface;
    Layout layout;
    Piece *letter;    /* the last that is not a mark */
    float letter_top; /* with the accents it has so far */
} Setter;

/* Carriage returns, soft hyphens, joiners, direction marks, variation selectors and the BOM. */
static bool is_invisible(uint32_t character) {
    return character == '\r' || character == 0xAD || character == 0xFEFF ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0xFE00 && character <= 0xFE0F);
}

static const Glyph *glyph_or_box(const Typeface *typeface, uint32_t character) {
    const Glyph *glyph = typeface_find(typeface, character);
    return glyph != NULL ? glyph : typeface_find(typeface, MISSING_CHARACTER);
}

static void set_letter(Setter *setter, const Glyph *glyph, bool accented) {
    float x = 0;
    if (setter->letter != NULL) {
        const Glyph *left = setter->letter->glyph;
        /* A small letter's accent would run into the arm that it is tucked under. */
        bool tucks = !accented || glyph->top < SMALL_LETTER_TOP;
        x = setter->letter->x + left->width + LETTER_GAP +
            (tucks ? typeface_kerning(setter->typeface, left, glyph) : 0);
    }
    setter->letter = &setter->layout.pieces[setter->layout.count++];
    *setter->letter = (Piece){.glyph = glyph, .x = x};
    setter->letter_top = glyph->top;
}

static void remove_dot(Setter *setter) {
    uint32_t character = setter->letter->glyph->character;
    if (character == 'i' || character == 'j') {
        setter->letter->glyph =
            glyph_or_box(setter->typeface, character == 'i' ? DOTLESS_I : DOTLESS_J);
        setter->letter_top = setter->letter->glyph->top;
    }
}

static void set_mark(Setter *setter, const Glyph *mark) {
    if (setter->letter == NULL || setter->letter->glyph->character == ' ') {
        /* A line may break at a space, and must not begin with a mark. */
        set_letter(setter, glyph_or_box(setter->typeface, NO_BREAK_SPACE), true);
    }
    float across = mark->kind == GLYPH_MARK_TAIL ? 0.9F : 0.5F;
    Piece piece = {.glyph = mark, .x = setter->letter->x + setter->letter->glyph->width * across};
    if (mark->kind == GLYPH_MARK_ABOVE) {
        remove_dot(setter);
        setter->letter_top -= MARK_RISE;
        piece.y = setter->letter_top;
    }
    setter->layout.pieces[setter->layout.count++] = piece;
}

/* Adds at most two pieces. */
static void set_glyph(Setter *setter, const Glyph *glyph) {
    const Glyph *mark = NULL;
    for (; glyph->path == NULL; glyph = glyph->base) {
        mark = glyph->mark != NULL ? glyph->mark : mark;
    }
    if (glyph->kind != GLYPH_LETTER) {
        set_mark(setter, glyph);
        return;
    }
    set_letter(setter, glyph, mark != NULL && mark->kind == GLYPH_MARK_ABOVE);
    if (mark != NULL) {
        set_mark(setter, mark);
    }
}

static void set_characters(Setter *setter, const uint32_t *characters) {
    const Typeface *typeface = setter->typeface;
    for (const uint32_t *at = characters; *at != 0; at++) {
        if (*at == '\n' || *at == '\t') {
            set_glyph(setter, glyph_or_box(typeface, ' '));
            setter->letter->ends_paragraph = *at == '\n';
        } else if (!is_invisible(*at)) {
            /* A letter and its accent typed apart look the same as the two in one. */
            const Glyph *glyph = glyph_or_box(typeface, *at);
            const Glyph *next = typeface_find(typeface, at[1]);
            bool accent_follows = next != NULL && next->kind != GLYPH_LETTER;
            const Glyph *both = accent_follows ? typeface_compose(typeface, glyph, next) : NULL;
            set_glyph(setter, both != NULL ? both : glyph);
            at += both != NULL;
        }
    }
}

Layout layout_text(const Typeface *typeface, const char *text) {
    Setter setter = {.typeface = typeface};
    uint32_t *characters = characters_of(text);
    setter.layout.pieces = SDL_calloc(SDL_strlen(text) + 1, 2 * sizeof(Piece));
    if (characters != NULL && setter.layout.pieces != NULL) {
        set_characters(&setter, characters);
    }
    SDL_free(characters);
    return setter.layout;
}

void layout_free(Layout *layout) {
    SDL_free(layout->pieces);
    *layout = (Layout){0};
}

static bool is_space(const Piece *piece) {
    return piece->glyph->character == ' ';
}

static bool is_mark(const Piece *piece) {
    return piece->glyph->kind != GLYPH_LETTER;
}

bool piece_is_blank(const Piece *piece) {
    return is_space(piece) || piece->glyph->character == NO_BREAK_SPACE;
}

float layout_width(const Layout *layout, Span span) {
    if (span.end <= span.first) {
        return 0;
    }
    const Piece *last = &layout->pieces[span.end - 1];
    while (is_mark(last)) {
        last--;
    }
    return last->x + last->glyph->width - layout->pieces[span.first].x + 2 * LINE_MARGIN;
}

static Span without_final_spaces(const Layout *layout, Span span) {
    while (span.end > span.first && is_space(&layout->pieces[span.end - 1])) {
        span.end--;
    }
    return span;
}

static bool fits(const Layout *layout, Span span, float max_width) {
    return layout_width(layout, span) <= max_width + ROUNDING;
}

void layout_shorten(Layout *layout, const Typeface *typeface, float max_width) {
    if (layout->count == 0 || fits(layout, (Span){0, layout->count}, max_width)) {
        return;
    }
    const Glyph *ellipsis = glyph_or_box(typeface, ELLIPSIS);
    float room = max_width - ellipsis->width - LETTER_GAP;
    Span kept = {0, 0};
    while (kept.end < layout->count - 1 && fits(layout, (Span){0, kept.end + 1}, room)) {
        kept.end++;
    }
    kept = without_final_spaces(layout, kept);
    float x = kept.end > 0 ? layout_width(layout, kept) - 2 * LINE_MARGIN + LETTER_GAP : 0;
    layout->pieces[kept.end] = (Piece){.glyph = ellipsis, .x = x};
    layout->count = kept.end + 1;
}

static bool may_break_before(const Piece *piece) {
    uint32_t before = piece[-1].glyph->character;
    return before == ' ' || before == '-' || before == 0x2013 || before == 0x2014;
}

Span layout_next_line(const Layout *layout, int *next, float max_width) {
    int first = *next;
    int last_break = first;
    for (int i = first; i < layout->count; i++) {
        const Piece *piece = &layout->pieces[i];
        if (piece->ends_paragraph) {
            *next = i + 1;
            return without_final_spaces(layout, (Span){first, i});
        }
        if (i == first || is_space(piece) || is_mark(piece)) {
            continue;
        }
        last_break = may_break_before(piece) ? i : last_break;
        if (max_width > 0 && !fits(layout, (Span){first, i + 1}, max_width)) {
            *next = last_break > first ? last_break : i;
            return without_final_spaces(layout, (Span){first, *next});
        }
    }
    *next = layout->count;
    return without_final_spaces(layout, (Span){first, layout->count});
}
