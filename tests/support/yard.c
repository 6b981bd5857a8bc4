#include "support/yard.h"
#include "sim/body.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/loyalty.h"
#include "support/check.h"

Level *yard_level(void) {
    Level *level = level_create(YARD_WIDTH, YARD_ROW + 5, 0);
    assert_non_null(level);
    level->mode = MODE_BRAWL;
    level_paint(level, 0, YARD_ROW + 1, YARD_WIDTH - 1, level->height - 1, TILE_SOLID);
    level_paint(level, 0, 0, 0, 0, TILE_CORN);
    return level;
}

MemberId yard_add(Level *level, int32_t team, int32_t column, int32_t count) {
    MemberId first = level_hen_count(level);
    level_add(level, ENTITY_TEAM, column, YARD_ROW, count)->team = team;
    return first;
}

MemberId yard_add_player(Level *level, int32_t team, int32_t column) {
    MemberId hen = yard_add(level, team, column, 1);
    level->entities[level->entity_count - 1].player = true;
    return hen;
}

void yard_pin(World *world, MemberId hen) {
    brawler(world, hen)->stun_ticks = BRAWL_MAX_TICKS;
}

void yard_pin_all(World *world) {
    for (MemberId hen = 0; hen < world_info(world).hens; hen++) {
        if (!is_players(world, hen)) {
            yard_pin(world, hen);
        }
    }
}

void yard_unpin(World *world, MemberId hen) {
    brawler(world, hen)->stun_ticks = 0;
}

void yard_put(World *world, MemberId hen, int32_t column, int32_t row) {
    Point feet = feet_in_cell(column, row);
    world->hens.feet[hen] = feet;
    brawler(world, hen)->body = body_at(world, feet);
    brawler(world, hen)->ledge = ledge_under(world, feet);
}

void yard_score(World *world, MemberId hen, int32_t corn) {
    brawler(world, hen)->corn = corn;
    brawler_add_up_score(world, hen);
    ranks_sort(&world->brawl.ranks);
}

void yard_follow(World *world, MemberId hen, MemberId favourite, int32_t loyalty) {
    loyalty_pledge(world, hen, favourite);
    brawler(world, hen)->mind.loyalty = loyalty;
    loyalty_regroup(world);
}

int32_t yard_column(const World *world, MemberId hen) {
    return cell_of(member_info(world, hen).feet.x);
}

int32_t count_events(const World *world, EventKind kind) {
    EventList events = world_events(world);
    int32_t count = 0;
    for (int32_t i = 0; i < events.count; i++) {
        count += events.items[i].kind == kind;
    }
    return count;
}

/* Returns how many are ranked. */
static int32_t check_order(const World *world, int32_t team) {
    MemberId above = NO_MEMBER;
    int32_t rank = 0;
    for (MemberId hen = brawl_info(world).top[team]; hen != NO_MEMBER;) {
        BrawlerInfo info = brawler_info(world, hen);
        assert_int_equal(info.team, team);
        assert_int_equal(info.rank, ++rank);
        assert_int_equal(info.above, above);
        above = hen;
        hen = info.below;
    }
    assert_int_equal(brawl_info(world).bottom[team], above);
    return rank;
}

static void check_hen(const World *world, MemberId hen) {
    BrawlerInfo info = brawler_info(world, hen);
    MemberInfo member = member_info(world, hen);
    assert_int_equal(info.score, info.corn + info.best_streak + info.captures);
    assert_in_range(info.loyalty, 0, LOYALTY_FULL);
    assert_in_range(info.hits, 0, HITS_TO_CAPTURE - 1);
    assert_true(terrain_is_clear(world, member.feet, HEN_HULL));

    MemberId root = hen;
    for (int32_t steps = 0; brawler_info(world, root).favourite != NO_MEMBER; steps++) {
        assert_true(steps < world_info(world).hens);
        root = brawler_info(world, root).favourite;
        assert_int_equal(brawler_info(world, root).team, info.team);
    }
    assert_int_equal(member.behaviour, root == hen ? BEHAVIOUR_LEADER : BEHAVIOUR_FOLLOWER);
    assert_int_equal(member.leader, root == hen ? NO_MEMBER : root);
    if (info.player != NO_PLAYER) {
        assert_int_equal(root, hen);
        assert_int_equal(player_info(world, info.player).hen, hen);
        assert_int_equal(player_info(world, info.player).team, info.team);
    }
    if (member.pose == POSE_STACKED || member.pose == POSE_HOPPING) {
        assert_int_equal(flock_info_of(world, hen).form, FORM_TOWER);
    }
}

static void check_flocks(const World *world) {
    int32_t members = 0;
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        members += 1 + flock.follower_count;
        for (int32_t nth = 0; nth < flock.follower_count; nth++) {
            assert_int_equal(member_info(world, flock.followers[nth]).leader, flock.leader);
        }
    }
    assert_int_equal(members, world_info(world).hens);
    assert_int_equal(world_info(world).members_count, members);
}

void yard_check(const World *world) {
    int32_t queued[TEAM_COUNT] = {0};
    for (MemberId hen = 0; hen < world_info(world).hens; hen++) {
        check_hen(world, hen);
        queued[brawler_info(world, hen).team] += brawler_info(world, hen).rank == RANK_QUEUED;
    }
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        assert_int_equal(check_order(world, team) + queued[team],
                         brawl_info(world).team_sizes[team]);
    }
    check_flocks(world);
}
