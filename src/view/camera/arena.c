#include "view/camera/arena.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"

/* Lengths are units and speeds are units a tick. */
static const float room_beside = 2 * TILE_UNITS;
static const float room_above = 2.5F * TILE_UNITS;
static const float room_below = 1.5F * TILE_UNITS;
/* A brawler turns often, so the view looks less far ahead of her than of a flock. */
static const float longest_lead = 28;
static const float narrowing = 0.015F;
static const float closest_span = 0.7F;
/* A glide to a new hen covers this share of the way each tick, within these speeds. */
static const float glide_share = 0.09F;
static const float slowest_glide = 9;
static const float fastest_span = 0.06F;
/* The director lets a fight drift this far from the middle, and then follows gently. */
static const Vec2 slack = {3 * TILE_UNITS, 1.5F * TILE_UNITS};
static const float fastest_pan = 3.4F;
static const float pan_acceleration = 0.07F;
static const float pan_span_speed = 0.004F;

static Vec2 arena_size(const World *world) {
    const Level *level = world_level(world);
    return (Vec2){(float)level->width * TILE_UNITS, (float)level->height * TILE_UNITS};
}

/* Wider for more hens, but never so wide that it shows past both walls. */
static float usual_span(const ArenaWatch *watch, const World *world) {
    float for_crowd = 0.76F + 0.34F * ramp(log2f((float)world_info(world).hens), 4, 11);
    for_crowd += watch->directing ? 0.15F : 0;
    return clamped(arena_size(world).x / watch->screen_size.x, closest_span, for_crowd);
}

/* Players who are that far apart stand by the walls, where no room can be kept for the HUD. */
static float span_to_hold(const ArenaWatch *watch, const World *world, Edges edges) {
    Vec2 screen = watch->screen_size;
    float across = fminf((edges.right - edges.left) / (screen.x - 2 * ARENA_HUD_CORNER),
                         arena_size(world).x / screen.x);
    float down = (edges.bottom - edges.top) / (screen.y - 2 * ARENA_HUD_BAR);
    return fmaxf(fmaxf(across, down), usual_span(watch, world));
}

static void follow_player(Watched *player, const World *world, const FlockInfo *flock) {
    if (player->hen != flock->leader) {
        *player = (Watched){.hen = flock->leader, .footing = footing_at(flock)};
    }
    BrawlerInfo hen = brawler_info(world, player->hen);
    /* Being knocked about is not running, and a lunge is over too soon to follow. */
    if (hen.stun_ticks == 0 && !hen.lunging) {
        float pace = clamped((float)flock->velocity.x / RUN_SPEED, -1, 1);
        player->lead = clamped(player->lead + pace, -longest_lead, longest_lead);
    }
    footing_follow(&player->footing, world, flock);
    Point target = hen.target == NO_MEMBER ? flock->feet : member_info(world, hen.target).feet;
    player->lean = leaning(player->lean, flock->feet, target, hen.charge);
}

/* It holds her jump in advance, and where she will be when the view has caught up. */
static Edges room_for(const Watched *player, const World *world, const FlockInfo *flock,
                      float lag_ticks) {
    Vec2 feet = vec2_from_point(flock->feet);
    Vec2 ahead = mix_places((Vec2){0, 0}, vec2_from_point(flock->velocity), lag_ticks);
    float jump_from = flock->form == FORM_TOWER ? feet.y : player->footing.stood;
    float top = fminf(jump_from - JUMP_HEIGHT, feet.y + fminf(ahead.y, 0) / 2);
    float floor = floor_below(world, flock->base, flock->grounded ? 0 : fmaxf(ahead.y, 0));
    floor = fminf(fmaxf(floor, player->footing.stood), arena_size(world).y);
    return (Edges){feet.x - room_beside, top - room_above, feet.x + room_beside,
                   floor + room_below};
}

/* What the players need, and where each would like the view to be, on average. */
typedef struct {
    int32_t count;
    Edges edges;
    Vec2 wish;
} Company;

