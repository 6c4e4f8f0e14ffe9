/* The commands that need more than a line. Each is false, with `error` filled, if it failed. */
#pragma once

#include "options.h"

bool ley_play_command(const ley_options *options, ley_error *error);
bool ley_explore_command(const ley_options *options, ley_error *error);
bool ley_bake_command(const ley_options *options, ley_error *error);
bool ley_replay_command(const ley_options *options, ley_error *error);
bool ley_gate_command(const ley_options *options, ley_error *error);
bool ley_bench_command(const ley_options *options, ley_error *error);
bool ley_check_command(const ley_options *options, ley_error *error);
