/* What each player has over everything else: a marker, a reticule and a few words. */
#pragma once
#include "view/actors/labels.h"
#include "view/actors/particles.h"
#include "view/brawl/troupe.h"
#include "view/foes/reticule.h"

typedef struct {
    MemberId hen;    /* NO_MEMBER while the player watches */
    Vec2 before, at; /* the top of her head, unless it is in flight */
    Vec2 flown_from;
    int32_t flight_ticks, pulse_ticks; /* left of each */
    float shown;                       /* from 0 to 1 */
    Reticule reticule;
    Labels labels;
} Marker;

typedef struct {
    Marker of[MAX_PLAYERS];
    int32_t count;
} Markers;

enum { MARKER_FLIGHT_TICKS = 30, MARKER_PULSE_TICKS = 100 };

/* Puts each on its hen, pulsing. */
void markers_cut(Markers *markers, const Troupe *troupe);
/* Call after troupe_tick. One in flight leaves a trail. */
void markers_tick(Markers *markers, const Troupe *troupe, Particles *particles);

/* Where a marker is on the screen. */
typedef struct {
    Vec2 centre;
    bool at_edge;  /* her hen is out of sight */
    float bearing; /* then, the way to her: radians, clockwise from the right */
} Pin;

/* Each is on the screen, and none hides another. */
void markers_pin(const Markers *markers, Viewpoint viewpoint, Vec2 screen, float blend,
                 Pin pins[MAX_PLAYERS]);

void markers_draw_reticules(const Markers *markers, const Troupe *troupe, const Moment *moment);
/* Leaves the canvas in screen space. */
void markers_draw(const Markers *markers, const Troupe *troupe, const Moment *moment,
                  Viewpoint viewpoint);
