#include "formats/maps/tiled/xml.h"
#include "pecking/formats/words.h"
#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 100 };

typedef struct {
    XML_Parser parser;
    cJSON *root;
    cJSON *open[MAX_DEPTH]; /* the object of each element that has not ended */
    int depth;
    char *text; /* since the last tag */
    size_t text_size;
    const char *refusal;
} Reader;

static void refuse(Reader *reader, const char *cause) {
    reader->refusal = reader->refusal ? reader->refusal : cause;
    XML_StopParser(reader->parser, XML_FALSE);
}

static cJSON *checked(Reader *reader, cJSON *json) {
    if (!json) {
        refuse(reader, "out of memory");
    }
    return json;
}

static bool is_number_key(const char *key) {
    static const char *const keys[] = {"id",        "gid",        "firstgid", "x",
                                       "y",         "width",      "height",   "rotation",
                                       "tilewidth", "tileheight", NULL};
    return names_find((Names){keys, sizeof *keys}, key, strlen(key)) != NO_NAME;
}

/* A property's value stays text: its reader takes "3" for 3 in any case. */
static void add_attribute(Reader *reader, cJSON *object, const char *key, const char *text) {
    cJSON *number = is_number_key(key) ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
    checked(reader, cJSON_IsNumber(number)
                        ? cJSON_AddNumberToObject(object, key, cJSON_GetNumberValue(number))
                        : cJSON_AddStringToObject(object, key, text));
    cJSON_Delete(number);
}

/* `points="0,0 32,-8"` becomes a list of objects with x and y. */
static void add_points(Reader *reader, cJSON *list, const char *text) {
    while (*text && !reader->refusal) {
        cJSON *point = checked(reader, cJSON_CreateObject());
        cJSON_AddItemToArray(list, point);
        for (const char *axis = "xy"; *axis; axis++) {
            char digits[32];
            size_t length = strcspn(text, ", ");
            snprintf(digits, sizeof digits, "%.*s", (int)length, text);
            add_attribute(reader, point, (char[]){*axis, '\0'}, digits);
            text += length + strspn(text + length, ", ");
        }
    }
}

static cJSON *add_to_list(Reader *reader, cJSON *list) {
    cJSON *item = list ? checked(reader, cJSON_CreateObject()) : NULL;
    cJSON_AddItemToArray(list, item);
    return item;
}

static bool is_list(const char *tag) {
    return !strcmp(tag, "properties") || !strcmp(tag, "polygon") || !strcmp(tag, "polyline");
}

static cJSON *add_element(Reader *reader, const char *tag) {
    if (reader->depth == 0) {
        reader->root = cJSON_CreateObject();
        checked(reader, cJSON_AddStringToObject(reader->root, "type", tag));
        checked(reader, cJSON_AddArrayToObject(reader->root, "tiles"));
        return reader->root;
    }
    cJSON *parent = reader->open[reader->depth - 1];
    if (cJSON_IsArray(parent)) {
        return add_to_list(reader, parent);
    }
    if (reader->depth == 1 && strcmp(tag, "tile") == 0) {
        return add_to_list(reader, cJSON_GetObjectItemCaseSensitive(parent, "tiles"));
    }
    return checked(reader,
                   (is_list(tag) ? cJSON_AddArrayToObject : cJSON_AddObjectToObject)(parent, tag));
}

static void XMLCALL start_element(void *user, const char *tag, const char **attributes) {
    Reader *reader = user;
    if (reader->depth == MAX_DEPTH) {
        refuse(reader, "nested deeper than the limit of 100 elements");
        return;
    }
    cJSON *element = add_element(reader, tag);
    reader->open[reader->depth++] = element;
    reader->text_size = 0;
    for (; *attributes && !reader->refusal; attributes += 2) {
        if (!cJSON_IsArray(element)) {
            add_attribute(reader, element, attributes[0], attributes[1]);
        } else if (strcmp(attributes[0], "points") == 0) {
            add_points(reader, element, attributes[1]);
        }
    }
}

/* A text object, and a property of several lines, keep their words between their tags. */
static void XMLCALL end_element(void *user, const char *tag) {
    Reader *reader = user;
    if (reader->refusal) {
        return;
    }
    cJSON *element = reader->open[--reader->depth];
    bool is_text = strcmp(tag, "text") == 0;
    if (reader->text_size > 0 && (is_text || strcmp(tag, "property") == 0)) {
        reader->text[reader->text_size] = '\0';
        /* What follows a class property's members is only the space before its end tag. */
        if (!cJSON_GetObjectItemCaseSensitive(element, "properties")) {
            add_attribute(reader, element, is_text ? "text" : "value", reader->text);
        }
    }
    reader->text_size = 0;
}

static void XMLCALL add_text(void *user, const char *text, int length) {
    Reader *reader = user;
    memcpy(reader->text + reader->text_size, text, (size_t)length);
    reader->text_size += (size_t)length;
}

/* Only such a DOCTYPE can declare an entity. Old tilesets have the other kind, which is ignored. */
static void XMLCALL start_doctype(void *user, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        refuse(user, "a DOCTYPE with entities or other declarations is not supported");
    }
}

static bool run(Reader *reader, const char *text, size_t size, Problems *problems) {
    XML_Parser parser = reader->parser;
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetStartDoctypeDeclHandler(parser, start_doctype);
    if (XML_Parse(parser, text, (int)size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    const char *cause =
        reader->refusal ? reader->refusal : XML_ErrorString(XML_GetErrorCode(parser));
    Problem *problem = problems_add(problems, SEVERITY_ERROR, "bad XML: %s", cause);
    if (problem) {
        problem->line = (int32_t)XML_GetCurrentLineNumber(parser);
        problem->column = (int32_t)XML_GetCurrentColumnNumber(parser) + 1;
    }
    return false;
}

cJSON *parse_xml(const char *text, size_t size, Problems *problems) {
    /* With no entities, text at most doubles on its way to UTF-8. */
    Reader reader = {.parser = XML_ParserCreate(NULL), .text = malloc(2 * size + 1)};
    if (!reader.parser || !reader.text) {
        problems_add(problems, SEVERITY_ERROR, "out of memory");
    } else if (!run(&reader, text, size, problems)) {
        cJSON_Delete(reader.root);
        reader.root = NULL;
    }
    XML_ParserFree(reader.parser);
    free(reader.text);
    return reader.root;
}
