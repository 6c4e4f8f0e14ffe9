#include "land.h"

#include "texture.h"

#include <leyline/mesh.h>

enum {
    CELL_VERTICES = 6,
    BASE_VERTICES = LEY_BLOCK_CELLS * LEY_BLOCK_CELLS * CELL_VERTICES,
    SLOT_VERTICES = BASE_VERTICES * LEY_LAND_MAX_LAYERS,
    MOST_IMAGES = 64,   /* retail has 33 textures and 8 masks */
    LARGEST_SIDE = 512, /* of an image */
};

typedef struct {
    float height;
    uint16_t x, y; /* in cells, from the world's corner */
    int8_t normal[4];
    uint8_t u, v, image, unused;
    uint8_t mask_u, mask_v, mask, also_unused;
} vertex;

/* Runs of vertices in the buffer, for one draw. */
typedef struct {
    LEY_ARRAY(GLint) firsts;
    LEY_ARRAY(GLsizei) counts;
    size_t vertex_count;
} runs;

struct ley_land {
    ley_loader *loader;
    GLuint base_program, layer_program;
    GLuint repeating, clamping; /* samplers */
    ley_stream stream;
    runs bases, layers;

    /* Every texture and mask of the Region has its place in the array, filled when first needed. */
    GLuint array;
    int side;
    uint32_t images[MOST_IMAGES];
    int image_count;
};

struct ley_land_block {
    ley_resource resource;
    size_t slot;
    vertex *vertices; /* until it is uploaded: the bases, then the layers */
    size_t vertex_count;
    uint64_t images_used;
    ley_sphere bounds;
};

typedef struct {
    ley_resource resource; /* its key is its place in the array */
    ley_mipmaps mipmaps;
} land_image;

static void load_image(void *resource)
{
    land_image *image = resource;
    const ley_land *land = image->resource.context;
    image->mipmaps = ley_texture_load(land->loader->assets, land->images[image->resource.key],
                                      LEY_TEXTURE_PLAIN, land->side, &image->resource.scratch);
}

static size_t upload_image(void *resource)
{
    land_image *image = resource;
    const ley_land *land = image->resource.context;
    return ley_array_upload(land->array, (int)image->resource.key, &image->mipmaps);
}

/* 0, which is plain white, for a texture that has no place. */
static uint8_t place_of(const ley_land *land, uint32_t texture)
{
    for (int i = 0; i < land->image_count; i++)
        if (land->images[i] == texture)
            return (uint8_t)i;
    return 0;
}

static void add_image(ley_land *land, uint32_t texture)
{
    if (texture && !place_of(land, texture) && land->image_count < MOST_IMAGES)
        land->images[land->image_count++] = texture;
}

static void add_masks(ley_land *land, const ley_land_mask *masks, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        add_image(land, masks[i].texture);
}

/* All the images take the size of the first. */
static void make_array(ley_land *land)
{
    ley_assets *assets = land->loader->assets;
    const ley_texture_merge *merge = &ley_assets_region(assets)->merge;
    land->image_count = 1;
    for (uint32_t i = 0; i < merge->texture_count; i++)
        add_image(land, merge->textures[i].texture);
    add_masks(land, merge->corner_masks, merge->corner_mask_count);
    add_masks(land, merge->side_masks, merge->side_mask_count);
    add_masks(land, merge->road_masks, merge->road_mask_count);

    ley_arena arena = {0};
    ley_pixels first;
    bool found =
        ley_pixels_load(assets, ley_texture_image(assets, land->images[1]), &arena, &first);
    land->side = found && first.width < LARGEST_SIDE ? (int)first.width : LARGEST_SIDE;
    ley_arena_free(&arena);
    land->array = ley_array_create((ley_layer_size){LEY_TEXELS_RGBA, land->side, land->side},
                                   land->image_count);
}

