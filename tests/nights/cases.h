#pragma once

/* threads.c */
void patches_arrive_while_the_workers_work(void **state);
void the_keeper_takes_turns_with_a_stalling_window(void **state);

/* pitfalls.c */
int open_booth(void **state);
int close_booth(void **state);
void pitfall_a_phantom_is_translucent_as_created_and_as_wielded(void **state);
void pitfall_the_worst_frame_between_two_towns(void **state);
