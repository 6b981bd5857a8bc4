#include "view/actors/heaps.h"
#include "pecking/sim/crowd.h"
#include "pecking/view/dice.h"
#include "view/actors/flood/stature.h"
#include "view/actors/room.h"
#include <stdlib.h>

enum { MOST_IN_A_PILE = 160, FEWEST_IN_A_PILE = 5, SLEEPERS_WORTH_SHOWING = 1100 };
enum { RIPPLE_TICKS = 14, LONGEST_SEARCH = 16 };
static const float widest = 16 * TILE_UNITS;
static const float row_height = 8.8F;

typedef struct {
    int32_t base;        /* hens in the bottom row */
    float rows;          /* where the dome closes */
    int32_t longest_row; /* that fits its ground */
    float spacing;
} Dome;

static bool share_a_cell(Point a, Point b) {
    return a.y == b.y && cell_of(a.x) == cell_of(b.x);
}

static int by_cell(const void *first, const void *second) {
    const Sleeper *a = first;
    const Sleeper *b = second;
    if (share_a_cell(a->feet, b->feet)) {
        return b->hen - a->hen;
    }
    return a->feet.y != b->feet.y ? a->feet.y - b->feet.y : a->feet.x - b->feet.x;
}

static int32_t hens_in_row(Dome dome, int32_t row) {
    float share = sqrtf(fmaxf(1 - (float)row / dome.rows, 0));
    int32_t hens = SDL_min((int32_t)lroundf((float)dome.base * share), dome.base - row);
    return SDL_min(hens, dome.longest_row);
}

static int32_t capacity_of(Dome dome) {
    int32_t hens = 0;
    for (int32_t row = 0; hens_in_row(dome, row) > 0; row++) {
        hens += hens_in_row(dome, row);
    }
    return hens;
}

/* The smallest that holds them: flat under a low ceiling, tall on a short ledge. */
static Dome dome_for(int32_t count, Leeway ground, float headroom) {
    Dome dome = {.longest_row = SDL_max((int32_t)((ground.left + ground.right) / 10) + 1, 2),
                 .spacing = mix(13, 10.5F, ramp((float)count, 3, 60))};
    do {
        dome.base++;
        dome.rows = fminf((float)dome.base * 0.62F + 0.9F, floorf(headroom / row_height) + 1);
    } while (capacity_of(dome) < count && dome.base < MOST_IN_A_PILE / 6);
    return dome;
}

/* Tidy rows would show as a pattern against a mound. */
static void rumple(Sleeper *sleeper) {
    Dice dice = dice_for(0, sleeper->hen, 0);
    sleeper->offset.x += dice_between(&dice, -3, 3);
    sleeper->offset.y += dice_between(&dice, 0, 4);
    sleeper->facing = dice_chance(&dice, 0.5F) ? -1 : 1;
}

/* Fills the rows from the ground up, and so the list from its end. Returns how many fit. */
static int32_t pile_up(const Room *room, Sleeper *pile, int32_t count) {
    Vec2 feet = vec2_from_point(pile[0].feet);
    Leeway ground = room_on_floor(room, feet, widest);
    Dome dome = dome_for(count, ground, room_overhead(room, feet, widest));
    int32_t gaps = SDL_max(hens_in_row(dome, 0) - 1, 1);
    count = SDL_min(count, capacity_of(dome));
    int32_t left = count;
    for (int32_t row = 0; left > 0; row++) {
        int32_t in_row = SDL_min(hens_in_row(dome, row), left);
        /* The middle hen is in front, so each head lies over her outer neighbour's tail. */
        for (int32_t nth = 0; nth < in_row; nth++) {
            Sleeper *sleeper = &pile[--left];
            int32_t out = nth + (nth + in_row + 1) % 2;
            float side = (float)(nth % 2 ? -out : out) / (float)gaps;
            float sink = row > 0 ? trait(sleeper->hen, TRAIT_TEMPER) * 1.5F : 0;
            sleeper->offset = (Vec2){leeway_spread(ground, (float)gaps * dome.spacing, side),
                                     sink - (float)row * row_height};
            sleeper->facing = side < 0 || (side == 0 && sleeper->hen % 2) ? -1 : 1;
            if (count == MOST_IN_A_PILE && row > 0) {
                rumple(sleeper);
            }
            /* The ripple runs from the top of the pile down. */
            sleeper->wake_delay = left * SDL_min(RIPPLE_TICKS, 3 * count) / count;
        }
    }
    pile[0].snores = true;
    return count;
}

static bool is_in(Box box, Point feet) {
    return box_holds_place(box, vec2_from_point(feet));
}

