#include "view/brawl/ruckus.h"
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "pecking/view/teams.h"
#include "view/actors/bursts.h"
#include "view/actors/motion.h"

static const Vec2 still = {0, 0};
static const Vec2 rising = {0, -0.9F};
/* With so many in the air, the crowd gives off no more hearts, then no dust, and then nothing. */
enum {
    MOST_FOR_HEARTS = MOST_PARTICLES / 12,
    MOST_FOR_DUST = MOST_PARTICLES / 6,
    MOST_FOR_CROWD = MOST_PARTICLES / 2
};

static SDL_Color plumage_of(const Brawler *hen, int32_t team) {
    HenPose pose = in_team_dress((HenPose){.breed = breed_of(hen->actor.id)}, team);
    return hen_plumage(&pose);
}

static float knocked_way(const Brawler *hen) {
    return clamped((float)hen->info.velocity.x / RUN_SPEED, -1, 1);
}

static void strike(Particles *particles, const Brawler *hen, float force) {
    float way = knocked_way(hen);
    Vec2 at = {hen->actor.now.feet.x - way * 6, hen->actor.now.feet.y - 9};
    Vec2 drift = {way * 1.2F, -1.3F};
    int32_t count = (int32_t)(4 * force);
    particles_emit(particles,
                   (Burst){PARTICLE_IMPACT, 1, at, still, 0, 0.7F * force, COLOUR_WHITE});
    particles_emit(particles,
                   (Burst){PARTICLE_STAR, count - 1, at, drift, 2.2F, 0.36F, COLOUR_WHITE});
    particles_emit(particles, (Burst){PARTICLE_FEATHER, count, at, drift, 2.4F, 0.8F,
                                      plumage_of(hen, hen->was.team)});
}

static void puff(Particles *particles, Vec2 feet, SDL_Color colour) {
    Vec2 at = above(feet, 9);
    particles_emit(particles, (Burst){PARTICLE_DUST, 8, at, still, 1.9F, 1.7F, COLOUR_WHITE});
    particles_emit(particles, (Burst){PARTICLE_RING, 1, at, still, 0, 0.4F, colour});
}

/* Her old headgear flies off. */
static void change_dress(Particles *particles, const Brawler *hen) {
    Vec2 feet = hen->actor.now.feet;
    SDL_Color colour = team_colour(hen->info.team);
    puff(particles, feet, colour);
    particles_emit(particles,
                   (Burst){PARTICLE_SPARK, 6, above(feet, 10), rising, 2.2F, 1.2F, colour});
    particles_emit(particles, (Burst){hen->was.team == 0 ? PARTICLE_BONNET : PARTICLE_HAT,
                                      1,
                                      above(feet, 16),
                                      {knocked_way(hen), -3.6F},
                                      0.7F,
                                      1,
                                      COLOUR_WHITE});
}

/* From a pit the feathers must fly high enough to be seen. */
static void come_back(Particles *particles, const Brawler *hen, const Level *level) {
    bool in_pit = hen->left_from.y > (float)level->height * TILE_UNITS;
    particles_emit(particles, (Burst){PARTICLE_FEATHER,
                                      8,
                                      above(hen->left_from, 7),
                                      {0, in_pit ? -8.0F : -2.0F},
                                      3,
                                      1,
                                      plumage_of(hen, hen->info.team)});
    puff(particles, hen->actor.now.feet, team_colour(hen->info.team));
}

static void change_heart(Particles *particles, const Brawler *hen) {
    Vec2 head = above(hen->actor.now.feet, brawler_height(hen));
    if (hen->patron != NO_PLAYER && hen->actor.info.leader == hen->info.favourite) {
        particles_emit(particles,
                       (Burst){PARTICLE_HEART, 1, head, rising, 0.5F, 1.1F, COLOUR_WHITE});
    } else if (hen->was.favourite == NO_MEMBER) {
        particles_emit(particles, (Burst){PARTICLE_NOTE, 1, head, rising, 0.4F, 0.8F,
                                          team_colour(hen->info.team)});
    }
}

