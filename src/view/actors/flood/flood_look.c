/* A flood is a few swells, each in front of a higher one. A swell has single hens along its top,
 * and under them rows of clumps that darken until the next swell hides them. All hang from the top
 * and slide along with the flow, so a piece comes and goes only behind others. */
#include "view/actors/flood/flood_look.h"
#include "pecking/view/dice.h"
#include "view/actors/flood/spray.h"

enum { FLOOD_SWELLS = 4, SALT = 0xF100D, MOST_ROWS = 40 };

static const float hen_spacing = 12;
static const float hen_rise = 10;
static const float fill_step = 8;
static const float furthest_lean = 0.42F;

/* The higher a swell, the faster it flows, so the whole rolls forward over itself. The lower,
 * the nearer it is, and the larger its hens. */
static const struct {
    float height, billow, waves, flow, size;
} swells[FLOOD_SWELLS + 1] = {
    {0.97F, 0.065F, 6.3F, 1.45F, 0.95F},
    {0.72F, 0.10F, 5.1F, 1.2F, 1.05F},
    {0.48F, 0.105F, 6.9F, 1.0F, 1.15F},
    {0.25F, 0.085F, 8.1F, 0.82F, 1.25F},
    {0, 0, 0, 0.83F, 1.25F}, /* the foot */
};

/* From -1 to 1: round humps with sharp dips between, like the top of a cloud. */
static float billow(const FloodView *view, int32_t swell, float x) {
    float along =
        (x - view->surge.middle) / (view->flood->stature.height + 90) * swells[swell].waves;
    float roll = view->surge.roll + 2.4F * (float)swell;
    float hump = sinf(along / 2 + 0.6F * sinf(along * 0.37F + roll * 0.6F) +
                      roll * (swell % 2 ? 0.3F : -0.4F));
    return 2 * sqrtf(hump * hump + 0.02F) - 1.3F + 0.45F * sinf(along * 0.31F - roll);
}

static float swell_top(const FloodView *view, int32_t swell, float x) {
    Section section = flood_section(view->flood, x, view->blend);
    if (swell == FLOOD_SWELLS) {
        return section.floor;
    }
    float breath = 0.015F * sinf(view->seconds * 1.5F - (float)swell * 0.5F);
    float share = swells[swell].height + breath +
                  swells[swell].billow * billow(view, swell, x) * mix(0.85F, 1, view->surge.churn);
    float base = mix(section.floor, section.keel, ramp(section.floor - section.top, 0, 100));
    float top = mix(fmaxf(base, section.top), section.top, share);
    float roof = view->flood->bed.reaches[bed_index(cell_at(x))].roof;
    return fminf(fmaxf(top, fminf(roof, section.top)), section.floor);
}

float flood_skyline(const FloodView *view, float x) {
    return swell_top(view, 0, x);
}

Vec2 flood_leaning(const FloodView *view, Vec2 place, float keel) {
    float height = view->flood->stature.height + 1;
    float up = clamped((keel - place.y) / height, 0, 1.3F);
    return (Vec2){place.x + view->surge.lean * furthest_lean * height * up * up, place.y};
}

/* The x from `left` to `right` whose pieces may be seen. */
typedef struct {
    float left, right;
} Extent;

static Extent extent_of(const FloodView *view) {
    const Flood *flood = view->flood;
    float lean = view->surge.lean * furthest_lean * flood->stature.height * 1.7F;
    return (Extent){
        fmaxf((float)flood->wet.first * TILE_UNITS, view->view.x - CLUMP_WIDTH - fmaxf(lean, 0)),
        fminf((float)(flood->wet.last + 1) * TILE_UNITS,
              view->view.x + view->view.w + CLUMP_WIDTH - fminf(lean, 0))};
}

static float off_the_walls(const Flood *flood, float x, float margin) {
    float left = (float)flood->bed.open.first * TILE_UNITS;
    float right = (float)(flood->bed.open.last + 1) * TILE_UNITS;
    margin = fminf(margin, (right - left) / 2);
    return clamped(x, left + margin, right - margin);
}

