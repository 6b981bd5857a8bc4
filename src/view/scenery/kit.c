#include "view/scenery/kit.h"
#include <math.h>

static int part_count(const Piece *piece) {
    int count = 0;
    while (count < PIECE_MAX_PARTS && piece->parts[count].sprite) {
        count++;
    }
    return count;
}

/* The same to left and right, since any piece may be mirrored. */
static Box box_with_part(Box box, const Part *part, Box sprite) {
    float size = fabsf(part->scale);
    float half = fabsf(part->at.x) + fmaxf(-sprite.x, sprite.x + sprite.w) * size;
    float top = fminf(box.y, part->at.y + sprite.y * size);
    float bottom = fmaxf(box.y + box.h, part->at.y + (sprite.y + sprite.h) * size);
    half = fmaxf(half, box.w / 2);
    return (Box){-half, top, 2 * half, bottom - top};
}

void kit_load(Kit *kit, Canvas *canvas, const ThemeArt *art, const PieceSet *set) {
    *kit = (Kit){.canvas = canvas, .set = set};
    for (; kit->count < SET_MAX_PIECES && part_count(&set->pieces[kit->count]); kit->count++) {
        const Piece *piece = &set->pieces[kit->count];
        Box box = {0};
        float thrown = 0;
        for (int i = 0; i < part_count(piece); i++) {
            SpriteId sprite = theme_sprite(art, canvas, piece->parts[i].sprite);
            kit->sprites[kit->count][i] = sprite;
            box = box_with_part(box, &piece->parts[i], canvas_sprite_box(canvas, sprite));
            thrown = fmaxf(thrown, part_throw(&piece->parts[i]));
        }
        kit->boxes[kit->count] = box;
        kit->reach = fmaxf(kit->reach, fmaxf(box.w / 2, box.h) + thrown);
    }
}

typedef struct {
    int pieces[SET_MAX_PIECES];
} Deck;

static Deck shuffled(int count, uint32_t salt, int32_t round) {
    Dice dice = dice_for(salt, round, count);
    Deck deck = {{0}};
    for (int i = 0; i < count; i++) {
        int other = dice_below(&dice, i + 1);
        deck.pieces[i] = deck.pieces[other];
        deck.pieces[other] = i;
    }
    return deck;
}

/* The deck is cut in two once, and each half is shuffled on its own for every round. */
int kit_deal(const Kit *kit, uint32_t salt, int32_t place) {
    int32_t round = floor_divide(place, kit->count);
    int card = place - round * kit->count;
    int cut = kit->count / 2;
    int first = card < cut ? 0 : cut;
    Deck half = shuffled(card < cut ? cut : kit->count - cut, salt + (uint32_t)first, round);
    return shuffled(kit->count, ~salt, 0).pieces[first + half.pieces[card - first]];
}

Placement scattered_at(Vec2 at, float shrink, Dice *dice) {
    Placement placement = placed_at(at);
    float size = 1 - dice_between(dice, 0, shrink);
    placement.scale = (Vec2){dice_chance(dice, 0.5F) ? size : -size, size};
    return placement;
}

void kit_draw(const Kit *kit, int piece, Placement placement, Breeze breeze) {
    const Piece *source = &kit->set->pieces[piece];
    for (int i = 0; i < part_count(source); i++) {
        const Part *part = &source->parts[i];
        Placement placed = placement;
        placed.at.x += part->at.x * placement.scale.x;
        placed.at.y += part->at.y * placement.scale.y;
        placed.scale.x *= part->scale;
        placed.scale.y *= fabsf(part->scale);
        part_draw(kit->canvas, kit->sprites[piece][i], part, placed, breeze);
    }
}
