/* synth FOLDER FILE...: writes each effect as NAME-1.wav and up, and each tune as NAME.wav. */
#include "workshop/synth/mixdown.h"
#include <stdio.h>
#include <stdlib.h>

static void put_little_endian(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> 8 * i & 0xFF), file);
    }
}

static bool write_wav(const char *path, Recording recording) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    uint32_t channels = (uint32_t)recording.channels;
    uint32_t count = (uint32_t)recording.frames * channels;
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
        put_little_endian(file, (uint16_t)recording.samples[i], 2);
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
        ok = recording.samples != NULL && write_wav(path, recording);
        if (!ok) {
            perror(path);
        }
        free(recording.samples);
    }
    return ok;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: synth FOLDER FILE...\n", stderr);
        return 2;
    }
    Book *book = calloc(1, sizeof *book);
    if (book == NULL) {
        perror("synth");
        return 1;
    }
    bool ok = true;
    for (int i = 2; ok && i < argc; i++) {
        ok = book_read(book, argv[i]);
    }
    if (!ok) {
        fprintf(stderr, "%s\n", book->error);
    }
    for (int i = 0; ok && i < book->piece_count; i++) {
        ok = write_piece(argv[1], &book->pieces[i]);
    }
    free(book);
    return ok ? 0 : 1;
}
