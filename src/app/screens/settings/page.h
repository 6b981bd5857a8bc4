/* The settings screen's insides. Its menu is the tabs, and then the entries of the open page. */
#pragma once
#include "app/game.h"

typedef enum { TAB_GENERAL, TAB_ASSISTS, TAB_CONTROLS, TAB_BACK, TAB_COUNT } Tab;

typedef struct {
    Screen screen;
    Tab page;
    bool dragging; /* the selected slider */

    /* The controls page's. */
    bool listening; /* for the selected cell's new key or button */
    char news[160]; /* of the last change; it stays while `news_entry` is selected */
    int news_entry;
    Verb displaced; /* by that change, or VERB_COUNT */
    char labels[VERB_COUNT * SET_COUNT][32];
} SettingsScreen;

typedef struct {
    bool (*add_entries)(SettingsScreen *settings);
    bool (*hear)(SettingsScreen *settings, const SDL_Event *event);
    void (*lay_out)(SettingsScreen *settings, Box box);
    void (*draw)(const SettingsScreen *settings, Box box, float seconds);
} Page;

/* The first serves both the general settings and the assists. */
extern const Page options_page, controls_page;

/* The selected entry of the page, from 0; negative on a tab. */
static inline int page_selection(const SettingsScreen *settings) {
    return settings->screen.menu.selected - TAB_COUNT;
}

static inline MenuEntry *page_entry(const SettingsScreen *settings, int index) {
    return &settings->screen.menu.entries[TAB_COUNT + index];
}
