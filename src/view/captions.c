/* The short texts of painter.h. */
#include "pecking/view/painter.h"

Caption caption_count(int32_t count, int32_t total) {
    Caption caption;
    SDL_snprintf(caption.text, sizeof caption.text, "%d/%d", count, total);
    return caption;
}

Caption caption_number(int32_t number) {
    Caption caption;
    SDL_snprintf(caption.text, sizeof caption.text, "%d", number);
    return caption;
}

Caption caption_ordinal(int32_t number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool regular = number % 10 > 3 || number / 10 % 10 == 1;
    Caption caption = caption_number(number);
    SDL_strlcat(caption.text, endings[regular ? 0 : number % 10], sizeof caption.text);
    return caption;
}

Caption caption_time(int32_t ticks) {
    Caption caption;
    int32_t seconds = ticks / TICKS_PER_SECOND;
    SDL_snprintf(caption.text, sizeof caption.text, "%d:%02d", seconds / 60, seconds % 60);
    return caption;
}

const char *form_title(Form form) {
    static const char *const titles[] = {"Line", "Tower", "Bridge",
                                         "Ball", "Kite",  "Giant Chicken"};
    _Static_assert(SDL_arraysize(titles) == FORM_COUNT, "each form has a title");
    return titles[form];
}
