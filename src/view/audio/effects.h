/* The game's sound effects, and how each may be played. */
#pragma once
#include <stdbool.h>

typedef enum {
    EFFECT_JUMP,
    EFFECT_LAND,
    EFFECT_THUD,
    EFFECT_PATTER,
    EFFECT_MURMUR,
    EFFECT_CLUCK,
    EFFECT_FLURRY,
    EFFECT_SQUAWK,
    EFFECT_SPLASH,
    EFFECT_FALL,
    EFFECT_PROMOTE,
    EFFECT_SLEEP,
    EFFECT_REFUSE,
    EFFECT_RALLY,
    EFFECT_STACK,
    EFFECT_TUMBLE,
    EFFECT_CORN,
    EFFECT_HOOT,
    EFFECT_TEMPT,
    EFFECT_PECK,
    EFFECT_CHECKPOINT,
    EFFECT_SWITCH,
    EFFECT_RETRY,
    EFFECT_KNOCK,
    EFFECT_MOVE,
    EFFECT_CONFIRM,
    EFFECT_BACK,
    EFFECT_COUNT_HEN,
    /* The forms */
    EFFECT_TOWER_BUILT,
    EFFECT_BRIDGE_START,
    EFFECT_BRIDGE_HOP,
    EFFECT_BRIDGE_BUILT,
    EFFECT_CREAK,
    EFFECT_REEL,
    EFFECT_BRIDGE_END,
    EFFECT_BALL_START,
    EFFECT_BALL_HOP,
    EFFECT_BALL_BUILT,
    EFFECT_BOUNCE,
    EFFECT_PLUNGE,
    EFFECT_BALL_END,
    EFFECT_KITE_START,
    EFFECT_KITE_HOP,
    EFFECT_KITE_BUILT,
    EFFECT_SOAR,
    EFFECT_KITE_END,
    EFFECT_GIANT_START,
    EFFECT_GIANT_HOP,
    EFFECT_GIANT_BUILT,
    EFFECT_FOOTFALL,
    EFFECT_HEAVE,
    EFFECT_STOMP,
    EFFECT_ROAR,
    EFFECT_GIANT_END,
    /* Devices and tiles */
    EFFECT_PLATE_DOWN,
    EFFECT_PLATE_UP,
    EFFECT_DOOR_OPEN,
    EFFECT_DOOR_SHUT,
    EFFECT_BELL,
    EFFECT_SPLIT,
    EFFECT_BOING,
    EFFECT_TREMBLE,
    EFFECT_CRUMBLE,
    EFFECT_REGROW,
    EFFECT_SMASH,
    EFFECT_SHATTER,
    EFFECT_DROP,
    EFFECT_CUT_OFF,
    EFFECT_WHISK,
    /* Foes, pecks and weather */
    EFFECT_GROWL,
    EFFECT_POUNCE,
    EFFECT_YELP,
    EFFECT_FOX_ROUTED,
    EFFECT_SCREECH,
    EFFECT_DIVE,
    EFFECT_CHITTER,
    EFFECT_HAWK_ROUTED,
    EFFECT_SNATCH,
    EFFECT_RESCUE,
    EFFECT_BONK,
    EFFECT_GONE,
    EFFECT_SQUASH,
    EFFECT_CHARGED,
    EFFECT_LUNGE,
    EFFECT_GUST,
    EFFECT_THUNDER,
    EFFECT_BOSS_ROUSED,
    EFFECT_BOSS_STRUCK,
    EFFECT_BOSS_HURT,
    EFFECT_AIRSHIP_HORN,
    EFFECT_NET_SWING,
    EFFECT_AIRSHIP_BEATEN,
    EFFECT_GREAT_SCREECH,
    EFFECT_GREAT_HAWK_BEATEN,
    EFFECT_RATCHET,
    EFFECT_JAM,
    EFFECT_MACHINE_BEATEN,
    EFFECT_MARK_SET,
    EFFECT_CHUG,
    EFFECT_FORGIVEN,
    /* The brawl: what happens to players */
    EFFECT_STRIKE,
    EFFECT_OUCH,
    EFFECT_RECRUIT,
    EFFECT_CAUGHT,
    EFFECT_WIND_UP,
    EFFECT_SENT_HOME,
    EFFECT_SLAM,
    EFFECT_FOLLOWERS_WON,
    EFFECT_FOLLOWERS_LOST,
    EFFECT_RANKED_UP,
    EFFECT_TOOK_OVER,
    /* To other hens */
    EFFECT_SWISH,
    EFFECT_HIT,
    EFFECT_CAPTURE,
    EFFECT_NIBBLE,
    EFFECT_TWANG,
    /* To the round */
    EFFECT_CORN_WAVE,
    EFFECT_FRENZY,
    EFFECT_WEATHER,
    EFFECT_LAST_SECONDS,
    EFFECT_FINAL_BELL,
    /* Idle hens, and each world's neighbours */
    EFFECT_COO,
    EFFECT_CACKLE,
    EFFECT_LARK,
    EFFECT_COW,
    EFFECT_BLACKBIRD,
    EFFECT_WOODPECKER,
    EFFECT_FROG,
    EFFECT_TAWNY_OWL,
    EFFECT_CLANK,
    EFFECT_STEAM,
    /* Screens */
    EFFECT_MEDAL,
    EFFECT_ACHIEVEMENT,
    EFFECT_MAP_STEP,
    EFFECT_TRANSITION,
    EFFECT_COUNTDOWN,
    EFFECT_GO,
    EFFECT_TALLY,
    EFFECT_VOTE,
    /* Of jingles that start together, the last one here is heard. */
    EFFECT_UNLOCK,
    EFFECT_BRIDGE_UNLOCK,
    EFFECT_BALL_UNLOCK,
    EFFECT_KITE_UNLOCK,
    EFFECT_GIANT_UNLOCK,
    EFFECT_LOSE,
    EFFECT_WIN,
    EFFECT_DRUM_ROLL,
    EFFECT_MVP,
    EFFECT_ROUND_WON,
    EFFECT_ROUND_LOST,
    EFFECT_ROUND_DRAWN,
    EFFECTS,
} Effect;

enum { MAX_VARIANTS = 10 };

typedef enum {
    ROLE_AMBIENT, /* dropped when every voice is busy */
    ROLE_PLACED,  /* comes from a place in the world */
    ROLE_NOTICE,  /* is heard the same from anywhere */
    ROLE_JINGLE,  /* a notice that turns the music down; one at a time */
} Role;

typedef struct {
    const char *name; /* its file is sound/effects/NAME.reel, with a clip for each variant */
    int variants;     /* from the lowest pitch to the highest */
    int rest_ticks;   /* the least time between two copies */
    Role role;
} EffectInfo;

extern const EffectInfo effect_info[EFFECTS];

typedef struct {
    int variant;  /* from 0 */
    float volume; /* 0 to 1 */
    float pan;    /* -1 is left, 1 right */
} Play;
