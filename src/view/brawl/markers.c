#include "view/brawl/markers.h"
#include "pecking/view/palette.h"
#include "pecking/view/teams.h"
#include "view/actors/bursts.h"
#include "view/actors/motion.h"
#include "view/camera/arena.h"

/* In screen units. */
static const float badge_size = 0.85F;
static const float badge_width = 21;
static const float label_size = 7.5F;
static const float edge_margin = 24;
/* Between her head and the marker, where her pips go. */
static const float pips_room = 5;
enum { PULSE_RINGS = 3 };

static Vec2 perch_on(const Brawler *hen) {
    return above(hen->actor.now.feet, brawler_height(hen) + pips_room);
}

static AimInfo aim_of(const Troupe *troupe, int32_t player, const Brawler *hen) {
    AimInfo aim = {.point = player_info(troupe->world, player).aim, .target = NO_MEMBER};
    if (hen && !troupe->temper.over) {
        aim.target = hen->info.target;
        aim.charge = hen->info.charge;
    }
    return aim;
}

void markers_cut(Markers *markers, const Troupe *troupe) {
    *markers = (Markers){.count = brawl_info(troupe->world).player_count};
    for (int32_t player = 0; player < markers->count; player++) {
        Marker *marker = &markers->of[player];
        marker->hen = player_info(troupe->world, player).hen;
        const Brawler *hen = troupe_find(troupe, marker->hen);
        reticule_place_at(&marker->reticule, aim_of(troupe, player, hen),
                          hen && !troupe->temper.over);
        if (hen) {
            marker->before = marker->at = perch_on(hen);
            marker->pulse_ticks = troupe->temper.over ? 0 : MARKER_PULSE_TICKS;
            marker->shown = 1;
        }
    }
}

static void fly_to(Marker *marker, const Brawler *hen) {
    if (hen->actor.id != marker->hen || hen->just_returned) {
        marker->flown_from = marker->at;
        marker->flight_ticks = MARKER_FLIGHT_TICKS;
        marker->pulse_ticks = MARKER_FLIGHT_TICKS + MARKER_PULSE_TICKS;
    }
    Vec2 perch = perch_on(hen);
    float flown = 1 - (float)marker->flight_ticks / MARKER_FLIGHT_TICKS;
    float rise = fminf(24 + fabsf(perch.x - marker->flown_from.x) / 5, 5 * TILE_UNITS);
    marker->at =
        above(mix_places(marker->flown_from, perch, ramp(flown, 0, 1)), rise * arch(flown));
}

void markers_tick(Markers *markers, const Troupe *troupe, Particles *particles) {
    for (int32_t player = 0; player < markers->count; player++) {
        Marker *marker = &markers->of[player];
        MemberId id = player_info(troupe->world, player).hen;
        const Brawler *hen = troupe_find(troupe, id);
        marker->before = marker->at;
        marker->flight_ticks -= marker->flight_ticks > 0;
        marker->pulse_ticks -= marker->pulse_ticks > 0;
        marker->shown = ease(marker->shown, hen ? 1 : 0, 1, hen ? 0.2F : 0.03F);
        if (hen) {
            fly_to(marker, hen);
        }
        if (hen && marker->flight_ticks > 0) {
            particles_emit(particles, (Burst){PARTICLE_SPARK,
                                              1,
                                              above(marker->before, 6),
                                              {0, 0},
                                              0.4F,
                                              1.5F,
                                              player_colour(player)});
        }
        marker->hen = id;
        reticule_follow_aim(&marker->reticule, aim_of(troupe, player, hen),
                            hen && !troupe->temper.over);
        labels_tick(&marker->labels);
    }
}

static Pin pin_of(const Marker *marker, Viewpoint viewpoint, Vec2 screen, float blend) {
    Vec2 tip = on_screen_from(viewpoint, screen, mix_places(marker->before, marker->at, blend));
    /* From afar her hen is drawn larger than life. */
    tip.y -= 12 * fmaxf(1 - 2 * viewpoint.zoom, 0);
    Vec2 hen = above(tip, -18 * viewpoint.zoom);
    bool unseen = !box_holds_place((Box){0, 0, screen.x, screen.y}, hen);
    Box room = box_grown((Box){0, 0, screen.x, screen.y}, -badge_width / 2);
    if (unseen) {
        room = box_grown(
            (Box){0, ARENA_HUD_CORNER, screen.x, screen.y - ARENA_HUD_CORNER - ARENA_HUD_BAR},
            -edge_margin);
    }
    Vec2 centre = {clamped(tip.x, room.x, room.x + room.w),
                   clamped(tip.y - PLAYER_BADGE_TIP * badge_size, room.y, room.y + room.h)};
    return (Pin){centre, unseen, atan2f(hen.y - centre.y, hen.x - centre.x)};
}

