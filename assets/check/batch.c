/* What is asked of each record: that it decodes, and that what it names is there. */
#include "install.h"

#include <leyline/mesh.h>

static int by_id(const void *id, const void *entry)
{
    uint32_t wanted = *(const uint32_t *)id, found = ((const ley_dat_entry *)entry)->id;
    return (wanted > found) - (wanted < found);
}

static bool holds(const ley_install *install, ley_dat_kind file, uint32_t id)
{
    const ley_dat_entries *entries = &install->files[file].entries;
    return entries->count &&
           bsearch(&id, entries->items, entries->count, sizeof *entries->items, by_id);
}

static bool exists(const ley_install *install, uint32_t id)
{
    return holds(install, LEY_DAT_PORTAL, id) || holds(install, LEY_DAT_HIGHRES, id);
}

static void dangles(ley_check_batch *batch, uint32_t from, const char *what, uint32_t to)
{
    ley_findings_add(&batch->findings, FINDING_DANGLING, "%s %08X names %s %08X",
                     ley_record_type_of(batch->file, from)->name, from, what, to);
}

static void check_references(ley_check_batch *batch, uint32_t id, const ley_ids *references)
{
    uint32_t last = 0;
    LEY_EACH (reference, references) {
        if (*reference != last && !exists(batch->install, *reference))
            dangles(batch, id, "record", *reference);
        last = *reference;
    }
}

/* Any one image will do, since the best may be only in the optional file. */
static void check_texture(ley_check_batch *batch, const ley_surface_texture *texture)
{
    for (uint32_t i = 0; i < texture->image_count; i++)
        if (exists(batch->install, texture->images[i]))
            return;
    if (texture->image_count)
        dangles(batch, texture->id, "record", texture->images[texture->image_count - 1]);
}

static void check_cell(ley_check_batch *batch, const ley_env_cell *cell)
{
    const ley_install *install = batch->install;
    const ley_environment *environment =
        install->assets ? ley_assets_environment(install->assets, cell->environment) : NULL;
    if (environment && !ley_environment_structure(environment, cell->structure))
        dangles(batch, cell->id, "structure", cell->structure);
    for (uint32_t i = 0; i < cell->portal_count; i++) {
        uint16_t other = cell->portals[i].other_cell;
        if (other != LEY_CELL_OUTSIDE &&
            !holds(install, LEY_DAT_CELL, ley_block_of(cell->id) | other))
            dangles(batch, cell->id, "cell", ley_block_of(cell->id) | other);
    }
}

/* Servers send only a command's low word, so a table that numbers them otherwise plays the wrong
 * animations. */
static void check_command(ley_check_batch *batch, const ley_motion_table *table, uint32_t command)
{
    uint32_t ours = batch->install->desc->motion_command((uint16_t)command);
    if (ours != command)
        ley_findings_add(&batch->findings, FINDING_MOTION,
                         "MotionTable %08X has %08X, where Leyline has %08X", table->id, command,
                         ours);
}

static void check_motions(ley_check_batch *batch, const ley_motion_table *table)
{
    check_command(batch, table, table->default_style);
    for (uint32_t i = 0; i < table->style_default_count; i++) {
        check_command(batch, table, table->style_defaults[i].style);
        check_command(batch, table, table->style_defaults[i].motion);
    }
    for (uint32_t i = 0; i < table->link_count; i++)
        for (uint32_t k = 0; k < table->links[i].target_count; k++)
            check_command(batch, table, table->links[i].targets[k].key);
}

static bool check_image(ley_check_batch *batch, const ley_render_surface *image, ley_arena *arena,
                        ley_error *error)
{
    LEY_PUSH(&batch->image_formats, image->format);
    return ley_pixels_decode(image, arena, &(ley_pixels){0}, error) ||
           ley_fail(error, "RenderSurface %08X: %s", image->id, error->message);
}

/* Memory that each record of a batch uses in turn. */
typedef struct {
    ley_buffer bytes;
    ley_arena arena;
    ley_ids references;
} workspace;

static bool check_record(ley_check_batch *batch, const ley_dat_entry *entry, workspace *space,
                         ley_error *error)
{
    if (!ley_dat_read(batch->install->files[batch->file].dat, entry, &space->bytes, error))
        return ley_fail(error, "record %08X: %s", entry->id, error->message);
    const ley_record_type *type = ley_record_type_of(batch->file, entry->id);
    if (!type || !entry->size) {
        ++*(type ? &batch->tally.empty : &batch->tally.unused);
        return true;
    }

    ley_arena_reset(&space->arena);
    space->references.count = 0;
    ley_record_codec reader = {ley_reader(ley_buffer_bytes(&space->bytes), &space->arena),
                               &space->references};
    const void *record = ley_record_read(&reader, batch->file, entry->id, error);
    if (!record ||
        (type == &ley_render_surface_type && !check_image(batch, record, &space->arena, error)))
        return false;

    batch->tally.decoded++;
    check_references(batch, entry->id, &space->references);
    if (type == &ley_surface_texture_type)
        check_texture(batch, record);
    else if (type == &ley_env_cell_type)
        check_cell(batch, record);
    else if (type == &ley_motion_table_type && batch->install->retail)
        check_motions(batch, record);
    return true;
}

void ley_check_batch_run(ley_job *job)
{
    ley_check_batch *batch = (ley_check_batch *)job;
    workspace space = {0};
    ley_error error;
    for (size_t i = 0; i < batch->count; i++)
        if (!check_record(batch, &batch->entries[i], &space, &error))
            ley_findings_add(&batch->findings, FINDING_FAILURE, "%s: %s",
                             ley_dat_file_name(batch->file), error.message);
    free(space.bytes.items);
    free(space.references.items);
    ley_arena_free(&space.arena);
}
