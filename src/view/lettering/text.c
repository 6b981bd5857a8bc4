/* Strokes each glyph into a pair of sprites, and draws laid-out text with them. */
#include "pecking/view/text.h"
#include "view/lettering/layout.h"
#include <math.h>

#define LINE_PITCH 26.0F
/* From the top of a block to its first capitals, and from its last baseline to its bottom. */
#define BLOCK_MARGIN 4.0F
/* A line that is too long shrinks to this before it is cut. */
#define LEAST_SHRINK 0.8F

/* Glyphs are rasterised for a ladder of sizes, so text that grows makes few new sprites. */
enum { RUNGS = 11, RUNGS_PER_DOUBLING = 2 };
#define LOWEST_RUNG 4.5F

/* Larger text grows by this much, but not past the size of a heading. */
#define GROWTH 1.25F
#define LARGEST_GROWN 11.0F

typedef enum { COAT_INK, COAT_COLOUR, COATS } Coat;

struct Font {
    Canvas *canvas;
    Typeface *typeface;
    SpriteId sprites[MAX_GLYPHS][RUNGS][COATS]; /* NO_SPRITE until first drawn */
};

Font *font_create(Canvas *canvas, const char *assets_folder) {
    char *path = NULL;
    Font *font = SDL_calloc(1, sizeof *font);
    if (font == NULL || SDL_asprintf(&path, "%s/font/letters.txt", assets_folder) < 0) {
        SDL_free(font);
        SDL_OutOfMemory();
        return NULL;
    }
    font->canvas = canvas;
    font->typeface = typeface_load(path);
    SDL_free(path);
    if (font->typeface == NULL) {
        SDL_free(font);
        return NULL;
    }
    SDL_memset4(font->sprites, (Uint32)NO_SPRITE, sizeof font->sprites / sizeof(SpriteId));
    return font;
}

void font_destroy(Font *font) {
    if (font != NULL) {
        typeface_destroy(font->typeface);
        SDL_free(font);
    }
}

/* The lowest rung with a few more pixels than the screen needs: filtering blurs an exact fit. */
static int rung_for(float size) {
    float rung = ceilf(log2f(size * 1.1F / LOWEST_RUNG) * RUNGS_PER_DOUBLING);
    return (int)fminf(fmaxf(rung, 0), RUNGS - 1);
}

/* The ink is the outline and, a little lower, the shadow. The other coat is white, for tinting. */
static SpriteId stroke_glyph(Canvas *canvas, const Glyph *glyph, int rung, Coat coat) {
    char *svg = NULL;
    /* In tenths. Large letters get a finer outline, which keeps their loops open. */
    int pen = coat == COAT_COLOUR ? 30 : 70 - 3 * SDL_clamp(rung - 4, 0, 4);
    int width = (int)ceilf(glyph->width) + 16;
    if (SDL_asprintf(&svg,
                     "<svg viewBox='-8 -8 %d 34'><g fill='none' stroke='%s' stroke-width='%d.%d' "
                     "stroke-linecap='round' stroke-linejoin='round'><path d='%s'/>"
                     "<path transform='translate(0 1.3)' d='%s'/></g></svg>",
                     width, coat == COAT_INK ? "#3B2238" : "#FFFFFF", pen / 10, pen % 10,
                     glyph->path, coat == COAT_INK ? glyph->path : "") < 0) {
        return NO_SPRITE;
    }
    float size = LOWEST_RUNG * exp2f((float)rung / RUNGS_PER_DOUBLING);
    SpriteId sprite = canvas_sprite_from_svg(canvas, svg, size / CAP_HEIGHT);
    SDL_free(svg);
    return sprite;
}

static SpriteId sprite_for(Font *font, const Glyph *glyph, int rung, Coat coat) {
    SpriteId *sprite = &font->sprites[typeface_glyph_number(font->typeface, glyph)][rung][coat];
    if (*sprite == NO_SPRITE) {
        *sprite = stroke_glyph(font->canvas, glyph, rung, coat);
    }
    return *sprite;
}

