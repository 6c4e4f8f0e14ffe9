target_sources(ley_ui PRIVATE
  book.c examine.c inventory.c listing.c packs.c prompts.c salvage.c slot.c things.c vendor.c)
