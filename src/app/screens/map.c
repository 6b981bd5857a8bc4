/* The world map, on which a level is chosen. */
#include "app/screens/map.h"
#include "app/screens/map_panel.h"

static Course *chosen(const Screen *screen) {
    return &screen->game->campaign.items[screen->menu.selected];
}

static void choose_level(Screen *screen) {
    Game *game = screen->game;
    if (chosen(screen)->level) {
        progress_stand_at(&game->progress, chosen(screen));
        screens_fade_to(&game->screens, (Place){&play_screen, NULL, chosen(screen)});
    }
}

/* A world looks like the first of its levels that can be read. */
static void read_standings(const Game *game, MapWorld *worlds, MapStop *stops) {
    for (int32_t i = game->campaign.count - 1; i >= 0; i--) {
        const Course *course = &game->campaign.items[i];
        Standing standing = progress_standing(&game->progress, course);
        MapWorld *world = &worlds[course->world];
        *world =
            (MapWorld){course->level ? course->level->theme : world->theme, world->stop_count + 1};
        stops[i] = (MapStop){standing.won && course->level, !course->level, standing.medals,
                             medals_offered(course)};
    }
}

static WorldMap *draw_up(const Screen *screen, int32_t start) {
    const Game *game = screen->game;
    int32_t world_count = game->campaign.campaign->world_count;
    int32_t last_open = screen->menu.count - 1;
    MapWorld *worlds = SDL_calloc((size_t)world_count, sizeof *worlds);
    MapStop *stops = SDL_calloc((size_t)game->campaign.count, sizeof *stops);
    WorldMap *picture = NULL;
    if (worlds && stops) {
        read_standings(game, worlds, stops);
        int32_t last_seen = SDL_max(last_open - game->quest.stops_unseen, start);
        MapPlan plan = {worlds, world_count, stops, last_open, last_seen, start};
        picture = world_map_create(&game->painter, &plan);
    } else {
        SDL_OutOfMemory();
    }
    SDL_free(worlds);
    SDL_free(stops);
    return picture;
}

static bool list_unlocked_levels(Screen *screen) {
    const Game *game = screen->game;
    for (int32_t i = 0; i < game->campaign.count; i++) {
        const Course *course = &game->campaign.items[i];
        if (progress_standing(&game->progress, course).unlocked &&
            !menu_add(&screen->menu, course->name, choose_level)) {
            return false;
        }
    }
    return true;
}

static int32_t stop_of(const Screen *screen, const Course *course) {
    return SDL_min((int32_t)(course - screen->game->campaign.items), screen->menu.count - 1);
}

/* The firefly starts at the level just left, or else where the save left her. */
static bool map_open(Screen *screen) {
    Game *game = screen->game;
    if (!list_unlocked_levels(screen)) {
        return false;
    }
    bool has_left_one = screen->course && screen->course->world_name;
    const Course *start = has_left_one ? screen->course : progress_place(&game->progress);
    screen->course = NULL;
    screen->menu.selected = stop_of(screen, game->quest.heads_for ? game->quest.heads_for : start);
    ((MapScreen *)screen)->picture = draw_up(screen, stop_of(screen, start));
    game->quest = (Quest){0};
    window_show_level_name(&game->window, NULL);
    audio_play_music(game->audio, MUSIC_MAP);
    return ((MapScreen *)screen)->picture != NULL;
}

static void map_close(Screen *screen) {
    world_map_destroy(((MapScreen *)screen)->picture);
}

static void map_back(Screen *screen) {
    progress_stand_at(&screen->game->progress, chosen(screen));
    choose_title(screen);
}

/* The first stop of the world on that side, -1 or 1, if it is unlocked. */
static int32_t stop_in_next_world(const Screen *screen, int side) {
    const Course *courses = screen->game->campaign.items;
    for (int32_t stop = 0; stop < screen->menu.count; stop++) {
        if (courses[stop].world == chosen(screen)->world + side) {
            return stop;
        }
    }
    return NO_STOP;
}

/* Left and right go along the road. Up and down go a world on or back, or to the road's end. */
static void map_move(Screen *screen, Controls direction) {
    int side = direction & (BUTTON_RIGHT | BUTTON_UP) ? 1 : -1;
    int32_t stop = screen->menu.selected + side;
    if (!(direction & (BUTTON_LEFT | BUTTON_RIGHT))) {
        stop = stop_in_next_world(screen, side);
        stop = stop == NO_STOP ? side * screen->menu.count : stop;
    }
    screen->menu.selected = SDL_clamp(stop, 0, screen->menu.count - 1);
}

static int32_t stop_under(const Screen *screen, Vec2 pointer) {
    for (int side = -1; side <= 1; side += 2) {
        if (box_holds_place(map_arrow_box(side), pointer)) {
            return stop_in_next_world(screen, side);
        }
    }
    for (int32_t stop = 0; stop < screen->menu.count; stop++) {
        if (box_holds_place(world_map_stop_box(((const MapScreen *)screen)->picture, stop),
                            pointer)) {
            return stop;
        }
    }
    return NO_STOP;
}

/* It takes a click to choose a stop, since a map that followed the pointer would run from it. */
static void map_click(Screen *screen, Vec2 pointer) {
    ScreenStack *screens = &screen->game->screens;
    int32_t stop = stop_under(screen, pointer);
    if (stop == screen->menu.selected) {
        screens_press(screens, CONTROL_CONFIRM);
    } else if (stop != NO_STOP) {
        screens_scroll(screens, stop - screen->menu.selected);
    }
}

static void map_tick(Screen *screen) {
    Audio *audio = screen->game->audio;
    MapNews news = world_map_tick(((MapScreen *)screen)->picture, screen->menu.selected);
    if (news.footfall) {
        audio_play_cue(audio, CUE_MAP_STEP);
    }
    if (news.stop_opened) {
        audio_play_cue(audio, CUE_MEDAL);
    }
}

/* The panel is the chosen level's button. */
static void map_lay_out(Screen *screen, Vec2 canvas, float blend) {
    (void)blend;
    menu_lay_out(&screen->menu, (Box){0}, (Vec2){0});
    screen->menu.entries[screen->menu.selected].box = map_panel_box(canvas);
}

static void map_draw(Screen *screen, float blend) {
    const Game *game = screen->game;
    world_map_draw(((MapScreen *)screen)->picture, blend);
    map_heading_draw(game, chosen(screen), stop_in_next_world(screen, -1) != NO_STOP,
                     stop_in_next_world(screen, 1) != NO_STOP);
    map_panel_draw(game, chosen(screen), screen->menu.entries[screen->menu.selected].glow,
                   screen_seconds(screen, blend));
    screen_draw_footer(screen);
}

const ScreenKind map_screen = {
    .name = "level-select", /* the name that scripts know it by */
    .size = sizeof(MapScreen),
    .open = map_open,
    .close = map_close,
    .back = map_back,
    .click = map_click,
    .move = map_move,
    .tick = map_tick,
    .lay_out = map_lay_out,
    .draw = map_draw,
};
