/* An OpenGL context with no display, and a renderer on the set. */
#pragma once

#include "pictures.h"
#include "set.h"
#include "support.h"

#include <leyline/renderer.h>

#include <glad/gl.h>

/* With the cameras' right angle of view, a metre that is 6 m ahead spans 10 pixels. */
enum { WIDTH = 160, HEIGHT = 120 };

typedef struct {
    ley_assets *assets;
    ley_renderer *renderer; /* with no threads */
    uint8_t pixels[HEIGHT][WIDTH][3];
} studio;

/* For cmocka's group: its state is the studio. */
int open_studio(void **state);
int close_studio(void **state);

/* Another studio in the same context. It takes over `desc.assets`, or without any shares `first`'s.
 */
studio *second_studio(const studio *first, ley_renderer_desc desc);
void close_second_studio(const studio *first, studio *second);
/* Opens a copy of the set that has the files up to `last`. */
ley_assets *open_set(const char *name, ley_dat_kind last);

ley_position place(uint32_t cell, float x, float y, float z);
/* A scene that looks north, or straight down with north at the top. */
ley_scene looking_north(ley_position from);
ley_scene looking_down(ley_position from);
/* Objects stand high in the air, 6 m north of this camera and 1 m below it, against the sky. A
 * square that is `x` metres to the east then covers 20 pixels each way around (80 + 10 x, 60). */
ley_scene aloft(void);
ley_scene_object object(uint32_t id, uint32_t model, float x);
/* Draws the scene with these objects, into `pixels`. */
ley_frame_figures shoot(studio *s, ley_scene scene, const ley_scene_object *objects, size_t count);

uint32_t colour_at(const studio *s, int x, int y);
#define assert_pixel(s, x, y, colour) check_pixel(s, x, y, colour, __FILE__, __LINE__)
/* The test card, upright around a pixel. */
#define assert_card(s, x, y, half)                                                                 \
    (assert_pixel(s, (x) - (half), (y) - (half), TOP_LEFT),                                        \
     assert_pixel(s, (x) + (half), (y) - (half), TOP_RIGHT),                                       \
     assert_pixel(s, (x) - (half), (y) + (half), BOTTOM_LEFT),                                     \
     assert_pixel(s, (x) + (half), (y) + (half), BOTTOM_RIGHT))
void check_pixel(const studio *s, int x, int y, uint32_t colour, const char *file, int line);
