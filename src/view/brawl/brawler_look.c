/* How a brawler looks at a moment between two ticks. */
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "pecking/view/teams.h"
#include "view/actors/bursts.h"
#include "view/actors/motion.h"
#include "view/brawl/brawler.h"

static const float shadow_reach = 4 * TILE_UNITS;
static const float pip_spacing = 4.8F;
static const SDL_Color sore = RGB_INIT(0xFF6A5A);
enum { BUBBLE_FLICKER_TICKS = 24, DIZZY_STARS = 3 };

void brawler_draw_shadow(const Brawler *hen, const Room *room, const Moment *moment) {
    if (hen->in_tower || hen->actor.offset.y < -3 || brawler_is_buried(hen)) {
        return;
    }
    Vec2 feet = brawler_feet(hen, moment->blend);
    feet.y = fminf(feet.y, hen->actor.anchor.y);
    float height = room_underfoot(room, feet, shadow_reach);
    float near = 1 - height / shadow_reach;
    foe_kit_draw(&moment->kit->fight, MARK_SHADOW,
                 upright(above(feet, -height - 0.8F), mix(0.5F, 1, near) * hen->actor.now.size,
                         colour_faded(COLOUR_WHITE, 0.4F * near)));
}

/* Larger than life, so that she is still a hen and not a speck. */
static float enlargement(const Moment *moment, float most) {
    return clamped(moment->span / 2, 1, most);
}

static void draw_distant(const Brawler *hen, const Moment *moment) {
    Placement placement = actor_placement(&hen->actor, moment->blend);
    float size = enlargement(moment, 1.5F);
    placement.at.y -= 2 * fabsf(cosf(hen->actor.now.step)) * hen->actor.now.stride;
    placement.scale = (Vec2){placement.scale.x * size, placement.scale.y * size};
    brawl_kit_draw(moment->kit, of_team(BRAWL_FAR_HEN, hen->info.team), placement);
}

static void draw_streak(const Brawler *hen, const Moment *moment) {
    Vec2 way = hen->actor.anchor_step;
    float speed = hypotf(way.x, way.y);
    SDL_Color colour = hen->info.diving ? COLOUR_FIREFLY : COLOUR_WHITE;
    brawl_kit_draw(moment->kit, BRAWL_STREAK,
                   (Placement){above(brawler_feet(hen, moment->blend), 8),
                               {speed / 4, hen->info.diving ? 1.4F : 1},
                               atan2f(way.y, way.x),
                               colour_faded(colour, 0.85F)});
}

void brawler_draw(const Brawler *hen, const Moment *moment) {
    if ((moment->distant && !brawler_is_players(hen)) || brawler_is_buried(hen)) {
        draw_distant(hen, moment);
        return;
    }
    if ((hen->info.lunging || hen->info.diving) && brawler_stands_out(hen)) {
        draw_streak(hen, moment);
    }
    Look look = actor_look(&hen->actor, moment->blend, moment->seconds);
    look.pose = in_team_dress(look.pose, hen->info.team);
    look.pose.dye = colour_faded(sore, 0.8F * ramp((float)hen->info.stun_ticks, 6, STUN_TICKS));
    if (brawler_is_players(hen)) {
        float size = enlargement(moment, 2);
        look.placement.scale = (Vec2){look.placement.scale.x * size, look.placement.scale.y * size};
        look.pose.rim = player_colour(hen->info.player);
    } else if (hen->menacing && brawler_stands_out(hen)) {
        look.pose.rim = COLOUR_COMB;
    }
    figures_draw_hen(&moment->kit->fight.figures, look.pose, look.placement);
}

/* The last empty one throbs when one more peck would fill it. */
static void draw_pips(const Brawler *hen, const Moment *moment, Vec2 middle) {
    float size = brawler_is_players(hen) ? 1.25F : 0.9F;
    for (int32_t pip = 0; pip < HITS_TO_CAPTURE; pip++) {
        bool filled = pip < hen->info.hits;
        bool last = !filled && hen->info.hits == HITS_TO_CAPTURE - 1;
        float throb = last ? 1 + 0.2F * sinf(moment->seconds * 16) : 1;
        Vec2 at = {middle.x + ((float)pip - (HITS_TO_CAPTURE - 1) / 2.0F) * pip_spacing * size,
                   middle.y};
        brawl_kit_draw(moment->kit, BRAWL_PIP,
                       upright(at, size * throb, filled ? COLOUR_COMB : COLOUR_CREAM));
    }
}

static void draw_stars(const Moment *moment, Vec2 middle) {
    for (int star = 0; star < DIZZY_STARS; star++) {
        float turn = moment->seconds * 11 + (float)star * FULL_TURN / DIZZY_STARS;
        Vec2 at = {middle.x + 8 * cosf(turn), middle.y + 2.5F * sinf(turn)};
        foe_kit_draw(&moment->kit->fight, MARK_STAR,
                     upright(at, 0.3F + 0.06F * sinf(turn), COLOUR_WHITE));
    }
}

/* Only a peck that is meant for a player gets a large one. */
static void draw_warning(const Brawler *hen, const Moment *moment, Vec2 top) {
    float charge = (float)hen->info.charge / FACTOR_ONE;
    float size = (hen->menacing ? 0.7F : 0.36F) * mix(0.6F, 1, ramp(charge, 0, 0.25F));
    Placement alarm = upright((Vec2){top.x + hen->actor.now.facing * 4, top.y}, size, COLOUR_WHITE);
    alarm.angle = 0.15F * sinf(moment->seconds * 40);
    foe_kit_draw(&moment->kit->fight, MARK_ALARM, alarm);
}

static void draw_bubble(const Brawler *hen, const Moment *moment, Vec2 middle) {
    int32_t left = hen->info.grace_ticks;
    float size = hen->actor.now.size * ramp((float)(GRACE_TICKS - left), -4, 8);
    float wobble = 0.05F * sinf(moment->seconds * 9 + (float)hen->actor.id);
    float opacity = left < BUBBLE_FLICKER_TICKS ? 0.6F + 0.3F * cosf((float)left * 0.8F) : 0.9F;
    brawl_kit_draw(
        moment->kit, BRAWL_BUBBLE,
        (Placement){
            middle, {size + wobble, size - wobble}, 0, colour_faded(COLOUR_WHITE, opacity)});
}

void brawler_draw_marks(const Brawler *hen, const Moment *moment) {
    Vec2 feet = brawler_feet(hen, moment->blend);
    float height = brawler_height(hen);
    if (hen->info.grace_ticks > 0) {
        draw_bubble(hen, moment, above(feet, height / 2 - 1));
    }
    if (hen->info.stun_ticks > 0) {
        draw_stars(moment, above(feet, height - 3));
    }
    if (hen->info.hits > 0) {
        draw_pips(hen, moment, above(feet, height + 2));
    }
    if (hen->info.charge > 0 && !brawler_is_players(hen)) {
        draw_warning(hen, moment, above(feet, height + (hen->info.hits > 0 ? 4.0F : -1.0F)));
    }
}
