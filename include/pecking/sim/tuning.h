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
    GIANT_STEP_UP_SPEED = 900,
    STOMP_SPEED = 1100,      /* a landing this hard breaks blocks */
    GIANT_STRIDE = 2 * TILE, /* a foot comes down whenever `travelled` passes a multiple */
    GIANT_ROAR_TICKS = 50,
};

/* Devices */
enum {
    DROP_DELAY_TICKS = 20, /* before a held button drops a second hen */
    DROP_REPEAT_TICKS = 8,
    PLATE_REACH = 13 * PIXEL,
    DOOR_LINGER_TICKS = 10,
    CUT_OFF_TICKS = 150,
    CUT_OFF_SINK = 8 * TILE,
    SHORTCUT_REACH = 5 * TILE,
    PLATFORM_PAUSE_TICKS = 30,
    PLATFORM_ABANDONED_TICKS = 3 * TICKS_PER_SECOND,
    CRUSH_ESCAPE = 12 * PIXEL,
    PERCH_REACH = 9 * PIXEL,
    BELL_REST_TICKS = TICKS_PER_SECOND,
    SPLIT_APART_TICKS = 2 * TICKS_PER_SECOND,
    SPLIT_REGROUP_TICKS = 24,
    SPLITTER_SEARCH_CELLS = 12,
    SPRING_SPEED = FALL_SPEED_CAP,
    GRAVITY_SPRUNG = 40,
    FAN_HALF_WIDTH = 3 * TILE / 2,
    CRUMBLE_TICKS = 30,
    CRUMBLE_RETURN_TICKS = 3 * TICKS_PER_SECOND,
};

/* Foes */
enum {
    FOE_AWAKE_ACROSS = 48 * TILE, /* farther from the firefly, a foe waits */
    FOE_AWAKE_UP_OR_DOWN = 32 * TILE,
    FOE_SCARE_RANGE = 7 * TILE,
    FOE_FLEE_TICKS = 60,
    FOE_REST_TICKS = 60, /* after a miss */
    FOE_FED_TICKS = 5 * TICKS_PER_SECOND,
    FOE_CARRY_TICKS = 150, /* at least, so that there is time to win her back */
    FOE_STUN_TICKS = 3 * TICKS_PER_SECOND,
    FOX_PATROL = 5 * TILE,
    FOX_TERRITORY = 12 * TILE,
    FOX_SIGHT = 8 * TILE,
    FOX_POUNCE_RANGE = 7 * TILE / 2,
    FOX_CROUCH_TICKS = 36,
    FOX_POUNCE_TICKS = 24,
    FOX_PAUSE_TICKS = 30,
    FOX_TROT_SPEED = 3 * RUN_SPEED / 8,
    FOX_STALK_SPEED = 5 * RUN_SPEED / 8,
    FOX_POUNCE_SPEED = 2 * RUN_SPEED,
    FOX_FLEE_SPEED = RUN_SPEED,
    FOX_BITE = 10 * PIXEL,
    HAWK_SIGHT = 12 * TILE,
    HAWK_TERRITORY = 16 * TILE,
    HAWK_CIRCLE = 4 * TILE,
    HAWK_CIRCLE_TICKS = 256,
    HAWK_HOVER = 7 * TILE / 4, /* each way from his prey: just within her peck */
    HAWK_SCREECH_TICKS = 54,
    HAWK_DIVE_TICKS = 20,
    HAWK_CRUISE_SPEED = 3 * PIXEL,
    HAWK_LADEN_SPEED = PIXEL,
    HAWK_DIVE_SPEED = 4 * PIXEL,
    HAWK_TALONS = 10 * PIXEL,
};

/* Bosses */
enum {
    BOSS_ACROSS = 22 * TILE, /* from the great hawk's home or from the machine, he fights */
    BOSS_UP_OR_DOWN = 16 * TILE,
    BOSS_ROUSE_TICKS = 90,
    BOSS_REEL_TICKS = 80,
    AIRSHIP_HEAD_START = 10 * TILE,
    AIRSHIP_LAG = 4 * TILE, /* behind the last hen, past which it speeds up */
    AIRSHIP_CATCH_UP_TICKS = 40,
    AIRSHIP_SWING_TICKS = 40,
    AIRSHIP_NET = 2 * TILE,
    AIRSHIP_HAUL_TICKS = 70,
    AIRSHIP_STOW_TICKS = 60, /* after each catch, so that one slip does not cost the flock */
    AIRSHIP_FINISH = 5 * TILE,
    GREAT_HAWK_SPEED = 4 * PIXEL,
    GREAT_HAWK_DIVE_SPEED = 7 * PIXEL,
    GREAT_HAWK_ASIDE = 6 * TILE,
    GREAT_HAWK_HEIGHT = 8 * TILE,
    GREAT_HAWK_HOVER_HEIGHT = 7 * TILE, /* past a peck from a jump, but not from ten hens */
    GREAT_HAWK_HOVER_TICKS = 5 * TICKS_PER_SECOND,
    GREAT_HAWK_SCREECH_TICKS = 90,
    GREAT_HAWK_MARK_TICKS = 24,
    GREAT_HAWK_TALONS = 3 * TILE / 2,
    MACHINE_HALF_WIDTH = 7 * TILE / 2,
    MACHINE_HEIGHT = 9 * TILE,
    MACHINE_SPEED = RUN_SPEED,
    MACHINE_DISTANCE = 10 * TILE,
    MACHINE_CLEARANCE = 8 * TILE,
    MACHINE_REACH = 15 * TILE,
    MACHINE_HAMMER = 5 * TILE / 4, /* half of its width */
    MACHINE_AIM_TICKS = 60,
    MACHINE_MARK_TICKS = 78,
    MACHINE_BLOW_TICKS = 12,
    MACHINE_GLOAT_TICKS = 150,    /* time to be the Giant again */
    MACHINE_MOST_EXTRA_BLOWS = 2, /* that it can miss before it jams */
};

