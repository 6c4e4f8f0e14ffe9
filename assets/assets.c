#include "store.h"

#include "pak/format.h"

#include <leyline/hash.h>
#include <leyline/os.h>

#define CHOOSE_FOLDER "choose the folder that holds Asheron's Call's DAT files"
#define FRESH_COPY "replace it with a fresh copy from an Asheron's Call install"
#define SOLID 0u /* a type that no record has, under which solid geometry is cached */
#define DAMAGED "%s is damaged (%s); " FRESH_COPY

enum { MOST_ABSENCES = 65536 }; /* a server can name four billion records that do not exist */

/* Looks in the highres file for an image that the portal file lacks, and then changes `*file`. */
static ley_dat_result find(const ley_assets *assets, ley_dat_kind *file, uint32_t id,
                           ley_dat_entry *entry, ley_error *error)
{
    if (!assets->files[*file]) {
        ley_fail(error, "the file is absent");
        return LEY_DAT_ABSENT;
    }
    ley_dat_result result = ley_dat_find(assets->files[*file], id, entry, error);
    if (result != LEY_DAT_ABSENT || *file != LEY_DAT_PORTAL || !assets->files[LEY_DAT_HIGHRES] ||
        ley_id_type(id) != LEY_ID_RENDER_SURFACE)
        return result;
    *file = LEY_DAT_HIGHRES;
    return ley_dat_find(assets->files[*file], id, entry, error);
}

bool ley_assets_has(const ley_assets *assets, ley_dat_kind file, uint32_t id)
{
    ley_dat_entry entry;
    return ley_patches_has(assets, file, id) ||
           find(assets, &file, id, &entry, NULL) == LEY_DAT_FOUND;
}

struct ley_pak *ley_assets_pak_for(const ley_assets *assets, uint32_t id)
{
    return ley_patches_has(assets, LEY_DAT_PORTAL, id) ? NULL : assets->pak;
}

/* From the patches, or else the files. An empty record counts as absent. */
static ley_dat_result read_bytes(const ley_assets *assets, ley_dat_kind *file, uint32_t id,
                                 ley_buffer *bytes, ley_error *error)
{
    ley_dat_entry entry;
    ley_dat_result result = LEY_DAT_FOUND;
    if (ley_patches_has(assets, *file, id)) {
        if (!ley_patches_read(assets, *file, id, bytes, error))
            return LEY_DAT_DAMAGED;
    } else if ((result = find(assets, file, id, &entry, error)) != LEY_DAT_FOUND) {
        return result;
    } else if (entry.size && !ley_dat_read(assets->files[*file], &entry, bytes, error)) {
        return LEY_DAT_DAMAGED;
    }
    if (!bytes->count)
        ley_fail(error, "it is empty");
    return bytes->count ? result : LEY_DAT_ABSENT;
}

typedef struct {
    void *record;
    ley_error error; /* why there is none */
    bool damaged;    /* as opposed to absent or empty */
} loaded;

static void name_geometries(uint32_t id, void *record)
{
    if (ley_id_type(id) == LEY_ID_GFXOBJ)
        ((ley_gfxobj *)record)->geometry.name = ley_pak_key(id, 0);
    ley_environment *environment = ley_id_type(id) == LEY_ID_ENVIRONMENT ? record : NULL;
    for (uint32_t i = 0; environment && i < environment->structure_count; i++)
        environment->structures[i].geometry.name = ley_pak_key(id, i);
}

static loaded load(const ley_assets *assets, ley_dat_kind file, uint32_t id, ley_arena *arena)
{
    loaded out = {0};
    ley_buffer bytes = {0};
    ley_error why;
    ley_dat_result result = read_bytes(assets, &file, id, &bytes, &why);
    if (result == LEY_DAT_FOUND)
        out.record = ley_record_decode(file, id, ley_buffer_bytes(&bytes), arena, &out.error);
    else
        ley_fail(&out.error, "record %08X: %s", id, why.message);
    if (out.record && file == LEY_DAT_PORTAL)
        name_geometries(id, out.record);
    out.damaged = !out.record && result != LEY_DAT_ABSENT;
    free(bytes.items);
    return out;
}

