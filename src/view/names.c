#include "pecking/view/names.h"
#include "pecking/sim/level.h"
#include "pecking/view/dice.h"
#include <SDL.h>

static const char *const given[] = {
    "Acorn",  "Ada",    "Agnes",  "Aster",  "Bagel",  "Basil",  "Bea",    "Beryl",  "Bess",
    "Biddy",  "Bijou",  "Blini",  "Bobbin", "Bonnie", "Brie",   "Bun",    "Button", "Caper",
    "Chai",   "Cherry", "Chive",  "Cleo",   "Clover", "Cocoa",  "Cookie", "Cress",  "Crumb",
    "Dahlia", "Daisy",  "Dill",   "Dimple", "Dolly",  "Doris",  "Dot",    "Dulcie", "Edie",
    "Effie",  "Elsie",  "Enid",   "Etta",   "Fennel", "Fern",   "Fig",    "Flo",    "Fudge",
    "Gertie", "Gilly",  "Goldie", "Greta",  "Hattie", "Hazel",  "Hetty",  "Hilda",  "Holly",
    "Honey",  "Ida",    "Iris",   "Ivy",    "Jam",    "Jelly",  "Joy",    "June",   "Kiwi",
    "Lark",   "Lemon",  "Lentil", "Lottie", "Lulu",   "Mabel",  "Madge",  "Maisie", "Mango",
    "Maple",  "Maud",   "Mavis",  "Midge",  "Millet", "Minty",  "Miso",   "Mochi",  "Muffin",
    "Myrtle", "Nell",   "Nettle", "Noodle", "Nora",   "Oats",   "Olive",  "Opal",   "Pansy",
    "Peach",  "Pearl",  "Pebble", "Pecan",  "Peggy",  "Penny",  "Pepper", "Pesto",  "Pickle",
    "Pip",    "Plum",   "Polly",  "Poppy",  "Posy",   "Prue",   "Quince", "Radish", "Raisin",
    "Rosie",  "Ruby",   "Rusk",   "Sage",   "Scone",  "Sorrel", "Sprout", "Sukie",  "Sybil",
    "Tansy",  "Teasel", "Thyme",  "Tilly",  "Toffee", "Trixie", "Tulip",  "Una",    "Vera",
    "Violet", "Waffle", "Willa",  "Winnie", "Wren",   "Yarrow", "Zinnia", "Zuzu"};

static const char *const titles[] = {"Aunt", "Big",  "Chef", "Dame", "Doc", "Gran", "Lady",
                                     "Ma",   "Miss", "Nan",  "Old",  "Sly", "Wee",  "Zany"};

/* A family name is one of each. */
static const char *const stems[] = {"Bran", "Cob", "Corn", "Dew",  "Egg", "Fuss", "Hay",
                                    "Hop",  "Oat", "Peck", "Puff", "Rye", "Seed"};
static const char *const endings[] = {"bury", "by",  "combe", "dale", "foot", "kin",
                                      "ley",  "low", "shaw",  "ton",  "wick"};

enum {
    GIVEN = SDL_arraysize(given),
    TITLES = SDL_arraysize(titles),
    STEMS = SDL_arraysize(stems),
    FAMILIES = STEMS * SDL_arraysize(endings),
};
_Static_assert(GIVEN *(1 + TITLES + FAMILIES) >= BRAWL_MAX_HENS, "a name for every hen");

static int32_t common_factor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The nth of `count` cards, shuffled: a stride that shares no factor with it meets each once. */
static int32_t dealt(Dice dice, int32_t nth, int32_t count) {
    int32_t stride = 2 + dice_below(&dice, count - 3);
    while (common_factor(stride, count) != 1) {
        stride++;
    }
    return (dice_below(&dice, count) + nth * stride) % count;
}

/* Each run of GIVEN ids uses every given name once, and no two runs add the same to one. */
HenName hen_name(uint32_t seed, MemberId hen) {
    int32_t run = hen / GIVEN;
    int32_t first = dealt(dice_for(seed, 0, run), hen % GIVEN, GIVEN);
    Dice dice = dice_for(seed, 1, first);
    HenName name;
    if (run == 0) {
        SDL_strlcpy(name.text, given[first], sizeof name.text);
    } else if (run <= TITLES) {
        SDL_snprintf(name.text, sizeof name.text, "%s %s", titles[dealt(dice, run - 1, TITLES)],
                     given[first]);
    } else {
        int32_t family = dealt(dice, run - 1 - TITLES, FAMILIES);
        SDL_snprintf(name.text, sizeof name.text, "%s %s%s", given[first], stems[family % STEMS],
                     endings[family / STEMS]);
    }
    return name;
}
