/* Houses, chess and contracts. */
#include "game_state.h"

const ley_family ley_pastimes_family = {0};
