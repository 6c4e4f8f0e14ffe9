/* What the linker puts in the product's way: checks that a fuzzer could never pass by luck, and
 * memory in which AddressSanitizer could not see an overrun. */
#include "fuzz.h"

#include "keys.h"
#include "packet.h"
#include "pak/format.h"
#include "recording.h"

#include <string.h>

/* ---- Checksums. A stored one passes if it is 0. ---- */

LEY_WRAP(unsigned long, crc32_z, UNUSED unsigned long crc, UNUSED const uint8_t *data,
         UNUSED size_t size)
{
    return 0;
}

LEY_WRAP(uint64_t, ley_game_hash, const ley_game *game)
{
    __real_ley_game_hash(game);
    return 0;
}

LEY_WRAP(uint64_t, ley_recording_dats, const ley_assets *assets)
{
    __real_ley_recording_dats(assets);
    return 0;
}

LEY_WRAP(ley_pak_header, ley_pak_header_for, const ley_assets *assets)
{
    __real_ley_pak_header_for(assets);
    return (ley_pak_header){.magic = LEY_PAK_MAGIC};
}

/* The linker takes this one, and so never looks for the digest. */
const char ley_game_version[] = "";

/* A packet that is refused, yet has a key, is well formed and only has the wrong checksum. */
LEY_WRAP(bool, ley_packet_read, ley_bytes datagram, ley_packet *packet)
{
    return __real_ley_packet_read(datagram, packet) || packet->key;
}

/* A few keys still fail, so that refusing them is fuzzed too. */
LEY_WRAP(bool, ley_keys_check, ley_keys *keys, uint32_t sequence, uint32_t key)
{
    return __real_ley_keys_check(keys, sequence, key) || key % 32;
}

/* ---- Files ---- */

LEY_WRAP(int, fsync, UNUSED int descriptor)
{
    return 0;
}

static const char *lent_name;
static ley_bytes lent;

/* The copy is of exactly the right size, where a mapping runs on to the end of its page. */
void ley_fuzz_lend(const char *name, ley_bytes bytes)
{
    free((void *)lent.data);
    lent_name = name;
    lent = (ley_bytes){name ? ley_alloc(bytes.size, 1) : NULL, bytes.size};
    if (name && bytes.size)
        memcpy((void *)lent.data, bytes.data, bytes.size);
}

LEY_WRAP(bool, ley_file_map, const char *path, ley_bytes *file, ley_error *error)
{
    if (!lent_name || !strstr(path, lent_name))
        return __real_ley_file_map(path, file, error);
    *file = lent;
    return true;
}

LEY_WRAP(void, ley_file_unmap, ley_bytes file)
{
    if (file.data != lent.data)
        __real_ley_file_unmap(file);
}

/* ---- Arenas, with a block for each allocation ---- */

struct ley_arena_block {
    struct ley_arena_block *older;
    _Alignas(max_align_t) uint8_t bytes[];
};

LEY_WRAP(void *, ley_arena_extend, ley_arena *arena, size_t count, size_t size)
{
    assert_true(!size || count <= SIZE_MAX / 4 / size);
    struct ley_arena_block *block = ley_alloc(1, sizeof *block + count * size);
    block->older = arena->block;
    arena->block = block;
    return block->bytes;
}

LEY_WRAP(void *, ley_arena_copy, ley_arena *arena, const void *data, size_t size)
{
    void *copy = ley_arena_alloc(arena, 1, size);
    return size ? memcpy(copy, data, size) : copy;
}

LEY_WRAP(void, ley_arena_free, ley_arena *arena)
{
    while (arena->block) {
        struct ley_arena_block *older = arena->block->older;
        free(arena->block);
        arena->block = older;
    }
}

LEY_WRAP(void, ley_arena_reset, ley_arena *arena)
{
    ley_arena_free(arena);
}
