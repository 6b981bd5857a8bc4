#include "app/narrator.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { TICKS_BETWEEN_POSITIONS = 6 };

static const char *const topic_names[TOPIC_COUNT] = {
    [TOPIC_WINDOW] = "window", [TOPIC_FOCUS] = "focus", [TOPIC_SCREEN] = "screen",
    [TOPIC_SELECT] = "select", [TOPIC_LEVEL] = "level", [TOPIC_STATUS] = "status",
    [TOPIC_INPUT] = "input",   [TOPIC_TICK] = "tick",   [TOPIC_RESULT] = "result",
};

void narrate(Narrator *narrator, Topic topic, const char *format, ...) {
    if (!narrator->out) {
        return;
    }
    char line[NARRATOR_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* A level's name must not be able to start a line of its own. */
    for (char *end = line; (end = strpbrk(end, "\r\n"));) {
        *end = ' ';
    }
    if (strcmp(line, narrator->said[topic]) != 0) {
        memcpy(narrator->said[topic], line, strlen(line) + 1);
        fprintf(narrator->out, "%s %s\n", topic_names[topic], line);
        fflush(narrator->out);
    }
}

void narrator_begin_screen(Narrator *narrator) {
    for (int topic = TOPIC_SCREEN; topic < TOPIC_COUNT; topic++) {
        narrator->said[topic][0] = '\0';
    }
}

static const char *status_name(WorldInfo info) {
    if (info.status != STATUS_PLAYING) {
        return info.status == STATUS_WON ? "won" : "lost";
    }
    return info.goal_out_of_reach ? "out-of-reach" : "playing";
}

static void narrate_input(Narrator *narrator, Input input) {
    Phrase held = replay_button_names(input);
    narrate(narrator, TOPIC_INPUT, "%s", held.text[0] ? held.text : "none");
}

static void narrate_leader(Narrator *narrator, const World *world, WorldInfo info) {
    FlockInfo flock = flock_info_of(world, info.focus);
    narrate(narrator, TOPIC_TICK, "%d x %.2f y %.2f hens %d %s", info.tick,
            (double)flock.feet.x / TILE, (double)flock.feet.y / TILE, flock.follower_count + 1,
            flock.grounded ? "grounded" : "airborne");
}

void narrate_play(Narrator *narrator, const Course *course, const World *world, Input input) {
    if (!narrator->out) {
        return;
    }
    WorldInfo info = world_info(world);
    narrate(narrator, TOPIC_LEVEL, "%s", course->name);
    narrate_input(narrator, input);
    if (info.focus != NO_MEMBER && info.tick % TICKS_BETWEEN_POSITIONS == 0) {
        narrate_leader(narrator, world, info);
    }
    narrate(narrator, TOPIC_STATUS, "%s", status_name(info));
    if (info.status == STATUS_WON) {
        Score score = course->last;
        narrate(narrator, TOPIC_RESULT, "hens %d owlets %d corn %d ticks %d hash %016" PRIx64,
                score.hens, score.owlets, score.corn, score.ticks, world_hash(world));
    }
}
