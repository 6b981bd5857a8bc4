/* print_hashes LEVEL REPLAY: the state's hash after every second of a replay, and at its end. */
#include "pecking/formats/level_file.h"
#include "pecking/formats/replay.h"
#include <inttypes.h>

int main(int argc, char **argv) {
    static Problems problems;
    Level *level = argc == 3 ? level_read(argv[1], &problems) : NULL;
    Replay *replay = level ? replay_read(argv[2], &problems) : NULL;
    World *world = replay ? world_create(level, replay->seed) : NULL;
    if (!world) {
        problems_print(&problems, "print_hashes", stderr);
        return 1;
    }
    for (Playback playback = playback_start(replay); !playback_finished(&playback);) {
        world_step(world, playback_next(&playback));
        if (playback.tick % TICKS_PER_SECOND == 0 || playback_finished(&playback)) {
            printf("%d %016" PRIx64 "\n", (int)playback.tick, world_hash(world));
        }
    }
    world_destroy(world);
    replay_destroy(replay);
    level_destroy(level);
    return 0;
}
