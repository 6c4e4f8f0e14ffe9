#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_iteration *iteration = record;
    ley_u32(c, "total", &iteration->total);
    if (ley_reading(c))
        iteration->word_count = (uint32_t)(ley_codec_left(c) / sizeof *iteration->words);
    LEY_VALUES(c, "words", iteration->words, iteration->word_count, ley_i32);
}

const ley_record_type ley_iteration_type = {"Iteration", sizeof(ley_iteration), layout};
