#include "tools/solver/repertoire.h"
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "tools/search/likeness.h"

enum {
    RISE_TICKS = JUMP_SPEED / GRAVITY_RISING + 1, /* of a full jump */
    RUN_TICKS = 36,
    SLOW_TICKS = 2 * TICKS_PER_SECOND, /* enough for a Ball to stop, or a platform to set off */
    GLIDE_TICKS = 4 * TICKS_PER_SECOND,
    EDGE_CELLS = 2,
    PLATE_SLIDE = 5 * TILE / 2, /* she may come to rest on a plate from so far, in the rain */
    IMPROVISED = 3,
};

static const uint16_t ways[] = {BUTTON_LEFT, BUTTON_RIGHT, 0};

typedef struct {
    Repertoire *repertoire;
    const World *world;
    FlockInfo focus;
    bool thorough;
} Lister;

static void offer(const Lister *lister, Stride stride) {
    Repertoire *repertoire = lister->repertoire;
    if (repertoire->count < REPERTOIRE_MAX) {
        repertoire->strides[repertoire->count++] = stride;
    }
}

static bool edge_is_ahead(const Lister *lister, uint16_t way, int32_t cells) {
    Point base = lister->focus.base;
    for (int32_t i = 0; i <= cells; i++) {
        int32_t column = cell_of(base.x) + (way == BUTTON_RIGHT ? i : -i);
        Tile floor = world_tile(lister->world, column, cell_of(base.y));
        if (floor != TILE_ONE_WAY && !tile_is_wall(floor)) {
            return true;
        }
    }
    return false;
}

/* Steers one way for so many ticks of a jump, and then another. */
static Stride jump(int32_t rise, uint16_t first, int32_t turn, uint16_t then) {
    uint16_t between = turn < rise ? then | BUTTON_JUMP : first;
    return (Stride){.holds = {{0},
                              {first | BUTTON_JUMP, (uint16_t)least(turn, rise), UNTIL_STEADY},
                              {between, (uint16_t)abs(rise - turn), UNTIL_STEADY}},
                    .onward = then};
}

static Stride after(Hold run_up, Stride stride) {
    stride.holds[0] = run_up;
    return stride;
}

static void offer_jumps(const Lister *lister, uint16_t way, uint16_t back) {
    offer(lister, jump(RISE_TICKS, way, RISE_TICKS, way));
    if (lister->focus.form == FORM_LINE) {
        offer(lister, jump(RISE_TICKS, 0, RISE_TICKS / 2, way));
    }
    if (lister->thorough) {
        offer(lister, jump(RISE_TICKS / 3, way, RISE_TICKS, way));
        offer(lister, jump(RISE_TICKS, way, RISE_TICKS, 0));
        offer(lister, jump(RISE_TICKS, way, RISE_TICKS / 2, back)); /* round an overhang */
    }
}

static void offer_ways_off_an_edge(const Lister *lister, uint16_t way, uint16_t back) {
    Hold to_the_edge = {way, RUN_TICKS, UNTIL_AIRBORNE};
    offer(lister, after(to_the_edge, jump(RISE_TICKS, way, RISE_TICKS, way)));
    offer(lister, (Stride){.holds = {to_the_edge}});
    offer(lister, (Stride){.holds = {to_the_edge, {0, 6, UNTIL_STEADY}}, .onward = back});
}

static void offer_travel(const Lister *lister, uint16_t way) {
    uint16_t back = way ^ (BUTTON_LEFT | BUTTON_RIGHT);
    offer(lister, (Stride){.holds = {{way, RUN_TICKS, UNTIL_TIME_IS_UP}}, .onward = way});
    offer(lister, (Stride){.holds = {{way, RUN_TICKS, UNTIL_NEW_CELL}}, .onward = way});
    if (lister->focus.form == FORM_KITE) {
        offer(lister, (Stride){.holds = {{way, RUN_TICKS, UNTIL_AIRBORNE},
                                         {way, GLIDE_TICKS, UNTIL_GROUNDED}}});
        return;
    }
    offer_jumps(lister, way, back);
    if (edge_is_ahead(lister, way, EDGE_CELLS)) {
        offer_ways_off_an_edge(lister, way, back);
    }
}

static void offer_ways_up_and_down(const Lister *lister) {
    Point base = lister->focus.base;
    if (lister->focus.form == FORM_KITE) {
        offer(lister, (Stride){.holds = {{0, RUN_TICKS, UNTIL_TIME_IS_UP}}});
    } else {
        offer(lister, jump(RISE_TICKS, 0, RISE_TICKS, 0));
    }
    offer(lister, (Stride){.holds = {{0, SLOW_TICKS, UNTIL_STOPPED}}});
    if (lister->focus.grounded &&
        !tile_is_wall(world_tile(lister->world, cell_of(base.x), cell_of(base.y)))) {
        offer(lister, (Stride){.holds = {{BUTTON_DOWN | BUTTON_JUMP, 4, UNTIL_TIME_IS_UP}}});
    }
}

static Stride press(uint16_t facing, uint16_t button) {
    return (Stride){
        .holds = {{facing, facing ? 1 : 0, UNTIL_TIME_IS_UP}, {button, 1, UNTIL_TIME_IS_UP}}};
}

