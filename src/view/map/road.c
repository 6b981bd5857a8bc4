#include "view/map/road.h"
#include "pecking/view/medal.h"
#include "view/actors/motion.h"
#include "view/map/lands.h"

enum { STEPS_BETWEEN_DOTS = 3, OPENING_SPARKS = 10 };

static const float medal_pitch = 13, medal_scale = 0.47F;

static void draw(const Road *road, const char *name, Vec2 at, float size, SDL_Color tint) {
    Canvas *canvas = road->painter->canvas;
    canvas_draw(canvas, canvas_sprite(canvas, name), (Placement){at, {size, size}, 0, tint});
}

/* One coat of the road. Beyond where it has grown, dots mark the way. */
static void draw_coat(const Road *road, const Island *island, float width, SDL_Color colour) {
    Canvas *canvas = road->painter->canvas;
    SpriteId dab = canvas_sprite(canvas, "map/dab");
    for (int32_t i = (int32_t)(island->road_begins / ROAD_STEP);
         (float)i * ROAD_STEP <= island->road_ends; i++) {
        float made = ramp(fminf(road->grown, road->end) - (float)i * ROAD_STEP, -8, 8);
        float wobble = 0.06F * sinf((float)i * 0.7F) + 0.04F * sinf((float)i * 1.9F);
        float dot = i % STEPS_BETWEEN_DOTS == 0 ? width - 0.68F : 0;
        float size = mix(dot, width + wobble, made);
        if (size > 0) {
            canvas_draw(canvas, dab, (Placement){road->survey->road[i], {size, size}, 0, colour});
        }
    }
}

void road_draw_surface(const Road *road, int32_t island) {
    const Island *shape = &road->survey->islands[island];
    draw_coat(road, shape, 1.04F, land_art(shape->theme)->verge);
    draw_coat(road, shape, 0.9F, land_art(shape->theme)->road);
}

void road_draw_bridge(const Road *road, int32_t island) {
    if (island + 1 == road->survey->island_count) {
        return;
    }
    Canvas *canvas = road->painter->canvas;
    const Island *shape = &road->survey->islands[island];
    Vec2 at = island_bridge(shape);
    float open = ramp(road->grown - shape->road_ends, -10, 50);
    draw(road, "map/bridge", at, 1, COLOUR_WHITE);
    draw(road, "map/gate_back", at, 1, COLOUR_WHITE);
    /* It swings about its hinge until it lies along the far rail. */
    Placement leaf = placed_at((Vec2){at.x + 12, at.y - 10});
    leaf.scale.x = fabsf(1 - 2 * open);
    canvas_draw(canvas, canvas_sprite(canvas, open < 0.5F ? "map/gate_leaf" : "map/gate_open"),
                leaf);
    draw(road, "map/padlock", (Vec2){at.x, at.y - 9 + 60 * open * open}, 1.1F,
         colour_faded(COLOUR_WHITE, 1 - open));
}

void road_draw_gateway(const Road *road, int32_t island) {
    if (island + 1 < road->survey->island_count) {
        draw(road, "map/gate_front", island_bridge(&road->survey->islands[island]), 1,
             COLOUR_WHITE);
    }
}

static void draw_medals(const Road *road, const MapStop *stop, Vec2 centre) {
    float count = 0;
    for (int i = 0; i < STOP_MEDALS; i++) {
        count += (float)(stop->medals_offered >> i & 1);
    }
    canvas_fill_round(road->painter->canvas, box_around(centre, medal_pitch * count + 4, 14), 7,
                      colour_faded(COLOUR_PLUM, 0.85F));
    centre.x -= medal_pitch * (count - 1) / 2;
    for (int i = 0; i < STOP_MEDALS; i++) {
        if (stop->medals_offered >> i & 1) {
            paint_medal(road->painter, (Icon)(ICON_HEN + i), centre, medal_scale,
                        stop->medals >> i & 1);
            centre.x += medal_pitch;
        }
    }
}

static void draw_opening(const Road *road, Vec2 at, float progress) {
    for (int i = 0; i < OPENING_SPARKS && progress > 0 && progress < 1; i++) {
        float angle = FULL_TURN * (float)i / OPENING_SPARKS;
        float reach = 14 + 30 * sqrtf(progress);
        draw(road, "icons/star",
             (Vec2){at.x + reach * cosf(angle),
                    at.y + 0.6F * reach * sinf(angle) - 14 * arch(progress)},
             0.6F * (1 - progress), COLOUR_WHITE);
    }
}

/* A ring spreads from the stop that is chosen, and from any that waits to be won. */
static void draw_beacon(const Road *road, Vec2 at, float size) {
    float age = fraction(road->seconds / 1.4F);
    draw(road, "map/halo", at, size * (1.05F + 0.6F * age), colour_faded(COLOUR_FIREFLY, 1 - age));
}

static SDL_Color face_colour(const MapStop *stop, bool open) {
    if (!open || stop->broken) {
        return RGB_COLOUR(0x9C90AC);
    }
    if (stop->won) {
        return stop->medals == stop->medals_offered ? COLOUR_CORN : RGB_COLOUR(0x5B9FE0);
    }
    return COLOUR_COMB;
}

static void draw_stop(const Road *road, int32_t number, int32_t nth) {
    const MapStop *stop = &road->stops[number];
    const Waymark *mark = &road->survey->stops[number];
    bool grand = survey_is_set_piece(road->survey, number);
    float opening = (road->grown - mark->distance) / OPENING_LENGTH;
    bool open = opening >= 0 && mark->distance <= road->end;
    float size = open ? 0.92F + 0.3F * arch(opening * 2) : 0.74F;
    if (open && (number == road->goal || !(stop->won || stop->broken))) {
        draw_beacon(road, mark->at, grand ? 1.4F : 1);
    }
    draw(road, grand ? "map/grand_stop" : "map/stop", mark->at, size, COLOUR_WHITE);
    draw(road, "map/stop_face", mark->at, grand ? size * 1.2F : size, face_colour(stop, open));
    Vec2 above = {mark->at.x, mark->at.y - 2};
    if (!open) {
        draw(road, "map/padlock", above, 0.85F, COLOUR_WHITE);
    } else if (stop->broken) {
        draw(road, "editor/warning", above, 0.9F, COLOUR_WHITE);
    } else {
        text_draw(road->painter->font, caption_number(nth + 1).text, above,
                  (TextStyle){8, COLOUR_CREAM, ALIGN_CENTRE, 24});
        draw_opening(road, mark->at, opening);
    }
    if (open && stop->won) {
        draw_medals(road, stop, (Vec2){mark->at.x, mark->at.y + (grand ? 27.0F : 21.0F)});
    }
}

void road_draw_stops(const Road *road, int32_t island) {
    const Island *shape = &road->survey->islands[island];
    Box seen = canvas_visible(road->painter->canvas);
    for (int32_t nth = 0; nth < shape->stop_count; nth++) {
        int32_t stop = shape->first_stop + nth;
        if (boxes_overlap(seen, box_around(road->survey->stops[stop].at, 100, 100))) {
            draw_stop(road, stop, nth);
        }
    }
}
