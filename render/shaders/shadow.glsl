// The inside of a box around the column beneath an object. Each pixel finds what is already drawn
// there, and darkens it if that is level ground within the column.

const float COLUMN_DEPTH = 6.0;

flat VARYING vec4 spot; // the object's foot, and the radius
flat VARYING float darkness;

#ifdef VERTEX

layout(location = 0) in vec4 spot_in;
layout(location = 1) in float darkness_in;

void main()
{
    // A bit for each vertex of a strip that covers a cube.
    vec3 corner = vec3(ivec3(0x287A, 0x02AF, 0x31E3) >> gl_VertexID & 1);
    vec2 aside = (1.0 - 2.0 * corner.xy) * spot_in.w;
    gl_Position = project(spot_in.xyz + vec3(aside, mix(spot_in.w, -COLUMN_DEPTH, corner.z)));
    spot = spot_in;
    darkness = darkness_in;
}

#else

uniform sampler2D depth;

void main()
{
    float ahead = near_plane / max(1.0 - texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r, 1e-6);
    vec3 way = sight_through(gl_FragCoord.xy / vec2(textureSize(depth, 0)) * 2.0 - 1.0) * ahead + (eye - spot.xyz);
    float within = max(1.0 - dot(way.xy, way.xy) / (spot.w * spot.w), 0.0);
    float near = clamp(1.0 + way.z / COLUMN_DEPTH, 0.0, 1.0) * clamp(1.0 - way.z / spot.w, 0.0, 1.0);
    vec3 normal = cross(dFdx(way), dFdy(way));
    float level = clamp(2.0 * normal.z * inversesqrt(dot(normal, normal) + 1e-20), 0.0, 1.0);
    pixel = vec4(0.0, 0.0, 0.0, darkness * within * sqrt(within) * near * level);
}

#endif
