// One surface of a model. DYED: its image holds palette indices. HOLED: it is a clip map.

VARYING vec2 uv;
VARYING vec3 light; // that gets through the fog
flat VARYING vec2 layers; // the image's, and `dyes`
flat VARYING float opacity;
VARYING vec3 haze;

#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal; // can be 0
layout(location = 2) in vec2 image_place;
layout(location = 3) in mat3x4 rows;
layout(location = 6) in vec4 tint;
layout(location = 7) in vec4 paint;    // scroll, luminosity, share of light taken
layout(location = 8) in vec4 lighting; // first lamp, lamp count, rules; the image's layer
layout(location = 9) in float dyes;    // where the palette begins, in eights of colours
layout(location = 10) in vec4 tag;      // with an alpha, it is intangible

uniform bool fogged, show_tags;
uniform samplerBuffer lamps; // position and falloff, then colour and intensity

const int INDOORS = 1, SEALED = 2, AS_WALL = 4;
const float SEALED_AMBIENT = 0.2;
const vec4 OUT_OF_VIEW = vec4(2.0, 2.0, 2.0, 1.0);

// Light wraps a little way round a wall, and fades to nothing.
float on_wall(float along, float d, float falloff)
{
    float wrapped = max(0.5 * d + along, 0.0) / 1.5;
    return max(1.0 - d / (1.3 * falloff), 0.0) * wrapped / (d > 1.0 ? d * d * d : d);
}

float on_object(float along, float d, float falloff)
{
    return d < 1.5 * falloff ? max(along, 0.0) / (d * d) : 0.0;
}

vec3 light_on(vec3 place, vec3 facing)
{
    int rules = int(lighting.z);
    if ((rules & INDOORS) == 0)
        return object_ambient + sunlight_on(facing);
    vec3 sum = (rules & SEALED) != 0 ? vec3(SEALED_AMBIENT) : object_ambient;
    for (int i = int(lighting.x), end = i + int(lighting.y); i < end; i++) {
        vec4 lamp = texelFetch(lamps, 2 * i), glow = texelFetch(lamps, 2 * i + 1);
        vec3 way = lamp.xyz - place;
        float along = dot(facing, way), d = max(length(way), 1e-4);
        float share = (rules & AS_WALL) != 0 ? on_wall(along, d, lamp.w) : on_object(along, d, lamp.w);
        sum += glow.rgb * min(glow.a * share, 1.0);
    }
    return sum;
}

void main()
{
    vec3 placed = vec4(position, 1.0) * rows;
    gl_Position = show_tags && tag.a > 0.0 ? OUT_OF_VIEW : project(placed);
    uv = image_place + paint.xy;
    layers = vec2(lighting.w, dyes);
    opacity = tint.a;

    vec3 facing = vec4(normal, 0.0) * rows;
    facing *= inversesqrt(max(dot(facing, facing), 1e-12));
    vec3 lit = light_on(placed, facing) * paint.w;
    float fog = fogged ? fog_at(placed) : 0.0;
    light = show_tags ? vec3(0.0) : min(lit + paint.z, 1.0) * tint.rgb * (1.0 - fog);
    haze = show_tags ? tag.rgb : fog_colour * fog;
}

#else

#ifdef DYED

uniform usampler2DArray image;
uniform samplerBuffer palette;

const uint CLIPPED_INDICES = 8u, LAST_INDEX = 2047u;

vec4 colour_at(vec2 place, float level)
{
    uint index = min(textureLod(image, vec3(place, layers.x), level).r, LAST_INDEX);
    vec4 colour = vec4(texelFetch(palette, 8 * int(layers.y) + int(index)).bgr, 1.0);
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
