-- The API for chat, and what the server tells and asks the player.
local shared = ...
local ley, Character, native, numbers = shared.ley, shared.Character, shared.native, shared.numbers

function Character:friends()
  return native.friends(numbers[self])
end

function Character:squelched()
  return native.squelched(numbers[self])
end

function Character:question()
  return native.question(numbers[self])
end

function Character:answer(yes)
  local question = ley.wait(shared.REPLY_LIMIT, function()
    return self:question()
  end)
  if question then
    shared.command(self, "answer", yes and true or false)
    ley.wait(0)
  end
  return question
end
