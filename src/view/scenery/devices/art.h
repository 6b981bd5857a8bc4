/* The sprites that devices are made of, and ways to draw them that several devices share. */
#pragma once
#include "pecking/view/palette.h"
#include "pecking/view/text.h"

enum { EMBLEM_COUNT = 7, MOST_STUDS = 5 };

typedef struct {
    Canvas *canvas;
    Font *font;
    SpriteId emblems[EMBLEM_COUNT], medallion, glow;
    SpriteId plate_cap, plate_bed, plate_claw, hen_head, lock, shackle;
    SpriteId door, door_band, door_foot, door_frame, door_lintel;
    SpriteId deck, deck_beam, cog, rope, pulley;
    SpriteId perch, wheel, arrow;
    SpriteId bell_frame, bell_roof, bell, clapper, peal;
    SpriteId burrow, hatch, fork, chevron;
    SpriteId coil, spring_pad, spring_foot;
    SpriteId fan_duct, fan_blades, draught;
} DeviceArt;

/* A missing sprite fails the canvas. */
void device_art_load(DeviceArt *art, Canvas *canvas, Font *font);

/* What an id looks like, on a plate, perch or bell and on all that it works. Ids that are fewer
 * than six apart differ in both colour and emblem, and the first 42 can be told apart with no
 * colour. */
typedef struct {
    SDL_Color colour;
    int emblem; /* -1 for NO_ID, whose colour is plain iron */
    int studs;  /* one more each time the emblems come round again */
} Badge;

Badge badge_of(int32_t id);
/* On a medallion, which shines as `lit` goes from 0 to 1. Nothing for NO_ID. */
void draw_badge(const DeviceArt *art, Badge badge, Vec2 at, float lit);
/* A label set into the ground under these feet, where no hen hides it. Its badge is on the left.
 * Returns the left middle of the room that it keeps for its contents. */
Vec2 draw_tag(const DeviceArt *art, Badge badge, Vec2 foot, float room, float lit);

/* Places at even steps along a straight way. Only those near the view are visited. */
typedef struct {
    Vec2 from, direction;
    float angle, length;
    float step;
    int32_t first, last; /* the steps near the view */
} Way;

Way way_between(const Canvas *canvas, Vec2 from, Vec2 to, float step);
Vec2 way_place(const Way *way, float distance);

static inline Vec2 shifted(Vec2 at, float across, float down) {
    return (Vec2){at.x + across, at.y + down};
}

static inline Placement painted_at(Vec2 at, SDL_Color paint) {
    return (Placement){at, {1, 1}, 0, paint};
}

static inline Placement turned_at(Vec2 at, float angle) {
    return (Placement){at, {1, 1}, angle, COLOUR_WHITE};
}
