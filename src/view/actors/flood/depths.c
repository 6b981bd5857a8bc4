#include "view/actors/flood/depths.h"
#include <SDL.h>

/* Rises from one column to the next. */
static const float steepest_face = 3.2F * TILE_UNITS;
static const float steepest_keel = 0.7F * TILE_UNITS;
/* Of the box of its height and length. */
static const float fullness = 0.58F;

/* A row of numbers, one for each open column. */
typedef struct {
    float at[BED_COLUMNS];
    int32_t count;
} Profile;

static Reach *reach_at(Flood *flood, int32_t nth) {
    return &flood->bed.reaches[bed_index(flood->bed.open.first + nth)];
}

/* A drift is a low dome. What would lie past a wall is folded back, and so piles against it. */
static void pour(const Flood *flood, Profile *depths, int32_t drift) {
    Stature stature = flood->stature;
    float share = drift_share(drift);
    float running =
        fminf(0.3F * stature.height + 0.5F * share * stature.length, 0.75F * stature.height);
    float half = fmaxf(mix(running, 0.5F * stature.height, flood->rest) / TILE_UNITS, 1.5F);
    float area = fullness * stature.height * stature.length / FLOOD_DRIFTS / TILE_UNITS;
    float middle = flood->drifts[drift].value / TILE_UNITS - 0.5F - (float)flood->bed.open.first;
    middle = clamped(middle, 0, (float)depths->count - 1);
    for (int32_t i = (int32_t)ceilf(middle - half); (float)i < middle + half; i++) {
        float out = ((float)i - middle) / half;
        int32_t folded = i < 0 ? -1 - i : SDL_min(i, 2 * depths->count - 1 - i);
        depths->at[SDL_clamp(folded, 0, depths->count - 1)] +=
            area * 0.75F / half * (1 - out * out);
    }
}

/* Lowers the numbers until none is more than `step` over its neighbour. */
static void limit_slope(Profile *profile, float step) {
    for (int32_t i = 1; i < profile->count; i++) {
        profile->at[i] = fminf(profile->at[i], profile->at[i - 1] + step);
    }
    for (int32_t i = profile->count - 2; i >= 0; i--) {
        profile->at[i] = fminf(profile->at[i], profile->at[i + 1] + step);
    }
}

static void blur(Profile *profile) {
    float before = profile->at[0];
    for (int32_t i = 0; i < profile->count; i++) {
        float here = profile->at[i];
        profile->at[i] = (before + here + profile->at[SDL_min(i + 1, profile->count - 1)]) / 3;
        before = here;
    }
}

/* The keel ramps up to each step and down from it, so the flood pours over. */
static void lay_keel(Flood *flood, Profile *keel) {
    for (int32_t i = 0; i < keel->count; i++) {
        keel->at[i] = reach_at(flood, i)->floor;
    }
    limit_slope(keel, steepest_keel);
    for (int pass = 0; pass < 3; pass++) {
        blur(keel);
    }
    for (int32_t i = 0; i < keel->count; i++) {
        reach_at(flood, i)->keel = keel->at[i];
    }
}

/* Turns depths into heights, which are the world's y upside down. */
static void stand_on_bed(Flood *flood, Profile *profile) {
    const Bed *bed = &flood->bed;
    float deepest = 1.35F * flood->stature.height + 1;
    for (int32_t i = 0; i < profile->count; i++) {
        const Reach *reach = reach_at(flood, i);
        bool firm = reach->column >= bed->firm.first && reach->column <= bed->firm.last;
        float depth =
            deepest * tanhf(profile->at[i] / deepest) * (firm ? 1 : 1 - ramp(flood->rest, 0.3F, 1));
        float base = mix(reach->floor, reach->keel, ramp(depth, 0, deepest / 4));
        profile->at[i] = fminf(depth - base, -reach->roof);
    }
    profile->at[0] = fminf(profile->at[0], TILE_UNITS - bed->wall_tops[0]);
    profile->at[profile->count - 1] =
        fminf(profile->at[profile->count - 1], TILE_UNITS - bed->wall_tops[1]);
    limit_slope(profile, steepest_face);
}

static void shape(Flood *flood, float share) {
    Profile profile = {.count = flood->bed.open.last - flood->bed.open.first + 1};
    Profile keel = profile;
    lay_keel(flood, &keel);
    for (int32_t drift = 0; drift < FLOOD_DRIFTS; drift++) {
        pour(flood, &profile, drift);
    }
    stand_on_bed(flood, &profile);
    flood->wet = (Stretch){flood->bed.open.last + 1, flood->bed.open.first - 1};
    for (int32_t i = 0; i < profile.count; i++) {
        Reach *reach = reach_at(flood, i);
        float goal = fminf(-profile.at[i], reach->floor);
        bool drained = goal > reach->floor - 0.5F && reach->top > reach->floor - 4;
        reach->top_before = share < 1 ? reach->top : goal;
        reach->top = drained ? reach->floor
                             : clamped(mix(reach->top, goal, share), reach->roof, reach->floor);
        if (!drained) {
            flood->wet = (Stretch){SDL_min(flood->wet.first, reach->column), reach->column};
        }
    }
}

void depths_follow(Flood *flood) {
    shape(flood, 0.3F);
}

void depths_settle(Flood *flood) {
    shape(flood, 1);
}
