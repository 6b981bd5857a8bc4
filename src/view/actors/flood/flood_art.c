#include "view/actors/flood/flood_art.h"
#include "pecking/view/palette.h"
#include "view/actors/flood/flood_look.h"
#include "view/actors/particles.h"

static const SDL_Color shades[PIECE_SHADES] = {RGB_INIT(0xFFFFFF), RGB_INIT(0xF2E2E4),
                                               RGB_INIT(0xCFB2C4), RGB_INIT(0xA888A8)};
static const SDL_Color depths = RGB_INIT(0x7A5468);
static const float hen_middle = 8;

FloodArt flood_art_load(const Figures *figures) {
    return (FloodArt){cutouts_make(figures),
                      canvas_sprite_detailed(figures->canvas, "particle/feather", 2),
                      canvas_sprite_detailed(figures->canvas, "particle/dust", 4)};
}

static void fill(void *easel, Box box) {
    const FloodArt *art = easel;
    canvas_fill(art->cutouts.canvas, box, depths, depths);
}

/* Mostly pale, so that the light on each swell shows. */
static Breed breed_for(uint32_t number) {
    return number % 3 == 0 ? BREED_WHITE : breed_of((int32_t)(number >> 8));
}

static void place(void *easel, Piece piece) {
    const FloodArt *art = easel;
    Placement placement = {
        piece.at, {piece.facing * piece.size, piece.size}, piece.angle, shades[piece.shade]};
    SpriteId sprite = art->dust;
    switch (piece.kind) {
    case PIECE_CLUMP:
        sprite = cutout_clump(&art->cutouts, piece.bustle, piece.number, piece.phase);
        break;
    case PIECE_HEN:
        sprite = cutout_hen(&art->cutouts, piece.bustle, breed_for(piece.number), piece.phase);
        placement.at.x -= sinf(piece.angle) * hen_middle * piece.size;
        placement.at.y += cosf(piece.angle) * hen_middle * piece.size;
        break;
    case PIECE_FEATHER:
        sprite = art->feather;
        placement.tint = breed_colour(breed_for(piece.number));
        break;
    case PIECE_DUST:
        placement.tint = colour_faded(DUST_COLOUR, ceilf(6 * (1 - piece.phase)) / 6);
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
