/* What editors and web pages put into a text file. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LEY_BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define LEY_NO_BREAK_SPACE "\xC2\xA0"

static inline bool ley_is_utf8(const char *text)
{
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        uint8_t lead = *at++;
        if (lead >= 0x80 && (lead < 0xC2 || lead > 0xF4))
            return false;
        for (int more = (lead >= 0xC2) + (lead >= 0xE0) + (lead >= 0xF0); more; more--)
            if ((*at++ & 0xC0) != 0x80)
                return false;
    }
    return true;
}
