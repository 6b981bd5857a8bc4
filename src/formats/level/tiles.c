#include "formats/level/parts.h"
#include <stdlib.h>
#include <string.h>

const TileKind tile_kinds[TILE_KIND_COUNT + 1] = {
    [TILE_AIR] = {"air", ". ", "Nothing."},
    [TILE_SOLID] = {"solid", "#", "Ground, wall and ceiling."},
    [TILE_ONE_WAY] = {"one-way", "=", "A platform that holds only what lands on it from above."},
    [TILE_SPIKES] = {"spikes", "^", "Only the Giant walks on them."},
    [TILE_WATER] = {"water", "~", "Only the Ball floats on it."},
    [TILE_CORN] = {"corn", "oO", "To collect."},
    [TILE_CRACKED] = {"cracked", "%", "A block that the Ball and the Giant break."},
    [TILE_STONE] = {"stone", "@", "A block that only the Giant breaks."},
    [TILE_CRUMBLING] = {"crumbling", "*", "A floor that goes when stepped on, and comes back."},
};

Alphabet tile_alphabet(void) {
    Alphabet alphabet;
    memset(alphabet.tiles, NOT_A_TILE, sizeof alphabet.tiles);
    for (int tile = 0; tile < TILE_KIND_COUNT; tile++) {
        for (const char *letter = tile_kinds[tile].letters; *letter; letter++) {
            alphabet.tiles[(unsigned char)*letter] = (uint8_t)tile;
        }
    }
    return alphabet;
}

/* Every tile's letter, with a space before each. */
static Phrase tile_letters(void) {
    Phrase letters = {""};
    char *end = letters.text;
    for (const TileKind *kind = tile_kinds; kind->name; kind++) {
        *end++ = ' ';
        *end++ = kind->letters[0];
    }
    return letters;
}

static void refuse_tile(const Field *row, int32_t column, const char *letter) {
    Field cell = {.parent = row, .index = column, .problems = row->problems};
    Phrase shown = quoted(letter, utf8_length(letter));
    if (strncmp(letter, "\u00a0", 2) == 0) {
        field_error(&cell, "a no-break space; write air as . or a plain space");
    } else if (strncmp(letter, "\u2026", 3) == 0) {
        field_error(&cell, "an ellipsis character; write air as three separate dots");
    } else {
        field_error(&cell, "unknown tile %s; expected one of%s or a space", shown.text,
                    tile_letters().text);
    }
}

static void read_row(const Field *row, const Alphabet *alphabet, uint8_t *cells) {
    /* A wall of one wrong letter is one mistake. */
    bool refused[UCHAR_MAX + 1] = {false};
    int32_t column = 0;
    for (const char *at = row->json->valuestring; *at; at += utf8_length(at), column++) {
        unsigned char letter = (unsigned char)*at;
        if (alphabet->tiles[letter] != NOT_A_TILE) {
            cells[column] = alphabet->tiles[letter];
        } else if (!refused[letter]) {
            refused[letter] = true;
            refuse_tile(row, column, at);
        }
    }
}

int32_t count_characters(const char *text) {
    int32_t count = 0;
    for (; *text; text++) {
        count += (*text & 0xc0) != 0x80;
    }
    return count;
}

/* The longest row's length, or 0 after an error that leaves no map to read. */
static int32_t measure_width(const Field *rows) {
    int32_t errors_before = rows->problems->errors;
    int32_t width = 0;
    for (Field row = field_first(rows); row.json; field_advance(&row)) {
        const char *text = field_text(&row);
        int32_t length = text ? count_characters(text) : 0;
        if (length > LEVEL_MAX_WIDTH) {
            field_error(&row, TOO_WIDE, grouped(length).text);
            return 0;
        }
        width = length > width ? length : width;
    }
    if (width == 0 && rows->problems->errors == errors_before) {
        field_error(rows, "the map is empty; give it a row such as \"####\"");
    }
    return width;
}

void read_tiles(const Field *rows, void *target) {
    Level *level = target;
    if (!field_is_list(rows)) {
        return;
    }
    int32_t height = cJSON_GetArraySize(rows->json);
    if (height > LEVEL_MAX_HEIGHT) {
        field_error(rows, TOO_MANY_ROWS);
        return;
    }
    int32_t width = measure_width(rows);
    uint8_t *tiles = width ? field_allocate_items(rows, (size_t)width) : NULL;
    if (!tiles) {
        return;
    }
    free(level->tiles);
    level->tiles = tiles;
    level->width = width;
    level->height = height;
    Alphabet alphabet = tile_alphabet();
    for (Field row = field_first(rows); row.json; field_advance(&row)) {
        if (cJSON_IsString(row.json)) {
            read_row(&row, &alphabet, tiles + row.index * width);
        }
    }
}
