#include "layout.h"

enum { FORMAT_SIZE = 16, EXTENDED_FORMAT_SIZE = 18 }; /* without and with the length of `extra` */

static void format_layout(ley_codec *c, ley_wave *wave, uint32_t size)
{
    if (size < EXTENDED_FORMAT_SIZE && size != FORMAT_SIZE)
        ley_codec_fail(c, "header_size", "the header is too short");
    ley_hex16(c, "format", &wave->format);
    ley_u16(c, "channels", &wave->channels);
    ley_u32(c, "sample_rate", &wave->sample_rate);
    ley_u32(c, "bytes_per_second", &wave->bytes_per_second);
    ley_u16(c, "block_size", &wave->block_size);
    ley_u16(c, "bits", &wave->bits);
    if (size >= EXTENDED_FORMAT_SIZE) {
        /* PCM is free to leave garbage in this length, so the header's own size decides. */
        ley_u16(c, NULL, &(uint16_t){(uint16_t)wave->extra.size});
        ley_dat_blob(c, "extra", &wave->extra, size - EXTENDED_FORMAT_SIZE);
    }
}

static void layout(ley_codec *c, void *record)
{
    ley_wave *wave = record;
    uint32_t header_size = (uint32_t)(EXTENDED_FORMAT_SIZE + wave->extra.size);
    uint32_t data_size = (uint32_t)wave->data.size;
    ley_u32(c, NULL, &header_size);
    ley_u32(c, NULL, &data_size);
    format_layout(c, wave, header_size);
    ley_dat_blob(c, "data", &wave->data, data_size);
}

const ley_record_type ley_wave_type = {"Wave", sizeof(ley_wave), layout};

ley_wave ley_wave_pcm(uint32_t id, uint32_t sample_rate, uint16_t channels, uint16_t bits,
                      ley_bytes samples)
{
    uint16_t block_size = (uint16_t)(channels * bits / 8);
    return (ley_wave){
        id,         LEY_WAVE_PCM, channels,       sample_rate, sample_rate * block_size,
        block_size, bits,         .data = samples};
}

static void chunk_start(ley_codec *c, const char tag[4], size_t size)
{
    ley_chars(c, NULL, &(ley_text){tag, 4}, 4);
    ley_u32(c, NULL, &(uint32_t){(uint32_t)size});
}

void ley_wave_file(const ley_wave *wave, ley_buffer *out)
{
    if (wave->format == LEY_WAVE_MP3) {
        ley_buffer_append(out, wave->data.data, wave->data.size);
        return;
    }
    enum { TAG_SIZE = 4, CHUNK_START_SIZE = 8 };
    ley_wave copy = *wave;
    size_t padding = copy.data.size % 2; /* a chunk's size is even */
    ley_codec c = ley_writer(out);
    chunk_start(&c, "RIFF",
                TAG_SIZE + 2 * CHUNK_START_SIZE + FORMAT_SIZE + copy.data.size + padding);
    ley_chars(&c, NULL, &LEY_TEXT("WAVE"), TAG_SIZE);
    chunk_start(&c, "fmt ", FORMAT_SIZE);
    format_layout(&c, &copy, FORMAT_SIZE);
    chunk_start(&c, "data", copy.data.size);
    ley_blob(&c, NULL, &copy.data, copy.data.size);
    if (padding)
        ley_u8(&c, NULL, &(uint8_t){0});
}
