/* What each kind of line means. */
#include "workshop/synth/notation.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

double piece_seconds_at(const Piece *piece, int step) {
    int beats = step / 2;
    return (beats + step % 2 * piece->swing) * 60 / piece->tempo;
}

static const Instrument *find_instrument(const Book *book, const char *name) {
    for (int i = 0; i < book->instrument_count; i++) {
        if (strcmp(book->instruments[i].name, name) == 0) {
            return &book->instruments[i];
        }
    }
    return NULL;
}

static Part *find_part(Piece *piece, const char *name) {
    for (int i = 0; i < piece->part_count; i++) {
        if (strcmp(piece->parts[i].name, name) == 0) {
            return &piece->parts[i];
        }
    }
    return NULL;
}

static bool end_definition(Reader *reader) {
    if (reader->instrument != NULL && reader->instrument->layer_count == 0) {
        return reader_fail(reader, "%s, above, has no layers", reader->instrument->name);
    }
    if (reader->piece != NULL && reader->piece->note_count == 0) {
        return reader_fail(reader, "%s, above, has no notes", reader->piece->name);
    }
    bool ended = reader->piece == NULL || end_section(reader);
    reader->instrument = NULL;
    reader->piece = NULL;
    reader->phrase_count = 0;
    return ended;
}

static bool begin_instrument(Reader *reader) {
    Book *book = reader->book;
    if (book->instrument_count == MAX_INSTRUMENTS) {
        return reader_fail(reader, "there are more than %d instruments", MAX_INSTRUMENTS);
    }
    reader->instrument = &book->instruments[book->instrument_count];
    if (!read_name(reader, reader->instrument->name)) {
        return false;
    }
    if (find_instrument(book, reader->instrument->name) != NULL) {
        return reader_fail(reader, "there is already an instrument \"%s\"",
                           reader->instrument->name);
    }
    book->instrument_count++;
    return read_settings(reader, &(Setting){0});
}

static bool read_layer(Reader *reader, Source source) {
    if (reader->instrument->layer_count == MAX_LAYERS) {
        return reader_fail(reader, "an instrument has at most %d layers", MAX_LAYERS);
    }
    Layer *layer = &reader->instrument->layers[reader->instrument->layer_count++];
    *layer = (Layer){.source = source,
                     .level = 1,
                     .attack = 0.003,
                     .release = 0.03,
                     .ratio = 1,
                     .bend_time = 0.1,
                     .flutter_hz = 30,
                     .harmonics = 1,
                     .slope = 1,
                     .even = 1,
                     .modulator = 1,
                     .index = 1,
                     .q = 1};
    const Setting settings[] = {
        {"level", 0.001, 10, .number = &layer->level},
        {"delay", 0, 2, .number = &layer->delay},
        {"attack", 0.0005, 2, .number = &layer->attack},
        {"decay", 0.001, 10, .number = &layer->decay},
        {"length", 0.001, 2, .number = &layer->length},
        {"release", 0.002, 2, .number = &layer->release},
        {"hz", 20, 16000, .number = &layer->hz},
        {"ratio", 0.1, 32, .number = &layer->ratio},
        {"bend", -48, 48, .list = &layer->bend},
        {"over", 0.001, 4, .number = &layer->bend_time},
        {"vibrato", 0, 2, .number = &layer->vibrato},
        {"flutter", 0, 1, .number = &layer->flutter},
        {"rate", 1, 200, .number = &layer->flutter_hz},
        {"harmonics", 1, MAX_HARMONICS, .number = &layer->harmonics},
        {"slope", 0, 6, .number = &layer->slope},
        {"even", 0, 2, .number = &layer->even},
        {"damping", 0, 200, .number = &layer->damping},
        {"formants", 100, 8000, .list = &layer->formants},
        {"modulator", 0.1, 16, .number = &layer->modulator},
        {"index", 0, 8, .number = &layer->index},
        {"q", 0.3, 40, .number = &layer->q},
        {0},
    };
    return read_settings(reader, settings);
}

static bool begin_piece(Reader *reader, bool is_tune) {
    Book *book = reader->book;
    if (book->piece_count == MAX_PIECES) {
        return reader_fail(reader, "there are more than %d effects and tunes", MAX_PIECES);
    }
    Piece *piece = reader->piece = &book->pieces[book->piece_count++];
    *piece = (Piece){.is_tune = is_tune,
                     .tempo = 120,
                     .swing = 0.5,
                     .bar = 8,
                     .peak = -6,
                     .variants = {.count = 1},
                     .notes = &book->notes[book->note_count]};
    if (!read_name(reader, piece->name)) {
        return false;
    }
    for (const Piece *other = book->pieces; other != piece; other++) {
        if (strcmp(other->name, piece->name) == 0) {
            return reader_fail(reader, "there is already a piece \"%s\"", piece->name);
        }
    }
    const Setting settings[] = {
        {"tempo", 20, 3000, .number = &piece->tempo},
        {"swing", 0.5, 0.75, .number = &piece->swing},
        {"bar", 1, 32, .number = &piece->bar},
        {"room", 0, 1, .number = &piece->room},
        {"peak", -60, -1, .number = &piece->peak},
        {is_tune ? NULL : "variants", -36, 36, .list = &piece->variants},
        {0},
    };
    return read_settings(reader, settings);
}

