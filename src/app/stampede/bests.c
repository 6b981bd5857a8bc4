#include "app/stampede/bests.h"

void bests_open(Bests *bests, const char *folder, Toasts *toasts) {
    StampedeFile *file =
        keeper_open(&bests->keeper, folder, "stampede.json", "Stampede", &stampede_format, toasts);
    bests->file = file ? *file : (StampedeFile){0};
    stampede_format.destroy(file);
}

void bests_close(Bests *bests) {
    if (bests->keeper.unwritten) {
        keeper_write(&bests->keeper, &bests->file);
    }
    keeper_close(&bests->keeper);
}

void bests_tend(Bests *bests, int64_t now) {
    if (keeper_is_due(&bests->keeper, now)) {
        keeper_write(&bests->keeper, &bests->file);
    }
}

void bests_offer(Bests *bests, const Stampede *run, bool assisted) {
    BestRun *best = assisted ? &bests->file.best_assisted : &bests->file.best;
    int32_t score = stampede_score(run);
    if (score > best->score) {
        *best = (BestRun){score, stampede_hens(run), run->stage, run->ticks_run, run->seed};
        keeper_write(&bests->keeper, &bests->file);
    }
}
