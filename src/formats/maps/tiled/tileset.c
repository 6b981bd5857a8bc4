/* Tilesets, in the map or in files of their own. Their pictures are never needed. */
#include "formats/maps/members.h"
#include "formats/maps/tiled/tiled.h"
#include <stdlib.h>
#include <string.h>

static Pixels read_anchor(const Field *tileset) {
    static const struct {
        const char *name;
        Pixels anchor;
    } alignments[] = {
        {"unspecified", {0, 1}},
        {"topleft", {0, 0}},
        {"top", {0.5, 0}},
        {"topright", {1, 0}},
        {"left", {0, 0.5}},
        {"center", {0.5, 0.5}},
        {"right", {1, 0.5}},
        {"bottomleft", {0, 1}},
        {"bottom", {0.5, 1}},
        {"bottomright", {1, 1}},
        {0},
    };
    Field alignment = member(tileset, "objectalignment");
    int row = alignment.json ? field_name(&alignment, NAMES(alignments)) : 0;
    return alignments[row == NO_NAME ? 0 : row].anchor;
}

static bool read_swatch(Map *map, const Field *tile, Swatch *swatch) {
    if (!field_is_object(tile)) {
        return false;
    }
    /* Before Tiled 1.2 tiles were the members of an object, with their ids as keys. */
    const char *old_id = tile->json->string;
    swatch->number = old_id ? (uint32_t)strtoul(old_id, NULL, 10)
                            : (uint32_t)member_whole(tile, "id", 0, TILE_NUMBER_MASK, 0);
    swatch->class_name = tiled_class(tile, "");
    return tiled_read_properties(map, tile, &swatch->attributes);
}

static const Palette *read_palette(Map *map, const Field *tileset) {
    Field tiles = member(tileset, "tiles");
    if (!cJSON_IsObject(tiles.json)) {
        tiles = member_list(tileset, "tiles");
    }
    Palette *palette = map_allocate(map, 1, sizeof *palette);
    Swatch *swatches = palette ? map_allocate(map, count_items(&tiles), sizeof *swatches) : NULL;
    if (!swatches) {
        return NULL;
    }
    *palette = (Palette){.name = member_text(tileset, "name", ""),
                         .swatches = swatches,
                         .count = count_items(&tiles),
                         .tile_size = {member_number(tileset, "tilewidth", 0),
                                       member_number(tileset, "tileheight", 0)},
                         .anchor = read_anchor(tileset)};
    for (Field tile = field_first(&tiles); tile.json; field_advance(&tile)) {
        if (!read_swatch(map, &tile, &swatches[tile.index])) {
            return NULL;
        }
    }
    palette_sort(palette);
    return map_is_sound(map) ? palette : NULL;
}

static const Palette *follow_to_palette(Map *map, const LinkedFile *from, const Field *entry) {
    Field source = member(entry, "source");
    if (!source.json) {
        return read_palette(map, entry);
    }
    LinkedFile *file = NULL;
    do {
        file = linked_file_open(map, from, &source);
        if (!file) {
            return NULL;
        }
        if (strcmp(member_text(&file->root, "type", "tileset"), "tileset") != 0) {
            field_error(&source, "%s is not a tileset", in_quotes(file->root.key).text);
            return NULL;
        }
        from = file;
        source = member(&file->root, "source");
    } while (source.json);
    if (!file->tileset) {
        file->tileset = read_palette(map, &file->root);
    }
    return file->tileset;
}

bool tiled_read_range(Map *map, const LinkedFile *from, const Field *entry, Range *range) {
    if (!field_is_object(entry)) {
        return false;
    }
    range->first = (uint32_t)member_size(entry, "firstgid");
    range->palette = follow_to_palette(map, from, entry);
    return map_is_sound(map);
}
