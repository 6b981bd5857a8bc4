/* Chooses a stage's set pieces, and joins them. */
#include "tools/stampede/backdrop.h"
#include "tools/stampede/pieces.h"

/* In tiles. Behind the start and past the coop there is room for the flock. */
enum { LEAST_ROOM = 20, MOST_ROOM = 64, DRIFT = 8 };
enum { SHORTEST_TICKS = 19 * TICKS_PER_SECOND, TICKS_A_HEAT = 2 * TICKS_PER_SECOND / 5 };

typedef struct {
    void (*lay)(Land *land);
    int32_t first_stage;
    Form form;
    bool is_rich; /* it has a high road */
} Piece;

static const Piece pieces[] = {
    {piece_hill, 1, FORM_LINE, false},          {piece_downhill, 1, FORM_LINE, false},
    {piece_brooks, 1, FORM_LINE, false},        {piece_spring_cliffs, 1, FORM_LINE, false},
    {piece_lookout, 1, FORM_LINE, true},        {piece_plank_road, 1, FORM_LINE, true},
    {piece_sky_islands, 2, FORM_LINE, true},    {piece_stepping_stones, 2, FORM_LINE, false},
    {piece_lures, 2, FORM_LINE, false},         {piece_rotten_bridge, 3, FORM_LINE, false},
    {piece_crumbling_road, 4, FORM_LINE, true}, {piece_tower_cliff, 2, FORM_TOWER, false},
    {piece_tower_roost, 3, FORM_TOWER, true},   {piece_bridge_gorge, 3, FORM_BRIDGE, false},
    {piece_fox_alley, 4, FORM_BALL, false},     {piece_ball_lake, 5, FORM_BALL, false},
    {piece_ramparts, 5, FORM_GIANT, false},     {piece_thorn_field, 7, FORM_GIANT, false},
    {piece_kite_flight, 6, FORM_KITE, true},
};
enum { PIECE_COUNT = sizeof pieces / sizeof *pieces };

/* The stage that brings each form in, and a flock that can spare many hens and still make it.
 * A form with no row is allowed from the start. */
static const struct {
    int32_t stage, flock;
} needs[FORM_COUNT] = {[FORM_TOWER] = {2, 36},
                       [FORM_BRIDGE] = {3, 45},
                       [FORM_BALL] = {4, 50},
                       [FORM_GIANT] = {5, 80},
                       [FORM_KITE] = {6, 65}};

typedef struct {
    uint32_t seed;
    int32_t number, flock;
} Order;

typedef struct {
    int32_t count;
    int32_t cards[PIECE_COUNT];
} Deck;

int32_t stampede_piece_count(void) {
    return PIECE_COUNT;
}

int32_t stampede_target(int32_t flock) {
    return flock >= STAMPEDE_LAST_STAGE_FLOCK ? STAMPEDE_FULL_FLOCK
                                              : most(2 * flock, STAMPEDE_SMALLEST_TARGET);
}

/* Two stages share a shuffle and deal from its opposite ends, so they have little in common. */
static Deck deck_for(Order order, bool windy) {
    uint64_t luck = ~((uint64_t)order.seed << 32 | (uint32_t)(order.number + 1) / 2);
    int32_t shuffled[PIECE_COUNT] = {0};
    for (int32_t i = 0; i < PIECE_COUNT; i++) {
        int32_t place = luck_between(&luck, 0, i);
        shuffled[i] = shuffled[place];
        shuffled[place] = i;
    }
    Deck deck = {0};
    for (int32_t i = 0; i < PIECE_COUNT; i++) {
        int32_t card = shuffled[order.number % 2 ? i : PIECE_COUNT - 1 - i];
        const Piece *piece = &pieces[card];
        if (order.number >= piece->first_stage && order.flock >= needs[piece->form].flock &&
            !(windy && piece->form == FORM_KITE)) {
            deck.cards[deck.count++] = card;
        }
    }
    return deck;
}

/* Between pieces there is a checkpoint, and the ground is led back toward its first height. */
static void lay_piece(Land *land, int32_t card) {
    if (land->stage.pieces) {
        land_place(land, ENTITY_CHECKPOINT, land->x, 0);
    }
    land_flat(land, 3);
    if (land->ground < LAND_HEIGHT / 2 - DRIFT) {
        land_descend(land, 3);
    } else if (land->ground > LAND_HEIGHT / 2 + 2 * DRIFT) {
        land_climb(land, 2, 7);
    }
    pieces[card].lay(land);
    land->stage.pieces |= 1U << card;
}

/* What the next piece should be, if the deck has such a one. */
typedef enum { WISH_ON_FOOT, WISH_HIGH_ROAD, WISH_FORM, WISH_ANY } Wish;

static bool is_wished(const Piece *piece, Wish wish, int32_t stage) {
    bool brings_one_in = false;
    for (int32_t form = 0; form < FORM_COUNT; form++) {
        brings_one_in |= needs[form].stage == stage;
    }
    switch (wish) {
    case WISH_ON_FOOT:
        return piece->form == FORM_LINE && !piece->is_rich;
    case WISH_HIGH_ROAD:
        return piece->form == FORM_LINE && piece->is_rich;
    case WISH_FORM:
        return piece->form != FORM_LINE && (!brings_one_in || needs[piece->form].stage == stage);
    default:
        return true;
    }
}

