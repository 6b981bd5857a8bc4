/* Rebinding: a cell is chosen, and the next key or button goes into it. */
#include "app/screens/settings/controls_page.h"
#include "app/input/key_caps.h"
#include "app/input/verbs.h"

const char *set_title(ControlSet set) {
    static const char *const titles[SET_COUNT] = {"Arrows", "WASD", "Pad"};
    return titles[set];
}

static void publish(SettingsScreen *settings, Verb displaced) {
    Game *game = settings->screen.game;
    settings->displaced = displaced;
    settings->news_entry = page_selection(settings);
    game_settings_changed(game);
    /* What is down went down under its old meaning. */
    hive_controller_release_all(&game->controller);
    narrate(&game->narrator, TOPIC_NOTICE, "%s", settings->news);
}

static void choose_cell(Screen *screen) {
    ((SettingsScreen *)screen)->listening = true;
    narrate(&screen->game->narrator, TOPIC_NOTICE, "listening");
}

static void choose_defaults(Screen *screen) {
    SettingsScreen *settings = (SettingsScreen *)screen;
    screen->game->settings.bindings = default_bindings;
    SDL_strlcpy(settings->news, "Every key and button is as it first was.", sizeof settings->news);
    publish(settings, VERB_COUNT);
}

static bool add_entries(SettingsScreen *settings) {
    Menu *menu = &settings->screen.menu;
    settings->news[0] = '\0';
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        SDL_snprintf(settings->labels[cell], sizeof settings->labels[cell], "%s, %s",
                     verb_title(cell_verb(cell)), set_title(cell_set(cell)));
        if (!menu_add(menu, settings->labels[cell], choose_cell)) {
            return false;
        }
    }
    return menu_add(menu, "Restore defaults", choose_defaults);
}

/* The set in which the verb has this binding: the one given, or else the keyboard's other. */
static ControlSet set_holding(const Bindings *bindings, ControlSet set, Binding binding) {
    if (set == SET_PAD || bindings_verb(bindings, set, binding) != VERB_COUNT) {
        return set;
    }
    return set == SET_ARROWS ? SET_WASD : SET_ARROWS;
}

static void bind(SettingsScreen *settings, int cell, Binding binding) {
    Bindings *bindings = &settings->screen.game->settings.bindings;
    ControlSet set = cell_set(cell);
    ControlSet losers_set = set_holding(bindings, set, binding);
    Verb loser = bindings_assign(bindings, set, cell_verb(cell), binding);
    char *news = settings->news;
    size_t used = (size_t)SDL_snprintf(news, sizeof settings->news, "%s is now %s.",
                                       verb_title(cell_verb(cell)),
                                       key_in_words(key_cap_of(set, binding)).text);
    if (loser != VERB_COUNT) {
        Binding left = bindings->of[losers_set][loser][0];
        SDL_snprintf(news + used, sizeof settings->news - used, " That was %s, which %s%s.",
                     verb_title(loser), left ? "is now " : "needs another",
                     left ? key_in_words(key_cap_of(set, left)).text : "");
    }
    publish(settings, loser);
}

/* Esc, Start, a click or the other kind of device calls it off. */
static void take_press(SettingsScreen *settings, DeviceEvent heard) {
    Game *game = settings->screen.game;
    int cell = page_selection(settings);
    bool from_pad = heard.source & GRIP_PADS;
    if (from_pad && (heard.binding & ~PAD_CHORD) == PAD_LEFT_SHOULDER) {
        return; /* the start of a chord */
    }
    settings->listening = false;
    if (from_pad == (cell_set(cell) == SET_PAD) &&
        binding_is_allowed(cell_set(cell), heard.binding)) {
        audio_play_cue(game->audio, CUE_CONFIRM);
        bind(settings, cell, heard.binding);
    } else {
        audio_play_cue(game->audio, CUE_BACK);
        narrate(&game->narrator, TOPIC_NOTICE, "cancelled");
    }
}

static bool hear(SettingsScreen *settings, const SDL_Event *event) {
    DeviceEvent heard = settings->screen.game->controller.heard;
    if (!settings->listening) {
        return false;
    }
    if (heard.binding != UNBOUND || event->type == SDL_MOUSEBUTTONDOWN) {
        take_press(settings, heard);
        return true;
    }
    return heard.pressed || event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEWHEEL;
}

const Page controls_page = {add_entries, hear, controls_lay_out, controls_draw};