void *ley_assets_load(const ley_assets *assets, ley_dat_kind file, uint32_t id, ley_arena *arena)
{
    loaded out = load(assets, file, id, arena);
    if (out.damaged)
        ley_log("%s: %s", ley_dat_file_name(file), out.error.message);
    return out.record;
}

static bool open_file(ley_assets *assets, const char *folder, ley_dat_kind file, ley_error *error)
{
    const char *name = ley_dat_file_name(file);
    const char *path = ley_file_find(folder, name, &assets->arena);
    if (!path)
        return file == LEY_DAT_HIGHRES ||
               ley_fail(error, "there is no %s in %s; " CHOOSE_FOLDER, name, folder);

    ley_error why;
    assets->files[file] = ley_dat_open(path, file, &why);
    if (!assets->files[file])
        return ley_fail(error, "%s; " FRESH_COPY, why.message);

    loaded iteration = load(assets, file, LEY_ID_ITERATION, &assets->arena);
    if (iteration.record)
        assets->iterations[file] = *(ley_iteration *)iteration.record;
    if (iteration.damaged)
        return ley_fail(error, DAMAGED, path, iteration.error.message);
    if (file != LEY_DAT_PORTAL)
        return true;

    loaded region = load(assets, file, LEY_ID_REGION, &assets->arena);
    assets->region = region.record;
    return region.record || ley_fail(error, DAMAGED, path, region.error.message);
}

ley_assets *ley_assets_open(const char *folder, ley_error *error)
{
    ley_assets *assets = LEY_NEW(ley_assets);
    pthread_mutex_init(&assets->lock, NULL);
    assets->patches = ley_patches_create();
    for (ley_dat_kind file = 0; file < LEY_DAT_KINDS; file++) {
        if (!open_file(assets, folder, file, error)) {
            ley_assets_close(assets);
            return NULL;
        }
    }
    return assets;
}

/* A cached answer, which may be that there is no such record. */
typedef struct {
    const void *record;
    ley_arena arena;
} cached;

static void cached_free(cached *entry)
{
    ley_arena_free(&entry->arena);
    free(entry);
}

static void outdate_records(ley_assets *assets)
{
    pthread_mutex_lock(&assets->lock);
    for (size_t type = 0; type < LEY_COUNT(assets->records); type++) {
        size_t cursor = 0;
        for (cached *entry; (entry = ley_map_next(&assets->records[type], &cursor));)
            LEY_PUSH(&assets->outdated, entry);
        ley_map_free(&assets->records[type]);
    }
    pthread_mutex_unlock(&assets->lock);
}

void ley_assets_start_afresh(ley_assets *assets)
{
    outdate_records(assets);
    const ley_region *region =
        ley_patches_has(assets, LEY_DAT_PORTAL, LEY_ID_REGION)
            ? ley_assets_load(assets, LEY_DAT_PORTAL, LEY_ID_REGION, &assets->arena)
            : NULL;
    if (region)
        assets->region = region;
}

void ley_assets_close(ley_assets *assets)
{
    if (!assets)
        return;
    outdate_records(assets);
    LEY_EACH (entry, &assets->outdated)
        cached_free(*entry);
    free(assets->outdated.items);
    ley_patches_destroy(assets->patches);
    for (ley_dat_kind file = 0; file < LEY_DAT_KINDS; file++)
        ley_dat_close(assets->files[file]);
    ley_pak_close(assets->pak);
    ley_map_free(&assets->blocks);
    ley_arena_free(&assets->arena);
    pthread_mutex_destroy(&assets->lock);
    free(assets);
}