/* The first piece not yet laid that meets the wish, or -1. */
static int32_t draw(const Deck *deck, uint32_t laid, Wish wish, int32_t stage) {
    for (int32_t i = 0; i < deck->count; i++) {
        int32_t card = deck->cards[i];
        if (!(laid >> card & 1) && is_wished(&pieces[card], wish, stage)) {
            return card;
        }
    }
    return -1;
}

/* Every rhythm has a high road and a form among its first three. */
static void lay_pieces(Land *land, Order order) {
    enum { BEATS = 5 };
    static const Wish rhythms[][BEATS] = {
        {WISH_ON_FOOT, WISH_HIGH_ROAD, WISH_FORM, WISH_ANY, WISH_ON_FOOT},
        {WISH_HIGH_ROAD, WISH_FORM, WISH_ON_FOOT, WISH_ANY, WISH_HIGH_ROAD},
        {WISH_ON_FOOT, WISH_FORM, WISH_HIGH_ROAD, WISH_ANY, WISH_ON_FOOT},
        {WISH_FORM, WISH_ON_FOOT, WISH_HIGH_ROAD, WISH_ANY, WISH_ON_FOOT},
    };
    const Wish *rhythm = rhythms[order.number == 1 ? 0 : roll(land, 0, 3)];
    Deck deck = deck_for(order, land->windy);
    int32_t length = SHORTEST_TICKS + TICKS_A_HEAT * land->heat;
    for (int32_t beat = 0; beat < 2 * BEATS && (beat < 3 || land_par_ticks(land) < length);
         beat++) {
        int32_t card = draw(&deck, land->stage.pieces, rhythm[beat % BEATS], order.number);
        if (card >= 0) {
            lay_piece(land, card);
        }
    }
}

/* Nothing here can cost a hen, and the last slope is for the full flock to pour down. */
static void lay_home_stretch(Land *land) {
    static void (*const stretch[])(Land *) = {piece_downhill, piece_spring_cliffs, piece_ramparts,
                                              piece_downhill};
    for (size_t i = 0; i < sizeof stretch / sizeof *stretch; i++) {
        land_flat(land, 3);
        stretch[i](land);
        land_place(land, ENTITY_CHECKPOINT, land->x - 1, 0);
    }
    land_descend(land, 8);
}

static void lay_stage(Land *land, Order order, bool is_last) {
    land_flat(land, by_heat(land, LEAST_ROOM, MOST_ROOM));
    land_place(land, ENTITY_LEADER, land->x, 0)->count = order.flock - 1;
    if (order.number == 1) {
        land_place(land, ENTITY_SIGN, land->x + 3, 0)->count = FORM_LINE;
    }
    land_flat(land, 8);
    if (is_last) {
        lay_home_stretch(land);
    } else {
        lay_pieces(land, order);
    }
    land_flat(land, by_heat(land, 4, 7));
    land_place(land, ENTITY_COOP, land->x, 0);
}

static bool dress(Level *level, const Backdrop *backdrop, int32_t stage) {
    level->theme = backdrop->theme;
    level->weather = backdrop->weather;
    level->wind = backdrop->wind;
    level->forms = 0;
    for (int32_t form = 0; form < FORM_COUNT; form++) {
        level->forms |= (uint32_t)(stage >= needs[form].stage) << form;
    }
    level->name = backdrop_name(backdrop);
    return level->name != NULL;
}

StampedeStage stampede_stage(uint32_t seed, int32_t number, int32_t flock) {
    Land *land = calloc(1, sizeof *land);
    if (!land) {
        return (StampedeStage){0};
    }
    int32_t target = stampede_target(flock);
    bool is_last = target == STAMPEDE_FULL_FLOCK;
    Backdrop backdrop = backdrop_for(seed, number, is_last);
    land->luck = (uint64_t)seed << 32 | (uint32_t)number;
    land->heat = is_last ? MOST_HEAT : least(number - 1, MOST_HEAT);
    land->windy = backdrop.weather == WEATHER_WIND || backdrop.weather == WEATHER_STORM;
    land->ground = land->highest = land->lowest = LAND_HEIGHT / 2;
    lay_stage(land, (Order){seed, number, flock}, is_last);
    int32_t par_ticks = land_par_ticks(land);
    land_flat(land, by_heat(land, LEAST_ROOM, MOST_ROOM / 2));

    Level *level = land_to_level(land, target - flock);
    StampedeStage stage = land->stage;
    free(land);
    if (level && dress(level, &backdrop, is_last ? INT32_MAX : number)) {
        level->par_ticks = par_ticks;
        level->goal_hens = is_last ? STAMPEDE_FULL_FLOCK : 1;
        stage.level = level;
    } else {
        level_destroy(level);
    }
    return stage;
}
