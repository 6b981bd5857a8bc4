#include "easel.h"
#include "pecking/view/text.h"
#include "support/check.h"
#include "view/lettering/layout.h"

#define LETTERS TEST_ASSETS "/font/letters.txt"
#define CREAM ((SDL_Color){255, 248, 231, 255})
#define INK ((SDL_Color){0x3B, 0x22, 0x38, 255})

/* One unit is one pixel, and at size 14 one of the typeface's measures. */
enum { WIDTH = 640, HEIGHT = 360 };
static const TextStyle PLAIN = {CAP_HEIGHT, {255, 248, 231, 255}, ALIGN_LEFT, 0};

typedef struct {
    Easel easel;
    Font *font;
} Desk;

static Desk desk_open(void) {
    Desk desk = {.easel = easel_open(WIDTH, HEIGHT)};
    desk.font = font_create(desk.easel.canvas, TEST_ASSETS);
    assert_non_null(desk.font);
    return desk;
}

static void desk_close(Desk *desk) {
    font_destroy(desk->font);
    easel_close(&desk->easel);
}

static uint32_t look_of(Desk *desk, const char *text, float max_width) {
    easel_wipe(&desk->easel);
    text_draw(desk->font, text, (Vec2){100, 100}, (TextStyle){28, CREAM, ALIGN_LEFT, max_width});
    return easel_checksum(&desk->easel);
}

static SDL_Rect painted_area(Desk *desk) {
    SDL_Rect area = {0};
    assert_true(canvas_end_frame(desk->easel.canvas));
    const SDL_Surface *surface = desk->easel.surface;
    const Uint32 *pixels = surface->pixels;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (pixels[i] != pixels[WIDTH * HEIGHT - 1]) {
            SDL_UnionRect(&area, &(SDL_Rect){i % WIDTH, i / WIDTH, 1, 1}, &area);
        }
    }
    return area;
}

/* The text's lines joined by slashes, when wrapped to the width of the ruler. */
static void assert_wraps(const char *text, const char *ruler, const char *expected) {
    Typeface *typeface = typeface_load(LETTERS);
    Layout layout = layout_text(typeface, ruler);
    float width = layout_width(&layout, (Span){0, layout.count});
    layout_free(&layout);
    layout = layout_text(typeface, text);
    char lines[128] = "";
    size_t length = 0;
    for (int next = 0; next < layout.count;) {
        Span line = layout_next_line(&layout, &next, width);
        for (int i = line.first; i < line.end; i++) {
            uint32_t character = layout.pieces[i].glyph->character;
            lines[length++] = (char)(character < 128 ? character : '?');
        }
        lines[length++] = '/';
    }
    assert_string_equal(lines, expected);
    layout_free(&layout);
    typeface_destroy(typeface);
}

TEST(the_font_covers_latin_cyrillic_punctuation_and_arrows) {
    static const uint32_t ranges[][2] = {
        {0x20, 0x7E},     {0xA0, 0xAC},     {0xAE, 0x17F},    {0x400, 0x45F},   {0x490, 0x491},
        {0x2013, 0x2014}, {0x2018, 0x201A}, {0x201C, 0x201E}, {0x2026, 0x2026}, {0x2190, 0x2193}};
    Typeface *typeface = typeface_load(LETTERS);
    for (size_t i = 0; i < SDL_arraysize(ranges); i++) {
        for (uint32_t character = ranges[i][0]; character <= ranges[i][1]; character++) {
            if (typeface_find(typeface, character) == NULL) {
                fail_msg("U+%04X is missing", character);
            }
        }
    }
    typeface_destroy(typeface);
}

TEST(every_printable_ascii_character_has_a_look_of_its_own) {
    Desk desk = desk_open();
    uint32_t looks['~' + 1];
    for (int character = ' '; character <= '~'; character++) {
        looks[character] = look_of(&desk, (char[]){(char)character, 0}, 0);
        for (int other = ' '; other < character; other++) {
            assert_int_not_equal(looks[character], looks[other]);
        }
    }
    desk_close(&desk);
}

TEST(an_accent_typed_apart_looks_like_the_accented_letter) {
    Desk desk = desk_open();
    uint32_t composed = look_of(&desk, "Tèïďąйї", 0);
    assert_int_equal(look_of(&desk, "Te\u0300i\u0308d\u030Ca\u0328и\u0306і\u0308", 0), composed);
    assert_int_not_equal(look_of(&desk, "Teidaиі", 0), composed);
    assert_int_equal(look_of(&desk, "í", 0), look_of(&desk, "ı\u0301", 0));
    desk_close(&desk);
}

