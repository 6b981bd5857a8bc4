/* Random input alone would never unlock the second world, so each visit is taken to its start. */
#include "app/editor/editor.h"
#include "app/files/shelf.h"
#include "soak/soak.h"

#define EXTRAS PECKING_SOURCE_DIR "/levels/extras"

/* A soak with shorter stays has no time to sit through a film. */
enum { LONG_STAY = 500 };
enum { OTHER_VISITS = 9, LONGEST_WAIT = 5 * 60 * TICKS_PER_SECOND };

static void go_to(Soak *soak, Place place) {
    soak_go_home(soak);
    screens_arrive(&soak->rig->game->screens, place);
}

static void wait_for(Soak *soak, const char *screen) {
    ScreenStack *screens = &soak->rig->game->screens;
    for (int32_t waited = 0;
         SDL_strcmp(rig_screen(soak->rig), screen) != 0 || screens_are_leaving(screens); waited++) {
        if (waited == LONGEST_WAIT) {
            fail_msg("waited in vain on %s for %s", rig_screen(soak->rig), screen);
        }
        soak_tick(soak, waited % 300 == 299);
        soak->led_ticks++;
    }
    soak_tick(soak, true);
}

static void choose(Soak *soak, const char *label) {
    Menu *menu = &screens_top(&soak->rig->game->screens)->menu;
    for (menu->selected = 0; SDL_strcmp(menu->entries[menu->selected].label, label) != 0;) {
        assert_true(++menu->selected < menu->count);
    }
    screens_press(&soak->rig->game->screens, CONTROL_CONFIRM);
    soak_tick(soak, true);
}

static void go_from_title(Soak *soak, const char *label) {
    go_to(soak, (Place){&title_screen, NULL, NULL});
    choose(soak, label);
}

/* Plays the first so many ticks of the level's winning replay, or all of it. */
static void lead_into(Soak *soak, Course *course, int32_t ticks) {
    Scratch path;
    SDL_snprintf(path.path, sizeof path.path, "%.*s.replay.json",
                 (int)(SDL_strlen(course->source.path) - SDL_strlen(".json")), course->source.path);
    Replay *replay = replay_read(path.path, &(Problems){0});
    assert_non_null(replay);
    int32_t count = 0;
    for (; count < replay->input_count && ticks > 0; count++) {
        ticks -= replay->inputs[count].ticks;
    }
    replay->input_count = count;
    course->replay = replay;
    course->replay_path = "the leading replay";
    go_to(soak, (Place){&play_screen, NULL, course});
    while (hive_controller_is_replaying(&soak->rig->game->controller) &&
           rig_info(soak->rig).status == STATUS_PLAYING) {
        assert_string_equal(rig_screen(soak->rig), "play");
        soak_tick(soak, false);
        soak->led_ticks++;
    }
}

static void end_lead(Soak *soak, Course *course) {
    soak_go_home(soak);
    replay_destroy(course->replay);
    course->replay = NULL;
}

static void visit_course(Soak *soak, Course *course) {
    Dice *dice = &soak->hands.dice;
    if (one_in(dice, 3)) {
        go_to(soak, (Place){&play_screen, NULL, course});
    } else {
        lead_into(soak, course, roll(dice, 1, soak->stay));
    }
    /* A restart is the player's own. */
    Replay *lead = course->replay;
    course->replay = NULL;
    soak_tick(soak, false);
    soak_wander(soak, soak->stay);
    course->replay = lead;
    end_lead(soak, course);
}

static void visit_ending(Soak *soak) {
    CourseList *campaign = &soak->rig->game->campaign;
    Course *last = &campaign->items[campaign->count - 1];
    lead_into(soak, last, INT32_MAX);
    wait_for(soak, "results");
    while (screens_top(&soak->rig->game->screens)->menu.count == 0) {
        soak_tick(soak, false);
    }
    choose(soak, "Finish");
    wait_for(soak, "ending");
    if (soak->stay < LONG_STAY) {
        screens_press(&soak->rig->game->screens, CONTROL_BACK);
    }
    wait_for(soak, "credits");
    soak_wander(soak, soak->stay / 4);
    end_lead(soak, last);
}

static void start_round(Soak *soak, int32_t nth, int32_t ticks) {
    Lobby *lobby = &soak->rig->game->lobby;
    soak_go_home(soak);
    Course *arena = &lobby->arenas[nth];
    arena->setup = lobby_setup(lobby);
    arena->setup.team_size = roll(&soak->hands.dice, MAX_PLAYERS, 20);
    arena->setup.round_ticks = ticks;
    go_to(soak, (Place){&play_screen, NULL, arena});
    while (rig_info(soak->rig).tick == 0) {
        soak_tick(soak, false);
    }
}

