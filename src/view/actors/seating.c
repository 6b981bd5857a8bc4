#include "view/actors/seating.h"

typedef enum { MATCH_BREED, MATCH_OPEN_SEAT, MATCH_ANYTHING, MATCH_COUNT } Match;

typedef struct {
    const Layout *layout;
    const Room *room;
    bool taken[MOST_SEATS];
    int32_t in_use; /* the first so many seats */
    int32_t to_deal;
} Dealer;

static bool suits(const Seat *seat, const Actor *hen, Match match) {
    return match == MATCH_ANYTHING ||
           seat->breed == (match == MATCH_BREED ? breed_of(hen->id) : ANY_BREED);
}

static void offer_seat(Dealer *dealer, Actor *hen, Match match) {
    for (int32_t nth = 0; nth < dealer->in_use; nth++) {
        const Seat *seat = &dealer->layout->seats[nth];
        if (!dealer->taken[nth] && suits(seat, hen, match)) {
            dealer->taken[nth] = true;
            dealer->to_deal--;
            hen->seat = nth;
            actor_leap(hen, dealer->room, seat->centre, 0);
            return;
        }
    }
}

/* When the flock shrinks, the last seats go out of use, and their hens fill the holes. */
static void keep_seats(Dealer *dealer, Actor *const *hens, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Actor *hen = hens[i];
        bool had_one = hen->seat != NO_SEAT;
        if (had_one && hen->seat < dealer->in_use && !dealer->taken[hen->seat]) {
            dealer->taken[hen->seat] = true;
            dealer->to_deal--;
        } else if (had_one || !hen->was_seated) {
            hen->seat = NO_SEAT;
            actor_leap(hen, dealer->room, dealer->layout->inside, 0);
        }
    }
}

void seating_arrange(const Layout *layout, const Room *room, Actor **hens, int32_t count,
                     int32_t awaited) {
    int32_t all = SDL_max(count + awaited, 1);
    Dealer dealer = {.layout = layout, .room = room, .in_use = SDL_min(layout->seat_count, all)};
    dealer.to_deal = (dealer.in_use * count + all - 1) / all;
    keep_seats(&dealer, hens, count);
    /* The latest to come are asked first, since the others are already out of sight. */
    for (int match = 0; match < MATCH_COUNT; match++) {
        for (int32_t i = count - 1; i >= 0 && dealer.to_deal > 0; i--) {
            if (hens[i]->seat == NO_SEAT) {
                offer_seat(&dealer, hens[i], (Match)match);
            }
        }
    }
    for (int32_t i = 0; i < count; i++) {
        Seat inside = {
            .centre = layout->inside, .facing = hens[i]->now.facing, .layer = -1, .shade = 0.6F};
        actor_sit(hens[i], hens[i]->seat == NO_SEAT ? &inside : &layout->seats[hens[i]->seat]);
    }
    actors_sort(hens, count);
}

void seating_clear(Actor *const *hens, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        hens[i]->seat = NO_SEAT;
        hens[i]->was_seated = false;
    }
}

void seating_place_leader(const Layout *layout, const Room *room, Actor *leader) {
    if (layout->leader.size == 0) {
        leader->role.nudge.y += layout->sag;
        return;
    }
    leader->seat = NO_SEAT;
    if (!leader->was_seated) {
        actor_leap(leader, room, layout->leader.centre, 0);
    }
    /* A peck shows through. */
    Seat seat = layout->leader;
    seat.centre.x += leader->role.nudge.x;
    seat.tilt += leader->role.tilt;
    seat.mood = leader->role.mood == MOOD_CALM ? seat.mood : leader->role.mood;
    actor_sit(leader, &seat);
    leader->firefly = layout->firefly;
}
