/* What DAT files from elsewhere have and ours do not, so that tests can show it to the reader. */
#pragma once

#include <leyline/dat.h>

/* As ley_dat_writer_add_bytes, but compressed as some editors do. ACE cannot read such a record. */
void ley_dat_writer_add_compressed(ley_dat_writer *writer, uint32_t id, ley_bytes content);
/* Lays the file out as years of patches left retail's: chains that jump and run backward, free
 * blocks among them, and garbage wherever nothing is stored. */
void ley_dat_writer_wear(ley_dat_writer *writer);
