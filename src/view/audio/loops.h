/* Sounds that last as long as their cause. SDL_mixer can change neither a voice's speed nor,
 * without clicks, its volume, so these are mixed here. */
#pragma once
#include "view/audio/sound.h"

typedef enum {
    LOOP_WIND,
    LOOP_RAIN,
    LOOP_ROLL,
    LOOP_PADDLE,
    LOOP_FLUTTER,
    LOOP_FAN,
    LOOP_WINCH,
    LOOP_CHARGE,
    LOOP_REWIND,
    /* The crowd */
    LOOP_CHATTER,
    LOOP_THRONG,
    LOOP_STAMPEDE,
    LOOP_SCUFFLE,
    /* The worlds */
    LOOP_MEADOW,
    LOOP_LEAVES,
    LOOP_CRICKETS,
    LOOP_WORKS,
    LOOPS,
} Loop;

/* Their files are sound/loops/NAME.ogg. */
extern const char *const loop_names[LOOPS];

typedef struct {
    float volume; /* 0 to 1 */
    float speed;  /* 2 is twice as fast, and an octave higher */
} Sustain;

/* How every loop should sound now. All zeros is silence. */
typedef struct {
    Sustain of[LOOPS];
} Ambience;

typedef struct {
    Sound sound;
    Sustain now;
    double position; /* in frames */
} LoopVoice;

/* Starts as all zeros, but for each voice's sound. */
typedef struct {
    LoopVoice voices[LOOPS];
    Ambience wanted;
    size_t frames_left; /* until that is forgotten */
} Loops;

/* An ambience holds for this long, a fifth of a second, so a world that stops falls silent. */
enum { SUSTAIN_FRAMES = 8820 };

void loops_sustain(Loops *loops, Ambience ambience);
/* Adds the next stretch of every loop to what is in the buffer. */
void loops_mix(Loops *loops, Sound buffer);
