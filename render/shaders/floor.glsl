// An endless level grid that stands in for missing land. Its depth is just short of the sky's, so
// it never hides an object that has gone below it.

VARYING vec3 sight;

#ifdef VERTEX

void main()
{
    vec2 point = covering_corner(gl_VertexID);
    gl_Position = vec4(point, 0.99999, 1.0);
    sight = sight_through(point);
}

#else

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
    pixel = vec4(mix(mix(GROUND, LINE, max(on_line.x, on_line.y)), fog_colour, fog_at(position)), 1.0);
}

#endif