static void offer_form(const Lister *lister, Form form) {
    if (form != FORM_BRIDGE) {
        offer(lister, press(0, form_button(form)));
        return;
    }
    for (int32_t i = 0; i < 2; i++) {
        if (edge_is_ahead(lister, ways[i], EDGE_CELLS)) {
            offer(lister, press(ways[i], BUTTON_BRIDGE));
        }
    }
}

static void offer_changes_of_form(const Lister *lister) {
    if (lister->focus.form != FORM_LINE) {
        offer(lister, (Stride){.holds = {{form_button(lister->focus.form), 1, UNTIL_TIME_IS_UP},
                                         {0, SLOW_TICKS, UNTIL_LINE}}});
        return;
    }
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (world_level(lister->world)->forms >> form & 1 &&
            lister->focus.follower_count >= form_followers_needed(form)) {
            offer_form(lister, form);
        }
    }
}

static int32_t sleepers_on(const World *world, Point plate) {
    int32_t count = 0;
    for (MemberId hen = 0; hen < world_info(world).hens; hen++) {
        MemberInfo member = member_info(world, hen);
        count += member.pose == POSE_ASLEEP && within(member.feet, plate, PLATE_REACH, 0);
    }
    return count;
}

/* She stops, and leaves just as many as the plate lacks. */
static void offer_drop(const Lister *lister, const Entity *plate) {
    Point at = feet_in_cell(plate->x, plate->y);
    if (!within(lister->focus.base, at, PLATE_SLIDE, 0)) {
        return;
    }
    int32_t hens = plate->count - sleepers_on(lister->world, at);
    int32_t ticks = 1 + (hens > 1 ? DROP_DELAY_TICKS + (hens - 2) * DROP_REPEAT_TICKS : 0);
    if (hens > 0 && hens <= lister->focus.follower_count && ticks <= UINT16_MAX) {
        offer(lister, (Stride){.holds = {{0, SLOW_TICKS, UNTIL_STOPPED},
                                         {BUTTON_DROP, (uint16_t)ticks, UNTIL_TIME_IS_UP}}});
    }
}

static void offer_patience(const Lister *lister, uint16_t buttons) {
    offer(lister,
          (Stride){.holds = {{buttons, SLOW_TICKS, UNTIL_PLATFORMS_MOVE}}, .patient = true});
}

static void offer_dealings(const Lister *lister) {
    const Level *level = world_level(lister->world);
    for (int32_t i = 0; i < level->entity_count && lister->focus.form == FORM_LINE; i++) {
        if (level->entities[i].type == ENTITY_PLATE) {
            offer_drop(lister, &level->entities[i]);
        }
    }
    if (lister->focus.perched) {
        offer_patience(lister, BUTTON_RIGHT);
        offer_patience(lister, BUTTON_LEFT);
    }
    if (lister->focus.grounded && likeness_platform_is_near(lister->world)) {
        offer_patience(lister, 0);
    }
    if (likeness_foe_is_near(lister->world)) {
        offer(lister, (Stride){.holds = {{BUTTON_PECK, SLOW_TICKS, UNTIL_FOE_IN_REACH},
                                         {0, LUNGE_TICKS + 1, UNTIL_TIME_IS_UP}}});
    }
    if (world_info(lister->world).leaders > 1) {
        offer(lister, press(0, BUTTON_SWITCH));
    }
}

static uint16_t roll(uint64_t *dice, uint16_t sides) {
    *dice = likeness_mix(*dice, sides);
    return (uint16_t)((*dice >> 32) % sides);
}

/* A run-up or a pause, then a jump of any height with a change of mind, or of form, in the air. */
static Stride improvise(const Lister *lister, uint64_t *dice) {
    uint16_t way = ways[roll(dice, 2)];
    Hold run_up = {roll(dice, 4) ? way : 0, 0, UNTIL_TIME_IS_UP};
    run_up.ticks = roll(dice, run_up.buttons ? 16 : 60);
    int32_t rise = least(1 + roll(dice, 2 * RISE_TICKS), RISE_TICKS);
    uint16_t first = roll(dice, 4) ? way : ways[roll(dice, 3)];
    int32_t turn = 1 + roll(dice, 2 * RISE_TICKS);
    Stride stride =
        after(run_up, jump(rise, first, turn, roll(dice, 2) ? way : ways[roll(dice, 3)]));
    if (roll(dice, 4) == 0) {
        stride.holds[3] = (Hold){stride.onward | form_button(lister->focus.form),
                                 1 + roll(dice, RUN_TICKS), UNTIL_STEADY};
        stride.onward = ways[roll(dice, 3)];
    }
    stride.reckless = roll(dice, 8) == 0 || world_info(lister->world).tick == 0;
    return stride;
}

void repertoire_list(Repertoire *repertoire, const World *world, bool thorough, uint64_t seed) {
    Lister lister = {repertoire, world, focus_info(world), thorough};
    repertoire->count = 0;
    offer_travel(&lister, BUTTON_RIGHT);
    offer_travel(&lister, BUTTON_LEFT);
    offer_ways_up_and_down(&lister);
    offer_changes_of_form(&lister);
    offer_dealings(&lister);
    for (int32_t i = 0; thorough && i < IMPROVISED; i++) {
        offer(&lister, improvise(&lister, &seed));
    }
}
