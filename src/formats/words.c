#include "pecking/formats/words.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 24, QUOTED_BYTES = 48 };

static const char *name_at(Names names, int row) {
    return *(const char *const *)(const void *)((const char *)names.first +
                                                (size_t)row * names.stride);
}

/* Unlike tolower, the same in every locale. */
static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool word_is(const char *word, size_t length, const char *name) {
    size_t i = 0;
    while (i < length && name[i] && lower(word[i]) == lower(name[i])) {
        i++;
    }
    return i == length && !name[i];
}

uint32_t word_hash(const char *word) {
    uint32_t hash = UINT32_C(0x811c9dc5); /* FNV-1a */
    for (; *word; word++) {
        hash = (hash ^ (uint8_t)lower(*word)) * UINT32_C(0x01000193);
    }
    return hash ^ hash >> 16;
}

int names_find(Names names, const char *word, size_t length) {
    for (int row = 0; name_at(names, row); row++) {
        if (word_is(word, length, name_at(names, row))) {
            return row;
        }
    }
    return NO_NAME;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The letters to add, drop, change or swap with a neighbour to turn one into the other. */
static size_t slips_between(const char *word, size_t length, const char *name) {
    size_t name_length = least(strlen(name), LONGEST_NAME);
    size_t slips[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= length; i++) {
        for (size_t j = 0; j <= name_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            size_t best = least(slips[i - 1][j], slips[i][j - 1]) + 1;
            best = least(best, slips[i - 1][j - 1] + (lower(word[i - 1]) != lower(name[j - 1])));
            if (i > 1 && j > 1 && lower(word[i - 1]) == lower(name[j - 2]) &&
                lower(word[i - 2]) == lower(name[j - 1])) {
                best = least(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = best;
        }
    }
    return slips[length][name_length];
}

Guess guess_start(const char *word, size_t length) {
    /* Any word is "near" any name once as many slips are allowed as it has letters. */
    return (Guess){word, length, least(length, 2 + length / 4), NULL};
}

void guess_offer(Guess *guess, const char *name) {
    if (guess->length > LONGEST_NAME || guess->too_many_slips <= 1) {
        return;
    }
    size_t slips = slips_between(guess->word, guess->length, name);
    if (slips < guess->too_many_slips) {
        guess->too_many_slips = slips;
        guess->nearest = name;
    }
}

Phrase names_hint(Names names, const char *word, size_t length) {
    Phrase hint = {""};
    Guess guess = guess_start(word, length);
    for (int row = 0; name_at(names, row); row++) {
        guess_offer(&guess, name_at(names, row));
    }
    if (guess.nearest) {
        snprintf(hint.text, sizeof hint.text, "did you mean \"%s\"?", guess.nearest);
        return hint;
    }
    for (int row = 0; name_at(names, row); row++) {
        const char *joint = name_at(names, row + 1) ? ", " : " or ";
        size_t used = strlen(hint.text);
        snprintf(hint.text + used, sizeof hint.text - used, "%s%s", row ? joint : "expected ",
                 name_at(names, row));
    }
    return hint;
}

Phrase quoted(const char *text, size_t length) {
    Phrase phrase = {"\""};
    char *end = phrase.text + 1;
    size_t at = 0;
    while (at < length && end < phrase.text + QUOTED_BYTES) {
        unsigned char byte = (unsigned char)text[at];
        size_t bytes = utf8_length(text + at);
        if (bytes == 0 || byte < ' ' || byte == 0x7f) {
            end += snprintf(end, sizeof "\\u0000", "\\u%04x", byte);
            at++;
            continue;
        }
        if (byte == '"' || byte == '\\') {
            *end++ = '\\';
        }
        memcpy(end, text + at, bytes);
        end += bytes;
        at += bytes;
    }
    snprintf(end, sizeof "...\"", "%s\"", at < length ? "..." : "");
    return phrase;
}

Phrase grouped(int64_t number) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    Phrase phrase = {""};
    char *end = phrase.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && digits[i - 1] != '-' && (count - i) % 3 == 0) {
            *end++ = ',';
        }
        *end++ = digits[i];
    }
    return phrase;
}

Phrase how_many(int64_t number, const char *noun) {
    Phrase phrase = grouped(number);
    size_t used = strlen(phrase.text);
    snprintf(phrase.text + used, sizeof phrase.text - used, " %s%s", noun, number == 1 ? "" : "s");
    return phrase;
}

size_t utf8_length(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) {
        return 0;
    }
    size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < smallest[length] || code > 0x10ffff || surrogate ? 0 : length;
}