static Company gather_players(ArenaWatch *watch, const World *world, float lag_ticks) {
    Company company = {0};
    BrawlInfo round = brawl_info(world);
    for (int32_t nth = 0; nth < round.player_count; nth++) {
        Watched *player = &watch->players[nth];
        MemberId hen = player_info(world, nth).hen;
        if (hen == NO_MEMBER) {
            player->hen = NO_MEMBER;
            continue;
        }
        FlockInfo flock = flock_info_of(world, hen);
        flock.velocity = round.over ? (Point){0, 0} : flock.velocity;
        follow_player(player, world, &flock);
        Edges room = room_for(player, world, &flock, lag_ticks);
        Vec2 wish = {vec2_from_point(flock.feet).x + player->lead + player->lean.x,
                     player->footing.ground + player->lean.y};
        company.edges = company.count++ == 0 ? room : edges_joined(company.edges, room);
        company.wish = mix_places(company.wish, wish, 1 / (float)company.count);
    }
    return company;
}

/* The floor goes a little under the middle, as there are hens on the floors below it too. */
static Framing framing_of_floor(const ArenaWatch *watch, Vec2 floor) {
    return (Framing){{floor.x, floor.y - watch->screen_size.y * watch->span / 7}, watch->span};
}

static Framing players_goal(ArenaWatch *watch, const World *world, Company company) {
    float needed = span_to_hold(watch, world, company.edges);
    watch->span = fmaxf(needed, mix(watch->span, needed, narrowing));
    Vec2 half = {(watch->screen_size.x / 2 - ARENA_HUD_CORNER) * watch->span,
                 (watch->screen_size.y / 2 - ARENA_HUD_BAR) * watch->span};
    Framing goal = framing_of_floor(watch, company.wish);
    goal.centre.x = covering(goal.centre.x, half.x, company.edges.left, company.edges.right);
    goal.centre.y = covering(goal.centre.y, half.y, company.edges.top, company.edges.bottom);
    return inside_level(goal, world_level(world), watch->screen_size);
}

static void begin_directing(ArenaWatch *watch, const World *world) {
    watch->directing = true;
    watch->director = director_begin(world);
    watch->aim = watch->director.subject;
    watch->pan = (Vec2){0, 0};
    watch->span = usual_span(watch, world);
}

static Framing directors_goal(ArenaWatch *watch, const World *world) {
    Vec2 subject = watch->director.subject;
    watch->aim = (Vec2){clamped(watch->aim.x, subject.x - slack.x, subject.x + slack.x),
                        clamped(watch->aim.y, subject.y - slack.y, subject.y + slack.y)};
    return inside_level(framing_of_floor(watch, watch->aim), world_level(world),
                        watch->screen_size);
}

/* It gathers speed slowly, and has lost it again by the time that it arrives. */
static float pan_speed(float speed, float distance) {
    return ease(speed, clamped(distance / 50, -fastest_pan, fastest_pan), 0.1F, pan_acceleration);
}

static Framing direct(ArenaWatch *watch, const World *world, Framing from) {
    if (!watch->directing) {
        begin_directing(watch, world);
    }
    director_tick(&watch->director, world);
    Framing goal = directors_goal(watch, world);
    watch->pan = (Vec2){pan_speed(watch->pan.x, goal.centre.x - from.centre.x),
                        pan_speed(watch->pan.y, goal.centre.y - from.centre.y)};
    return (Framing){{from.centre.x + watch->pan.x, from.centre.y + watch->pan.y},
                     ease(from.span, goal.span, 0.03F, pan_span_speed)};
}

Framing arena_watch_begin(ArenaWatch *watch, const World *world, Vec2 screen_size) {
    *watch = (ArenaWatch){.screen_size = screen_size};
    for (int32_t nth = 0; nth < MAX_PLAYERS; nth++) {
        watch->players[nth].hen = NO_MEMBER;
    }
    Company company = gather_players(watch, world, 0);
    if (company.count > 0) {
        return players_goal(watch, world, company);
    }
    begin_directing(watch, world);
    return directors_goal(watch, world);
}

Framing arena_watch_step(ArenaWatch *watch, const World *world, Framing from, float lag_ticks) {
    Company company = gather_players(watch, world, lag_ticks);
    if (company.count == 0) {
        return direct(watch, world, from);
    }
    watch->directing = false;
    Framing goal = players_goal(watch, world, company);
    return step_toward(from, goal, fmaxf(slowest_glide, framings_apart(from, goal) * glide_share),
                       fastest_span);
}
