/* A tiny world to take pictures of. Nothing in it is symmetric, and no two colours are alike. */
#pragma once

#include <leyline/records.h>

/* Colours are 0xRRGGBB. */
enum {
    TOP_LEFT = 0xE02010, /* the quarters of the test card */
    TOP_RIGHT = 0x10C030,
    BOTTOM_LEFT = 0x2030D0,
    BOTTOM_RIGHT = 0xD0B020,
    SAND = 0xC08060,
    PAINT = 0x4080C0,
    FOG = 0x90A0B0,
    CLOTH = 0x805020, /* in the robe's own palette: its left half, and its right */
    TRIM = 0x206090,
    CRIMSON = 0xB01040, /* in the dyes' palettes */
    TEAL = 0x10A090,
    MOSS = 0x306018, /* terrain types 2 to 4; SAND is type 1 */
    CLAY = 0xA04828,
    SLATE = 0x484870,
    ROAD = 0xE8D8A0,
};

/* Each is a square 2 m wide that stands on its origin and faces south. */
enum {
    CARD = 0x01000001,
    TWO_SIDED_CARD,
    PAINTED,
    HALF_CLEAR, /* PAINT, with translucency 0.5 */
    GLOWING,    /* PAINT, added */
    ROBE,       /* indices 300 on the left and 3 on the right */
    TORN_ROBE,  /* the same image as a clip map */
    DEGRADING,  /* PAINTED within 60 m, then a CARD that turns about z, and nothing past 90 m */
    SPARK,      /* a CARD that always faces the viewer */
    MARKER,     /* a CARD whose degrade table has no distances */
    BACKED,     /* a CARD with PAINT on its back, and a solid polygon 3 m to the east */
    NO_POS,     /* PAINTED, with stippling 4 */
    BARE,       /* the card's surface, on vertices with no UVs and no normals */
    WRAPPED,    /* the card's surface, with UVs from 0 to 2 and stippling 1 */
    CLAMPED,    /* the same with stippling 0 */
    DISC,       /* PAINT, with 15 corners on a circle within the square */
    SHARP,      /* SAND in the portal file, and a CARD in the highres one */
    LUMINOUS,   /* PAINT, with luminosity 0.5 */
    /* VEIL is 0x804020 with an alpha of 0x40 on its left half, and 0xE0 on its right. */
    VEIL_OPAQUE,
    VEIL_ALPHA,
    VEIL_ADDED,
    VEIL_ADDED_BY_ALPHA,
    VEIL_CLIPPED,
    VEIL_CLIPPED_TRANSLUCENT, /* with translucency 0.5 */
    HATCH,                    /* the cellar's building */
    PORCH,                    /* the gatehouse's */
    TURNS_X,                  /* a CARD that turns about its own x */
    TURNS_Y,                  /* a CARD that turns about its own y */
    TURNS_Z,                  /* a CARD that turns about its own z */
};

enum {
    PAIR = 0x02000001, /* a CARD 2 m to the west, and a half-sized PAINTED 2 m to the east */
    TILE,              /* a PAINTED 8 m wide, lying 1 m up and centred on its origin */
    FLAG,              /* a CARD with a default animation, and a blue light like LAMP's */
    LAMP,              /* nothing to see: an 0xFF8000 light 1 m up, of intensity 10 and falloff 5 */
    CHANDELIER,        /* 26 such of intensity 0.5 and falloff FLT_MAX */
    BEARER,            /* a PAIR that holds a weapon (1) and a shield (3) */
    SHIELD,            /* a PAINTED, lowered 2 m in placement 6 and raised 2 m in placement 3 */
    SKY_CARD,          /* a CARD 1 km wide, 3 km overhead with its top to the south */
    SKY_PAINT,         /* a PAINTED as wide and twice as high */
    DEEP_PAINT,        /* and one 3 km underfoot */
};

/* A square's Surface has the same number. */
#define SURFACE_OF(model) (LEY_ID_SURFACE | ((model)&0xFFFF))
#define SAND_SURFACE (LEY_ID_SURFACE | 0x100)