TEST(a_character_the_font_lacks_is_one_box) {
    Desk desk = desk_open();
    uint32_t boxed = look_of(&desk, "a\uFFFDb", 0);
    assert_int_equal(look_of(&desk, "a鶏b", 0), boxed);
    assert_int_equal(look_of(&desk, "a\U0001F414\uFE0Fb", 0), boxed);
    assert_int_not_equal(look_of(&desk, "ab", 0), boxed);
    desk_close(&desk);
}

TEST(malformed_text_is_drawn_at_least_as_far_as_its_fault) {
    static const char *const texts[] = {"h\xFFn", "\x80hn", "hn\xE2\x80", "h\xC0\xAFn", "hn\xF0"};
    Desk desk = desk_open();
    for (size_t i = 0; i < SDL_arraysize(texts); i++) {
        uint32_t look = look_of(&desk, texts[i], 0);
        assert_true(look == look_of(&desk, "hn", 0) || look == look_of(&desk, "h", 0));
    }
    desk_close(&desk);
}

TEST(invisible_characters_are_left_out) {
    Desk desk = desk_open();
    assert_int_equal(look_of(&desk, "\uFEFFh\u00AD\u200Bn\r", 0), look_of(&desk, "hn", 0));
    desk_close(&desk);
}

TEST(any_jumble_wraps_within_its_width) {
    static const char *const bits[] = {"a", "W",  " ",  "\n",   "-",    "\u0301", "\u0328",
                                       "ї", "鶏", "\t", "\xE2", "\x80", "%s"};
    Desk desk = desk_open();
    uint32_t random = 1;
    for (int round = 0; round < 500; round++) {
        char text[128] = "";
        for (int i = 0; i < round % 30; i++) {
            random = random * 1664525U + 1013904223U;
            SDL_strlcat(text, bits[(random >> 16) % SDL_arraysize(bits)], sizeof text);
        }
        TextStyle style = PLAIN;
        style.max_width = (float)(24 + round % 70);
        assert_true(text_block_size(desk.font, text, style).x <= style.max_width + 0.02F);
        text_draw(desk.font, text, (Vec2){0, -100}, style);
    }
    assert_true(canvas_ok(desk.easel.canvas));
    desk_close(&desk);
}

TEST(numbers_of_the_same_length_have_the_same_width) {
    Desk desk = desk_open();
    for (int digit = '1'; digit <= '9'; digit++) {
        const char time[] = {(char)digit, ':', (char)digit, (char)digit, 0};
        assert_float_equal(text_width(desk.font, time, 9), text_width(desk.font, "0:00", 9), 0);
    }
    desk_close(&desk);
}

TEST(lines_break_at_spaces_hyphens_and_newlines) {
    assert_wraps("one hen two hens", "two hens", "one hen/two hens/");
    assert_wraps("one    hen", "one", "one/hen/");
    assert_wraps("free-range", "range", "free-/range/");
    assert_wraps("a\r\n\nb", "", "a//b/");
    assert_wraps("a 10\u00A0hens", "10 hens", "a/10?hens/");
}

TEST(a_word_too_long_for_a_line_is_split_but_keeps_its_accents) {
    assert_wraps("ooóoo", "ooo", "ooo?/oo/");
    assert_wraps("WW", "i", "W/W/");
}

TEST(a_long_line_shrinks_and_then_ends_in_an_ellipsis) {
    Desk desk = desk_open();
    const char *name = "Over the hill";
    const char *longer = "Over the hill and far away";
    float width = text_width(desk.font, name, 28);
    assert_int_equal(look_of(&desk, name, width), look_of(&desk, name, 0));

    uint32_t cut = look_of(&desk, longer, text_width(desk.font, "Over the hill…", 22.4F) + 1);
    easel_wipe(&desk.easel);
    text_draw(desk.font, "Over the hill…", (Vec2){100, 100}, (TextStyle){28 * 0.8F, CREAM, 0, 0});
    assert_int_equal(easel_checksum(&desk.easel), cut);

    for (int room = 40; room < 500; room += 23) {
        look_of(&desk, longer, (float)room);
        assert_in_range(painted_area(&desk).w, room - 30, room + 5);
    }
    desk_close(&desk);
}

