#include "workshop/synth/mixdown.h"
#include <math.h>
#include <stdlib.h>

/* Longer than a strum, a delay, a length and a release at their limits, and the room after. */
enum { TAIL_FRAMES = 10 * SAMPLE_RATE, FADE_FRAMES = SAMPLE_RATE / 100 };
/* An effect is cut where it stays this far below its peak: 42 dB. */
#define INAUDIBLE 0.008
/* A tune's notes differ in force by up to this share, as a player's would. */
#define UNEVENNESS 0.1

typedef struct {
    double *sides[2];
    size_t frames;
    int channels;
} Tape;

static size_t frames_in(double seconds) {
    return (size_t)llround(seconds * SAMPLE_RATE);
}

static void play_note(Tape *tape, const Piece *piece, Note note, double transpose,
                      uint32_t *random) {
    const Part *part = &piece->parts[note.part];
    double start = piece_seconds_at(piece, note.step);
    double seconds = piece_seconds_at(piece, note.step + note.steps) - start;
    double force = part->level * note.force;
    force *= piece->is_tune ? 1 + UNEVENNESS * next_random(random) : 1;
    double angle = piece->is_tune ? (part->pan + 1) * TAU / 8 : 0;
    const double gains[2] = {force * cos(angle), force * sin(angle)};

    for (int i = 0; i < part->instrument->layer_count; i++) {
        const Layer *layer = &part->instrument->layers[i];
        uint32_t seed = (uint32_t)((next_random(random) + 1) * INT32_MAX);
        Voice voice = voice_begin(layer, note.pitch + transpose, seconds, seed);
        size_t frame = frames_in(start + part->strum * note.chord_rank + layer->delay);
        for (; voice.frame < voice.frames && frame < tape->frames; frame++) {
            double sample = voice_sample(&voice);
            tape->sides[0][frame] += sample * gains[0];
            tape->sides[1][frame] += sample * gains[1];
        }
    }
}

typedef struct {
    double past[2048];
    size_t length;
    double muffled;
} Echo;

static double echo_and_muffle(Echo *echo, size_t frame, double input) {
    double *slot = &echo->past[frame % echo->length];
    double output = *slot;
    echo->muffled += 0.55 * (output - echo->muffled);
    *slot = input + 0.78 * echo->muffled;
    return output;
}

static double diffuse(Echo *echo, size_t frame, double input) {
    double *slot = &echo->past[frame % echo->length];
    double output = *slot - 0.6 * input;
    *slot = input + 0.6 * output;
    return output;
}

/* Schroeder's reverberator: echoes side by side, then diffusers in a row. The lengths share no
 * factor and differ between the ears. Bass is kept out of it, where it would boom. */
static void add_room(double *samples, size_t frames, double amount, int side) {
    enum { ECHOES = 6, DIFFUSERS = 3 };
    static const size_t lengths[2][ECHOES + DIFFUSERS] = {
        {1123, 1237, 1361, 1493, 1613, 1747, 557, 347, 131},
        {1151, 1277, 1381, 1459, 1657, 1721, 587, 313, 149}};
    Echo echoes[ECHOES + DIFFUSERS] = {0};
    for (int i = 0; i < ECHOES + DIFFUSERS; i++) {
        echoes[i].length = lengths[side][i];
    }
    double bass = 0;
    for (size_t frame = 0; frame < frames; frame++) {
        bass += 0.04 * (samples[frame] - bass);
        double wet = 0;
        for (int i = 0; i < ECHOES; i++) {
            wet += echo_and_muffle(&echoes[i], frame, samples[frame] - bass);
        }
        for (int i = ECHOES; i < ECHOES + DIFFUSERS; i++) {
            wet = diffuse(&echoes[i], frame, wet);
        }
        samples[frame] += wet * amount / 4;
    }
}

static double peak_of(const Tape *tape) {
    double peak = 1e-9;
    for (size_t frame = 0; frame < tape->frames; frame++) {
        peak = fmax(peak, fmax(fabs(tape->sides[0][frame]), fabs(tape->sides[1][frame])));
    }
    return peak;
}

/* What rings on past the end is heard over the beginning, so the loop has no seam. */
static void join_ends(Tape *tape, size_t loop_frames) {
    for (size_t frame = loop_frames; frame < tape->frames; frame++) {
        tape->sides[0][frame % loop_frames] += tape->sides[0][frame];
        tape->sides[1][frame % loop_frames] += tape->sides[1][frame];
    }
    tape->frames = loop_frames;
}

