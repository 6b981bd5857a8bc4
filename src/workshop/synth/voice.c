#include "workshop/synth/voice.h"
#include <math.h>

/* Harmonics fade out towards this, well short of where they would alias. */
#define HIGHEST_HZ 14000.0
#define FORMANT_Q 4.0
#define VIBRATO_HZ 5.4
/* Vibrato swells in over this time, so that short notes stay plain. */
#define VIBRATO_ONSET 0.35
/* After this many half-lives a note is 66 dB down. */
#define AUDIBLE_HALF_LIVES 11
enum { FRAMES_PER_WEIGHING = 8 };

double next_random(uint32_t *state) {
    *state = *state * 747796405U + 2891336453U;
    uint32_t mixed = (*state ^ *state >> 15) * 2246822519U;
    return (mixed ^ mixed >> 13) / 2147483648.0 - 1;
}

Voice voice_begin(const Layer *layer, double pitch, double seconds, uint32_t seed) {
    double held = layer->length > 0 ? layer->length : seconds;
    if (layer->decay > 0) {
        held = fmin(held, layer->decay * AUDIBLE_HALF_LIVES);
    }
    return (Voice){
        .layer = layer,
        .hz = layer->hz > 0 ? layer->hz : 440 * exp2((pitch - 69) / 12) * layer->ratio,
        .held = held,
        .frames = (size_t)((held + layer->release) * SAMPLE_RATE),
        .random = seed,
    };
}

/* Rises smoothly from 0 to 1 as its argument does. */
static double ramp(double share) {
    return share >= 1 ? 1 : share <= 0 ? 0 : share * share * (3 - 2 * share);
}

static double loudness_at(const Voice *voice, double time) {
    const Layer *layer = voice->layer;
    double decay = layer->decay > 0 ? exp2(-time / layer->decay) : 1;
    double flutter = 1 - layer->flutter * (0.5 - 0.5 * cos(TAU * layer->flutter_hz * time));
    return layer->level * ramp(time / layer->attack) * decay * flutter *
           (1 - ramp((time - voice->held) / layer->release));
}

static double bend_at(const Layer *layer, double time) {
    const List *bend = &layer->bend;
    if (bend->count == 0) {
        return 0;
    }
    double place = time / layer->bend_time * (bend->count - 1);
    if (place >= bend->count - 1) {
        return bend->values[bend->count - 1];
    }
    int before = (int)place;
    return bend->values[before] +
           (bend->values[before + 1] - bend->values[before]) * (place - before);
}

static double hz_at(const Voice *voice, double time) {
    const Layer *layer = voice->layer;
    double vibrato = layer->vibrato * ramp(time / VIBRATO_ONSET) * sin(TAU * VIBRATO_HZ * time);
    return fmin(voice->hz * exp2((bend_at(layer, time) + vibrato) / 12), HIGHEST_HZ - 1);
}

/* How well a throat with these resonances passes a frequency. */
static double resonance(const List *formants, double hz) {
    double gain = formants->count == 0 ? 1 : 0;
    for (int i = 0; i < formants->count; i++) {
        double detuning = FORMANT_Q * (hz / formants->values[i] - formants->values[i] / hz);
        gain += 1 / sqrt(1 + detuning * detuning);
    }
    return gain;
}

static void weigh_harmonics(Voice *voice, double hz, double time) {
    const Layer *layer = voice->layer;
    int count = (int)layer->harmonics;
    double power = 0;
    for (int i = 0; i < count; i++) {
        double harmonic_hz = hz * (i + 1);
        voice->weights[i] = pow(i + 1, -layer->slope) * (i % 2 == 1 ? layer->even : 1) *
                            resonance(&layer->formants, harmonic_hz) *
                            ramp(3 * (1 - harmonic_hz / HIGHEST_HZ));
        power += voice->weights[i] * voice->weights[i];
    }
    for (int i = 0; i < count; i++) {
        voice->weights[i] *= exp(-layer->damping * i * time) / sqrt(power);
    }
}

static double tone_sample(Voice *voice, double hz, double time) {
    if (voice->frame % FRAMES_PER_WEIGHING == 0) {
        weigh_harmonics(voice, hz, time);
    }
    double sum = 0;
    for (int i = 0; i < (int)voice->layer->harmonics; i++) {
        /* Scattered phases sound the same as aligned ones, and peak far lower. */
        sum += voice->weights[i] * sin(TAU * voice->phase * (i + 1) + 0.7 * i * i);
    }
    return sum;
}

static double bell_sample(const Voice *voice, double time) {
    const Layer *layer = voice->layer;
    double depth = layer->index * exp(-layer->damping * time);
    return sin(TAU * voice->phase + depth * sin(TAU * voice->phase * layer->modulator));
}

/* White noise through a state-variable band-pass filter, which stays stable as it sweeps. */
static double noise_sample(Voice *voice, double hz) {
    double q = voice->layer->q;
    double g = tan(TAU / 2 * hz / SAMPLE_RATE);
    double band =
        (voice->band + g * (next_random(&voice->random) - voice->low)) / (1 + g * (g + 1 / q));
    voice->band = 2 * band - voice->band;
    voice->low += 2 * g * band;
    return band * sqrt(1.5 / (q * g));
}

double voice_sample(Voice *voice) {
    double time = (double)voice->frame / SAMPLE_RATE;
    double hz = hz_at(voice, time);
    double sample = voice->layer->source == SOURCE_TONE   ? tone_sample(voice, hz, time)
                    : voice->layer->source == SOURCE_BELL ? bell_sample(voice, time)
                                                          : noise_sample(voice, hz);
    voice->phase += hz / SAMPLE_RATE;
    voice->frame++;
    return sample * loudness_at(voice, time);
}
