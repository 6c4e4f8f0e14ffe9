// A glyph, or a filled rectangle with round corners.

VARYING vec2 within;    // pixels from its top left
flat VARYING vec2 size;
flat VARYING vec3 form; // where it is on the sheet, and its corners' radius: negative for a glyph
flat VARYING vec4 colour;

#ifdef VERTEX

layout(location = 0) in vec4 rect;
layout(location = 1) in vec3 form_in;
layout(location = 2) in vec4 colour_bytes;

void main()
{
    size = rect.zw;
    within = vec2(gl_VertexID >> 1, gl_VertexID & 1) * size;
    gl_Position = vec4(((rect.xy + within) / picture_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    form = form_in;
    colour = colour_bytes.abgr;
}

#else

uniform sampler2D sheet;

void main()
{
    float radius = form.z;
    float past_corner = length(max(abs(within - size / 2.0) - size / 2.0 + radius, 0.0));
    float coverage = radius < 0.0 ? texelFetch(sheet, ivec2(form.xy + within), 0).r
                                  : clamp(max(radius, 0.5) + 0.5 - past_corner, 0.0, 1.0);
    pixel = vec4(colour.rgb, colour.a * coverage);
}

#endif
