// Lines and triangles of one colour.

flat VARYING vec4 colour;

#ifdef VERTEX

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour_bytes;

void main()
{
    gl_Position = project(position);
    colour = colour_bytes.abgr;
}

#else

void main()
{
    pixel = colour;
}

#endif
