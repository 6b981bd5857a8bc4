/* A layer's cells as base64, with or without compression. Nothing inflates past the cells' room. */
#include "formats/maps/members.h"
#include "formats/maps/tiled/tiled.h"
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

typedef struct {
    uint8_t *bytes;
    size_t size;
} Bytes;

typedef enum { UNPACKED, TOO_LONG, DAMAGED } Outcome;

/* Each fills `out` up to its size, and sets that to how much there was. */
typedef Outcome Unpacker(Bytes in, Bytes *out);

static Outcome copy_plain(Bytes in, Bytes *out) {
    if (in.size > out->size) {
        return TOO_LONG;
    }
    memcpy(out->bytes, in.bytes, in.size);
    out->size = in.size;
    return UNPACKED;
}

static Outcome inflate_zlib_or_gzip(Bytes in, Bytes *out) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = in.bytes,
                       .avail_in = (uInt)in.size,
                       .next_out = out->bytes,
                       .avail_out = (uInt)out->size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) {
        return DAMAGED;
    }
    int status = inflate(&stream, Z_FINISH);
    out->size = stream.total_out;
    bool wants_room = status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return UNPACKED;
    }
    return wants_room ? TOO_LONG : DAMAGED;
}

static Outcome inflate_zstd(Bytes in, Bytes *out) {
    size_t size = ZSTD_decompress(out->bytes, out->size, in.bytes, in.size);
    if (ZSTD_isError(size)) {
        return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? TOO_LONG : DAMAGED;
    }
    out->size = size;
    return UNPACKED;
}

static Unpacker *unpacker_for(const Field *layer) {
    static const struct {
        const char *name;
        Unpacker *unpack;
    } methods[] = {{"zlib", inflate_zlib_or_gzip},
                   {"gzip", inflate_zlib_or_gzip},
                   {"zstd", inflate_zstd},
                   {0}};
    if (!*member_text(layer, "compression", "")) {
        return copy_plain;
    }
    Field compression = member(layer, "compression");
    int row = field_name(&compression, NAMES(methods));
    return row == NO_NAME ? NULL : methods[row].unpack;
}

static bool decode_base64(const Field *data, Bytes *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *text = data->json->valuestring;
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *at = text; *at; at++) {
        const char *digit = strchr(digits, *at);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (!strchr("= \t\r\n", *at)) {
            field_error(data, "is not base64: it has %s at character %s",
                        quoted(at, utf8_length(at)).text, grouped(at - text + 1).text);
            return false;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            out->bytes[out->size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return true;
}

static bool unpack_words(const Field *data, Unpacker *unpack, Bytes in, uint32_t *cells,
                         size_t count) {
    Bytes out = {(uint8_t *)cells, count * sizeof *cells};
    Outcome outcome = unpack(in, &out);
    if (outcome == TOO_LONG) {
        field_error(data, "inflates past the map's size, which has room for %s cells here",
                    grouped((int64_t)count).text);
        return false;
    }
    if (outcome == DAMAGED) {
        field_error(data, "the compressed cells are damaged or cut short");
        return false;
    }
    if (out.size != count * sizeof *cells) {
        field_error(data, "has %s cells, where the layer's size needs %s",
                    grouped((int64_t)(out.size / sizeof *cells)).text,
                    grouped((int64_t)count).text);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t *word = out.bytes + i * sizeof *cells;
        cells[i] =
            word[0] | (uint32_t)word[1] << 8 | (uint32_t)word[2] << 16 | (uint32_t)word[3] << 24;
    }
    return true;
}

bool tiled_unpack(const Field *layer, const Field *data, uint32_t *cells, size_t count) {
    if (!cJSON_IsString(data->json)) {
        return read_cell_list(data, cells, count);
    }
    Unpacker *unpack = unpacker_for(layer);
    if (!unpack) {
        return false;
    }
    Bytes packed = {malloc(strlen(data->json->valuestring) + 1), 0};
    if (!packed.bytes) {
        field_error(data, "out of memory");
        return false;
    }
    bool unpacked =
        decode_base64(data, &packed) && unpack_words(data, unpack, packed, cells, count);
    free(packed.bytes);
    return unpacked;
}