/* Pecking */
enum {
    MELEE_RANGE = 3 * TILE,
    AIM_AHEAD = 3 * TILE / 2,
    BEAK_REACH = TILE,
    PECK_CHARGE_TICKS = 36,
    LUNGE_TICKS = 8,
    LUNGE_SPEED = 2 * RUN_SPEED,
};

/* Weather */
enum {
    WIND_PUSH = 64,
    WIND_SWELL_TICKS = 4 * TICKS_PER_SECOND,
    GUST_PUSH = 160,
    GUST_TICKS = 2 * TICKS_PER_SECOND,
    GUST_PERIOD_TICKS = 6 * TICKS_PER_SECOND,
    LIGHTNING_PERIOD_TICKS = 7 * TICKS_PER_SECOND,
    RAIN_SLIP = 3, /* wet ground gives one part in this many of its grip */
    FOG_SIGHT = 8 * TILE,
    NIGHT_SIGHT = 14 * TILE,
};

/* The firefly and the owlets */
enum {
    FIREFLY_HEIGHT = 29 * PIXEL,
    FIREFLY_EASE = 6, /* it closes one part in this many each tick */
    OWLET_GAP = 13 * PIXEL,
    OWLET_EASE = 8,
};

/* Pecks in a brawl. Each difficulty's figures are in brawl/temper.c. */
enum {
    HITS_TO_CAPTURE = 3,
    HEAL_TICKS = 4 * TICKS_PER_SECOND, /* for each hit; none wears off in the frenzy */
    BEAK_UP_OR_DOWN = 5 * TILE / 4,
    PLAYER_REST_TICKS = 20,
    STUN_TICKS = 16,
    SHIELD_TICKS = 18, /* from one hit until the next can land */
    PLAYER_SHIELD_TICKS = 50,
    GRACE_TICKS = 90,
    KNOCK_SPEED = RUN_SPEED,
    HARD_KNOCK_SPEED = 2 * RUN_SPEED,
    KNOCK_UP_SPEED = 600,
    KNOCK_DRAG = 24,
    BOWL_HENS = 3, /* whom a fully charged peck hits */
    BOWL_REACH = 3 * TILE / 2,
    DIVE_HEIGHT = 3 * TILE, /* of a tower, for a leap from it to end in a slam */
    SLAM_REACH = 5 * TILE / 2,
};

/* Loyalty. It changes by these amounts each time that a hen thinks. */
enum {
    THINK_TICKS = 8,
    LOYALTY_FULL = 100,
    LOYALTY_NEW = 50,
    LOYALTY_FOR_TOWER = 25,
    LOYALTY_RISE = 3, /* near her favourite */
    LOYALTY_FADE = 2, /* away from her */
    LOYALTY_FALL = 6, /* near a teammate who outranks her, on top of either */
    PLAYER_CHARM = 2, /* how much faster that is if the teammate is a player */
    NEAR_ACROSS = 6 * TILE,
    NEAR_UP_OR_DOWN = 7 * TILE / 2,
    INTEREST_ACROSS = 9 * TILE, /* from her favourite, past which she gives up a fight */
    INTEREST_UP_OR_DOWN = 5 * TILE,
    TURF_TICKS = 160, /* of travel, round a leader: lesser leaders keep their groups out of it */
    SPOT_NEAREST = 3 * TILE / 2,
    SPOT_PER_HEN = 6 * PIXEL,
};

/* The round */
enum {
    START_SPREAD_PER_HEN = 6 * PIXEL,
    START_SPREAD_MOST = 16 * TILE,
    WAVE_TICKS = 8 * TICKS_PER_SECOND,
    FRENZY_TICKS = 20 * TICKS_PER_SECOND,
    FRENZY_WAVE_TICKS = 5 * TICKS_PER_SECOND / 2,
    WEATHER_SPELL_TICKS = 30 * TICKS_PER_SECOND,
    WEATHER_WARNING_TICKS = 3 * TICKS_PER_SECOND,
};
