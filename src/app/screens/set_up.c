/* Setting up a brawl: its choices beside a live picture of them, and a card for each player. */
#include "app/game.h"
#include "app/play/sideshow.h"
#include "app/screens/arena_picture.h"
#include "app/screens/player_card.h"
#include "pecking/view/teams.h"
#include <math.h>

/* The menu has the choices first. */
enum { START_ENTRY = CHOICE_COUNT, FIRST_CARD_ENTRY };

#define PAGE_WIDTH 612.0F
#define PICTURE_WIDTH 300.0F
#define PICTURE_HEIGHT 166.0F
#define ROW_WIDTH 298.0F
#define ROW_PITCH 27.5F
#define CARD_GAP 10.0F

typedef struct {
    Screen screen;
    Sideshow preview;
    bool preview_is_stale;
    int32_t previewed_at; /* the screen's age when its round began */
    Box page;
    int32_t changed_at[MAX_PLAYERS]; /* the screen's age when each card last changed */
} SetUp;

static void narrate_choices(const Screen *screen) {
    narrate_lobby(&screen->game->narrator, &screen->game->lobby);
}

static void change(Screen *screen, Choice choice, int step) {
    lobby_step(&screen->game->lobby, choice, step);
    ((SetUp *)screen)->preview_is_stale |= choice != CHOICE_ROUND && choice != CHOICE_DIFFICULTY;
    narrate_choices(screen);
}

static void adjust_choice(Screen *screen, int step) {
    change(screen, (Choice)screen->menu.selected, step);
}

static void choose_next(Screen *screen) {
    adjust_choice(screen, 1);
}

static void choose_start(Screen *screen) {
    Lobby *lobby = &screen->game->lobby;
    Course *arena = &lobby->arenas[lobby->arena];
    arena->setup = lobby_setup(lobby);
    screens_fade_to(&screen->game->screens, (Place){&play_screen, NULL, arena});
}

static void cycle(Screen *screen, Grip device) {
    Party *party = &screen->game->lobby.party;
    int32_t player = party_player_on(party, device);
    if (party_cycle(party, device)) {
        ((SetUp *)screen)->changed_at[player == NO_PLAYER ? party->count - 1 : player] =
            screen->age;
        audio_play_cue(screen->game->audio, CUE_CONFIRM);
        narrate_choices(screen);
    }
}

static Grip spare_devices(const Game *game) {
    return devices_present(&game->controller.devices) & ~party_devices(&game->lobby.party);
}

/* An empty card seats whatever device is spare, so the mouse alone can set everything up. */
static void choose_card(Screen *screen) {
    const Party *party = &screen->game->lobby.party;
    int32_t player = screen->menu.selected - FIRST_CARD_ENTRY;
    Grip device = player < party->count ? party->players[player].device
                                        : grip_first(spare_devices(screen->game));
    if (device) {
        cycle(screen, device);
    }
}

/* Until there is a second player, the first is whoever works the menu. */
static void follow_lone_player(Game *game) {
    Party *party = &game->lobby.party;
    if (party->count == 1) {
        party->players[0].device = habit_device(game->controller.habit);
    }
}

static bool set_up_hear(Screen *screen, const SDL_Event *event) {
    (void)event;
    Game *game = screen->game;
    DeviceEvent heard = game->controller.heard;
    if (heard.pressed & JOIN_CONTROL) {
        cycle(screen, heard.source == GRIP_KEYBOARD ? GRIP_WASD : heard.source);
        return true;
    }
    if (heard.kind == DEVICE_UNPLUGGED) {
        follow_lone_player(game);
        party_keep_present(&game->lobby.party, devices_present(&game->controller.devices));
    } else if (heard.pressed & CONTROL_DIRECTIONS) {
        follow_lone_player(game);
    }
    narrate_choices(screen);
    return false;
}

static void set_up_click(Screen *screen, Vec2 pointer) {
    Box page = ((SetUp *)screen)->page;
    if (box_holds_place((Box){page.x, page.y, PICTURE_WIDTH, PICTURE_HEIGHT}, pointer)) {
        audio_play_cue(screen->game->audio, CUE_MOVE);
        change(screen, CHOICE_ARENA, 1);
    }
}

static bool renew_preview(SetUp *set_up) {
    Game *game = set_up->screen.game;
    const Lobby *lobby = &game->lobby;
    set_up->preview_is_stale = false;
    set_up->previewed_at = set_up->screen.age;
    return sideshow_open_brawl(&set_up->preview, game, lobby->arenas[lobby->arena].level,
                               lobby_setup(lobby), 0);
}

static bool set_up_open(Screen *screen) {
    static const char *const cards[MAX_PLAYERS] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    Game *game = screen->game;
    Menu *menu = &screen->menu;
    follow_lone_player(game);
    party_keep_present(&game->lobby.party, devices_present(&game->controller.devices));
    bool added = true;
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        added = added && menu_add_dial(menu, choice_title(choice), choose_next, adjust_choice);
    }
    added = added && menu_add(menu, "Start", choose_start);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        added = added && menu_add(menu, cards[player], choose_card);
    }
    menu->selected = START_ENTRY;
    return added && renew_preview((SetUp *)screen);
}

static void set_up_close(Screen *screen) {
    sideshow_close(&((SetUp *)screen)->preview);
}

static void set_up_tick(Screen *screen) {
    SetUp *set_up = (SetUp *)screen;
    narrate_choices(screen);
    if (!set_up->preview_is_stale && !sideshow_is_through(&set_up->preview)) {
        sideshow_tick(&set_up->preview);
    } else if (!renew_preview(set_up)) {
        game_fail(screen->game);
    }
}