static bool read_part(Reader *reader) {
    Piece *piece = reader->piece;
    if (piece->part_count == MAX_PARTS) {
        return reader_fail(reader, "a piece has at most %d parts", MAX_PARTS);
    }
    Part *part = &piece->parts[piece->part_count];
    *part = (Part){.level = 1, .stem = 1, .step = piece->steps};
    if (!read_name(reader, part->name)) {
        return false;
    }
    if (find_part(piece, part->name) != NULL) {
        return reader_fail(reader, "there is already a part \"%s\"", part->name);
    }
    part->instrument = find_instrument(reader->book, part->name);
    if (part->instrument == NULL) {
        return reader_fail(reader, "there is no instrument \"%s\"", part->name);
    }
    piece->part_count++;
    const Setting settings[] = {
        {"level", 0.001, 10, .number = &part->level},
        {"pan", -1, 1, .number = &part->pan},
        {"strum", 0, 0.2, .number = &part->strum},
        {piece->is_tune ? "stem" : NULL, 1, MAX_STEMS, .number = &part->stem},
        {0},
    };
    if (!read_settings(reader, settings)) {
        return false;
    }
    piece->stem_count += part->stem == piece->stem_count + 1;
    return (part->stem == (int)part->stem && part->stem <= piece->stem_count) ||
           reader_fail(reader, "stems are numbered 1, 2, 3, in the order of their first parts");
}

static bool read_instrument_line(Reader *reader, const char *keyword) {
    static const char *const sources[] = {
        [SOURCE_TONE] = "tone", [SOURCE_BELL] = "bell", [SOURCE_NOISE] = "noise"};
    for (Source source = SOURCE_TONE; source <= SOURCE_NOISE; source++) {
        if (strcmp(keyword, sources[source]) == 0) {
            return read_layer(reader, source);
        }
    }
    return reader_fail(reader, "expected tone, bell or noise, not \"%s\"", keyword);
}

static bool read_piece_line(Reader *reader, const char *keyword) {
    if (strcmp(keyword, "part") == 0) {
        return read_part(reader);
    }
    if (strcmp(keyword, "phrase") == 0) {
        return read_phrase(reader);
    }
    if (strcmp(keyword, "section") == 0) {
        return end_section(reader);
    }
    Part *part = find_part(reader->piece, keyword);
    return part != NULL ? read_steps(reader, part)
                        : reader_fail(reader, "there is no part \"%s\"", keyword);
}

static bool read_line(Reader *reader) {
    const char *keyword = next_word(&reader->rest);
    if (keyword == NULL) {
        return true;
    }
    if (strcmp(keyword, "instrument") == 0) {
        return end_definition(reader) && begin_instrument(reader);
    }
    if (strcmp(keyword, "effect") == 0 || strcmp(keyword, "tune") == 0) {
        return end_definition(reader) && begin_piece(reader, keyword[0] == 't');
    }
    if (reader->instrument != NULL) {
        return read_instrument_line(reader, keyword);
    }
    if (reader->piece != NULL) {
        return read_piece_line(reader, keyword);
    }
    return reader_fail(reader, "expected instrument, effect or tune, not \"%s\"", keyword);
}

static bool read_lines(Reader *reader, FILE *file) {
    char line[LINE_SIZE];
    bool ok = true;
    while (ok && fgets(line, sizeof line, file) != NULL) {
        bool has_bom = ++reader->line_number == 1 && strncmp(line, "\xEF\xBB\xBF", 3) == 0;
        reader->rest = has_bom ? line + 3 : line;
        ok = strchr(line, '\n') != NULL || feof(file)
                 ? read_line(reader)
                 : reader_fail(reader, "expected a line of UTF-8 text, under %d bytes long",
                               LINE_SIZE - 1);
    }
    reader->rest = NULL;
    return ok &&
           (ferror(file) ? reader_fail(reader, "%s", strerror(errno)) : end_definition(reader));
}

bool book_read(Book *book, const char *path) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        snprintf(book->error, sizeof book->error, "%s: %s", path, strerror(errno));
        return false;
    }
    Reader reader = {.book = book, .path = path};
    bool ok = read_lines(&reader, file);
    fclose(file);
    return ok;
}
