-- The API for chat, and what the server tells and asks the player.
local shared = ...
local ley, Character = shared.ley, shared.Character

shared.readers("friends squelched question")

function Character:answer(yes)
  local question = ley.wait(shared.REPLY_LIMIT, function()
    return self:question()
  end)
  if question then
    shared.obey(self, "answer", yes or false)
  end
  return question
end
