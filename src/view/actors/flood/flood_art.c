#include "view/actors/flood/flood_art.h"
#include "pecking/view/palette.h"
#include "view/actors/flood/flood_look.h"
#include "view/actors/particles.h"

static const SDL_Color shades[PIECE_SHADES] = {RGB_INIT(0xFFFFFF), RGB_INIT(0xFFF4EE),
                                               RGB_INIT(0xE6CCD8), RGB_INIT(0xC0A4C6)};
static const SDL_Color depths = RGB_INIT(0x8E6678);
/* Sleepers are dusky, so that a mound is told from the flood that runs up to it. */
static const SDL_Color slumber = RGB_INIT(0xCCD0F2);

FloodArt flood_art_load(const Figures *figures, int32_t hens) {
    FloodArt art = {.cutouts = cutouts_make(figures),
                    .feather = canvas_sprite_detailed(figures->canvas, "particle/feather", 1.5F),
                    .dust = canvas_sprite_detailed(figures->canvas, "particle/dust", 4)};
    art.widest_zoom = 0.8F / widening_for((float)hens);
    return art;
}

void flood_art_prepare(FloodArt *art) {
    Canvas *canvas = art->cutouts.canvas;
    if (!canvas_prepare_world(canvas, 1)) {
        canvas_prepare_world(canvas, art->widest_zoom);
    }
    art->prepared +=
        cutouts_prepare(&art->cutouts, art->prepared / 2, art->prepared % 2 ? art->widest_zoom : 1);
}

static void fill(void *easel, Box box) {
    const FloodArt *art = easel;
    canvas_fill(art->cutouts.canvas, box, depths, depths);
}

/* Mostly pale, so that the light on each swell shows. */
static Breed breed_for(uint32_t number) {
    return number % 2 == 0 ? BREED_WHITE : breed_of((int32_t)(number >> 8));
}

static void place(void *easel, Piece piece) {
    const FloodArt *art = easel;
    Placement placement = {
        piece.at, {piece.facing * piece.size, piece.size}, piece.angle, shades[piece.shade]};
    if (piece.bustle == BUSTLE_ASLEEP) {
        placement.tint = colour_tinted(placement.tint, slumber);
    }
    SpriteId sprite = art->dust;
    switch (piece.kind) {
    case PIECE_CLUMP:
        sprite = cutout_clump(&art->cutouts, piece.bustle, piece.number, piece.phase);
        break;
    case PIECE_HEN:
        sprite = cutout_hen(&art->cutouts, piece.bustle, breed_for(piece.number), piece.phase);
        placement.at.x -= sinf(piece.angle) * PIECE_HEN_MIDDLE * piece.size;
        placement.at.y += cosf(piece.angle) * PIECE_HEN_MIDDLE * piece.size;
        break;
    case PIECE_FEATHER:
        sprite = art->feather;
        placement.tint = breed_colour(breed_for(piece.number));
        break;
    case PIECE_DUST:
        placement.tint = colour_faded(DUST_COLOUR, 1 - piece.phase);
        break;
    }
    canvas_draw(art->cutouts.canvas, sprite, placement);
}

void floods_draw(const Floods *floods, const FloodArt *art, float blend, float seconds) {
    /* Those that follow a leader are in front. */
    static const FloodState order[] = {FLOOD_ASLEEP, FLOOD_POURING, FLOOD_FOLLOWING};
    for (size_t layer = 0; layer < SDL_arraysize(order); layer++) {
        for (int32_t i = 0; i < MOST_FLOODS; i++) {
            const Flood *flood = &floods->slots[i].flood;
            if (floods->slots[i].used && flood->call.state == order[layer]) {
                flood_lay_out(&(FloodView){flood, flood_surge(flood, blend), blend, seconds,
                                           canvas_visible(art->cutouts.canvas), (void *)art, fill,
                                           place});
            }
        }
    }
}