static void set_up_lay_out(Screen *screen, Vec2 canvas, float blend) {
    float unsettled = 1 - ease_spring(screen_seconds(screen, blend) / 0.3F);
    Box page = box_around((Vec2){canvas.x / 2, canvas.y / 2 + 6 + 24 * unsettled}, PAGE_WIDTH, 292);
    ((SetUp *)screen)->page = page;
    MenuEntry *entries = screen->menu.entries;
    for (int row = 0; row <= START_ENTRY; row++) {
        entries[row].box = (Box){page.x + page.w - ROW_WIDTH, page.y + ROW_PITCH * (float)row,
                                 ROW_WIDTH, row == START_ENTRY ? 28.0F : 23.0F};
    }
    float pitch = (page.w + CARD_GAP) / MAX_PLAYERS;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        entries[FIRST_CARD_ENTRY + player].box =
            (Box){page.x + pitch * (float)player, page.y + page.h - PLAYER_CARD_HEIGHT,
                  pitch - CARD_GAP, PLAYER_CARD_HEIGHT};
    }
}

static void draw_heading(const Painter *painter, Vec2 centre, float seconds) {
    const char *heading = "Barnyard Brawl";
    TextStyle style = {17, COLOUR_CREAM, ALIGN_CENTRE, 0};
    text_draw(painter->font, heading, centre, style);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        float reach = text_width(painter->font, heading, style.size) / 2 + 20;
        Vec2 at = {centre.x + (team == 0 ? -reach : reach), centre.y};
        float sway = 0.12F * sinf(seconds * 2.2F + 3 * (float)team);
        team_draw_emblem(&painter->figures, team,
                         (Placement){at, {1.2F, 1.2F}, sway, COLOUR_WHITE});
    }
}

static void draw_rules(const Painter *painter, Box box) {
    static const struct {
        Icon icon;
        const char *text;
    } lines[] = {
        {ICON_CAPTURE, "Peck a rival three times and she joins your team. The larger team wins."},
        {ICON_CORN, "Corn, streaks of hits and captures lift you up the pecking order."},
        {ICON_CROWN,
         "Hens follow the best hen near them. Ten make a tower, and all vote for the MVP."},
    };
    canvas_fill_round(painter->canvas, box, 10, colour_faded(COLOUR_INK, 0.74F));
    for (size_t i = 0; i < SDL_arraysize(lines); i++) {
        Vec2 at = {box.x + 15, box_centre(box).y + 14 * ((float)i - 1)};
        paint_icon(painter, lines[i].icon, at, 0.75F);
        text_draw(painter->font, lines[i].text, (Vec2){at.x + 12, at.y},
                  (TextStyle){7, COLOUR_CREAM, ALIGN_LEFT, box.w - 36});
    }
}

static void draw_choices(const Screen *screen, float seconds) {
    const Lobby *lobby = &screen->game->lobby;
    const Painter *painter = &screen->game->painter;
    Icon sky = lobby->choices.weather_changes
                   ? weather_icon((Weather)((int)seconds % WEATHER_COUNT))
                   : weather_icon(lobby->choices.weather);
    Icon icons[CHOICE_COUNT] = {ICON_STAR, ICON_HEN, ICON_CLOCK, sky, ICON_STREAK};
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        menu_draw_dial(&screen->menu.entries[choice], painter, icons[choice],
                       lobby_choice_text(lobby, choice).text);
    }
    MenuEntry start = screen->menu.entries[START_ENTRY];
    start.label = lobby->party.count > 0 ? "Start" : "Watch";
    menu_draw_button(&start, painter, COLOUR_BARN);
    if (screen->menu.selected == START_ENTRY) {
        menu_draw_hen(&start, painter, seconds);
    }
}

static void set_up_draw(Screen *screen, float blend) {
    const SetUp *set_up = (SetUp *)screen;
    Game *game = screen->game;
    const Painter *painter = &game->painter;
    float seconds = screen_seconds(screen, blend);
    Box page = set_up->page;
    paint_shade(painter, fminf(seconds * 3, 0.6F));
    draw_heading(painter, (Vec2){box_centre(page).x, page.y - 21}, seconds);
    arena_picture_draw(game, &set_up->preview, (Box){page.x, page.y, PICTURE_WIDTH, PICTURE_HEIGHT},
                       seconds - (float)set_up->previewed_at / TICKS_PER_SECOND);
    draw_choices(screen, seconds);
    draw_rules(painter, (Box){page.x, page.y + PICTURE_HEIGHT + 6, page.w, 48});
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const MenuEntry *entry = &screen->menu.entries[FIRST_CARD_ENTRY + player];
        PlayerCard card = {&game->lobby.party,
                           player,
                           spare_devices(game),
                           entry->box,
                           entry->glow,
                           seconds - (float)set_up->changed_at[player] / TICKS_PER_SECOND,
                           &game->settings.bindings};
        player_card_draw(painter, card, seconds);
    }
    screen_draw_footer(screen);
}

const ScreenKind set_up_screen = {
    .name = "set-up",
    .size = sizeof(SetUp),
    .open = set_up_open,
    .close = set_up_close,
    .back = choose_back,
    .click = set_up_click,
    .hear = set_up_hear,
    .tick = set_up_tick,
    .lay_out = set_up_lay_out,
    .draw = set_up_draw,
};
