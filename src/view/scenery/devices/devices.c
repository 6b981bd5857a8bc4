#include "view/scenery/devices/devices.h"
#include "pecking/sim/observe.h"
#include "view/happenings.h"
#include "view/scenery/devices/painters.h"

enum { SWITCHING_TICKS = 9 };
/* No drawing goes farther than this from its cells, in units. */
static const float overhang = 4 * TILE_UNITS;

struct Device {
    const Entity *entity;
    int32_t badge_id;       /* NO_ID when it works nothing and nothing works it */
    MemberId first_hen;     /* a heap's */
    const Device *platform; /* itself, or the one that a perch drives, or NULL */
    DeviceInfo info;
    Vec2 at_before;
    float on_before, on;
    Stamp struck;
};

/* A row for each kind of device, with its painter in each DeviceLayer. */
static DevicePainter *const painters[ENTITY_TYPE_COUNT][DEVICE_LAYER_COUNT] = {
    [ENTITY_HEN] = {NULL, NULL, paint_heap_tag},
    [ENTITY_PLATE] = {NULL, NULL, paint_plate},
    [ENTITY_DOOR] = {NULL, paint_door, paint_door_badge},
    [ENTITY_PLATFORM] = {paint_rope, NULL, paint_platform},
    [ENTITY_PERCH] = {NULL, paint_perch, NULL},
    [ENTITY_BELL] = {NULL, paint_bell, NULL},
    [ENTITY_SPLITTER] = {NULL, paint_burrows, paint_trail},
    [ENTITY_SPRING] = {NULL, paint_spring, NULL},
    [ENTITY_FAN] = {paint_air, paint_fan, NULL},
};

/* What is known of one id while the devices are listed. */
typedef struct {
    bool switched, rung;
    const Device *platform;
} Circuit;

/* Indexed by id. NULL when out of memory. */
static Circuit *trace_circuits(const Level *level) {
    int32_t last_id = NO_ID;
    for (int32_t i = 0; i < level->entity_count; i++) {
        last_id = SDL_max(last_id, SDL_max(level->entities[i].id, level->entities[i].target));
    }
    Circuit *circuits = SDL_calloc((size_t)last_id + 1, sizeof *circuits);
    for (int32_t i = 0; circuits && i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        if (entity->target != NO_ID) {
            circuits[entity->target].rung |= entity->type == ENTITY_BELL;
            circuits[entity->target].switched |= entity->type != ENTITY_BELL;
        }
    }
    return circuits;
}

static int32_t badge_id_of(const Entity *entity, const Circuit *circuits) {
    const Circuit *circuit = &circuits[entity->id];
    bool worked = entity->type == ENTITY_HEN ? circuit->rung : circuit->switched;
    return worked ? entity->id : entity->target;
}

static DeviceInfo info_of(const World *world, const Device *device) {
    const Entity *entity = device->entity;
    if (entity->type == ENTITY_HEN) {
        bool awake = member_info(world, device->first_hen).behaviour != BEHAVIOUR_INACTIVE;
        return (DeviceInfo){.at = feet_in_cell(entity->x, entity->y), .active = awake};
    }
    return device_info(world, (int32_t)(entity - world_level(world)->entities));
}

static void list_devices(Devices *devices, const Circuit *circuits) {
    const Level *level = world_level(devices->world);
    MemberId hens = 0;
    devices->count = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        Device device = {entity, badge_id_of(entity, circuits), .first_hen = hens};
        hens += entity_hen_count(entity);
        if (entity_is_device(entity) || (entity->type == ENTITY_HEN && device.badge_id != NO_ID)) {
            device.info = info_of(devices->world, &device);
            device.at_before = vec2_from_point(device.info.at);
            device.on = device.on_before = device.info.active;
            devices->items[devices->count++] = device;
        }
    }
}

static void link_platforms(Devices *devices, Circuit *circuits) {
    for (int32_t i = 0; i < devices->count; i++) {
        Device *device = &devices->items[i];
        Circuit *circuit = &circuits[device->badge_id];
        if (device->entity->type == ENTITY_PLATFORM) {
            device->platform = device;
            circuit->platform = circuit->platform ? circuit->platform : device;
        }
    }
    for (int32_t i = 0; i < devices->count; i++) {
        Device *device = &devices->items[i];
        if (device->entity->type == ENTITY_PERCH && device->badge_id != NO_ID) {
            device->platform = circuits[device->badge_id].platform;
        }
    }
}

