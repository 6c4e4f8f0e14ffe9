// One of a canvas's quads. quads.h says what `a` and `b` hold for each form.
// PLATES: it is a box or a line.

const int BOX = 0, GLYPH = 1, PICTURE = 2, FIGURE = 3, LINE = 4, TRIANGLE = 5;

VARYING vec2 at; // pixels from the picture's top left
VARYING vec4 colour;
flat VARYING vec4 a, b;
flat VARYING int form;

#ifdef VERTEX

layout(location = 0) in vec4 bounds;
layout(location = 1) in vec4 a_in;
layout(location = 2) in vec4 b_in;
layout(location = 3) in vec4 top;
layout(location = 4) in vec4 bottom;
layout(location = 5) in float form_in;

void main()
{
    at = bounds.xy + vec2(gl_VertexID >> 1, gl_VertexID & 1) * bounds.zw;
    gl_Position = vec4((at / picture_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    a = a_in;
    b = b_in;
    form = int(form_in);
    colour = (top == bottom ? top : mix(top, bottom, (at.y - a.y) / a.w)).abgr;
}

#else

uniform sampler2D sheet, atlas, figure;

// How much of a pixel a shape covers, given how far outside it the pixel's centre is.
float cover(float outside)
{
    return clamp(0.5 - outside, 0.0, 1.0);
}

float box()
{
    float radius = b.x, thickness = b.y, blur = b.z;
    vec2 past = abs(at - a.xy - a.zw / 2.0) - a.zw / 2.0 + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    if (blur > 0.0) {
        float near = clamp(1.0 - outside / blur, 0.0, 1.0);
        return near * near;
    }
    return cover(outside) - (thickness > 0.0 ? cover(outside + thickness) : 0.0);
}

float from_segment(vec2 from, vec2 to)
{
    vec2 along = to - from;
    float t = clamp(dot(at - from, along) / max(dot(along, along), 1e-6), 0.0, 1.0);
    return distance(at, from + along * t);
}

bool left_of(vec2 from, vec2 to)
{
    return (to.x - from.x) * (at.y - from.y) < (to.y - from.y) * (at.x - from.x);
}

float triangle(vec2 p, vec2 q, vec2 r)
{
    float edge = min(min(from_segment(p, q), from_segment(q, r)), from_segment(r, p));
    bool inside = left_of(p, q) == left_of(q, r) && left_of(q, r) == left_of(r, p);
    return cover(inside ? -edge : edge);
}

// Enlarged texels stay sharp, and blend over one pixel where they meet.
vec4 picture()
{
    vec2 zoom = a.zw / b.zw, texel = (at - a.xy) / zoom, seam = floor(texel + 0.5);
    texel = seam + clamp((texel - seam) * max(zoom, 1.0), -0.5, 0.5);
    vec2 place = b.xy + clamp(texel, vec2(0.5), b.zw - 0.5);
    return textureLod(atlas, place / vec2(textureSize(atlas, 0)), 0.0);
}

void main()
{
    pixel = colour;
    if (form == BOX)
        pixel.a *= box();
#ifndef PLATES
    else if (form == GLYPH)
        pixel.a *= texelFetch(sheet, ivec2(at + a.xy), 0).r;
    else if (form == PICTURE)
        pixel *= picture();
    else if (form == FIGURE)
        pixel = texelFetch(figure, ivec2(at.x - a.x, a.y + a.w - at.y), 0);
    else if (form == TRIANGLE)
        pixel.a *= triangle(a.xy, a.zw, b.xy);
#endif
    else
        pixel.a *= cover(from_segment(a.xy, a.zw) - b.x);
}

#endif
