/* A page of switches, sliders and choices, beside a card that explains the selected one. */
#include "app/screens/settings/option_rows.h"
#include "app/screens/settings/page.h"
#include "pecking/view/postcard.h"
#include <math.h>

#define ROW_WIDTH 376.0F
#define ROW_HEIGHT 24.0F
#define KNOB 12.0F

enum { SLIDER_STEP = 5 };

static Option option_at(const SettingsScreen *settings, int row) {
    return (Option)(row + (settings->page == TAB_ASSISTS ? FIRST_ASSIST : 0));
}

static int row_count(const SettingsScreen *settings) {
    return settings->page == TAB_ASSISTS ? OPTION_COUNT - FIRST_ASSIST : FIRST_ASSIST;
}

static bool is_slider(Option option) {
    return !option_is_switch(option) && !option_kinds[option].choices;
}

static void set_selected(SettingsScreen *settings, int32_t value) {
    Game *game = settings->screen.game;
    Option option = option_at(settings, page_selection(settings));
    int32_t before = settings_get(&game->settings, option);
    settings_set(&game->settings, option, value);
    value = settings_get(&game->settings, option);
    if (value != before) {
        game_settings_changed(game);
        audio_play_cue(game->audio, CUE_MOVE);
        narrate(&game->narrator, TOPIC_CHOICES, "%s %d", option_kinds[option].name, value);
    }
}

static void adjust(Screen *screen, int step) {
    SettingsScreen *settings = (SettingsScreen *)screen;
    Option option = option_at(settings, page_selection(settings));
    int32_t value = settings_get(&screen->game->settings, option);
    int32_t values = option_kinds[option].most + 1;
    set_selected(settings,
                 is_slider(option) ? value + step * SLIDER_STEP : (value + step + values) % values);
}

static void choose(Screen *screen) {
    adjust(screen, 1);
}

static bool add_entries(SettingsScreen *settings) {
    bool added = true;
    for (int row = 0; added && row < row_count(settings); row++) {
        added = menu_add_dial(&settings->screen.menu, option_rows[option_at(settings, row)].label,
                              choose, adjust);
    }
    return added;
}

static Box track_of(Box row) {
    return (Box){row.x + 172, box_centre(row).y - 4.5F, 140, 7};
}

static Box choice_box(Box row, const OptionKind *kind, int32_t value) {
    float left = track_of(row).x - 8;
    float pitch = (row.x + row.w - 4 - left) / (float)(kind->most + 1);
    return (Box){left + pitch * (float)value, row.y + 3.5F, pitch - 3, row.h - 9};
}

/* False unless the pointer is on one of the selected row's choices. */
static bool pick_choice(SettingsScreen *settings, Vec2 pointer) {
    const OptionKind *kind = &option_kinds[option_at(settings, page_selection(settings))];
    for (int32_t value = 0; kind->choices && value <= kind->most; value++) {
        Box cell = choice_box(page_entry(settings, page_selection(settings))->box, kind, value);
        if (fabsf(pointer.x - box_centre(cell).x) <= cell.w / 2 + 1.5F) {
            set_selected(settings, value);
            return true;
        }
    }
    return false;
}

static void slide_to(SettingsScreen *settings, Vec2 pointer) {
    const OptionKind *kind = &option_kinds[option_at(settings, page_selection(settings))];
    Box track = track_of(page_entry(settings, page_selection(settings))->box);
    float steps = (pointer.x - track.x) / track.w * (float)(kind->most - kind->least) / SLIDER_STEP;
    set_selected(settings, kind->least + (int32_t)lroundf(steps) * SLIDER_STEP);
}

/* The mouse takes a slider straight to where it is pressed or dragged. */
static bool hear(SettingsScreen *settings, const SDL_Event *event) {
    Game *game = settings->screen.game;
    const Mouse *mouse = &game->controller.devices.mouse;
    bool clicks = game->controller.heard.kind == DEVICE_CLICK;
    SDL_Point at = clicks ? (SDL_Point){event->button.x, event->button.y} : mouse->at;
    Vec2 pointer = window_pointer(&game->window, at.x, at.y, canvas_size(game->painter.canvas));
    bool on_row =
        clicks && menu_point(&settings->screen.menu, pointer) && page_selection(settings) >= 0;
    bool on_slider = on_row && is_slider(option_at(settings, page_selection(settings)));
    if (on_slider) {
        Box row = page_entry(settings, page_selection(settings))->box;
        settings->dragging = pointer.x > track_of(row).x - KNOB;
    } else if (event->type != SDL_MOUSEMOTION || !mouse->down) {
        settings->dragging = false;
    }
    if (settings->dragging) {
        slide_to(settings, pointer);
    }
    return on_slider || settings->dragging || (on_row && pick_choice(settings, pointer));
}

static void lay_out(SettingsScreen *settings, Box box) {
    float pitch = (box.h - ROW_HEIGHT) / (float)(row_count(settings) - 1);
    for (int row = 0; row < row_count(settings); row++) {
        page_entry(settings, row)->box =
            (Box){box.x, box.y + pitch * (float)row, ROW_WIDTH, ROW_HEIGHT};
    }
}

