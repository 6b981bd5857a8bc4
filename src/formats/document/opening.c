/* From a file's text to a document. What is wrong is kept, as nearly as it can be, to be mended. */
#include "formats/document/contents.h"
#include "pecking/formats/file.h"
#include <stdlib.h>

/* A value that should have been a list is taken as the only item of one. */
static Part first_item(Span list) {
    if (!list.start || *list.start == 'n') {
        return (Part){0};
    }
    return *list.start == '[' ? part_first(list) : (Part){.value = list};
}

static Part next_item(Span list, Part item) {
    return *list.start == '[' ? part_after(item) : (Part){0};
}

static char *one_line(Span value) {
    Text text = {0};
    source_add_line(&text, value);
    return text_finish(&text);
}

/* For the caller to free. A row that is not text is taken letter for letter, as it was typed. */
static char *row_text(Span row) {
    if (*row.start != '"') {
        return one_line(row);
    }
    cJSON *json = cJSON_ParseWithLength(row.start, row.size);
    Text text = {.failed = !json};
    text_add(&text, json ? json->valuestring : "");
    cJSON_Delete(json);
    return text_finish(&text);
}

static void spell_row(const char *text, Letter *letters) {
    for (; *text; letters++) {
        size_t length = utf8_length(text);
        for (size_t i = 0; i < length; i++) {
            *letters |= (Letter)(unsigned char)*text++ << 8 * i;
        }
    }
}

static Grid *grid_of(char *const *rows, int32_t height, Problems *problems) {
    int32_t width = 0;
    for (int32_t y = 0; y < height; y++) {
        if (!rows[y]) {
            return NULL;
        }
        int32_t length = count_characters(rows[y]);
        if (length > LEVEL_MAX_WIDTH) {
            problems_add(problems, SEVERITY_ERROR, "tiles[%d]: " TOO_WIDE, y, grouped(length).text);
            return NULL;
        }
        width = length > width ? length : width;
    }
    Grid *map = grid_create(width ? width : 1, height ? height : 1);
    for (int32_t y = 0; map && y < height; y++) {
        spell_row(rows[y], &map->letters[y * map->width]);
    }
    if (map && width == 0) {
        map->letters[0] = letter_of(TILE_AIR);
    }
    return map;
}

static Grid *open_map(Span list, Problems *problems) {
    char *rows[LEVEL_MAX_HEIGHT];
    int32_t height = 0;
    Part row = first_item(list);
    for (; row.value.start && height < LEVEL_MAX_HEIGHT; row = next_item(list, row)) {
        rows[height++] = row_text(row.value);
    }
    Grid *map = NULL;
    if (row.value.start) {
        problems_add(problems, SEVERITY_ERROR, "tiles: " TOO_MANY_ROWS);
    } else {
        map = grid_of(rows, height, problems);
    }
    while (height > 0) {
        free(rows[--height]);
    }
    return map;
}

static bool open_entities(Document *document, Span list, Problems *problems) {
    for (Part item = first_item(list); item.value.start; item = next_item(list, item)) {
        if (document->entity_count == LEVEL_MAX_ENTITIES) {
            problems_add(problems, SEVERITY_ERROR, "entities: " TOO_MANY_ENTITIES);
            return false;
        }
        Entry *entry =
            document_make_room_for_entity(document) ? entry_create(one_line(item.value)) : NULL;
        if (!entry) {
            return false;
        }
        document->entities[document->entity_count++] = entry;
    }
    return true;
}

/* The object with [] in place of the two lists. A second of either stays, and stays an error. */
static Entry *open_settings(Span object, Span tiles, Span entities) {
    Text text = {0};
    text_add(&text, "{");
    for (Part part = part_first(object); part.value.start; part = part_after(part)) {
        bool is_list = part.value.start == tiles.start || part.value.start == entities.start;
        text_add_span(&text, part.key);
        text_add(&text, ":");
        text_add_span(&text, is_list ? span_of("[]") : part.value);
        text_add(&text, ",");
    }
    text_add(&text, tiles.start ? "" : "\"tiles\":[],");
    text_add(&text, entities.start ? "" : "\"entities\":[],");
    char *settings = text_finish(&text);
    if (settings) {
        settings[text.size - 1] = '}';
    }
    return entry_create(settings);
}

static bool open_object(Document *document, Span object, Problems *problems) {
    if (*object.start != '{') {
        problems_add(problems, SEVERITY_ERROR, "expected an object in { }; this is not a level");
        return false;
    }
    Span tiles = source_member(object, "tiles");
    Span entities = source_member(object, "entities");
    document->settings = open_settings(object, tiles, entities);
    if (!document->settings) {
        return false;
    }
    Field file = {.json = document->settings->json, .problems = problems};
    if (cJSON_GetNumberValue(field_member(&file, "format").json) >= 2 &&
        !json_has_known_format(&file)) {
        return false;
    }
    document->map = open_map(tiles, problems);
    return document->map && open_entities(document, entities, problems);
}

Document *document_parse(const char *text, size_t size, Problems *problems) {
    if (!json_check_syntax(text, size, level_limits, problems)) {
        return NULL;
    }
    int32_t errors_before = problems->errors;
    size_t mark = byte_order_mark_size(text);
    Document *document = document_allocate();
    if (!document || !open_object(document, source_value(text + mark), problems)) {
        if (problems->errors == errors_before) {
            problems_add(problems, SEVERITY_ERROR, "out of memory");
        }
        document_destroy(document);
        return NULL;
    }
    document->has_byte_order_mark = mark > 0;
    document->line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    return document;
}

Document *document_read(const char *path, Problems *problems) {
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    Document *document = text ? document_parse(text, size, problems) : NULL;
    free(text);
    return document;
}
