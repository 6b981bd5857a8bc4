#include "view/scenery/things.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"
#include "view/scenery/land.h"

enum { HOIST_TICKS = 24, BUBBLE_TICKS = 9 };
/* Lengths are units. */
static const float tallest_thing = 100;
static const float flag_lowered = 26, flag_raised = 47;
static const Vec2 plaque_offset = {0, -45};
static const Vec2 reading_distance = {72, 64};

static int compare_columns(const void *first, const void *second) {
    const Entity *a = *(const Entity *const *)first;
    const Entity *b = *(const Entity *const *)second;
    return a->x != b->x ? a->x - b->x : (a > b) - (a < b);
}

/* The place in by_column of the first thing that is not left of x. */
static int32_t first_from(const Things *things, float x) {
    int32_t low = 0;
    for (int32_t high = things->count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (cell_foot(things->by_column[middle]->x, 0).x < x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static const Entity *sign_in_reach(const Things *things) {
    WorldInfo info = world_info(things->world);
    if (info.focus == NO_MEMBER || info.status != STATUS_PLAYING) {
        return NULL;
    }
    Vec2 feet = vec2_from_point(flock_info_of(things->world, info.focus).base);
    const Entity *nearest = NULL;
    float least = INFINITY;
    int32_t end = first_from(things, feet.x + reading_distance.x);
    for (int32_t i = first_from(things, feet.x - reading_distance.x); i < end; i++) {
        const Entity *entity = things->by_column[i];
        Vec2 foot = cell_foot(entity->x, entity->y);
        float distance = hypotf(foot.x - feet.x, foot.y - feet.y);
        if (entity->type == ENTITY_SIGN && entity->text && entity->text[0] &&
            fabsf(foot.y - feet.y) <= reading_distance.y && distance < least) {
            nearest = entity;
            least = distance;
        }
    }
    return nearest;
}

bool things_load(Things *things, Canvas *canvas, Font *font, const World *world) {
    *things = (Things){.canvas = canvas, .font = font, .world = world};
    things->coop = canvas_sprite(canvas, "things/coop");
    things->plaque = canvas_sprite(canvas, "things/plaque");
    things->flagpole = canvas_sprite(canvas, "things/flagpole");
    things->flag = canvas_sprite(canvas, "things/flag");
    things->flag_furled = canvas_sprite(canvas, "things/flag_furled");
    things->sign = canvas_sprite(canvas, "things/sign");
    things->grain = canvas_sprite(canvas, "things/grain");
    things->glow = canvas_sprite_detailed(canvas, "sky/glow", 0.5F);

    const Level *level = world_level(world);
    things->bubble = bubble_load(canvas, font, level);
    things->by_column = SDL_calloc((size_t)level->entity_count + 1, sizeof(const Entity *));
    if (!things->by_column) {
        SDL_OutOfMemory();
        return false;
    }
    for (; things->count < level->entity_count; things->count++) {
        things->by_column[things->count] = &level->entities[things->count];
    }
    SDL_qsort(things->by_column, (size_t)things->count, sizeof(const Entity *), compare_columns);
    things->reading = sign_in_reach(things);
    things->open = things->open_before = things->reading ? 1 : 0;
    return true;
}

void things_free(Things *things) {
    SDL_free(things->by_column);
    things->by_column = NULL;
}

void things_tick(Things *things) {
    things->hoisting_ticks += things->hoisting_ticks < HOIST_TICKS;
    EventList events = world_events(things->world);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_CHECKPOINT) {
            things->hoisting_at = events.items[i].at;
            things->hoisting_ticks = 0;
        }
    }
    /* One bubble closes before the next opens. */
    const Entity *wanted = sign_in_reach(things);
    things->reading = things->open == 0 ? wanted : things->reading;
    things->open_before = things->open;
    float step = wanted && wanted == things->reading ? 1 : -1;
    things->open = clamped(things->open + step / BUBBLE_TICKS, 0, 1);
}

static void draw_glow(const Things *things, Vec2 at, float size, float seconds) {
    SDL_Color light = colour_faded(COLOUR_GLOW, 0.6F + 0.15F * sinf(seconds * 3));
    canvas_draw(things->canvas, things->glow, (Placement){at, {size, size}, 0, light});
}

/* The door shines and the goal turns green once the flock is large enough. */
static void draw_coop(const Things *things, Vec2 foot, float seconds) {
    int32_t goal = world_level(things->world)->goal_hens;
    MemberId focus = world_info(things->world).focus;
    bool met = focus != NO_MEMBER && flock_info_of(things->world, focus).follower_count + 1 >= goal;
    canvas_draw(things->canvas, things->coop, placed_at(foot));
    if (met) {
        draw_glow(things, (Vec2){foot.x, foot.y - 19}, 0.6F, seconds);
    }
    Vec2 plaque = {foot.x + plaque_offset.x, foot.y + plaque_offset.y};
    canvas_draw(things->canvas, things->plaque, placed_at(plaque));
    char number[16];
    SDL_snprintf(number, sizeof number, "%d", (int)goal);
    const float room = 19;
    float size = fminf(6, 6 * room / text_width(things->font, number, 6));
    text_draw(things->font, number, (Vec2){plaque.x + 5, plaque.y},
              (TextStyle){size, met ? COLOUR_LEAF : COLOUR_CREAM, ALIGN_CENTRE, 0});
}

static void draw_checkpoint(const Things *things, Vec2 foot, bool touched, float seconds,
                            float blend) {
    if (touched) {
        Vec2 latest = vec2_from_point(things->hoisting_at);
        bool hoisting = latest.x == foot.x && latest.y == foot.y;
        float up = hoisting ? ramp((float)things->hoisting_ticks + blend, 0, HOIST_TICKS) : 1;
        draw_glow(things, (Vec2){foot.x, foot.y - flag_raised - 6}, 0.5F * up, seconds);
        Placement flag = placed_at((Vec2){foot.x, foot.y - mix(flag_lowered, flag_raised, up)});
        flag.scale.x = mix(0.4F, 0.94F + 0.06F * sinf(seconds * 5), up);
        flag.angle = 0.035F * sinf(seconds * 3.7F);
        canvas_draw(things->canvas, things->flag, flag);
    } else {
        canvas_draw(things->canvas, things->flag_furled,
                    placed_at((Vec2){foot.x, foot.y - flag_lowered}));
    }
    canvas_draw(things->canvas, things->flagpole, placed_at(foot));
}

static bool is_being_pecked(const World *world, Vec2 foot) {
    for (int32_t nth = world_info(world).leaders - 1; nth >= 0; nth--) {
        FlockInfo flock = flock_info(world, nth);
        Vec2 base = vec2_from_point(flock.base);
        if (flock.hijacked && !flock.perched &&
            hypotf(base.x - foot.x, base.y - foot.y) < 1.5F * TILE_UNITS) {
            return true;
        }
    }
    return false;
}

static void draw_thing(const Things *things, const Entity *entity, float seconds, float blend) {
    const World *world = things->world;
    Vec2 foot = cell_foot(entity->x, entity->y);
    bool used = world_entity_used(world, (int32_t)(entity - world_level(world)->entities));
    if (entity->type == ENTITY_COOP) {
        draw_coop(things, foot, seconds);
    } else if (entity->type == ENTITY_CHECKPOINT) {
        draw_checkpoint(things, foot, used, seconds, blend);
    } else if (entity->type == ENTITY_SIGN) {
        canvas_draw(things->canvas, things->sign, placed_at(foot));
    } else if (entity->type == ENTITY_GRAIN && (!used || is_being_pecked(world, foot))) {
        canvas_draw(things->canvas, things->grain, placed_at(foot));
    }
}

void things_draw(const Things *things, float seconds, float blend) {
    Box near = box_grown(canvas_visible(things->canvas), tallest_thing);
    int32_t end = first_from(things, near.x + near.w);
    for (int32_t i = first_from(things, near.x); i < end; i++) {
        const Entity *entity = things->by_column[i];
        if (boxes_overlap(near, cell_box(entity->x, entity->y))) {
            draw_thing(things, entity, seconds, blend);
        }
    }
}

void things_light(const Things *things, Lighting *lighting) {
    Box near = box_grown(canvas_visible(things->canvas), tallest_thing);
    int32_t end = first_from(things, near.x + near.w);
    for (int32_t i = first_from(things, near.x); i < end && lighting->count < MOST_LAMPS; i++) {
        const Entity *entity = things->by_column[i];
        bool coop = entity->type == ENTITY_COOP;
        if ((coop || entity->type == ENTITY_CHECKPOINT) &&
            boxes_overlap(near, cell_box(entity->x, entity->y))) {
            float reach = tallest_thing * (coop ? 1 : 0.45F);
            lighting->lamps[lighting->count++] =
                (Lamp){cell_foot(entity->x, entity->y), 0, reach, COLOUR_CREAM};
        }
    }
}

void things_draw_bubble(const Things *things, Viewpoint viewpoint, float blend) {
    float open = ramp(mix(things->open_before, things->open, blend), 0, 1);
    if (things->reading && open > 0) {
        bubble_draw(&things->bubble, things->reading, viewpoint, open);
    }
}
