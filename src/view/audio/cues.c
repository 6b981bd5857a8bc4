#include "view/audio/cues.h"
#include "pecking/sim/tuning.h"
#include <SDL.h>

static const Effect effects[CUE_COUNT] = {
    [CUE_MOVE] = EFFECT_MOVE,
    [CUE_CONFIRM] = EFFECT_CONFIRM,
    [CUE_BACK] = EFFECT_BACK,
    [CUE_COUNT_HEN] = EFFECT_COUNT_HEN,
    [CUE_MEDAL] = EFFECT_MEDAL,
    [CUE_ACHIEVEMENT] = EFFECT_ACHIEVEMENT,
    [CUE_MAP_STEP] = EFFECT_MAP_STEP,
    [CUE_TRANSITION] = EFFECT_TRANSITION,
    [CUE_COUNTDOWN] = EFFECT_COUNTDOWN,
    [CUE_GO] = EFFECT_GO,
    [CUE_TALLY] = EFFECT_TALLY,
    [CUE_VOTE] = EFFECT_VOTE,
    [CUE_DRUM_ROLL] = EFFECT_DRUM_ROLL,
    [CUE_MVP] = EFFECT_MVP,
    [CUE_ROUND_WON] = EFFECT_ROUND_WON,
    [CUE_ROUND_LOST] = EFFECT_ROUND_LOST,
    [CUE_ROUND_DRAWN] = EFFECT_ROUND_DRAWN,
};

static Cued unless_resting(Cues *cues, MenuCue cue, uint64_t now, int variant) {
    const EffectInfo *info = &effect_info[effects[cue]];
    if (now < cues->rested_at[cue]) {
        return (Cued){.effect = effects[cue]};
    }
    /* Half a tick short, since frames do not come evenly. */
    cues->rested_at[cue] = now + (uint64_t)((1000 * info->rest_ticks - 500) / TICKS_PER_SECOND);
    cues->next_variant[cue] = (variant + 1) % info->variants;
    return (Cued){effects[cue], {.variant = variant, .volume = 1}};
}

Cued cues_next(Cues *cues, MenuCue cue, uint64_t now) {
    return unless_resting(cues, cue, now, cues->next_variant[cue]);
}

Cued cues_rising(Cues *cues, MenuCue cue, uint64_t now, int32_t nth, int32_t count) {
    int variants = effect_info[effects[cue]].variants;
    int64_t variant = (int64_t)nth * variants / SDL_max(count, variants);
    return unless_resting(cues, cue, now, (int)SDL_clamp(variant, 0, variants - 1));
}