/* Ink lies under the colour and overlaps its neighbours, so in a fade it has to go first, or the
 * letters would turn muddy. */
static SDL_Color tint_for(Coat coat, SDL_Color colour) {
    float alpha = (float)colour.a / 255;
    return coat == COAT_INK ? (SDL_Color){255, 255, 255, (Uint8)(255 * alpha * alpha)} : colour;
}

static void draw_coat(Font *font, const Layout *layout, Span line, Vec2 at, TextStyle style,
                      Coat coat) {
    float scale = style.size / CAP_HEIGHT;
    float share_before = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? 0.5F : 1;
    float start = LINE_MARGIN - layout_width(layout, line) * share_before;
    int rung = rung_for(style.size);
    for (int i = line.first; i < line.end; i++) {
        const Piece *piece = &layout->pieces[i];
        if (!piece_is_blank(piece)) {
            Vec2 place = {at.x + (start + piece->x - layout->pieces[line.first].x) * scale,
                          at.y + piece->y * scale - style.size / 2};
            canvas_draw(font->canvas, sprite_for(font, piece->glyph, rung, coat),
                        (Placement){place, {scale, scale}, 0, tint_for(coat, style.colour)});
        }
    }
}

static float grown(const Font *font, float size) {
    bool grows = canvas_comforts(font->canvas).large_text && size < LARGEST_GROWN;
    return grows ? fminf(size * GROWTH, LARGEST_GROWN) : size;
}

float text_width(Font *font, const char *text, float size) {
    Layout layout = layout_text(font->typeface, text);
    float width = layout_width(&layout, (Span){0, layout.count});
    layout_free(&layout);
    return width * grown(font, size) / CAP_HEIGHT;
}

void text_draw(Font *font, const char *text, Vec2 at, TextStyle style) {
    Layout layout = layout_text(font->typeface, text);
    float width = layout_width(&layout, (Span){0, layout.count}) * style.size / CAP_HEIGHT;
    float largest = grown(font, style.size);
    if (style.max_width <= 0 || width <= 0) {
        style.size = largest;
    } else if (width <= style.max_width) {
        style.size = fminf(largest, style.size * style.max_width / width);
    } else {
        style.size *= fmaxf(style.max_width / width, LEAST_SHRINK);
        layout_shorten(&layout, font->typeface, style.max_width * CAP_HEIGHT / style.size);
    }
    for (Coat coat = 0; coat < COATS; coat++) {
        draw_coat(font, &layout, (Span){0, layout.count}, at, style, coat);
    }
    layout_free(&layout);
}

Vec2 text_block_size(Font *font, const char *text, TextStyle style) {
    style.size = grown(font, style.size);
    Layout layout = layout_text(font->typeface, text);
    float scale = style.size / CAP_HEIGHT;
    Vec2 size = {0, 0};
    for (int next = 0; next < layout.count;) {
        size.y += next == 0 ? CAP_HEIGHT + 2 * BLOCK_MARGIN : LINE_PITCH;
        Span line = layout_next_line(&layout, &next, style.max_width / scale);
        size.x = fmaxf(size.x, layout_width(&layout, line));
    }
    layout_free(&layout);
    return (Vec2){size.x * scale, size.y * scale};
}

void text_draw_block(Font *font, const char *text, Vec2 at, TextStyle style) {
    style.size = grown(font, style.size);
    Layout layout = layout_text(font->typeface, text);
    float scale = style.size / CAP_HEIGHT;
    for (Coat coat = 0; coat < COATS; coat++) {
        Vec2 middle = {at.x, at.y + BLOCK_MARGIN * scale + style.size / 2};
        for (int next = 0; next < layout.count;) {
            Span line = layout_next_line(&layout, &next, style.max_width / scale);
            draw_coat(font, &layout, line, middle, style, coat);
            middle.y += LINE_PITCH * scale;
        }
    }
    layout_free(&layout);
}
