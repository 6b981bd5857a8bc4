#include "maps/importing.h"
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum { CELL_BYTES = 4 * 3 * 4 };

typedef struct {
    uint8_t bytes[4096];
    size_t size;
} Packed;

static const char *const methods[] = {"zlib", "gzip", "zstd"};

static Packed deflated(Packed packed, z_stream *stream, int window_bits) {
    stream->next_out = packed.bytes;
    stream->avail_out = sizeof packed.bytes;
    assert_int_equal(deflateInit2(stream, 9, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY), Z_OK);
    assert_int_equal(deflate(stream, Z_FINISH), Z_STREAM_END);
    packed.size = stream->total_out;
    deflateEnd(stream);
    return packed;
}

/* So many bytes of a layer whose last row is solid, solid, flipped spikes and solid. */
static Packed pack(const char *method, size_t size) {
    static const uint8_t floor[] = {1, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0x80, 1, 0, 0, 0};
    uint8_t *plain = calloc(size + CELL_BYTES, 1);
    memcpy(plain + CELL_BYTES - sizeof floor, floor, sizeof floor);
    Packed packed = {.size = size};
    if (strcmp(method, "zstd") == 0) {
        packed.size = ZSTD_compress(packed.bytes, sizeof packed.bytes, plain, size, 1);
    } else if (*method) {
        z_stream stream = {.next_in = plain, .avail_in = (uInt)size};
        packed = deflated(packed, &stream, *method == 'g' ? MAX_WBITS + 16 : MAX_WBITS);
    } else {
        memcpy(packed.bytes, plain, size);
    }
    free(plain);
    return packed;
}

static Imported import_packed(const char *method, Packed packed) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char base64[2 * sizeof packed.bytes] = "";
    for (size_t bit = 0; bit < packed.size * 8; bit += 6) {
        int pair = packed.bytes[bit / 8] << 8 | packed.bytes[bit / 8 + 1];
        base64[bit / 6] = digits[pair >> (10 - bit % 8) & 63];
    }
    Printed map;
    snprintf(map.text, sizeof map.text,
             TILED(LAYER_WITH("a", "`encoding`:`base64`, `compression`:`%s`, `data`:`%s`")), method,
             base64);
    return import(map.text);
}

TEST(every_packing_gives_the_same_cells) {
    assert_rows(import_packed("", pack("", CELL_BYTES)), "....|....|##^#");
    for (int i = 0; i < 3; i++) {
        assert_rows(import_packed(methods[i], pack(methods[i], CELL_BYTES)), "....|....|##^#");
    }
}

TEST(a_layer_that_inflates_past_the_maps_size_is_refused) {
    static const size_t sizes[] = {CELL_BYTES + 1, 2000000};
    for (int i = 0; i < 6; i++) {
        assert_refused(
            import_packed(methods[i / 2], pack(methods[i / 2], sizes[i % 2])),
            "layers.a.data: inflates past the map's size, which has room for 12 cells here");
    }
}

TEST(a_layer_that_claims_more_than_the_maps_size_is_refused_unread) {
    assert_refused(
        import(TILED("{`type`:`tilelayer`, `name`:`a`, `width`:800, `height`:3, `data`:`?`}")),
        "layers.a: 800 by 3 cells is past the map's size of 4 by 3");
}

TEST(too_few_cells_are_refused) {
    for (int i = 0; i < 3; i++) {
        assert_refused(import_packed(methods[i], pack(methods[i], CELL_BYTES - 4)),
                       "layers.a.data: has 11 cells, where the layer's size needs 12");
    }
    assert_refused(import(TILED(LAYER("a", "1,1"))),
                   "layers.a.data: has 2 cells, where the layer's size needs 12");
}

TEST(packed_cells_that_are_cut_short_are_refused) {
    for (int i = 0; i < 3; i++) {
        Packed packed = pack(methods[i], CELL_BYTES);
        packed.size -= 3;
        assert_refused(import_packed(methods[i], packed),
                       "layers.a.data: the compressed cells are damaged or cut short");
    }
}

TEST(an_unknown_packing_or_a_stray_character_is_named) {
    assert_refused(import_packed("lzma", pack("", 4)),
                   "layers.a.compression: unknown `lzma`; expected zlib, gzip or zstd");
    assert_refused(import(TILED(LAYER_WITH("a", "`data`:`AA,A`"))),
                   "layers.a.data: is not base64: it has `,` at character 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_packing_gives_the_same_cells),
        cmocka_unit_test(a_layer_that_inflates_past_the_maps_size_is_refused),
        cmocka_unit_test(a_layer_that_claims_more_than_the_maps_size_is_refused_unread),
        cmocka_unit_test(too_few_cells_are_refused),
        cmocka_unit_test(packed_cells_that_are_cut_short_are_refused),
        cmocka_unit_test(an_unknown_packing_or_a_stray_character_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
