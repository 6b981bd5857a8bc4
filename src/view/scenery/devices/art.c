#include "view/scenery/devices/art.h"
#include "pecking/sim/level.h"
#include <math.h>

static const float tag_depth = 10.5F, tag_height = 11, badge_radius = 7;

void device_art_load(DeviceArt *art, Canvas *canvas, Font *font) {
    static const char *const emblems[EMBLEM_COUNT] = {
        "devices/emblem_triangle", "devices/emblem_heart",   "devices/emblem_star",
        "devices/emblem_square",   "devices/emblem_diamond", "devices/emblem_circle",
        "devices/emblem_cross"};
    *art = (DeviceArt){.canvas = canvas, .font = font};
    for (int i = 0; i < EMBLEM_COUNT; i++) {
        art->emblems[i] = canvas_sprite(canvas, emblems[i]);
    }
    art->glow = canvas_sprite_detailed(canvas, "sky/glow", 0.5F);
    art->medallion = canvas_sprite(canvas, "devices/medallion");
    art->plate_cap = canvas_sprite(canvas, "devices/plate_cap");
    art->plate_bed = canvas_sprite(canvas, "devices/plate_bed");
    art->plate_claw = canvas_sprite(canvas, "devices/plate_claw");
    art->hen_head = canvas_sprite(canvas, "devices/hen_head");
    art->lock = canvas_sprite(canvas, "devices/lock");
    art->shackle = canvas_sprite(canvas, "devices/shackle");
    art->door = canvas_sprite(canvas, "devices/door");
    art->door_band = canvas_sprite(canvas, "devices/door_band");
    art->door_foot = canvas_sprite(canvas, "devices/door_foot");
    art->door_frame = canvas_sprite(canvas, "devices/door_frame");
    art->door_lintel = canvas_sprite(canvas, "devices/door_lintel");
    art->deck = canvas_sprite(canvas, "devices/deck");
    art->deck_beam = canvas_sprite(canvas, "devices/deck_beam");
    art->cog = canvas_sprite(canvas, "devices/cog");
    art->rope = canvas_sprite(canvas, "devices/rope");
    art->pulley = canvas_sprite(canvas, "devices/pulley");
    art->perch = canvas_sprite(canvas, "devices/perch");
    art->wheel = canvas_sprite(canvas, "devices/wheel");
    art->arrow = canvas_sprite(canvas, "devices/arrow");
    art->bell_frame = canvas_sprite(canvas, "devices/bell_frame");
    art->bell_roof = canvas_sprite(canvas, "devices/bell_roof");
    art->bell = canvas_sprite(canvas, "devices/bell");
    art->clapper = canvas_sprite(canvas, "devices/clapper");
    art->peal = canvas_sprite(canvas, "devices/peal");
    art->burrow = canvas_sprite(canvas, "devices/burrow");
    art->hatch = canvas_sprite(canvas, "devices/hatch");
    art->fork = canvas_sprite(canvas, "devices/fork");
    art->chevron = canvas_sprite(canvas, "devices/chevron");
    art->coil = canvas_sprite(canvas, "devices/coil");
    art->spring_pad = canvas_sprite(canvas, "devices/spring_pad");
    art->spring_foot = canvas_sprite(canvas, "devices/spring_foot");
    art->fan_duct = canvas_sprite(canvas, "devices/fan_duct");
    art->fan_blades = canvas_sprite(canvas, "devices/fan_blades");
    art->draught = canvas_sprite(canvas, "devices/draught");
}

Badge badge_of(int32_t id) {
    static const SDL_Color colours[] = {RGB_INIT(0x3F9BF0), RGB_INIT(0xF0508C), RGB_INIT(0xFFC020),
                                        RGB_INIT(0x38C070), RGB_INIT(0xA468F0), RGB_INIT(0xFF7830)};
    if (id == NO_ID) {
        return (Badge){RGB_COLOUR(0x9AA5C6), -1, 0};
    }
    return (Badge){colours[(size_t)(id - 1) % SDL_arraysize(colours)], (id - 1) % EMBLEM_COUNT,
                   (id - 1) / EMBLEM_COUNT % (MOST_STUDS + 1)};
}

void draw_badge(const DeviceArt *art, Badge badge, Vec2 at, float lit) {
    if (badge.emblem < 0) {
        return;
    }
    canvas_draw(art->canvas, art->glow,
                (Placement){at, {0.55F, 0.55F}, 0, colour_faded(COLOUR_FIREFLY, lit)});
    canvas_draw(art->canvas, art->medallion, placed_at(at));
    canvas_draw(art->canvas, art->emblems[badge.emblem], painted_at(at, badge.colour));
    for (int stud = 0; stud < badge.studs; stud++) {
        float x = at.x + 3.6F * ((float)stud - (float)(badge.studs - 1) / 2);
        Box box = {x - 1.2F, at.y + badge_radius - 1, 2.4F, 2.4F};
        canvas_fill_round(art->canvas, box_grown(box, 0.8F), 2, COLOUR_INK);
        canvas_fill_round(art->canvas, box, 1.2F, COLOUR_CREAM);
    }
}

Vec2 draw_tag(const DeviceArt *art, Badge badge, Vec2 foot, float room, float lit) {
    float inset = badge.emblem < 0 ? 3 : 2 * badge_radius;
    float width = inset + room + 3;
    Box tag = {foot.x - width / 2, foot.y + tag_depth - tag_height / 2, width, tag_height};
    canvas_fill_round(art->canvas, box_grown(tag, 0.8F), tag_height, COLOUR_INK);
    canvas_fill_round(art->canvas, tag, tag_height, badge.colour);
    canvas_fill_round(art->canvas, box_grown(tag, -1), tag_height, RGB_COLOUR(0x5A3A54));
    draw_badge(art, badge, (Vec2){tag.x + badge_radius - 1.5F, foot.y + tag_depth}, lit);
    return (Vec2){tag.x + inset, foot.y + tag_depth};
}

Way way_between(const Canvas *canvas, Vec2 from, Vec2 to, float step) {
    float angle = atan2f(to.y - from.y, to.x - from.x);
    Way way = {.from = from,
               .direction = {cosf(angle), sinf(angle)},
               .angle = angle,
               .length = hypotf(to.x - from.x, to.y - from.y),
               .step = step};
    Box seen = canvas_visible(canvas);
    float nearest = (seen.x + seen.w / 2 - from.x) * way.direction.x +
                    (seen.y + seen.h / 2 - from.y) * way.direction.y;
    float reach = hypotf(seen.w, seen.h) / 2 + 2 * step;
    way.first = (int32_t)(fmaxf(nearest - reach, 0) / step);
    way.last = (int32_t)ceilf(fminf(nearest + reach, way.length) / step) - 1;
    return way;
}

Vec2 way_place(const Way *way, float distance) {
    return shifted(way->from, way->direction.x * distance, way->direction.y * distance);
}
