/* Instruments, effects and tunes, as read from the text that docs/sound.md describes. */
#pragma once
#include <stdbool.h>

enum {
    NAME_SIZE = 32,
    LINE_SIZE = 256,
    MAX_LIST = 10,
    MAX_LAYERS = 4,
    MAX_INSTRUMENTS = 256,
    MAX_PIECES = 256,
    MAX_PARTS = 16,
    MAX_STEMS = 3,
    MAX_PHRASES = 64,
    MAX_NOTES = 32768,
    MAX_HARMONICS = 48,
    MAX_SECONDS = 600,
};

typedef struct {
    double values[MAX_LIST];
    int count;
} List;

typedef enum { SOURCE_TONE, SOURCE_BELL, SOURCE_NOISE } Source;

/* One strand of an instrument's sound. Times are in seconds and intervals in semitones. */
typedef struct {
    Source source;
    double level, delay, attack, decay, length, release;
    double hz, ratio, bend_time, vibrato, flutter, flutter_hz;
    List bend;
    double harmonics, slope, even, damping;
    List formants;
    double modulator, index;
    double q;
} Layer;

typedef struct {
    char name[NAME_SIZE];
    Layer layers[MAX_LAYERS];
    int layer_count;
} Instrument;

typedef struct {
    char name[NAME_SIZE];
    const Instrument *instrument;
    double level, pan, strum;
    double stem;                /* from 1: the parts of one stem are recorded together */
    int step;                   /* where its next note will go */
    int held_first, held_count; /* the notes that a hold would lengthen */
} Part;

typedef struct {
    int part;
    int step, steps;
    int pitch;      /* in semitones; 69 is A4, 440 Hz */
    int chord_rank; /* 0 for a chord's first note */
    double force;
} Note;

typedef struct {
    char name[NAME_SIZE];
    bool is_tune; /* a stereo loop, not a mono effect */
    double tempo, swing, bar, room, peak;
    List variants;
    Part parts[MAX_PARTS];
    int part_count;
    int stem_count;
    Note *notes; /* within the book's */
    int note_count;
    int steps; /* of the sections ended so far */
} Piece;

typedef struct {
    Instrument instruments[MAX_INSTRUMENTS];
    int instrument_count;
    Piece pieces[MAX_PIECES];
    int piece_count;
    Note notes[MAX_NOTES];
    int note_count;
    char error[1024];
} Book;

/* Adds a file to a book that began as all zeros. It may use the instruments of earlier files.
 * False on failure, with "FILE:LINE: cause" in the book's error. */
bool book_read(Book *book, const char *path);

/* A step is half a beat. Swing lengthens the first of each pair. */
double piece_seconds_at(const Piece *piece, int step);
