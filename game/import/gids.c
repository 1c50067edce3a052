#include "import/gids.h"

#define ZLIB_CONST
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static const char SPACES[] = " \t\r\n";
static const size_t DAMAGED = SIZE_MAX;

typedef struct bytes {
    unsigned char *start;
    size_t size;
} bytes;

// Each of these fills `into` and gives the size that it found, which is more than fits if there is too much.

static size_t parse_csv(const char *text, gid *into, size_t count)
{
    size_t found = 0;
    for (text += strspn(text, SPACES); *text && found <= count; found++) {
        const char *start = text;
        uint64_t number = 0;
        for (; *text >= '0' && *text <= '9' && number <= UINT32_MAX; text++)
            number = number * 10 + (uint64_t)(*text - '0');
        if (text == start || number > UINT32_MAX)
            return DAMAGED;
        if (found < count)
            into[found] = (gid)number;
        text += strspn(text, SPACES);
        text += *text == ',';
        text += strspn(text, SPACES);
    }
    return found * sizeof(gid);
}

static size_t decode_base64(const char *text, bytes into)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    for (unsigned held = 0, bits = 0; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr(SPACES, *text))
            return DAMAGED;
        held = digit ? held << 6 | (unsigned)(digit - digits) : held;
        bits += digit ? 6 : 0;
        if (bits >= 8 && size++ < into.size)
            into.start[size - 1] = (unsigned char)(held >> (bits - 8));
        bits %= 8;
    }
    return text[strspn(text, "= \t\r\n")] ? DAMAGED : size;
}

// `into` has a byte to spare, which shows an excess without unpacking it.
static size_t unpack_zlib(bytes from, bytes into)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = from.start, .avail_in = (uInt)from.size, .next_out = into.start, .avail_out = (uInt)into.size + 1};
    const int result = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    return result == Z_STREAM_END || stream.total_out > into.size ? stream.total_out : DAMAGED;
}

static size_t unpack_zstd(bytes from, bytes into)
{
    const size_t size = ZSTD_decompress(into.start, into.size, from.start, from.size);
    return !ZSTD_isError(size)                                      ? size
           : ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? into.size + 1
                                                                    : DAMAGED;
}

static size_t unpack(job *j, const node *data, const char *compression, bytes into)
{
    if (!*compression)
        return decode_base64(node_content(data), into);
    const bool zstd = strcmp(compression, "zstd") == 0;
    if (!zstd && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        node_fail(j, data, "the compression '%.40s' is none of zlib, gzip and zstd", compression);
    bytes packed = {job_alloc(j, (size_t)data->text.count), (size_t)data->text.count};
    packed.size = decode_base64(node_content(data), packed);

    return packed.size == DAMAGED ? DAMAGED : (zstd ? unpack_zstd : unpack_zlib)(packed, into);
}

// XML says how the data is written on <data>, and JSON on the layer.
static const char *setting(const node *layer, const char *name)
{
    return node_text(node_child(layer, "data"), name, node_text(layer, name, ""));
}

const gid *gids_read(job *j, const node *layer, const node *holder, size_t count)
{
    const node *inner = node_child(holder, "data"), *data = inner ? inner : holder;
    const char *encoding = setting(layer, "encoding"), *name = node_text(layer, "name", "");
    const bool binary = strcmp(encoding, "base64") == 0;
    if (!binary && *encoding && strcmp(encoding, "csv") != 0)
        node_fail(j, data, "the encoding '%.40s' is neither csv nor base64", encoding);
    job_spend(j, 1000);
    gid *gids = job_alloc(j, (count + 1) * sizeof *gids);
    const bytes raw = {(unsigned char *)gids, count * sizeof *gids};
    const size_t size =
        binary ? unpack(j, data, setting(layer, "compression"), raw) : parse_csv(node_content(data), gids, count);
    if (size == DAMAGED)
        node_fail(j, data, "the data of layer '%.80s' is damaged", name);
    if (size > raw.size)
        node_fail(j, data, "the data of layer '%.80s' goes beyond its declared size of %zu tiles", name, count);
    if (size < raw.size)
        node_fail(j, data, "the data of layer '%.80s' is cut short: %zu tiles of %zu", name, size / sizeof *gids,
                  count);
    for (size_t at = 0; binary && at < count; at++) {
        const unsigned char *b = raw.start + at * sizeof *gids;
        gids[at] = (gid)b[3] << 24 | (gid)b[2] << 16 | (gid)b[1] << 8 | b[0];
    }
    return gids;
}
