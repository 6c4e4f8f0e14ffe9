// A cell's base layer or, with MASKED, one of those over it.

VARYING vec2 uv;
VARYING vec4 shade; // the light that gets through the fog, and the fog
flat VARYING vec2 layers;
#ifdef MASKED
VARYING vec2 mask_uv;
#endif

#ifdef VERTEX

layout(location = 0) in vec2 cell;
layout(location = 1) in float height;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec3 image_place;
layout(location = 4) in vec3 mask_place;

invariant gl_Position; // so that the layers lie exactly on the base

const float CELL_SIZE = 24.0;

void main()
{
    vec3 position = vec3((cell - corner_cell) * CELL_SIZE, height);
    gl_Position = project(position);
    float fog = fog_at(position);
    shade = vec4(min(land_ambient + sunlight_on(normal), 1.0) * (1.0 - fog), fog);
    uv = image_place.xy;
    layers = vec2(image_place.z, mask_place.z);
#ifdef MASKED
    mask_uv = mask_place.xy;
#endif
}

#else

uniform sampler2DArray image, mask;

void main()
{
    pixel = vec4(texture(image, vec3(uv, layers.x)).rgb * shade.rgb + fog_colour * shade.a, 1.0);
#ifdef MASKED
    pixel.a = 1.0 - texture(mask, vec3(mask_uv, layers.y)).r;
#endif
}

#endif
