#include "app/editor/handles.h"
#include "app/editor/cells.h"
#include <math.h>

static const float knob = 9, grip_length = 30, grip_thickness = 7, grip_gap = 6;

const Property *size_property(EntityType type) {
    const Property *height = property_named(entity_kinds[type].properties, "height");
    return height ? height : property_named(entity_kinds[type].properties, "width");
}

static void add(Handles *handles, HandleKind kind, Box box, SDL_Point side) {
    handles->items[handles->count++] = (Handle){kind, box, side};
}

static void add_entity_handles(Handles *handles, const Lens *lens, const Entity *entity) {
    Box own = lens_box(lens, cell_alone((SDL_Point){entity->x, entity->y}));
    if (property_of_kind(entity_kinds[entity->type].properties, VALUE_CELL)) {
        Vec2 end = box_centre(lens_box(lens, (SDL_Rect){entity->to_x, entity->to_y, 1, 1}));
        /* With nowhere to go yet, it waits above its owner, and leaves her free to be dragged. */
        if (entity->to_x == entity->x && entity->to_y == entity->y) {
            end.y = own.y - knob;
        }
        add(handles, HANDLE_WAY, box_around(end, knob, knob), (SDL_Point){0});
    }
    if (size_property(entity->type)) {
        float extent = own.w * (float)entity->size;
        Vec2 end = entity->type == ENTITY_PLATFORM
                       ? (Vec2){own.x + extent, box_centre(own).y}
                       : (Vec2){box_centre(own).x, own.y + own.h - extent};
        add(handles, HANDLE_SIZE, box_around(end, knob - 2, knob - 2), (SDL_Point){0});
    }
}

/* Each is at the middle of the part of its side that can be seen. */
static void add_grips(Handles *handles, Box map, Box frame) {
    Vec2 middle = {(fmaxf(map.x, frame.x) + fminf(map.x + map.w, frame.x + frame.w)) / 2,
                   (fmaxf(map.y, frame.y) + fminf(map.y + map.h, frame.y + frame.h)) / 2};
    for (int side = -1; side <= 1; side += 2) {
        Vec2 edge = {box_centre(map).x + (float)side * (map.w / 2 + grip_gap),
                     box_centre(map).y + (float)side * (map.h / 2 + grip_gap)};
        add(handles, HANDLE_SIDE, box_around((Vec2){edge.x, middle.y}, grip_thickness, grip_length),
            (SDL_Point){side, 0});
        add(handles, HANDLE_SIDE, box_around((Vec2){middle.x, edge.y}, grip_length, grip_thickness),
            (SDL_Point){0, side});
    }
}

Handles handles_of(const Editor *editor) {
    Handles handles = {0};
    const Entity *entity = editor_selection(editor);
    if (entity && (editor->tool == TOOL_SELECT || editor->tool == TOOL_PLACE)) {
        add_entity_handles(&handles, &editor->lens, entity);
    }
    add_grips(&handles, lens_box(&editor->lens, cells_of(editor->document)), editor->lens.frame);
    return handles;
}

bool handle_at_pointer(const Editor *editor, Handle *handle) {
    Handles handles = handles_of(editor);
    for (int i = 0; i < handles.count; i++) {
        if (box_holds_place(box_grown(handles.items[i].box, 1.5F), editor->pointer)) {
            *handle = handles.items[i];
            return true;
        }
    }
    return false;
}

SDL_Rect resized_cells(const Editor *editor) {
    const Drag *drag = &editor->drag;
    SDL_Rect map = cells_of(editor->document);
    SDL_Point side = drag->grasp;
    int width = SDL_clamp(map.w + side.x * (drag->last.x - drag->from.x), 1, LEVEL_MAX_WIDTH);
    int height = SDL_clamp(map.h + side.y * (drag->last.y - drag->from.y), 1, LEVEL_MAX_HEIGHT);
    return (SDL_Rect){side.x < 0 ? map.w - width : 0, side.y < 0 ? map.h - height : 0, width,
                      height};
}
