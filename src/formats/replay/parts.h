/* What the files of this folder share. */
#pragma once
#include "formats/json/field.h"
#include "pecking/formats/replay.h"

void replay_keep_track(Replay *replay, int32_t player, Track track);
void replay_free_lists(Replay *replay);

/* The `brawl` key, into a Replay and back out as a whole line. */
void read_setup(const Field *field, void *target);
void print_setup(FILE *out, const Replay *replay);
