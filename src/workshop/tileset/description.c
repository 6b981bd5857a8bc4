#include "workshop/tileset/tileset.h"

/* An object's name is its id, and its box is its width or height, so these need no property. */
static bool is_listed(const Property *property) {
    return property->kind != VALUE_ID && !word_is("width", 5, property->name) &&
           !word_is("height", 6, property->name);
}

static void print_property(FILE *out, const Property *property) {
    fprintf(out, "   <property name=\"%s\" ", property->name);
    if (property->kind == VALUE_WHOLE || property->kind == VALUE_NUMBER) {
        fprintf(out, "type=\"%s\" value=\"%g\"/>\n",
                property->kind == VALUE_WHOLE ? "int" : "float", property->usual);
    } else if (property->kind == VALUE_TRUTH) {
        fprintf(out, "type=\"bool\" value=\"%s\"/>\n", property->usual != 0 ? "true" : "false");
    } else if (property->kind == VALUE_TARGET || property->kind == VALUE_CELL) {
        fputs("type=\"object\" value=\"0\"/>\n", out);
    } else {
        fputs("value=\"\"/>\n", out);
    }
}

static void print_square(FILE *out, int square, const char *name, const Property *properties) {
    int listed = 0;
    fprintf(out, " <tile id=\"%d\" type=\"%s\"", square, name);
    for (const Property *property = properties; property->name; property++) {
        if (is_listed(property)) {
            fputs(listed++ ? "" : ">\n  <properties>\n", out);
            print_property(out, property);
        }
    }
    fputs(listed ? "  </properties>\n </tile>\n" : "/>\n", out);
}

void print_tileset(FILE *out, const void *picture_name) {
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<tileset version=\"1.8\" name=\"pecking-order\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"%d\" columns=\"%d\">\n"
            " <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n",
            SQUARE_PIXELS, SQUARE_PIXELS, TILESET_COLUMNS * TILESET_ROWS, TILESET_COLUMNS,
            (const char *)picture_name, TILESET_COLUMNS * SQUARE_PIXELS,
            TILESET_ROWS * SQUARE_PIXELS);
    for (int tile = TILE_SOLID; tile < TILE_KIND_COUNT; tile++) {
        print_square(out, square_of_tile((Tile)tile), tile_kinds[tile].name, &(Property){0});
    }
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        print_square(out, square_of_entity((EntityType)type), entity_kinds[type].name,
                     entity_kinds[type].properties);
    }
    fputs("</tileset>\n", out);
}