static void visit_ceremony(Soak *soak) {
    start_round(soak, 0, 1);
    wait_for(soak, "ceremony");
    soak_wander(soak, soak->stay / 2);
}

static void visit_slots(Soak *soak) {
    go_from_title(soak, "Play");
    choose(soak, "Slot 3");
    go_from_title(soak, "Play");
    choose(soak, "Erase slot 3");
    choose(soak, "Erase");
    choose(soak, "Slot 3");
    wait_for(soak, "opening");
    soak_wander(soak, soak->stay);
}

/* On a new level, and on a copy of a shipped one. */
static void visit_editor(Soak *soak) {
    Game *game = soak->rig->game;
    go_from_title(soak, "My levels");
    choose(soak, "New level");
    wait_for(soak, "editor");
    assert_true(document_add_entity(game->editor->document, ENTITY_HEN, 0, 0) != NO_ENTITY);
    game_quit(game);
    wait_for(soak, "unsaved");
    choose(soak, "Keep editing");
    soak_wander(soak, soak->stay);

    const Course *model =
        &game->campaign.items[roll(&soak->hands.dice, 0, game->campaign.count - 1)];
    Scratch copy = scratch_file(&soak->rig->preferences, "copy.json");
    Document *document = document_read(model->source.path, &(Problems){0});
    assert_true(document && document_save(document, copy.path, &(Problems){0}));
    document_destroy(document);
    soak_go_home(soak);
    game->editor = editor_open(game, copy.path, &(Problems){0});
    assert_non_null(game->editor);
    game->editor->from_title = true;
    screens_arrive(&game->screens, (Place){&editor_screen, NULL, NULL});
    soak_wander(soak, soak->stay);
}

/* From its start to its results, and then a later stage, with a crowd. */
static void visit_stampede(Soak *soak) {
    Game *game = soak->rig->game;
    go_from_title(soak, "Stampede");
    choose(soak, "New run");
    wait_for(soak, "play");
    screens_press(&game->screens, CONTROL_PAUSE);
    choose(soak, "End the run");
    soak_wander(soak, soak->stay);

    go_to(soak, drive_begin(&game->drive, drive_fresh_seed(game)));
    game->drive.run.flock = roll(&soak->hands.dice, 20, 4 * soak->stay);
    game->drive.run.stage = roll(&soak->hands.dice, 1, 11);
    go_to(soak, (Place){&play_screen, NULL, &game->drive.course});
    soak_wander(soak, soak->stay);
}

/* Whatever the title offers, so that a new mode is visited with no change here. */
static void visit_title_entries(Soak *soak) {
    ScreenStack *screens = &soak->rig->game->screens;
    go_to(soak, (Place){&title_screen, NULL, NULL});
    for (int i = 0, count = screens_top(screens)->menu.count; i < count; i++) {
        go_to(soak, (Place){&title_screen, NULL, NULL});
        soak_tick(soak, false);
        choose(soak, screens_top(screens)->menu.entries[i].label);
        soak_wander(soak, soak->stay / 2);
    }
}

static void visit_extras(Soak *soak) {
    Game *game = soak->rig->game;
    Shelf shelf = {0};
    assert_true(shelf_open_at(&shelf, EXTRAS));
    for (int i = 0; i < shelf.count; i++) {
        soak_go_home(soak);
        course_close(&game->own);
        game->own.origin = ORIGIN_SHELF;
        assert_true(course_open(&game->own, shelf.items[i].path));
        census_expect(&soak->levels, game->own.name);
        go_to(soak, (Place){&play_screen, &pause_screen, &game->own});
        choose(soak, "Resume");
        soak_wander(soak, soak->stay);
    }
    soak_go_home(soak);
    course_close(&game->own);
    shelf_close(&shelf);
}

int32_t tour_visit_count(const Game *game) {
    return game->campaign.count + game->lobby.arena_count + OTHER_VISITS;
}

void tour_lap(Soak *soak) {
    Game *game = soak->rig->game;
    for (int32_t i = 0; i < game->campaign.count; i++) {
        census_expect(&soak->levels, game->campaign.items[i].name);
        visit_course(soak, &game->campaign.items[i]);
    }
    for (int32_t i = 0; i < game->lobby.arena_count; i++) {
        census_expect(&soak->levels, game->lobby.arenas[i].name);
        start_round(soak, i, soak->stay * 3 / 4);
        soak_wander(soak, soak->stay);
    }
    visit_ceremony(soak);
    visit_extras(soak);
    visit_ending(soak);
    visit_slots(soak);
    visit_editor(soak);
    visit_stampede(soak);
    visit_title_entries(soak);
}
