#include "view/ceremony/scoreboard.h"
#include "pecking/sim/observe.h"
#include "pecking/view/dice.h"
#include "view/ceremony/schedule.h"

static MemberId below(const World *world, MemberId hen) {
    return brawler_info(world, hen).below;
}

static MemberId runner_up(const World *world, MemberId top, MemberId mvp) {
    MemberId best = NO_MEMBER;
    int32_t most = 0;
    for (MemberId hen = top; hen != NO_MEMBER; hen = below(world, hen)) {
        int32_t votes = brawler_info(world, hen).votes;
        if (hen != mvp && votes > most) {
            best = hen;
            most = votes;
        }
    }
    return best;
}

static bool has_claim(BoardRow row, MemberId mvp, MemberId rival) {
    return row.info.player != NO_PLAYER || row.hen == mvp || row.hen == rival;
}

static void seat_hens(Board *board, const World *world, MemberId top, MemberId mvp) {
    MemberId rival = runner_up(world, top, mvp);
    int32_t unclaimed = BOARD_ROWS;
    for (MemberId hen = top; hen != NO_MEMBER; hen = below(world, hen)) {
        unclaimed -= has_claim((BoardRow){hen, brawler_info(world, hen)}, mvp, rival);
    }
    for (MemberId hen = top; hen != NO_MEMBER; hen = below(world, hen)) {
        BoardRow row = {hen, brawler_info(world, hen)};
        if (has_claim(row, mvp, rival) || unclaimed-- > 0) {
            board->mvp_row = hen == mvp ? board->row_count : board->mvp_row;
            board->rows[board->row_count++] = row;
        } else if (board->seat_count < CROWD_SEATS) {
            board->seats[board->seat_count++] = hen;
        }
    }
}

static int32_t row_of(const Board *board, MemberId hen) {
    for (int32_t row = 0; row < board->row_count; row++) {
        if (board->rows[row].hen == hen) {
            return row;
        }
    }
    return CROWD;
}

/* A hen with a row has a ballot to herself. The crowd fills one for each favourite at a time. */
static void collect_ballots(Board *board, const World *world, MemberId top) {
    int32_t crowd = board->size - board->row_count;
    int32_t bundle = (crowd + CROWD_BALLOTS - 1) / CROWD_BALLOTS;
    Ballot *filling[CROWD + 1] = {0};
    int32_t seat = 0;
    for (MemberId hen = top; hen != NO_MEMBER; hen = below(world, hen)) {
        MemberId favourite = brawler_info(world, hen).favourite;
        int32_t from = row_of(board, hen);
        int32_t to = favourite == NO_MEMBER ? from : row_of(board, favourite);
        if (from != CROWD) {
            board->ballots[board->ballot_count++] = (Ballot){from, to, .votes = 1};
        } else if (filling[to] && filling[to]->votes < bundle) {
            filling[to]->votes++;
        } else {
            filling[to] = &board->ballots[board->ballot_count++];
            *filling[to] = (Ballot){from, to, seat++ % CROWD_SEATS, .votes = 1};
        }
    }
}

/* In any order, so that the lead can change hands. */
static void time_ballots(Board *board, Dice dice) {
    for (int32_t i = 0; i < board->ballot_count; i++) {
        Ballot *drawn = &board->ballots[i + dice_below(&dice, board->ballot_count - i)];
        Ballot ballot = *drawn;
        *drawn = board->ballots[i];
        ballot.leaves_at = VOTES_AT + VOTES_LEAVE_TICKS * (2 * i + 1) / (2 * board->ballot_count);
        board->ballots[i] = ballot;
    }
}

static int32_t players_side(const World *world) {
    int32_t side = NO_TEAM;
    for (int32_t player = 0; player < brawl_info(world).player_count; player++) {
        int32_t team = player_info(world, player).team;
        if (player > 0 && team != side) {
            return NO_TEAM;
        }
        side = team;
    }
    return side;
}

void scoreboard_read(Scoreboard *scoreboard, const World *world) {
    BrawlInfo brawl = brawl_info(world);
    Status status = world_info(world).status;
    *scoreboard = (Scoreboard){.seed = world_seed(world),
                               .winner = status == STATUS_DRAWN ? NO_TEAM : status == STATUS_LOST,
                               .side = players_side(world)};
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        Board *board = &scoreboard->boards[team];
        board->size = brawl.team_sizes[team];
        seat_hens(board, world, brawl.top[team], brawl.mvp[team].hen);
        collect_ballots(board, world, brawl.top[team]);
        time_ballots(board, dice_for(scoreboard->seed, team, 0));
    }
}

CeremonyCue scoreboard_verdict(const Scoreboard *scoreboard) {
    if (scoreboard->winner == NO_TEAM) {
        return CEREMONY_CUE_DRAWN;
    }
    bool lost = scoreboard->side != NO_TEAM && scoreboard->side != scoreboard->winner;
    return lost ? CEREMONY_CUE_LOST : CEREMONY_CUE_WON;
}

int32_t board_votes_in(const Board *board, int32_t row, int32_t tick) {
    int32_t votes = 0;
    for (const Ballot *ballot = board->ballots; ballot < board->ballots + board->ballot_count;
         ballot++) {
        votes +=
            ballot->to == row && ballot->leaves_at + VOTE_FLIGHT_TICKS <= tick ? ballot->votes : 0;
    }
    return votes;
}
