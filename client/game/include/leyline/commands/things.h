/* Commands for items, containers, vendors and books. See command.h. An `amount` of 0 is the whole
 * stack. Those from TAKE to GIVE wait their turn, since the server does one at a time. */
#pragma once

/* clang-format off */
#define LEY_THINGS_COMMANDS(X) \
    X(USE,             use,             IN_WORLD, "guid") \
    X(USE_ON,          use_on,          IN_WORLD, "guid target") \
    X(EXAMINE,         examine,         IN_WORLD, "guid") \
    X(CHECK_MANA,      check_mana,      IN_WORLD, "guid") \
    X(INSCRIBE,        inscribe,        IN_WORLD, "guid text") \
    X(TAKE,            take,            IN_WORLD, "guid target") /* into that pack, or any with room */ \
    X(PUT,             put,             IN_WORLD, "guid target place amount") \
    X(WIELD,           wield,           IN_WORLD, "guid id amount") /* id: LEY_WORN_..., or 0 for any */ \
    X(UNWIELD,         unwield,         IN_WORLD, "guid") \
    X(SPLIT,           split,           IN_WORLD, "guid amount") \
    X(MERGE,           merge,           IN_WORLD, "guid target amount") \
    X(DROP,            drop,            IN_WORLD, "guid amount") \
    X(GIVE,            give,            IN_WORLD, "guid target amount") \
    X(TAKE_ALL,        take_all,        IN_WORLD, "") /* from the open container */ \
    X(CLOSE_CONTAINER, close_container, IN_WORLD, "") \
    X(LIST_TO_BUY,     list_to_buy,     IN_WORLD, "guid amount") /* here 0 takes it off the list */ \
    X(FILL_COMPONENTS, fill_components, IN_WORLD, "") /* lists the wanted ones that are short */ \
    X(BUY,             buy,             IN_WORLD, "lots") /* with none, the list; 0 of a lot is 1 */ \
    X(SELL,            sell,            IN_WORLD, "lots") \
    X(CLOSE_VENDOR,    close_vendor,    IN_WORLD, "") \
    X(SALVAGE,         salvage,         IN_WORLD, "lots") /* with any salvaging tool carried */ \
    X(READ_PAGE,       read_page,       IN_WORLD, "place") /* of the open book */ \
    X(ADD_PAGE,        add_page,        IN_WORLD, "") \
    X(WRITE_PAGE,      write_page,      IN_WORLD, "place text") \
    X(DELETE_PAGE,     delete_page,     IN_WORLD, "place") \
    X(CLOSE_BOOK,      close_book,      IN_WORLD, "")
/* clang-format on */
