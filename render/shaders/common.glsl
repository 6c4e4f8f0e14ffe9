// Precedes every shader. Each is compiled twice, once with VERTEX defined.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 pixel;
#endif

// Positions are in metres from the corner of the camera's landblock.
layout(std140) uniform Frame {
    vec3 eye;
    float near_plane;
    vec3 right, forward, up;
    vec3 sun; // toward it, and as long as it is bright
    vec3 sun_colour, land_ambient, object_ambient;
    vec3 fog_colour;
    float fog_strength; // 0 in a sealed room
    vec2 spread;        // half the picture's size, one metre ahead
    vec2 picture_size;
    vec2 corner_cell;   // of the camera's landblock, in cells from the world's corner
    vec2 fog_range;
    float floor_height; // of the stand-in floor
};

// There is no far plane: depth is 1 - near_plane / (metres ahead).
vec4 project(vec3 position)
{
    vec3 way = position - eye;
    float ahead = dot(way, forward);
    return vec4(vec2(dot(way, right), dot(way, up)) / spread, ahead - 2.0 * near_plane, ahead);
}

// From the eye to one metre ahead, through a point of the picture from (-1, -1) to (1, 1).
vec3 sight_through(vec2 point)
{
    return forward + right * (point.x * spread.x) + up * (point.y * spread.y);
}

float fog_at(vec3 position)
{
    float depth = (distance(position, eye) - fog_range.x) / (fog_range.y - fog_range.x);
    return clamp(depth, 0.0, 1.0) * fog_strength;
}

vec3 sunlight_on(vec3 normal)
{
    return sun_colour * max(dot(normal, sun), 0.0);
}
