#include "layers.h"

/* Unless one layer is larger. Larger pages take fewer draws, but stall the frame that makes one. */
enum { PAGE_BYTES = 2 << 20 };

static const struct {
    GLint stored;
    GLenum channels, type;
    size_t bytes;
} formats[] = {
    [LEY_TEXELS_RGBA] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    [LEY_TEXELS_INDICES] = {GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, 2},
};

int ley_level_count(ley_layer_size size)
{
    int count = 1;
    while ((size.width | size.height) >> count)
        count++;
    return count;
}

static size_t bytes_of(ley_layer_size size)
{
    return (size_t)size.width * (size_t)size.height * formats[size.format].bytes;
}

GLuint ley_array_create(ley_layer_size size, int layer_count)
{
    GLuint array;
    glGenTextures(1, &array);
    ley_gl_bind(LEY_UNIT_IMAGE, GL_TEXTURE_2D_ARRAY, array);
    int level_count = ley_level_count(size);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, level_count - 1);
    for (int level = 0; level < level_count; level++)
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, formats[size.format].stored,
                     ley_level_side(size.width, level), ley_level_side(size.height, level),
                     layer_count, 0, formats[size.format].channels, formats[size.format].type,
                     NULL);
    return array;
}

size_t ley_array_upload(GLuint array, int layer, const ley_mipmaps *mipmaps)
{
    ley_layer_size size = mipmaps->size;
    ley_gl_bind(LEY_UNIT_IMAGE, GL_TEXTURE_2D_ARRAY, array);
    for (int level = 0; level < ley_level_count(size); level++)
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, layer, ley_level_side(size.width, level),
                        ley_level_side(size.height, level), 1, formats[size.format].channels,
                        formats[size.format].type, mipmaps->levels[level]);
    return bytes_of(size);
}

static ley_page *free_page(ley_pages *pages)
{
    LEY_EACH (page, pages)
        if (!page->array)
            return page;
    LEY_PUSH(pages, (ley_page){0});
    return &pages->items[pages->count - 1];
}

static ley_page *page_with_room(ley_pages *pages, ley_layer_size size)
{
    LEY_EACH (page, pages)
        if (page->count < page->capacity && page->size.format == size.format &&
            page->size.width == size.width && page->size.height == size.height)
            return page;
    size_t fit = PAGE_BYTES / bytes_of(size);
    int capacity = fit < 1 ? 1 : fit < LEY_MOST_PAGE_LAYERS ? (int)fit : LEY_MOST_PAGE_LAYERS;
    ley_page *page = free_page(pages);
    *page =
        (ley_page){.array = ley_array_create(size, capacity), .size = size, .capacity = capacity};
    return page;
}

size_t ley_layer_store(ley_pages *pages, const ley_mipmaps *mipmaps, ley_layer *layer)
{
    ley_page *page = page_with_room(pages, mipmaps->size);
    *layer = (ley_layer){.array = page->array, .page = (uint16_t)(page - pages->items)};
    layer->size = page->size;
    while (page->taken[layer->index])
        layer->index++;
    page->taken[layer->index] = true;
    page->count++;
    return ley_array_upload(layer->array, layer->index, mipmaps);
}

void ley_layer_free(ley_pages *pages, ley_layer layer)
{
    if (!layer.array)
        return;
    ley_page *page = &pages->items[layer.page];
    page->taken[layer.index] = false;
    if (--page->count == 0) {
        glDeleteTextures(1, &page->array);
        *page = (ley_page){0};
    }
}
