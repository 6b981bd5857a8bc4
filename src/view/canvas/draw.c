/* Turns sprites and fills into quads. */
#include "pecking/view/palette.h"
#include "view/canvas/state.h"
#include <math.h>

enum { LARGE_SPRITE_PIXELS = 48 * 48, CROWDED_FRAME_SPRITES = 1500 };

/* Clockwise from the top left, as fractions of a box. */
static const Vec2 CORNERS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

/* A box in whole pixels, by its edges. */
typedef struct {
    float left, top, right, bottom;
} Edges;

static SDL_FPoint corner_of(Box box, int corner) {
    return (SDL_FPoint){box.x + box.w * CORNERS[corner].x, box.y + box.h * CORNERS[corner].y};
}

static bool on_screen(const Canvas *canvas, Edges edges) {
    return edges.right > 0 && edges.left < (float)canvas->width && edges.bottom > 0 &&
           edges.top < (float)canvas->height;
}

/* It is on the screen, and has an area that is a finite number. */
static bool shows_box(const Canvas *canvas, Edges edges) {
    float width = edges.right - edges.left;
    float height = edges.bottom - edges.top;
    return width > 0 && height > 0 && isfinite(width + height) && on_screen(canvas, edges);
}

static bool may_show_sprite(const Canvas *canvas, Vec2 anchor, Box box, Vec2 scale) {
    float reach = SDL_max(fabsf(box.x), fabsf(box.x + box.w)) * fabsf(scale.x) +
                  SDL_max(fabsf(box.y), fabsf(box.y + box.h)) * fabsf(scale.y);
    return on_screen(
        canvas, (Edges){anchor.x - reach, anchor.y - reach, anchor.x + reach, anchor.y + reach});
}

/* On whole pixels the CPU can copy a sprite that it would have to filter. In low detail that is
 * worth a less smooth motion for what is large and upright, and for all that is small in a crowded
 * frame. */
static bool keeps_to_pixels(const Canvas *canvas, float area, float angle) {
    if (!canvas->low_detail || canvas->has_gpu) {
        return false;
    }
    return area >= LARGE_SPRITE_PIXELS
               ? angle == 0
               : canvas->in_world && canvas->sprites_drawn_before > CROWDED_FRAME_SPRITES;
}

static SDL_FPoint nearest_pixel(float x, float y) {
    return (SDL_FPoint){(float)lrintf(x), (float)lrintf(y)};
}

/* Its edges are rounded apart from its place, so that it has one shape wherever it goes. */
static void move_to_pixels(SDL_Vertex quad[4], Vec2 top_edge, Vec2 side_edge) {
    SDL_FPoint top = nearest_pixel(top_edge.x, top_edge.y);
    SDL_FPoint side = nearest_pixel(side_edge.x, side_edge.y);
    /* The nudge keeps a tie from falling now one way and now the other. */
    SDL_FPoint first =
        nearest_pixel((quad[0].position.x + quad[2].position.x - top.x - side.x) / 2 + 0.01F,
                      (quad[0].position.y + quad[2].position.y - top.y - side.y) / 2 + 0.01F);
    for (int i = 0; i < 4; i++) {
        quad[i].position = (SDL_FPoint){first.x + top.x * CORNERS[i].x + side.x * CORNERS[i].y,
                                        first.y + top.y * CORNERS[i].x + side.y * CORNERS[i].y};
    }
}

static void draw_sprite(Canvas *canvas, SpriteId sprite, Placement placement, bool glows) {
    Box box = canvas_sprite_box(canvas, sprite);
    Vec2 scale = {placement.scale.x * canvas->scale, placement.scale.y * canvas->scale};
    Vec2 anchor = {placement.at.x * canvas->scale + canvas->offset.x,
                   placement.at.y * canvas->scale + canvas->offset.y};
    if (placement.tint.a == 0 || !may_show_sprite(canvas, anchor, box, scale)) {
        return;
    }
    const AtlasRegion *region = canvas_region(canvas, sprite);
    if (!region) {
        return;
    }
    if (!glows) {
        placement.tint = colour_tinted(placement.tint, canvas_light_at(canvas, anchor));
    }
    float sine = placement.angle == 0 ? 0 : sinf(placement.angle);
    float cosine = placement.angle == 0 ? 1 : cosf(placement.angle);
    SDL_Vertex quad[4];
    for (int i = 0; i < 4; i++) {
        SDL_FPoint corner = corner_of(box, i);
        float x = corner.x * scale.x;
        float y = corner.y * scale.y;
        quad[i] = (SDL_Vertex){{anchor.x + x * cosine - y * sine, anchor.y + x * sine + y * cosine},
                               placement.tint,
                               corner_of(region->uv, i)};
    }
    Vec2 size = {box.w * scale.x, box.h * scale.y};
    if (keeps_to_pixels(canvas, fabsf(size.x * size.y), placement.angle)) {
        move_to_pixels(quad, (Vec2){size.x * cosine, size.x * sine},
                       (Vec2){-size.y * sine, size.y * cosine});
    }
    canvas->sprites_drawn++;
    canvas_add_quad(canvas, region, quad);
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
    if (!shows_box(canvas, edges)) {
        return;
    }
    Box box = {edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
    SDL_Vertex quad[4];
    for (int i = 0; i < 4; i++) {
        SDL_FPoint corner = corner_of(box, i);
        SDL_Color light = canvas_light_at(canvas, (Vec2){corner.x, corner.y});
        quad[i] = (SDL_Vertex){corner, colour_tinted(colours[i], light), corner_of(region.uv, i)};
    }
    canvas_add_quad(canvas, &region, quad);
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
    add_rectangle(canvas, rounded_edges(canvas, box),
                  (AtlasRegion){whole->texture, whole->picture, uv},
                  (SDL_Color[]){tint, tint, tint, tint});
}

void canvas_draw_tile(Canvas *canvas, SpriteId sprite, Box box, SDL_Color tint) {
    canvas_draw_part(canvas, sprite, canvas_sprite_box(canvas, sprite), box, tint);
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
    if (!shows_box(canvas, edges)) {
        return;
    }
    if (canvas->lamplit) {
        add_squares(canvas, edges, colours);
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
        add_rectangle(
            canvas, (Edges){x, y, x + round, y + round},
            (AtlasRegion){disc->texture, disc->picture, {uv.x, uv.y, quarter.w, quarter.h}},
            colours);
    }
    const Edges bands[] = {{inner.left, outer.top, inner.right, inner.top},
                           {outer.left, inner.top, outer.right, inner.bottom},
                           {inner.left, inner.bottom, inner.right, outer.bottom}};
    for (size_t i = 0; i < SDL_arraysize(bands); i++) {
        add_rectangle(canvas, bands[i], (AtlasRegion){0}, colours);
    }
}
