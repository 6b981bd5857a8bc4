/* Files named on the command line. Each call prints its problems to standard error. */
#pragma once
#include "pecking/formats/campaign.h"
#include "pecking/formats/level_file.h"
#include "pecking/formats/maps.h"
#include "pecking/formats/replay.h"

/* Each is NULL when the file cannot be used. */
Level *load_level(const char *path);
Replay *load_replay(const char *path);
Campaign *load_campaign(const char *path);

/* load_level that leaves the printing to its caller, and tells of every file that it reads. */
Level *load_level_quietly(const char *path, FileListener listener, Problems *problems);

/* replay_level: the level for a run of this replay, or of none, as a copy for level_destroy. */
Level *level_for_replay(const Level *level, const Replay *replay, const char *replay_path);

bool save_replay(const Replay *replay, const char *path);

/* playback_verify, for after each step. */
void warn_if_replay_differs(Playback *playback, const World *world, const char *replay_path);
