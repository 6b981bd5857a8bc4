#include "view/audio/tunes.h"
#include "view/audio/crowd.h"

const TuneInfo tune_info[MUSIC_COUNT] = {
    [MUSIC_TITLE] = {"title", 1, false},     [MUSIC_FARM] = {"farm", 3, false},
    [MUSIC_ORCHARD] = {"orchard", 3, false}, [MUSIC_FOREST] = {"forest", 3, false},
    [MUSIC_FACTORY] = {"factory", 3, false}, [MUSIC_BRAWL] = {"brawl", 1, false},
    [MUSIC_FRENZY] = {"frenzy", 1, false},   [MUSIC_SET_PIECE] = {"set_piece", 1, false},
    [MUSIC_MAP] = {"map", 1, false},         [MUSIC_OPENING] = {"opening", 1, true},
    [MUSIC_ENDING] = {"ending", 1, false},
};

float stem_volume(int stem, int32_t hens) {
    return stem == 0 ? 1 : stem == 1 ? crowd_level(hens, 3, 11) : crowd_level(hens, 16, 40);
}

Music music_for_level(const Level *level) {
    static const Music of_theme[THEME_COUNT] = {[THEME_FARM] = MUSIC_FARM,
                                                [THEME_ORCHARD] = MUSIC_ORCHARD,
                                                [THEME_FOREST] = MUSIC_FOREST,
                                                [THEME_FACTORY] = MUSIC_FACTORY};
    return level->mode == MODE_BRAWL ? MUSIC_BRAWL : of_theme[level->theme];
}
