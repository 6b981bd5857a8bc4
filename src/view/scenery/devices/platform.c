/* A deck that winds itself along a rope, and the perch from which a hen steers it. */
#include "view/scenery/devices/painters.h"

static const float rope_piece = 8;
static const float cog_depth = 9, cog_radius = 8;
static const float wheel_height = 25, arrow_reach = 19;

/* Where the cog is when the deck's left end is here. */
static Vec2 cog_place(const Entity *platform, Vec2 left_end) {
    return shifted(left_end, (float)platform->size * TILE_UNITS / 2, cog_depth);
}

static bool has_way(const DeviceLook *look) {
    return look->way.x != 0 || look->way.y != 0;
}

void paint_rope(const DeviceArt *art, const DeviceLook *look) {
    if (!has_way(look)) {
        return;
    }
    Box cell = cell_box(look->entity->x, look->entity->y);
    Vec2 home = cog_place(look->entity, (Vec2){cell.x, cell.y});
    Vec2 end = shifted(home, look->way.x, look->way.y);
    Way way = way_between(art->canvas, home, end, rope_piece);
    for (int32_t i = way.first; i <= way.last; i++) {
        float along = fminf(((float)i + 0.5F) * rope_piece, way.length - rope_piece / 2);
        Placement piece = turned_at(way_place(&way, along), way.angle);
        piece.scale.x = 1.1F; /* turned pieces would show their joins */
        canvas_draw(art->canvas, art->rope, piece);
    }
    SDL_Color paint = colour_mix(look->badge.colour, COLOUR_WHITE, 0.3F);
    canvas_draw(art->canvas, art->pulley, (Placement){home, {1, 1}, look->travelled / 4, paint});
    canvas_draw(art->canvas, art->pulley, (Placement){end, {1, 1}, look->travelled / 4, paint});
}

/* Like a plank's strip, its pieces are offset by half a cell. */
static void draw_strip(const DeviceArt *art, SpriteId strip, const DeviceLook *look,
                       SDL_Color paint) {
    Box part = canvas_sprite_box(art->canvas, strip);
    part.w = TILE_UNITS;
    for (int32_t i = 0; i <= look->entity->size; i++) {
        part.x = TILE_UNITS * (float)((i > 0) + (i == look->entity->size));
        Box box = {look->at.x + ((float)i - 0.5F) * TILE_UNITS, look->at.y + part.y, part.w,
                   part.h};
        canvas_draw_part(art->canvas, strip, part, box, paint);
    }
}

void paint_platform(const DeviceArt *art, const DeviceLook *look) {
    Vec2 hub = cog_place(look->entity, look->at);
    float turn = look->travelled / cog_radius;
    draw_strip(art, art->deck_beam, look, look->badge.colour);
    canvas_draw(art->canvas, art->cog, turned_at(hub, look->way.x < 0 ? -turn : turn));
    draw_strip(art, art->deck, look, COLOUR_WHITE);
    draw_badge(art, look->badge, hub, look->on);
}

/* The two arrows lie along the platform's way, and the one that it is following lights up. */
static void draw_arrows(const DeviceArt *art, const DeviceLook *look, Vec2 hub) {
    float outward = atan2f(look->way.y, look->way.x);
    for (int32_t side = -1; side <= 1; side += 2) {
        float angle = side > 0 ? outward : outward + FULL_TURN / 2;
        /* An upright way has its arrows beside the wheel too: up on the right. */
        bool right = look->way.x != 0 ? cosf(angle) > 0 : sinf(angle) < 0;
        float beckon = look->on * (1 + 1.2F * sinf(look->seconds * 7));
        Vec2 at = shifted(hub, (right ? arrow_reach : -arrow_reach) + beckon * cosf(angle),
                          beckon * sinf(angle));
        bool followed = look->info.active && side == look->steering;
        float size = mix(0.85F, followed ? 1.3F : 1.05F, look->on);
        canvas_draw(art->canvas, art->arrow,
                    (Placement){at, {size, size}, angle, followed ? COLOUR_GLOW : COLOUR_CREAM});
    }
}

void paint_perch(const DeviceArt *art, const DeviceLook *look) {
    Vec2 hub = shifted(look->at, 0, -wheel_height);
    float turn = has_way(look) ? look->travelled / 14 : look->on * FULL_TURN / 4;
    canvas_draw(art->canvas, art->perch, placed_at(look->at));
    canvas_draw(art->canvas, art->wheel,
                (Placement){hub, {1, 1}, look->way.x < 0 ? -turn : turn, look->badge.colour});
    draw_badge(art, look->badge, hub, look->on);
    if (has_way(look)) {
        draw_arrows(art, look, hub);
    }
}