/* NULL when that part of the table is full. */
static HeapCell *cell_for(Heaps *heaps, SleeperRun run) {
    uint32_t hash = dice_for(0, cell_of(run.feet.x), run.feet.y).state;
    for (uint32_t tries = 0; tries < LONGEST_SEARCH; tries++) {
        HeapCell *cell = &heaps->cells[(hash + tries) % HEAP_CELLS];
        if (cell->count == 0) {
            *cell = (HeapCell){.feet = run.feet, .hen = run.first};
        }
        if (share_a_cell(cell->feet, run.feet)) {
            return cell;
        }
    }
    return NULL;
}

static void count_cells(Heaps *heaps, const World *world, Box box) {
    SDL_zeroa(heaps->cells);
    for (SleeperRun run = crowd_next_sleepers(world, 0); run.count > 0;
         run = crowd_next_sleepers(world, run.first + run.count)) {
        HeapCell *cell = is_in(box, run.feet) ? cell_for(heaps, run) : NULL;
        if (cell) {
            cell->count += run.count;
        }
    }
}

/* Piles that stand shoulder to shoulder hide one another. It halves, so that it seldom changes. */
static int32_t most_in_each_pile(const Heaps *heaps, Box box) {
    int32_t most = MOST_IN_A_PILE;
    for (; most > FEWEST_IN_A_PILE; most /= 2) {
        int32_t sum = 0;
        for (int32_t i = 0; i < HEAP_CELLS; i++) {
            const HeapCell *cell = &heaps->cells[i];
            sum += cell->count > 0 && is_in(box, cell->feet) ? SDL_min(cell->count, most) : 0;
        }
        if (sum <= SLEEPERS_WORTH_SHOWING) {
            break;
        }
    }
    return most;
}

static void list_sleepers(Heaps *heaps, const World *world, Box box) {
    int32_t most = most_in_each_pile(heaps, box);
    heaps->sleeper_count = 0;
    for (SleeperRun run = crowd_next_sleepers(world, 0); run.count > 0;
         run = crowd_next_sleepers(world, run.first + run.count)) {
        HeapCell *cell = is_in(box, run.feet) ? cell_for(heaps, run) : NULL;
        for (int32_t i = 0;
             cell && i < run.count && cell->listed < most && heaps->sleeper_count < MOST_SLEEPERS;
             i++) {
            heaps->sleepers[heaps->sleeper_count++] =
                (Sleeper){.hen = run.first + i, .feet = run.feet};
            cell->listed++;
        }
    }
}

static void add_to_mounds(Heaps *heaps, const World *world, const HeapCell *cell) {
    Vec2 at = vec2_from_point(cell->feet);
    for (int32_t i = 0; i < heaps->mound_count; i++) {
        Vec2 other = vec2_from_point(crowd_feet(world)[heaps->mounds[i].hen]);
        if (hypotf(at.x - other.x, 2 * (at.y - other.y)) < MOUND_REACH) {
            heaps->mounds[i].count += cell->count - MOST_IN_A_PILE;
            return;
        }
    }
    if (heaps->mound_count < MOST_MOUNDS) {
        heaps->mounds[heaps->mound_count++] = (Mound){cell->hen, cell->count};
    }
}

static void pile_all(Heaps *heaps, const Room *room) {
    Sleeper *sleepers = heaps->sleepers;
    int32_t found = heaps->sleeper_count;
    qsort(sleepers, (size_t)found, sizeof *sleepers, by_cell);
    int32_t kept = 0;
    for (int32_t first = 0, end = 0; first < found; first = end) {
        while (end < found && share_a_cell(sleepers[first].feet, sleepers[end].feet)) {
            end++;
        }
        int32_t count = SDL_min(end - first, MOST_IN_A_PILE);
        SDL_memmove(&sleepers[kept], &sleepers[first], (size_t)count * sizeof *sleepers);
        kept += pile_up(room, &sleepers[kept], count);
    }
    heaps->sleeper_count = kept;
}

void heaps_gather(Heaps *heaps, const Room *room, Box box) {
    count_cells(heaps, room->world, box_grown(box, stature_of(FLOOD_STOPS_GROWING).length / 2));
    heaps->mound_count = 0;
    for (int32_t i = 0; i < HEAP_CELLS; i++) {
        if (heaps->cells[i].count > MOST_IN_A_PILE) {
            add_to_mounds(heaps, room->world, &heaps->cells[i]);
        }
    }
    list_sleepers(heaps, room->world, box);
    pile_all(heaps, room);
}
