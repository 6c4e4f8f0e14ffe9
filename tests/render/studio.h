/* An OpenGL context with no display, and a renderer on the set. */
#pragma once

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

void *find_gl_function(const char *name);

ley_position place(uint32_t cell, float x, float y, float z);
/* A scene that looks north, or straight down with north at the top. */
ley_scene looking_north(ley_position from);
ley_scene looking_down(ley_position from);
/* Draws the scene with these objects, into `pixels`. */
ley_frame_figures shoot(studio *s, ley_scene scene, const ley_scene_object *objects, size_t count);

uint32_t colour_at(const studio *s, int x, int y);
#define assert_pixel(s, x, y, colour) check_pixel(s, x, y, colour, __FILE__, __LINE__)
void check_pixel(const studio *s, int x, int y, uint32_t colour, const char *file, int line);
