#include "pecking/formats/report.h"
#include "pecking/formats/level_file.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/surroundings.h"
#include <inttypes.h>
#include <stdlib.h>

static const char *const status_names[] = {[STATUS_PLAYING] = "playing",
                                           [STATUS_WON] = "won",
                                           [STATUS_LOST] = "lost",
                                           [STATUS_DRAWN] = "drawn"};
static const char *const behaviour_names[] = {[BEHAVIOUR_INACTIVE] = "inactive",
                                              [BEHAVIOUR_FOLLOWER] = "follower",
                                              [BEHAVIOUR_LEADER] = "leader"};
static const char *const mood_names[] = {
    [FOE_PATROLLING] = "patrolling", [FOE_STALKING] = "stalking", [FOE_WARNING] = "warning",
    [FOE_ATTACKING] = "attacking",   [FOE_CARRYING] = "carrying", [FOE_WATCHING] = "watching",
    [FOE_FLEEING] = "fleeing",       [FOE_STUNNED] = "stunned",   [FOE_GONE] = "gone"};

_Static_assert((TILE & (TILE - 1)) == 0 && TILE <= 1 << 15, "a fraction's decimals end, and fit");

/* By long division, since printf would round, and may write a decimal comma. */
static void print_tiles(FILE *out, const char *key, int32_t subunits) {
    uint32_t size = subunits < 0 ? 0U - (uint32_t)subunits : (uint32_t)subunits;
    char decimals[16] = "";
    uint32_t rest = size % TILE;
    for (char *digit = decimals; rest > 0 || digit == decimals; rest = rest * 10 % TILE) {
        *digit++ = (char)('0' + rest * 10 / TILE);
    }
    fprintf(out, "%s%s%" PRIu32 ".%s", key, subunits < 0 ? "-" : "", size / TILE, decimals);
}

static void print_point(FILE *out, Point point) {
    print_tiles(out, "\"x\":", point.x);
    print_tiles(out, ",\"y\":", point.y);
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void print_id(FILE *out, const char *key, int32_t id) {
    if (id < 0) {
        fprintf(out, "%snull", key);
    } else {
        fprintf(out, "%s%d", key, id);
    }
}

static void print_foes(FILE *out, const World *world) {
    int32_t count = world_foe_count(world);
    for (int32_t nth = 0; nth < count; nth++) {
        FoeInfo foe = foe_info(world, nth);
        fprintf(out, "%s{\"id\":%d,\"type\":\"%s\",", nth ? "," : ",\"foes\":[", foe.id,
                entity_type_name(foe.type));
        print_point(out, foe.feet);
        fprintf(out, ",\"mood\":\"%s\"", mood_names[foe.mood]);
        print_id(out, ",\"carried\":", foe.carried);
        if (foe.full_lives > 0) {
            fprintf(out, ",\"lives\":%d", foe.lives);
        }
        fputc('}', out);
    }
    fputs(count ? "]" : "", out);
}

static void print_devices(FILE *out, const World *world) {
    const Level *level = world_level(world);
    int32_t printed = 0;
    for (int32_t entity = 0; entity < level->entity_count; entity++) {
        EntityType type = level->entities[entity].type;
        if (!entity_is_device(&level->entities[entity])) {
            continue;
        }
        DeviceInfo device = device_info(world, entity);
        fprintf(out, "%s{\"entity\":%d,\"type\":\"%s\",", printed++ ? "," : ",\"devices\":[",
                entity, entity_type_name(type));
        print_point(out, device.at);
        fprintf(out, ",\"active\":%s}", truth(device.active));
    }
    fputs(printed ? "]" : "", out);
}

static void print_leaders(FILE *out, const World *world, const WorldInfo *info) {
    fputs(",\"leaders\":[", out);
    int32_t printed = 0;
    for (MemberId hen = 0; printed < info->leaders && hen < info->hens; hen++) {
        if (member_info(world, hen).behaviour != BEHAVIOUR_LEADER) {
            continue;
        }
        FlockInfo flock = flock_info_of(world, hen);
        fprintf(out, "%s{\"id\":%d,", printed++ ? "," : "", hen);
        print_point(out, flock.feet);
        fprintf(out, ",\"followers\":%d,\"form\":\"%s\",\"hijacked\":%s,\"focus\":%s}",
                flock.follower_count, form_name(flock.form), truth(flock.hijacked),
                truth(flock.focus));
    }
    fputc(']', out);
}

static bool is_brawl(const World *world) {
    return world_level(world)->mode == MODE_BRAWL;
}

static void print_players(FILE *out, const World *world, int32_t count) {
    fputs(",\"players\":[", out);
    for (int32_t nth = 0; nth < count; nth++) {
        PlayerInfo player = player_info(world, nth);
        fprintf(out, "%s{\"team\":%d", nth ? "," : "", player.team);
        print_id(out, ",\"hen\":", player.hen);
        fputc('}', out);
    }
    fputc(']', out);
}

static void print_mvp(FILE *out, const Mvp *mvp) {
    fputs(",\"mvp\":[", out);
    int32_t printed = 0;
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        if (mvp[team].hen != NO_MEMBER) {
            fprintf(out, "%s{\"team\":%d,\"id\":%d,\"votes\":%d}", printed++ ? "," : "", team,
                    mvp[team].hen, mvp[team].votes);
        }
    }
    fputc(']', out);
}

