/* Turns sprites and fills into quads of the batch. */
#include "pecking/view/palette.h"
#include "view/canvas/state.h"
#include <math.h>

enum { LARGE_SPRITE_PIXELS = 128 * 128 };

/* Clockwise from the top left, as fractions of a box. */
static const Vec2 CORNERS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/* A box in whole pixels, by its edges. */
typedef struct {
    float left, top, right, bottom;
} Edges;

static SDL_FPoint corner_of(Box box, int corner) {
    return (SDL_FPoint){box.x + box.w * CORNERS[corner].x, box.y + box.h * CORNERS[corner].y};
}

static SDL_Vertex *next_quad(Canvas *canvas, SDL_Texture *texture, bool opaque) {
    if (texture != canvas->batch_texture || opaque != canvas->batch_opaque ||
        canvas->batch_quads == BATCH_QUADS) {
        canvas_flush(canvas);
        canvas->batch_texture = texture;
        canvas->batch_opaque = opaque;
    }
    return &canvas->vertices[4 * canvas->batch_quads++];
}

static bool on_screen(const Canvas *canvas, Edges edges) {
    return edges.right > 0 && edges.left < (float)canvas->width && edges.bottom > 0 &&
           edges.top < (float)canvas->height;
}

static bool may_be_seen(const Canvas *canvas, Vec2 anchor, Box box, Vec2 scale) {
    float reach = SDL_max(fabsf(box.x), fabsf(box.x + box.w)) * fabsf(scale.x) +
                  SDL_max(fabsf(box.y), fabsf(box.y + box.h)) * fabsf(scale.y);
    return on_screen(
        canvas, (Edges){anchor.x - reach, anchor.y - reach, anchor.x + reach, anchor.y + reach});
}

/* SDL's software renderer fills textured triangles slowly, and its sums overflow on large ones,
 * which crashes it. So there, a large sprite is copied as a rectangle. The placement is in pixels.
 */
static void copy_large_sprite(Canvas *canvas, const AtlasRegion *region, Box box,
                              Placement placement) {
    Vec2 scale = placement.scale;
    SDL_FPoint pivot = {-fminf(box.x * scale.x, (box.x + box.w) * scale.x),
                        -fminf(box.y * scale.y, (box.y + box.h) * scale.y)};
    SDL_FRect to = {floorf(placement.at.x - pivot.x), floorf(placement.at.y - pivot.y),
                    roundf(box.w * fabsf(scale.x)), roundf(box.h * fabsf(scale.y))};
    SDL_Rect from = {(int)(region->uv.x * ATLAS_PAGE_SIDE), (int)(region->uv.y * ATLAS_PAGE_SIDE),
                     (int)(region->uv.w * ATLAS_PAGE_SIDE),
                     (int)lroundf(region->uv.h * ATLAS_PAGE_SIDE)};
    int flip = (scale.x < 0 ? SDL_FLIP_HORIZONTAL : 0) | (scale.y < 0 ? SDL_FLIP_VERTICAL : 0);
    canvas_flush(canvas);
    SDL_SetTextureColorMod(region->texture, placement.tint.r, placement.tint.g, placement.tint.b);
    SDL_SetTextureAlphaMod(region->texture, placement.tint.a);
    if (SDL_RenderCopyExF(canvas->renderer, region->texture, &from, &to,
                          placement.angle * 360 / FULL_TURN, &pivot, (SDL_RendererFlip)flip) != 0) {
        canvas_fail(canvas, "cannot draw");
    }
    SDL_SetTextureColorMod(region->texture, 255, 255, 255);
    SDL_SetTextureAlphaMod(region->texture, 255);
}

