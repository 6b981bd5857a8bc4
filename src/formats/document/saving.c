/* From a document to its file's text, with one setting, row or entity on each line. */
#include "formats/document/contents.h"
#include "pecking/formats/file.h"
#include <stdlib.h>

static void start_line(Text *text, const Document *document, bool is_first, const char *indent) {
    text_add(text, is_first ? "" : ",");
    text_add(text, document->line_end);
    text_add(text, indent);
}

/* `bytes` has room for the longest row that there can be. */
static void spell_out(const Letter *letters, int32_t length, char *bytes) {
    while (length > 0 && !letters[length - 1]) {
        length--;
    }
    for (int32_t x = 0; x < length; x++) {
        for (Letter rest = letters[x] ? letters[x] : letter_of(TILE_AIR); rest; rest >>= 8) {
            *bytes++ = (char)(rest & 0xff);
        }
    }
    *bytes = '\0';
}

static void add_rows(Text *text, const Document *document) {
    const Grid *map = document->map;
    char row[LEVEL_MAX_WIDTH * sizeof(Letter) + 1];
    text_add(text, "[");
    for (int32_t y = 0; y < map->height; y++) {
        spell_out(&map->letters[y * map->width], map->width, row);
        start_line(text, document, y == 0, "    ");
        text_add_quoted(text, row);
    }
    start_line(text, document, true, "  ]");
}

static void add_entities(Text *text, const Document *document) {
    text_add(text, "[");
    for (int32_t i = 0; i < document->entity_count; i++) {
        start_line(text, document, i == 0, "    ");
        text_add(text, document->entities[i]->text);
    }
    if (document->entity_count > 0) {
        start_line(text, document, true, "  ");
    }
    text_add(text, "]");
}

char *document_text(const Document *document, size_t *size) {
    Span settings = span_of(document->settings->text);
    Span tiles = source_member(settings, "tiles");
    Span entities = source_member(settings, "entities");
    Text text = {0};
    text_add(&text, document->has_byte_order_mark ? BYTE_ORDER_MARK "{" : "{");
    Part first = part_first(settings);
    for (Part part = first; part.value.start; part = part_after(part)) {
        start_line(&text, document, part.key.start == first.key.start, "  ");
        text_add_span(&text, part.key);
        text_add(&text, ": ");
        if (part.value.start == tiles.start) {
            add_rows(&text, document);
        } else if (part.value.start == entities.start) {
            add_entities(&text, document);
        } else {
            text_add_span(&text, part.value);
        }
    }
    start_line(&text, document, true, "}");
    text_add(&text, document->line_end);
    *size = text.size;
    return text_finish(&text);
}

static char *text_or_error(const Document *document, size_t *size, Problems *problems) {
    char *text = document_text(document, size);
    if (!text) {
        problems_add(problems, SEVERITY_ERROR, "out of memory");
    }
    return text;
}

Level *document_build(const Document *document, Problems *problems) {
    size_t size = 0;
    char *text = text_or_error(document, &size, problems);
    Level *level = text ? level_parse(text, size, problems) : NULL;
    free(text);
    return level;
}

static void print_text(FILE *out, const void *text) {
    fputs(text, out);
}

bool document_save(Document *document, const char *path, Problems *problems) {
    size_t size = 0;
    char *text = text_or_error(document, &size, problems);
    bool saved = text && file_replace(path, print_text, text, problems);
    free(text);
    if (saved) {
        history_mark_saved(&document->history);
    }
    return saved;
}