static void raise_dust(Particles *particles, const Brawler *hen, const Troupe *troupe) {
    const Actor *actor = &hen->actor;
    bool running = actor->info.pose == POSE_GROUNDED && fabsf(actor->anchor_step.x) > 1.5F;
    int32_t every = troupe->temper.frenzy ? 5 : 18;
    if (actor->just_landed || (hen->info.lunging && !hen->was.lunging)) {
        puff_both_ways(particles, actor->now.feet, 1, 0.7F);
    } else if (running && (troupe->beat.number + actor->id) % every == 0) {
        particles_emit(particles, (Burst){PARTICLE_DUST,
                                          1,
                                          above(actor->now.feet, 2),
                                          {0, -0.2F},
                                          0.2F,
                                          troupe->temper.frenzy ? 1.1F : 0.55F,
                                          DUST_COLOUR});
    }
}

static void answer_blows(Particles *particles, const Brawler *hen, const Troupe *troupe) {
    if (!hen->singled_out && particles->count >= MOST_FOR_CROWD) {
        return;
    }
    if (hen->just_returned) {
        come_back(particles, hen, world_level(troupe->world));
        return;
    }
    strike(particles, hen, hen->singled_out ? 1.2F : 0.7F);
    if (brawler_was_captured(hen)) {
        change_dress(particles, hen);
    }
}

static void answer_hen(Particles *particles, const Brawler *hen, const Troupe *troupe) {
    if (hen->just_returned || brawler_was_captured(hen) || brawler_was_hit(hen)) {
        answer_blows(particles, hen, troupe);
    } else if (hen->info.favourite != hen->was.favourite && particles->count < MOST_FOR_HEARTS) {
        change_heart(particles, hen);
    } else if (particles->count < MOST_FOR_DUST) {
        raise_dust(particles, hen, troupe);
    }
}

static void slam(Particles *particles, Vec2 at) {
    const float ring_reach = 58;
    float size = (float)SLAM_REACH / PIXEL / ring_reach;
    particles_emit(particles,
                   (Burst){PARTICLE_IMPACT, 1, above(at, 6), still, 0, 2.2F, COLOUR_WHITE});
    particles_emit(particles, (Burst){PARTICLE_RING, 2, at, still, 0, size, COLOUR_FIREFLY});
    particles_emit(particles,
                   (Burst){PARTICLE_STAR, 10, above(at, 6), {0, -2.6F}, 3.6F, 0.6F, COLOUR_WHITE});
    quake(particles, at, 3);
}

static void answer_event(Particles *particles, const World *world, Event event) {
    Vec2 at = vec2_from_point(event.at);
    switch (event.kind) {
    case EVENT_TOWER_SLAMMED:
        slam(particles, at);
        break;
    case EVENT_FOLLOWERS_WON:
        event.kind = EVENT_HENS_JOINED;
        bursts_of_event(particles, world, event);
        break;
    case EVENT_HEN_RETURNED:
        if (event.amount == HAZARD_WATER) {
            particles_emit(
                particles,
                (Burst){PARTICLE_DROP, 10, above(at, 7), {0, -3}, 1.8F, 1.1F, COLOUR_WHITE});
        }
        break;
    case EVENT_JUMPED:
    case EVENT_LANDED:
    case EVENT_TILE_BROKEN:
    case EVENT_PECK_CHARGED:
        bursts_of_event(particles, world, event);
        break;
    default:
        break;
    }
}

void ruckus_tick(Particles *particles, const Troupe *troupe) {
    EventList events = world_events(troupe->world);
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        Vec2 at = vec2_from_point(event.at);
        const Brawler *hen = troupe_find(troupe, event.hen);
        bool has_room = particles->count < MOST_FOR_CROWD || (hen && brawler_is_players(hen));
        if (has_room && box_holds_place(troupe->stage, at)) {
            answer_event(particles, troupe->world, event);
        }
    }
    /* From the front, where it will be seen. */
    for (int32_t i = troupe->shown_count - 1; i >= 0; i--) {
        if (brawler_stands_out(troupe->shown[i])) {
            answer_hen(particles, troupe->shown[i], troupe);
        }
    }
}