static void push_apart(Pin *a, Pin *b, float screen_width) {
    float across = b->centre.x - a->centre.x;
    float wanted = badge_width * (1 - ramp(fabsf(b->centre.y - a->centre.y), badge_width * 0.7F,
                                           badge_width * 1.3F));
    float push = copysignf(fmaxf(wanted - fabsf(across), 0) / 2, across);
    a->centre.x = clamped(a->centre.x - push, badge_width / 2, screen_width - badge_width / 2);
    b->centre.x = clamped(b->centre.x + push, badge_width / 2, screen_width - badge_width / 2);
}

void markers_pin(const Markers *markers, Viewpoint viewpoint, Vec2 screen, float blend,
                 Pin pins[MAX_PLAYERS]) {
    for (int32_t player = 0; player < markers->count; player++) {
        pins[player] = pin_of(&markers->of[player], viewpoint, screen, blend);
    }
    /* Parting one pair can bring another together, so it takes a few rounds. */
    for (int round = 0; round < 2 * MAX_PLAYERS; round++) {
        for (int32_t b = 1; b < markers->count; b++) {
            for (int32_t a = 0; a < b; a++) {
                if (markers->of[a].shown > 0 && markers->of[b].shown > 0) {
                    push_apart(&pins[a], &pins[b], screen.x);
                }
            }
        }
    }
}

static void draw_reticule(const Marker *marker, const Troupe *troupe, const Moment *moment,
                          SDL_Color colour) {
    const Brawler *target = troupe_find(troupe, marker->reticule.target);
    Vec2 middle = target ? above(brawler_feet(target, moment->blend), 9) : (Vec2){0, 0};
    reticule_draw_styled(&marker->reticule, &moment->kit->fight,
                         (ReticuleStyle){target ? &middle : NULL, 0.72F, colour, colour},
                         moment->blend);
}

void markers_draw_reticules(const Markers *markers, const Troupe *troupe, const Moment *moment) {
    for (int32_t player = 0; player < markers->count; player++) {
        draw_reticule(&markers->of[player], troupe, moment, player_colour(player));
    }
}

/* From 0 to 1, over and over while it pulses, and otherwise 0. */
static float pulse_of(const Marker *marker, float blend) {
    float left = fmaxf((float)marker->pulse_ticks - blend, 0) / MARKER_PULSE_TICKS;
    return left > 0 && left <= 1 ? fraction((1 - left) * PULSE_RINGS + 0.001F) : 0;
}

/* A ring that closes in on her leads the eye there. */
static void draw_pulse(const Brawler *hen, const Moment *moment, float pulse) {
    Vec2 middle = above(brawler_feet(hen, moment->blend), 10);
    float size = mix(3.4F, 1, pulse) * fmaxf(moment->span * 0.8F, 1);
    float opacity = swell(pulse, 0, 0.25F, 0.8F, 1);
    brawl_kit_draw(moment->kit, BRAWL_RING,
                   upright(middle, size * 1.05F, colour_faded(COLOUR_INK, opacity)));
    brawl_kit_draw(moment->kit, BRAWL_RING,
                   upright(middle, size, colour_faded(player_colour(hen->info.player), opacity)));
}

static void draw_pin(const Marker *marker, int32_t player, Pin pin, const Moment *moment) {
    float swelling =
        arch(pulse_of(marker, moment->blend)) * 0.35F + (marker->flight_ticks > 0 ? 0.3F : 0);
    float size = badge_size * (1 + swelling);
    Vec2 at =
        above(pin.centre, PLAYER_BADGE_TIP * (size - badge_size) + 1 + sinf(moment->seconds * 5));
    if (pin.at_edge) {
        Vec2 ahead = {at.x + 17 * cosf(pin.bearing), at.y + 17 * sinf(pin.bearing)};
        brawl_kit_draw(
            moment->kit, BRAWL_ARROW,
            (Placement){
                ahead, {1, 1}, pin.bearing, colour_faded(player_colour(player), marker->shown)});
    }
    /* Nothing else has a white edge, so it is found without its colour too. */
    brawl_kit_draw(moment->kit, (BrawlPart)(BRAWL_MARKER_RIM + player),
                   upright(at, size, colour_faded(COLOUR_WHITE, marker->shown)));
    player_draw_badge(&moment->kit->fight.figures, moment->kit->font, player,
                      upright(at, size, colour_faded(COLOUR_WHITE, marker->shown)));
}

void markers_draw(const Markers *markers, const Troupe *troupe, const Moment *moment,
                  Viewpoint viewpoint) {
    Canvas *canvas = moment->kit->canvas;
    for (int32_t player = 0; player < markers->count; player++) {
        const Marker *marker = &markers->of[player];
        const Brawler *hen = troupe_find(troupe, marker->hen);
        if (hen) {
            draw_pulse(hen, moment, pulse_of(marker, moment->blend));
        }
        labels_draw(&marker->labels, canvas, moment->kit->font, label_size, moment->blend);
    }
    canvas_use_screen(canvas);
    Pin pins[MAX_PLAYERS];
    markers_pin(markers, viewpoint, canvas_size(canvas), moment->blend, pins);
    for (int32_t player = 0; player < markers->count; player++) {
        draw_pin(&markers->of[player], player, pins[player], moment);
    }
}