static void draw_track(const Painter *painter, Box track, float share) {
    Canvas *canvas = painter->canvas;
    Box knob = box_around((Vec2){track.x + track.w * share, box_centre(track).y}, KNOB, KNOB);
    canvas_fill_round(canvas, box_grown(track, 1.2F), 4.7F, COLOUR_INK);
    canvas_fill_round(canvas, (Box){track.x, track.y, track.w * share, track.h}, 3.5F, COLOUR_CORN);
    canvas_fill_round(canvas, box_grown(knob, 1.2F), KNOB / 2 + 1.2F, COLOUR_INK);
    canvas_fill_round(canvas, knob, KNOB / 2, COLOUR_CREAM);
}

static void draw_level(const Painter *painter, Box row, Option option, int32_t value) {
    const OptionKind *kind = &option_kinds[option];
    Box track = track_of(row);
    Caption reading = caption_number(value);
    SDL_strlcat(reading.text, "%", sizeof reading.text);
    if (option_is_switch(option)) {
        track = (Box){track.x + track.w - 20, track.y, 20, track.h};
        SDL_strlcpy(reading.text, value ? "On" : "Off", sizeof reading.text);
    }
    draw_track(painter, track, (float)(value - kind->least) / (float)(kind->most - kind->least));
    text_draw(painter->font, reading.text, (Vec2){row.x + row.w - 8, box_centre(track).y},
              (TextStyle){8, COLOUR_CREAM, ALIGN_RIGHT, 42});
}

/* All of them side by side, with the chosen one lit. */
static void draw_choices(const Painter *painter, Box row, const OptionKind *kind, int32_t chosen) {
    for (int32_t value = 0; value <= kind->most; value++) {
        Box cell = choice_box(row, kind, value);
        Caption name;
        SDL_strlcpy(name.text, kind->choices[value].name, sizeof name.text);
        name.text[0] = (char)SDL_toupper(name.text[0]);
        canvas_fill_round(painter->canvas, cell, 6,
                          colour_faded(COLOUR_INK, value == chosen ? 1 : 0.25F));
        text_draw(
            painter->font, name.text, box_centre(cell),
            (TextStyle){7, value == chosen ? COLOUR_CORN : COLOUR_CREAM, ALIGN_CENTRE, cell.w - 4});
    }
}

static void draw_row(const Game *game, const MenuEntry *entry, Option option) {
    const Painter *painter = &game->painter;
    int32_t value = settings_get(&game->settings, option);
    Vec2 start = {entry->box.x + 12 + 17 * entry->glow, box_centre(track_of(entry->box)).y};
    paint_slab(painter, box_grown(entry->box, entry->glow),
               colour_mix(COLOUR_WOOD, COLOUR_GRASS, entry->glow));
    text_draw(painter->font, entry->label, start, (TextStyle){8, COLOUR_CREAM, ALIGN_LEFT, 134});
    if (option_kinds[option].choices) {
        draw_choices(painter, entry->box, &option_kinds[option], value);
    } else {
        draw_level(painter, entry->box, option, value);
    }
}

static void draw_farm(const Painter *painter, Vec2 foot, float seconds) {
    Canvas *canvas = painter->canvas;
    Box sky = {foot.x - 88, foot.y - 54, 176, 54};
    canvas_fill_round(canvas, box_grown(sky, 2), 3, COLOUR_WOOD);
    canvas_fill(canvas, sky, RGB_COLOUR(0x8FC7E8), RGB_COLOUR(0xFFE2B8));
    canvas_draw(canvas, postcard_sprite(canvas, THEME_FARM, POSTCARD_VIEW), placed_at(foot));
    for (int hen = 0; hen < 4; hen++) {
        HenPose pose = hen_pose_idle(hen + 1, seconds);
        pose.leader = hen == 0;
        paint_hen(painter, pose, (Vec2){foot.x + 40 - 27 * (float)hen, foot.y - 2}, 1.2F);
    }
}

static void draw_card(const SettingsScreen *settings, Box card, float seconds) {
    static const OptionRow introductions[] = {
        [TAB_GENERAL] = {"General", "Changes work at once, and are kept for next time."},
        [TAB_ASSISTS] = {"Assists", "Play in the way that suits you. Every level and medal stays "
                                    "open."}};
    const Painter *painter = &settings->screen.game->painter;
    int row = page_selection(settings);
    OptionRow words =
        row < 0 ? introductions[settings->page] : option_rows[option_at(settings, row)];
    float middle = box_centre(card).x;
    canvas_fill_round(painter->canvas, card, 8, colour_faded(COLOUR_INK, 0.6F));
    text_draw(painter->font, words.label, (Vec2){middle, card.y + 20},
              (TextStyle){10, COLOUR_CORN, ALIGN_CENTRE, card.w - 20});
    text_draw_block(painter->font, words.explanation, (Vec2){middle, card.y + 38},
                    (TextStyle){7.5F, COLOUR_CREAM, ALIGN_CENTRE, card.w - 22});
    draw_farm(painter, (Vec2){middle, card.y + card.h - 11}, seconds);
}

static void draw(const SettingsScreen *settings, Box box, float seconds) {
    const Game *game = settings->screen.game;
    for (int row = 0; row < row_count(settings); row++) {
        draw_row(game, page_entry(settings, row), option_at(settings, row));
    }
    if (page_selection(settings) >= 0) {
        menu_draw_hen(page_entry(settings, page_selection(settings)), &game->painter, seconds);
    }
    draw_card(settings, (Box){box.x + ROW_WIDTH + 10, box.y, box.w - ROW_WIDTH - 10, box.h},
              seconds);
}

const Page options_page = {add_entries, hear, lay_out, draw};
