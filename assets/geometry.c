#include <leyline/records.h>

ley_plane ley_plane_through(const vec3s *corners, uint32_t count)
{
    vec3s normal = {0};
    for (uint32_t i = 2; i < count; i++)
        normal = glms_vec3_add(normal, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                       glms_vec3_sub(corners[i], corners[0])));
    normal = glms_vec3_normalize(normal);
    float sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += glms_vec3_dot(normal, corners[i]);
    return (ley_plane){normal, -sum / (float)count};
}
