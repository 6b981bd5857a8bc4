/* What a brawler does. brawler_look.c draws her. */
#include "view/brawl/brawler.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/actors/roles.h"

/* Nobody runs, falls or is knocked this far in a tick. */
static const float longest_step = 3 * TILE_UNITS;
static const float players_growth = 0.24F;
static const float leaders_growth = 0.1F;
/* Of those who share a spot. */
static const float most_standing_out = 2.5F;
static const float most_unburied = 24;
enum { WINCE_TICKS = 6 };

static bool has_leapt(const Brawler *hen, MemberInfo now) {
    Vec2 feet = vec2_from_point(now.feet);
    return !is_in_form(now.pose) && !is_in_form(hen->actor.info.pose) &&
           hypotf(feet.x - hen->actor.anchor.x, feet.y - hen->actor.anchor.y) > longest_step;
}

static int32_t player_of(const World *world, MemberId hen) {
    return hen == NO_MEMBER ? NO_PLAYER : brawler_info(world, hen).player;
}

void brawler_observe(Brawler *hen, const World *world, MemberId id, Beat beat) {
    bool continues = hen->actor.shown_on == beat.number - 1;
    BrawlerInfo info = brawler_info(world, id);
    hen->was = continues ? hen->info : info;
    hen->info = info;
    hen->left_from = hen->actor.anchor;
    hen->just_returned = continues && has_leapt(hen, member_info(world, id));
    if (hen->just_returned) {
        hen->actor.shown_on = 0;
    }
    actor_observe(&hen->actor, world, id, beat);
    bool leads = hen->actor.info.behaviour == BEHAVIOUR_LEADER;
    hen->followers = leads ? flock_info_of(world, id).follower_count : 0;
    hen->patron = player_of(world, hen->actor.info.leader);
    hen->menacing = info.charge > 0 && player_of(world, info.target) != NO_PLAYER;
    hen->singled_out = info.player != NO_PLAYER || hen->was.player != NO_PLAYER;
    hen->in_tower = is_in_form(hen->actor.info.pose) && !leads;
}

static void reel(Brawler *hen) {
    Role *role = &hen->actor.role;
    float left = (float)hen->info.stun_ticks / STUN_TICKS;
    bool wincing = hen->info.stun_ticks > STUN_TICKS - WINCE_TICKS;
    role->mood = wincing ? MOOD_WINCING : MOOD_DIZZY;
    role->tilt += -0.9F * left + 0.35F * sinf((float)hen->info.stun_ticks * 0.8F);
    role->squash += wincing ? 1.6F : 0;
    role->flapping = true;
}

static void dive(Brawler *hen) {
    Role *role = &hen->actor.role;
    bool falling = hen->info.velocity.y > 0;
    role->mood = MOOD_FIERCE;
    role->tilt += falling ? 0.9F : -0.3F;
    role->squash -= falling ? 1.2F : 0;
    role->flapping = true;
}

static void hear_the_bell(Brawler *hen, Temper temper) {
    Role *role = &hen->actor.role;
    if (temper.winners == hen->info.team) {
        float hop = fraction(temper.seconds * 1.8F + trait(hen->actor.id, TRAIT_RHYTHM));
        role->mood = MOOD_GLAD;
        role->flapping = true;
        role->nudge.y -= hen->in_tower ? 0 : 7 * arch(hop * 1.3F);
    } else if (temper.winners != NO_WINNERS) {
        role->mood = trait(hen->actor.id, TRAIT_TEMPER) < 0.5F ? MOOD_DIZZY : MOOD_SQUAWKING;
        role->squash += 0.9F;
    }
}

static void go_wild(Brawler *hen, float seconds) {
    Role *role = &hen->actor.role;
    bool outburst = fraction(seconds * 0.7F + trait(hen->actor.id, TRAIT_RHYTHM)) < 0.3F;
    role->mood = outburst ? MOOD_SQUAWKING : MOOD_FIERCE;
    role->flapping |= outburst;
}

static void show_intent(Brawler *hen, Temper temper) {
    if (temper.frenzy) {
        go_wild(hen, temper.seconds);
    } else if (hen->info.errand == ERRAND_RETREATING) {
        hen->actor.role.mood = MOOD_STARTLED;
    } else if (hen->info.errand == ERRAND_ATTACKING) {
        hen->actor.role.mood = MOOD_FIERCE;
    }
}

void brawler_act(Brawler *hen, const Room *room, Temper temper) {
    Actor *actor = &hen->actor;
    if (brawler_is_players(hen)) {
        actor->role.growth = players_growth;
    } else if (hen->followers > 0) {
        actor->role.growth = leaders_growth;
    }
    if (brawler_was_captured(hen) && brawler_stands_out(hen)) {
        actor_leap(actor, room, actor->anchor, -1);
    }
    if (temper.over) {
        hen->menacing = false;
        hear_the_bell(hen, temper);
    } else if (hen->info.stun_ticks > 0) {
        reel(hen);
    } else if (hen->info.diving) {
        dive(hen);
    } else if (hen->info.charge > 0 || hen->info.lunging) {
        role_of_pecker(actor, hen->info.charge, hen->info.lunging);
    } else if (!hen->in_tower) {
        show_intent(hen, temper);
    }
}

bool brawler_stands_out(const Brawler *hen) {
    return hen->singled_out ||
           (1 - trait(hen->actor.id, TRAIT_LAYER)) * hen->throng < most_standing_out;
}

bool brawler_is_buried(const Brawler *hen) {
    return !brawler_stands_out(hen) &&
           trait(scrambled(hen->actor.id), TRAIT_SHOWN) * hen->throng > most_unburied;
}

Vec2 brawler_feet(const Brawler *hen, float blend) {
    return mix_places(hen->actor.before.feet, hen->actor.now.feet, blend);
}

float brawler_height(const Brawler *hen) {
    return (hen->info.team == 0 ? 22.0F : 26.0F) * hen->actor.now.size;
}