const ley_region *ley_assets_region(const ley_assets *assets)
{
    return assets->region;
}

const ley_iteration *ley_assets_iteration(const ley_assets *assets, ley_dat_kind file)
{
    return &assets->iterations[file];
}

uint64_t ley_assets_fingerprint(const ley_assets *assets)
{
    uint64_t files[LEY_DAT_HIGHRES] = {0};
    for (ley_dat_kind file = 0; file < LEY_DAT_HIGHRES; file++)
        files[file] = ley_dat_fingerprint(assets->files[file]);
    return ley_hash(LEY_HASH_START, files, sizeof files);
}

/* The Setup that retail makes up for a lone GfxObj. */
static ley_setup *setup_around(const ley_gfxobj *gfxobj, ley_arena *arena)
{
    const ley_geometry *geometry = &gfxobj->geometry;
    const ley_bsp_node *root =
        geometry->physics_tree ? geometry->physics_tree : geometry->drawing_tree;
    ley_setup *setup = LEY_ARENA_NEW(arena, ley_setup, 1);
    setup->id = gfxobj->id;
    setup->parts = &setup->id;
    setup->part_count = 1;
    setup->has_physics_tree = geometry->physics_tree;
    if (root)
        setup->sorting_sphere = root->bounds;
    return setup;
}

const ley_geometry *ley_gfxobj_solid(const ley_gfxobj *model)
{
    bool solid = model && model->geometry.physics_tree && model->geometry.physics_polygon_count;
    return solid ? &model->geometry : NULL;
}

/* With a pak, the model's drawn polygons are never decoded. */
static const ley_geometry *solid_of(ley_assets *assets, uint32_t id, ley_arena *arena)
{
    const ley_geometry *solid;
    return ley_pak_solid(ley_assets_pak_for(assets, id), id, arena, &solid)
               ? solid
               : ley_gfxobj_solid(ley_assets_gfxobj(assets, id));
}

static cached *look_up(ley_assets *assets, const ley_map *map, uint32_t id)
{
    pthread_mutex_lock(&assets->lock);
    cached *entry = ley_map_get(map, id);
    pthread_mutex_unlock(&assets->lock);
    return entry;
}

/* Caches `fresh`, unless another thread was quicker. Returns the entry that stays, which is NULL
 * for one absence too many. */
static cached *keep_first(ley_assets *assets, ley_map *map, uint32_t id, cached *fresh)
{
    pthread_mutex_lock(&assets->lock);
    cached *first = ley_map_get(map, id);
    if (!first && (fresh->record || assets->absences++ < MOST_ABSENCES))
        ley_map_put(map, id, first = fresh);
    pthread_mutex_unlock(&assets->lock);
    return first;
}

static const void *get(ley_assets *assets, uint32_t type, uint32_t id)
{
    if (!id)
        return NULL;
    ley_map *map = &assets->records[type >> 24];
    cached *entry = look_up(assets, map, id);
    if (entry)
        return entry->record;

    ley_dat_kind file =
        ley_id_type(type) == LEY_ID_STRING_TABLE ? LEY_DAT_LANGUAGE : LEY_DAT_PORTAL;
    cached *fresh = LEY_NEW(cached);
    loaded out = {0};
    if (type == SOLID) {
        out.record = (void *)solid_of(assets, id, &fresh->arena);
    } else if (ley_id_type(id) == ley_id_type(type)) {
        out = load(assets, file, id, &fresh->arena);
    } else if (type == LEY_ID_SETUP && ley_id_type(id) == LEY_ID_GFXOBJ) {
        const ley_gfxobj *gfxobj = ley_assets_gfxobj(assets, id); /* which logs its own failure */
        out.record = gfxobj ? setup_around(gfxobj, &fresh->arena) : NULL;
    } else {
        ley_fail(&out.error, "record %08X was named where one of type %02X belongs", id,
                 type >> 24);
    }
    fresh->record = out.record;
    if (!out.record)
        ley_arena_free(&fresh->arena);

    entry = keep_first(assets, map, id, fresh);
    if (entry != fresh)
        cached_free(fresh);
    else if (out.error.message[0])
        ley_log("%s: %s", ley_dat_file_name(file), out.error.message);
    return entry ? entry->record : NULL;
}

