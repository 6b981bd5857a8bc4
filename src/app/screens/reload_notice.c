#include "app/screens/reload_notice.h"

enum { BRIEF_TICKS = 2 * TICKS_PER_SECOND, READING_TICKS = 7 * TICKS_PER_SECOND };

#define MARGIN 8.0F
#define HUD_DEPTH 62.0F /* with the form bar */
#define HEADING_SIZE 8.0F
#define HEADING_HEIGHT 21.0F
#define REMARK_SIZE 6.5F

static const struct {
    const char *word, *heading;
} outcomes[] = {
    [RELOAD_FAILED] = {"failed", "Not reloaded: this is the last good version"},
    [RELOAD_UNCHANGED] = {"unchanged", "The level is as it was"},
    [RELOAD_IN_PLACE] = {"in-place", "Reloaded"},
    [RELOAD_FROM_START] = {"from-start", "Reloaded, from the start"},
};

ReloadNotice reload_notice(Reload outcome, const LevelSource *source, Narrator *narrator) {
    bool has_remark = source->remark[0] != '\0';
    narrator_forget(narrator, TOPIC_RELOAD);
    narrate(narrator, TOPIC_RELOAD, "%s%s%s", outcomes[outcome].word, has_remark ? " " : "",
            source->remark);
    return (ReloadNotice){outcome, .ticks_left = has_remark ? READING_TICKS : BRIEF_TICKS};
}

void reload_notice_tick(ReloadNotice *notice) {
    notice->ticks_left = SDL_max(notice->ticks_left - 1, 0);
}

void reload_notice_draw(const ReloadNotice *notice, const LevelSource *source,
                        const Painter *painter, bool below_hud) {
    if (!source->is_broken && notice->ticks_left == 0) {
        return;
    }
    const char *heading = outcomes[source->is_broken ? RELOAD_FAILED : notice->outcome].heading;
    if (!source->is_broken && notice->ended_recording) {
        heading = "Reloaded: the recording ends here";
    }
    Vec2 canvas = canvas_size(painter->canvas);
    TextStyle style = {REMARK_SIZE, COLOUR_CREAM, ALIGN_CENTRE, canvas.x - 6 * MARGIN};
    Vec2 remark = {0, 0};
    if (source->remark[0]) {
        remark = text_block_size(painter->font, source->remark, style);
        remark.y += MARGIN;
    }
    float width = text_width(painter->font, heading, HEADING_SIZE);
    width = SDL_max(width, remark.x) + 3 * MARGIN;
    Box board = {(canvas.x - width) / 2, below_hud ? HUD_DEPTH : MARGIN / 2, width,
                 HEADING_HEIGHT + remark.y};

    SDL_Color sound = source->remark[0] ? COLOUR_WOOD : COLOUR_GRASS;
    paint_slab(painter, board, source->is_broken ? COLOUR_BARN : sound);
    text_draw(painter->font, heading, (Vec2){canvas.x / 2, board.y + HEADING_HEIGHT / 2},
              (TextStyle){HEADING_SIZE, COLOUR_CREAM, ALIGN_CENTRE, style.max_width});
    text_draw_block(painter->font, source->remark,
                    (Vec2){canvas.x / 2, board.y + HEADING_HEIGHT - 2}, style);
}
