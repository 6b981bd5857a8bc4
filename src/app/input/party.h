/* Who is playing a brawl: each player's device and team. */
#pragma once
#include "app/input/grip.h"
#include "pecking/sim/brawl.h"

typedef struct {
    Grip device; /* one, and no other player's; a pad's slot is kept while it is unplugged */
    int32_t team;
} PartyMember;

/* Zeroed, it has no players, and the round plays itself. */
typedef struct {
    PartyMember players[MAX_PLAYERS];
    int32_t count;
} Party;

/* For players who have not chosen. The last of them get the pads that are `present`, the first
 * share the keyboard if need be, and any others wait for a pad. */
Party party_for(BrawlSetup setup, Grip present);

/* All that a player can use. With one player or none, the first has every device. A keyboard layout
 * that nobody has goes to whoever has the other, or else to the first player. */
Grip party_grip(const Party *party, int32_t player);
/* The devices that are some player's own. */
Grip party_devices(const Party *party);
/* Whose own device this is, or NO_PLAYER. */
int32_t party_player_on(const Party *party, Grip device);

/* One press of a device's join button: onto the first team, over to the second, and out again.
 * False when four others are playing. */
bool party_cycle(Party *party, Grip device);
/* Those whose pad is not `present` leave, and later players move up. */
void party_keep_present(Party *party, Grip present);

/* The first player of several whose pad is not `present`, or NO_PLAYER. */
int32_t party_missing_pad(const Party *party, Grip present);
/* Gives her this pad, unless it is someone's. */
void party_offer_pad(Party *party, Grip pad, Grip present);
