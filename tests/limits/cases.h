/* The cases of this program, each of which runs under a cap on time and memory. */
#pragma once

#include "booth.h"

#define LIMITS_CASES(X)                                                                            \
    X(a_heap_of_objects_stops_at_the_limit_and_hangs_nothing)                                      \
    X(absurd_numbers_hang_nothing)                                                                 \
    X(a_servers_words_are_clipped_and_stay_text)                                                   \
    X(endless_changes_of_clothes_do_not_pile_up)                                                   \
    X(a_town_comes_in_over_several_frames_of_portal_space)                                         \
    X(a_burst_of_messages_is_spread_over_frames)                                                   \
    X(messages_that_go_through_long_lists_are_spread_over_frames)                                  \
    X(blows_from_nobody_are_no_work)                                                               \
    X(the_pages_of_a_book_are_clipped)                                                             \
    X(a_frame_stores_few_patches)                                                                  \
    X(zlib_bombs_are_stored_as_they_came_until_they_claim_too_much)                                \
    X(many_iterations_outdate_the_assets_once)                                                     \
    X(endless_iterations_of_patches_are_refused)                                                   \
    X(missing_records_fill_neither_memory_nor_the_log)                                             \
    X(ids_that_are_chosen_to_collide_are_scattered)                                                \
    X(fragments_in_the_worst_order_cost_no_more)                                                   \
    X(a_recording_that_never_reaches_a_frame_is_cut)                                               \
    X(a_kill_or_a_full_disk_leaves_each_file_as_it_was)                                            \
    X(dats_may_be_read_only_and_called_anything)                                                   \
    X(a_typed_password_is_in_no_recording)                                                         \
    X(a_typed_password_is_not_recalled)                                                            \
    X(a_typed_password_is_in_no_dump)                                                              \
    X(the_practice_server_listens_on_loopback_only)

#define DECLARE(name) void name(void **state);
LIMITS_CASES(DECLARE)

/* The demo world's. */
extern ley_assets *assets;