static void draw_sprite(Canvas *canvas, SpriteId sprite, Placement placement, bool glows) {
    Box box = canvas_sprite_box(canvas, sprite);
    Vec2 scale = {placement.scale.x * canvas->scale, placement.scale.y * canvas->scale};
    Vec2 anchor = {placement.at.x * canvas->scale + canvas->offset.x,
                   placement.at.y * canvas->scale + canvas->offset.y};
    if (placement.tint.a == 0 || !may_be_seen(canvas, anchor, box, scale)) {
        return;
    }
    const AtlasRegion *region = canvas_region(canvas, sprite);
    if (!region) {
        return;
    }
    if (!glows) {
        placement.tint = colour_tinted(placement.tint, canvas_light_at(canvas, anchor));
    }
    if (canvas->software && fabsf(box.w * scale.x * box.h * scale.y) > LARGE_SPRITE_PIXELS) {
        copy_large_sprite(canvas, region, box,
                          (Placement){anchor, scale, placement.angle, placement.tint});
        return;
    }
    float sine = placement.angle == 0 ? 0 : sinf(placement.angle);
    float cosine = placement.angle == 0 ? 1 : cosf(placement.angle);
    SDL_Vertex *quad = next_quad(canvas, region->texture, false);
    for (int i = 0; i < 4; i++) {
        SDL_FPoint corner = corner_of(box, i);
        float x = corner.x * scale.x;
        float y = corner.y * scale.y;
        quad[i] = (SDL_Vertex){{anchor.x + x * cosine - y * sine, anchor.y + x * sine + y * cosine},
                               placement.tint,
                               corner_of(region->uv, i)};
    }
}

void canvas_draw(Canvas *canvas, SpriteId sprite, Placement placement) {
    draw_sprite(canvas, sprite, placement, false);
}

void canvas_draw_glowing(Canvas *canvas, SpriteId sprite, Placement placement) {
    draw_sprite(canvas, sprite, placement, true);
}

static Edges rounded_edges(const Canvas *canvas, Box box) {
    return (Edges){floorf(box.x * canvas->scale + 0.5F) + canvas->offset.x,
                   floorf(box.y * canvas->scale + 0.5F) + canvas->offset.y,
                   floorf((box.x + box.w) * canvas->scale + 0.5F) + canvas->offset.x,
                   floorf((box.y + box.h) * canvas->scale + 0.5F) + canvas->offset.y};
}

