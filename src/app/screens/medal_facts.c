#include "app/screens/medal_facts.h"

static const struct {
    Icon icon;
    const char *one, *many;
} kinds[MEDAL_COUNT] = {[MEDAL_HENS] = {ICON_HEN, "hen", "hens"},
                        [MEDAL_OWLETS] = {ICON_OWLET, "owlet", "owlets"},
                        [MEDAL_CORN] = {ICON_CORN, "corn", "corn"},
                        [MEDAL_PAR] = {ICON_CLOCK, "s", "s"}};

/* Times count in whole seconds, as they are shown. */
static int32_t amount_of(Score score, Medal medal) {
    const int32_t amounts[MEDAL_COUNT] = {score.hens, score.owlets, score.corn,
                                          score.ticks / TICKS_PER_SECOND};
    return amounts[medal];
}

static int32_t lead_over(Score score, Score other, Medal medal) {
    int32_t more = amount_of(score, medal) - amount_of(other, medal);
    return medal == MEDAL_PAR ? -more : more;
}

Icon medal_icon(Medal medal) {
    return kinds[medal].icon;
}

Remark medal_title(const Course *course, Medal medal) {
    Remark title = {"Time"};
    if (medal != MEDAL_PAR) {
        SDL_snprintf(title.text, sizeof title.text, "All %s", kinds[medal].many);
    } else if (course->full.ticks > 0) {
        SDL_snprintf(title.text, sizeof title.text, "Par %s",
                     caption_time(course->full.ticks).text);
    }
    return title;
}

Caption medal_figure(const Course *course, Medal medal, Score score) {
    return medal == MEDAL_PAR
               ? caption_time(score.ticks)
               : caption_count(amount_of(score, medal), amount_of(course->full, medal));
}

Remark medal_shortfall(const Course *course, Medal medal, Score score) {
    Remark remark = {""};
    int32_t short_by = -lead_over(score, course->full, medal);
    if (short_by > 0 && medals_offered(course) >> medal & 1) {
        SDL_snprintf(remark.text, sizeof remark.text, "%d %s %s", short_by,
                     short_by == 1 ? kinds[medal].one : kinds[medal].many,
                     medal == MEDAL_PAR ? "over par" : "missed");
    }
    return remark;
}

Remark medal_news(Medal medal, Score score, const WinNews *news) {
    Remark remark = {""};
    int32_t lead = lead_over(score, news->to_beat, medal);
    if (news->new_medals >> medal & 1) {
        remark = (Remark){"New medal!"};
    } else if (lead > 0) {
        SDL_snprintf(remark.text, sizeof remark.text,
                     medal == MEDAL_PAR ? "New best: -%d s" : "New best: +%d", lead);
    } else if (medal == MEDAL_PAR && score.ticks < news->to_beat.ticks) {
        remark = (Remark){"New best"};
    }
    return remark;
}

void medal_row_draw(const Painter *painter, const Course *course, const Score *score, Medals held,
                    Box row) {
    Box cell = {row.x, row.y, row.w / MEDAL_COUNT, row.h};
    float middle = box_centre(row).y;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (!(medals_offered(course) >> medal & 1)) {
            continue;
        }
        bool won = held >> medal & 1;
        bool is_enough = score && medals_earned(course, *score) >> medal & 1;
        bool is_blank = !score && medal == MEDAL_PAR;
        Caption figure = medal_figure(course, medal, score ? *score : (Score){0});
        Vec2 at = {cell.x + 33, middle - 6.5F};
        paint_pill(painter, (Box){cell.x, cell.y, cell.w - 4, cell.h});
        paint_medal(painter, medal_icon(medal), (Vec2){cell.x + 16, middle}, 0.95F, won);
        text_draw(painter->font, medal_title(course, medal).text, at,
                  (TextStyle){6, COLOUR_MIST, ALIGN_LEFT, cell.w - 41});
        text_draw(painter->font, is_blank ? "-:--" : figure.text, (Vec2){at.x, middle + 5.5F},
                  (TextStyle){8, is_enough ? COLOUR_CORN : COLOUR_CREAM, ALIGN_LEFT, cell.w - 41});
        cell.x += cell.w;
    }
}
