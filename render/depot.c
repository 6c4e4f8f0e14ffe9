#include "depot.h"

#include <string.h>

enum {
    VERTEX_SIZE = sizeof(ley_mesh_vertex),
    INDICES_PER_VERTEX = VERTEX_SIZE / sizeof(uint32_t), /* by the room that they take */
    FIRST_SIZE = (32 << 20) / VERTEX_SIZE,               /* vertices */
};

static void close_gap(ley_depot *depot, size_t at)
{
    ley_lot *gaps = depot->gaps.items;
    memmove(&gaps[at], &gaps[at + 1], (--depot->gaps.count - at) * sizeof *gaps);
}

static void open_gap(ley_depot *depot, ley_lot lot)
{
    LEY_PUSH(&depot->gaps, lot);
    ley_lot *gaps = depot->gaps.items;
    size_t at = depot->gaps.count - 1;
    for (; at > 0 && gaps[at - 1].first > lot.first; at--)
        gaps[at] = gaps[at - 1];
    gaps[at] = lot;
    if (at + 1 < depot->gaps.count && lot.first + lot.count == gaps[at + 1].first) {
        gaps[at].count += gaps[at + 1].count;
        close_gap(depot, at + 1);
    }
    if (at > 0 && gaps[at - 1].first + gaps[at - 1].count == lot.first) {
        gaps[at - 1].count += gaps[at].count;
        close_gap(depot, at);
    }
}

static void grow(ley_depot *depot)
{
    ley_lot added = {depot->size, depot->size ? depot->size : FIRST_SIZE};
    GLuint old = depot->buffer;
    depot->size += added.count;
    glGenBuffers(1, &depot->buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, depot->buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)depot->size * VERTEX_SIZE, NULL, GL_STATIC_DRAW);
    if (old) {
        glBindBuffer(GL_COPY_READ_BUFFER, old);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                            (GLsizeiptr)added.first * VERTEX_SIZE);
        glDeleteBuffers(1, &old);
    } else {
        glGenTextures(1, &depot->texture);
    }
    ley_gl_bind(LEY_UNIT_PALETTE, GL_TEXTURE_BUFFER, depot->texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA8, depot->buffer);
    open_gap(depot, added);
}

/* From the first gap that is large enough. */
static ley_lot take(ley_depot *depot, uint32_t count)
{
    for (;; grow(depot)) {
        LEY_EACH (gap, &depot->gaps) {
            if (gap->count < count)
                continue;
            ley_lot lot = {gap->first, count};
            *gap = (ley_lot){gap->first + count, gap->count - count};
            if (!gap->count)
                close_gap(depot, (size_t)(gap - depot->gaps.items));
            return lot;
        }
    }
}

ley_lot ley_depot_store(ley_depot *depot, const ley_mesh *mesh)
{
    if (!mesh->index_count)
        return (ley_lot){0};
    uint32_t for_indices = (mesh->index_count + INDICES_PER_VERTEX - 1) / INDICES_PER_VERTEX;
    ley_lot lot = take(depot, mesh->vertex_count + for_indices);
    GLintptr start = (GLintptr)lot.first * VERTEX_SIZE;
    GLsizeiptr size = (GLsizeiptr)mesh->vertex_count * VERTEX_SIZE;
    glBindBuffer(GL_COPY_WRITE_BUFFER, depot->buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, start, size, mesh->vertices);
    glBufferSubData(GL_COPY_WRITE_BUFFER, start + size,
                    (GLsizeiptr)(mesh->index_count * sizeof *mesh->indices), mesh->indices);
    return lot;
}

ley_lot ley_depot_store_palette(ley_depot *depot, const uint32_t colours[LEY_PALETTE_SIZE])
{
    ley_lot lot = take(depot, LEY_PALETTE_SIZE * sizeof *colours / VERTEX_SIZE);
    glBindBuffer(GL_COPY_WRITE_BUFFER, depot->buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)lot.first * VERTEX_SIZE,
                    (GLsizeiptr)ley_lot_size(lot), colours);
    return lot;
}

void ley_depot_free(ley_depot *depot, ley_lot lot)
{
    if (!lot.count)
        return;
    open_gap(depot, lot);
    if (depot->gaps.items[0].count == depot->size) {
        glDeleteTextures(1, &depot->texture);
        glDeleteBuffers(1, &depot->buffer);
        free(depot->gaps.items);
        *depot = (ley_depot){0};
    }
}

ley_triangles ley_depot_triangles(ley_lot lot, const ley_mesh *mesh, const ley_mesh_group *group)
{
    return (ley_triangles){(lot.first + mesh->vertex_count) * INDICES_PER_VERTEX +
                               group->first_index,
                           group->index_count, lot.first};
}

void ley_depot_bind(const ley_depot *depot)
{
    static const ley_attribute attributes[] = {
        {3, GL_FLOAT, false, offsetof(ley_mesh_vertex, position)},
        {3, GL_FLOAT, false, offsetof(ley_mesh_vertex, normal)},
        {2, GL_FLOAT, false, offsetof(ley_mesh_vertex, uv)},
        {0},
    };
    static const ley_vertex_format format = {attributes, .stride = VERTEX_SIZE};
    ley_gl_attributes(&format, depot->buffer, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, depot->buffer);
}