ley_land *ley_land_create(ley_loader *loader, size_t slot_count, int anisotropy, ley_error *error)
{
    static const ley_attribute attributes[] = {
        {2, GL_UNSIGNED_SHORT, false, offsetof(vertex, x)},
        {1, GL_FLOAT, false, offsetof(vertex, height)},
        {4, GL_BYTE, true, offsetof(vertex, normal)},
        {4, GL_UNSIGNED_BYTE, false, offsetof(vertex, u)},
        {4, GL_UNSIGNED_BYTE, false, offsetof(vertex, mask_u)},
        {0},
    };
    ley_land *land = LEY_NEW(ley_land);
    land->loader = loader;
    if (!ley_gl_program(&land->base_program, "land.glsl", "", error) ||
        !ley_gl_program(&land->layer_program, "land.glsl", "#define MASKED\n", error)) {
        ley_land_destroy(land);
        return NULL;
    }
    land->repeating = ley_gl_sampler(GL_REPEAT, anisotropy);
    land->clamping = ley_gl_sampler(GL_CLAMP_TO_EDGE, anisotropy);
    land->stream = ley_stream_create(&(ley_vertex_format){attributes, .stride = sizeof(vertex)});
    ley_stream_fill(&land->stream, NULL, slot_count * SLOT_VERTICES);
    make_array(land);
    return land;
}

static void free_runs(runs *r)
{
    free(r->firsts.items);
    free(r->counts.items);
}

void ley_land_destroy(ley_land *land)
{
    if (!land)
        return;
    glDeleteProgram(land->base_program);
    glDeleteProgram(land->layer_program);
    glDeleteSamplers(1, &land->repeating);
    glDeleteSamplers(1, &land->clamping);
    glDeleteTextures(1, &land->array);
    ley_stream_destroy(&land->stream);
    free_runs(&land->bases);
    free_runs(&land->layers);
    free(land);
}

/* `u` is 1 on the cell's east side and `v` on its south. */
static void paint_corner(vertex *corner, int u, int v, ley_land_layer layer)
{
    int tiling = layer.tiling < 1 ? 1 : layer.tiling > UINT8_MAX ? UINT8_MAX : (int)layer.tiling;
    corner->u = (uint8_t)(u * tiling);
    corner->v = (uint8_t)(v * tiling);
    const int turned[4][2] = {{u, v}, {1 - v, u}, {1 - u, 1 - v}, {v, 1 - u}};
    corner->mask_u = (uint8_t)turned[layer.turns % 4][0];
    corner->mask_v = (uint8_t)turned[layer.turns % 4][1];
}

typedef struct {
    ley_land_block *block;
    ley_terrain terrain;
    ley_land_vertex grid[LEY_LAND_VERTICES];
} mesher;

static void mesh_layer(const mesher *m, int cell_x, int cell_y, ley_land_layer layer, vertex *out)
{
    const ley_land *land = m->block->resource.context;
    uint8_t image = place_of(land, layer.texture), mask = place_of(land, layer.mask);
    m->block->images_used |= UINT64_C(1) << image | UINT64_C(1) << mask;
    for (int half = 0; half < 2; half++) {
        ley_land_triangle triangle = ley_terrain_triangle(&m->terrain, cell_x, cell_y, half);
        for (int i = 0; i < 3; i++, out++) {
            int index = triangle.vertices[i], x = index / LEY_LAND_SIDE, y = index % LEY_LAND_SIDE;
            vec3s normal = glms_vec3_scale(m->grid[index].normal, INT8_MAX);
            *out = (vertex){
                .height = m->grid[index].position.z,
                .x = (uint16_t)(ley_block_x(m->terrain.block) * LEY_BLOCK_CELLS + x),
                .y = (uint16_t)(ley_block_y(m->terrain.block) * LEY_BLOCK_CELLS + y),
                .normal = {(int8_t)lroundf(normal.x), (int8_t)lroundf(normal.y),
                           (int8_t)lroundf(normal.z)},
                .image = image,
                .mask = mask,
            };
            paint_corner(out, x - cell_x, 1 - (y - cell_y), layer);
        }
    }
}

