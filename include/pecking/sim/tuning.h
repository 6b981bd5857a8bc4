/* Every number that sets how the game feels. Lengths are subunits, times are ticks, and
 * speeds are subunits a tick. Changing one changes replays: raise RULES_VERSION with it. */
#pragma once
#include "pecking/sim/units.h"

/* A hen's body */
enum {
    HEN_HALF_WIDTH = 6 * PIXEL,
    HEN_HEIGHT = 14 * PIXEL,
    RUN_SPEED = 544,
    RUN_ACCELERATION = 68,
    JUMP_SPEED = 1520,
    GRAVITY_RISING = 80,
    GRAVITY_JUMP_RELEASED = 240,
    GRAVITY_FALLING = 112,
    FALL_SPEED_CAP = 1536,
    COYOTE_TICKS = 6,
    JUMP_BUFFER_TICKS = 6,
    CORNER_CORRECTION = 4 * PIXEL,
};

/* Hazards are smaller than their cells, so a near miss is a miss. */
enum {
    SPIKES_HEIGHT = 7 * PIXEL,
    HAZARD_INSET = 4 * PIXEL,
    WATER_DEPTH_SAFE = 6 * PIXEL,
    PIT_DEPTH = TILE,
};

/* The hive */
enum {
    CONTROL_BOX = 3 * TILE / 2,
    SETTLE_TICKS = 6,
    LOST_ACROSS = 30 * TILE,
    LOST_UP_OR_DOWN = 16 * TILE,
    HIJACK_TICKS = 2 * TICKS_PER_SECOND,
    RECOVERY_MARGIN = 2 * TILE,
    RECOVERY_TICKS = 48,
    CHECKPOINT_PATIENCE_TICKS = 2 * TICKS_PER_SECOND,
    RETRY_AGAIN_TICKS = 2 * TICKS_PER_SECOND,
};

/* The snake tail. A crumb is one tick of the leader's running. */
enum {
    FIRST_SLOT_CRUMBS = 6,
    SLOT_SPACING_CRUMBS = 6,
    TAIL_CRUMBS = 105,
    GATE_HEIGHT = 4 * TILE,
    TAIL_MAX_HEIGHT = 10 * TILE,
    SPOT_JUMP_DRIFT = 4 * PIXEL,
    FLUTTER_SPEED = 4 * PIXEL,
    HURRY_SPEED = 35 * PIXEL / 4,
    SPREAD_AFTER_TICKS = 8,
    SPREAD_SPEED = PIXEL,
    SPREAD_REACH = 24 * PIXEL,
};

/* The tower */
enum {
    TOWER_FOLLOWERS = 10,
    TOWER_ROW_HEIGHT = 8 * PIXEL,
    TOWER_MAX_ROWS = 24,
    TOWER_LIFT_SPEED = 4 * PIXEL,
    TOWER_HOP_TICKS = 10,
    TOWER_HOP_CRUMBS = 6,
    TOWER_ALL_HOPS_TICKS = 100,
};

/* The other forms. Boxes are a little under whole tiles, so that they fit openings of those. */
enum {
    FORM_ALL_HOPS_TICKS = 48,
    BRIDGE_FOLLOWERS = 20,
    BRIDGE_PER_HEN = 3 * TILE / 4,
    BRIDGE_MAX_SPAN = 24 * TILE,
    BRIDGE_EDGE_SEARCH = 5 * TILE,
    BRIDGE_REACH_SPEED = 8 * PIXEL,
    BALL_FOLLOWERS = 30,
    BALL_SIZE = 46 * PIXEL,
    BALL_SPEED = 3 * RUN_SPEED / 2,
    BALL_ACCELERATION = 22,
    BALL_BRAKING = 12,
    BALL_JUMP_SPEED = 960,
    BALL_BUOYANCY = 2 * PIXEL,
    KITE_FOLLOWERS = 40,
    KITE_SIZE = 30 * PIXEL,
    KITE_ACCELERATION = 34,
    KITE_SINK_SPEED = RUN_SPEED / 5,
    KITE_RISE_SPEED = 2 * PIXEL,
    KITE_WIND_FACTOR = 3,
    GIANT_FOLLOWERS = 50,
    GIANT_WIDTH = 72 * PIXEL,
    GIANT_HEIGHT = 94 * PIXEL,
    GIANT_SPEED = 5 * RUN_SPEED / 8,
    GIANT_ACCELERATION = 24,
    GIANT_JUMP_SPEED = 1280,
    GIANT_STRIDE = 2 * TILE, /* a foot comes down whenever `travelled` passes a multiple */
    GIANT_ROAR_TICKS = 50,
};

/* The firefly and the owlets */
enum {
    FIREFLY_HEIGHT = 29 * PIXEL,
    FIREFLY_EASE = 6, /* it closes one part in this many each tick */
    OWLET_GAP = 13 * PIXEL,
    OWLET_EASE = 8,
};
