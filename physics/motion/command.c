/* The numbering of motion commands. */
#include "motion/command.h"

#include <leyline/memory.h>

/* The first command of each run of numbers that share a class. Class 0 marks unused numbers. */
static const uint32_t run_starts[] = {
    0x85000001, 0x41000003, 0x40000004, 0x45000005, 0x44000007, 0x40000008, 0x6500000D, 0x40000011,
    0x41000012, 0x40000015, 0x2000003A, 0x2500003B, 0x8000003C, 0x1000004A, 0x1300004C, 0x1000004D,
    0x13000079, 0x1200009B, 0x1000009C, 0x080000A2, 0x090000A3, 0x080000A9, 0x090000AA, 0x0D0000B2,
    0x080000B5, 0x090000B8, 0x0D0000BA, 0x090000C0, 0x0C0000C1, 0x090000C2, 0x0D0000C5, 0x090000C6,
    0x130000CA, 0x100000CD, 0x400000D3, 0x120000D4, 0x090000D5, 0x120000DF, 0x400000E0, 0x100000E2,
    0x400000E4, 0x090000E7, 0x800000E8, 0x430000EA, 0x420000F9, 0x430000FA, 0x090000FE, 0x1000010E,
    0x09000110, 0x00000115, 0x43000118, 0x13000119, 0x4300011A, 0x0900011D, 0x1000011E, 0x13000135,
    0x40000136, 0x1000013A, 0x8000013B, 0x4300013D, 0x1300014A, 0x10000153, 0x09000154, 0x10000165,
    0x09000168, 0x10000171, 0x0000019C,
};

uint32_t ley_motion_expand(uint16_t number)
{
    uint32_t class = 0;
    for (size_t i = 0; i < LEY_COUNT(run_starts) && (run_starts[i] & 0xFFFF) <= number; i++)
        class = run_starts[i] & 0xFF000000u;
    return class ? class | number : 0;
}

bool ley_motion_bars_jumping(uint32_t command)
{
    static const struct {
        uint32_t first, last;
    } barred[] = {
        {0x40000008, 0x40000008}, /* fallen */
        {0x41000012, 0x41000014}, /* crouching, sitting, sleeping */
        {0x40000016, 0x40000018}, /* reloading, unloading, picking up */
        {0x4000001E, 0x40000039}, /* aiming and casting */
        {0x10000057, 0x10000057}, /* sanctuary */
        {0x1000006F, 0x10000078}, /* winding up a spell */
        {0x1000012B, 0x10000134}, /* the same, in purple */
    };
    for (size_t i = 0; i < LEY_COUNT(barred); i++)
        if (command >= barred[i].first && command <= barred[i].last)
            return true;
    return false;
}