static void trim_silence(Tape *tape) {
    double *samples = tape->sides[0];
    double inaudible = peak_of(tape) * INAUDIBLE;
    while (tape->frames > FADE_FRAMES && fabs(samples[tape->frames - FADE_FRAMES]) < inaudible) {
        tape->frames--;
    }
    for (size_t i = 0; i < FADE_FRAMES; i++) {
        samples[tape->frames - 1 - i] *= (double)i / FADE_FRAMES;
    }
}

static double gain_for(const Piece *piece, const Tape *whole) {
    return INT16_MAX * pow(10, piece->peak / 20) / peak_of(whole);
}

static Recording quantise(const Tape *tape, double gain) {
    size_t channels = (size_t)tape->channels;
    Recording recording = {NULL, tape->frames, tape->channels};
    if (tape->frames > 0 && channels > 0) {
        recording.samples = calloc(tape->frames, channels * sizeof(int16_t));
    }
    for (size_t i = 0; recording.samples != NULL && i < tape->frames * channels; i++) {
        /* A stem can peak above the whole, where the others cancel it. */
        double sample = tape->sides[i % channels][i / channels] * gain;
        recording.samples[i] = (int16_t)lround(fmax(-INT16_MAX, fmin(sample, INT16_MAX)));
    }
    return recording;
}

/* The caller frees the first side, which is NULL when out of memory. */
static Tape record_stem(const Piece *piece, int variant, int stem) {
    size_t written_frames = frames_in(piece_seconds_at(piece, piece->steps));
    size_t frames = written_frames + TAIL_FRAMES;
    double *samples = calloc(2 * frames, sizeof *samples);
    if (samples == NULL) {
        return (Tape){0};
    }
    Tape tape = {{samples, samples + frames}, frames, piece->is_tune ? 2 : 1};
    uint32_t random = (uint32_t)(variant + stem);
    for (int i = 0; i < piece->note_count; i++) {
        if (piece->parts[piece->notes[i].part].stem == stem + 1) {
            play_note(&tape, piece, piece->notes[i], piece->variants.values[variant], &random);
        }
    }
    for (int side = 0; side < tape.channels && piece->room > 0; side++) {
        add_room(tape.sides[side], frames, piece->room, side);
    }
    if (piece->is_tune) {
        join_ends(&tape, written_frames);
    } else {
        trim_silence(&tape);
    }
    return tape;
}

static void add_tape(Tape *sum, const Tape *tape, double sign) {
    for (size_t frame = 0; frame < sum->frames; frame++) {
        sum->sides[0][frame] += sign * tape->sides[0][frame];
        sum->sides[1][frame] += sign * tape->sides[1][frame];
    }
}

/* The first tape gets the whole piece, and each of the others its own stem. */
static bool record_whole(const Piece *piece, int variant, Tape tapes[MAX_STEMS]) {
    for (int stem = 0; stem < piece->stem_count; stem++) {
        tapes[stem] = record_stem(piece, variant, stem);
        if (tapes[stem].sides[0] == NULL) {
            return false;
        }
        if (stem > 0) {
            add_tape(&tapes[0], &tapes[stem], 1);
        }
    }
    return tapes[0].frames > 0;
}

static void free_tapes(Tape tapes[MAX_STEMS]) {
    for (int stem = 0; stem < MAX_STEMS; stem++) {
        free(tapes[stem].sides[0]);
    }
}

Recording mixdown(const Piece *piece, int variant) {
    Tape tapes[MAX_STEMS] = {0};
    Recording recording = {0};
    if (record_whole(piece, variant, tapes)) {
        recording = quantise(&tapes[0], gain_for(piece, &tapes[0]));
    }
    free_tapes(tapes);
    return recording;
}

Stems mixdown_stems(const Piece *tune) {
    Tape tapes[MAX_STEMS] = {0};
    Stems stems = {0};
    if (record_whole(tune, 0, tapes)) {
        double gain = gain_for(tune, &tapes[0]);
        for (int stem = 1; stem < tune->stem_count; stem++) {
            stems.of[stem] = quantise(&tapes[stem], gain);
            add_tape(&tapes[0], &tapes[stem], -1);
        }
        stems.of[0] = quantise(&tapes[0], gain);
    }
    free_tapes(tapes);
    return stems;
}
