// One triangle over the whole picture, infinitely far away. BLANK leaves out its colours.

VARYING vec3 sight;

#ifdef VERTEX

void main()
{
    vec2 point = covering_corner(gl_VertexID);
    gl_Position = vec4(point, 1.0, 1.0);
    sight = sight_through(point);
}

#elif defined(BLANK)

void main()
{
    pixel = vec4(0.0);
}

#else

const vec3 ZENITH_TINT = vec3(0.30, 0.52, 0.90);

// At the horizon and below, the sky is exactly the fog, so that the land fades into it.
void main()
{
    vec3 way = normalize(sight);
    float height = max(way.z, 0.0);
    float low = (1.0 - height) * (1.0 - height);
    vec3 colour = fog_colour * mix(ZENITH_TINT, vec3(1.0), low * low);

    float brightness = length(sun);
    float apart = 1.0 - dot(way, sun) / max(brightness, 1e-6); // half the angle squared
    float glow = 0.30 / (1.0 + 14.0 * apart) + 1.6 / (1.0 + 2500.0 * apart);
    glow *= min(brightness, 1.0) * min(height * 12.0, 1.0);
    pixel = vec4(colour + sun_colour * glow * (1.0 - 0.6 * colour), 1.0);
}

#endif
