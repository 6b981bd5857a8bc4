#include "view/brawl/signs.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/teams.h"
#include "view/actors/bursts.h"
#include "view/actors/joint.h"
#include "view/actors/motion.h"

static const float pole_drawn = 32;
static const float emblem_radius = 9.5F;
static const float largest_sign = 1.7F;
static const float antenna_length = 12;
/* From a leader's feet up to a middling sign. It serves for one who is too far off to be shown. */
static const float usual_sign_height = 44;

float sign_size_for(int32_t followers) {
    return followers == 0 ? 0 : fminf(0.58F + 0.17F * log2f((float)followers), largest_sign);
}

/* The pole leans back from under her wing, and a player's further, to clear the marker. */
static Joint pole_of(const Brawler *leader, float blend) {
    const Actor *actor = &leader->actor;
    Vec2 feet = brawler_feet(leader, blend);
    float facing = mix(actor->before.facing, actor->now.facing, blend);
    float lean = (brawler_is_players(leader) ? 0.42F : 0.1F) + 0.12F * actor->now.stride +
                 0.04F * sinf(actor->now.step) * actor->now.stride;
    return joint_at(
        (Placement){{feet.x - 3 * facing, feet.y - 6}, {1, 1}, -lean * facing, COLOUR_WHITE});
}

/* A large sign is held clear of the pile that she is in. */
static float pole_length(const Brawler *leader) {
    float size = fmaxf(leader->sign.value, 0);
    float pile = fmaxf(pile_height(leader->throng) + leader->actor.offset.y, 0);
    return 21 + 19 * size + pile * ramp(size, 0.4F, 1.2F);
}

Vec2 sign_centre(const Brawler *leader, float blend) {
    Joint pole = pole_of(leader, blend);
    return hung(&pole, 0, -pole_length(leader), 0).at;
}

static Placement badge_placement(const Brawler *follower, float blend) {
    Joint feet = joint_at(actor_placement(&follower->actor, blend));
    return hung(&feet, -2.2F, -8.2F + 2.2F * follower->actor.now.sitting, 0);
}

static void point_antenna(Brawler *follower, const Troupe *troupe) {
    MemberId id = follower->actor.info.leader;
    const Brawler *leader = troupe_find(troupe, id);
    Vec2 sign =
        leader ? sign_centre(leader, 1)
               : above(vec2_from_point(member_info(troupe->world, id).feet), usual_sign_height);
    Vec2 badge = above(follower->actor.now.feet, 8);
    float bearing = atan2f(sign.y - badge.y, sign.x - badge.x);
    Spring *antenna = &follower->antenna;
    if (follower->actor.fresh) {
        *antenna = (Spring){bearing, 0};
    }
    /* It twangs round by the short way. */
    spring_toward(antenna, mix_angles(antenna->value, bearing, 1), 0.2F, 0.76F);
}

void signs_tick(Troupe *troupe) {
    for (int32_t i = 0; i < troupe->shown_count; i++) {
        Brawler *hen = troupe->shown[i];
        float size = sign_size_for(hen->followers);
        if (hen->actor.fresh) {
            hen->sign = (Spring){size, 0};
        }
        spring_toward(&hen->sign, size, 0.09F, 0.76F);
    }
    for (int32_t i = 0; i < troupe->shown_count; i++) {
        if (troupe->shown[i]->actor.info.leader != NO_MEMBER) {
            point_antenna(troupe->shown[i], troupe);
        }
    }
}

static void draw_head_count(const Brawler *leader, const Moment *moment, Vec2 centre, float size) {
    char count[16];
    SDL_snprintf(count, sizeof count, "%d", (int)leader->followers + 1);
    SDL_Color colour =
        brawler_is_players(leader) ? player_colour(leader->info.player) : COLOUR_CREAM;
    text_draw(moment->kit->font, count, above(centre, -emblem_radius * size),
              (TextStyle){4 + 2.2F * size, colour, ALIGN_CENTRE, 0});
}

static bool is_furled(const Brawler *leader) {
    return leader->sign.value < 0.2F;
}

void sign_draw_pole(const Brawler *leader, const Moment *moment) {
    bool furled = is_furled(leader);
    if (furled && (moment->distant || !brawler_stands_out(leader))) {
        return;
    }
    Joint pole = pole_of(leader, moment->blend);
    float length = pole_length(leader);
    brawl_kit_draw(moment->kit, BRAWL_POLE,
                   resized(pole.placement, furled ? 0.7F : 1, length / pole_drawn));
    if (furled) {
        float flutter = 0.7F + 0.08F * sinf(moment->seconds * 9 + (float)leader->actor.id);
        Placement top =
            resized(hung(&pole, 0, 2 - length, 0), flutter * leader->actor.now.facing, 0.7F);
        brawl_kit_draw(moment->kit, BRAWL_PENNANT, tinted(top, team_colour(leader->info.team)));
    }
}

void sign_draw_board(const Brawler *leader, const Moment *moment) {
    if (is_furled(leader)) {
        return;
    }
    float size = leader->sign.value;
    Joint pole = pole_of(leader, moment->blend);
    Placement top = hung(&pole, 0, -pole_length(leader), -pole.placement.angle / 2);
    brawl_kit_draw(moment->kit, of_team(BRAWL_EMBLEM, leader->info.team), resized(top, size, size));
    if (leader->followers > 1 && !moment->distant) {
        draw_head_count(leader, moment, top.at, size);
    }
}

/* A player's follower has a heart in that player's colour, which fills with her loyalty. */
static void draw_loyalty(const Brawler *follower, const Moment *moment, Vec2 at) {
    float full = (float)follower->info.loyalty / LOYALTY_FULL;
    brawl_kit_draw(moment->kit, BRAWL_LOYALTY, upright(at, 0.72F, COLOUR_CREAM));
    brawl_kit_draw(moment->kit, BRAWL_LOYALTY,
                   upright(at, mix(0.25F, 0.78F, full), player_colour(follower->patron)));
}

void badge_draw(const Brawler *follower, const Moment *moment) {
    const BrawlKit *kit = moment->kit;
    Placement badge = badge_placement(follower, moment->blend);
    float angle = follower->antenna.value - follower->antenna.speed * (1 - moment->blend);
    Joint antenna = joint_at((Placement){badge.at, {1, 1}, angle, badge.tint});
    Placement tip = hung(&antenna, antenna_length, 0, 0);
    brawl_kit_draw(kit, BRAWL_ANTENNA, antenna.placement);
    brawl_kit_draw(kit, of_team(BRAWL_BADGE, follower->info.team),
                   upright(badge.at, 0.3F, badge.tint));
    if (follower->patron == NO_PLAYER) {
        brawl_kit_draw(kit, BRAWL_PIP,
                       tinted(resized(tip, 0.8F, 0.8F), team_colour(follower->info.team)));
    } else {
        draw_loyalty(follower, moment, tip.at);
    }
}
