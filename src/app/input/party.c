#include "app/input/party.h"

enum { KEYBOARD_LAYOUTS = 2 };

static int32_t count_of(Grip grip) {
    int32_t count = 0;
    for (; grip; grip &= ~grip_first(grip)) {
        count++;
    }
    return count;
}

Party party_for(BrawlSetup setup, Grip present) {
    Party party = {.count = setup.player_count};
    int32_t without_pads = party.count - count_of(present & GRIP_PADS);
    for (int32_t i = 0; i < party.count; i++) {
        bool on_keys = i < without_pads && i < KEYBOARD_LAYOUTS;
        Grip spare = (on_keys ? GRIP_KEYBOARD : GRIP_PADS) & ~party_devices(&party);
        Grip device = grip_first(spare & present ? spare & present : spare);
        party.players[i] = (PartyMember){device, setup.player_teams[i]};
    }
    return party;
}

Grip party_devices(const Party *party) {
    Grip devices = 0;
    for (int32_t i = 0; i < party->count; i++) {
        devices |= party->players[i].device;
    }
    return devices;
}

Grip party_grip(const Party *party, int32_t player) {
    if (party->count <= 1 || player >= party->count) {
        return player == 0 ? GRIP_ALL : 0;
    }
    Grip own = party->players[player].device;
    Grip spare_keys = GRIP_KEYBOARD & ~party_devices(party);
    bool has_spare_keys = spare_keys == GRIP_KEYBOARD ? player == 0 : own & GRIP_KEYBOARD;
    return has_spare_keys ? own | spare_keys : own;
}

int32_t party_player_on(const Party *party, Grip device) {
    for (int32_t i = 0; i < party->count; i++) {
        if (party->players[i].device == device) {
            return i;
        }
    }
    return NO_PLAYER;
}

void party_keep_present(Party *party, Grip present) {
    Party staying = {0};
    for (int32_t i = 0; i < party->count; i++) {
        if (party->players[i].device & present) {
            staying.players[staying.count++] = party->players[i];
        }
    }
    *party = staying;
}

bool party_cycle(Party *party, Grip device) {
    int32_t player = party_player_on(party, device);
    if (player == NO_PLAYER && party->count == MAX_PLAYERS) {
        return false;
    }
    if (player == NO_PLAYER) {
        party->players[party->count++] = (PartyMember){device, 0};
    } else if (++party->players[player].team == TEAM_COUNT) {
        party_keep_present(party, ~device);
    }
    return true;
}

int32_t party_missing_pad(const Party *party, Grip present) {
    for (int32_t i = 0; i < party->count && party->count > 1; i++) {
        if (!(party->players[i].device & present)) {
            return i;
        }
    }
    return NO_PLAYER;
}

void party_offer_pad(Party *party, Grip pad, Grip present) {
    int32_t player = party_missing_pad(party, present);
    if (player != NO_PLAYER && party_player_on(party, pad) == NO_PLAYER) {
        party->players[player].device = pad;
    }
}
