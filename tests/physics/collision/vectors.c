#include "vectors.h"

/* Every body is upright, so half of a rotation is zero. */
static void frame_layout(ley_codec *c, ley_frame *frame)
{
    ley_vec3(c, "origin", &frame->origin);
    ley_f32(c, "z", &frame->rotation.z);
    ley_f32(c, "w", &frame->rotation.w);
}

static void footing_layout(ley_codec *c, ley_footing *footing)
{
    uint8_t bits = (uint8_t)(footing->contact | footing->on_walkable << 1 | footing->in_water << 2 |
                             footing->sliding << 3 | footing->stationary_falls << 4);
    ley_u8(c, "footing", &bits);
    footing->contact = bits & 1;
    footing->on_walkable = bits & 2;
    footing->in_water = bits & 4;
    footing->sliding = bits & 8;
    footing->stationary_falls = bits >> 4;
    for (int i = 0; i < 4 && footing->contact; i++)
        ley_f32(c, "plane", &footing->plane.raw[i]);
    if (footing->sliding)
        ley_vec3(c, "sliding_normal", &footing->sliding_normal);
}

static void trial_layout(ley_codec *c, trial *t)
{
    ley_packed_count(c, "kind", &t->kind);
    ley_packed_id(c, "setup", &t->who.setup, LEY_ID_SETUP);
    ley_hex32(c, "state", &t->who.state);
    ley_packed_count(c, "traits", &t->who.traits);
    ley_f32(c, "scale", &t->who.scale);
    ley_hex32(c, "cell", &t->move.from.cell);
    frame_layout(c, &t->move.from.frame);
    if (t->kind != TRIAL_SWEEP)
        return;
    t->move.to.cell = t->move.footing.plane_cell = t->move.from.cell;
    frame_layout(c, &t->move.to.frame);
    footing_layout(c, &t->move.footing);
    if (t->move.footing.contact)
        ley_vec3(c, "velocity", &t->move.velocity);
}

static void vector_layout(ley_codec *c, vector *v)
{
    trial_layout(c, &v->trial);
    ley_u8(c, "departs", &v->departs);
    ley_u8(c, "done", &v->done);
    if (v->done) {
        ley_hex32(c, "end_cell", &v->cell);
        ley_vec3(c, "end", &v->origin);
    }
}

static void record_layout(ley_codec *c, frozen_record *record)
{
    ley_packed_count(c, "file", &record->file);
    ley_hex32(c, "id", &record->id);
    ley_packed_count(c, "size", &record->size);
    ley_blob(c, "content", &record->content, record->size);
}

void ley_vector_file_layout(ley_codec *c, vector_file *file)
{
    ley_u32(c, "version", &file->version);
    if (file->version != VECTOR_FILE_VERSION)
        ley_codec_fail(c, "version", "is not the one that this test reads");
    ley_u32(c, "record_count", &file->record_count);
    LEY_LIST(c, "records", file->records, file->record_count, record_layout);
    ley_u32(c, "crowd_count", &file->crowd_count);
    LEY_LIST(c, "crowd", file->crowd, file->crowd_count, trial_layout);
    ley_u32(c, "vector_count", &file->vector_count);
    LEY_LIST(c, "vectors", file->vectors, file->vector_count, vector_layout);
}
