#include "dat_format.h"

static const struct {
    const char *name;
    uint32_t block_size, type, subset, master_map, engine_version;
} files[LEY_DAT_KINDS] = {
    [LEY_DAT_PORTAL] = {"client_portal.dat", 1024, 1, 0, 0x25000000, 110},
    [LEY_DAT_CELL] = {"client_cell_1.dat", 256, 2, 1, 0, 22},
    [LEY_DAT_LANGUAGE] = {"client_local_English.dat", 1024, 3, 1, 0, 110},
    [LEY_DAT_HIGHRES] = {"client_highres.dat", 1024, 1, 0x69466948 /* "HiFi" */, 0, 110},
};

const char *ley_dat_file_name(ley_dat_kind kind)
{
    return files[kind].name;
}

dat_header ley_dat_retail_header(ley_dat_kind kind)
{
    return (dat_header){
        .magic = DAT_MAGIC,
        .block_size = files[kind].block_size,
        .type = files[kind].type,
        .subset = files[kind].subset,
        .master_map = files[kind].master_map,
        .engine_version = files[kind].engine_version,
        .minor_version = 6657,
    };
}