static void load_block(void *resource)
{
    ley_land_block *block = resource;
    ley_assets *assets = block->resource.loader->assets;
    mesher m = {.block = block};
    if (!ley_terrain_load(&m.terrain, assets, block->resource.key))
        return;
    ley_land_vertices(&m.terrain, m.grid);
    ley_box box = {0};
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        ley_box_add(&box, m.grid[i].position);
    block->bounds = ley_box_sphere(box);

    block->vertices = LEY_ARENA_NEW(&block->resource.scratch, vertex, SLOT_VERTICES);
    block->vertex_count = BASE_VERTICES;
    vertex *base = block->vertices;
    for (int x = 0; x < LEY_BLOCK_CELLS; x++) {
        for (int y = 0; y < LEY_BLOCK_CELLS; y++, base += CELL_VERTICES) {
            ley_land_recipe recipe =
                ley_terrain_recipe(&m.terrain, ley_assets_region(assets), x, y);
            mesh_layer(&m, x, y, recipe.layers[0], base);
            for (uint32_t i = 1; i < recipe.layer_count; i++, block->vertex_count += CELL_VERTICES)
                mesh_layer(&m, x, y, recipe.layers[i], &block->vertices[block->vertex_count]);
        }
    }
}

static size_t upload_block(void *resource)
{
    static const ley_resource_kind image_kind = {sizeof(land_image), load_image,
                                                 .upload = upload_image};
    ley_land_block *block = resource;
    ley_land *land = block->resource.context;
    for (uint32_t i = 0; i < MOST_IMAGES; i++)
        if (block->images_used >> i & 1)
            ley_resource_need(block, ley_resource_share(land->loader, &image_kind, i, land));
    size_t size = block->vertex_count * sizeof(vertex);
    glBindBuffer(GL_ARRAY_BUFFER, land->stream.buffer);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(block->slot * SLOT_VERTICES * sizeof(vertex)),
                    (GLsizeiptr)size, block->vertices);
    return size;
}

ley_land_block *ley_land_block_start(ley_land *land, uint32_t block, size_t slot)
{
    static const ley_resource_kind kind = {sizeof(ley_land_block), load_block,
                                           .upload = upload_block};
    ley_land_block *result = ley_resource_new(land->loader, &kind);
    result->resource.key = block;
    result->resource.context = land;
    result->slot = slot;
    return ley_resource_start(result);
}

static void clear_runs(runs *r)
{
    r->firsts.count = r->counts.count = r->vertex_count = 0;
}

void ley_land_clear(ley_land *land)
{
    clear_runs(&land->bases);
    clear_runs(&land->layers);
}

static void add_run(runs *r, size_t first, size_t count)
{
    if (!count)
        return;
    LEY_PUSH(&r->firsts, (GLint)first);
    LEY_PUSH(&r->counts, (GLsizei)count);
    r->vertex_count += count;
}

void ley_land_add(ley_land *land, const ley_view *view, const ley_land_block *block)
{
    ley_sphere bounds = block->bounds;
    bounds.center =
        glms_vec3_add(bounds.center, ley_block_offset(view->lens.cell, block->resource.key));
    if (!block->vertex_count || !ley_view_sees(view, bounds))
        return;
    size_t first = block->slot * SLOT_VERTICES;
    add_run(&land->bases, first, BASE_VERTICES);
    add_run(&land->layers, first + BASE_VERTICES, block->vertex_count - BASE_VERTICES);
}

static void draw_runs(const runs *r, GLuint program, ley_tally *tally)
{
    if (!r->vertex_count)
        return;
    glUseProgram(program);
    glMultiDrawArrays(GL_TRIANGLES, r->firsts.items, r->counts.items, (GLsizei)r->firsts.count);
    ley_tally_draw(tally, r->vertex_count / 3);
}

void ley_land_draw(const ley_land *land, bool painted, ley_tally *tally)
{
    glBindVertexArray(land->stream.array);
    ley_gl_bind(LEY_UNIT_IMAGE, GL_TEXTURE_2D_ARRAY, land->array);
    ley_gl_bind(LEY_UNIT_MASK, GL_TEXTURE_2D_ARRAY, land->array);
    glBindSampler(LEY_UNIT_IMAGE, land->repeating);
    glBindSampler(LEY_UNIT_MASK, land->clamping);
    draw_runs(&land->bases, land->base_program, tally);
    if (!painted)
        return;
    ley_gl_blend(true);
    draw_runs(&land->layers, land->layer_program, tally);
    ley_gl_blend(false);
}