static void print_brawl(FILE *out, const World *world) {
    BrawlInfo brawl = brawl_info(world);
    fprintf(out, ",\"teams\":[%d,%d]", brawl.team_sizes[0], brawl.team_sizes[1]);
    print_players(out, world, brawl.player_count);
    if (brawl.over) {
        print_mvp(out, brawl.mvp);
    }
}

static void print_brawler(FILE *out, BrawlerInfo hen) {
    fprintf(out, ",\"team\":%d", hen.team);
    print_id(out, ",\"rank\":", hen.rank == RANK_QUEUED ? -1 : hen.rank);
    fprintf(out, ",\"score\":%d,\"corn\":%d,\"best_streak\":%d,\"captures\":%d", hen.score,
            hen.corn, hen.best_streak, hen.captures);
    print_id(out, ",\"favourite\":", hen.favourite);
    fprintf(out, ",\"loyalty\":%d,\"hits\":%d", hen.loyalty, hen.hits);
}

/* Each follower's place in her line, by id. */
static int32_t *list_places(const World *world, const WorldInfo *info) {
    int32_t *places = calloc((size_t)info->hens + 1, sizeof *places);
    for (int32_t nth = 0; places && nth < info->leaders; nth++) {
        FlockInfo flock = flock_info(world, nth);
        for (int32_t place = 0; place < flock.follower_count; place++) {
            places[flock.followers[place]] = place;
        }
    }
    return places;
}

static void print_members(FILE *out, const World *world, int32_t hens, const int32_t *places) {
    fputs(",\"members\":[", out);
    int32_t printed = 0;
    for (MemberId hen = 0; hen < hens; hen++) {
        MemberInfo member = member_info(world, hen);
        if (member.behaviour == BEHAVIOUR_FREED) {
            continue;
        }
        fprintf(out, "%s{\"id\":%d,\"behaviour\":\"%s\",", printed++ ? "," : "", hen,
                behaviour_names[member.behaviour]);
        print_point(out, member.feet);
        if (member.behaviour == BEHAVIOUR_FOLLOWER) {
            fprintf(out, ",\"leader\":%d,\"index\":%d", member.leader, places[hen]);
        }
        fputs(member.waiting ? ",\"waiting\":true" : "", out);
        fputs(member.pose == POSE_CARRIED ? ",\"carried\":true" : "", out);
        if (is_brawl(world)) {
            print_brawler(out, brawler_info(world, hen));
        }
        fputc('}', out);
    }
    fputc(']', out);
}

static void print_owlet_tail(FILE *out, const World *world, int32_t owlets) {
    fputs(",\"owlet_tail\":[", out);
    for (int32_t nth = 0; nth < owlets; nth++) {
        fputs(nth ? ",{" : "{", out);
        print_point(out, world_owlet(world, nth));
        fputc('}', out);
    }
    fputc(']', out);
}

bool report_print(const World *world, bool members, FILE *out) {
    WorldInfo info = world_info(world);
    int32_t *places = members ? list_places(world, &info) : NULL;
    if (members && !places) {
        return false;
    }
    fprintf(out,
            "{\"tick\":%d,\"status\":\"%s\",\"hash\":\"%016" PRIx64 "\",\"members_count\":%d,"
            "\"inactive\":%d,\"freed\":%d,\"owlets\":%d,\"corn\":%d,\"player\":{",
            info.tick, status_names[info.status], world_hash(world), info.members_count,
            info.inactive, info.freed, info.owlets, info.corn);
    print_point(out, info.firefly);
    fputc('}', out);
    print_leaders(out, world, &info);
    int32_t target = world_aim(world).target;
    print_id(out, ",\"target\":", target == NO_FOE ? NO_FOE : foe_info(world, target).id);
    fprintf(out, ",\"on_plates\":%d", world_hens_on_plates(world));
    print_foes(out, world);
    print_devices(out, world);
    if (is_brawl(world)) {
        print_brawl(out, world);
    }
    if (members) {
        print_members(out, world, info.hens, places);
        print_owlet_tail(out, world, info.owlets);
    }
    fputs("}\n", out);
    free(places);
    return true;
}
