// One surface of a model. DYED: its image holds palette indices. HOLED: it is a clip map.

VARYING vec2 uv;
VARYING vec3 light; // that gets through the fog
flat VARYING vec2 layers;
flat VARYING float opacity;
VARYING vec3 haze;

#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal; // can be 0
layout(location = 2) in vec2 image_place;
layout(location = 3) in mat3x4 rows;
layout(location = 6) in vec4 tint;
layout(location = 7) in vec4 paint; // image layer, palette layer, luminosity, indoors
layout(location = 8) in vec3 tag;

uniform bool fogged, show_tags;

// Rooms are lit evenly, with a slant that tells one wall from the next.
const vec3 ROOM_AMBIENT = vec3(0.62, 0.58, 0.53);
const vec3 ROOM_SLANT = vec3(0.07, 0.13, 0.16);

void main()
{
    vec3 placed = vec4(position, 1.0) * rows;
    gl_Position = project(placed);
    uv = image_place;
    layers = paint.xy;
    opacity = tint.a;

    vec3 facing = vec4(normal, 0.0) * rows;
    facing *= inversesqrt(max(dot(facing, facing), 1e-12));
    vec3 lit = paint.w > 0.0 ? ROOM_AMBIENT + dot(facing, ROOM_SLANT)
                             : object_ambient + sunlight_on(facing);
    float fog = fogged ? fog_at(placed) : 0.0;
    light = show_tags ? vec3(0.0) : min(lit + paint.z, 1.0) * tint.rgb * (1.0 - fog);
    haze = show_tags ? tag : fog_colour * fog;
}

#else

#ifdef DYED

uniform usampler2DArray image;
uniform sampler2DArray palette;

const uint CLIPPED_INDICES = 8u, LAST_INDEX = 2047u;

vec4 colour_at(vec2 place, float level)
{
    uint index = min(textureLod(image, vec3(place, layers.x), level).r, LAST_INDEX);
    vec4 colour = vec4(texelFetch(palette, ivec3(index, 0, layers.y), 0).rgb, 1.0);
#ifdef HOLED
    colour.a = float(index >= CLIPPED_INDICES);
#endif
    return colour;
}

// The card cannot filter indices, so this looks up four and blends their colours.
vec4 surface_colour()
{
    vec2 size = vec2(textureSize(image, 0).xy);
    float texels_across = max(length(dFdx(uv) * size), length(dFdy(uv) * size));
    float level = floor(log2(max(texels_across, 1.0)) + 0.5);
    size = max(floor(size / exp2(level)), 1.0);
    vec2 texel = uv * size - 0.5, share = fract(texel);
    vec2 low = (floor(texel) + 0.5) / size, high = low + 1.0 / size;
    return mix(mix(colour_at(low, level), colour_at(vec2(high.x, low.y), level), share.x),
               mix(colour_at(vec2(low.x, high.y), level), colour_at(high, level), share.x),
               share.y);
}

#else

uniform sampler2DArray image;

vec4 surface_colour()
{
    return texture(image, vec3(uv, layers.x));
}

#endif

uniform float least_alpha;

void main()
{
    vec4 colour = surface_colour();
#ifdef HOLED
    if (colour.a < least_alpha)
        discard;
#endif
    pixel = vec4(colour.rgb * light + haze, colour.a * opacity);
}

#endif
