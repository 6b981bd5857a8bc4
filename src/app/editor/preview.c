#include "app/editor/preview.h"
#include "app/editor/cells.h"
#include <math.h>
#include <stdlib.h>

/* In cells. Plants and pebbles are rolled by their place in the part, so a level of ordinary size
 * is kept whole, and looks exactly as it will in play. */
enum { WHOLE_UP_TO = 1 << 16, PART_MARGIN = 48, OVERHANG = 8 };

static SDL_Rect part_round(SDL_Rect seen, SDL_Rect map) {
    SDL_Rect part = {seen.x - PART_MARGIN, seen.y - PART_MARGIN, seen.w + 2 * PART_MARGIN,
                     seen.h + 2 * PART_MARGIN};
    SDL_IntersectRect(&map, &part, &part);
    return map.w * map.h <= WHOLE_UP_TO ? map : part;
}

static bool covers(SDL_Rect outer, SDL_Rect inner) {
    SDL_Rect both;
    SDL_UnionRect(&outer, &inner, &both);
    return SDL_RectEquals(&both, &outer);
}

static char *copy_of(const char *text) {
    size_t size = SDL_strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? SDL_memcpy(copy, text, size) : NULL;
}

static Value setting(const Document *document, const char *name) {
    return document_value(document, THE_LEVEL, property_named(level_settings, name));
}

/* Its cells are marked in `doors`, and it ends below the first that is marked already. */
static int32_t claim_doorway(const Level *level, const Entity *door, bool *doors) {
    int32_t height = 0;
    for (; height < door->size && !doors[(door->y - height) * level->width + door->x]; height++) {
        doors[(door->y - height) * level->width + door->x] = true;
    }
    return height;
}

/* Moves it into the part, and makes it keep the promises of level.h. False if it cannot. */
static bool fit_in(Entity *entity, const Level *level, SDL_Rect part, bool *doors) {
    entity->x -= part.x;
    entity->y -= part.y;
    entity->to_x = SDL_clamp(entity->to_x - part.x, 0, part.w - 1);
    entity->to_y = SDL_clamp(entity->to_y - part.y, 0, part.h - 1);
    if (entity->type == ENTITY_PLATFORM) {
        entity->size = SDL_min(entity->size, part.w - entity->x);
        entity->to_x = SDL_min(entity->to_x, part.w - entity->size);
        return true;
    }
    if (tile_is_wall(level_tile(level, entity->to_x, entity->to_y))) {
        entity->to_x = entity->x;
        entity->to_y = entity->y;
    }
    entity->size = SDL_min(entity->size, entity->y + 1);
    if (entity->type == ENTITY_DOOR) {
        entity->size = claim_doorway(level, entity, doors);
        return entity->size > 0;
    }
    return true;
}

static void add_entities(Preview *preview, const Document *document, bool *doors) {
    Level *level = preview->level;
    int32_t hens = 0;
    level->entity_count = 0;
    for (int32_t i = 0; i < preview->wiring.count; i++) {
        const Entity *source = document_entity(document, i);
        if (!source || source->type == ENTITY_TEAM ||
            !SDL_PointInRect(&(SDL_Point){source->x, source->y}, &preview->part) ||
            !entity_has_room(document, source)) {
            continue;
        }
        Entity entity = *source;
        if (hens + entity_hen_count(&entity) <= LEVEL_MAX_HENS &&
            fit_in(&entity, level, preview->part, doors)) {
            hens += entity_hen_count(&entity);
            entity.text = NULL;
            entity.id = preview->wiring.wires[i].id;
            entity.target = preview->wiring.wires[i].target;
            level->entities[level->entity_count++] = entity;
        }
    }
}

static bool make_level(Preview *preview, const Document *document) {
    SDL_Rect part = preview->part;
    Level *level = preview->level = level_create(part.w, part.h, preview->wiring.count);
    bool *doors = SDL_calloc((size_t)part.w * (size_t)part.h, sizeof *doors);
    bool made = level && doors;
    if (made) {
        for (int32_t y = 0; y < part.h; y++) {
            for (int32_t x = 0; x < part.w; x++) {
                level->tiles[y * part.w + x] =
                    (uint8_t)document_tile(document, part.x + x, part.y + y);
            }
        }
        add_entities(preview, document, doors);
        level->name = copy_of(setting(document, "name").text);
        level->theme = (Theme)setting(document, "theme").number;
        level->weather = (Weather)setting(document, "weather").number;
        level->wind = (int32_t)lround(setting(document, "wind").number * FACTOR_ONE);
        level->goal_hens = (int32_t)setting(document, "goal.hens").number;
    }
    SDL_free(doors);
    return made;
}

void preview_free(Preview *preview) {
    scene_destroy(preview->scene);
    world_destroy(preview->world);
    level_destroy(preview->level);
    wiring_free(&preview->wiring);
    *preview = (Preview){0};
}

bool preview_update(Preview *preview, const Document *document, const Lens *lens,
                    const Painter *painter) {
    Vec2 screen = canvas_size(painter->canvas);
    SDL_Rect map = cells_of(document);
    Box view = box_grown((Box){0, 0, screen.x, screen.y}, OVERHANG * TILE_UNITS * lens->zoom);
    SDL_Rect seen = lens_cells_in(lens, view, map);
    SDL_Rect wanted = part_round(seen, map);
    SDL_Rect had = preview->part;
    bool serves = preview->scene && covers(had, seen) && covers(map, had) &&
                  2 * wanted.w * wanted.h > had.w * had.h;
    if (serves && preview->revision == document_revision(document)) {
        return true;
    }
    preview_free(preview);
    preview->part = serves && map.w * map.h > WHOLE_UP_TO ? had : wanted;
    preview->revision = document_revision(document);
    if (wiring_trace(&preview->wiring, document) && make_level(preview, document)) {
        preview->world = world_create(preview->level, 1);
    }
    if (!preview->world) {
        SDL_OutOfMemory();
        return false;
    }
    preview->scene = scene_create(painter->canvas, painter->font, preview->world);
    return preview->scene != NULL;
}

void preview_draw(const Preview *preview, const Lens *lens, Canvas *canvas) {
    Viewpoint viewpoint = lens_viewpoint(lens, canvas_size(canvas));
    viewpoint.centre.x -= (float)preview->part.x * TILE_UNITS;
    viewpoint.centre.y -= (float)preview->part.y * TILE_UNITS;
    scene_draw_from(preview->scene, viewpoint);
}
