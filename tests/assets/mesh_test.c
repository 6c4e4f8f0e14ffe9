#include "fixtures.h"

#include <leyline/mesh.h>

static ley_mesh_vertex corner(const ley_mesh *mesh, uint32_t index)
{
    return mesh->vertices[mesh->indices[index]];
}

/* Positive if the triangle from this index runs counter-clockwise seen from above. */
static float winding(const ley_mesh *mesh, uint32_t index)
{
    vec3s a = corner(mesh, index).position, b = corner(mesh, index + 1).position,
          c = corner(mesh, index + 2).position;
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* The sample has a quad in slot 1; a stippled triangle with slot 0 in front and slot 1 behind; and
 * a two-sided triangle without UVs in slot 5. All face up. */
static void oddity_10_polygons_become_triangles_by_slot(UNUSED void **state)
{
    const ley_gfxobj *model = decode_sample(0x01000001);
    ley_mesh mesh = ley_mesh_build(&model->geometry, 6, &test_arena);
    assert_int_equal(mesh.group_count, 3);
    const ley_mesh_group *g = mesh.groups;
    assert_true(g[0].slot == 0 && g[0].repeats && g[0].index_count == 3);
    assert_true(g[1].slot == 1 && !g[1].repeats && g[1].first_index == 3 && g[1].index_count == 9);
    assert_true(g[2].slot == 5 && g[2].repeats && g[2].index_count == 6);

    const float windings[] = {3, 3, 3, -3, 3, -3};
    for (uint32_t i = 0; i < LEY_COUNT(windings); i++) {
        assert_near(winding(&mesh, 3 * i), windings[i], 0);
        assert_near(corner(&mesh, 3 * i).normal.z, windings[i] / 3, 0);
    }
    /* Stored vertex 1 is split by its two UVs, vertex 2 has none, and vertex 0 is shared. */
    assert_true(corner(&mesh, 1).uv.u == 1.5f && corner(&mesh, 4).uv.u == 0.5f);
    assert_true(corner(&mesh, 2).uv.u == 0 && corner(&mesh, 11).uv.u == 0.5f);
    assert_int_equal(mesh.indices[0], mesh.indices[3]);
    assert_int_equal(mesh.vertex_count, 9);

    assert_int_equal(
        ley_mesh_build(&model->geometry, model->surface_count, &test_arena).group_count, 2);
}

static void a_structure_without_a_drawing_tree_draws_nothing(UNUSED void **state)
{
    const ley_environment *environment = decode_sample(0x0D000001);
    assert_int_equal(
        ley_mesh_build(&environment->structures[0].geometry, 1, &test_arena).index_count, 0);
}

static ley_error error;

static ley_pixels decode(uint32_t format, uint32_t width, uint32_t height, const char *words)
{
    ley_render_surface image = {.width = width,
                                .height = height,
                                .format = format,
                                .data = spell_bytes(words),
                                .palette = 0x04000001};
    ley_pixels pixels = {0};
    ley_pixels_decode(&image, &test_arena, &pixels, &error);
    return pixels;
}

/* `expected` is 0xRRGGBBAA for each pixel. */
static void assert_pixels(ley_pixels pixels, const char *expected)
{
    ley_bytes colors = spell_bytes(expected);
    assert_int_equal(colors.size, 4 * pixels.width * pixels.height);
    for (size_t i = 0; i < colors.size; i++)
        assert_int_equal(pixels.rgba[i], colors.data[i ^ 3]);
}

static void oddity_12_plain_formats_keep_their_channels(UNUSED void **state)
{
    assert_pixels(decode(LEY_PIXELS_A8R8G8B8, 2, 1, "01 02 03 04 05 06 07 08"),
                  "03020104 07060508");
    assert_pixels(decode(LEY_PIXELS_R8G8B8, 3, 2, "01 02 03 00*6 04 05 06 00*3 07 08 09"),
                  "030201FF 000000FF*2  060504FF 000000FF 090807FF");
    assert_pixels(decode(LEY_PIXELS_LANDSCAPE_RGB, 1, 2, "01 02 03 04 05 06"), "010203FF 040506FF");
    assert_pixels(decode(LEY_PIXELS_R5G6B5, 3, 1, "F800 07E0 0010"), "FF0000FF 00FF00FF 000084FF");
    assert_pixels(decode(LEY_PIXELS_A4R4G4B4, 1, 1, "F123"), "112233FF");
    assert_pixels(decode(LEY_PIXELS_A8, 2, 1, "10 FF"), "10101010 FFFFFFFF");
    assert_pixels(decode(LEY_PIXELS_LANDSCAPE_ALPHA, 1, 1, "7F"), "7F7F7F7F");
}

static void oddity_12_indexed_formats_stay_indices(UNUSED void **state)
{
    ley_pixels wide = decode(LEY_PIXELS_INDEX16, 2, 1, "07FF 0003"),
               narrow = decode(LEY_PIXELS_P8, 2, 1, "FE 03");
    assert_true(!wide.rgba && wide.palette == 0x04000001);
    assert_memory_equal(wide.indices, ((uint16_t[]){2047, 3}), 4);
    assert_memory_equal(narrow.indices, ((uint16_t[]){254, 3}), 4);
}

/* The byte E4 picks choices 0, 1, 2 and 3 along a row. */
static void oddity_12_dxt_blocks_are_unpacked(UNUSED void **state)
{
    assert_pixels(decode(LEY_PIXELS_DXT1, 5, 2, "F800 001F E4 55 00 00  07E0 0000 00 01 00 00"),
                  "FF0000FF 0000FFFF AA0055FF 5500AAFF 00FF00FF  0000FFFF*4 000000FF");
    assert_pixels(decode(LEY_PIXELS_DXT1, 1, 5, "F800 001F 00 01 00 01  07E0 0000 00*4"),
                  "FF0000FF 0000FFFF FF0000FF 0000FFFF 00FF00FF");
    assert_pixels(decode(LEY_PIXELS_DXT1, 4, 1, "0000 8000 E4 00*3"),
                  "000000FF 840000FF 420000FF 00000000");
    assert_pixels(decode(LEY_PIXELS_DXT3, 4, 1, "F810 0000*3 0000 F800 E4 00*3"),
                  "00000000 FF000011 55000088 AA0000FF");
    /* 0F88 picks alphas 0, 1, 6 and 7. */
    assert_pixels(decode(LEY_PIXELS_DXT5, 4, 1, "46 00 0F88 00*12"),
                  "00000046 00000000 00000014 0000000A");
    assert_pixels(decode(LEY_PIXELS_DXT5, 4, 1, "0A 46 0F88 00*12"),
                  "0000000A 00000046 00000000 000000FF");
}

static void oddity_12_a_jpeg_gives_its_own_size(UNUSED void **state)
{
    ley_pixels pixels = decode(LEY_PIXELS_JPEG, 0, 0, sample_jpeg);
    assert_true(pixels.width == 16 && pixels.height == 8);
    assert_near(pixels.rgba[0], 200, 3);
    assert_near(pixels.rgba[4 * 15 + 2], 200, 3);
    assert_int_equal(pixels.rgba[3], 255);
}

static void assert_no_pixels(ley_pixels pixels, const char *reason)
{
    assert_null(pixels.rgba);
    assert_contains(error.message, reason);
}

static void bad_images_are_refused(UNUSED void **state)
{
    assert_no_pixels(decode(LEY_PIXELS_R8G8B8, 2, 1, "00*5"), "take 6 bytes, but it has 5");
    assert_no_pixels(decode(LEY_PIXELS_DXT1, 5, 1, "00*15"), "take 16 bytes");
    assert_no_pixels(decode(LEY_PIXELS_A8, 0x10000, 0x10000, "00"), "cannot be 65536 by 65536");
    assert_no_pixels(decode(0x99, 1, 1, "00"), "format 99 is unknown");
    assert_no_pixels(decode(LEY_PIXELS_JPEG, 0, 0, "FF D8 00"), "not a JPEG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oddity_10_polygons_become_triangles_by_slot),
        cmocka_unit_test(a_structure_without_a_drawing_tree_draws_nothing),
        cmocka_unit_test(oddity_12_plain_formats_keep_their_channels),
        cmocka_unit_test(oddity_12_indexed_formats_stay_indices),
        cmocka_unit_test(oddity_12_dxt_blocks_are_unpacked),
        cmocka_unit_test(oddity_12_a_jpeg_gives_its_own_size),
        cmocka_unit_test(bad_images_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
