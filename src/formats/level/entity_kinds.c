/* Each type of entity: its name, what it is for, and its own keys. */
#include "formats/level/parts.h"

#define KEPT_IN(member) .offset = offsetof(Entity, member)
#define FACTOR(low, high)                                                                          \
    .least = (double)(low) / FACTOR_ONE, .most = (double)(high) / FACTOR_ONE, .scale = FACTOR_ONE

enum { IN_NEITHER = 0, MACHINES = 1 << ENTITY_DOOR | 1 << ENTITY_PLATFORM };

/* clang-format off */
#define BOSS_TARGET {"target", VALUE_TARGET, "The id of a door or a platform that beating it sets off.", \
                     .acts_on = MACHINES, KEPT_IN(target)}

const EntityKind entity_kinds[ENTITY_TYPE_COUNT + 1] = {
    [ENTITY_LEADER] = {"leader", "A hen who obeys the player. The firefly starts at the first one.", {
        {"followers", VALUE_WHOLE, "The hens who start in line behind her.",
         .most = LEVEL_MAX_HENS, KEPT_IN(count)},
        {"boost", VALUE_NUMBER, "Scales her running, but not her jump, while she leads.",
         .usual = 1, FACTOR(LEVEL_MIN_BOOST, LEVEL_MAX_BOOST), KEPT_IN(boost)}},
        .idle_in = IN_BRAWL},

    [ENTITY_HEN] = {"hen", "A sleeping heap of hens, waiting to be gathered.", {
        {"count", VALUE_WHOLE, "The hens in the heap.",
         .usual = 1, .least = 1, .most = LEVEL_MAX_HENS, KEPT_IN(count)},
        {"id", VALUE_ID, "A name for a bell to target.", KEPT_IN(id)}},
        .idle_in = IN_BRAWL},

    [ENTITY_OWLET] = {"owlet", .description = "An optional rescue, who follows the firefly.",
        .idle_in = IN_BRAWL},

    [ENTITY_COOP] = {"coop", .description = "The way home. Reach it with enough hens to win.",
        .idle_in = IN_BRAWL},

    [ENTITY_CHECKPOINT] = {"checkpoint", .description = "Where retry returns to, once touched.",
        .idle_in = IN_BRAWL},

    [ENTITY_SIGN] = {"sign", "A hint for the player.", {
        {"text", VALUE_TEXT, "What the sign says.", KEPT_IN(text)}},
        .idle_in = IN_NEITHER},

    [ENTITY_GRAIN] = {"grain", .description = "A lure that holds a leader for two seconds.",
        .idle_in = IN_BRAWL},

    [ENTITY_PLATE] = {"plate", "Is pressed while enough hens are on it, awake or asleep.", {
        {"hens", VALUE_WHOLE, "The hens that it takes to press it.",
         .usual = 1, .least = 1, .most = LEVEL_MAX_HENS, KEPT_IN(count)},
        {"target", VALUE_TARGET, "The id of the door that it opens or the platform that it moves.",
         .acts_on = MACHINES, KEPT_IN(target)},
        {"latch", VALUE_TRUTH, "Whether it stays down once pressed.", KEPT_IN(latch)}},
        .idle_in = IN_BRAWL},

    [ENTITY_DOOR] = {"door", "A wall that opens for a plate or a perch that targets it.", {
        {"id", VALUE_ID, "A name for a plate or a perch to target.", KEPT_IN(id)},
        {"height", VALUE_WHOLE, "In cells, upward from its own.",
         .usual = 3, .least = 1, .most = LEVEL_MAX_HEIGHT, KEPT_IN(size)}},
        .idle_in = IN_BRAWL},

    [ENTITY_PLATFORM] = {"platform", "A moving floor. It shuttles unless something targets it.", {
        {"id", VALUE_ID, "A name for a plate or a perch to target.", KEPT_IN(id)},
        {"width", VALUE_WHOLE, "In cells, rightward from its own.",
         .usual = 3, .least = 1, .most = LEVEL_MAX_PLATFORM_WIDTH, KEPT_IN(size)},
        {"to", VALUE_CELL, "The [x, y] that its cell moves to.", KEPT_IN(to_x)},
        {"speed", VALUE_NUMBER, "In tiles a second.",
         .usual = 3, FACTOR(LEVEL_MIN_PLATFORM_SPEED, LEVEL_MAX_PLATFORM_SPEED), KEPT_IN(speed)}},
        .idle_in = IN_NEITHER},

    [ENTITY_PERCH] = {"perch", "Holds a leader until she jumps off, and lets her steer a platform.", {
        {"target", VALUE_TARGET, "The id of the platform that it steers or the door that it opens.",
         .acts_on = MACHINES, KEPT_IN(target)}},
        .idle_in = IN_BRAWL},

    [ENTITY_BELL] = {"bell", "Wakes a sleeping hen as another leader.", {
        {"target", VALUE_TARGET, "The id of the heap whose first hen it wakes.",
         .acts_on = 1 << ENTITY_HEN, KEPT_IN(target)}},
        .idle_in = IN_BRAWL},

    [ENTITY_SPLITTER] = {"splitter", "Sends the back half of a passing line along another path.", {
        {"to", VALUE_CELL, "The [x, y] where they come out, or else the nearest floor above or below.",
         KEPT_IN(to_x)}},
        .idle_in = IN_BRAWL},

    [ENTITY_SPRING] = {"spring", .description = "Throws a line or a Ball 7 tiles up."},

    [ENTITY_FAN] = {"fan", "Lifts a Kite, in air that is 3 tiles wide and ends at a ceiling.", {
        {"height", VALUE_WHOLE, "How high it blows, in cells.",
         .usual = 8, .least = 1, .most = LEVEL_MAX_HEIGHT, KEPT_IN(size)}},
        .idle_in = IN_BRAWL},

    [ENTITY_FOX] = {"fox", .description = "Patrols round his den, and takes the last hen of a line.",
        .idle_in = IN_BRAWL},

    [ENTITY_HAWK] = {"hawk", .description = "Circles round this cell, and dives at a Tower or a Kite.",
        .idle_in = IN_BRAWL},

    [ENTITY_TEAM] = {"team", "Where hens of a brawl's team start, and return after a fall.", {
        {"team", VALUE_WHOLE, "0 for the Suns, or 1 for the Moons.",
         .most = TEAM_COUNT - 1, KEPT_IN(team)},
        {"count", VALUE_WHOLE, "The hens who start here.",
         .usual = 1, .least = 1, .most = BRAWL_MAX_HENS, KEPT_IN(count)},
        {"player", VALUE_TRUTH, "Whether one of them is a player's. Up to four can be.",
         KEPT_IN(player)}},
        .idle_in = IN_RESCUE},

    [ENTITY_AIRSHIP] = {"airship", "Chases the flock once it has gone by, and nets the last hen.", {
        {"to", VALUE_CELL, "The [x, y] where the chase ends.", KEPT_IN(to_x)},
        {"speed", VALUE_NUMBER, "In tiles a second. A hen runs 8.",
         .usual = 5, FACTOR(LEVEL_MIN_PLATFORM_SPEED, LEVEL_MAX_PLATFORM_SPEED), KEPT_IN(speed)},
        BOSS_TARGET},
        .idle_in = IN_BRAWL},

    [ENTITY_GREAT_HAWK] = {"great_hawk", "Dives at the leader from here. Dodge him, then peck him.", {
        {"lives", VALUE_WHOLE, "The pecks that it takes to beat him.",
         .usual = 4, .least = 1, .most = LEVEL_MAX_LIVES, KEPT_IN(count)},
        BOSS_TARGET},
        .idle_in = IN_BRAWL},

    [ENTITY_MACHINE] = {"machine", "Hammers the flock. When it jams, the Giant can kick it.", {
        {"to", VALUE_CELL, "The [x, y] at the other end of its level track.", KEPT_IN(to_x)},
        {"lives", VALUE_WHOLE, "The kicks that it takes to wreck it.",
         .usual = 3, .least = 1, .most = LEVEL_MAX_LIVES, KEPT_IN(count)},
        BOSS_TARGET},
        .idle_in = IN_BRAWL},
};
/* clang-format on */

const char *entity_type_name(EntityType type) {
    return entity_kinds[type].name;
}
