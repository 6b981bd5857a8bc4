/* Keeps the brawl's HUD in step with the world. */
#include "view/actors/motion.h"
#include "view/happenings.h"
#include "view/hud/brawl/state.h"

#define TUG_SHARE_PER_TICK 0.1F

/* The first cob of a round makes a top hen, but not news. */
enum { SCORE_WORTH_HAILING = 3 };

static Card card_at_rest(void) {
    return (Card){.top_news.told_at = LONG_AGO,
                  .tower_news.told_at = LONG_AGO,
                  .took_over_at = LONG_AGO,
                  .refused_at = LONG_AGO,
                  .banner = {.shown_at = LONG_AGO, .hidden_at = LONG_AGO}};
}

static void read_card(const Hud *hud, Card *card, PlayerInfo player) {
    card->player = player;
    MemberId hen = card->player.hen;
    card->hen = hen == NO_MEMBER ? (BrawlerInfo){0} : brawler_info(hud->world, hen);
    card->on_tower = hen != NO_MEMBER && flock_info_of(hud->world, hen).form == FORM_TOWER;
    card->tower_ready =
        hud_allows(hud, FORM_TOWER) && card->player.loyal_close_by >= TOWER_FOLLOWERS;
    card->top = card->hen.rank == 1 && card->hen.score >= SCORE_WORTH_HAILING;
    hud_count(hud, &card->rank, card->hen.rank);
    hud_count(hud, &card->score, card->hen.score);
    hud_count(hud, &card->streak, card->hen.streak);
    hud_count(hud, &card->hits, card->hen.hits);
    hud_count(hud, &card->followers, card->player.followers);
}

static float suns_share(const BrawlInfo *info) {
    return (float)info->team_sizes[0] / (float)(info->team_sizes[0] + info->team_sizes[1]);
}

static void read_round(Hud *hud) {
    BrawlHud *brawl = hud->brawl;
    brawl->info = brawl_info(hud->world);
    brawl->share_before = brawl->share;
    brawl->share = mix(brawl->share, suns_share(&brawl->info), TUG_SHARE_PER_TICK);
    PlayerInfo players[MAX_PLAYERS];
    for (int32_t player = 0; player < brawl->info.player_count; player++) {
        players[player] = player_info(hud->world, player);
        read_card(hud, &brawl->cards[player], players[player]);
    }
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        Standings standings = ladder_standings(hud->world, team, players);
        ladder_follow(&brawl->ladders[team], &standings);
        hud_count(hud, &brawl->sizes[team], brawl->info.team_sizes[team]);
    }
}

static void calm(Card *card) {
    Counter *counters[] = {&card->rank, &card->score, &card->streak, &card->hits, &card->followers};
    for (size_t i = 0; i < SDL_arraysize(counters); i++) {
        counters[i]->changed_at = LONG_AGO;
    }
}

static void begin_round(Hud *hud) {
    BrawlHud *brawl = hud->brawl;
    int32_t played = world_level(hud->world)->round_ticks - brawl_info(hud->world).ticks_left;
    Banner hidden = card_at_rest().banner;
    *brawl = (BrawlHud){.began_at = hud->now - played, .frenzy = hidden, .weather = hidden};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        brawl->cards[player] = card_at_rest();
    }
    read_round(hud);
    brawl->share = brawl->share_before = suns_share(&brawl->info);
    brawl->sizes[0].changed_at = brawl->sizes[1].changed_at = LONG_AGO;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        calm(&brawl->cards[player]);
    }
}

bool brawl_hud_open(Hud *hud) {
    hud->brawl = SDL_malloc(sizeof *hud->brawl);
    if (hud->brawl) {
        begin_round(hud);
    }
    return hud->brawl;
}

void brawl_hud_tick(Hud *hud) {
    BrawlHud *brawl = hud->brawl;
    if (happened(hud->world, EVENT_RETRIED)) {
        begin_round(hud);
        return;
    }
    BrawlInfo before = brawl->info;
    MemberId hens[MAX_PLAYERS];
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        hens[player] = brawl->cards[player].player.hen;
    }
    read_round(hud);
    announce_round(hud, &before);
    for (int32_t player = 0; player < brawl->info.player_count; player++) {
        announce_player(hud, &brawl->cards[player], hens[player]);
    }
}

PlayerKeys keys_of_player(const HudCues *cues, int32_t player) {
    PlayerKeys keys = cues->players[player];
    return (PlayerKeys){*keys.tower.name ? keys.tower : cues->tower,
                        *keys.peck.name ? keys.peck : cues->peck};
}

float brawl_hud_draw(const Hud *hud, const HudCues *cues, float blend) {
    const BrawlHud *brawl = hud->brawl;
    int32_t players = brawl->info.player_count;
    int32_t teams[MAX_PLAYERS];
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        teams[player] = brawl->cards[player].player.team;
    }
    Sheet sheet = {.hud = hud,
                   .brawl = brawl,
                   .painter = &hud->painter,
                   .cues = cues,
                   .layout = brawl_layout(canvas_size(hud->painter.canvas), teams, players),
                   .blend = blend,
                   .seconds = hud_seconds_since(hud, brawl->began_at, blend)};
    brawl_draw_tug(&sheet);
    brawl_draw_clock(&sheet);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        if (sheet.layout.has_ladder[team]) {
            brawl_draw_ladder(&sheet, team);
        }
    }
    for (int32_t player = 0; player < players; player++) {
        brawl_draw_card(&sheet, player);
    }
    brawl_draw_banners(&sheet);
    brawl_draw_opening(&sheet);
    return sheet.layout.cards_room;
}
