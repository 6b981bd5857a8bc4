/* SDL_image draws unsupported SVG wrongly, or not at all, and reports nothing. */
#include "support/check.h"
#include "view/canvas/svg.h"
#include "view/easel.h"

/* Every SVG under assets/, listed by CMake. */
static const char *const drawings[] = {
#include "drawings.inc"
};

static size_t span_of(const char *text, const char *characters) {
    size_t length = 0;
    while (text[length] && SDL_strchr(characters, text[length])) {
        length++;
    }
    return length;
}

static const char *colour_fault(const char *svg) {
    static const char *const attributes[] = {"fill=\"", "stroke=\"", "stop-color=\""};
    for (size_t i = 0; i < SDL_arraysize(attributes); i++) {
        for (const char *at = svg; (at = SDL_strstr(at, attributes[i]));) {
            at += SDL_strlen(attributes[i]);
            size_t digits = *at == '#' ? span_of(at + 1, "0123456789ABCDEFabcdef") : 0;
            if (digits != 6 && digits != 3 && SDL_strncmp(at, "none", 4) != 0 &&
                SDL_strncmp(at, "url(#", 5) != 0) {
                return "a colour that is not #RRGGBB";
            }
        }
    }
    return NULL;
}

static const char *gradient_fault(const char *svg) {
    for (const char *at = svg; (at = SDL_strstr(at, "url(#")); at++) {
        char id[64];
        SDL_snprintf(id, sizeof id, "id=\"%.*s\"", (int)(SDL_strchr(at, ')') - at - 5), at + 5);
        const char *definition = SDL_strstr(svg, id);
        if (!definition || definition > at) {
            return "a gradient that is not defined before its shape";
        }
    }
    return NULL;
}

static const char *fault_in(const char *svg) {
    static const char *const unsupported[] = {"<use",  "<text",    "<pattern", "<clipPath",
                                              "<mask", "<filter",  "<image",   "paint-order",
                                              " fx=",  "x2=\"1\"", "y2=\"1\""};
    for (size_t i = 0; i < SDL_arraysize(unsupported); i++) {
        if (SDL_strstr(svg, unsupported[i])) {
            return unsupported[i];
        }
    }
    return colour_fault(svg) ? colour_fault(svg) : gradient_fault(svg);
}

static char *load(const char *path) {
    char *svg = SDL_LoadFile(path, NULL);
    assert_non_null(svg);
    return svg;
}

TEST(the_check_finds_each_kind_of_fault) {
    assert_null(fault_in("<linearGradient id=\"a\"/><path fill=\"url(#a)\" stroke=\"#3B2238\"/>"));
    assert_non_null(fault_in("<path fill=\"url(#a)\"/><linearGradient id=\"a\"/>"));
    assert_non_null(fault_in("<path fill=\"tomato\"/>"));
    assert_non_null(fault_in("<path stroke=\"#3B223880\"/>"));
    assert_non_null(fault_in("<use href=\"#a\"/>"));
}

TEST(no_drawing_uses_what_the_loader_lacks) {
    for (size_t i = 0; i < SDL_arraysize(drawings); i++) {
        char *svg = load(drawings[i]);
        const char *fault = fault_in(svg);
        SDL_free(svg);
        if (fault) {
            fail_msg("%s has %s", drawings[i], fault);
        }
    }
}

TEST(every_drawing_has_a_view_box_with_something_in_it) {
    for (size_t i = 0; i < SDL_arraysize(drawings); i++) {
        char *svg = load(drawings[i]);
        Box box;
        assert_true(svg_view_box(svg, &box));
        SDL_Surface *picture = svg_rasterise(svg, SDL_max(64, (int)box.w));
        assert_non_null(picture);
        int painted = 0;
        for (int pixel = 0; pixel < picture->w * picture->h; pixel++) {
            painted += ((const Uint32 *)picture->pixels)[pixel] >> 24 > 16;
        }
        if (painted < 16) {
            fail_msg("%s is blank", drawings[i]);
        }
        SDL_FreeSurface(picture);
        SDL_free(svg);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_check_finds_each_kind_of_fault),
        cmocka_unit_test(no_drawing_uses_what_the_loader_lacks),
        cmocka_unit_test(every_drawing_has_a_view_box_with_something_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
