/* How a score measures up to each of a level's medals, in figures and in words. */
#pragma once
#include "app/progress/progress.h"
#include "pecking/view/medal.h"

typedef struct {
    char text[40];
} Remark;

Icon medal_icon(Medal medal);
/* "All hens", or "Par 1:30". */
Remark medal_title(const Course *course, Medal medal);
/* "18/20", or "1:42". */
Caption medal_figure(const Course *course, Medal medal, Score score);
/* "2 hens missed", or "12 s over par"; empty if the score earns it, or it is not offered. */
Remark medal_shortfall(const Course *course, Medal medal, Score score);
/* "New medal!", or a best such as "New best: +2"; empty if neither. */
Remark medal_news(Medal medal, Score score, const WinNews *news);

/* A row of the medals on offer, each with its title and the figure of this score, which may be
 * NULL for a level that has not been won. */
void medal_row_draw(const Painter *painter, const Course *course, const Score *score, Medals held,
                    Box row);
