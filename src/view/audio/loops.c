#include "view/audio/loops.h"
#include <math.h>

/* The share of the way to a new volume or speed that is gone each frame: most of it in 50 ms. */
#define GLIDE 0.001F
#define INAUDIBLE 0.001F

const char *const loop_names[LOOPS] = {
    [LOOP_WIND] = "wind",         [LOOP_RAIN] = "rain",       [LOOP_ROLL] = "roll",
    [LOOP_PADDLE] = "paddle",     [LOOP_FLUTTER] = "flutter", [LOOP_FAN] = "fan",
    [LOOP_WINCH] = "winch",       [LOOP_CHARGE] = "charge",   [LOOP_REWIND] = "rewind",
    [LOOP_CHATTER] = "chatter",   [LOOP_THRONG] = "throng",   [LOOP_STAMPEDE] = "stampede",
    [LOOP_SCUFFLE] = "scuffle",   [LOOP_MEADOW] = "meadow",   [LOOP_LEAVES] = "leaves",
    [LOOP_CRICKETS] = "crickets", [LOOP_WORKS] = "works",
};

void loops_sustain(Loops *loops, Ambience ambience) {
    loops->wanted = ambience;
    loops->frames_left = SUSTAIN_FRAMES;
}

static void add_frame(const LoopVoice *voice, float *frame) {
    size_t before = (size_t)voice->position;
    size_t after = (before + 1) % voice->sound.frames;
    float between = (float)(voice->position - (double)before);
    for (size_t side = 0; side < 2; side++) {
        float from = voice->sound.samples[2 * before + side];
        float to = voice->sound.samples[2 * after + side];
        frame[side] += (from + (to - from) * between) * voice->now.volume;
    }
}

static void mix_voice(LoopVoice *voice, Sustain wanted, Sound buffer) {
    if (voice->now.volume < INAUDIBLE) {
        voice->now = (Sustain){0, wanted.speed};
        if (wanted.volume < INAUDIBLE) {
            return;
        }
    }
    /* One that fades keeps its pitch. */
    float speed = wanted.volume > 0 ? wanted.speed : voice->now.speed;
    for (size_t frame = 0; frame < buffer.frames; frame++) {
        voice->now.volume += (wanted.volume - voice->now.volume) * GLIDE;
        voice->now.speed += (speed - voice->now.speed) * GLIDE;
        add_frame(voice, &buffer.samples[2 * frame]);
        voice->position = fmod(voice->position + voice->now.speed, (double)voice->sound.frames);
    }
}

void loops_mix(Loops *loops, Sound buffer) {
    if (loops->frames_left == 0) {
        loops->wanted = (Ambience){0};
    }
    loops->frames_left -= buffer.frames < loops->frames_left ? buffer.frames : loops->frames_left;
    for (Loop loop = 0; loop < LOOPS; loop++) {
        mix_voice(&loops->voices[loop], loops->wanted.of[loop], buffer);
    }
}
