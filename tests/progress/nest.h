/* A campaign that is only in memory, with its progress in a folder of its own. */
#pragma once
#include "app/progress/progress.h"
#include "app/shell/pacer.h"
#include "support/check.h"
#include "support/scratch.h"

#define SAMPLES PECKING_SOURCE_DIR "/tests/progress/samples/"
#define TWO_WORLDS                                                                                 \
    "{\"worlds\": [{\"name\": \"Farm\", \"levels\": [\"farm/a.json\", \"farm/b.json\", "           \
    "\"farm/c.json\"]}, {\"name\": \"Wood\", \"levels\": [\"wood/d.json\", \"wood/e.json\"]}]}"

/* Every level has these to find, and a par of 30 seconds. */
#define PERFECT ((Score){.hens = 10, .owlets = 3, .corn = 20, .ticks = 30 * TICKS_PER_SECOND})
#define POOR ((Score){.hens = 9, .owlets = 2, .corn = 19, .ticks = 31 * TICKS_PER_SECOND})

typedef struct {
    Scratch scratch, folder; /* the second ends in a slash */
    CourseList campaign;
    Toasts toasts;
    Progress progress;
    int64_t now;
} Nest;

Nest *nest_open(const char *campaign);
void nest_close(Nest *nest);
/* Quits and starts again, with this campaign and no toasts. */
void nest_restart(Nest *nest, const char *campaign);
/* Lets time pass in a menu. */
void nest_wait(Nest *nest, int32_t seconds);

WinNews nest_win(Nest *nest, int32_t level, Score score);
/* A run of so many ticks, for the ghost. */
WinNews nest_win_with_run(Nest *nest, int32_t level, int32_t ticks);
/* -1 when there is none. */
int32_t nest_ghost_ticks(const Nest *nest, int32_t level);
Standing nest_standing(const Nest *nest, int32_t level);

void nest_write(const Nest *nest, const char *name, const char *text);
void nest_copy_in(const Nest *nest, const char *name, const char *from_path);
bool nest_has(const Nest *nest, const char *name);
void assert_file_holds(const Nest *nest, const char *name, const char *text);
/* The toasts are exactly one, with this heading. It is then cleared. */
void assert_told(Nest *nest, const char *heading);
/* For free. */
char *text_of(const char *path);
