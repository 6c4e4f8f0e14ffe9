// One triangle over the whole picture, infinitely far away. SKY paints the sky on it, and FLOOR an
// endless level grid that stands in for missing land; with neither, only its depth matters.

VARYING vec3 sight;

#ifdef VERTEX

void main()
{
    vec2 point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(point, 1.0, 1.0);
#ifdef FLOOR
    gl_Position.z = 0.99999; // before the sky, but behind even an object that has gone below it
#endif
    sight = sight_through(point);
}

#elif defined(SKY)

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

#elif defined(FLOOR)

const float SPACING = 4.0; // metres; a landblock holds a whole number of squares
const vec3 GROUND = vec3(0.42, 0.45, 0.47), LINE = vec3(0.60, 0.63, 0.65);

void main()
{
    float ahead = (floor_height - eye.z) / sight.z;
    vec3 position = eye + sight * ahead;
    vec2 squares = position.xy / SPACING, per_pixel = fwidth(squares);
    if (!(ahead > 0.0))
        discard;
    vec2 pixels_away = abs(fract(squares + 0.5) - 0.5) / per_pixel;
    vec2 on_line = clamp(1.0 - pixels_away, 0.0, 1.0) * clamp(1.0 - 4.0 * per_pixel, 0.0, 1.0);
    vec3 colour = mix(GROUND, LINE, max(on_line.x, on_line.y));
    pixel = vec4(mix(colour, fog_colour, fog_at(position)), 1.0);
}

#else

void main()
{
    pixel = vec4(0.0);
}

#endif