#define GETTER(name, type, id_type)                                                                \
    const type *ley_assets_##name(ley_assets *assets, uint32_t id)                                 \
    {                                                                                              \
        return get(assets, id_type, id);                                                           \
    }
#define TABLE_GETTER(name, id)                                                                     \
    const ley_##name *ley_assets_##name(ley_assets *assets)                                        \
    {                                                                                              \
        return get(assets, id, id);                                                                \
    }

GETTER(gfxobj, ley_gfxobj, LEY_ID_GFXOBJ)
GETTER(solid, ley_geometry, SOLID)
GETTER(setup, ley_setup, LEY_ID_SETUP)
GETTER(degrade_table, ley_degrade_table, LEY_ID_DEGRADE_TABLE)
GETTER(animation, ley_animation, LEY_ID_ANIMATION)
GETTER(motion_table, ley_motion_table, LEY_ID_MOTION_TABLE)
GETTER(surface, ley_surface, LEY_ID_SURFACE)
GETTER(surface_texture, ley_surface_texture, LEY_ID_SURFACE_TEXTURE)
GETTER(palette, ley_palette, LEY_ID_PALETTE)
GETTER(palette_set, ley_palette_set, LEY_ID_PALETTE_SET)
GETTER(clothing_table, ley_clothing_table, LEY_ID_CLOTHING_TABLE)
GETTER(environment, ley_environment, LEY_ID_ENVIRONMENT)
GETTER(scene, ley_scene_record, LEY_ID_SCENE)
GETTER(combat_table, ley_combat_table, LEY_ID_COMBAT_TABLE)
GETTER(wave, ley_wave, LEY_ID_WAVE)
GETTER(sound_table, ley_sound_table, LEY_ID_SOUND_TABLE)
GETTER(particle_emitter, ley_particle_emitter, LEY_ID_PARTICLE_EMITTER)
GETTER(physics_script, ley_physics_script, LEY_ID_PHYSICS_SCRIPT)
GETTER(script_table, ley_script_table, LEY_ID_SCRIPT_TABLE)
GETTER(id_map, ley_id_map, LEY_ID_ID_MAP)
TABLE_GETTER(chargen, LEY_ID_CHARGEN)
TABLE_GETTER(vital_table, LEY_ID_VITAL_TABLE)
TABLE_GETTER(skill_table, LEY_ID_SKILL_TABLE)
TABLE_GETTER(spell_table, LEY_ID_SPELL_TABLE)
TABLE_GETTER(xp_table, LEY_ID_XP_TABLE)
TABLE_GETTER(pose_table, LEY_ID_POSE_TABLE)
TABLE_GETTER(component_table, LEY_ID_COMPONENT_TABLE)
TABLE_GETTER(contract_table, LEY_ID_CONTRACT_TABLE)

const ley_enum_names *ley_assets_title_names(ley_assets *assets)
{
    return get(assets, LEY_ID_TITLE_NAMES, LEY_ID_TITLE_NAMES);
}

const ley_string_table *ley_assets_title_strings(ley_assets *assets)
{
    return get(assets, LEY_ID_TITLE_STRINGS, LEY_ID_TITLE_STRINGS);
}

const ley_string_table *ley_assets_menu_strings(ley_assets *assets)
{
    return get(assets, LEY_ID_MENU_STRINGS, LEY_ID_MENU_STRINGS);
}

const ley_id_map *ley_assets_component_classes(ley_assets *assets)
{
    return get(assets, LEY_ID_COMPONENT_CLASSES, LEY_ID_COMPONENT_CLASSES);
}
