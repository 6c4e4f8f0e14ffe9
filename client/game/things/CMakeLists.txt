target_sources(ley_game PRIVATE
  appraisal.c appraise_creature.c appraise_item.c belongings.c book.c containers.c description.c
  errands.c inventory.c plans.c salvage.c things.c vendor.c)
