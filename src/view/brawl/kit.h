/* Every drawing that a brawl adds to its hens. Plain data that lasts as long as the canvas. */
#pragma once
#include "pecking/sim/input.h"
#include "pecking/view/text.h"
#include "view/foes/kit.h"

typedef enum {
    BRAWL_EMBLEM, /* of these four, one for each team */
    BRAWL_BADGE = BRAWL_EMBLEM + TEAM_COUNT,
    BRAWL_BANNER = BRAWL_BADGE + TEAM_COUNT,
    BRAWL_FAR_HEN = BRAWL_BANNER + TEAM_COUNT,
    BRAWL_MARKER_RIM = BRAWL_FAR_HEN + TEAM_COUNT, /* one for each player */
    BRAWL_NEST = BRAWL_MARKER_RIM + MAX_PLAYERS,
    BRAWL_POLE,
    BRAWL_PENNANT,
    BRAWL_ANTENNA,
    BRAWL_LOYALTY,
    BRAWL_PIP,
    BRAWL_BUBBLE,
    BRAWL_STREAK,
    BRAWL_ARROW,
    BRAWL_RING,
    BRAWL_HALO,
    BRAWL_PART_COUNT,
} BrawlPart;

typedef struct {
    Canvas *canvas;
    Font *font;
    FoeKit fight; /* the figures, and the marks that any fight has */
    SpriteId parts[BRAWL_PART_COUNT];
} BrawlKit;

/* A missing sprite fails the canvas. */
BrawlKit brawl_kit_load(Canvas *canvas, Font *font);
void brawl_kit_draw(const BrawlKit *kit, BrawlPart part, Placement placement);

static inline BrawlPart of_team(BrawlPart part, int32_t team) {
    return (BrawlPart)((int32_t)part + team);
}

static inline Placement upright(Vec2 at, float size, SDL_Color tint) {
    return (Placement){at, {size, size}, 0, tint};
}

/* One picture's moment, and how much of a hen is worth drawing in it. */
typedef struct {
    const BrawlKit *kit;
    float blend, seconds;
    float span; /* world units to a screen unit */
    bool distant;
    bool over; /* the bell has rung */
} Moment;
