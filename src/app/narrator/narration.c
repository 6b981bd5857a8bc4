/* What the narrator says of a level in play. */
#include "app/input/controls.h"
#include "app/narrator/narrator.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include <inttypes.h>

enum { TICKS_BETWEEN_POSITIONS = 6 };

/* The events that are told: those that no other line shows, and not every footfall. */
static const char *const event_names[EVENT_KIND_COUNT] = {
    [EVENT_FORM_REFUSED] = "form-refused",
    [EVENT_BRIDGE_CROSSED] = "bridge-crossed",
    [EVENT_TILE_BROKEN] = "tile-broken",
    [EVENT_HEN_FREED] = "hen-lost",
    [EVENT_HEN_DROPPED] = "hen-dropped",
    [EVENT_HENS_CUT_OFF] = "hens-cut-off",
    [EVENT_PLATE_PRESSED] = "plate-pressed",
    [EVENT_PLATE_RELEASED] = "plate-released",
    [EVENT_DOOR_OPENED] = "door-opened",
    [EVENT_DOOR_SHUT] = "door-shut",
    [EVENT_BELL_RUNG] = "bell-rung",
    [EVENT_LINE_SPLIT] = "line-split",
    [EVENT_SPRUNG] = "sprung",
    [EVENT_FOE_WARNED] = "foe-warned",
    [EVENT_HEN_SNATCHED] = "hen-snatched",
    [EVENT_HEN_RESCUED] = "hen-rescued",
    [EVENT_FOE_STUNNED] = "foe-stunned",
    [EVENT_FOE_ROUTED] = "foe-routed",
    [EVENT_BOSS_ROUSED] = "boss-roused",
    [EVENT_BOSS_STRUCK] = "boss-struck",
    [EVENT_BOSS_HURT] = "boss-hurt",
    [EVENT_SLIP_FORGIVEN] = "slip-forgiven",
    [EVENT_PECKED] = "pecked",
    [EVENT_HEN_HIT] = "hen-hit",
    [EVENT_HEN_CAPTURED] = "hen-captured",
    [EVENT_HEN_RETURNED] = "hen-returned",
    [EVENT_TOWER_SLAMMED] = "tower-slammed",
    [EVENT_FOLLOWERS_WON] = "followers-won",
    [EVENT_FOLLOWERS_LOST] = "followers-lost",
    [EVENT_RANKED_UP] = "ranked-up",
    [EVENT_TOOK_OVER] = "took-over",
    [EVENT_CORN_WAVE] = "corn-wave",
    [EVENT_FRENZY] = "frenzy",
    [EVENT_WEATHER_CHANGED] = "weather-changed",
    [EVENT_ROUND_OVER] = "round-over",
};

static const char *status_name(WorldInfo info) {
    static const char *const names[] = {[STATUS_PLAYING] = "playing",
                                        [STATUS_WON] = "won",
                                        [STATUS_LOST] = "lost",
                                        [STATUS_DRAWN] = "drawn"};
    return info.status == STATUS_PLAYING && info.goal_out_of_reach ? "out-of-reach"
                                                                   : names[info.status];
}

static void narrate_input(Narrator *narrator, Input input) {
    Phrase held = replay_button_names(input);
    narrate(narrator, TOPIC_INPUT, "%s", held.text[0] ? held.text : "none");
    if (input_has_look(input)) {
        narrate(narrator, TOPIC_LOOK, "%d %d", input.look_x, input.look_y);
    }
}

static void narrate_events(Narrator *narrator, const World *world) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        const char *name = event_names[events.items[i].kind];
        if (name) {
            narrator_forget(narrator, TOPIC_EVENT);
            narrate(narrator, TOPIC_EVENT, "%s", name);
        }
    }
}

static void narrate_peck(Narrator *narrator, MemberId target, int32_t charge) {
    if (target == NO_MEMBER) {
        narrate(narrator, TOPIC_TARGET, "none");
    } else {
        narrate(narrator, TOPIC_TARGET, "%d", target);
    }
    const char *stage = charge < FACTOR_ONE ? "charging" : "charged";
    narrate(narrator, TOPIC_PECK, "%s", charge > 0 ? stage : "none");
}

static void narrate_aim(Narrator *narrator, const World *world, MemberId leader) {
    if (world_level(world)->mode == MODE_BRAWL) {
        BrawlerInfo hen = brawler_info(world, leader);
        narrate_peck(narrator, hen.target, hen.charge);
    } else {
        AimInfo aim = world_aim(world);
        narrate_peck(narrator, aim.target == NO_FOE ? NO_MEMBER : foe_info(world, aim.target).id,
                     aim.charge);
    }
}

static void narrate_leader(Narrator *narrator, const World *world, bool with_position) {
    WorldInfo info = world_info(world);
    if (info.focus == NO_MEMBER) {
        return;
    }
    FlockInfo flock = flock_info_of(world, info.focus);
    if (with_position) {
        narrate(narrator, TOPIC_TICK, "%d x %.2f y %.2f hens %d %s", info.tick,
                (double)flock.feet.x / TILE, (double)flock.feet.y / TILE, flock.follower_count + 1,
                flock.grounded ? "grounded" : "airborne");
    }
    const char *stage = flock.built ? " built" : " building";
    narrate(narrator, TOPIC_FORM, "%s%s", form_name(flock.form),
            flock.form == FORM_LINE ? "" : stage);
    narrate_aim(narrator, world, info.focus);
}

void narrate_step(Narrator *narrator, const World *world, Input input) {
    WorldInfo info = world_info(world);
    narrate_input(narrator, input);
    narrate_events(narrator, world);
    narrate_leader(narrator, world, info.tick % TICKS_BETWEEN_POSITIONS == 0);
    narrate(narrator, TOPIC_STATUS, "%s", status_name(info));
}

void narrate_play(Narrator *narrator, const Course *course, const World *world, Input input) {
    if (!narrator->out) {
        return;
    }
    WorldInfo info = world_info(world);
    narrate(narrator, TOPIC_LEVEL, "%s", course->name);
    narrate(narrator, TOPIC_REWIND, "off");
    narrate_step(narrator, world, input);
    if (info.status == STATUS_WON) {
        Score score = course->last;
        narrate(narrator, TOPIC_RESULT, "hens %d owlets %d corn %d ticks %d hash %016" PRIx64,
                score.hens, score.owlets, score.corn, score.ticks, world_hash(world));
    }
}

void narrate_rewind(Narrator *narrator, const World *world, bool spent) {
    if (!narrator->out) {
        return;
    }
    narrate(narrator, TOPIC_REWIND, "%s", spent ? "spent" : "on");
    narrate_leader(narrator, world, true);
    narrate(narrator, TOPIC_STATUS, "%s", status_name(world_info(world)));
}