bool devices_load(Devices *devices, Canvas *canvas, Font *font, const World *world) {
    const Level *level = world_level(world);
    *devices = (Devices){.world = world};
    device_art_load(&devices->art, canvas, font);
    devices->items = SDL_calloc((size_t)level->entity_count + 1, sizeof(Device));
    Circuit *circuits = devices->items ? trace_circuits(level) : NULL;
    if (!circuits) {
        SDL_OutOfMemory();
        return false;
    }
    list_devices(devices, circuits);
    link_platforms(devices, circuits);
    SDL_free(circuits);
    return true;
}

void devices_free(Devices *devices) {
    SDL_free(devices->items);
    devices->items = NULL;
}

static int compare_entities(const void *entity, const void *device) {
    const Entity *other = ((const Device *)device)->entity;
    return ((const Entity *)entity > other) - ((const Entity *)entity < other);
}

static void note_events(Devices *devices) {
    EventList events = world_events(devices->world);
    for (int32_t i = 0; i < events.count; i++) {
        EventKind kind = events.items[i].kind;
        if (kind == EVENT_BELL_RUNG || kind == EVENT_LINE_SPLIT || kind == EVENT_SPRUNG) {
            const Entity *entity = &world_level(devices->world)->entities[events.items[i].amount];
            Device *device = SDL_bsearch(entity, devices->items, (size_t)devices->count,
                                         sizeof(Device), compare_entities);
            device->struck = stamp_now(devices->clock);
        }
    }
}

void devices_tick(Devices *devices, Clock clock) {
    devices->clock = clock;
    bool cut = happened(devices->world, EVENT_RETRIED);
    /* In a rewind a door slides as much faster as everything else. */
    float step = (float)SDL_max(clock.before - clock.now, 1) / SWITCHING_TICKS;
    for (int32_t i = 0; i < devices->count; i++) {
        Device *device = &devices->items[i];
        DeviceInfo info = info_of(devices->world, device);
        device->at_before = vec2_from_point(cut ? info.at : device->info.at);
        device->info = info;
        device->on_before = cut ? (float)info.active : device->on;
        device->on = ease(device->on_before, info.active, 1, step);
        device->struck = cut ? (Stamp){0} : stamp_kept(device->struck, clock);
    }
    note_events(devices);
}

static Vec2 place_of(const Device *device, float blend) {
    return mix_places(device->at_before, vec2_from_point(device->info.at), blend);
}

static Vec2 way_of(const Entity *platform) {
    return (Vec2){(float)(platform->to_x - platform->x) * TILE_UNITS,
                  (float)(platform->to_y - platform->y) * TILE_UNITS};
}

static DeviceLook look_of(const Device *device, Clock clock, float blend) {
    DeviceLook look = {.entity = device->entity,
                       .info = device->info,
                       .at = place_of(device, blend),
                       .badge = badge_of(device->badge_id),
                       .on = mix(device->on_before, device->on, blend),
                       .struck = device->struck,
                       .ticks = clock_ticks(clock, blend),
                       .seconds = clock_seconds(clock, blend)};
    const Device *platform = device->platform;
    if (platform) {
        Box home = cell_box(platform->entity->x, platform->entity->y);
        Vec2 at = place_of(platform, blend);
        Vec2 moved = vec2_from_point(platform->info.moved);
        look.way = way_of(platform->entity);
        look.travelled = hypotf(at.x - home.x, at.y - home.y);
        float outward = moved.x * look.way.x + moved.y * look.way.y;
        look.steering = (outward > 0) - (outward < 0);
    }
    return look;
}

/* A box that holds all of its drawing. */
static Box reach_of(const Device *device) {
    const Entity *entity = device->entity;
    Vec2 from = vec2_from_point(device->info.at);
    Vec2 to = shifted(from, 0, -(float)entity->size * TILE_UNITS);
    float width = 0;
    if (entity->type == ENTITY_PLATFORM) {
        from = cell_foot(entity->x, entity->y);
        to = cell_foot(entity->to_x, entity->to_y);
        width = (float)entity->size * TILE_UNITS;
    } else if (entity->type == ENTITY_SPLITTER) {
        to = vec2_from_point(device->info.exit);
    }
    return box_grown((Box){fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x) + width,
                           fabsf(to.y - from.y)},
                     overhang);
}

void devices_draw(const Devices *devices, DeviceLayer layer, float blend) {
    Box seen = canvas_visible(devices->art.canvas);
    for (int32_t i = 0; i < devices->count; i++) {
        const Device *device = &devices->items[i];
        DevicePainter *painter = painters[device->entity->type][layer];
        if (painter && boxes_overlap(seen, reach_of(device))) {
            DeviceLook look = look_of(device, devices->clock, blend);
            painter(&devices->art, &look);
        }
    }
}
