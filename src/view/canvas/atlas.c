#include "view/canvas/atlas.h"

static bool add_page(Atlas *atlas) {
    if (atlas->page_count == ATLAS_MAX_PAGES) {
        SDL_SetError("the atlas has no page left");
        return false;
    }
    SDL_Texture *page =
        SDL_CreateTexture(atlas->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                          ATLAS_PAGE_SIDE, ATLAS_PAGE_SIDE);
    if (!page) {
        return false;
    }
    SDL_SetTextureBlendMode(page, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(page, SDL_ScaleModeLinear);
    atlas->pages[atlas->page_count++] = page;
    atlas->last_page_used = 0;
    return true;
}

static Shelf *add_shelf(Atlas *atlas, int height) {
    if (atlas->shelf_count == ATLAS_MAX_SHELVES) {
        SDL_SetError("the atlas has no shelf left");
        return NULL;
    }
    bool fits = atlas->page_count > 0 && atlas->last_page_used + height <= ATLAS_PAGE_SIDE;
    if (!fits && !add_page(atlas)) {
        return NULL;
    }
    Shelf *shelf = &atlas->shelves[atlas->shelf_count++];
    *shelf = (Shelf){atlas->page_count - 1, {0, atlas->last_page_used, ATLAS_PAGE_SIDE, height}};
    atlas->last_page_used += height;
    return shelf;
}

static Shelf *shelf_for(Atlas *atlas, int width, int height) {
    for (int i = 0; i < atlas->shelf_count; i++) {
        const SDL_Rect *room = &atlas->shelves[i].room;
        if (width <= room->w && height <= room->h && room->h <= 2 * height) {
            return &atlas->shelves[i];
        }
    }
    return add_shelf(atlas, height);
}

static bool add_apart(Atlas *atlas, const SDL_Surface *surface, AtlasRegion *region) {
    Picture *picture = picture_create(surface);
    if (picture) {
        picture->next = atlas->pictures;
        atlas->pictures = picture;
        *region =
            (AtlasRegion){NULL, picture, {1, 1, (float)surface->w - 2, (float)surface->h - 2}};
    }
    return picture != NULL;
}

bool atlas_add(Atlas *atlas, const SDL_Surface *picture, AtlasRegion *region) {
    if (!atlas->renderer) {
        return add_apart(atlas, picture, region);
    }
    Shelf *shelf = shelf_for(atlas, picture->w, picture->h);
    if (!shelf) {
        return false;
    }
    SDL_Rect place = {shelf->room.x, shelf->room.y, picture->w, picture->h};
    shelf->room.x += place.w;
    shelf->room.w -= place.w;

    const float texel = 1.0F / ATLAS_PAGE_SIDE;
    region->texture = atlas->pages[shelf->page];
    region->uv = (Box){(float)(place.x + 1) * texel, (float)(place.y + 1) * texel,
                       (float)(place.w - 2) * texel, (float)(place.h - 2) * texel};
    return SDL_UpdateTexture(region->texture, &place, picture->pixels, picture->pitch) == 0;
}

void atlas_clear(Atlas *atlas) {
    for (int i = 0; i < atlas->page_count; i++) {
        SDL_DestroyTexture(atlas->pages[i]);
    }
    while (atlas->pictures) {
        Picture *picture = atlas->pictures;
        atlas->pictures = picture->next;
        SDL_free(picture);
    }
    atlas->page_count = 0;
    atlas->shelf_count = 0;
}
