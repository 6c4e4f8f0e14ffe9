/* The DAT container: a B-tree from 32-bit ids to records, each a chain of equal blocks. What is
 * inside a record is records.h's business. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

/* The files of a DAT folder. */
typedef enum {
    LEY_DAT_PORTAL,   /* models, art and tables */
    LEY_DAT_CELL,     /* land and interiors */
    LEY_DAT_LANGUAGE, /* the interface's words */
    LEY_DAT_HIGHRES,  /* larger images; optional */
    LEY_DAT_KINDS,
} ley_dat_kind;

/* Such as "client_portal.dat". */
const char *ley_dat_file_name(ley_dat_kind kind);

/* A file mapped into memory and searched in place. Any number of threads may read it at once. */
typedef struct ley_dat ley_dat;

typedef struct {
    uint16_t flags, version;
    uint32_t id;
    uint32_t offset, size; /* of the record as stored, which may be compressed */
    uint32_t date, iteration;
} ley_dat_entry;

typedef LEY_ARRAY(ley_dat_entry) ley_dat_entries;

typedef enum { LEY_DAT_FOUND, LEY_DAT_ABSENT, LEY_DAT_DAMAGED } ley_dat_result;

/* Looks only at the header and the tree's root, so it takes the same time for any size of file. */
ley_dat *ley_dat_open(const char *path, ley_dat_kind kind, ley_error *error);
void ley_dat_close(ley_dat *dat); /* NULL is allowed */

/* Unless the result is LEY_DAT_FOUND, `error` says why. */
ley_dat_result ley_dat_find(const ley_dat *dat, uint32_t id, ley_dat_entry *entry,
                            ley_error *error);
/* Appends the entries with ids from `first` to `last`, in rising order. False if it met damage. */
bool ley_dat_list(const ley_dat *dat, uint32_t first, uint32_t last, ley_dat_entries *entries,
                  ley_error *error);
/* Replaces `content` with a record's bytes, inflated if they were compressed. */
bool ley_dat_read(const ley_dat *dat, const ley_dat_entry *entry, ley_buffer *content,
                  ley_error *error);
/* A hash of the header and the tree's root. Patching a file changes its header's free list, and the
 * header of a file that we write holds a checksum of all the rest. */
uint64_t ley_dat_fingerprint(const ley_dat *dat);

/* Gathers records and saves them as a DAT file. The same records give the same bytes, in whatever
 * order they came. A writer remembers its first failure until ley_dat_writer_save. */
typedef struct ley_dat_writer ley_dat_writer;

/* Starts with the iteration record, which says that the file holds versions 1 to `iteration`. */
ley_dat_writer *ley_dat_writer_create(ley_dat_kind kind, uint32_t iteration);
/* Moves on by one iteration. What is added from now on belongs to it, and may replace a record. */
void ley_dat_writer_begin_patch(ley_dat_writer *writer);
void ley_dat_writer_destroy(ley_dat_writer *writer);
/* Encodes any struct of records.h, whose `id` says which it is. The struct is not kept. A record
 * that would not decode again, or a second one with the same id, is a failure. */
void ley_dat_writer_add(ley_dat_writer *writer, const void *record);
/* The same for bytes that are already encoded; they are copied, and not checked. */
void ley_dat_writer_add_bytes(ley_dat_writer *writer, uint32_t id, ley_bytes content);
/* Replaces the file of this kind in `folder`, which must exist, in one step. */
bool ley_dat_writer_save(ley_dat_writer *writer, const char *folder, ley_error *error);
