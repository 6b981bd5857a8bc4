/* The pages of level select, and what its cards picture. */
#include "rig.h"

/* Two levels, then a world of seven. */
#define TWO_WORLDS PECKING_SOURCE_DIR "/tests/app/campaign/two-worlds.json"

static Rig *open_level_select(const char *campaign) {
    Rig *rig = rig_open((PlayOptions){.campaign = campaign});
    rig_resize(rig, 160, 90);
    rig->game->frame_rate = 10;
    rig_choose(rig, "Play");
    return rig;
}

/* A bit for each card that is wholly on the screen, once the page has come to rest. */
static unsigned cards_shown(Rig *rig) {
    rig_run(rig, 0.5);
    const Menu *menu = &screens_top(&rig->game->screens)->menu;
    unsigned shown = 0;
    for (int i = 0; i < menu->count; i++) {
        Box box = menu->entries[i].box;
        shown |= (unsigned)(box.x > 0 && box.x + box.w < VIEW_WIDTH) << i;
    }
    return shown;
}

TEST(each_world_begins_a_page_and_the_tabs_lead_from_page_to_page) {
    static const struct {
        int tab_x;
        unsigned shown;
    } clicks[] = {{20, 0x003}, {140, 0x0FC}, {140, 0x100}, {140, 0x100}, {20, 0x0FC}, {20, 0x003}};
    Rig *rig = open_level_select(TWO_WORLDS);
    for (size_t i = 0; i < SDL_arraysize(clicks); i++) {
        send_click(clicks[i].tab_x, 8);
        assert_int_equal(cards_shown(rig), clicks[i].shown);
    }
    rig_close(rig);
}

TEST(the_arrows_reach_every_level_of_every_world) {
    Rig *rig = open_level_select(TWO_WORLDS);
    Menu *menu = &screens_top(&rig->game->screens)->menu;
    unsigned reached = 1;
    for (int moves = 0; moves < menu->count; moves++) {
        for (int i = 0; i < 4 * menu->count; i++) {
            menu->selected = i / 4;
            if (reached >> menu->selected & 1) {
                menu_move(menu, (Controls)BUTTON_LEFT << i % 4);
                reached |= 1U << menu->selected;
            }
        }
    }
    assert_int_equal(reached, 0x1FF);
    rig_close(rig);
}

TEST(a_card_pictures_the_first_thing_in_its_level_that_no_earlier_one_has) {
    static const Motif expected[] = {MOTIF_STROLL, MOTIF_SPIKES, MOTIF_LEAP,
                                     MOTIF_FORM + FORM_GIANT, MOTIF_FORM};
    CourseList list = {0};
    assert_true(course_list_open(&list, TWO_WORLDS));
    for (size_t i = 0; i < SDL_arraysize(expected); i++) {
        assert_int_equal(list.items[i].motif, expected[i]);
    }
    course_list_close(&list);
}

TEST(every_card_of_the_shipped_campaign_can_be_drawn) {
    Rig *rig = open_level_select(PECKING_SOURCE_DIR "/levels/campaign.json");
    for (int i = 0; i < rig->game->campaign.count; i++) {
        assert_true(cards_shown(rig) >> i & 1);
        screens_scroll(&rig->game->screens, 1);
    }
    assert_int_equal(rig_close(rig), EXIT_DONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_world_begins_a_page_and_the_tabs_lead_from_page_to_page),
        cmocka_unit_test(the_arrows_reach_every_level_of_every_world),
        cmocka_unit_test(a_card_pictures_the_first_thing_in_its_level_that_no_earlier_one_has),
        cmocka_unit_test(every_card_of_the_shipped_campaign_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
