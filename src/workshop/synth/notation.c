#include "workshop/synth/notation.h"
#include <stdio.h>
#include <string.h>

enum { PITCH_A4 = 69 };

static const Phrase *find_phrase(const Reader *reader, const char *name) {
    for (int i = 0; i < reader->phrase_count; i++) {
        if (strcmp(reader->phrases[i].name, name) == 0) {
            return &reader->phrases[i];
        }
    }
    return NULL;
}

bool read_phrase(Reader *reader) {
    if (reader->phrase_count == MAX_PHRASES) {
        return reader_fail(reader, "a piece holds at most %d phrases", MAX_PHRASES);
    }
    Phrase *phrase = &reader->phrases[reader->phrase_count];
    if (!read_name(reader, phrase->name)) {
        return false;
    }
    if (find_phrase(reader, phrase->name) != NULL) {
        return reader_fail(reader, "there is already a phrase \"%s\"", phrase->name);
    }
    snprintf(phrase->steps, sizeof phrase->steps, "%s", reader->rest);
    reader->phrase_count++;
    return true;
}

/* Reads such as C4, F#5, Bb2 or a drum's x. Returns what follows it, or NULL if it is none. */
static const char *scan_pitch(const char *text, int *pitch) {
    static const int above_c[] = {9, 11, 0, 2, 4, 5, 7};
    if (*text == 'x') {
        *pitch = PITCH_A4;
        return text + 1;
    }
    if (*text < 'A' || *text > 'G') {
        return NULL;
    }
    *pitch = above_c[*text++ - 'A'];
    if (*text == '#' || *text == 'b') {
        *pitch += *text++ == '#' ? 1 : -1;
    }
    if (*text < '0' || *text > '8') {
        return NULL;
    }
    *pitch += 12 * (*text - '0' + 1);
    return text + 1;
}

static bool strike(Reader *reader, Part *part, const char *chord) {
    Piece *piece = reader->piece;
    char last = chord[strlen(chord) - 1];
    double force = last == '!' ? 1.35 : last == '?' ? 0.55 : 1;
    const char *end = chord + strlen(chord) - (last == '!' || last == '?');
    part->held_first = piece->note_count;
    part->held_count = 0;
    for (const char *text = chord; text <= end; text++) {
        Note note = {(int)(part - piece->parts), part->step, 1, 0, part->held_count++, force};
        text = scan_pitch(text, &note.pitch);
        if (text == NULL || (text != end && *text != '+')) {
            return reader_fail(reader, "\"%s\" is not a note, such as F#4 or C4+E4", chord);
        }
        if (reader->book->note_count++ == MAX_NOTES) {
            return reader_fail(reader, "there are more than %d notes", MAX_NOTES);
        }
        piece->notes[piece->note_count++] = note;
    }
    return true;
}

static bool hold(Reader *reader, const Part *part) {
    for (int i = 0; i < part->held_count; i++) {
        reader->piece->notes[part->held_first + i].steps++;
    }
    return part->held_count > 0 || reader_fail(reader, "\"-\" has no note to hold");
}

static bool read_step(Reader *reader, Part *part, const char *word) {
    int bar = (int)reader->piece->bar;
    if (strcmp(word, "|") == 0) {
        return part->step % bar == 0 ||
               reader_fail(reader, "a bar line comes %d steps into a bar of %d", part->step % bar,
                           bar);
    }
    if (strcmp(word, ".") == 0) {
        part->held_count = 0;
    } else if (!(strcmp(word, "-") == 0 ? hold(reader, part) : strike(reader, part, word))) {
        return false;
    }
    return piece_seconds_at(reader->piece, ++part->step) <= MAX_SECONDS ||
           reader_fail(reader, "a piece lasts at most %d seconds", MAX_SECONDS);
}

static bool play_phrase(Reader *reader, Part *part, const char *name) {
    const Phrase *phrase = find_phrase(reader, name);
    if (phrase == NULL) {
        return reader_fail(reader, "there is no phrase \"%s\"", name);
    }
    Phrase copy = *phrase;
    char *rest = copy.steps;
    for (const char *word = next_word(&rest); word != NULL; word = next_word(&rest)) {
        if (!read_step(reader, part, word)) {
            return false;
        }
    }
    return true;
}

bool read_steps(Reader *reader, Part *part) {
    for (char *word = next_word(&reader->rest); word != NULL; word = next_word(&reader->rest)) {
        if (!(word[0] == '@' ? play_phrase(reader, part, word + 1)
                             : read_step(reader, part, word))) {
            return false;
        }
    }
    return true;
}

bool end_section(Reader *reader) {
    Piece *piece = reader->piece;
    int start = piece->steps;
    for (int i = 0; i < piece->part_count; i++) {
        piece->steps = piece->parts[i].step > piece->steps ? piece->parts[i].step : piece->steps;
    }
    for (int i = 0; i < piece->part_count; i++) {
        Part *part = &piece->parts[i];
        if (piece->is_tune && part->step != start && part->step != piece->steps) {
            return reader_fail(reader, "in the section above, %s plays %d steps of %d", part->name,
                               part->step - start, piece->steps - start);
        }
        part->held_count = part->step == piece->steps ? part->held_count : 0;
        part->step = piece->steps;
    }
    return true;
}