TEST(text_lies_left_of_about_or_right_of_its_place) {
    Desk desk = desk_open();
    int width = (int)text_width(desk.font, "HHH", CAP_HEIGHT);
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        easel_wipe(&desk.easel);
        text_draw(desk.font, "HHH", (Vec2){300, 100}, (TextStyle){CAP_HEIGHT, CREAM, align, 0});
        SDL_Rect area = painted_area(&desk);
        int middle = 300 + width / 2 - (int)align * width / 2;
        assert_in_range(area.x + area.w / 2, middle - 2, middle + 2);
        assert_in_range(area.y + area.h / 2, 98, 102);
    }
    desk_close(&desk);
}

TEST(a_block_is_drawn_at_the_size_it_measures) {
    Desk desk = desk_open();
    const char *text = "Hold the button to build a tower of hens";
    TextStyle style = PLAIN;
    style.max_width = 150;
    Vec2 size = text_block_size(desk.font, text, style);
    text_draw_block(desk.font, text, (Vec2){50, 50}, style);
    SDL_Rect area = painted_area(&desk);
    assert_in_range(area.y, 48, 52);
    assert_in_range(area.w, (int)size.x - 3, (int)size.x + 3);
    assert_in_range(area.h, (int)size.y - 3, (int)size.y + 3);
    desk_close(&desk);
}

TEST(letters_take_the_colour_and_their_outline_stays_ink) {
    Desk desk = desk_open();
    SDL_Color green = {0, 255, 0, 255};
    text_draw(desk.font, "Hen", (Vec2){50, 100}, (TextStyle){48, green, ALIGN_LEFT, 0});
    assert_true(easel_count(&desk.easel, green) > 1000);
    assert_true(easel_count(&desk.easel, INK) > 1000);

    easel_wipe(&desk.easel);
    green.a = 0;
    text_draw(desk.font, "Hen", (Vec2){50, 100}, (TextStyle){48, green, ALIGN_LEFT, 0});
    assert_int_equal(painted_area(&desk).w, 0);
    desk_close(&desk);
}

TEST(a_bad_font_is_refused_with_its_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"# fine\r\nleter A 9 0 M0 0",
         "bad-font.txt:2: expected letter, mark, accent, same or kern"},
        {"letter ABC 9 0 M0 0", "bad-font.txt:1: expected one character"},
        {"letter A 9,5 0 M0 0", "bad-font.txt:1: expected a width and a top"},
        {"letter A 9 0", "bad-font.txt:1: expected a path that starts with M"},
        {"same АA", "bad-font.txt:1: the second of a pair must be a letter defined above"},
        {"accent U+0301 ÁA", "bad-font.txt:1: expected a mark defined above"},
        {"", "bad-font.txt: U+FFFD, which stands in for other characters, is not defined"},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        SDL_RWops *file = SDL_RWFromFile("bad-font.txt", "wb");
        SDL_RWwrite(file, cases[i][0], 1, SDL_strlen(cases[i][0]));
        SDL_RWclose(file);
        assert_null(typeface_load("bad-font.txt"));
        assert_string_equal(SDL_GetError(), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_font_covers_latin_cyrillic_punctuation_and_arrows),
        cmocka_unit_test(every_printable_ascii_character_has_a_look_of_its_own),
        cmocka_unit_test(an_accent_typed_apart_looks_like_the_accented_letter),
        cmocka_unit_test(a_character_the_font_lacks_is_one_box),
        cmocka_unit_test(malformed_text_is_drawn_at_least_as_far_as_its_fault),
        cmocka_unit_test(invisible_characters_are_left_out),
        cmocka_unit_test(any_jumble_wraps_within_its_width),
        cmocka_unit_test(numbers_of_the_same_length_have_the_same_width),
        cmocka_unit_test(lines_break_at_spaces_hyphens_and_newlines),
        cmocka_unit_test(a_word_too_long_for_a_line_is_split_but_keeps_its_accents),
        cmocka_unit_test(a_long_line_shrinks_and_then_ends_in_an_ellipsis),
        cmocka_unit_test(text_lies_left_of_about_or_right_of_its_place),
        cmocka_unit_test(a_block_is_drawn_at_the_size_it_measures),
        cmocka_unit_test(letters_take_the_colour_and_their_outline_stays_ink),
        cmocka_unit_test(a_bad_font_is_refused_with_its_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
