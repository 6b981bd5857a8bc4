/* contest ROUNDS ARENA...: plays seeded brawls on each arena, with no player, a still one and a
 * keen one, and prints the table of docs/brawl.md. It fails if an arena is no contest. */
#include "pecking/formats/level_file.h"
#include "pecking/tools/contest.h"
#include <stdlib.h>

enum { MOST_ROUNDS = 1000 };

typedef struct {
    int32_t rounds;
    int32_t ticks[MOST_ROUNDS], captures[MOST_ROUNDS];
    int32_t won, lost, in_threes, several_groups, stuck, falls, player_mvp, player_followers;
} Tally;

static bool tally_rounds(const Level *arena, Contestant contestant, Tally *tally) {
    for (int32_t round = 0; round < tally->rounds; round++) {
        RoundFigures figures;
        if (!contest_play(arena, (uint32_t)round + 1, contestant, &figures)) {
            return false;
        }
        tally->ticks[round] = figures.ticks;
        tally->captures[round] = figures.captures;
        tally->won += figures.status == STATUS_WON;
        tally->lost += figures.status == STATUS_LOST;
        tally->in_threes += figures.hens_in_threes;
        tally->several_groups += figures.fewest_groups > 1;
        tally->stuck += figures.stuck;
        tally->falls += figures.falls;
        tally->player_mvp += figures.player_is_mvp;
        tally->player_followers += figures.player_followers;
    }
    return true;
}

static int by_value(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static int32_t median(int32_t *values, int32_t count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[(count - 1) / 2];
}

/* True if it is a contest. */
static bool print_row(const Level *arena, Tally *tallies) {
    Tally *alone = &tallies[CONTESTANT_NOBODY];
    const Tally *still = &tallies[CONTESTANT_STILL];
    const Tally *keen = &tallies[CONTESTANT_KEEN];
    double rounds = alone->rounds;
    double won = 100 * alone->won / rounds;
    double lost = 100 * alone->lost / rounds;
    int32_t captures = median(alone->captures, alone->rounds);
    int32_t ticks = median(alone->ticks, alone->rounds);
    double in_threes = 100 * alone->in_threes / rounds / CONTEST_HENS;
    double several = 100 * alone->several_groups / rounds;
    double stuck = 100 * alone->stuck / rounds / CONTEST_HENS;
    printf("| %s | %.0f%% / %.0f%% | %d | %d s | %.0f%% | %.0f%% | %.2f%% | %.1f | %.0f%% / %.1f | "
           "%.0f%% / %.1f |\n",
           arena->name ? arena->name : "", won, lost, (int)captures, (int)ticks / TICKS_PER_SECOND,
           in_threes, several, stuck, alone->falls / rounds, 100 * still->player_mvp / rounds,
           still->player_followers / rounds, 100 * keen->player_mvp / rounds,
           keen->player_followers / rounds);
    return won >= 35 && won <= 65 && lost >= 35 && lost <= 65 && captures >= 10 &&
           4 * ticks >= 3 * arena->round_ticks && in_threes > 50 && several > 50 && stuck < 2 &&
           100 * still->player_mvp / rounds <= 5 &&
           keen->player_followers > still->player_followers;
}

/* The cause of a failure, or NULL. */
static const char *try_arena(const Level *arena, int32_t rounds) {
    if (arena->mode != MODE_BRAWL) {
        return "it is not a brawl";
    }
    Tally tallies[] = {{.rounds = rounds}, {.rounds = rounds}, {.rounds = rounds}};
    for (Contestant who = CONTESTANT_NOBODY; who <= CONTESTANT_KEEN; who++) {
        if (!tally_rounds(arena, who, &tallies[who])) {
            return "out of memory";
        }
    }
    return print_row(arena, tallies) ? NULL : "a figure is out of its range";
}

static bool try_file(const char *path, int32_t rounds) {
    Problems problems = {0};
    Level *arena = level_read(path, &problems);
    problems_print(&problems, path, stderr);
    const char *cause = arena ? try_arena(arena, rounds) : NULL;
    if (cause) {
        fprintf(stderr, "%s: %s\n", path, cause);
    }
    bool passed = arena && !cause;
    level_destroy(arena);
    return passed;
}

int main(int argc, char **argv) {
    char *end = NULL;
    long rounds = argc > 2 ? strtol(argv[1], &end, 10) : 0;
    if (rounds < 1 || rounds > MOST_ROUNDS || *end != '\0') {
        fprintf(stderr, "usage: contest ROUNDS ARENA...  (1 to %d rounds)\n", MOST_ROUNDS);
        return 2;
    }
    puts("| Arena | Suns / Moons win | Captures | Length | In threes | Several groups | Stuck | "
         "Falls | Still player | Keen player |\n|---|---|---|---|---|---|---|---|---|---|");
    bool passed = true;
    for (int i = 2; i < argc; i++) {
        passed &= try_file(argv[i], (int32_t)rounds);
    }
    return passed ? 0 : 1;
}