static void add_rectangle(Canvas *canvas, Edges edges, AtlasRegion region,
                          const SDL_Color colours[4]) {
    Box box = {edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
    if (box.w <= 0 || box.h <= 0 || !on_screen(canvas, edges)) {
        return;
    }
    bool opaque =
        !region.texture && (colours[0].a & colours[1].a & colours[2].a & colours[3].a) == 255;
    SDL_Vertex *quad = next_quad(canvas, region.texture, opaque);
    /* The software renderer copies a sprite of one tint as a rectangle: see copy_large_sprite. */
    bool evenly = canvas->software && region.texture && box.w * box.h > LARGE_SPRITE_PIXELS;
    for (int i = 0; i < 4; i++) {
        SDL_FPoint lit =
            evenly ? (SDL_FPoint){box.x + box.w / 2, box.y + box.h / 2} : corner_of(box, i);
        SDL_Color light = canvas_light_at(canvas, (Vec2){lit.x, lit.y});
        quad[i] = (SDL_Vertex){corner_of(box, i), colour_tinted(colours[i], light),
                               corner_of(region.uv, i)};
    }
}

void canvas_draw_part(Canvas *canvas, SpriteId sprite, Box part, Box box, SDL_Color tint) {
    const AtlasRegion *whole = canvas_region(canvas, sprite);
    if (!whole) {
        return;
    }
    Box view = canvas_sprite_box(canvas, sprite);
    Box uv = {whole->uv.x + whole->uv.w * (part.x - view.x) / view.w,
              whole->uv.y + whole->uv.h * (part.y - view.y) / view.h, whole->uv.w * part.w / view.w,
              whole->uv.h * part.h / view.h};
    add_rectangle(canvas, rounded_edges(canvas, box), (AtlasRegion){whole->texture, uv},
                  (SDL_Color[]){tint, tint, tint, tint});
}

void canvas_draw_tile(Canvas *canvas, SpriteId sprite, Box box, SDL_Color tint) {
    canvas_draw_part(canvas, sprite, canvas_sprite_box(canvas, sprite), box, tint);
}

/* The software renderer fills rows of one colour many times faster than it shades triangles. */
static void add_rows(Canvas *canvas, Edges edges, SDL_Color top, SDL_Color bottom) {
    int end = (int)fminf(edges.bottom, (float)canvas->height);
    for (int row = (int)fmaxf(edges.top, 0); row < end; row++) {
        float y = (float)row;
        SDL_Color colour =
            colour_mix(top, bottom, (y + 0.5F - edges.top) / (edges.bottom - edges.top));
        add_rectangle(canvas, (Edges){edges.left, y, edges.right, y + 1}, (AtlasRegion){0},
                      (SDL_Color[]){colour, colour, colour, colour});
    }
}

static SDL_Color colour_within(Edges edges, const SDL_Color colours[4], SDL_FPoint pixel) {
    float across = (pixel.x - edges.left) / (edges.right - edges.left);
    return colour_mix(colour_mix(colours[0], colours[1], across),
                      colour_mix(colours[3], colours[2], across),
                      (pixel.y - edges.top) / (edges.bottom - edges.top));
}

/* Lamps are only felt at corners, so under them a fill is cut into squares. */
static void add_squares(Canvas *canvas, Edges edges, const SDL_Color colours[4]) {
    int side = (int)ceilf(TILE_UNITS * canvas->pixels_per_unit) + 1;
    int right = (int)fminf(edges.right, (float)canvas->width);
    int bottom = (int)fminf(edges.bottom, (float)canvas->height);
    for (int y = (int)fmaxf(edges.top, 0); y < bottom; y += side) {
        for (int x = (int)fmaxf(edges.left, 0); x < right; x += side) {
            Box box = {(float)x, (float)y, (float)SDL_min(side, right - x),
                       (float)SDL_min(side, bottom - y)};
            SDL_Color shades[4];
            for (int i = 0; i < 4; i++) {
                shades[i] = colour_within(edges, colours, corner_of(box, i));
            }
            add_rectangle(canvas, (Edges){box.x, box.y, box.x + box.w, box.y + box.h},
                          (AtlasRegion){0}, shades);
        }
    }
}

void canvas_fill_corners(Canvas *canvas, Box box, const SDL_Color colours[4]) {
    Edges edges = rounded_edges(canvas, box);
    if (canvas->lamplit) {
        add_squares(canvas, edges, colours);
    } else if (canvas->software && same_colour(colours[0], colours[1]) &&
               same_colour(colours[2], colours[3]) && !same_colour(colours[0], colours[3])) {
        add_rows(canvas, edges, colours[0], colours[3]);
    } else {
        add_rectangle(canvas, edges, (AtlasRegion){0}, colours);
    }
}

void canvas_fill(Canvas *canvas, Box box, SDL_Color top, SDL_Color bottom) {
    canvas_fill_corners(canvas, box, (SDL_Color[]){top, top, bottom, bottom});
}

static SpriteId disc_for(const Canvas *canvas, float radius) {
    int disc = 0;
    while (disc < DISCS - 1 && (float)(2 << disc) < radius) {
        disc++;
    }
    return canvas->discs[disc];
}

/* Four quarters of a disc, and three bands between them. */
void canvas_fill_round(Canvas *canvas, Box box, float radius, SDL_Color colour) {
    Edges outer = rounded_edges(canvas, box);
    float shorter_side = fminf(outer.right - outer.left, outer.bottom - outer.top);
    float round = fminf(roundf(radius * canvas->scale), floorf(shorter_side / 2));
    const AtlasRegion *disc = canvas_region(canvas, disc_for(canvas, radius));
    if (!disc) {
        return;
    }
    const SDL_Color colours[4] = {colour, colour, colour, colour};
    Edges inner = {outer.left + round, outer.top + round, outer.right - round,
                   outer.bottom - round};
    Box quarter = {disc->uv.x, disc->uv.y, disc->uv.w / 2, disc->uv.h / 2};
    for (int i = 0; i < 4; i++) {
        float x = CORNERS[i].x == 0 ? outer.left : inner.right;
        float y = CORNERS[i].y == 0 ? outer.top : inner.bottom;
        SDL_FPoint uv = corner_of(quarter, i);
        add_rectangle(canvas, (Edges){x, y, x + round, y + round},
                      (AtlasRegion){disc->texture, {uv.x, uv.y, quarter.w, quarter.h}}, colours);
    }
    const Edges bands[] = {{inner.left, outer.top, inner.right, inner.top},
                           {outer.left, inner.top, outer.right, inner.bottom},
                           {inner.left, inner.bottom, inner.right, outer.bottom}};
    for (size_t i = 0; i < SDL_arraysize(bands); i++) {
        add_rectangle(canvas, bands[i], (AtlasRegion){0}, colours);
    }
}
