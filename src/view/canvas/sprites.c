/* The canvas's sprites: kept as SVG text, and rasterised when first drawn at a size. */
#include "view/canvas/state.h"
#include "view/canvas/svg.h"
#include <math.h>

static bool make_room_for_sprite(Canvas *canvas) {
    if (canvas->sprite_count < canvas->sprite_capacity) {
        return true;
    }
    int capacity = 2 * canvas->sprite_capacity + 64;
    Sprite *sprites = SDL_realloc(canvas->sprites, (size_t)capacity * sizeof *sprites);
    if (!sprites) {
        return false;
    }
    canvas->sprites = sprites;
    canvas->sprite_capacity = capacity;
    return true;
}

/* NO_SPRITE on failure, with the cause in SDL_GetError. */
static SpriteId add_sprite(Canvas *canvas, const char *name, const char *svg, float detail) {
    Sprite sprite = {.detail = detail};
    if (!svg_view_box(svg, &sprite.view_box)) {
        SDL_SetError("it needs a viewBox of four numbers with spaces between");
        return NO_SPRITE;
    }
    sprite.name = name ? SDL_strdup(name) : NULL;
    sprite.svg = SDL_strdup(svg);
    if ((name && !sprite.name) || !sprite.svg || !make_room_for_sprite(canvas)) {
        SDL_free(sprite.name);
        SDL_free(sprite.svg);
        SDL_OutOfMemory();
        return NO_SPRITE;
    }
    canvas->sprites[canvas->sprite_count] = sprite;
    return canvas->sprite_count++;
}

SpriteId canvas_sprite_from_svg(Canvas *canvas, const char *svg, float detail) {
    SpriteId sprite = add_sprite(canvas, NULL, svg, detail);
    if (sprite == NO_SPRITE) {
        canvas_fail(canvas, "a generated sprite");
    }
    return sprite;
}

SpriteId canvas_sprite_shared(Canvas *canvas, const char *svg, float detail) {
    for (SpriteId id = 0; id < canvas->sprite_count; id++) {
        const Sprite *sprite = &canvas->sprites[id];
        if (sprite->detail == detail && SDL_strcmp(sprite->svg, svg) == 0) {
            return id;
        }
    }
    return canvas_sprite_from_svg(canvas, svg, detail);
}

static SpriteId load_sprite(Canvas *canvas, const char *name, float detail) {
    char *path = NULL;
    if (SDL_asprintf(&path, "%s/sprites/%s.svg", canvas->assets_folder, name) < 0) {
        SDL_OutOfMemory();
        canvas_fail(canvas, name);
        return NO_SPRITE;
    }
    SpriteId sprite = NO_SPRITE;
    char *svg = SDL_LoadFile(path, NULL);
    if (svg) {
        sprite = add_sprite(canvas, name, svg, detail);
    } else {
        SDL_SetError("the sprite is missing or cannot be read");
    }
    if (sprite == NO_SPRITE) {
        canvas_fail(canvas, path);
    }
    SDL_free(svg);
    SDL_free(path);
    return sprite;
}

SpriteId canvas_sprite_detailed(Canvas *canvas, const char *name, float detail) {
    for (SpriteId id = 0; id < canvas->sprite_count; id++) {
        const Sprite *sprite = &canvas->sprites[id];
        if (sprite->name && sprite->detail == detail && SDL_strcmp(sprite->name, name) == 0) {
            return id;
        }
    }
    return load_sprite(canvas, name, detail);
}

SpriteId canvas_sprite(Canvas *canvas, const char *name) {
    return canvas_sprite_detailed(canvas, name, 1);
}

const char *canvas_sprite_svg(const Canvas *canvas, SpriteId sprite) {
    return sprite == NO_SPRITE ? "" : canvas->sprites[sprite].svg;
}

Box canvas_sprite_box(const Canvas *canvas, SpriteId sprite) {
    return sprite == NO_SPRITE ? (Box){0} : canvas->sprites[sprite].view_box;
}

/* The greatest zoom at which a grade is sharp. */
static float grade_zoom(int grade) {
    static const float zooms[GRADES] = {1.375F, 1, 0.5F, 0.25F, 0.125F, 0.0625F};
    return zooms[grade];
}

int grade_for(float zoom) {
    int grade = 0;
    while (grade < GRADES - 1 && zoom <= grade_zoom(grade + 1)) {
        grade++;
    }
    return grade;
}

/* A tile gets a whole number of pixels, so that a sheet can be cut between them,
 * and a picture too large for the atlas gets fewer. */
static int picture_width(const Canvas *canvas, const Sprite *sprite) {
    Box box = sprite->view_box;
    float tile_pixels = ceilf(canvas->pixels_per_unit * TILE_UNITS);
    float density = ceilf(tile_pixels * grade_zoom(canvas->grade)) / TILE_UNITS * sprite->detail;
    float widest = floorf((ATLAS_MAX_PICTURE - 1) * fminf(box.w / box.h, 1));
    return (int)fmaxf(fminf(ceilf(box.w * density), widest), 1);
}

static bool rasterise(Canvas *canvas, const Sprite *sprite, AtlasRegion *region) {
    int width = picture_width(canvas, sprite);
    SDL_Surface *picture = svg_rasterise(sprite->svg, width);
    bool added = picture && atlas_add(&canvas->atlas, picture, region);
    SDL_FreeSurface(picture);
    /* The loader rounds the height up, and the surplus is no part of the viewBox. */
    float height = (float)width * sprite->view_box.h / sprite->view_box.w;
    region->uv.h = fminf(region->uv.h, height * region->uv.w / (float)width);
    return added;
}

static bool is_empty(const AtlasRegion *region) {
    return !region->texture && !region->picture;
}

const AtlasRegion *canvas_region(Canvas *canvas, SpriteId sprite) {
    if (sprite == NO_SPRITE || canvas->failure[0]) {
        return NULL;
    }
    Sprite *source = &canvas->sprites[sprite];
    AtlasRegion *region = &source->grades[canvas->grade];
    source->in_world |= canvas->in_world;
    if (is_empty(region) && !rasterise(canvas, source, region)) {
        canvas_fail(canvas, source->name ? source->name : "a generated sprite");
        return NULL;
    }
    return region;
}

void canvas_prepare(Canvas *canvas, SpriteId sprite, float zoom) {
    int grade = canvas->grade;
    canvas->grade = grade_for(zoom);
    canvas_region(canvas, sprite);
    canvas->grade = grade;
}

bool canvas_prepare_world(Canvas *canvas, float zoom) {
    for (SpriteId id = 0; id < canvas->sprite_count; id++) {
        const Sprite *sprite = &canvas->sprites[id];
        if (sprite->in_world && is_empty(&sprite->grades[grade_for(zoom)])) {
            canvas_prepare(canvas, id, zoom);
            return true;
        }
    }
    return false;
}
