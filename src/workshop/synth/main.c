/* synth FOLDER FILE...: writes each effect as NAME-1.wav and up, and each tune as NAME.wav.
 * With --slices before the folder, writes each stem of each tune as NAME-STEM.000.wav and up. */
#include "view/audio/slices.h"
#include "workshop/synth/mixdown.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put_little_endian(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> 8 * i & 0xFF), file);
    }
}

/* A stretch that passes the recording's end goes on from its start. */
static bool write_wav(const char *path, Recording recording, size_t first, size_t frames) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    uint32_t channels = (uint32_t)recording.channels;
    uint32_t count = (uint32_t)frames * channels;
    fputs("RIFF", file);
    put_little_endian(file, 36 + 2 * count, 4);
    fputs("WAVEfmt ", file);
    put_little_endian(file, 16, 4); /* the size of what follows */
    put_little_endian(file, 1, 2);  /* plain PCM */
    put_little_endian(file, channels, 2);
    put_little_endian(file, SAMPLE_RATE, 4);
    put_little_endian(file, SAMPLE_RATE * 2 * channels, 4); /* bytes a second */
    put_little_endian(file, 2 * channels, 2);               /* bytes a frame */
    put_little_endian(file, 16, 2);                         /* bits a sample */
    fputs("data", file);
    put_little_endian(file, 2 * count, 4);
    for (uint32_t i = 0; i < count; i++) {
        size_t sample = (first * channels + i) % (recording.frames * channels);
        put_little_endian(file, (uint16_t)recording.samples[sample], 2);
    }
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

static bool write_piece(const char *folder, const Piece *piece) {
    bool ok = true;
    for (int variant = 0; ok && variant < piece->variants.count; variant++) {
        char path[FILENAME_MAX];
        if (piece->is_tune) {
            snprintf(path, sizeof path, "%s/%s.wav", folder, piece->name);
        } else {
            snprintf(path, sizeof path, "%s/%s-%d.wav", folder, piece->name, variant + 1);
        }
        Recording recording = mixdown(piece, variant);
        ok = recording.samples != NULL && write_wav(path, recording, 0, recording.frames);
        if (!ok) {
            perror(path);
        }
        free(recording.samples);
    }
    return ok;
}

static bool write_slices(const char *folder, const char *name, int stem, Recording recording) {
    size_t count = recording.frames / SLICE_FRAMES + 1;
    for (size_t slice = 0; slice < count; slice++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/%s-%d.%03zu.wav", folder, name, stem + 1, slice);
        size_t first = recording.frames * slice / count;
        size_t end = recording.frames * (slice + 1) / count + SLICE_OVERLAP;
        if (recording.samples == NULL || !write_wav(path, recording, first, end - first)) {
            perror(path);
            return false;
        }
    }
    return true;
}

static bool write_sliced_piece(const char *folder, const Piece *piece) {
    Stems stems = mixdown_stems(piece);
    bool ok = true;
    for (int stem = 0; stem < piece->stem_count; stem++) {
        ok = ok && write_slices(folder, piece->name, stem, stems.of[stem]);
        free(stems.of[stem].samples);
    }
    return ok;
}

int main(int argc, char **argv) {
    bool sliced = argc > 1 && strcmp(argv[1], "--slices") == 0;
    int folder = sliced ? 2 : 1;
    if (argc < folder + 2) {
        fputs("usage: synth [--slices] FOLDER FILE...\n", stderr);
        return 2;
    }
    Book *book = calloc(1, sizeof *book);
    if (book == NULL) {
        perror("synth");
        return 1;
    }
    bool ok = true;
    for (int i = folder + 1; ok && i < argc; i++) {
        ok = book_read(book, argv[i]);
    }
    if (!ok) {
        fprintf(stderr, "%s\n", book->error);
    }
    for (int i = 0; ok && i < book->piece_count; i++) {
        ok = (sliced ? write_sliced_piece : write_piece)(argv[folder], &book->pieces[i]);
    }
    free(book);
    return ok ? 0 : 1;
}
