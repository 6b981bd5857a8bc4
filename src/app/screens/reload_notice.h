/* What a designer is told when she saves the level that is being played. */
#pragma once
#include "app/files/level_source.h"
#include "app/narrator/narrator.h"
#include "pecking/view/painter.h"

typedef enum {
    RELOAD_NONE,
    RELOAD_FAILED,
    RELOAD_UNCHANGED,
    RELOAD_IN_PLACE,
    RELOAD_FROM_START,
} Reload;

/* Starts as {0}. */
typedef struct {
    Reload outcome;
    bool ended_recording;
    int32_t ticks_left;
} ReloadNotice;

ReloadNotice reload_notice(Reload outcome, const LevelSource *source, Narrator *narrator);
void reload_notice_tick(ReloadNotice *notice);
/* An error stays for as long as the file has it. */
void reload_notice_draw(const ReloadNotice *notice, const LevelSource *source,
                        const Painter *painter, bool below_hud);