/* Hens turn and set off one by one, each at her own point. */
static void place(const FloodView *view, Piece piece, float keel, Dice *dice) {
    const Flood *flood = view->flood;
    float temper = dice_between(dice, 0, 1);
    float to_leader = clamped((flood->call.place.x - piece.at.x) / 60, -1, 1);
    Vec2 away = {piece.at.x - flood->call.place.x, piece.at.y - flood->call.place.y};
    bool asleep = away.x * away.x + away.y * away.y >= flood->awake * flood->awake;
    bool moving = view->surge.churn > mix(0.1F, 0.6F, temper);
    float way = asleep ? 0 : mix(to_leader * 0.7F, 3 * view->surge.heading, view->surge.churn);
    piece.facing = way > dice_between(dice, -1, 1) ? 1 : -1;
    piece.number = dice_roll(dice);
    piece.phase = view->seconds * (moving ? mix(3, 4.5F, temper) : 0.3F) + dice_between(dice, 0, 1);
    if (!moving || asleep) {
        piece.bustle = asleep ? BUSTLE_ASLEEP : BUSTLE_STANDING;
    }
    piece.at = flood_leaning(view, piece.at, keel);
    piece.at.x = off_the_walls(flood, piece.at.x, piece.kind == PIECE_CLUMP ? 16 : 6);
    if (box_holds_place(box_grown(view->view, CLUMP_WIDTH), piece.at)) {
        view->place(view->easel, piece);
    }
}

static float bounce(const FloodView *view, Dice *dice, float height) {
    float rate = dice_between(dice, 1.4F, 2.4F);
    return height * view->surge.churn *
           arch(fraction(view->seconds * rate + dice_between(dice, 0, 1)));
}

/* A clump is wide, so on a slope it starts lower. Single hens fill the corner. */
static float under_slope(const FloodView *view, int32_t swell, float x, float half_width) {
    return fmaxf(swell_top(view, swell, x - half_width), swell_top(view, swell, x + half_width));
}

/* By a step it goes down to the lower floor, and the ground hides the rest. */
static float lowest_for_clump(const FloodView *view, float x, float size) {
    Section left = flood_section(view->flood, x - 14, view->blend);
    Section right = flood_section(view->flood, x + 14, view->blend);
    return left.footed && right.footed ? fmaxf(left.floor, right.floor) - 10 * size
                                       : fminf(left.floor, right.floor) - 18 * size;
}

/* In a small flood, whose hens are seen beside puppets, perspective would only look wrong. */
static float size_of(const FloodView *view, int32_t swell) {
    return swells[swell].size * mix(0.92F, 1, ramp(view->flood->stature.height, 160, 260));
}

static void lay_clumps(const FloodView *view, int32_t swell, int32_t slot, float x) {
    float size = size_of(view, swell);
    float rise = CLUMP_HEIGHT * size;
    float first = under_slope(view, swell, x, 12) + hen_rise + rise / 2;
    float lowest = lowest_for_clump(view, x, size);
    float hidden = fminf(under_slope(view, swell + 1, x, CLUMP_WIDTH / 2), lowest) + rise * 0.55F;
    int32_t rows =
        first > lowest + 6 ? 0 : (int32_t)fminf(ceilf((hidden - first) / rise), MOST_ROWS);
    float keel = flood_section(view->flood, x, view->blend).keel;
    for (int32_t row = rows - 1; row >= 0; row--) {
        Dice dice = dice_for(SALT + (uint32_t)swell, slot, row);
        float sway =
            3 * view->surge.churn * sinf(view->seconds * 3 + (float)row * 2 + (float)slot * 0.7F);
        Vec2 at = {x + sway + (row % 2 ? 6.0F : 0) + dice_between(&dice, -2, 2),
                   fminf(first + (float)row * rise + dice_between(&dice, -2, 2), lowest)};
        at.y -= bounce(view, &dice, 3);
        Piece clump = {PIECE_CLUMP, at, BUSTLE_RUNNING, .size = size,
                       .shade = SDL_min(row + 1, PIECE_SHADES - 1)};
        place(view, clump, keel, &dice);
    }
}

static void lay_crest(const FloodView *view, int32_t swell, int32_t slot, float x) {
    Section section = flood_section(view->flood, x, view->blend);
    float top = swell_top(view, swell, x);
    float fall = under_slope(view, swell, x, 18) - top;
    int32_t rows = (int32_t)clamped(fall / hen_rise + 1.3F, 1, MOST_ROWS);
    for (int32_t row = rows - 1; row >= 0; row--) {
        Dice dice = dice_for(SALT + FLOOD_SWELLS + (uint32_t)swell, slot, row);
        Vec2 at = {x + dice_between(&dice, -3, 3),
                   top + PIECE_HEN_MIDDLE + (float)row * hen_rise + dice_between(&dice, -2, 3)};
        if (at.y > section.floor - PIECE_HEN_MIDDLE - 4) {
            continue;
        }
        float vigour = dice_between(&dice, 0, 1);
        at.y -= bounce(view, &dice, 3 + 12 * vigour * vigour * vigour);
        place(view,
              (Piece){PIECE_HEN, at, vigour > 0.45F ? BUSTLE_FLYING : BUSTLE_RUNNING,
                      .size = size_of(view, swell)},
              section.keel, &dice);
    }
}

