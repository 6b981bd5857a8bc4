/* Paints the chosen layers into the level's tiles, from the bottom one up. */
#include "formats/maps/draft.h"
#include "formats/maps/members.h"
#include "formats/maps/tally.h"
#include <math.h>
#include <string.h>

/* What a number paints. A layer repeats a few numbers, so the latest are remembered. */
typedef struct {
    uint32_t number;
    Tile tile;
    int64_t *guesses; /* NULL unless it is solid only for want of a known name */
} Brush;
enum { BRUSHES_KEPT = 256 };

typedef struct {
    Draft *draft;
    const Layer *layer;
    Brush brushes[BRUSHES_KEPT];
    Tally unknown, unnamed, misplaced;
    int64_t cells_outside;
} Painter;

/* From the most particular name to the least: its class, its number, its tileset, its layer. */
Kind kind_of_cell(Draft *draft, const Layer *layer, uint32_t number) {
    Meaning meaning = legend_look_up(&layer->legend, number);
    Aliases *aliases = &draft->aliases;
    const char *path = layer->path;
    char numbered[128];
    snprintf(numbered, sizeof numbered, "%.100s:%u", meaning.palette->name, meaning.swatch.number);
    const char *slash = strrchr(path, '/');
    Kind candidates[] = {
        aliases_look_up(aliases, numbered),
        aliases_look_up(aliases, strrchr(numbered, ':') + 1),
        aliases_look_up(aliases, meaning.swatch.class_name),
        {kind_named(meaning.swatch.class_name).tile, NO_NAME},
        aliases_look_up(aliases, meaning.palette->name),
        aliases_look_up(aliases, path),
        aliases_look_up(aliases, slash ? slash + 1 : ""),
    };
    for (size_t i = 0; i < sizeof candidates / sizeof candidates[0]; i++) {
        if (kind_is_known(candidates[i])) {
            return candidates[i];
        }
    }
    return (Kind){NO_NAME, NO_NAME};
}

static Brush make_brush(Painter *painter, uint32_t number) {
    Meaning meaning = legend_look_up(&painter->layer->legend, number);
    int tile = kind_of_cell(painter->draft, painter->layer, number).tile;
    if (tile != NO_NAME) {
        return (Brush){number, (Tile)tile, NULL};
    }
    const char *name = meaning.swatch.class_name;
    Tally *named = kind_is_known(kind_named(name)) ? &painter->misplaced : &painter->unknown;
    int64_t *guesses =
        *name ? tally_add(named, name) : tally_add(&painter->unnamed, meaning.palette->name);
    --*guesses; /* each cell is counted as it is painted */
    return (Brush){number, TILE_SOLID, guesses};
}

static void paint_cell(Painter *painter, Cell cell, uint32_t number) {
    Draft *draft = painter->draft;
    Brush *brush = &painter->brushes[number % BRUSHES_KEPT];
    if (brush->number != number) {
        *brush = make_brush(painter, number);
    }
    if (brush->guesses) {
        ++*brush->guesses;
    }
    /* Air is decoration, which hides nothing, and a guess gives way to a tile that has a name. */
    if (brush->tile == TILE_AIR || (brush->guesses && draft_tile(draft, cell) != TILE_AIR)) {
        return;
    }
    if (draft_holds(draft, cell)) {
        draft->tiles[cell.y * draft->width + cell.x] = (uint8_t)brush->tile;
    } else {
        painter->cells_outside++;
    }
}

static void paint_patch(Painter *painter, const Patch *patch) {
    Cell shift = layer_shift(painter->layer);
    Cell corner = {patch->x + shift.x - painter->draft->origin.x,
                   patch->y + shift.y - painter->draft->origin.y};
    for (int32_t y = 0; y < patch->height; y++) {
        for (int32_t x = 0; x < patch->width; x++) {
            uint32_t number = patch->cells[y * patch->width + x];
            if (number) {
                paint_cell(painter, (Cell){corner.x + x, corner.y + y}, number);
            }
        }
    }
}

static void paint_layer(Painter *painter, const Layer *layer) {
    const Map *map = painter->draft->map;
    painter->layer = layer;
    painter->cells_outside = 0;
    memset(painter->brushes, 0, sizeof painter->brushes);
    for (const Patch *patch = layer->patches; patch; patch = patch->next) {
        paint_patch(painter, patch);
    }
    if (fmod(layer->offset.x, layer->cell_size.x) != 0 ||
        fmod(layer->offset.y, layer->cell_size.y) != 0) {
        map_warning(map, "layer %s: its offset of %g, %g pixels is rounded to whole cells",
                    in_quotes(layer->path).text, layer->offset.x, layer->offset.y);
    }
    if (painter->cells_outside > 0) {
        map_warning(map, "layer %s: its offset puts %s of its cells outside the map",
                    in_quotes(layer->path).text, grouped(painter->cells_outside).text);
    }
}

/* Spikes on a layer called "Hazards" were surely meant to be in the level. */
static bool holds_game_tiles(const Layer *layer) {
    uint32_t seen[BRUSHES_KEPT] = {0};
    for (const Patch *patch = layer->patches; patch; patch = patch->next) {
        for (int32_t i = 0; i < patch->width * patch->height; i++) {
            uint32_t number = patch->cells[i];
            if (number == 0 || seen[number % BRUSHES_KEPT] == number) {
                continue;
            }
            seen[number % BRUSHES_KEPT] = number;
            if (kind_named(legend_look_up(&layer->legend, number).swatch.class_name).tile >
                TILE_AIR) {
                return true;
            }
        }
    }
    return false;
}

bool paint_ground(Draft *draft) {
    Map *map = draft->map;
    Painter painter = {.draft = draft};
    for (const Layer *layer = map->layers; layer; layer = layer->next) {
        if (layer->chosen) {
            paint_layer(&painter, layer);
        } else if (map->options->layers.count == 0 && holds_game_tiles(layer)) {
            map_warning(map,
                        "layer %s is left out, though it has the game's tiles; choose layers "
                        "with --layer",
                        in_quotes(layer->path).text);
        }
    }
    tally_warn(&painter.unknown, map, "tiles with unknown names are solid",
               "map them with --as NAME=KIND");
    tally_warn(&painter.unnamed, map, "unnamed tiles of these sets are solid",
               "name them, or use --as SET=KIND or --as SET:NUMBER=KIND");
    tally_warn(&painter.misplaced, map, "entities painted as cells are solid",
               "place them as objects, or use --as NAME=TYPE");
    return true;
}
