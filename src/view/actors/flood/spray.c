#include "view/actors/flood/spray.h"
#include "pecking/view/dice.h"

enum { STRAY_SALT = 0x57A1, LIP_SALT, FEATHER_SALT, DUST_SALT };

/* One flight of something that is thrown again and again. */
typedef struct {
    float age; /* 0 to 1 */
    Dice dice;
} Throw;

static Throw throw_of(const FloodView *view, uint32_t salt, int32_t nth, float seconds_each) {
    float time = view->seconds / (seconds_each * mix(0.8F, 1.25F, trait(nth, TRAIT_TEMPER))) +
                 trait(nth, TRAIT_LAYER);
    return (Throw){fraction(time), dice_for(salt, nth, (int32_t)floorf(time))};
}

static bool is_in_the_open(const Flood *flood, Vec2 place) {
    int32_t column = cell_at(place.x);
    const Reach *reach = &flood->bed.reaches[bed_index(column)];
    return column >= flood->bed.open.first && column <= flood->bed.open.last &&
           place.y > reach->roof && place.y < reach->floor;
}

static void place(const FloodView *view, Piece piece) {
    if (piece.size > 0 && is_in_the_open(view->flood, piece.at) &&
        box_holds_place(box_grown(view->view, CLUMP_WIDTH), piece.at)) {
        view->place(view->easel, piece);
    }
}

static float way_of(const FloodView *view) {
    return view->surge.heading < 0 ? -1 : 1;
}

/* An x in its body, more often near the head. */
static float somewhere(const FloodView *view, Dice *dice) {
    float back = dice_between(dice, 0, 1);
    return mix(view->surge.head, view->surge.middle, 2.6F * back * back);
}

/* A place this far over its top. False where it is too thin to throw anything. */
static bool over_top(const FloodView *view, float x, float height, Vec2 *at) {
    Section section = flood_section(view->flood, x, view->blend);
    *at = flood_leaning(view, (Vec2){x, flood_skyline(view, x)}, section.keel);
    at->y -= height;
    return section.floor - section.top > 2 * TILE_UNITS;
}

void spray_lay_behind(const FloodView *view) {
    Stature stature = view->flood->stature;
    float settled = view->flood->call.state == FLOOD_ASLEEP ? 0 : 0.55F;
    for (int32_t nth = 0; nth < (int32_t)(stature.length / 14); nth++) {
        /* Even at rest a few flutter up. */
        float liveliness = fmaxf(view->surge.churn, nth % 4 == 0 ? settled : 0);
        Throw leap = throw_of(view, STRAY_SALT, nth, 1.3F);
        float vigour = dice_between(&leap.dice, 0.25F, 1);
        float x =
            somewhere(view, &leap.dice) + view->surge.heading * (leap.age - 0.5F) * 70 * vigour;
        float height = arch(leap.age) * liveliness * (34 + 0.2F * stature.height) * vigour * vigour;
        float spin = dice_chance(&leap.dice, 0.25F) ? FULL_TURN : 1.2F;
        Piece hen = {PIECE_HEN,
                     .bustle = BUSTLE_FLYING,
                     .number = dice_roll(&leap.dice),
                     .phase = leap.age * 7,
                     .facing = way_of(view),
                     .size = 1,
                     .angle = way_of(view) * (leap.age - 0.5F) * spin};
        if (liveliness > 0.02F && over_top(view, x, height - 16, &hen.at)) {
            place(view, hen);
        }
    }
}

/* Hens run off the crest on a spiral, and the boldest follow it round into the face. */
static void lay_lip(const FloodView *view) {
    float height = view->flood->stature.height;
    float way = view->surge.lean < 0 ? -1 : 1;
    float curl = ramp(fabsf(view->surge.lean), 0.15F, 0.9F);
    Vec2 crest;
    if (curl == 0 || !over_top(view, view->surge.head, -6, &crest)) {
        return;
    }
    float depth = flood_section(view->flood, view->surge.head, view->blend).keel - crest.y;
    float radius = 0.36F * fminf(depth, height) * (1 + 0.07F * sinf(view->surge.roll * 1.3F));
    for (int32_t nth = (int32_t)(radius * radius / 120 + radius / 2); nth >= 0; nth--) {
        Throw fall = throw_of(view, LIP_SALT, nth, 0.6F + radius / 90);
        float inward = dice_between(&fall.dice, 0, 1);
        float boldness = dice_between(&fall.dice, 0, 1);
        float turn = -0.5F + fall.age * mix(2.1F, 3.9F, boldness * (1 - 0.5F * inward));
        float thickness = 0.6F * (1 - ramp(turn, -0.3F, 3.1F)) + 0.06F;
        float out = radius * (1 - 0.1F * fmaxf(turn, 0) - inward * thickness);
        Vec2 at = {
            crest.x +
                way * (sinf(turn) * out * 1.3F + 0.3F * radius * (turn + 0.5F) * (1 - turn / 6)) *
                    curl,
            crest.y + radius - cosf(turn) * out};
        place(view, (Piece){PIECE_HEN, at, BUSTLE_FLYING, dice_roll(&fall.dice),
                            view->seconds * 6 + inward * 9, way,
                            fminf(8 * fminf(fall.age, 1 - fall.age), 1) *
                                ramp(curl - inward * 0.5F, 0, 0.2F),
                            way * turn * 0.7F * curl, inward > 0.7F});
    }
}

static void lay_feathers(const FloodView *view) {
    Stature stature = view->flood->stature;
    for (int32_t nth = 0; nth < (int32_t)(stature.length / 26); nth++) {
        Throw drift = throw_of(view, FEATHER_SALT, nth, 2.6F);
        float height =
            dice_between(&drift.dice, 0.3F, 1) * (40 + 0.25F * stature.height) * sqrtf(drift.age);
        float swing = sinf(drift.age * 12 + (float)nth);
        Piece feather = {PIECE_FEATHER, .number = dice_roll(&drift.dice), .facing = 1,
                         .angle = swing,
                         .size = view->surge.churn * fminf(5 * (1 - drift.age), 1) *
                                 (1 + stature.height / 1100)};
        if (over_top(view, somewhere(view, &drift.dice), height, &feather.at)) {
            feather.at.x += 7 * swing - view->surge.heading * drift.age * 170;
            place(view, feather);
        }
    }
}

static void lay_dust(const FloodView *view) {
    Stature stature = view->flood->stature;
    for (int32_t nth = 0; nth < (int32_t)(stature.length / 45); nth++) {
        Throw puff = throw_of(view, DUST_SALT, nth, 0.9F);
        float x = somewhere(view, &puff.dice) +
                  view->surge.heading * (0.3F * stature.height - puff.age * 110);
        Section section = flood_section(view->flood, x, view->blend);
        float size = view->surge.churn * (1.6F + stature.height / 160) * sqrtf(puff.age);
        if (section.footed && section.top < section.floor) {
            place(view, (Piece){PIECE_DUST,
                                {x, section.floor - 3 - puff.age * 4 * size},
                                .phase = puff.age,
                                .facing = 1,
                                .size = size});
        }
    }
}

void spray_lay_in_front(const FloodView *view) {
    if (view->flood->call.state != FLOOD_ASLEEP && view->surge.churn > 0.02F) {
        lay_lip(view);
        lay_feathers(view);
        lay_dust(view);
    }
}