/* Those who carry it all run along the ground, and fly the gaps. */
static void lay_foot(const FloodView *view, int32_t swell, int32_t slot, float x) {
    Section section = flood_section(view->flood, x, view->blend);
    Dice dice = dice_for(SALT - 1, slot, swell);
    /* At its thin ends there is no hen to hide behind, so they dwindle. */
    float size = size_of(view, swell) * clamped((section.floor - section.top - 1) / 8, 0, 1);
    if (size > 0) {
        Vec2 at = {x + dice_between(&dice, -3, 3),
                   section.floor - PIECE_HEN_MIDDLE * size - bounce(view, &dice, 2)};
        place(view,
              (Piece){PIECE_HEN, at, section.footed ? BUSTLE_RUNNING : BUSTLE_FLYING, .size = size},
              section.keel, &dice);
    }
}

typedef void Laying(const FloodView *view, int32_t swell, int32_t slot, float x);

/* Odd slots lie over even ones, so that no hen is hidden at both ends by the same rule. */
static void lay_along(const FloodView *view, int32_t swell, Laying *lay, float spacing,
                      float flow) {
    Extent extent = extent_of(view);
    float flowed = view->surge.flowed * flow;
    int32_t first = (int32_t)ceilf((extent.left - flowed) / spacing);
    int32_t last = (int32_t)floorf((extent.right - flowed) / spacing);
    for (int32_t odd = 0; odd < 2; odd++) {
        for (int32_t slot = first + ((first + odd) & 1); slot <= last; slot += 2) {
            lay(view, swell, slot, (float)slot * spacing + flowed);
        }
    }
}

typedef struct {
    float x, top, bottom, keel;
} Core;

static void fill_band(const FloodView *view, const Core *cores, int32_t count, float y) {
    for (int32_t first = 0, end = 0; first < count; first = end + 1) {
        for (end = first; end < count && cores[end].top <= y && y + fill_step <= cores[end].bottom;
             end++) {
        }
        if (end > first) {
            float left =
                flood_leaning(view, (Vec2){cores[first].x - TILE_UNITS / 2, y}, cores[first].keel)
                    .x;
            float right = flood_leaning(view, (Vec2){cores[end - 1].x + TILE_UNITS / 2, y},
                                        cores[end - 1].keel)
                              .x;
            left = off_the_walls(view->flood, left, 0);
            view->fill(view->easel,
                       (Box){left, y, off_the_walls(view->flood, right, 0) - left, fill_step});
        }
    }
}

/* Level bands, well inside its outline. */
static void fill_core(const FloodView *view) {
    Extent extent = extent_of(view);
    Core cores[BED_COLUMNS];
    int32_t count = 0;
    float top = view->view.y + view->view.h;
    float bottom = view->view.y;
    for (int32_t column = cell_at(extent.left);
         column < cell_at(extent.right) && count < BED_COLUMNS; column++) {
        float x = ((float)column + 0.5F) * TILE_UNITS;
        Section section = flood_section(view->flood, x, view->blend);
        Core core = {x, under_slope(view, 0, x, 14) + hen_rise,
                     section.floor - (section.footed ? 0.0F : 16.0F), section.keel};
        cores[count++] = core;
        top = fminf(top, core.top);
        bottom = fmaxf(bottom, core.bottom);
    }
    int32_t end = (int32_t)ceilf(fminf(bottom, view->view.y + view->view.h) / fill_step);
    for (int32_t band = (int32_t)floorf(fmaxf(top, view->view.y) / fill_step); band < end; band++) {
        fill_band(view, cores, count, (float)band * fill_step);
    }
}

void flood_lay_out(const FloodView *view) {
    if (view->flood->wet.first > view->flood->wet.last) {
        return;
    }
    spray_lay_behind(view);
    fill_core(view);
    for (int32_t swell = 0; swell < FLOOD_SWELLS; swell++) {
        lay_along(view, swell, lay_clumps, CLUMP_WIDTH * swells[swell].size, swells[swell].flow);
        lay_along(view, swell, lay_crest, hen_spacing * swells[swell].size,
                  swells[swell].flow + 0.12F);
    }
    lay_along(view, FLOOD_SWELLS, lay_foot, hen_spacing * swells[FLOOD_SWELLS].size,
              swells[FLOOD_SWELLS].flow + 0.12F);
    spray_lay_in_front(view);
}