enum {
    CARD_TEXTURE = 0x05000001,
    SAND_TEXTURE,
    MOSS_TEXTURE,
    CLAY_TEXTURE,
    SLATE_TEXTURE,
    ROAD_TEXTURE,
    CORNER_MASK,
    SIDE_MASK,
    DIAGONAL_MASK,
    ROBE_TEXTURE,
    VEIL_TEXTURE,
    SHARP_TEXTURE,
};
enum { ROBE_PALETTE = 0x04000001, CRIMSON_PALETTE, TEAL_PALETTE };

/* Level at z = 0 with no land beside it, the test card once on each cell, and one vertex of sand at
 * (96, 120). Its statics are a PAINTED at (150, 30), a PAIR at (150, 60), a FLAG at (150, 90) and a
 * LAMP at (150, 28). A building with no doorway, a CARD, stands at (170, 30), and an untextured one
 * at (30, 160). */
#define HOME 0xA9B40001u

/* Rooms are boxes 4 m wide and 3 m high, with the test card on the floor and SAND elsewhere. Each
 * place given is the middle of a floor, and only floors have normals. */
#define CELLAR 0xA9B40100u  /* at (30, 150, -2.5), with a doorway for a ceiling */
#define DUNGEON 0xA9B40101u /* sealed, at (940, -1590, -324), with no ceiling and no portals */
/* At (100, 30, 0.5), with doorways to the south (flags 1) and north (flags 3). A room to its east
 * is in the stab list of the south one only. */
#define GATEHOUSE 0xA9B40102u

/* Sealed rooms at z = 0 under land at z = 2. Row by row from the north, 4 m apart:
 *
 *     BEYOND                    NOOK is joined to BEND, but BEND not to NOOK. SHADE is not in
 *     VOID                      START's visible list. VOID has no drawing tree. START, MIDDLE,
 *     BEND    NOOK              EAST and CORNER make a loop. The portal from MIDDLE to EAST is
 *     MIDDLE  EAST    SHADE     textured, with the test card.
 *     START   CORNER
 */
#define START 0x20300100u /* at (50, 50) */
#define MIDDLE (START + 1)
#define BEND (START + 2)
#define VOID (START + 3)
#define BEYOND (START + 4)
#define CORNER (START + 5)
#define EAST (START + 6)
#define SHADE (START + 7)
#define NOOK (START + 8)
/* These stand alone, with SAND floors, at y = 150. */
#define UNLIT (START + 9)      /* x = 20 */
#define LAMPLIT (START + 10)   /* x = 40 */
#define BLAZING (START + 11)   /* x = 60, with a CHANDELIER */
#define TURNED (START + 12)    /* x = 80, at heading 90, with the card's floor and a static CARD */
#define FLAG_ROOM (START + 13) /* x = 100, with a FLAG */

/* Level, with every mixture of terrain types 1 to 4 and of roads. */
#define PATCHWORK 0x40500001u
/* The south-west of four landblocks of SAND that slope up to the east and north, with a TILE
 * by each vertex. */
#define WOODS 0x60700001u

/* At time 0 all is fully lit, and fog runs from 200 m to 400 m. At this time the ambient is 0.25
 * and a red sun of brightness 0.5 stands 30 degrees above the south. */
#define RED_SUN_TIME 500

/* The second day has sky objects (set_sky.c), and is fully lit throughout. */
#define DAY_LENGTH (2 * RED_SUN_TIME)

/* Writes the files up to `last`. */
void write_set(const char *folder, ley_dat_kind last);

/* For the set's own files. */
ley_frame frame_at(float x, float y, float z);
ley_polygon quad(uint16_t *corners, int16_t surface, uint32_t sides);
void add_place_models(ley_dat_writer *dat);
void add_places(ley_dat_writer *dat);
void add_region(ley_dat_writer *dat);

extern ley_uv corner_uvs[4]; /* from the image's bottom left */
extern ley_bsp_node leaf;
