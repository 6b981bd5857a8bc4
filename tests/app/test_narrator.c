/* The lines of --narrate. */
#include "rig.h"

typedef struct {
    char text[8192];
} Transcript;

static Transcript read_and_close(FILE *file) {
    Transcript transcript = {{0}};
    rewind(file);
    assert_true(fread(transcript.text, 1, sizeof transcript.text - 1, file) > 0);
    fclose(file);
    return transcript;
}

static void assert_said_in_order(FILE *out, const char *const *lines, size_t count) {
    Transcript said = read_and_close(out);
    const char *place = said.text;
    for (size_t i = 0; place && i < count; i++) {
        place = SDL_strstr(place, lines[i]);
        if (place) {
            place += SDL_strlen(lines[i]);
        } else {
            fail_msg("missing or out of order: %s", lines[i]);
        }
    }
}

TEST(a_line_is_said_once_and_no_name_can_break_it_in_two) {
    Narrator narrator = {.out = tmpfile()};
    assert_non_null(narrator.out);
    narrate(&narrator, TOPIC_LEVEL, "%s", "100%s\nstatus won");
    narrate(&narrator, TOPIC_LEVEL, "%s", "100%s\nstatus won");
    narrate(&narrator, TOPIC_SELECT, "Quit");
    narrator_begin_screen(&narrator);
    narrate(&narrator, TOPIC_SELECT, "Quit");

    Transcript said = read_and_close(narrator.out);
    assert_string_equal(said.text, "level 100%s status won\nselect Quit\nselect Quit\n");
}

TEST(a_slip_a_loss_a_retry_and_a_pause_are_told_in_order) {
    static const char *const lines[] = {
        "level Crème de la Thorn\n",
        "input right\n",
        "y 5.00 hens 2 grounded\n",
        "status out-of-reach\n",
        "status lost\n",
        "input right retry\n",
        "status playing\n",
        "screen pause\nselect Resume\n",
    };
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    FILE *out = tmpfile();
    assert_non_null(out);
    rig->game->narrator.out = out;
    send_key(SDL_SCANCODE_RIGHT, true);
    RUN_UNTIL(rig, rig_info(rig).status == STATUS_LOST);
    rig_tap(rig, SDL_SCANCODE_R);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_close(rig);

    assert_said_in_order(out, lines, SDL_arraysize(lines));
}

TEST(a_drop_a_peck_and_a_rewind_to_the_start_are_told_in_order) {
    static const char *const lines[] = {
        "event hen-dropped\n", "event hen-dropped\n", "look ",       "peck charging\n",
        "peck charged\n",      "event pecked\n",      "rewind on\n", "hens 4 grounded\n",
        "rewind spent\n",      "rewind off\n",
    };
    Rig *rig = rig_open((PlayOptions){.level = GATEHOUSE});
    FILE *out = tmpfile();
    assert_non_null(out);
    rig->game->narrator.out = out;
    rig_tap(rig, SDL_SCANCODE_Q);
    rig_tap(rig, SDL_SCANCODE_Q);
    send_pointer(90, 10);
    send_mouse_button(true);
    rig_run(rig, 0.8);
    send_mouse_button(false);
    rig_run(rig, 0.1);
    send_key(SDL_SCANCODE_F, true);
    rig_run(rig, 1);
    send_key(SDL_SCANCODE_F, false);
    rig_run(rig, 0.1);
    rig_close(rig);

    assert_said_in_order(out, lines, SDL_arraysize(lines));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_said_once_and_no_name_can_break_it_in_two),
        cmocka_unit_test(a_slip_a_loss_a_retry_and_a_pause_are_told_in_order),
        cmocka_unit_test(a_drop_a_peck_and_a_rewind_to_the_start_are_told_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
