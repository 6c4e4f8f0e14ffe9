target_sources(ley_game PRIVATE
  channels.c chat.c circle.c omens.c poses.c questions.c refusals.c refusals_in_company.c
  slashes.c talk.c typing.c)
